package life

import (
	"colony/ai/nav"
	"colony/world"
)

// profileIn returns how a kind's way of moving changes in a faction other than the kind's own.
// Only the colony opens its doors, and plans over no more than it has seen.
func profileIn(faction string, kind *world.Kind, profile nav.Profile) nav.Profile {
	if ofColony := faction == world.Colony; ofColony != (kind.Faction == world.Colony) {
		profile.Doors = ofColony
		profile.Known = ofColony
	}
	return profile
}

// hasDefected reports whether a creature of one of the colony's kinds has left it. It still has
// the actions of its kind, but is to take no bed and carry no wounded.
func (l *Life) hasDefected(id world.ID) bool {
	return l.world.Kind(id).Faction == world.Colony && l.world.Faction(id) != world.Colony
}

// UpdateFaction brings a creature up to date with its faction.
func (l *Life) UpdateFaction(id world.ID) {
	if l.world.Faction(id) != world.Colony {
		l.beds.evictOwner(l.creatures.Get(id).bed)
	}
	l.ensureColor(id, l.creatures.Get(id))
	l.updateEffects(id)
}

// UpdateKind brings a creature up to date with its kind, which moves as a profile says. It
// keeps its share of health, its traits and the levels of the needs that it still has. It
// keeps its past only if it is still a person.
func (l *Life) UpdateKind(id world.ID, profile nav.Profile) {
	c := l.creatures.Get(id)
	c.kind = l.world.Kind(id)
	c.spec = &l.creatureSpecs[c.kind.Index]
	c.baseProfile = profile
	l.replaceNeeds(id, c)
	if !c.isPerson() {
		l.setWish(id, c, nil)
		l.setDowned(id, c, false)
		l.untieAll(id, c)
		l.dropThoughts(id, c, func(thought) bool { return true })
		c.skills, c.bonds, c.biography, c.epithet = nil, nil, nil, ""
		c.despairTicks = 0
	}
	l.updateEffects(id)
	l.updateNeedActions(id, c)
	l.EnsureName(id)
}

func (l *Life) replaceNeeds(id world.ID, c *creature) {
	var needs []need
	for _, name := range c.spec.Needs {
		spec, _ := l.rules.findNeed(name) // Begin has validated the name
		needs = append(needs, need{NeedSpec: spec, level: c.needLevel(spec)})
	}
	for _, old := range c.needs {
		l.setActionsGranted(id, old.Actions, false)
	}
	c.needs = needs
}
