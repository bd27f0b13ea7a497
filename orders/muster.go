package orders

import (
	"iter"

	"colony/ai/nav"
	"colony/world"
)

// muster sorts the colonists for the safety check. It holds until one of them moves.
type muster struct {
	crews   []*crew
	passing passers
	spare   pool[crew]
	tallest int
	typical *crew // whose reach stands for the colony's, when orders are weighed against each other
}

// crew is colonists who can all get to the same places.
type crew struct {
	profile nav.Profile
	key     nav.Class
	members []world.ID
	hanging []world.ID // those who could not get home without their grapples
}

// takeMuster fills a muster, whose memory it uses again.
func (o *Orders) takeMuster(m *muster) *muster {
	m.crews, m.typical, m.tallest = m.crews[:0], nil, 0
	m.spare.reset()
	m.passing.reset(o.world.Bounds())
	for id := range o.Colonists() {
		profile := o.walkers.Profile(id)
		c := m.crewOf(profile)
		if c == nil {
			c = m.spare.get()
			*c = crew{profile: profile, key: profile.Class(), members: c.members[:0], hanging: c.hanging[:0]}
			m.crews, m.tallest = append(m.crews, c), max(m.tallest, profile.Height)
			// No class of profile may be new to the graph once a change is supposed.
			o.graph.For(profile)
		}
		c.members = append(c.members, id)
		if profile.Grapple > 0 && !o.graph.For(withoutGrapple(profile)).ReachesAny(o.walkers.Whereabouts(id), o.Homes()) {
			c.hanging = append(c.hanging, id)
		}
		if area, passing := o.walkers.Crossing(id); passing {
			m.passing.add(id, area)
		}
		// In a crowd, one who needs no grapple is the better measure, and far the cheaper.
		better := m.typical == nil || o.Crowded() && m.typical.profile.Grapple > 0 && profile.Grapple == 0
		if better && profile.Speed > 0 && o.trades(id)&^o.bit(Haul) != 0 {
			m.typical = c
		}
	}
	return m
}

func withoutGrapple(profile nav.Profile) nav.Profile {
	profile.Grapple = 0
	return profile
}

func (m *muster) crewOf(profile nav.Profile) *crew {
	key := profile.Class()
	for _, c := range m.crews {
		if c.key == key {
			return c
		}
	}
	return nil
}

func (m *muster) noteFalling(o *Orders, from world.Point) {
	for id := range o.world.Within(from.Around(1)) {
		if o.colonists.Get(id) != nil {
			if area, passing := o.walkers.Crossing(id); passing {
				m.passing.add(id, area)
			}
		}
	}
}

// passers is those who are between one footing and the next, listed by square of the map.
type passers struct {
	all     []passer
	last    []int32 // by square: one more than the index of its last passer
	squares world.Rect
}

type passer struct {
	id       world.ID
	area     world.Rect
	previous int32 // in its square
}

const squareSize = 16

func squaresOf(area world.Rect) world.Rect {
	return world.Rect{Min: world.Pt(area.Min.X/squareSize, area.Min.Y/squareSize), Max: world.Pt(area.Max.X/squareSize, area.Max.Y/squareSize)}
}

func (ps *passers) reset(bounds world.Rect) {
	ps.all, ps.squares = ps.all[:0], squaresOf(bounds)
	ps.last = append(ps.last[:0], make([]int32, ps.squares.Width()*ps.squares.Height())...)
}

func (ps *passers) add(id world.ID, area world.Rect) {
	for square := range squaresOf(area).Clip(ps.squares).Points() {
		last := &ps.last[square.Y*ps.squares.Width()+square.X]
		ps.all = append(ps.all, passer{id, area, *last})
		*last = int32(len(ps.all))
	}
}

// through yields those who are passing through an area, some maybe twice.
func (ps *passers) through(area world.Rect) iter.Seq[world.ID] {
	return func(yield func(world.ID) bool) {
		for square := range squaresOf(area).Clip(ps.squares).Points() {
			for i := ps.last[square.Y*ps.squares.Width()+square.X]; i != 0; i = ps.all[i-1].previous {
				if shared := ps.all[i-1].area.Clip(area); shared.Width() > 0 && shared.Height() > 0 && !yield(ps.all[i-1].id) {
					return
				}
			}
		}
	}
}

func (ps *passers) anyThrough(area world.Rect) bool {
	for range ps.through(area) {
		return true
	}
	return false
}
