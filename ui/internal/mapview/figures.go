package mapview

import (
	"cmp"
	"slices"

	"github.com/gdamore/tcell/v2"

	"colony/internal/sim"
	"colony/physics"
	"colony/ui/internal/canvas"
	"colony/world"
	"colony/world/fixed"
)

var (
	steel = canvas.Hex(0xdfe3ea)
	cord  = canvas.Hex(0xd8c08c)
	smoke = canvas.Hex(0xb9b2a8)
)

// leftColumn returns the first column of a sprite so many cells wide.
func leftColumn(pos fixed.Vec, width int) int {
	return (pos.X*TileWidth - fixed.Ratio(width, 2)).Round()
}

// footing returns the tile whose row a body at pos is drawn in.
func footing(pos fixed.Vec) world.Point {
	return world.TileAt(pos.Sub(fixed.Vec{Y: fixed.Half - fixed.Epsilon}))
}

func (p *Painter) paintFigures(class world.Class) {
	for i := range p.frame.Scene.Figures {
		switch figure := &p.frame.Scene.Figures[i]; {
		case figure.Kind.Class != class:
		case class == world.Building:
			p.paintBuilding(figure)
		case class == world.Missile:
			p.paintMissile(figure)
		default:
			p.paintStack(figure)
		}
	}
}

func (p *Painter) paintBuilding(f *sim.Figure) {
	s, size := &p.sprites[f.Kind.Index], f.Kind.Size
	column, foot := leftColumn(f.Pos, TileWidth), footing(f.Pos) // its place is in its leftmost tile
	if len(f.Ends) == 2 && slices.Contains(f.Kind.Components, physics.Component) {
		// A link with a body travels between its ends. One without stands at both.
		p.paintLine(f.Ends[0], f.Ends[1], steel.Scale(0.55))
	} else {
		for _, end := range f.Ends {
			p.paintSprite(end.X*TileWidth, end, s)
		}
	}
	p.paintSprite(column, foot, s)
	if f.Working {
		puffs := cells(p.display.pick("°∘·", "o*."))
		beat := p.frame.Tick / 4 % len(puffs)
		if c := p.picture.at(column+size.X+beat%2-1, foot.Y-len(s.rows)); c.vacant() {
			c.write(puffs[beat], smoke, tcell.AttrNone)
		}
	}
}

// paintSprite draws every row of a sprite, upward from the row of a tile.
func (p *Painter) paintSprite(column int, foot world.Point, s *sprite) {
	for i, glyphs := range s.rows {
		at := foot.Shift(0, i+1-len(s.rows))
		for across, glyph := range glyphs {
			if s.hasBack && glyph != " " {
				p.picture.at(column+across, at.Y).tint(s.back.Lit(p.light.onFigures(at)), 1)
			}
		}
		p.stamp(column, at, glyphs, s.ink, tcell.AttrNone)
	}
}

// paintStack draws one item in one cell, and more in two.
func (p *Painter) paintStack(f *sim.Figure) {
	s := &p.sprites[f.Kind.Index]
	glyphs := s.base()
	if f.Count > 1 {
		glyphs = s.tileOf(0, 0)
	}
	p.stamp(leftColumn(f.Pos, TileWidth), footing(f.Pos), glyphs, s.ink, tcell.AttrNone)
}

// paintLine draws a taut cord between two tiles, behind whatever has a meaning.
func (p *Painter) paintLine(from, to world.Point, ink canvas.Color) {
	across, down := (to.X-from.X)*TileWidth, to.Y-from.Y
	wide, tall := max(across, -across), max(down, -down)
	var glyph string
	switch {
	case wide > 5*tall:
		glyph = p.display.pick("─", "-")
	case tall > wide:
		glyph = p.display.pick("│", "|")
	case wide > 2*tall:
		glyph = p.display.pick("·", ".")
	case across*down > 0:
		glyph = p.display.pick("╲", `\`)
	default:
		glyph = p.display.pick("╱", "/")
	}
	steps := max(wide, tall, 1)
	if wide <= 2*tall {
		steps = max(tall, 1) // one stroke to a row, or the line would look double
	}
	for i := range steps + 1 {
		share := fixed.Ratio(i, steps)
		if c := p.picture.at(from.X*TileWidth+share.Of(across), from.Y+share.Of(down)); c.vacant() {
			c.write(glyph, ink, tcell.AttrNone)
		}
	}
}

// inFrontLast orders creatures so that the colony's own are never hidden.
func inFrontLast(a, b *sim.Figure) int {
	depth := func(f *sim.Figure) int {
		if f.Kind.Faction == world.Colony {
			return 1
		}
		return 0
	}
	return cmp.Compare(depth(a), depth(b))
}

// paintMissile draws a missile, and its trail fading behind it.
func (p *Painter) paintMissile(f *sim.Figure) {
	s := &p.sprites[f.Kind.Index]
	for i, pos := range f.Trail {
		fade := float32(i+1) / float32(len(f.Trail)+1)
		p.stamp(leftColumn(pos, 1), world.TileAt(pos), cells(p.display.pick("·", ".")), s.ink.Scale(fade), tcell.AttrNone)
	}
	p.stamp(leftColumn(f.Pos, 1), world.TileAt(f.Pos), s.base(), s.ink, tcell.AttrBold)
}
