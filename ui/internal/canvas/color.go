package canvas

import (
	"strconv"

	"github.com/gdamore/tcell/v2"
)

// Color is a colour or a light. A channel of 1 is the most that a screen shows.
type Color struct{ R, G, B float32 }

// Hex returns the colour 0xrrggbb.
func Hex(rgb uint32) Color {
	return Color{float32(rgb>>16&0xff) / 255, float32(rgb>>8&0xff) / 255, float32(rgb&0xff) / 255}
}

// Parse reads "#rrggbb", and returns otherwise for anything else.
func Parse(s string, otherwise Color) Color {
	if len(s) != len("#rrggbb") || s[0] != '#' {
		return otherwise
	}
	rgb, err := strconv.ParseUint(s[1:], 16, 24)
	if err != nil {
		return otherwise
	}
	return Hex(uint32(rgb))
}

func colorOf(color tcell.Color) Color { return Hex(uint32(max(0, color.Hex()))) }

// Scale brightens or darkens c.
func (c Color) Scale(by float32) Color { return Color{c.R * by, c.G * by, c.B * by} }

// Lit returns a surface of colour c under a light.
func (c Color) Lit(light Color) Color { return Color{c.R * light.R, c.G * light.G, c.B * light.B} }

// Add returns two lights together.
func (c Color) Add(d Color) Color { return Color{c.R + d.R, c.G + d.G, c.B + d.B} }

// Max returns the greater of each channel.
func (c Color) Max(d Color) Color {
	// The built-in max takes several times as long, to honour NaNs.
	if d.R > c.R {
		c.R = d.R
	}
	if d.G > c.G {
		c.G = d.G
	}
	if d.B > c.B {
		c.B = d.B
	}
	return c
}

// Mix returns the colour that lies a share of the way from c to d.
func (c Color) Mix(d Color, share float32) Color { return c.Scale(1 - share).Add(d.Scale(share)) }

// Brightness is how light c looks, from 0 to 1.
func (c Color) Brightness() float32 { return 0.3*c.R + 0.59*c.G + 0.11*c.B }

// Terminal returns c as tcell takes it.
func (c Color) Terminal() tcell.Color {
	channel := func(v float32) int32 { return min(max(int32(v*255+0.5), 0), 255) }
	return tcell.NewRGBColor(channel(c.R), channel(c.G), channel(c.B))
}

// Contrast is the ratio of two colours' luminances, from 1 to 21. It is WCAG's, with a square for its gamma curve.
func (c Color) Contrast(d Color) float32 {
	a, b := c.luminance()+0.05, d.luminance()+0.05
	if a < b {
		return b / a
	}
	return a / b
}

func (c Color) luminance() float32 {
	r, g, b := min(c.R, 1), min(c.G, 1), min(c.B, 1)
	return 0.2126*r*r + 0.7152*g*g + 0.0722*b*b
}
