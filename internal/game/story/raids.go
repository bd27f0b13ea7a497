package story

import (
	"cmp"
	"slices"

	"colony/world"
)

// raid is the surviving foes of one arrival of an event.
type raid struct {
	event     *event
	members   []world.ID
	arrivedAt int
	entry     world.Point
	target    *world.Point // if it was fired: where its foes make for, unless the event has them go elsewhere
}

// chooseRaiders lists the foes that an event brings now: its leaders, and the random
// recruits that its strength buys.
func (s *Story) chooseRaiders(v visit) (kinds []*world.Kind) {
	e := v.event
	for _, leaders := range e.Leaders {
		for range leaders.Count {
			kinds = append(kinds, knownKind(s.world, leaders.Kind))
		}
	}
	strength := e.Strength + e.PerWealth*s.Wealth()/100 + e.PerDepth*s.Depth()/10 + e.PerVisit*e.visits
	strength = cmp.Or(v.strength, strength) * s.difficulty.Raids / 100
	budget := strength
	dice := e.dice(s.world, "muster") // the word seeds the draws, so renaming it would change games
	for range e.Most {
		affordable := slices.DeleteFunc(slices.Clone(e.Foes), func(r Recruit) bool {
			return r.Cost > budget || r.Least > strength
		})
		if len(affordable) == 0 {
			break
		}
		recruit := affordable[dice.Below(len(affordable))]
		kinds = append(kinds, knownKind(s.world, recruit.Kind))
		budget -= recruit.Cost
	}
	return kinds
}

// startRaid spawns an event's foes. If they have nowhere to come in, the raid has no
// members, and ends at the next update.
func (s *Story) startRaid(v visit) raid {
	kinds := s.chooseRaiders(v)
	r := raid{event: v.event, arrivedAt: s.world.Tick()}
	switch {
	case v.placed:
		r.target = new(s.settlers.home())
	case v.fired && v.event.From != fromEdge:
		r.target = &v.origin
	}
	entry, found := s.entries.prepareRaidEntry(v, kinds)
	if found {
		r.entry = entry
		for i, kind := range kinds {
			id := s.spawnCreature(kind, s.entries.spreadOut(entry, kind, i))
			r.members = append(r.members, id)
			s.combat.SetMarchGoal(id, s.marchGoal(&r, id))
		}
	}
	if len(r.members) > 0 {
		s.beginRaidFight(r, kinds)
	}
	s.raids = append(s.raids, r)
	return r
}

// marchGoal returns where a member of a raid should go.
func (s *Story) marchGoal(r *raid, id world.ID) world.Point {
	e := r.event
	age := s.world.Tick() - r.arrivedAt
	switch {
	case e.Stays > 0 && age >= e.Stays:
		return r.entry
	case s.isWave(e):
		return s.forge.middle()
	case e.Tracks > 0 && age >= e.Tracks:
		return s.settlers.nearest(s.world.Place(id))
	case r.target != nil:
		return *r.target
	case e.From == fromDepths:
		return e.origin
	}
	return s.settlers.home()
}

func (s *Story) updateRaids() {
	for i := range s.raids {
		s.updateRaid(&s.raids[i])
	}
	s.raids = slices.DeleteFunc(s.raids, func(r raid) bool { return len(r.members) == 0 })
}

func (s *Story) updateRaid(r *raid) {
	// Raiders who dig start again whenever their goal moves, so it must not move every second.
	const goalTicks = 10 * world.TicksPerSecond
	goalsDue := (s.world.Tick()-r.arrivedAt)%goalTicks == 0
	for _, id := range r.members {
		if !s.world.Alive(id) {
			continue
		}
		if s.hasWithdrawn(r, id) {
			s.world.Remove(id, "has gone")
		} else if goalsDue {
			s.combat.SetMarchGoal(id, s.marchGoal(r, id))
		}
	}
	r.members = slices.DeleteFunc(r.members, func(id world.ID) bool { return !s.world.Alive(id) })
	if len(r.members) > 0 {
		return
	}
	s.deeds.add(endedPrefix + r.event.Name)
	if r.event.Ends != "" {
		s.world.Logf(world.Good, s.settlers.home(), "%s", r.event.Ends)
	}
	if r.event.Ended != nil {
		r.event.Ended(Arrival{Event: r.event.Name, At: r.entry})
	}
}

// hasWithdrawn reports whether a raider whose stay is over, and that has no foe in sight,
// has got back to where it came in or has had long enough to.
func (s *Story) hasWithdrawn(r *raid, id world.ID) bool {
	const (
		exitRadius       = 3
		maxWithdrawTicks = 60 * world.TicksPerSecond
	)
	overdue := s.world.Tick() - r.arrivedAt - r.event.Stays
	if r.event.Stays == 0 || overdue < 0 || s.combat.Foe(id) != 0 {
		return false
	}
	return overdue >= maxWithdrawTicks || s.world.Place(id).Distance(r.entry) <= exitRadius
}
