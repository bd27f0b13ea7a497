package mapview

import (
	"image"

	"github.com/gdamore/tcell/v2"

	"colony/internal/sim/view"
	"colony/ui/internal/canvas"
	"colony/world"
)

// fights is what the painter knows of the creatures in a frame, beyond their bodies. Its places
// are cells of the finished picture, so one layout serves every zoom.
type fights struct {
	crowds  []*crowd
	byID    map[world.ID]*crowd
	byPlace map[crowdPlace]*crowd
	shifts  map[world.ID]int     // how many pixels each is drawn aside, in the close view
	shaded  map[world.ID]bool    // drawn darker there, to tell it from its like beside it
	taken   map[image.Point]bool // by a body, or by a sign of the fight
	told    [toldBlows]*view.Blow
}

// newFights makes the maps once, and each frame clears them.
func newFights() fights {
	return fights{
		byID:    map[world.ID]*crowd{},
		byPlace: map[crowdPlace]*crowd{},
		shifts:  map[world.ID]int{},
		shaded:  map[world.ID]bool{},
		taken:   map[image.Point]bool{},
	}
}

var (
	colonyBackground = canvas.Hex(0x1c3c78)
	crowdSign        = Sign{"×", "x", warmWhite, "crowd's size"}
	dangerZoneSign   = Sign{"╳", "X", markColor, "blow coming"}
)

func (p *Painter) shownFigures() []view.Figure {
	if p.frame.Lens.Zoom == Whole {
		return p.frame.Minimap.Figures
	}
	return p.frame.Scene.Figures
}

// paintFights draws over the finished bodies what it takes to read a fight. What comes first has the best places.
func (p *Painter) paintFights() {
	if p.frame.Lens.Zoom != Close {
		p.gatherCrowds()
		p.uncoverCrowds()
		p.paintDangerZones()
	}
	clear(p.fights.taken)
	for _, c := range p.fights.crowds {
		p.reserve(c.cells)
	}
	p.paintGauges()
	for _, c := range p.fights.crowds {
		p.paintHeadcount(c)
	}
	p.paintWindUps()
	p.paintBlows()
}

// reserve keeps the signs of a fight out of some cells.
func (p *Painter) reserve(cells image.Rectangle) {
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			p.fights.taken[image.Pt(x, y)] = true
		}
	}
}

// isFree reports whether a sign of the fight may be drawn in a cell. It may hide scenery and goods.
func (p *Painter) isFree(at image.Point) bool {
	c := p.picture.at(at.X, at.Y)
	return c != &p.picture.outside && c.rank == rankOrdinary && !p.fights.taken[at]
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

// paintFightCell draws one cell of a tag, a gauge or an arrow. With no backgrounds it is reversed, to stand out from rock that is drawn in letters.
func (p *Painter) paintFightCell(at image.Point, glyph string, ink, back canvas.Color) {
	c := p.picture.at(at.X, at.Y)
	c.tint(back, 1)
	c.write(glyph, ink, tcell.AttrBold)
	c.rank = rankWarning
	p.reverseIfUnshaded(c)
	p.fights.taken[at] = true
}
