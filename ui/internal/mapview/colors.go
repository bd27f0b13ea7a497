package mapview

import (
	"colony/internal/sim/view"
	"colony/ui/internal/canvas"
	"colony/world"
)

// The colours of signs and effects.
var (
	markColor      = canvas.Hex(0xffc857)
	planColor      = canvas.Hex(0x7fd0ff)
	blockedColor   = canvas.Hex(0xe29bff)
	dangerColor    = canvas.Hex(0xff6b5e)
	neutralColor   = canvas.Hex(0xdfe3ea)
	stockpileColor = canvas.Hex(0xc9a45c)
	ropeColor      = canvas.Hex(0xd8c08c)
	smokeColor     = canvas.Hex(0xb9b2a8)
	cursorOnPaper  = canvas.Hex(0x2a2438)
	warmWhite      = canvas.Hex(0xfff4dc)
)

// The colours of terrain.
var (
	unseenRock = canvas.Hex(0x24222a)
	unseenDot  = canvas.Hex(0x555555) // on an unshaded display
	beyondMap  = canvas.Hex(0x08080c)
	grassColor = canvas.Hex(0x62a83e)
	barkColor  = canvas.Hex(0x5e3f26)
)

var foeBackground = canvas.Hex(0x6e1414)

// colonistColors are all in the palette of 256, so that they stay apart there. The first, which every colony
// uses, are the farthest apart. None is the dark red of foes, or the yellow of the cursor.
var colonistColors = [view.ColonistColors]uint32{
	0x005fd7, 0x008700, 0xd75f00, 0x8700d7, 0x008787, 0xd70087, 0x875f00, 0x87d7ff,
	0x87d700, 0xff87d7, 0x0000af, 0xd7af00, 0x00d7af, 0xaf87ff, 0xd70000, 0x870087,
	0xff875f, 0x5f8787, 0x00afff, 0x878700, 0xd700ff, 0xafffaf, 0xaf5f87, 0x005f87,
	0x00d75f, 0xd7af87, 0x5f5faf, 0xff5f87, 0x5faf5f, 0xd7d7ff, 0x5f00ff, 0xaf5f5f,
}

// ownColor returns the colour that tells a named colonist from the others.
func ownColor(f *view.Figure) (color canvas.Color, has bool) {
	if f.Name == "" || f.Faction != world.Colony || f.Color == 0 {
		return color, false
	}
	return canvas.Hex(colonistColors[f.Color-1]), true
}
