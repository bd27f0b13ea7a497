package connect

import (
	"container/heap"
	"errors"
	"fmt"
	"slices"

	"colony/ai/nav"
	"colony/orders/internal/draft"
	"colony/orders/internal/marks"
	"colony/orders/internal/rules"
	"colony/orders/internal/safety"
	"colony/world"
)

// Costs, in ticks.
const (
	walkCost     = 3    // of one tile
	fetchCost    = 20   // of the material for one tile
	bendCost     = 30   // of beginning a ladder, so that they are few and straight
	midairCost   = 8    // of a ladder with no wall beside it
	landmarkCost = 3000 // of work in one tile of a landmark
)

// Limits, in expanded nodes. A tile has up to three.
const (
	// exactNodes are taken in order of cost alone, which is enough for a short connection.
	// A longer one is then aimed, and may not be the very cheapest.
	exactNodes = 3000

	// maxNodes is where a search gives up. It is more than a default world holds.
	maxNodes = 150_000
)

// mode says what a search may plan.
type mode uint8

const (
	firstPlan  mode = iota // it avoids the hazards that can be seen
	laterPlan              // it also avoids those that can be felt at the rock face
	markedOnly             // as laterPlan, but with no work that is not marked already
)

// ErrUnfinished means that a search has used its budget, and can go on later.
var ErrUnfinished = errors.New("the way is still being planned")

// progress is all that a search keeps from one tick to the next.
type progress struct {
	nodes    []*node // in the order of their making
	best     map[foothold]*node
	open     nodeHeap
	aim      *aim // nil while the search is exact
	expanded int

	digTicks, digs int // of all the tiles that it has priced
}

// add makes a node the best for its foothold.
func (p *progress) add(n *node) {
	if p.best == nil {
		p.best = map[foothold]*node{}
	}
	n.index = len(p.nodes)
	n.estimate = n.cost + p.aim.costFrom(n.at)
	p.nodes = append(p.nodes, n)
	p.best[n.foothold] = n
	if !n.closed {
		heap.Push(&p.open, n)
	}
}

// pathSearch searches from a goal toward home, over moves that all work both ways. It
// is good for one tick.
type pathSearch struct {
	*progress
	goal world.Point
	mode mode

	world    *world.World
	colony   *safety.Colony
	drafter  *draft.Drafter
	forecast *marks.Forecast
	check    *safety.Check

	class            *safety.Class
	routes           nav.View
	homes            []world.Point // those that a connection may lead to
	ladder, platform *rules.Blueprint
}

// search begins or goes on with a search, until it has expanded limit nodes in all.
func (p *Planner) search(goal world.Point, mode mode, soFar *progress, limit int) ([]marks.Mark, error) {
	s := pathSearch{
		progress: soFar,
		goal:     goal,
		mode:     mode,
		world:    p.Colony.World,
		colony:   &p.Colony,
		drafter:  p.Drafter,
		forecast: p.Drafter.Forecast,
		check:    safety.New(p.Colony),
		ladder:   p.Drafter.Rules.BlueprintShaped(world.Ladder),
		platform: p.Drafter.Rules.BlueprintShaped(world.Platform),
	}
	s.check.Refresh()
	if s.check.Typical() == nil || s.ladder == nil || s.platform == nil {
		return nil, errors.New("nobody in the colony can build a way")
	}
	s.class = s.classFor(goal)
	s.routes = s.check.View(s.class)
	s.homes = s.homesInUse()
	if len(s.nodes) == 0 {
		s.enterTile(nil, goal, false)
	}
	return s.run(limit)
}

func (s *pathSearch) run(limit int) ([]marks.Mark, error) {
	for s.open.Len() > 0 {
		if s.best[s.open[0].foothold] != s.open[0] {
			heap.Pop(&s.open)
			continue
		}
		if s.expanded >= maxNodes {
			return nil, fmt.Errorf("no way was found between %v and home; connect a nearer tile first", s.goal)
		}
		if s.expanded >= limit {
			return nil, ErrUnfinished
		}
		n := heap.Pop(&s.open).(*node)
		n.closed = true
		s.expanded++
		if s.arrived(n) {
			return s.plan(n)
		}
		s.expand(n)
		if s.aim == nil && s.expanded >= exactNodes && s.mode != markedOnly {
			s.aimFrom(s.goal, true)
		} else if s.aim != nil && s.aim.atMark && n.at == s.aim.target {
			s.aimFrom(n.at, false)
		}
	}
	for _, blueprint := range []*rules.Blueprint{s.ladder, s.platform} {
		if err := blueprint.Lock.Check(); err != nil {
			return nil, fmt.Errorf("no way can be dug or built between %v and home while %w", s.goal, err)
		}
	}
	if s.isUnderBarrier(s.goal) {
		return nil, fmt.Errorf("no way can be dug or built between %v and home; none is planned inside a barrier, so see that your crossing is open", s.goal)
	}
	return nil, fmt.Errorf("no way can be dug or built between %v and home", s.goal)
}

