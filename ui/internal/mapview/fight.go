package mapview

import (
	"image"
	"slices"
	"strconv"

	"github.com/gdamore/tcell/v2"

	"colony/internal/sim/view"
	"colony/ui/internal/canvas"
	"colony/world"
	"colony/world/fixed"
)

// fights is what the painter knows of the creatures in a frame, beyond their bodies. Its places
// are cells of the finished picture, so one layout serves every zoom.
type fights struct {
	crowds []*crowd
	byID   map[world.ID]*crowd
	shifts map[world.ID]int     // how many pixels each is drawn aside, in the close view
	taken  map[image.Point]bool // by a body, or by a mark of the fight
	told   [toldBlows]*view.Blow
}

// crowd is the creatures of one side that are drawn in one place. Most crowds are of one.
type crowd struct {
	members []*view.Figure
	cells   image.Rectangle // of the body of the last, which is drawn on top; in the close view, of them all
	aside   int             // -1 or 1, if it shares its tile with the other side
}

func (c *crowd) top() *view.Figure { return c.members[len(c.members)-1] }

func (c *crowd) middle() int { return c.cells.Min.X + (c.cells.Dx()-1)/2 }

var (
	colonyBackground = canvas.Hex(0x1c3c78)
	crowdSign        = Sign{"×", "x", warmWhite, "crowd's size"}
	dangerZoneSign   = Sign{"╳", "X", markColor, "blow coming"}
)

// cellOf returns the cell of the finished picture that shows the top left of a tile.
func (p *Painter) cellOf(at world.Point) image.Point {
	switch p.frame.Lens.Zoom {
	case Close:
		return image.Pt(at.X*CloseWidth, at.Y*CloseHeight)
	case Near:
		return image.Pt(at.X*TileWidth, at.Y)
	case Far:
		return image.Pt(at.X, at.Y)
	default:
		x, y := sampleOf(&p.frame.Minimap, at)
		return image.Pt(x, y/2)
	}
}

// cellsOf returns the cells that show an area.
func (p *Painter) cellsOf(area world.Rect) image.Rectangle {
	cells := image.Rectangle{Min: p.cellOf(area.Min), Max: p.cellOf(area.Max.Shift(1, 1))}
	last := p.cellOf(area.Max)
	return cells.Union(image.Rectangle{Min: last, Max: last.Add(image.Pt(1, 1))})
}

func (p *Painter) shownFigures() []view.Figure {
	if p.frame.Lens.Zoom == Whole {
		return p.frame.Minimap.Figures
	}
	return p.frame.Scene.Figures
}

// gatherCrowds must come before any creature is drawn in the close view, and after them in the others.
func (p *Painter) gatherCrowds() {
	type place struct {
		cell  image.Point
		side  rank
		large bool
	}
	fs := &p.fights
	fs.crowds = nil
	fs.byID = map[world.ID]*crowd{}
	byPlace := map[place]*crowd{}
	figures := p.shownFigures()
	for i := range figures {
		f := &figures[i]
		if f.Kind.Class != world.Creature {
			continue
		}
		at := place{p.cellOf(feetTile(f.Pos)), rankOf(f), p.isLarge(f)}
		c := byPlace[at]
		if c == nil {
			c = &crowd{}
			byPlace[at] = c
			fs.crowds = append(fs.crowds, c)
		}
		c.members = append(c.members, f)
		fs.byID[f.ID] = c
	}
	for at, ours := range byPlace {
		if theirs := byPlace[place{at.cell, rankFoe, false}]; theirs != nil && at.side == rankColonist && !at.large {
			ours.aside = -1
			if ours.top().Pos.X > theirs.top().Pos.X {
				ours.aside = 1
			}
			theirs.aside = -ours.aside
		}
	}
	p.fanOut()
	for _, c := range fs.crowds {
		c.cells = p.cellsOfBody(c.top())
		for _, f := range c.members {
			if p.frame.Lens.Zoom == Close {
				c.cells = c.cells.Union(p.cellsOfBody(f))
			}
		}
	}
}

func (p *Painter) isLarge(f *view.Figure) bool {
	rows := p.rowsOf(f)
	return f.Boss || p.frame.Lens.Zoom != Whole && (len(rows) > 1 || len(rows[0]) > TileWidth)
}

func (p *Painter) cellsOfBody(f *view.Figure) image.Rectangle {
	rows := p.rowsOf(f)
	foot := feetTile(f.Pos)
	switch p.frame.Lens.Zoom {
	case Close:
		x, y := pixelAt(p.shownPos(f))
		x += p.fights.shifts[f.ID]
		size := image.Pt(CloseWidth, f.Tiles.Height()*CloseHeight+1) // a head overhangs its body
		if p.isLarge(f) {
			size = image.Pt(len(rows[0])*CloseWidth/TileWidth, max(size.Y, len(rows)*CloseHeight))
		}
		below := (y + 1) >> 1
		return image.Rect(x-size.X/2, below-size.Y, x+size.X/2, below)
	case Whole:
		at := p.cellOf(foot)
		rows = p.minimapRowsOf(f)
		left := at.X - (len(rows[0])-1)/2
		return image.Rect(left, at.Y+1-len(rows), left+len(rows[0]), at.Y+1)
	}
	column, _ := p.columnsOf(f)
	cells := image.Rect(column, foot.Y+1-max(len(rows), f.Tiles.Height()), column+len(rows[len(rows)-1]), foot.Y+1)
	if p.frame.Lens.Zoom == Far {
		cells.Min.X = fixed.Ratio(cells.Min.X, TileWidth).Floor()
		cells.Max.X = fixed.Ratio(cells.Max.X, TileWidth).Ceil()
	}
	return cells
}

