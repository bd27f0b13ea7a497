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
	walkCost  = 3  // of one tile
	fetchCost = 20 // of the material for one tile
)

// dijkstra searches from a goal toward home, over moves that all work both ways.
type dijkstra struct {
	world    *world.World
	colony   *safety.Colony
	drafter  *draft.Drafter
	forecast *marks.Forecast
	check    *safety.Check

	class            *safety.Class
	routes           nav.View
	ladder, platform *rules.Blueprint
	avoidFelt        bool // see safety.FeelsHazardous

	best map[foothold]*node
	open nodeHeap
}

// search plans a connection. The first plan avoids only the hazards that can be seen.
// Later ones also avoid those that can be felt at the rock face.
func (p *Planner) search(goal world.Point, avoidFelt bool) ([]marks.Mark, error) {
	d := dijkstra{
		world:     p.Colony.World,
		colony:    &p.Colony,
		drafter:   p.Drafter,
		forecast:  p.Drafter.Forecast,
		check:     safety.New(p.Colony),
		ladder:    p.Drafter.Rules.BlueprintShaped(world.Ladder),
		platform:  p.Drafter.Rules.BlueprintShaped(world.Platform),
		avoidFelt: avoidFelt,
		best:      map[foothold]*node{},
	}
	d.check.Refresh()
	if d.check.Typical() == nil || d.ladder == nil || d.platform == nil {
		return nil, errors.New("nobody in the colony can build a way")
	}
	d.class = d.classFor(goal)
	d.routes = d.check.View(d.class)

	d.enterTile(nil, goal, false)
	for d.open.Len() > 0 {
		n := heap.Pop(&d.open).(*node)
		if d.best[n.foothold] != n {
			continue
		}
		if d.arrived(n) {
			return d.plan(n, goal), nil
		}
		d.expand(n)
	}
	return nil, fmt.Errorf("no way can be dug or built between %v and home", goal)
}

// classFor returns who the connection is for: a colonist that climbs and is at the
// goal, or else the typical one.
func (d *dijkstra) classFor(goal world.Point) *safety.Class {
	for id := range d.world.At(goal) {
		if !d.colony.Colonists.Contains(id) {
			continue
		}
		if profile := d.colony.Walkers.Profile(id); profile.Climb && profile.Speed > 0 {
			return d.check.ClassOf(id)
		}
	}
	return d.check.Typical()
}

// arrived reports whether the work can be begun from a node: it is on ground that is
// connected to home, and still is once the first tile is dug.
func (d *dijkstra) arrived(n *node) bool {
	if len(n.marks) > 0 || n.unsupported || !d.routes.Rests(n.at) || !d.check.ConnectedToHome(d.routes, n.at) {
		return false
	}
	first := n
	for len(first.marks) == 0 && first.previous != nil {
		first = first.previous
	}
	return !first.digs() || d.check.GetsHome(d.routes.Suppose(world.Change{At: first.at}), d.class, n.at)
}

func (d *dijkstra) expand(n *node) {
	// A platform that has just been planned is not to be gone through.
	if n.hasLadder || !n.plansFloor() {
		d.relax(n, foothold{at: n.at.Below(), hasLadder: true}, nil)
	}
	if n.unsupported {
		return
	}
	d.enterTile(n, n.at.Shift(-1, 0), false)
	d.enterTile(n, n.at.Shift(1, 0), false)
	if n.hasLadder {
		d.enterTile(n, n.at.Above(), true)
	}
	if len(n.marks) > 0 || n.undermined() {
		return
	}
	for step := range d.routes.Steps(n.at) {
		if d.routes.Reaches(step.To, n.at) {
			d.relax(n, foothold{at: step.To}, nil)
		}
	}
}

// enterTile tries each way of being held up in a tile: by what is there, by a new
// platform, or by a new ladder in it or under it.
func (d *dijkstra) enterTile(from *node, p world.Point, onLadderTop bool) {
	d.relax(from, foothold{at: p, hasLadder: true}, nil)
	here, below := d.forecast.FinalTile(p), d.forecast.FinalTile(p.Below())
	if d.world.Seen(p) && !d.world.Tile(p).Solid && !d.world.Seen(p.Below()) {
		below = d.world.Air() // a floor under open ground would have been seen
	}
	if onLadderTop || here.Ladder || here.Rope || below.Solid || below.Platform || below.Ladder {
		d.relax(from, foothold{at: p}, nil)
		return
	}
	d.relax(from, foothold{at: p}, d.platform)
	d.relax(from, foothold{at: p, unsupported: true}, nil)
}

// relax queues a foothold, with floor built under it unless that is nil, if this is
// the cheapest way to it so far.
func (d *dijkstra) relax(from *node, to foothold, floor *rules.Blueprint) {
	if !d.world.Contains(to.at) || d.world.Forbidden(to.at) {
		return
	}
	var ladder *rules.Blueprint
	if to.hasLadder {
		ladder = d.ladder
	}
	n := &node{foothold: to, cost: walkCost, previous: from}
	n.hasLadder = to.hasLadder || d.forecast.FinalTile(to.at).Ladder
	possible := d.addWork(n, to.at, ladder)
	if possible && floor != nil {
		possible = d.addWork(n, to.at.Below(), floor)
	}
	if !possible {
		return
	}
	if from != nil {
		n.cost += from.cost
	}
	if old := d.best[n.foothold]; old == nil || n.cost < old.cost {
		d.best[n.foothold] = n
		heap.Push(&d.open, n)
	}
}

// addWork adds to a node the mark that opens a tile and builds in it. It reports
// whether the tile can have that mark.
func (d *dijkstra) addWork(n *node, p world.Point, blueprint *rules.Blueprint) bool {
	m, possible := d.drafter.Passage(p, blueprint)
	if !possible || m.Clear == rules.Dig && !d.mayDig(p) {
		return false
	}
	old := d.drafter.Marks.Copy(p)
	if m.Clear != old.Clear {
		n.cost += d.forecast.Ticks(&m)
	}
	if m.Build != old.Build {
		n.cost += blueprint.Work + fetchCost
	}
	if m.HasWork() {
		n.marks = append(n.marks, m)
	}
	return true
}

// mayDig reports whether a tile is no hazard, and is the floor of nothing that matters.
func (d *dijkstra) mayDig(p world.Point) bool {
	if safety.LooksHazardous(d.world, p) || d.avoidFelt && safety.FeelsHazardous(d.world, p) {
		return false
	}
	return d.colony.Buildings.SupportedBy(p) == 0 &&
		!d.colony.Stockpiles.Contains(p.Above()) &&
		!slices.Contains(d.check.Homes(), p.Above())
}

// plan returns the marks of the path that ends in a node. Those that were ordered for
// their own sake do not become part of the connection, or they would go when it does.
func (d *dijkstra) plan(end *node, goal world.Point) (plan []marks.Mark) {
	for n := end; n != nil; n = n.previous {
		for _, m := range n.marks {
			orderedAlone := !m.Connects && d.drafter.Marks.At(m.At) != nil
			if !orderedAlone && (m.Build == nil || !m.Build.Link) {
				m.Connects = true
				m.Goal = goal
			}
			plan = append(plan, m)
		}
	}
	return plan
}
