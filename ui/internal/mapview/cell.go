package mapview

import (
	"github.com/gdamore/tcell/v2"
	"github.com/rivo/uniseg"

	"colony/ui/internal/canvas"
)

type cell struct {
	pixels     [2]canvas.Color // upper and lower
	glyph      string          // if empty, the pixels show
	ink        canvas.Color
	attributes tcell.AttrMask
	decorative bool     // the glyph is only texture, and anything may replace it
	keepsInk   bool     // the glyph is a shape, such as a trunk, and need not be legible
	figure     bool     // a pixel of it belongs to a figure, in the close view
	paints     [2]paint // of each pixel
	rank       rank
}

// paint is what a pixel shows, which decides what the light theme makes of it.
type paint uint8

const (
	scenery paint = iota
	body          // a sprite's own pixel
	badge         // a colour that has a meaning, such as a colonist's
)

func (c *cell) paintAs(p paint) { c.paints = [2]paint{p, p} }

// wideGlyphTail is the glyph of a cell that the right half of a wide glyph covers.
const wideGlyphTail = "\x00"

// rank decides which glyph is kept when several compete for one cell. The highest wins.
type rank uint8

const (
	rankOrdinary rank = iota
	rankWarning
	rankNeutral
	rankFoe
	rankColonist
)

// write sets a glyph that carries information.
func (c *cell) write(glyph string, ink canvas.Color, attributes tcell.AttrMask) {
	c.glyph = glyph
	c.ink = ink
	c.attributes = attributes
	c.decorative = false
	c.keepsInk = false
	c.rank = rankOrdinary
}

// decorate sets a glyph that anything may draw over.
func (c *cell) decorate(glyph string, ink canvas.Color) {
	c.glyph = glyph
	c.ink = ink
	c.decorative = true
}

// vacant reports whether drawing in the cell would hide no information.
func (c *cell) vacant() bool { return !c.figure && (c.glyph == "" || c.decorative) }

func (c *cell) tint(toward canvas.Color, fraction float32) {
	c.pixels = [2]canvas.Color{c.pixels[0].Mix(toward, fraction), c.pixels[1].Mix(toward, fraction)}
}

func (c *cell) back() canvas.Color { return c.pixels[0].Mix(c.pixels[1], 0.5) }

// importance orders cells by how much their glyphs tell the player.
func (c *cell) importance() int {
	switch {
	case c.glyph == "" || c.glyph == " " || c.glyph == wideGlyphTail:
		return 0
	case c.decorative:
		return 1
	default:
		return informative + int(c.rank)
	}
}

// informative is the lowest importance of a glyph that carries information.
const informative = 2

// narrowed returns c with a placeholder for a glyph that is too wide for one cell.
func (c cell) narrowed() cell {
	const firstWide = "\u1100"
	if c.glyph == wideGlyphTail || c.glyph >= firstWide && uniseg.StringWidth(c.glyph) > 1 {
		c.glyph = "*"
	}
	return c
}

// distance is how different two cells look, from 0 to about 1.
func (c *cell) distance(d *cell) float32 {
	apart := func(a, b canvas.Color) float32 {
		return max(a.R-b.R, b.R-a.R, a.G-b.G, b.G-a.G, a.B-b.B, b.B-a.B)
	}
	pixels := max(apart(c.pixels[0], d.pixels[0]), apart(c.pixels[1], d.pixels[1]))
	switch {
	case c.figure || d.figure:
		return 1
	case c.glyph == d.glyph && c.attributes == d.attributes:
		return max(pixels, apart(c.ink, d.ink)/2)
	case c.vacant() && d.vacant() && c.attributes == d.attributes:
		return max(pixels, largeChange/3)
	default:
		return 1
	}
}

// resolve combines the cell's two layers into what the terminal shows.
func (c *cell) resolve(display Display) (glyph string, style tcell.Style) {
	upper, lower := c.pixels[0].Terminal(), c.pixels[1].Terminal()
	switch {
	case c.glyph == wideGlyphTail:
		return "", style.Background(c.back().Terminal())
	case c.glyph != "":
		return c.glyph, style.Foreground(c.ink.Terminal()).Background(c.back().Terminal()).Attributes(c.attributes)
	case upper == lower || display.ASCII || !display.Shaded:
		return " ", style.Background(c.back().Terminal())
	default:
		return "▄", style.Foreground(lower).Background(upper)
	}
}
