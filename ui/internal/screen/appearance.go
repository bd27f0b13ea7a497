package screen

import "github.com/gdamore/tcell/v2"

// Appearance is what the player asks of the screen. The zero one leaves it to the terminal.
type Appearance struct {
	ASCII      bool
	Colors     int  // how many to use; 0 for as many as the terminal claims
	ColorBlind bool // keep red and green apart
	Light      bool // most colours are pale; where there are no backgrounds, draw on white
}

// The extremes of [Appearance.Colors].
const (
	Monochrome = 1
	TrueColor  = 1 << 24
)

// SetAppearance takes effect with the next frame.
func (s *Screen) SetAppearance(a Appearance) {
	s.appearance = a
	s.colors = s.claimed
	if a.Colors > 0 {
		s.colors = min(a.Colors, s.Colors())
	}
}

// fit returns the style to send to the terminal.
func (s *Screen) fit(style tcell.Style) tcell.Style {
	if s.appearance.ColorBlind {
		fore, back, _ := style.Decompose()
		style = style.Foreground(separateRedAndGreen(fore)).Background(separateRedAndGreen(back))
	}
	switch {
	case s.appearance.Light && s.colors == paletteSize:
		fore, back, _ := style.Decompose()
		return style.Foreground(washColor(fore)).Background(washColor(back))
	case s.appearance.Light && s.colors >= 8 && !s.Shaded():
		return onWhite(style, s.colors >= 16)
	}
	return reduce(style, s.colors)
}

// separateRedAndGreen adds blue to greens and takes it from reds, since an eye that
// confuses the two still tells blue from yellow. It works on the finished frame,
// so that it covers the colours of mods too.
func separateRedAndGreen(color tcell.Color) tcell.Color {
	if !color.IsRGB() {
		return color
	}
	r, g, b := color.RGB()
	if greenness := g - max(r, b); greenness > 0 {
		b += min(greenness*5/2, (g-b)*5/6) // short of blue, or grass would pass for water
	} else if redness := r - g - max(g-b, b-g); redness > 0 {
		b = max(0, b-redness/2)
	}
	return tcell.NewRGBColor(r, g, b)
}

// onWhite fits a style to the basic colours on white, where neither the bright half nor any yellow or cyan can be read.
func onWhite(style tcell.Style, hasBright bool) tcell.Style {
	const brightBit = 8
	original, _, _ := style.Decompose()
	fore := basicColor(original, hasBright)
	switch fore {
	case tcell.ColorWhite, tcell.ColorSilver, tcell.ColorDefault:
		fore = tcell.ColorBlack
	case tcell.ColorGray, tcell.ColorOlive:
		fore = tcell.ColorGray
	case tcell.ColorYellow:
		fore = tcell.ColorMaroon // wood, copper and flames
		if r, g, _ := original.RGB(); r == 0xff && g >= 0xc4 {
			fore = tcell.ColorNavy // keys and marks, which must not pass for dangers
		}
	case tcell.ColorTeal, tcell.ColorAqua:
		fore = tcell.ColorNavy
	default:
		fore &^= brightBit
	}
	back := tcell.ColorWhite
	if !hasBright {
		back = tcell.ColorSilver
		if fore == tcell.ColorGray {
			fore = tcell.ColorBlack
		}
	}
	return style.Foreground(fore).Background(back).Bold(false) // many terminals brighten what is bold
}
