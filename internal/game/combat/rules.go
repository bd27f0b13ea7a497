package combat

import (
	"errors"
	"slices"

	"colony/world"
	"colony/world/fixed"
)

// Rules is who fights, and with what. Each map is by the name of a kind. The specs are
// decoded from Lua by field name, so their field names are part of the Lua API.
type Rules struct {
	Fighters map[string]FighterSpec
	Arms     map[string]ArmsSpec
	Missiles map[string]MissileSpec
}

// FighterSpec defines how a creature or a building fights.
type FighterSpec struct {
	ArmsSpec
	Fights   []string // the factions that it attacks, and is attacked by
	Boss     bool     // it is shown large, with a named bar
	Incident string   // the kind of incident that its coming and its fights are, if not the usual ones
}

// ArmsSpec is a weapon and armour: those of a piece of gear, or a fighter's own.
type ArmsSpec struct {
	Weapon *Weapon
	Armour int `range:"0,90"` // the percentage of each hit that it stops
}

// Weapon defines one way of attacking.
type Weapon struct {
	Damage  int       `range:"0,10000"`
	Ticks   int       `range:"1,1000"` // between attacks
	Reach   int       `range:"1,12"`   // in tiles
	Knock   fixed.Num `range:"0,50"`   // the momentum that a hit carries
	Missile string    // what it shoots, if it does
}

// MissileSpec defines something that is shot.
type MissileSpec struct {
	Speed  fixed.Num `range:"1,100"` // tiles a second
	Width  fixed.Num `range:"0.1,1"`
	Guided bool      // it has no weight, and its own tree flies it; otherwise it goes in an arc
}

// validate checks that every weapon that shoots names a kind of missile.
func (r Rules) validate(catalog *world.Catalog) error {
	for _, kind := range catalog.Kinds() {
		own := r.Fighters[kind.Name].Weapon
		asGear := r.Arms[kind.Name].Weapon
		if err := errors.Join(own.validate(catalog), asGear.validate(catalog)); err != nil {
			return kind.Blame(err)
		}
	}
	return nil
}

func (w *Weapon) validate(catalog *world.Catalog) error {
	if w == nil || w.Missile == "" {
		return nil
	}
	_, err := catalog.Kind(w.Missile, world.Missile)
	return err
}

// kindTable is the rules by kind index, for fast look-up.
type kindTable struct {
	arms    []ArmsSpec      // what the kind gives as gear
	fights  [][]string      // the factions that it fights
	enemies [][]*world.Kind // the kinds of creature that it is hostile to
}

func newKindTable(rules Rules, kinds []*world.Kind) *kindTable {
	t := &kindTable{enemies: make([][]*world.Kind, len(kinds))}
	for _, kind := range kinds {
		t.arms = append(t.arms, rules.Arms[kind.Name])
		t.fights = append(t.fights, rules.Fighters[kind.Name].Fights)
	}
	for _, kind := range kinds {
		for _, other := range kinds {
			if other.Class == world.Creature && t.hostile(kind, other) {
				t.enemies[kind.Index] = append(t.enemies[kind.Index], other)
			}
		}
	}
	return t
}

// hostile reports whether two kinds fight each other. It is enough that one of them
// names the other's faction.
func (t *kindTable) hostile(a, b *world.Kind) bool {
	return a.Faction != b.Faction &&
		(slices.Contains(t.fights[a.Index], b.Faction) || slices.Contains(t.fights[b.Index], a.Faction))
}
