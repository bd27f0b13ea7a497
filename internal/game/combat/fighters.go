package combat

import "colony/world"

// fighter is the state of one creature or building that fights.
type fighter struct {
	spec           *FighterSpec
	fightsAs       *world.Kind // see [fighters.fightsAs]; derived
	converted      bool        // its faction is not that of its kind; derived
	foe            world.ID    // the foe that it has in sight
	lastKnown      world.Point // where it last knew a foe to be: the "trail" of the words
	lastKnownUntil int         // the tick at which it forgets that
	readyAt        int         // the tick from which it can attack again
	afraidUntil    int         // it has fled, and will not turn back before this tick
	dash           Dash
	marching       bool
	marchGoal      world.Point
	duel           duel
	windUp         WindUp // the latest that a script has declared
	given, taken   *Blow  // the latest; a Blow is never changed, so both parties share it

	// The rest is for colonists.
	squad        string
	target       world.ID // the foe that the player has ordered it to attack
	arrivalTicks int      // see updateArrival
	guardIndex   int      // how many guards come before it; derived in each tick
	provoked     provocation
	calledAt     int // the tick of its latest call for help
	fear         fear
}

// fighters is the fighter component.
type fighters struct {
	world *world.World
	specs map[string]FighterSpec // by the name of a kind

	all       world.Table[fighter]
	foreign   world.Table[struct{}] // those that are not the colony's
	outsiders world.Table[struct{}] // the foreign ones that are creatures
	converts  []int                 // by kind index: how many fighters of other kinds fight as it
}

// Attach implements [world.Component].
func (fs *fighters) Attach(id world.ID, kind *world.Kind) {
	f := fs.all.Add(id)
	f.spec = new(fs.specs[kind.Name])
	f.fightsAs = kind
	faction := fs.world.Faction(id)
	f.converted = faction != kind.Faction
	if f.converted {
		f.fightsAs, _ = fs.world.Catalog().FirstOfFaction(faction) // the world allows no other faction
		fs.converts[f.fightsAs.Index]++
	}
	if faction == world.Colony {
		return
	}
	fs.foreign.Add(id)
	if kind.Class == world.Creature {
		fs.outsiders.Add(id)
	}
}

// Detach implements [world.Component].
func (fs *fighters) Detach(id world.ID) {
	if f := fs.get(id); f.converted {
		fs.converts[f.fightsAs.Index]--
	}
	fs.all.Delete(id)
	fs.foreign.Delete(id)
	fs.outsiders.Delete(id)
}

// get returns nil for an entity that is not a fighter.
func (fs *fighters) get(id world.ID) *fighter { return fs.all.Get(id) }

// fightsAs returns the kind whose foes are an entity's foes. That is its own or, if it is in
// another faction, the first of that faction.
func (fs *fighters) fightsAs(id world.ID) *world.Kind {
	if f := fs.get(id); f != nil {
		return f.fightsAs
	}
	return fs.world.Kind(id)
}

func (fs *fighters) isOutsider(id world.ID) bool { return fs.outsiders.Get(id) != nil }
