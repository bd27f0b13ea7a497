package world

import (
	"slices"

	"colony/internal/text"
)

// Faction returns the side that an entity is on: its own, or else that of its kind.
func (w *World) Faction(id ID) string {
	if own := valueOf(&w.ownFactions, id); own != "" {
		return own
	}
	return w.Kind(id).Faction
}

// SetFaction gives a creature a faction of its own, which [Catalog.FirstOfFaction] knows.
// The caller must bring the creature's components up to date.
func (w *World) SetFaction(id ID, faction string) { *w.ownFactions.Add(id) = faction }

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
