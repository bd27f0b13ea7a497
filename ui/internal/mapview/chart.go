package mapview

import (
	"slices"

	"github.com/gdamore/tcell/v2"

	"colony/internal/sim"
	"colony/ui/internal/canvas"
	"colony/world"
)

// paintChart draws the whole world, with a sample in each half of a cell.
func (p *Painter) paintChart() {
	chart := &p.frame.Chart
	p.picture.resize(0, 0, chart.Area.Width()/chart.Stride, chart.Area.Height()/chart.Stride/2)
	for i := range p.picture.cells {
		c, x, y := &p.picture.cells[i], i%p.picture.width, i/p.picture.width*2
		for half := range c.pixels {
			sample := chart.At(x, y+half)
			if p.display.Shaded {
				c.pixels[half] = p.sampleColor(sample, x, y+half)
			} else {
				p.paintFlatSample(c, sample, x, y+half)
			}
		}
		p.chartMark(c, chart.At(x, y))
		p.chartMark(c, chart.At(x, y+1))
	}
	p.chartSelection()
	slices.SortStableFunc(chart.Figures, func(a, b sim.Figure) int { return int(rankOf(&a)) - int(rankOf(&b)) })
	for i := range chart.Figures {
		p.chartFigure(&chart.Figures[i])
	}
	p.paintPointer(p.charted(p.frame.Cursor), "+")
}

// charted returns the cell that a tile falls in.
func (p *Painter) charted(at world.Point) *cell {
	chart := &p.frame.Chart
	if !chart.Area.Contains(at) {
		return &p.picture.outside
	}
	return p.picture.at((at.X-chart.Area.Min.X)/chart.Stride, (at.Y-chart.Area.Min.Y)/chart.Stride/2)
}

func (p *Painter) onMap(x, y int) bool {
	chart := &p.frame.Chart
	corner := chart.Area.Min.Shift(x*chart.Stride, y*chart.Stride)
	square := world.Span(corner, corner.Shift(chart.Stride-1, chart.Stride-1)).Clip(p.frame.Bounds)
	return square.Width() > 0 && square.Height() > 0
}

// sampleColor shows rooms brighter than rock, since at this size they are what is looked for.
func (p *Painter) sampleColor(sample *sim.Cell, x, y int) canvas.Color {
	chart, rough := &p.frame.Chart, roughness(x*2, y*2)
	switch tile := sample.Tile; {
	case !p.onMap(x, y):
		return beyondMap
	case tile == nil && sample.Back != nil:
		return unseenRock.Mix(p.surfaces[sample.Back.ID].back.Scale(0.3), 0.5).Scale(rough * rough)
	case tile == nil:
		return unseenRock.Scale(rough * rough)
	case sample.Fill.Level > 0:
		return p.surfaces[sample.Fill.Fluid.ID].back.Scale(1.15 * rough)
	}
	s := &p.surfaces[sample.Tile.ID]
	switch {
	case s.manner == asSoil && y > 0 && isOpenSky(chart.At(x, y-1)):
		return grass.Scale(0.85 * rough)
	case sample.Tile.Solid && s.manner != asOre:
		return s.back.Scale(0.6 * rough)
	case s.manner != asNothing:
		return s.ink.Scale(0.85 * rough)
	case sample.Back != nil:
		return p.surfaces[sample.Back.ID].back.Mix(lamplight, 0.35).Scale(0.85)
	default:
		altitude := float32(p.frame.Horizon-chart.Area.Min.Y-y*chart.Stride) / float32(max(1, p.frame.Horizon-p.frame.Bounds.Min.Y))
		return p.sky.skirts.Mix(p.sky.zenith, clamp(0.3+altitude))
	}
}

// paintFlatSample lets what is in a room cover the rock that shares its cell.
func (p *Painter) paintFlatSample(c *cell, sample *sim.Cell, x, y int) {
	tile := sample.Tile
	if sample.Fill.Level > 0 {
		tile = sample.Fill.Fluid
	}
	switch {
	case tile == nil && c.glyph == "" && (x+y/2)%2 == 0 && p.onMap(x, y):
		c.decorate(p.display.pick("·", "."), canvas.Hex(0x555555))
	case tile == nil || !c.vacant() && (tile.Solid || Blank(tile)):
	case tile.Solid:
		c.decorate(p.surfaces[tile.ID].glyphs[0], p.surfaces[tile.ID].ink)
	case sample.Back != nil || !Blank(tile):
		c.write(p.surfaces[tile.ID].glyphs[0], p.surfaces[tile.ID].ink, tcell.AttrNone)
	}
	*c = c.narrowed()
}

func (p *Painter) chartMark(c *cell, mark *sim.Cell) {
	if mark.Order == "" || c.rank == warning {
		return
	}
	sign, claim := signOf(mark.Order), ordinary
	if mark.Blocked != "" && mark.Blocked != "behind" {
		sign, claim = Obstacle(mark.Blocked), warning
	}
	c.tint(sign.Ink.Scale(0.3), 0.8)
	c.write(sign.Glyph(p.display), sign.Ink, tcell.AttrBold)
	c.rank = claim
}

func (p *Painter) chartSelection() {
	selection, chart := p.frame.Selection, &p.frame.Chart
	if selection == nil {
		return
	}
	if leavesMarks(selection.Verb) {
		for _, tile := range selection.Tiles {
			p.chartMark(p.charted(tile.At), &sim.Cell{Order: selection.Verb, Blocked: tile.Blocked})
		}
	}
	area := selection.Area.Clip(chart.Area)
	cellOf := func(at world.Point) world.Point {
		return world.Pt((at.X-chart.Area.Min.X)/chart.Stride, (at.Y-chart.Area.Min.Y)/chart.Stride/2)
	}
	for at := range world.Span(cellOf(area.Min), cellOf(area.Max)).Points() {
		c := p.picture.at(at.X, at.Y)
		c.tint(blueprint, 0.2)
		p.stress(c)
	}
}

// chartFigure draws a building as a spot of colour, to leave the glyphs to creatures.
func (p *Painter) chartFigure(f *sim.Figure) {
	s, c := &p.sprites[f.Kind.Index], p.charted(footing(f.Pos))
	if f.Kind.Class != world.Creature {
		if p.display.Shaded {
			c.pixels[(footing(f.Pos).Y-p.frame.Chart.Area.Min.Y)/p.frame.Chart.Stride&1] = s.ink
		} else if c.weight() < 2 || c.glyph == " " {
			c.write(p.display.pick("■", "="), s.ink, tcell.AttrNone)
		}
		return
	}
	p.paintBodyCell(c, f, s.rows[0][0])
	*c = c.narrowed()
}
