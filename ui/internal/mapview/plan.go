package mapview

import (
	"github.com/gdamore/tcell/v2"

	"colony/internal/plan"
	"colony/internal/sim/view"
	"colony/ui/internal/canvas"
	"colony/world"
)

// PlanGhost is a plan in hand, where it would be stamped.
type PlanGhost struct {
	Layout  plan.Layout
	Looks   map[string]*world.Look // of its things, by name
	LeftOut []world.Point
}

// LeftOutSign marks a part of a plan that cannot be ordered.
var LeftOutSign = Sign{"✗", "X", dangerColor, "left out"}

// planTiles calls draw with the two glyphs of each tile of a layout that has more than open space.
func (d Display) planTiles(layout plan.Layout, looks map[string]*world.Look, draw func(at world.Point, glyphs []string, ink canvas.Color)) {
	grids := map[string]*glyphGrid{}
	for name, look := range looks {
		grids[name] = new(newGlyphGrid(*look, d))
	}
	for _, pile := range layout.Stockpiles {
		draw(pile.At, []string{stockpileSign.Glyph(d), stockpileSign.Glyph(d)}, stockpileSign.Ink)
	}
	for _, thing := range layout.Things {
		s := grids[thing.Name]
		for at := range thing.Footprint().Points() {
			draw(at, s.tileOf(at.X-thing.At.X, thing.At.Y-at.Y), s.ink)
		}
		if thing.HasEnds {
			draw(thing.To, s.tileOf(0, 0), s.ink)
		}
	}
}

// paintPlan shows a plan as it would be once built, and marks the tiles that would be trouble.
func (p *Painter) paintPlan(ghost *PlanGhost, tiles []view.PreviewTile) {
	write := func(at world.Point, glyphs []string, ink canvas.Color, attributes tcell.AttrMask) {
		if !p.frame.View.Contains(at) {
			return
		}
		for side, c := range p.picture.tile(at) {
			c.tint(planColor.Scale(0.45), 0.85)
			c.write(glyphs[side], ink, attributes)
			p.reverseIfUnshaded(c)
		}
	}
	for _, at := range ghost.Layout.Open {
		write(at, []string{p.display.pick("·", "."), " "}, planColor, tcell.AttrNone)
	}
	attributes := tcell.AttrBold
	if p.frame.Lens.Zoom == Close {
		attributes |= tcell.AttrUnderline // as other plans are, so that a sprite takes its place
	}
	p.display.planTiles(ghost.Layout, ghost.Looks, func(at world.Point, glyphs []string, ink canvas.Color) {
		write(at, glyphs, ink.Mix(warmWhite, 0.3), attributes)
	})
	warn := func(at world.Point, sign Sign) {
		if p.frame.View.Contains(at) {
			c := p.picture.tile(at)[1]
			c.write(sign.Glyph(p.display), sign.Ink, tcell.AttrBold)
			c.rank = rankWarning
		}
	}
	// Other reasons to wait are only counted, or a plan that is far from any way would be all signs.
	for _, tile := range tiles {
		if tile.Blocked == "would_trap" {
			warn(tile.At, Obstacle(tile.Blocked))
		}
	}
	for _, at := range ghost.LeftOut {
		warn(at, LeftOutSign)
	}
}

// PlanPicture draws a plan for a panel, in at most so many cells across: two to a tile if that fits, and otherwise one.
func (d Display) PlanPicture(sketch view.Sketch, width int) (rows []canvas.Line) {
	area := sketch.Layout.Area
	cells := TileWidth
	if area.Width()*cells > width {
		cells = 1
	}
	for range area.Height() {
		row := make(canvas.Line, area.Width())
		for x := range row {
			row[x] = neutralColor.Scale(0.45).Repeat(d.pick("░", "#"), cells)
		}
		rows = append(rows, row)
	}
	for _, at := range sketch.Layout.Open {
		rows[at.Y][at.X] = neutralColor.Repeat(" ", cells)
	}
	d.planTiles(sketch.Layout, sketch.Looks, func(at world.Point, glyphs []string, ink canvas.Color) {
		if !area.Contains(at) {
			return
		}
		if cells == 1 && glyphs[0] == " " {
			glyphs = glyphs[1:]
		}
		span := ink.Text(joinGlyphs(glyphs[:cells]))
		if span.Width() != cells { // half of a wide glyph
			span = ink.Repeat("?", cells)
		}
		rows[at.Y][at.X] = span
	})
	for y, row := range rows {
		rows[y] = row.Truncate(width)
	}
	return rows
}
