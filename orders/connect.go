package orders

import (
	"container/heap"
	"errors"
	"fmt"

	"colony/ai/nav"
	"colony/world"
)

// DraftConnection plans the least digging, ladders and platforms that join a tile
// to home in both directions. Work that is already marked counts as done.
func (o *Orders) DraftConnection(goal world.Point) (Draft, error) { return o.draftWay(goal, false) }

// draftWay, if it is wary, also keeps from ground that has been laid bare, and that
// the safety check calls damp, hot or loose.
func (o *Orders) draftWay(goal world.Point, wary bool) (Draft, error) {
	a := o.newAudit(o.takeMuster(new(muster)))
	ladder, platform := o.rules.shaped(world.Ladder), o.rules.shaped(world.Platform)
	if a.typical == nil || ladder == nil || platform == nil {
		return Draft{}, errors.New("nobody in the colony can build a way")
	}
	crew := a.commonCrew(goal)
	s := surveyor{audit: a, wary: wary, crew: crew, routes: a.view(crew), ladder: ladder, platform: platform, best: map[foothold]*leg{}}
	s.enter(nil, goal, false)
	for s.open.Len() > 0 {
		l := heap.Pop(&s.open).(*leg)
		if s.best[l.foothold] != l {
			continue
		}
		if s.arrived(l) {
			return s.draft(l, goal), nil
		}
		s.branch(l)
	}
	return Draft{}, fmt.Errorf("no way can be dug or built between %v and home", goal)
}

// commonCrew returns whose way it is to be: the crew of a colonist that climbs
// and is at the goal, or else the typical one.
func (a *audit) commonCrew(goal world.Point) *crew {
	for id := range a.world.At(goal) {
		if a.colonists.Get(id) != nil {
			if profile := a.walkers.Profile(id); profile.Climb && profile.Speed > 0 {
				return a.crewOf(profile)
			}
		}
	}
	return a.typical
}

// surveyor searches from a goal toward home, over moves that all work both ways.
type surveyor struct {
	*audit
	wary             bool
	crew             *crew
	routes           nav.View
	ladder, platform *Blueprint
	best             map[foothold]*leg
	open             legs
}

// foothold is a tile of the way, and whether it has a ladder.
type foothold struct {
	at       world.Point
	laddered bool
	perched  bool // nothing bears it yet, so the way must go on down a ladder
}

// leg is the cheapest way found to a foothold.
type leg struct {
	foothold
	cost  int
	marks []mark // that it takes to be there
	from  *leg
}

// arrived reports whether a leg ends where the way's first work can be begun from:
// on ground that is joined to home, and still is once that work is done.
func (s *surveyor) arrived(l *leg) bool {
	if len(l.marks) > 0 || l.perched || !s.routes.Rests(l.at) || !s.homely(s.routes, l.at) {
		return false
	}
	first := l
	for len(first.marks) == 0 && first.from != nil {
		first = first.from
	}
	return !first.digs() || s.survives(s.routes.Suppose(world.Change{At: first.at}), s.crew, l.at, false)
}

func (l *leg) digs() bool {
	return len(l.marks) > 0 && l.marks[0].at == l.at && l.marks[0].clear == Dig
}

// undermined reports whether a leg stands on a floor that the way is to dig.
func (l *leg) undermined() bool {
	for earlier := l.from; earlier != nil && !l.laddered; earlier = earlier.from {
		if earlier.at == l.at.Below() && earlier.digs() {
			return true
		}
	}
	return false
}

func (s *surveyor) branch(l *leg) {
	// A platform that has just been planned is not to be gone through.
	if l.laddered || !s.plansFloor(l) {
		s.add(l, foothold{at: l.at.Below(), laddered: true}, nil)
	}
	if l.perched {
		return
	}
	s.enter(l, l.at.Shift(-1, 0), false)
	s.enter(l, l.at.Shift(1, 0), false)
	if l.laddered {
		s.enter(l, l.at.Above(), true)
	}
	if len(l.marks) > 0 || l.undermined() {
		return
	}
	for step := range s.routes.Steps(l.at) {
		if s.routes.Reaches(step.To, l.at) {
			s.add(l, foothold{at: step.To}, nil)
		}
	}
}

