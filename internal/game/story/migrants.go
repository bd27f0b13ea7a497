package story

import (
	"slices"

	"colony/world"
)

// spawnMigrants spawns as many of an event's migrants as the colony attracts. It returns
// where the last of them entered, and who they are.
func (s *Story) spawnMigrants(v visit) (lastEntry world.Point, ids []world.ID) {
	e := v.event
	limit := s.migrantLimit(e)
	for _, migrants := range e.Migrants {
		kind := knownKind(s.world, migrants.Kind)
		entry, found := s.entries.findMigrantEntry(kind, v)
		if !found {
			continue
		}
		for range min(migrants.Count, limit-len(ids)) {
			ids = append(ids, s.spawnCreature(kind, entry))
			lastEntry = entry
		}
	}
	if len(ids) == 0 && e.Declines != "" {
		s.world.Logf(world.Plain, s.settlers.home(), "%s", e.Declines)
	}
	return lastEntry, ids
}

// migrantLimit returns how many of an event's migrants the colony has the wealth and the
// lodging for. It may be negative.
func (s *Story) migrantLimit(e *event) (limit int) {
	for _, migrants := range e.Migrants {
		limit += migrants.Count
	}
	if e.WealthEach > 0 {
		limit = min(limit, s.Wealth()/e.WealthEach-s.settlers.count())
	}
	if e.Lodging != "" {
		limit = min(limit, s.countSeenBuildings(e.Lodging)-s.settlers.count())
	}
	return limit
}

func (s *Story) countSeenBuildings(nameOrTag string) (n int) {
	for id := range s.world.All(world.Building) {
		if s.world.Kind(id).Is(nameOrTag) && s.world.Seen(s.world.Place(id)) {
			n++
		}
	}
	return n
}

// roadIsUnsafe reports whether an event's migrants must wait, because a raid or the siege is on
// or has been announced. Foes in the depths do not stop them.
func (s *Story) roadIsUnsafe(migration *event) bool {
	if migration.From == fromForge {
		return false // they are meant for the siege
	}
	onTheRoad := func(e *event) bool { return e != migration && e.bringsFoes() && e.From != fromDepths }
	if slices.ContainsFunc(s.coming(), func(v visit) bool { return onTheRoad(v.event) }) {
		return true
	}
	return s.forge.lit || slices.ContainsFunc(s.raids, func(r raid) bool { return onTheRoad(r.event) })
}
