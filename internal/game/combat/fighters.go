package combat

import "colony/world"

// fighter is the state of one creature or building that fights.
type fighter struct {
	spec           *FighterSpec
	foe            world.ID    // the foe that it has in sight
	lastKnown      world.Point // where it last knew a foe to be: the "trail" of the words
	lastKnownUntil int         // the tick at which it forgets that
	readyAt        int         // the tick from which it can attack again
	afraidUntil    int         // it has fled, and will not turn back before this tick
	marching       bool
	marchGoal      world.Point
	duel           duel

	// The rest is for colonists.
	squad        string
	target       world.ID // the foe that the player has ordered it to attack
	arrivalTicks int      // see updateArrival
	guardTurn    int      // how many guards come before it; derived in each tick
	provoked     provocation
	calledAt     int // the tick of its latest call for help
	fear         fear
}

// fighters is the fighter component.
type fighters struct {
	specs map[string]FighterSpec // by the name of a kind

	all       world.Table[fighter]
	foreign   world.Table[struct{}] // those that are not the colony's
	outsiders world.Table[struct{}] // the foreign ones that are creatures
}

// Attach implements [world.Component].
func (fs *fighters) Attach(id world.ID, kind *world.Kind) {
	fs.all.Add(id).spec = new(fs.specs[kind.Name])
	if kind.Faction == world.Colony {
		return
	}
	fs.foreign.Add(id)
	if kind.Class == world.Creature {
		fs.outsiders.Add(id)
	}
}

// Detach implements [world.Component].
func (fs *fighters) Detach(id world.ID) {
	fs.all.Delete(id)
	fs.foreign.Delete(id)
	fs.outsiders.Delete(id)
}

// get returns nil for an entity that is not a fighter.
func (fs *fighters) get(id world.ID) *fighter { return fs.all.Get(id) }

func (fs *fighters) isOutsider(id world.ID) bool { return fs.outsiders.Get(id) != nil }
