package mapview

import (
	"cmp"
	"slices"

	"github.com/gdamore/tcell/v2"

	"colony/internal/sim/view"
	"colony/ui/internal/canvas"
	"colony/world"
)

// paintMinimap draws the whole world, with one sample in each half of a cell.
func (p *Painter) paintMinimap() {
	minimap := &p.frame.Minimap
	p.picture.resize(0, 0, minimap.Area.Width()/minimap.Stride, minimap.Area.Height()/minimap.Stride/2)
	for i := range p.picture.cells {
		c := &p.picture.cells[i]
		x, y := i%p.picture.width, i/p.picture.width*2
		for half := range c.pixels {
			sample := minimap.At(x, y+half)
			if p.display.Shaded {
				c.pixels[half] = p.sampleColor(sample, x, y+half)
			} else {
				p.paintUnshadedSample(c, sample, x, y+half)
			}
		}
		p.paintMinimapMark(c, minimap.At(x, y))
		p.paintMinimapMark(c, minimap.At(x, y+1))
	}
	p.paintMinimapSelection()
	slices.SortStableFunc(minimap.Figures, func(a, b view.Figure) int {
		return cmp.Or(cmp.Compare(rankOf(&a), rankOf(&b)), p.largestFirst(&a, &b))
	})
	for i := range minimap.Figures {
		p.paintMinimapFigure(&minimap.Figures[i])
	}
	p.paintFights()
	p.paintCursor(p.minimapCellAt(p.frame.Cursor), "+")
}

// sampleOf returns the column and row of the minimap's sample that covers a tile.
func sampleOf(minimap *view.Minimap, at world.Point) (x, y int) {
	return (at.X - minimap.Area.Min.X) / minimap.Stride, (at.Y - minimap.Area.Min.Y) / minimap.Stride
}

// minimapCellAt returns the cell that shows a tile.
func (p *Painter) minimapCellAt(at world.Point) *cell {
	minimap := &p.frame.Minimap
	if !minimap.Area.Contains(at) {
		return &p.picture.outside
	}
	x, y := sampleOf(minimap, at)
	return p.picture.at(x, y/2)
}

// onMap reports whether the sample at x, y covers any tile of the world.
func (p *Painter) onMap(x, y int) bool {
	minimap := &p.frame.Minimap
	corner := minimap.Area.Min.Shift(x*minimap.Stride, y*minimap.Stride)
	square := world.Span(corner, corner.Shift(minimap.Stride-1, minimap.Stride-1)).Clip(p.frame.Bounds)
	return square.Width() > 0 && square.Height() > 0
}

// sampleColor shows rooms brighter than rock, since at this zoom players look for rooms.
func (p *Painter) sampleColor(sample *view.Cell, x, y int) canvas.Color {
	minimap := &p.frame.Minimap
	rough := roughness(x*2, y*2)
	switch tile := sample.Tile; {
	case !p.onMap(x, y):
		return beyondMap
	case tile == nil:
		return p.unseenColor(sample).Scale(rough * rough)
	case sample.Fill.Level > 0:
		return p.styles.tiles[sample.Fill.Fluid.ID].back.Scale(1.15 * rough)
	}
	s := &p.styles.tiles[sample.Tile.ID]
	switch {
	case s.mode == drawSoil && y > 0 && isOpenSky(minimap.At(x, y-1)):
		return grassColor.Scale(0.85 * rough)
	case sample.Tile.Solid && s.mode != drawOre:
		return s.back.Scale(0.6 * rough)
	case s.mode == drawOre && s.isDarkOnLight():
		return s.back.Scale(rough)
	case s.mode != drawNothing:
		return s.ink.Scale(0.85 * rough)
	case sample.Back != nil:
		return p.styles.tiles[sample.Back.ID].back.Mix(lamplight, 0.35).Scale(0.85)
	default:
		skyHeight := max(1, p.frame.Horizon-p.frame.Bounds.Min.Y)
		altitude := float32(p.frame.Horizon-minimap.Area.Min.Y-y*minimap.Stride) / float32(skyHeight)
		return p.sky.themed(p.sky.horizonColor.Mix(p.sky.zenithColor, clamp01(0.3+altitude)))
	}
}

// paintUnshadedSample draws one of a cell's two samples. A room, and anything in
// it, takes precedence over rock.
func (p *Painter) paintUnshadedSample(c *cell, sample *view.Cell, x, y int) {
	tile := sample.Tile
	if sample.Fill.Level > 0 {
		tile = sample.Fill.Fluid
	}
	if tile == nil {
		if c.glyph == "" && (x+y/2)%2 == 0 && p.onMap(x, y) {
			c.decorate(p.display.pick("·", "."), unseenDot)
		}
		return
	}
	style := &p.styles.tiles[tile.ID]
	if tile.Solid {
		if c.vacant() {
			c.decorate(style.glyphs[0], style.ink)
		}
	} else if !Blank(tile) || sample.Back != nil && c.vacant() {
		c.write(style.glyphs[0], style.ink, tcell.AttrNone)
	}
	*c = c.narrowed()
}

func (p *Painter) paintMinimapMark(c *cell, mark *view.Cell) {
	if mark.Order == "" || c.rank == rankWarning {
		return
	}
	sign := signOf(mark.Order)
	markRank := rankOrdinary
	if mark.Blocked != "" && mark.Blocked != "behind" {
		sign = Obstacle(mark.Blocked)
		markRank = rankWarning
	}
	c.tint(sign.Ink.Scale(0.3), 0.8)
	c.write(sign.Glyph(p.display), sign.Ink, tcell.AttrBold)
	c.rank = markRank
}

func (p *Painter) paintMinimapSelection() {
	selection := p.frame.Selection
	if selection == nil {
		return
	}
	if !selection.NoMarks {
		for _, tile := range selection.Tiles {
			p.paintMinimapMark(p.minimapCellAt(tile.At), &view.Cell{Order: selection.Verb, Blocked: tile.Blocked})
		}
	}
	minimap := &p.frame.Minimap
	area := selection.Area.Clip(minimap.Area)
	cellOf := func(at world.Point) world.Point {
		x, y := sampleOf(minimap, at)
		return world.Pt(x, y/2)
	}
	for at := range world.Span(cellOf(area.Min), cellOf(area.Max)).Points() {
		c := p.picture.at(at.X, at.Y)
		c.tint(planColor, 0.2)
		p.reverseIfUnshaded(c)
	}
}

// paintMinimapFigure draws a building as a spot of colour, which leaves the glyphs for creatures.
func (p *Painter) paintMinimapFigure(f *view.Figure) {
	s := &p.styles.kinds[f.Kind.Index]
	at := feetTile(f.Pos)
	c := p.minimapCellAt(at)
	switch {
	case f.Kind.Class == world.Creature:
		p.paintMinimapCreature(f)
	case p.display.Shaded:
		_, y := sampleOf(&p.frame.Minimap, at)
		c.pixels[y&1] = s.ink
		c.paints[y&1] = body
	case c.importance() < informative:
		c.write(p.display.pick("■", "="), s.ink, tcell.AttrNone)
	}
}
