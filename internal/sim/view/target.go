package view

import (
	"slices"

	"colony/world"
)

// Target is a foe to attack. Its ID is zero if there is none.
type Target struct {
	Figure
	Reachable bool // those who would be sent can get at it
}

// Target is [Reader.TargetAmong] for a preferred foe, which may be zero, and then the foes in sight.
func (r Reader) Target(preferred world.ID, squad string) Target {
	return r.TargetAmong(slices.Concat([]world.ID{preferred}, r.systems.Combat.Threats()), squad)
}

// TargetAmong returns the first of some foes that a squad, or with "" the colony, can get
// at; or else the first of them all.
func (r Reader) TargetAmong(foes []world.ID, squad string) Target {
	s := r.systems
	foes = slices.DeleteFunc(slices.Clone(foes), func(id world.ID) bool { return !isCreature(s, id) })
	if len(foes) == 0 {
		return Target{}
	}
	foe, reachable := s.Combat.ChooseTarget(foes, squad)
	return Target{Figure: figureOf(s, foe), Reachable: reachable}
}
