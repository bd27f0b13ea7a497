package view

import (
	"colony/internal/game/combat"
	"colony/internal/sim/system"
	"colony/world"
)

// BlowTicks is for how long a blow is shown.
const BlowTicks = 8

type (
	// Blow is a hit that has landed.
	Blow = combat.Blow
	// Party is one end of a blow.
	Party = combat.Party
)

// Fighting is a figure's part in a fight.
type Fighting struct {
	Boss       bool
	Fights     bool    // it is going for a foe, or has lately given or taken a blow
	WindUp     *WindUp // the blow that it is about to strike
	Gave, Took *Blow   // the latest, if that fell within BlowTicks
}

// WindUp is a blow that is about to be struck.
type WindUp struct {
	combat.WindUp
	Doing string // of a great one: "raising his hammer"
}

func fightingOf(s *system.Set, id world.ID) (f Fighting) {
	const lingerTicks = 3 * world.TicksPerSecond
	if class := s.World.Kind(id).Class; class != world.Creature && class != world.Building {
		return f
	}
	within := func(blow *Blow, ticks int) *Blow {
		if blow == nil || s.World.Tick() >= blow.Tick+ticks {
			return nil
		}
		return blow
	}
	given, taken := s.Combat.Blows(id)
	_, pursues := s.Combat.Fight(id)
	f.Boss = s.Combat.Spec(s.World.Kind(id)).Boss
	f.Gave = within(given, BlowTicks)
	f.Took = within(taken, BlowTicks)
	if windUp, found := s.Combat.WindUp(id); found {
		f.WindUp = &WindUp{WindUp: windUp}
		if action := s.Minds.Doing(id); action != nil && windUp.Great {
			f.WindUp.Doing = action.Doing
		}
	}
	f.Fights = pursues || f.WindUp != nil || within(given, lingerTicks) != nil || within(taken, lingerTicks) != nil
	return f
}
