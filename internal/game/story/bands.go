package story

import (
	"cmp"
	"slices"

	"colony/world"
)

// band is the foes of one arrival that are still about.
type band struct {
	event   *event
	members []world.ID
	came    int // the tick
	entry   world.Point
}

// muster lists the foes that an event brings now.
func (s *Story) muster(e *event) (kinds []*world.Kind) {
	for _, leader := range e.Leaders {
		kinds = append(kinds, slices.Repeat([]*world.Kind{s.kind(leader.Kind)}, leader.Count)...)
	}
	strength := e.Strength + e.PerWealth*s.Wealth()/100 + e.PerDepth*s.Depth()/10 + e.PerVisit*e.visits
	strength = strength * s.difficulty.Raids / 100
	dice, left := s.dice(e, "muster"), strength
	for range e.Most {
		affordable := slices.DeleteFunc(slices.Clone(e.Foes), func(r Recruit) bool { return r.Cost > left || r.Least > strength })
		if len(affordable) == 0 {
			break
		}
		recruit := affordable[dice.Below(len(affordable))]
		kinds, left = append(kinds, s.kind(recruit.Kind)), left-recruit.Cost
	}
	return kinds
}

func (s *Story) unleash(e *event) {
	kinds := s.muster(e)
	b := band{event: e, came: s.world.Tick()}
	if entry, found := s.entry(e, kinds); found {
		for i, kind := range kinds {
			id := s.bear(kind, s.beside(entry, kind, i))
			b.members, b.entry = append(b.members, id), entry
			s.combat.SetMarchGoal(id, s.aim(b, id))
		}
	}
	s.bands = append(s.bands, b)
}

// aim returns where one of a band should make for.
func (s *Story) aim(b band, id world.ID) world.Point {
	e, age := b.event, s.world.Tick()-b.came
	switch {
	case e.Stays > 0 && age >= e.Stays:
		return b.entry
	case e.From == fromForge:
		return s.forgeMiddle()
	case e.Tracks > 0 && age >= e.Tracks:
		return s.nearestSettler(s.world.Place(id))
	case e.From == fromDepths:
		return e.at
	}
	return s.home()
}

func (s *Story) leadBands() {
	// A goal that moved every second would have sappers start afresh as often.
	const aimEvery = 10 * world.TicksPerSecond
	for i := range s.bands {
		b := &s.bands[i]
		for _, id := range b.members {
			if s.world.Alive(id) && s.slipsAway(*b, id) {
				s.world.Remove(id, "has gone")
			} else if s.world.Alive(id) && (s.world.Tick()-b.came)%aimEvery == 0 {
				s.combat.SetMarchGoal(id, s.aim(*b, id))
			}
		}
		b.members = slices.DeleteFunc(b.members, func(id world.ID) bool { return !s.world.Alive(id) })
		if len(b.members) > 0 {
			continue
		}
		s.did("ended_" + b.event.Name)
		if b.event.Ends != "" {
			s.proclaim(world.Good, s.home(), b.event.Ends)
		}
	}
	s.bands = slices.DeleteFunc(s.bands, func(b band) bool { return len(b.members) == 0 })
}

// slipsAway reports whether a foe whose time is up has got back to where it came
// in, or has had long enough to.
func (s *Story) slipsAway(b band, id world.ID) bool {
	const near, longEnough = 3, 60 * world.TicksPerSecond
	overdue := s.world.Tick() - b.came - b.event.Stays
	return b.event.Stays > 0 && overdue >= 0 && s.combat.Foe(id) == 0 &&
		(overdue >= longEnough || s.world.Place(id).Distance(b.entry) <= near)
}

// Arrivals lists the bands of foes that have come in this tick.
func (s *Story) Arrivals() (arrivals []Warning) {
	for _, b := range s.bands {
		if b.came == s.world.Tick() && len(b.members) > 0 {
			words := cmp.Or(b.event.Arrives, "Foes have come.")
			arrivals = append(arrivals, Warning{"raid", s.phrase(b.event.at, words), b.entry})
		}
	}
	return arrivals
}
