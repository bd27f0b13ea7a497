package orders

import (
	"colony/ai"
	"colony/ai/nav"
	"colony/world"
)

// Stranded reports whether a colonist could not get home, when last asked.
func (o *Orders) Stranded(id world.ID) bool {
	c := o.colonists.Get(id)
	return c != nil && c.stranded
}

// SetTimid says which colonists keep out of dreaded areas.
func (o *Orders) SetTimid(timid func(world.ID) bool) { o.timid = timid }

// CallRoll brings up to date where a colonist may go.
func (o *Orders) CallRoll(id world.ID) { o.callRoll(id, o.colonists.Get(id)) }

// callRoll sees whether a colonist can get home. One whose only way there is
// dreaded or forbidden is excused until it is back, so that neither strands anyone.
func (o *Orders) callRoll(id world.ID, c *colonist) {
	profile, here, homes := o.walkers.Profile(id), o.walkers.Whereabouts(id), o.Homes()
	wary := !c.ordered && o.timid(id)
	getsHome := func(obeys, wary bool) bool {
		profile.Obeys, profile.Wary = obeys, wary
		return o.graph.For(profile).ReachesAny(here, homes)
	}
	stranded := !getsHome(true, wary) && !getsHome(true, false) && !getsHome(false, false)
	if stranded {
		profile.Obeys, profile.Wary = true, wary
	}
	o.walkers.SetProfile(id, profile)
	if stranded && !c.stranded {
		o.world.Logf(world.Bad, here, "%s cannot get home.", o.world.Subject(id))
	} else if c.stranded && !stranded {
		o.world.Logf(world.Good, here, "%s has a way home again.", o.world.Subject(id))
	}
	c.stranded = stranded
}

// shuns reports whether a colonist does no work in a tile, even if it is there.
func (o *Orders) shuns(profile nav.Profile, p world.Point) bool {
	return o.world.Forbidden(p) || profile.Wary && o.world.Dreaded(p)
}

// mayLand reports whether a creature can go to a tile without stranding itself.
func (o *Orders) mayLand(id world.ID, p world.Point) bool {
	action := o.minds.Doing(id)
	return o.mayVenture(id, p, action != nil && action.Rank == ai.Survival)
}

// mayVenture is mayLand for one who may be desperate, and so content with a way
// back that is forbidden or dreaded.
func (o *Orders) mayVenture(id world.ID, p world.Point, desperate bool) bool {
	if o.colonists.Get(id) == nil {
		return true
	}
	view, here, homes := o.walkers.View(id), o.walkers.Whereabouts(id), o.Homes()
	if view.Reaches(p, here) || view.ReachesAny(p, homes) {
		return true
	}
	if !desperate && view.ReachesAny(here, homes) {
		return false
	}
	// The roll call excuses whoever has no other way home, so that is a way to lose too.
	excused := o.walkers.Profile(id)
	excused.Obeys, excused.Wary = false, false
	view = o.graph.For(excused)
	return view.ReachesAny(p, homes) || !view.ReachesAny(here, homes)
}

// haven reports whether a creature that comes ashore at p can get home from there.
func (o *Orders) haven(id world.ID, p world.Point) bool {
	return o.colonists.Get(id) == nil || o.walkers.View(id).ReachesAny(p, o.Homes())
}

func (o *Orders) callRolls() {
	for id, c := range o.colonists.All() {
		o.callRoll(id, c)
	}
}
