package view

import (
	"colony/internal/game/combat"
	"colony/world"
)

// Squad is a named group of colonists, with its post and its target.
type Squad = combat.Squad

// Squads lists the squads by name.
func (r Reader) Squads() []Squad { return r.systems.Combat.Squads() }

// SquadOrders is a squad, with the creatures that its orders concern.
type SquadOrders struct {
	Squad
	Foe    Figure // its target; the ID is zero if it has none
	Leader Figure // the member that is led; likewise
}

// SquadOrders is Squads for a screen.
func (r Reader) SquadOrders() (all []SquadOrders) {
	s := r.systems
	for _, squad := range r.Squads() {
		shown := SquadOrders{Squad: squad}
		if squad.Target != 0 {
			shown.Foe = figureOf(s, squad.Target)
		}
		if led := s.Lead.Who(); s.Combat.SquadOf(led) == squad.Name {
			shown.Leader = figureOf(s, led)
		}
		all = append(all, shown)
	}
	return all
}

// GuardedAreas lists the areas that the player has ordered to be guarded.
func (r Reader) GuardedAreas() (areas []world.Rect) {
	for _, post := range r.systems.Combat.GuardPosts() {
		areas = append(areas, post.Area)
	}
	return areas
}

// Defending reports whether there is any order to guard or to attack.
func (r Reader) Defending() bool {
	return len(r.systems.Combat.GuardPosts()) > 0 || len(r.systems.Combat.TargetTiles()) > 0
}
