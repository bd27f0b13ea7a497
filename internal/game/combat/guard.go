package combat

import (
	"slices"

	"colony/world"
)

// AddGuardPost has an area guarded. A squad leaves its old post and its target for it.
// The armed colonists who have no such post are shared among all the other areas.
func (c *Combat) AddGuardPost(post GuardPost) {
	if post.Squad != "" {
		c.Dismiss(post.Squad)
	}
	if !slices.Contains(c.guardPosts.all, post) {
		c.guardPosts.add(post)
	}
	for _, id := range c.members(post.Squad) {
		c.fighters.get(id).fear = fear{}
	}
	c.updateAllOrders()
}

// GuardPosts lists the guarded areas.
func (c *Combat) GuardPosts() []GuardPost { return slices.Clone(c.guardPosts.all) }

// SetGuardPosts replaces the guarded areas.
func (c *Combat) SetGuardPosts(posts []GuardPost) {
	c.guardPosts.replace(posts)
	c.updateAllOrders()
}

// Guarded reports whether a tile is in a guarded area.
func (c *Combat) Guarded(p world.Point) bool { return c.guardPosts.contain(p) }

// OnGuard reports whether a colonist has a post.
func (c *Combat) OnGuard(id world.ID) bool {
	_, onGuard := c.guardPostOf(id)
	return onGuard
}

// guardPostOf returns the area that a colonist guards, if it is fit to: its squad's, or
// else, if it is armed, one of those that are shared.
func (c *Combat) guardPostOf(id world.ID) (post world.Rect, onGuard bool) {
	f := c.fighters.get(id)
	if len(c.guardPosts.all) == 0 || f == nil || !c.orders.Commands(id) || !c.isFit(id) || c.withLeader(id, f) {
		return world.Rect{}, false
	}
	if post, own := c.guardPosts.bySquad[f.squad]; own {
		return post, true
	}
	shared := c.guardPosts.shared
	if _, armed := c.weapon(id); !armed || len(shared) == 0 {
		return world.Rect{}, false
	}
	return shared[f.guardIndex%len(shared)], true
}

// assignSharedPosts numbers the guards, which spreads them evenly over the shared posts. Every colonist
// gets a number, in case it becomes a guard before the next call.
func (c *Combat) assignSharedPosts() {
	if len(c.guardPosts.shared) < 2 {
		return
	}
	index := 0
	for id := range c.orders.Colonists() {
		f := c.fighters.get(id)
		if f == nil {
			continue
		}
		f.guardIndex = index
		if _, own := c.guardPosts.bySquad[f.squad]; !own && c.OnGuard(id) {
			index++
		}
	}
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
