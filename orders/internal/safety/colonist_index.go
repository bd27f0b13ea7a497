package safety

import (
	"colony/ai"
	"colony/ai/nav"
	"colony/orders/internal/colonists"
	"colony/orders/internal/container"
	"colony/world"
)

// Class is the colonists who can all get to the same places: those of one [nav.Class].
type Class struct {
	Profile nav.Profile // of the first of them
	Members []world.ID

	key         nav.Class
	needGrapple []world.ID // the members who could not get home without one
}

// colonistIndex sorts the colonists by class and by place. It holds until one of them moves.
type colonistIndex struct {
	living    []world.ID
	classes   []*Class
	classPool container.Pool[Class]
	typical   *Class
	tallest   int
	inTransit transitIndex
}

func (x *colonistIndex) rebuild(colony *Colony) {
	x.classes = x.classes[:0]
	x.classPool.Reset()
	x.typical = nil
	x.tallest = 0
	x.inTransit.reset(colony.World.Bounds())
	x.living = colony.Colonists.AppendLiving(x.living[:0])
	for _, id := range x.living {
		class := x.find(colony.Walkers.Class(id))
		if class == nil {
			class = x.addClass(colony.Walkers.Profile(id), colony.Graph)
		}
		class.Members = append(class.Members, id)
		profile := &class.Profile
		if profile.Grapple > 0 {
			onFoot := colony.Graph.For(withoutGrapple(*profile))
			if !onFoot.ReachesAny(colony.Walkers.Whereabouts(id), colony.Homes.Tiles()) {
				class.needGrapple = append(class.needGrapple, id)
			}
		}
		x.noteIfInTransit(colony.Walkers, id)
		// One who has no grapple is the better measure of the colony, and far the cheaper.
		better := x.typical == nil || x.typical.Profile.Grapple > 0 && profile.Grapple == 0
		if better && profile.Speed > 0 && colony.Colonists.DoesMoreThanHaul(id) {
			x.typical = class
		}
	}
	if x.typical != nil && x.typical.Profile.Grapple > 0 && len(x.living) >= colonists.Crowd {
		x.judgeOnFoot(colony.Graph)
	}
}

// judgeOnFoot makes the typical class one without a grapple, though it may have no members.
// Supposing a change with grapples costs a hundred times as much, which a crowd cannot afford.
func (x *colonistIndex) judgeOnFoot(graph *nav.Graph) {
	onFoot := withoutGrapple(x.typical.Profile)
	x.typical = x.find(onFoot.Class())
	if x.typical == nil {
		x.typical = x.addClass(onFoot, graph)
	}
}

func (x *colonistIndex) addClass(profile nav.Profile, graph *nav.Graph) *Class {
	class := x.classPool.Get()
	*class = Class{Profile: profile, Members: class.Members[:0], key: profile.Class(), needGrapple: class.needGrapple[:0]}
	x.classes = append(x.classes, class)
	x.tallest = max(x.tallest, profile.Height)
	// A class that is new to the graph invalidates a supposed change, so add it before any is supposed.
	graph.For(profile)
	return class
}

func (x *colonistIndex) find(key nav.Class) *Class {
	for _, class := range x.classes {
		if class.key == key {
			return class
		}
	}
	return nil
}

func (x *colonistIndex) noteIfInTransit(walkers *ai.Walkers, id world.ID) {
	if area, moving := walkers.Crossing(id); moving {
		x.inTransit.add(id, area)
	}
}

func withoutGrapple(profile nav.Profile) nav.Profile {
	profile.Grapple = 0
	return profile
}
