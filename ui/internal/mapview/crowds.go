package mapview

import (
	"image"
	"slices"
	"strconv"

	"colony/internal/sim/view"
	"colony/world"
)

// crowdPlace is what the members of a crowd have in common.
type crowdPlace struct {
	cell  image.Point
	side  rank
	large bool
}

// crowd is the creatures of one side that are drawn in one place. Most crowds are of one.
type crowd struct {
	members []*view.Figure
	cells   image.Rectangle // of the body of the last, which is drawn on top; in the close view, of them all
	aside   int             // -1 or 1, if it shares its tile with the other side
}

func (c *crowd) top() *view.Figure { return c.members[len(c.members)-1] }

func (c *crowd) middle() int { return c.cells.Min.X + (c.cells.Dx()-1)/2 }

// gatherCrowds must come before any creature is drawn in the close view, and after them in the others.
func (p *Painter) gatherCrowds() {
	fs := &p.fights
	fs.crowds = fs.crowds[:0]
	clear(fs.byID)
	clear(fs.byPlace)
	figures := p.shownFigures()
	for i := range figures {
		f := &figures[i]
		if f.Kind.Class != world.Creature {
			continue
		}
		at := crowdPlace{p.cellOf(feetTile(f.Pos)), rankOf(f), p.isLarge(f)}
		c := fs.byPlace[at]
		if c == nil {
			c = &crowd{}
			fs.byPlace[at] = c
			fs.crowds = append(fs.crowds, c)
		}
		c.members = append(c.members, f)
		fs.byID[f.ID] = c
	}
	for at, ours := range fs.byPlace {
		if theirs := fs.byPlace[crowdPlace{at.cell, rankFoe, false}]; theirs != nil && at.side == rankColonist && !at.large {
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
		if p.frame.Lens.Zoom != Close {
			continue
		}
		for _, f := range c.members {
			c.cells = c.cells.Union(p.cellsOfBody(f))
		}
	}
}

func (p *Painter) isLarge(f *view.Figure) bool {
	rows := p.rowsOf(f)
	return f.Boss || p.frame.Lens.Zoom != Whole && (len(rows) > 1 || len(rows[0]) > TileWidth)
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
