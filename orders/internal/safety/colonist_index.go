package safety

import (
	"iter"
	"slices"

	"colony/ai"
	"colony/ai/nav"
	"colony/orders/internal/colonists"
	"colony/orders/internal/container"
	"colony/world"
)

// Class is the colonists who can all get to the same places: those of one [nav.Class].
type Class struct {
	Profile nav.Profile // of the first of them

	key         nav.Class
	needGrapple []world.ID // the members who could not get home without one
}

// colonistIndex sorts the colonists by class and by place. It holds until one of them moves.
// The walkers keep their classes up to date, and physics those who move, so it visits few.
type colonistIndex struct {
	firsts      []world.ID // scratch: one of each class
	classes     []*Class
	classPool   container.Pool[Class]
	typical     *Class
	tallest     int
	inTransit   transitIndex
	refreshedAt int // a tick
}

func (x *colonistIndex) refresh(colony *Colony) {
	x.listClasses(colony)
	x.chooseTypical(colony)
	x.inTransit.reset(colony.World.Bounds())
	x.refreshedAt = colony.World.Tick()
	x.noteMoving(colony)
}

// catchUp is refresh for when no body has moved since a refresh in this tick. It only adds those who have been woken.
func (x *colonistIndex) catchUp(colony *Colony) {
	if x.refreshedAt != colony.World.Tick() {
		x.refresh(colony)
		return
	}
	x.listClasses(colony)
	x.chooseTypical(colony)
	x.noteMoving(colony)
}

func (x *colonistIndex) noteMoving(colony *Colony) {
	for id := range colony.Physics.Moving() {
		if !x.inTransit.has(id) && colony.isLivingColonist(id) {
			x.noteIfInTransit(colony.Walkers, id)
		}
	}
}

func (c *Colony) isLivingColonist(id world.ID) bool {
	return c.Colonists.Contains(id) && c.World.Alive(id)
}

func (c *Colony) members(class nav.Class) iter.Seq[world.ID] {
	return func(yield func(world.ID) bool) {
		for id := range c.Walkers.OfClass(class) {
			if c.isLivingColonist(id) && !yield(id) {
				return
			}
		}
	}
}

// listClasses orders the classes by their first members, which is the same after a load.
func (x *colonistIndex) listClasses(colony *Colony) {
	x.firsts = x.firsts[:0]
	for class := range colony.Walkers.Classes() {
		for id := range colony.members(class) {
			x.firsts = append(x.firsts, id)
			break
		}
	}
	slices.Sort(x.firsts)
	x.classes = x.classes[:0]
	x.classPool.Reset()
	x.tallest = 0
	for _, id := range x.firsts {
		class := x.addClass(colony.Walkers.Profile(id), colony.Graph)
		if class.Profile.Grapple > 0 {
			class.findWhoNeedsGrapple(colony)
		}
	}
}

func (c *Class) findWhoNeedsGrapple(colony *Colony) {
	onFoot := colony.Graph.For(withoutGrapple(c.Profile))
	for id := range colony.members(c.key) {
		if !onFoot.ReachesAny(colony.Walkers.Whereabouts(id), colony.Homes.Tiles()) {
			c.needGrapple = append(c.needGrapple, id)
		}
	}
}

// chooseTypical prefers a class with no grapple, which is the better measure of the colony, and far the cheaper.
func (x *colonistIndex) chooseTypical(colony *Colony) {
	x.typical = nil
	for _, class := range x.classes {
		better := x.typical == nil || x.typical.Profile.Grapple > 0 && class.Profile.Grapple == 0
		if better && class.Profile.Speed > 0 && class.doesMoreThanHaul(colony) {
			x.typical = class
		}
	}
	if x.typical != nil && x.typical.Profile.Grapple > 0 && colony.Colonists.Len() >= colonists.Crowd {
		x.judgeOnFoot(colony.Graph)
	}
}

func (c *Class) doesMoreThanHaul(colony *Colony) bool {
	for id := range colony.members(c.key) {
		if colony.Colonists.DoesMoreThanHaul(id) {
			return true
		}
	}
	return false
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
	*class = Class{Profile: profile, key: profile.Class(), needGrapple: class.needGrapple[:0]}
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
