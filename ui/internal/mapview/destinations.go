package mapview

import (
	"github.com/gdamore/tcell/v2"

	"colony/internal/sim/view"
	"colony/ui/internal/canvas"
	"colony/world"
	"colony/world/fixed"
)

// Destination is a place that the led dwarf can reach in one move.
type Destination struct {
	Move view.LedMove
	Key  string // that makes the move, if any
}

// Caption is a word over a tile, such as the name of the squad that is posted there.
type Caption struct {
	Text string
	At   world.Point
}

var (
	destinationSign = Sign{"◦", "o", canvas.Hex(0x7dffa8), "one move away"}
	// HookSign is a grapple's hook, and the ledge that its key would throw it to.
	HookSign = Sign{"ʃ", "J", neutralColor, "grapple hook"}
	arcSign  = Sign{"∙", ".", canvas.Hex(0x7dffa8), "the way there"}
)

func (p *Painter) paintArcs() {
	for _, d := range p.frame.Destinations {
		for _, spot := range cellsAlong(d.Move.Path) {
			at := world.Pt(spot.X/TileWidth, spot.Y)
			if c := p.picture.at(spot.X, spot.Y); c.vacant() && at != d.Move.To && !p.frame.isSolid(at) {
				c.write(arcSign.Glyph(p.display), d.ink(), tcell.AttrNone)
			}
		}
	}
}

func (p *Painter) paintDestinations() {
	for _, d := range p.frame.Destinations {
		p.paintDestination(d)
	}
}

// cellsAlong returns the columns and rows of a path, as a line that is one cell thick.
func cellsAlong(path []fixed.Vec) (cells []world.Point) {
	for _, pos := range path {
		next := world.Pt((pos.X * TileWidth).Floor(), feetTile(pos).Y)
		if n := len(cells); n >= 2 && cells[n-2].Distance(next) <= 1 {
			cells = cells[:n-1]
		}
		if n := len(cells); n == 0 || cells[n-1] != next {
			cells = append(cells, next)
		}
	}
	return cells
}

func (d Destination) ink() canvas.Color {
	switch {
	case d.Move.Name == "strike":
		return dangerColor
	case d.Move.OneWay || !d.Move.Travels:
		return markColor
	}
	return destinationSign.Ink
}

// glyph is the key, if that fits in a cell.
func (d Destination) glyph(display Display) string {
	if glyphs := splitGlyphs(d.Key); len(glyphs) == 1 {
		return glyphs[0]
	}
	if !d.Move.Travels {
		return digSign.Glyph(display)
	}
	return destinationSign.Glyph(display)
}

// paintDestination shows the key in whichever cell of the tile has less to tell.
func (p *Painter) paintDestination(d Destination) {
	both := p.picture.tile(d.Move.To)
	keyCell, other := both[1], both[0]
	if other.importance() < keyCell.importance() || other.vacant() {
		keyCell, other = other, keyCell
	}
	show := func(c *cell, glyph string) {
		if c.rank >= rankNeutral {
			return // a creature is there
		}
		c.tint(d.ink().Scale(0.4), 0.6)
		if glyph != "" {
			c.write(glyph, d.ink(), tcell.AttrBold)
			c.rank = rankWarning
			p.reverseIfUnshaded(c) // or a letter could be taken for a creature
		}
	}
	show(keyCell, d.glyph(p.display))
	if d.Move.OneWay {
		show(other, accessSigns[view.OneWay].Glyph(p.display))
	} else {
		show(other, "")
	}
}

func (p *Painter) paintCaptions() {
	for _, caption := range p.frame.Captions {
		// The row above is often taken by the names of those who stand there.
		for up := 1; up <= 2; up++ {
			shown := p.paintLabel(caption.Text, caption.At.X*TileWidth, caption.At.Y-up, markColor, unseenRock)
			if shown {
				break
			}
		}
	}
}
