package ui

import "colony/ui/internal/canvas"

// Backgrounds are always painted, so these hold on a light terminal too. The
// canvas swaps them for those of lightTheme as it draws.
var (
	backdrop  = canvas.Hex(0x111118)
	bar       = canvas.Hex(0x20202c)
	panel     = canvas.Hex(0x181822)
	highlight = canvas.Hex(0x34344c)

	bright = canvas.Hex(0xf6f0e2)
	plain  = canvas.Hex(0xcbc6ba)
	muted  = canvas.Hex(0x8d8b9a)
	faint  = canvas.Hex(0x4c4b5c)
	accent = canvas.Hex(0xffc857)
	good   = canvas.Hex(0x8fdc8a)
	bad    = canvas.Hex(0xff7b6e)
)

var lightTheme = canvas.Theme{
	Papers: map[canvas.Color]canvas.Color{
		backdrop: canvas.Hex(0xfaf6ec), bar: canvas.Hex(0xe6dfcd), panel: canvas.Hex(0xf5f0e2), highlight: canvas.Hex(0xdcd2b6),
	},
	Inks: map[canvas.Color]canvas.Color{
		bright: canvas.Hex(0x16141c), plain: canvas.Hex(0x38343c), muted: canvas.Hex(0x635e68), faint: canvas.Hex(0xaaa498),
		accent: canvas.Hex(0x8a4e00), good: canvas.Hex(0x14692c), bad: canvas.Hex(0xb81e1e),
	},
}

// wellness colours a percentage of which more is better.
func wellness(percent int) canvas.Color {
	switch {
	case percent < 25:
		return bad
	case percent < 45:
		return accent
	default:
		return good
	}
}
