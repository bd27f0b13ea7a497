package world

import (
	"slices"

	"colony/internal/text"
)

// Faction returns the side that an entity is on: its own, or else that of its kind.
func (w *World) Faction(id ID) string {
	if own := w.ownFactions.value(id); own != "" {
		return own
	}
	return w.Kind(id).Faction
}

// SetFaction gives a creature a faction of its own, which [Catalog.FirstOfFaction] knows.
// The caller must bring the creature's components up to date.
func (w *World) SetFaction(id ID, faction string) { *w.ownFactions.Add(id) = faction }

// SetKind makes a living creature one of another kind. The caller must bring its components
// up to date, and those that are detached at its end are the new kind's.
func (w *World) SetKind(id ID, kind *Kind) {
	e := w.entities.Get(id)
	w.byKind[e.kind.Index].Delete(id)
	w.byKind[kind.Index].Add(id)
	e.kind = kind
}

// FirstOfFaction returns the first kind of creature that belongs to a faction.
func (c *Catalog) FirstOfFaction(faction string) (*Kind, error) {
	var factions []string
	for _, kind := range c.kinds {
		if kind.Class != Creature || kind.Faction == "" || slices.Contains(factions, kind.Faction) {
			continue
		}
		if kind.Faction == faction {
			return kind, nil
		}
		factions = append(factions, kind.Faction)
	}
	return nil, text.Unknown("faction", faction, factions)
}
