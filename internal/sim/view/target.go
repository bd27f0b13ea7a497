package view

import (
	"slices"

	"colony/world"
)

// Target is a foe to attack.
type Target struct {
	Figure
	Reachable bool // those who would be sent can get at it
}

// Target chooses a foe for a squad, or with "" for the colony: the first that they can get
// at of a preferred one, which may be zero, and those of the alert; or else the first of these.
func (r Reader) Target(preferred world.ID, squad string) (Target, bool) {
	s := r.systems
	foes := slices.Concat([]world.ID{preferred}, s.Combat.Threats())
	foes = slices.DeleteFunc(foes, func(id world.ID) bool { return !isCreature(s, id) })
	if len(foes) == 0 {
		return Target{}, false
	}
	foe, reachable := s.Combat.ChooseTarget(foes, squad)
	return Target{Figure: figureOf(s, foe), Reachable: reachable}, true
}
