package combat

import (
	"slices"

	"colony/world"
)

// AddGuardPost has an area guarded. The guards are shared among all such areas.
func (c *Combat) AddGuardPost(area world.Rect) {
	if !slices.Contains(c.guardPosts.areas, area) {
		c.guardPosts.add(area)
	}
	c.updateAllOrders()
}

// GuardPosts lists the guarded areas.
func (c *Combat) GuardPosts() []world.Rect { return slices.Clone(c.guardPosts.areas) }

// SetGuardPosts replaces the guarded areas.
func (c *Combat) SetGuardPosts(posts []world.Rect) {
	c.guardPosts.replace(posts)
	c.updateAllOrders()
}

// Guarded reports whether a tile is in a guarded area.
func (c *Combat) Guarded(p world.Point) bool { return c.guardPosts.contain(p) }

// OnGuard reports whether a colonist is a guard. While there is a guard post, everyone
// who is armed and fit is one.
func (c *Combat) OnGuard(id world.ID) bool {
	if len(c.guardPosts.areas) == 0 {
		return false
	}
	_, armed := c.weapon(id)
	return armed && c.isFit(id)
}

// dealGuards deals the guards to the posts in turn. One who is armed later in the tick
// shares the post of the next guard until then.
func (c *Combat) dealGuards() {
	if len(c.guardPosts.areas) < 2 {
		return
	}
	turn := 0
	for id := range c.orders.Colonists() {
		if f := c.fighters.get(id); f != nil {
			f.guardTurn = turn
		}
		if c.OnGuard(id) {
			turn++
		}
	}
}

// guardPostOf returns the area that a fighter guards.
func (c *Combat) guardPostOf(id world.ID) (post world.Rect, onGuard bool) {
	if !c.orders.Commands(id) || !c.OnGuard(id) {
		return world.Rect{}, false
	}
	posts := c.guardPosts.areas
	return posts[c.fighters.get(id).guardTurn%len(posts)], true
}

// mayPursue reports whether a fighter may go after a foe. A guard may only if the foe is its
// ordered target, is in or next to its post, or is already in reach.
func (c *Combat) mayPursue(id, foe world.ID) bool {
	post, onGuard := c.guardPostOf(id)
	if !onGuard || c.fighters.get(id).target == foe {
		return true
	}
	return post.Grow(1).Contains(c.world.Place(foe)) || c.inReach(id, foe)
}

// pickGuardTile returns where a guard should stand: where it is, if that is in its post,
// or else a random tile of the post that it can get to and back from.
func (c *Combat) pickGuardTile(id world.ID) (tile world.Point, found bool) {
	post, onGuard := c.guardPostOf(id)
	if !onGuard {
		return world.Point{}, false
	}
	view := c.walkers.View(id)
	here := c.walkers.Whereabouts(id)
	if post.Contains(here) {
		return here, true
	}
	// Reservoir sampling gives each candidate the same chance, without listing them.
	dice := c.world.Dice(id, "post")
	candidates := 0
	for p := range post.Points() {
		if !view.Rests(p) || !view.Joined(here, p) {
			continue
		}
		candidates++
		chosen := dice.Below(candidates) == 0
		if chosen {
			tile = p
		}
	}
	return tile, candidates > 0
}
