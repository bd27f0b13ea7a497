package view

import "colony/internal/game/combat"

// Squad is a named group of colonists, with its post and its target.
type Squad = combat.Squad

// Squads lists the squads by name.
func (r Reader) Squads() []Squad { return r.systems.Combat.Squads() }