// isUnderBarrier reports whether a barrier lies anywhere above a tile.
func (s *pathSearch) isUnderBarrier(p world.Point) bool {
	for ; p.Y >= 0; p = p.Above() {
		if slices.Contains(s.world.Back(p).Tags, rules.BarrierTag) {
			return true
		}
	}
	return false
}

// classFor returns who the connection is for: a colonist that climbs and is at the
// goal, or else the typical one.
func (s *pathSearch) classFor(goal world.Point) *safety.Class {
	for id := range s.world.At(goal) {
		if !s.colony.Colonists.Contains(id) {
			continue
		}
		if profile := s.colony.Walkers.Profile(id); profile.Climb && profile.Speed > 0 {
			return s.check.ClassOf(id)
		}
	}
	return s.check.Typical()
}

// homesInUse lists the homes that some colonist can get to, or all if there is none. A way to
// one that has been cut off would be no way for anybody.
func (s *pathSearch) homesInUse() []world.Point {
	all := s.check.Homes()
	if len(all) == 1 {
		return all
	}
	if used := slices.DeleteFunc(slices.Clone(all), s.isDeserted); len(used) > 0 {
		return used
	}
	return all
}

// isDeserted reports whether no colonist can get to a home.
func (s *pathSearch) isDeserted(home world.Point) bool {
	for id := range s.colony.Colonists.Living() {
		if s.routes.Reaches(s.colony.Walkers.Whereabouts(id), home) {
			return false
		}
	}
	return true
}

// isJoinedToHome reports whether a tile is connected to a home that is in use.
func (s *pathSearch) isJoinedToHome(p world.Point) bool {
	noneDeserted := len(s.homes) == len(s.check.Homes())
	return s.check.ConnectedToHome(s.routes, p) && (noneDeserted || s.routes.ReachesAny(p, s.homes))
}

// arrived reports whether the work can be begun from a node: it is on ground that is
// connected to home, and still is once the first tile is dug.
func (s *pathSearch) arrived(n *node) bool {
	if n.takesWork() || n.unsupported || !s.routes.Rests(n.at) || !s.isJoinedToHome(n.at) {
		return false
	}
	first := n
	for !first.takesWork() && first.previous != nil {
		first = first.previous
	}
	return !first.has(digsTile) || s.check.GetsHome(s.routes.Suppose(world.Change{At: first.at}), s.class, n.at)
}

func (s *pathSearch) expand(n *node) {
	// A platform that has just been planned is not to be gone through.
	if n.hasLadder || !n.has(marksFloor) {
		s.relax(n, foothold{at: n.at.Below(), hasLadder: true}, wantsLadder)
	}
	if n.unsupported {
		return
	}
	s.enterTile(n, n.at.Shift(-1, 0), false)
	s.enterTile(n, n.at.Shift(1, 0), false)
	if n.hasLadder {
		s.enterTile(n, n.at.Above(), true)
	}
	if n.takesWork() || n.undermined() {
		return
	}
	for step := range s.routes.Steps(n.at) {
		if s.routes.Reaches(step.To, n.at) {
			s.relax(n, foothold{at: step.To}, 0)
		}
	}
}

// enterTile tries each way of being held up in a tile: by what is there, by a new
// platform, or by a new ladder in it or under it.
func (s *pathSearch) enterTile(from *node, p world.Point, onLadderTop bool) {
	s.relax(from, foothold{at: p, hasLadder: true}, wantsLadder)
	here, below := s.forecast.FinalTile(p), s.forecast.FinalTile(p.Below())
	if s.world.Seen(p) && !s.world.Tile(p).Solid && !s.world.Seen(p.Below()) {
		below = s.world.Air() // a floor under open ground would have been seen
	}
	if onLadderTop || here.Ladder || here.Rope || below.Solid || below.Platform || below.Ladder {
		s.relax(from, foothold{at: p}, 0)
		return
	}
	s.relax(from, foothold{at: p}, wantsPlatform)
	s.relax(from, foothold{at: p, unsupported: true}, 0)
}

