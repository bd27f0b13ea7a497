package worldgen

import (
	"cmp"
	"errors"
	"slices"

	"colony/world"
)

// Surface is one of the landscapes that a world can have, in place of plain hills.
type Surface struct {
	Name  string `lua:"required"`
	Label string
	Text  string // what the player is told of it
	Sky   int    `lua:"required" range:"4,200"` // the rows above the camp
	Cover string // the top row of the ground, where a stretch names no other
	Sides []Side `lua:"required"` // two; the seed decides which is west
}

// Side is the land between the camp and one edge of the map.
type Side struct {
	Closed    bool      // nothing comes from this edge
	Stretches []Stretch // outward from the camp; beyond them the ground is level
}

// Stretch is some columns of a side.
type Stretch struct {
	Length int    `lua:"required" range:"1,2048"`
	Vary   int    `range:"0,100"`    // the most that chance adds to its length
	Rise   int    `range:"-200,200"` // from end to end
	Dip    int    `range:"0,200"`    // how far its middle lies below its ends
	Cover  string // the top of its ground
	Depth  int    `range:"1,200"` // of the cover
	Fluid  string // fills its dip
	Bridge string // the tile that spans its dip
	Plants []world.Amount
}

// Landscape is the surface that a world has. It is zero for plain hills.
type Landscape struct {
	Name, Label, Text      string
	WestClosed, EastClosed bool
}

// strip is a stretch of the world that is being made.
type strip struct {
	Stretch
	columns []int
	rim     int // the row to which its dip can be filled
}

func (v validator) checkSurface(s Surface) error {
	if len(s.Sides) != 2 || s.Sides[0].Closed && s.Sides[1].Closed {
		return errors.New("it needs two sides, of which one at most is closed")
	}
	return cmp.Or(
		checkIfSet(s.Cover, v.checkTile),
		checkEach("sides", s.Sides, func(side Side) error { return checkEach("stretches", side.Stretches, v.checkStretch) }),
	)
}

func (v validator) checkStretch(s Stretch) error {
	if s.Dip == 0 && s.Fluid+s.Bridge != "" {
		return errors.New("a fluid or a bridge needs a dip")
	}
	return cmp.Or(
		checkIfSet(s.Cover, v.checkTile),
		checkIfSet(s.Fluid, v.checkFluid),
		checkIfSet(s.Bridge, v.checkTile),
		checkEach("plants", s.Plants, func(plant world.Amount) error { return v.checkTile(plant.Kind) }),
	)
}

// chooseSurface draws one, and makes all the ground level with its camp.
func (g *generator) chooseSurface() {
	t := g.terrain
	dice := g.dice("surface")
	g.surface = g.spec.Surfaces[dice.Below(len(g.spec.Surfaces))]
	west := dice.Below(2)
	g.surface.Sides = []Side{g.surface.Sides[west], g.surface.Sides[1-west]}
	for x := range t.surface {
		t.surface[x] = min(g.surface.Sky, t.height()/3)
	}
	g.plan.Landscape = Landscape{
		Name:       g.surface.Name,
		Label:      cmp.Or(g.surface.Label, g.surface.Name),
		Text:       g.surface.Text,
		WestClosed: g.surface.Sides[0].Closed,
		EastClosed: g.surface.Sides[1].Closed,
	}
}

// outlineSides gives the ground its height beyond the camp. It keeps some sky above it, and
// some ground between it and the first barrier.
func (g *generator) outlineSides() {
	const highest = 4
	t := g.terrain
	lowest := t.height() / 2
	if len(g.bands) > 0 {
		lowest = max(g.bands[0].MarginTop()-minFeatureDepth, highest)
	}
	within := func(row int) int { return min(max(row, highest), lowest) }
	for i, side := range g.surface.Sides {
		dice := g.dice("side", i)
		outward := 2*i - 1
		x := g.hearth.X + outward*(flatRadius+1)
		row := t.surface[g.hearth.X]
		for _, stretch := range slices.Concat(side.Stretches, []Stretch{{Length: t.width()}}) {
			length := stretch.Length + dice.Below(stretch.Vary+1)
			end := within(row - stretch.Rise)
			s := strip{Stretch: stretch, rim: max(row, end)}
			for n := 1; n <= length && 0 <= x && x < t.width(); n++ {
				// A dip is a parabola, which is rounded up so that no column of it is level with the rim.
				span := (length + 1) * (length + 1)
				dip := (4*stretch.Dip*n*(length+1-n) + span - 1) / span
				t.surface[x] = within(row + (end-row)*n/length + dip)
				s.columns = append(s.columns, x)
				x += outward
			}
			g.strips = append(g.strips, s)
			row = end
		}
	}
}

// coverSurface lays the top of the ground, and fills and bridges its dips. It comes after
// whatever else changes the ground, which could otherwise open a lake.
func (g *generator) coverSurface() {
	t := g.terrain
	for x := range t.width() {
		g.coverColumn(x, g.surface.Cover, 1)
	}
	for _, s := range g.strips {
		for _, x := range s.columns {
			g.coverColumn(x, s.Cover, max(s.Depth, 1))
		}
	}
	for _, s := range g.strips {
		for _, x := range s.columns {
			for y := s.rim; y < t.surface[x]; y++ {
				g.fillDip(s, world.Pt(x, y))
			}
		}
	}
}

func (g *generator) coverColumn(x int, cover string, depth int) {
	t := g.terrain
	for y := t.surface[x]; cover != "" && y < t.surface[x]+depth; y++ {
		if p := world.Pt(x, y); t.isNatural(p) && t.isSolid(p) {
			t.set(p, g.tileID(cover))
			t.setBack(p, g.tileID(cover))
		}
	}
}

func (g *generator) fillDip(s strip, p world.Point) {
	t := g.terrain
	switch {
	case s.Bridge != "" && p.Y == s.rim:
		t.set(p, g.tileID(s.Bridge))
	case s.Fluid != "":
		t.set(p, g.tileID(s.Fluid))
		for _, bank := range [...]world.Point{p.Shift(-1, 0), p.Shift(1, 0), p.Below()} {
			if !t.isSolid(bank) && !slices.Contains(s.columns, bank.X) {
				t.set(bank, g.layerTile(bank))
			}
		}
	}
}

// plantStrips gives each stretch its plants, or as many as there is room for.
func (g *generator) plantStrips() {
	t := g.terrain
	for i, s := range g.strips {
		dice := g.dice("strip", i)
		for _, plants := range s.Plants {
			free := slices.Clone(s.columns)
			for left := plants.Count; left > 0 && len(free) > 0; {
				next := dice.Below(len(free))
				if p := t.onSurface(free[next]); g.canPlant(p) {
					t.set(p, g.tileID(plants.Kind))
					left--
				}
				free = slices.Delete(free, next, next+1)
			}
		}
	}
}

// inDip reports whether a column is in a lake or a gorge.
func (g *generator) inDip(x int) bool {
	return slices.ContainsFunc(g.strips, func(s strip) bool { return s.Dip > 0 && slices.Contains(s.columns, x) })
}
