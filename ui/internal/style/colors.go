// Package style has the colours of the interface, and the small pieces of styled
// text that all of it shares: headings, key hints, gauges and checkboxes.
package style

import "colony/ui/internal/canvas"

// The backgrounds. One is always painted, so text is legible on a light terminal too.
var (
	Backdrop  = canvas.Hex(0x111118)
	Bar       = canvas.Hex(0x20202c)
	Panel     = canvas.Hex(0x181822)
	Highlight = canvas.Hex(0x34344c)
)

// The colours of text.
var (
	Bright = canvas.Hex(0xf6f0e2)
	Plain  = canvas.Hex(0xcbc6ba)
	Muted  = canvas.Hex(0x8d8b9a)
	Faint  = canvas.Hex(0x4c4b5c)
	Accent = canvas.Hex(0xffc857)
	Good   = canvas.Hex(0x8fdc8a)
	Bad    = canvas.Hex(0xff7b6e)
)

// LightTheme replaces the colours above as a canvas draws them.
var LightTheme = canvas.Theme{
	Backgrounds: map[canvas.Color]canvas.Color{
		Backdrop:  canvas.Hex(0xfaf6ec),
		Bar:       canvas.Hex(0xe6dfcd),
		Panel:     canvas.Hex(0xf5f0e2),
		Highlight: canvas.Hex(0xdcd2b6),
	},
	Foregrounds: map[canvas.Color]canvas.Color{
		Bright: canvas.Hex(0x16141c),
		Plain:  canvas.Hex(0x38343c),
		Muted:  canvas.Hex(0x635e68),
		Faint:  canvas.Hex(0xaaa498),
		Accent: canvas.Hex(0x8a4e00),
		Good:   canvas.Hex(0x14692c),
		Bad:    canvas.Hex(0xb81e1e),
	},
}

// LevelColor colours a percentage of which more is better.
func LevelColor(percent int) canvas.Color {
	switch {
	case percent < 25:
		return Bad
	case percent < 45:
		return Accent
	default:
		return Good
	}
}
