package mapview

import "colony/ui/internal/canvas"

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

// The backgrounds of creatures.
var (
	foeBackground = canvas.Hex(0x6e1414)
	// colonistColors tell named colonists apart.
	colonistColors = []canvas.Color{
		canvas.Hex(0x2f62c4), canvas.Hex(0xb5372f), canvas.Hex(0x22874a), canvas.Hex(0x8a45b8),
		canvas.Hex(0x9a5410), canvas.Hex(0x14858f), canvas.Hex(0xb83c82),
	}
)
