package mapview

import (
	"colony/internal/sim/view"

	"github.com/gdamore/tcell/v2"
)

// paintSelection shows an order as it would be once given.
func (p *Painter) paintSelection() {
	selection := p.frame.Selection
	if selection == nil {
		return
	}
	if selection.Plan != nil {
		p.paintPlan(selection.Plan, selection.Tiles)
		return
	}
	var ghost glyphGrid
	if selection.Ghost != nil {
		ghost = newGlyphGrid(*selection.Ghost, p.display)
	}
	tiles := selection.Tiles
	if selection.Whole {
		tiles = nil
		for at := range selection.Area.Points() {
			tiles = append(tiles, view.PreviewTile{At: at})
		}
		tiles = append(tiles, selection.Tiles...)
	}
	for _, tile := range tiles {
		if !p.frame.View.Contains(tile.At) {
			continue
		}
		mark := view.Cell{Order: selection.Verb, Blocked: tile.Blocked, Planned: selection.Ghost}
		switch {
		case selection.Verb == "stockpile":
			p.paintStockpile(tile.At)
		case selection.Verb == "forbid":
			p.paintArea(tile.At, forbiddenSign, selection.Area.Contains)
		case selection.Verb == "guard":
			p.paintArea(tile.At, guardedSign, selection.Area.Contains)
		case selection.Ghost != nil:
			right := max(0, tile.At.X-selection.Area.Min.X)
			up := max(0, selection.Area.Max.Y-tile.At.Y)
			p.paintMark(tile.At, &mark, ghost.tileOf(right, up))
		case !selection.NoMarks:
			p.paintMark(tile.At, &mark, nil)
		}
	}
	for at := range selection.Area.Clip(p.frame.View).Points() {
		for _, c := range p.picture.tile(at) {
			c.tint(planColor, 0.2)
			p.reverseIfUnshaded(c)
		}
	}
}

// paintNearCursor leaves a creature its own colours. Where one fills the tile, the cursor stands on both sides of it.
func (p *Painter) paintNearCursor() {
	const widest = 8 // cells to either side
	at := p.frame.Cursor
	isSpared := func(c *cell) bool { return p.display.Shaded && c.rank >= rankNeutral }
	tile := p.picture.tile(at)
	for side, c := range tile {
		if isSpared(tile[0]) && isSpared(tile[1]) {
			for out := 1; out <= widest && isSpared(c); out++ {
				c = p.picture.at(at.X*TileWidth+side+out*(2*side-1), at.Y)
			}
		} else if isSpared(c) {
			c.attributes |= tcell.AttrUnderline
			continue
		}
		p.paintCursor(c, [...]string{"[", "]"}[side])
	}
}

// paintCursor highlights a cell of the cursor, and draws glyph there if the cell is vacant.
func (p *Painter) paintCursor(c *cell, glyph string) {
	if c.vacant() || c.glyph == " " {
		c.write(glyph, warmWhite, tcell.AttrBold)
	}
	if p.display.Shaded && p.display.Light {
		c.attributes = tcell.AttrBold
		c.tint(cursorOnPaper, 1)
		c.paintAs(badge)
	} else if p.display.Shaded {
		c.ink = c.ink.Scale(0.18)
		c.attributes = tcell.AttrBold
		c.tint(warmWhite.Mix(markColor, 0.5), 1)
	}
	p.reverseIfUnshaded(c)
}

// reverseIfUnshaded uses reverse video in place of a tint, on a display with no backgrounds.
func (p *Painter) reverseIfUnshaded(c *cell) {
	if p.display.Shaded {
		return
	}
	if c.glyph == "" {
		c.write(" ", neutralColor, tcell.AttrNone)
	}
	c.attributes |= tcell.AttrReverse
}