// relax queues a foothold, if this is the cheapest way to it so far.
func (s *pathSearch) relax(from *node, to foothold, wants needs) {
	if !s.world.Contains(to.at) || s.world.Forbidden(to.at) {
		return
	}
	n := node{foothold: to, needs: wants, cost: walkCost, previous: from}
	n.hasLadder = to.hasLadder || s.forecast.FinalTile(to.at).Ladder
	if from != nil {
		n.cost += from.cost
	}
	old := s.best[n.foothold]
	if old != nil && (old.closed || old.cost <= n.cost) {
		return
	}
	tile, floor, possible := s.marksFor(&n)
	if !possible {
		return
	}
	n.cost += s.price(&tile) + s.price(&floor) + s.untidiness(&n, &tile)
	if old != nil && old.cost <= n.cost {
		return
	}
	if tile.HasWork() {
		n.needs |= marksTile
	}
	if tile.Clear == rules.Dig {
		n.needs |= digsTile
	}
	if floor.HasWork() {
		n.needs |= marksFloor
	}
	s.add(new(n))
}

// marksFor returns the marks that a node needs on its tile and under it, if they can be had.
func (s *pathSearch) marksFor(n *node) (tile, floor marks.Mark, possible bool) {
	var ladder *rules.Blueprint
	if n.has(wantsLadder) {
		ladder = s.ladder
	}
	tile, possible = s.passage(n.at, ladder)
	if possible && n.has(wantsPlatform) {
		floor, possible = s.passage(n.at.Below(), s.platform)
	}
	return tile, floor, possible
}

// passage returns the mark that opens a tile and builds in it, if the search may plan that.
func (s *pathSearch) passage(p world.Point, blueprint *rules.Blueprint) (m marks.Mark, possible bool) {
	m, possible = s.drafter.Passage(p, blueprint)
	if !possible || m.Clear == rules.Dig && !s.mayDig(p) {
		return m, false
	}
	old := s.drafter.Marks.Copy(p)
	mayAddWork := s.mode != markedOnly && !slices.Contains(s.world.Back(p).Tags, rules.BarrierTag)
	return m, mayAddWork || m.SameWork(&old)
}

// price returns what a mark adds to the work that is ordered already.
func (s *pathSearch) price(m *marks.Mark) (cost int) {
	if !m.HasWork() {
		return 0
	}
	old := s.drafter.Marks.Copy(m.At)
	if m.Clear != old.Clear {
		cost = s.forecast.Ticks(m)
		s.digTicks += cost
		s.digs++
	}
	if m.Build != old.Build {
		cost += m.Build.Work + fetchCost
	}
	if cost > 0 && slices.Contains(s.world.Back(m.At).Tags, rules.LandmarkTag) {
		cost += landmarkCost
	}
	return cost
}

// untidiness returns what a new ladder costs for beginning a run, and for standing free.
func (s *pathSearch) untidiness(n *node, tile *marks.Mark) (cost int) {
	if !n.has(wantsLadder) || !tile.HasWork() || s.forecast.FinalTile(n.at).Ladder {
		return 0
	}
	if from := n.previous; from == nil || !from.hasLadder || from.at.X != n.at.X {
		cost += bendCost
	}
	if !s.forecast.FinalTile(n.at.Shift(-1, 0)).Solid && !s.forecast.FinalTile(n.at.Shift(1, 0)).Solid {
		cost += midairCost
	}
	return cost
}

// mayDig reports whether a tile is no hazard, and is the floor of nothing that matters.
func (s *pathSearch) mayDig(p world.Point) bool {
	if safety.LooksHazardous(s.world, p) || s.mode != firstPlan && safety.FeelsHazardous(s.world, p) {
		return false
	}
	return s.colony.Buildings.SupportedBy(p) == 0 &&
		!s.colony.Stockpiles.Contains(p.Above()) &&
		!slices.Contains(s.check.Homes(), p.Above())
}

// plan returns the marks of the path that ends in a node. If the ground has changed
// since an earlier tick, so that the path no longer holds, the search starts again.
func (s *pathSearch) plan(end *node) (plan []marks.Mark, err error) {
	for n := end; n != nil; n = n.previous {
		tile, floor, possible := s.marksFor(n)
		if !possible {
			*s.progress = progress{expanded: s.expanded}
			return nil, ErrUnfinished
		}
		for _, m := range [...]marks.Mark{tile, floor} {
			if m.HasWork() {
				plan = append(plan, s.adopt(m))
			}
		}
	}
	return plan, nil
}

// adopt makes a mark part of the connection. One that was ordered for its own sake is
// left out, or it would go when the connection does.
func (s *pathSearch) adopt(m marks.Mark) marks.Mark {
	orderedAlone := !m.Connects && s.drafter.Marks.At(m.At) != nil
	if !orderedAlone && (m.Build == nil || !m.Build.HasEnds()) {
		m.Connects = true
		m.Goal = s.goal
	}
	return m
}
