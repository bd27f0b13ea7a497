package colonists

import (
	"colony/ai"
	"colony/ai/nav"
	"colony/orders/internal/worksite"
	"colony/world"
)

// Stranded reports whether a colonist could not get home at its last UpdateAccess.
func (r *Roster) Stranded(id world.ID) bool {
	c := r.members.Get(id)
	return c != nil && c.stranded
}

// UpdateAccess decides which areas a colonist keeps out of, and whether it is
// stranded. One whose only way home is dreaded or forbidden may cross such areas
// until it is back, so that neither strands anyone.
func (r *Roster) UpdateAccess(id world.ID) {
	c := r.members.Get(id)
	here := r.Walkers.Whereabouts(id)
	homes := r.Homes.Tiles()
	timid := !c.hasMove && r.Timid(id)

	strictestFirst := [...]struct{ obeys, wary bool }{{true, timid}, {true, false}, {false, false}}
	profile := r.Walkers.Profile(id)
	stranded := true
	for _, limits := range strictestFirst {
		profile.Obeys, profile.Wary = limits.obeys, limits.wary
		if r.Graph.For(profile).ReachesAny(here, homes) {
			stranded = false
			break
		}
	}
	if stranded {
		profile.Obeys, profile.Wary = true, timid
	}
	r.Walkers.SetProfile(id, profile)

	if stranded && !c.stranded {
		r.World.LogAbout(id, world.Bad, here, "cannot get home.")
	} else if c.stranded && !stranded {
		r.World.LogAbout(id, world.Good, here, "has a way home again.")
	}
	c.stranded = stranded
}

// UpdateAllAccess is UpdateAccess for every colonist.
func (r *Roster) UpdateAllAccess() {
	for id := range r.All() {
		r.UpdateAccess(id)
	}
}

// FearlessView returns a colonist's routes as they are with no foe about.
func (r *Roster) FearlessView(id world.ID) nav.View {
	profile := r.Walkers.Profile(id)
	profile.Wary = false
	return r.Graph.For(profile)
}

// MayGo reports whether a creature can go to a tile without stranding itself. One
// that is desperate is content with a way back that is forbidden or dreaded.
func (r *Roster) MayGo(id world.ID, p world.Point, desperate bool) bool {
	if !r.Contains(id) {
		return true
	}
	view := r.Walkers.View(id)
	here := r.Walkers.Whereabouts(id)
	homes := r.Homes.Tiles()
	if view.Reaches(p, here) || view.ReachesAny(p, homes) {
		return true
	}
	if !desperate && view.ReachesAny(here, homes) {
		return false
	}
	// UpdateAccess would let it home through any area, so it must not lose that way either.
	unrestricted := r.Walkers.Profile(id)
	unrestricted.Obeys, unrestricted.Wary = false, false
	view = r.Graph.For(unrestricted)
	return view.ReachesAny(p, homes) || !view.ReachesAny(here, homes)
}

// MayGoNow is MayGo for a creature that is desperate only while it is saving its life.
func (r *Roster) MayGoNow(id world.ID, p world.Point) bool {
	action := r.Minds.Doing(id)
	return r.MayGo(id, p, action != nil && action.Rank == ai.Survival)
}

// GetsHomeFrom reports whether a creature could get home from a tile, or has no need to.
func (r *Roster) GetsHomeFrom(id world.ID, p world.Point) bool {
	return !r.Contains(id) || r.Walkers.View(id).ReachesAny(p, r.Homes.Tiles())
}

// InReach reports whether some colonist can get to where it could work on a tile, and home again.
func (r *Roster) InReach(p world.Point) bool {
	for id := range r.Living() {
		view, here := r.FearlessView(id), r.Walkers.Whereabouts(id)
		for stand := range view.Resting(p.Around(worksite.Reach)) {
			if view.Reaches(here, stand) && view.ReachesAny(stand, r.Homes.Tiles()) && world.ClearLine(r.World.Known(), stand, p) {
				return true
			}
		}
	}
	return false
}
