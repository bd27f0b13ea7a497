package explain

import (
	"fmt"

	"colony/ai/nav"
	"colony/orders/internal/container"
	"colony/orders/internal/rules"
	"colony/orders/internal/worksite"
	"colony/world"
)

// obstacle is what keeps workers from a tile, other than the lie of the ground. The zero
// value means that there is no such thing.
type obstacle struct {
	problem string // a clause
	remedy  string // a sentence
}

// asReason returns the obstacle as the end of a sentence, or nothing.
func (o obstacle) asReason() string {
	if o.problem == "" {
		return ""
	}
	return ": " + o.problem
}

// obstacleTo returns what keeps those who do a labour from getting within reach of a tile.
func (d *Diagnosis) obstacleTo(target world.Point, labour rules.Labour) obstacle {
	const maxGroups = 4
	asked := 0
	for _, g := range d.Groups {
		if asked == maxGroups || !d.colony.Rules.Includes(g.Labours, labour) {
			continue
		}
		asked++
		if o := newObstacleSearch(d, g).from(target); o.problem != "" {
			return o
		}
	}
	return obstacle{}
}

// obstacleSearch spreads out from a tile that a group cannot reach, as if nothing but the
// ground were in the way, until it comes to where the group can go. It starts at that
// end because what is cut off is mostly the smaller part.
type obstacleSearch struct {
	colony  *Colony
	group   *Group
	strict  nav.View
	relaxed nav.View // through every door and area
	visited container.TileMap[bool]
	queue   []traced
}

// traced is a tile that the search has come to.
type traced struct {
	at       world.Point
	crossed  bool        // some obstacle lies between it and the target
	obstacle world.Point // the latest of those
}

func newObstacleSearch(d *Diagnosis, g *Group) *obstacleSearch {
	profile := g.class.Profile
	profile.Obeys, profile.Wary, profile.Doors = false, false, true
	return &obstacleSearch{
		colony:  d.colony,
		group:   g,
		relaxed: d.colony.Colonists.Graph.For(profile),
		strict:  d.safety.View(g.class),
		visited: container.NewTileMap[bool](d.colony.World),
	}
}

func (s *obstacleSearch) from(target world.Point) obstacle {
	const maxTiles = 4000
	s.visitStands(traced{at: target})
	for i := 0; i < min(len(s.queue), maxTiles); i++ {
		here := s.queue[i]
		if s.obstacleAt(here.at).problem != "" {
			here.crossed, here.obstacle = true, here.at
		} else if s.strict.Rests(here.at) && s.strict.Reaches(s.group.here, here.at) {
			if here.crossed {
				return s.obstacleAt(here.obstacle)
			}
			continue // it has dropped from a ledge
		}
		s.spread(here)
	}
	return obstacle{}
}

// spread takes moves to work both ways, which is true of all but long drops.
func (s *obstacleSearch) spread(here traced) {
	w := s.colony.World
	rests := s.relaxed.Rests(here.at)
	if rests {
		for step := range s.relaxed.Steps(here.at) {
			s.visit(step.To, here)
		}
	}
	flooded := worksite.Flooded(w, here.at)
	if !rests && !flooded {
		s.visitStands(here) // it is yet to be dug
		return
	}
	for dx := -1; dx <= 1; dx++ {
		s.enterFluid(here, dx)
		if flooded {
			s.climbOut(here, dx)
		}
	}
}

// maxBank is the greatest height of ground, over fluid, that counts as its shore.
const maxBank = 4

// enterFluid visits the first flooded tile on the way down a column.
func (s *obstacleSearch) enterFluid(from traced, dx int) {
	for dy := 0; dy <= maxBank && s.open(from.at.Shift(dx, dy)); dy++ {
		if p := from.at.Shift(dx, dy); p != from.at && worksite.Flooded(s.colony.World, p) {
			s.visit(p, from)
			return
		}
	}
}

// climbOut visits the shores in a column, and the fluid that leads up to them.
func (s *obstacleSearch) climbOut(from traced, dx int) {
	for dy := 0; dy <= maxBank && s.open(from.at.Shift(0, -dy)); dy++ {
		if p := from.at.Shift(dx, -dy); s.relaxed.Rests(p) || dy <= 1 && worksite.Flooded(s.colony.World, p) {
			s.visit(p, from)
		}
	}
}

func (s *obstacleSearch) open(p world.Point) bool {
	return !s.colony.World.Known().Shape(p).Has(world.Solid)
}

// visitStands visits the tiles from which a tile could be worked on, now or once the
// marks beside it are dug.
func (s *obstacleSearch) visitStands(site traced) {
	w := s.colony.World
	for p := range site.at.Around(worksite.Reach).Clip(w.Bounds()).Points() {
		m := s.colony.Marks.At(p)
		toBeDug := m != nil && m.Clear == rules.Dig && p.Distance(site.at) == 1
		if toBeDug || (s.relaxed.Rests(p) || worksite.Flooded(w, p)) && world.ClearLine(w.Known(), p, site.at) {
			s.visit(p, site)
		}
	}
}

func (s *obstacleSearch) visit(p world.Point, from traced) {
	if s.colony.World.Contains(p) && !s.visited.Get(p) {
		s.visited.Set(p, true)
		from.at = p
		s.queue = append(s.queue, from)
	}
}

func (s *obstacleSearch) obstacleAt(p world.Point) obstacle {
	w, profile := s.colony.World, &s.group.class.Profile
	switch {
	case nav.Swamped(w.Known(), p, profile.Height):
		return obstacle{
			fmt.Sprintf("%s is in the way at %v", w.Fill(p).Fluid.Label, p),
			"Drain it, or dig or build a way round.",
		}
	case w.Forbidden(p):
		return obstacle{fmt.Sprintf("the way is forbidden at %v", p), "Cancel that, or make a way round."}
	case w.Overhung(p):
		return obstacle{fmt.Sprintf("the roof is about to fall at %v", p), "Wait for it to come down."}
	case w.Cordoned(p):
		return obstacle{fmt.Sprintf("a flood is coming to %v", p), "Wait for it to settle, or make a way round."}
	case profile.Wary && w.Dreaded(p):
		return obstacle{
			fmt.Sprintf("a foe has been seen near %v, and the unarmed keep away", p),
			"Make weapons, or order an attack.",
		}
	case !profile.Doors && w.Known().Shape(p).Has(world.Door):
		return obstacle{
			fmt.Sprintf("%s cannot open the %s at %v", w.Title(s.group.Members[0]), w.Tile(p).Label, p),
			"Remove it, or make a way round.",
		}
	}
	return obstacle{}
}
