package mapview

import (
	"cmp"
	"strings"

	"colony/internal/sim/view"
	"colony/ui/internal/canvas"
)

var (
	// gradeSigns are by the grade of a room.
	gradeSigns = []Sign{
		{"·", ".", canvas.Hex(0xb8a898), "bare"},
		{"+", "+", canvas.Hex(0x7fa8ff), "modest"},
		{"*", "*", canvas.Hex(0x7dffa8), "fine"},
		{"$", "$", canvas.Hex(0xffd740), "splendid"},
	}
	unusedRoomSign = Sign{"?", "?", neutralColor, "of no use"}
)

// paintRooms tints each room by its grade, and names it or its owners. The grade's sign is kept to
// the ends of its top row, which leaves the furniture in view.
func (p *Painter) paintRooms() {
	for _, room := range p.frame.Rooms {
		sign := roomSign(&room)
		for _, at := range room.Tiles {
			if !p.frame.View.Contains(at) {
				continue
			}
			if at.Y == room.Area.Min.Y && (at.X == room.Area.Min.X || at.X == room.Area.Max.X) || at == room.Tiles[0] {
				p.paintOverlayTile(at, sign)
				continue
			}
			for _, c := range p.picture.tile(at) {
				c.tint(sign.Ink.Scale(0.45), 0.6)
			}
		}
		if p.frame.Lens.Zoom != Close {
			p.paintRoomName(&room, room.Area.Min.X*TileWidth, room.Area.Min.Y-1, (room.Area.Width()+1)*TileWidth-1)
		}
	}
}

func roomSign(room *view.Room) Sign {
	if room.Label == "" {
		return unusedRoomSign
	}
	return gradeSigns[room.Grade]
}

// paintRoomName writes on a room's ceiling, where nothing else is drawn.
func (p *Painter) paintRoomName(room *view.Room, column, row, width int) {
	glyphs := splitGlyphs(cmp.Or(strings.Join(room.Owners, "&"), room.Label))
	if len(glyphs) > width {
		glyphs = append(glyphs[:width-1], p.display.pick("…", "~"))
	}
	for i, glyph := range glyphs {
		c := p.picture.at(column+i, row)
		c.tint(unseenRock, 0.85)
		c.write(glyph, roomSign(room).Ink, 0)
		c.rank = rankWarning
	}
}