// paintFights draws over the finished bodies what it takes to read a fight. What comes first has the best places.
func (p *Painter) paintFights() {
	if p.frame.Lens.Zoom != Close {
		p.gatherCrowds()
		p.uncoverCrowds()
		p.paintDangerZones()
	}
	p.fights.taken = map[image.Point]bool{}
	for _, c := range p.fights.crowds {
		p.take(c.cells)
	}
	p.paintGauges()
	for _, c := range p.fights.crowds {
		p.paintHeadcount(c)
	}
	p.paintWindUps()
	p.paintBlows()
}

func (p *Painter) take(cells image.Rectangle) {
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			p.fights.taken[image.Pt(x, y)] = true
		}
	}
}

// isFree reports whether a mark of the fight may be drawn in a cell. It may hide scenery and goods.
func (p *Painter) isFree(at image.Point) bool {
	c := p.picture.at(at.X, at.Y)
	return c != &p.picture.outside && c.rank == rankOrdinary && !p.fights.taken[at]
}

// uncoverCrowds draws a small foe that a colonist hides in the next cell that holds no creature.
func (p *Painter) uncoverCrowds() {
	for _, c := range p.fights.crowds {
		f := c.top()
		at := image.Pt(c.cells.Min.X, c.cells.Max.Y-1)
		if !f.Foe || c.cells.Dx() > 1 || p.picture.at(at.X, at.Y).rank != rankColonist {
			continue
		}
		toward := c.aside
		if toward == 0 {
			toward = 1
		}
		for _, shift := range [...]int{toward, -toward, 2 * toward, -2 * toward} {
			if beside := p.picture.at(at.X+shift, at.Y); beside.rank < rankNeutral {
				p.paintBodyCell(beside, f, p.initialOf(f))
				c.cells = c.cells.Add(image.Pt(shift, 0))
				break
			}
		}
	}
}

// paintHeadcount writes a crowd's number over it, leaning away from the other side.
func (p *Painter) paintHeadcount(c *crowd) {
	peaceful := !c.top().Foe && !slices.ContainsFunc(c.members, func(f *view.Figure) bool { return f.Fights || f.Action == "flee" })
	if len(c.members) == 1 || peaceful && p.frame.Lens.Zoom == Whole {
		return
	}
	words := crowdSign.Glyph(p.display) + strconv.Itoa(len(c.members))
	middle := c.middle() + min(c.aside, 0)
	p.paintTag(tag{words, crowdSign.Ink, sideBackground(c.top())}, image.Pt(middle, c.cells.Min.Y-1), 5)
}

func sideBackground(f *view.Figure) canvas.Color {
	switch {
	case f.Faction == world.Colony:
		return colonyBackground
	case f.Foe:
		return foeBackground
	default:
		return unseenRock
	}
}

// tag is a few words on a background.
type tag struct {
	words     string
	ink, back canvas.Color
}

// paintTag centres a tag on a cell, or as near as there is room in so many rows from there up.
func (p *Painter) paintTag(t tag, at image.Point, rows int) {
	glyphs := splitGlyphs(t.words)
	centred := at.X - (len(glyphs)-1)/2
	if len(glyphs) > CloseWidth { // a long one slides in from the edge of the picture
		centred = max(min(centred, p.picture.left+p.picture.width-len(glyphs)-1), p.picture.left+1)
	}
	for up := range rows {
		for _, shift := range [...]int{0, -1, 1} {
			start := image.Pt(centred+shift, at.Y-up)
			if p.isRunFree(start, len(glyphs)) {
				for i, glyph := range glyphs {
					p.mark(start.Add(image.Pt(i, 0)), glyph, t.ink, t.back)
				}
				return
			}
		}
	}
}

func (p *Painter) isRunFree(start image.Point, width int) bool {
	for i := range width {
		if !p.isFree(start.Add(image.Pt(i, 0))) {
			return false
		}
	}
	return true
}

// mark draws one cell of a fight's marks. With no backgrounds it is reversed, to stand out from rock that is drawn in letters.
func (p *Painter) mark(at image.Point, glyph string, ink, back canvas.Color) {
	c := p.picture.at(at.X, at.Y)
	c.tint(back, 1)
	c.write(glyph, ink, tcell.AttrBold)
	c.rank = rankWarning
	p.reverseIfUnshaded(c)
	p.fights.taken[at] = true
}
