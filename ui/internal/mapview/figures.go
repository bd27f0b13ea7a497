package mapview

import (
	"cmp"
	"slices"

	"github.com/gdamore/tcell/v2"

	"colony/internal/machinery"
	"colony/internal/sim/view"
	"colony/physics"
	"colony/ui/internal/canvas"
	"colony/world"
	"colony/world/fixed"
)

// leftColumn returns the first column of a grid that is width cells wide and centred on pos.
func leftColumn(pos fixed.Vec, width int) int {
	return (pos.X*TileWidth - fixed.Ratio(width, 2)).Round()
}

// feetTile returns the tile in which the feet of a body at pos are drawn.
func feetTile(pos fixed.Vec) world.Point {
	return world.TileAt(pos.Sub(fixed.Vec{Y: fixed.Half - fixed.Epsilon}))
}

func (p *Painter) paintFigures(class world.Class) {
	for i := range p.frame.Scene.Figures {
		figure := &p.frame.Scene.Figures[i]
		if figure.Kind.Class != class {
			continue
		}
		switch class {
		case world.Building:
			p.paintBuilding(figure)
		case world.Missile:
			p.paintMissile(figure)
		default:
			p.paintStack(figure)
		}
	}
}

func (p *Painter) paintBuilding(f *view.Figure) {
	s := &p.styles.kinds[f.Kind.Index]
	if f.On && !f.Worked || f.Worked && p.inStroke(f) {
		s = &p.styles.kindsOn[f.Kind.Index]
	}
	switch {
	case f.Span:
		p.paintSpan(f, s)
		return
	case f.Worked && len(f.Ends) == 2:
		p.paintDrive(f, s)
		return
	}
	column := leftColumn(f.Pos, TileWidth) // a building's position is in its leftmost tile
	if f.Deck {
		column = leftColumn(f.Pos, f.Kind.Size.X*TileWidth)
	}
	foot := feetTile(f.Pos)
	if len(f.Ends) == 2 && slices.Contains(f.Kind.Components, physics.Component) {
		// A link with a body, such as a lift, travels between its ends. Any other is drawn at both.
		p.paintLine(f.Ends[0], f.Ends[1], neutralColor.Scale(0.55))
	} else if !slices.Contains(f.Kind.Components, machinery.ConveyorComponent) {
		for _, end := range f.Ends {
			p.paintGlyphGrid(end.X*TileWidth, end, s)
		}
	}
	p.paintGlyphGrid(column, foot, s)
	if f.Working {
		puffs := splitGlyphs(p.display.pick("°∘·", "o*."))
		puff := p.frame.Tick / 4 % len(puffs)
		if c := p.picture.at(column+f.Kind.Size.X+puff%2-1, foot.Y-len(s.rows)); c.vacant() {
			c.write(puffs[puff], smokeColor, tcell.AttrNone)
		}
	}
}

// paintGlyphGrid draws every row of a grid, upward from the row of a tile.
func (p *Painter) paintGlyphGrid(column int, foot world.Point, s *glyphGrid) {
	for i, glyphs := range s.rows {
		at := foot.Shift(0, i+1-len(s.rows))
		for across, glyph := range glyphs {
			if s.hasBack && glyph != " " {
				p.picture.at(column+across, at.Y).tint(s.back.Lit(p.light.forFigures(at)), 1)
			}
		}
		p.paintLitGlyphs(column, at, glyphs, s.ink, tcell.AttrNone)
	}
}

// paintStack draws a pile in bold, and in both cells of its tile.
func (p *Painter) paintStack(f *view.Figure) {
	s := &p.styles.kinds[f.Kind.Index]
	glyphs := s.bottomRow()
	attributes := tcell.AttrNone
	if f.Count > 1 {
		glyphs = s.tileOf(0, 0)
		attributes = tcell.AttrBold
	}
	p.paintLitGlyphs(leftColumn(f.Pos, TileWidth), feetTile(f.Pos), glyphs, s.ink, attributes)
}

// paintLine draws a straight line between two tiles, in vacant cells only.
func (p *Painter) paintLine(from, to world.Point, ink canvas.Color) {
	dx, dy := (to.X-from.X)*TileWidth, to.Y-from.Y
	width, height := max(dx, -dx), max(dy, -dy)
	var glyph string
	switch {
	case width > 5*height:
		glyph = p.display.pick("─", "-")
	case height > width:
		glyph = p.display.pick("│", "|")
	case width > 2*height:
		glyph = p.display.pick("·", ".")
	case dx*dy > 0:
		glyph = p.display.pick("╲", `\`)
	default:
		glyph = p.display.pick("╱", "/")
	}
	steps := max(width, height, 1)
	if width <= 2*height {
		steps = max(height, 1) // one stroke to a row, or the line would look double
	}
	for i := range steps + 1 {
		fraction := fixed.Ratio(i, steps)
		if c := p.picture.at(from.X*TileWidth+fraction.Of(dx), from.Y+fraction.Of(dy)); c.vacant() {
			c.write(glyph, ink, tcell.AttrNone)
		}
	}
}

// colonistsLast orders creatures so that colonists are drawn on top.
func colonistsLast(a, b *view.Figure) int {
	depth := func(f *view.Figure) int {
		if f.Faction == world.Colony {
			return 1
		}
		return 0
	}
	return cmp.Compare(depth(a), depth(b))
}

// paintMissile draws a missile, and its trail fading behind it.
func (p *Painter) paintMissile(f *view.Figure) {
	s := &p.styles.kinds[f.Kind.Index]
	for i, pos := range f.Trail {
		fade := float32(i+1) / float32(len(f.Trail)+1)
		dot := splitGlyphs(p.display.pick("·", "."))
		p.paintLitGlyphs(leftColumn(pos, 1), world.TileAt(pos), dot, s.ink.Scale(fade), tcell.AttrNone)
	}
	p.paintLitGlyphs(leftColumn(f.Pos, 1), world.TileAt(f.Pos), s.bottomRow(), s.ink, tcell.AttrBold)
}