func (s *surveyor) plansFloor(l *leg) bool {
	return len(l.marks) > 0 && l.marks[len(l.marks)-1].at == l.at.Below()
}

// enter adds the ways of being held up in a tile: by what is there, by a new
// platform, or by a new ladder in it or under it.
func (s *surveyor) enter(from *leg, p world.Point, onLadderTop bool) {
	s.add(from, foothold{at: p, laddered: true}, nil)
	here, below := s.finalTile(p), s.finalTile(p.Below())
	if s.world.Seen(p) && !s.world.Tile(p).Solid && !s.world.Seen(p.Below()) {
		below = s.world.Air() // a floor under open ground would have been seen
	}
	if onLadderTop || here.Ladder || here.Rope || below.Solid || below.Platform || below.Ladder {
		s.add(from, foothold{at: p}, nil)
	} else {
		s.add(from, foothold{at: p}, s.platform)
		s.add(from, foothold{at: p, perched: true}, nil)
	}
}

// finalTile returns what a tile will be once its marks are done.
func (o *Orders) finalTile(p world.Point) *world.Tile {
	switch m := o.marks.tiles.get(p); {
	case m == nil:
		return o.world.KnownTile(p)
	case m.build != nil && m.build.tile != nil:
		return m.build.tile
	default:
		return o.outcome(m)
	}
}

// add opens a foothold, and builds under it unless under is nil.
func (s *surveyor) add(from *leg, to foothold, under *Blueprint) {
	const walk = 3
	var in *Blueprint
	if to.laddered {
		in = s.ladder
	}
	p, l := to.at, &leg{foothold: to, cost: walk, from: from}
	l.laddered = to.laddered || s.finalTile(p).Ladder
	if !s.world.Contains(p) || s.world.Forbidden(p) || !s.work(l, p, in) || under != nil && !s.work(l, p.Below(), under) {
		return
	}
	if from != nil {
		l.cost += from.cost
	}
	if old := s.best[l.foothold]; old == nil || l.cost < old.cost {
		s.best[l.foothold] = l
		heap.Push(&s.open, l)
	}
}

// work adds to a leg the mark that a tile needs, if it can have it.
func (s *surveyor) work(l *leg, p world.Point, b *Blueprint) bool {
	// Fetching a unit of material is reckoned at this many ticks.
	const fetch = 20
	old := s.draftAt(p)
	m, ok := s.draftThrough(p, b)
	if !ok || m.clear == Dig && (s.looksHazardous(p) || s.wary && s.feelsHazardous(p) || s.bearing(p) != 0 || s.stores.tiles.get(p.Above()) != nil) {
		return false
	}
	for _, home := range s.homes {
		if m.clear == Dig && home == p.Above() {
			return false
		}
	}
	if m.clear != old.clear {
		l.cost += s.workFor(&m)
	}
	if m.build != old.build {
		l.cost += b.work + fetch
	}
	if m.clear != "" || m.build != nil {
		l.marks = append(l.marks, m)
	}
	return true
}

// draft returns the marks of the way that ends in a leg. Those that were ordered for
// their own sake do not become part of it, or they would go when it does.
func (s *surveyor) draft(l *leg, goal world.Point) (d Draft) {
	for ; l != nil; l = l.from {
		for _, m := range l.marks {
			if ordered := !m.joins && s.marks.tiles.get(m.at) != nil; !ordered && (m.build == nil || !m.build.spans) {
				m.joins, m.goal = true, goal
			}
			d.marks = append(d.marks, m)
		}
	}
	return d
}

// legs is a heap with the cheapest first.
type legs []*leg

func (h legs) Len() int      { return len(h) }
func (h legs) Swap(i, j int) { h[i], h[j] = h[j], h[i] }

func (h legs) Less(i, j int) bool {
	return h[i].cost < h[j].cost || h[i].cost == h[j].cost && h[i].at.Compare(h[j].at) < 0
}

func (h *legs) Push(l any) { *h = append(*h, l.(*leg)) }

func (h *legs) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}
