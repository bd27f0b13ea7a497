package life

import (
	"colony/ai/nav"
	"colony/orders"
	"colony/world"
	"colony/world/fixed"
)

// creature is the state of one living creature.
type creature struct {
	killedBy Means // not saved, as the dead are reaped within the tick

	kind          *world.Kind
	spec          *CreatureSpec
	baseProfile   nav.Profile // before its traits and gear are applied
	health        fixed.Num   // percent
	downed        bool
	needs         []need
	traits        []trait
	thoughts      []thought
	skills        []skill
	bonds         []bond
	ties          []tie
	wish          *WishSpec
	wishChangedAt int // the tick at which its wish began, or its last wish ended
	moodTick      int // of the last update of its mood, which is as far as its thoughts have faded
	despairTicks  int // the time spent below despairMood, less the time spent above
	bed           world.ID
	bedGiven      bool // by the player, so that it is neither given up nor taken
	biography     biography
	epithet       string
	color         int // see [Life.Color]

	// The rest is derived from the above and from what it wears, and is not saved.
	effects   []*Effect
	gear      []*world.Kind
	moodCache moodCache
	rateCache rateCache
}

// moodCache holds the sum of the reasons for a creature's mood.
type moodCache struct {
	sum   int
	valid bool
}

// rateCache holds a creature's base rate at the labour that it last did.
type rateCache struct {
	labour orders.Labour // "" if the cache is empty
	rate   fixed.Num
}

func (c *creature) isPerson() bool { return c.spec.Names != nil }

func (c *creature) invalidateMood() { c.moodCache.valid = false }

func (c *creature) invalidateRate() { c.rateCache.labour = "" }
