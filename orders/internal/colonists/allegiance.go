package colonists

import "colony/world"

// Allegiance is the world's component for creatures that may change faction. It keeps each
// on the roster for as long as its faction is the colony's, whatever its kind says.
type Allegiance struct{ Roster *Roster }

// Attach corrects the roster for a creature that changed faction before it was saved.
func (a Allegiance) Attach(id world.ID, kind *world.Kind) {
	if a.Roster.World.Faction(id) != kind.Faction {
		a.Roster.UpdateMembership(id)
	}
}

// Detach removes a colonist.
func (a Allegiance) Detach(id world.ID) { a.Roster.Detach(id) }

// UpdateMembership puts a creature on the roster or takes it off, as its faction says.
func (r *Roster) UpdateMembership(id world.ID) {
	joins := r.World.Faction(id) == world.Colony
	if joins == r.Contains(id) {
		return
	}
	profile := r.Walkers.Profile(id)
	profile.Obeys, profile.Wary = joins, false
	r.Walkers.SetProfile(id, profile)
	if joins {
		r.Attach(id, r.World.Kind(id))
		return
	}
	if r.HasMove(id) {
		action, _ := r.Minds.Action(moveAction) // it has been granted
		r.Minds.Revoke(id, action)
	}
	r.Detach(id)
}
