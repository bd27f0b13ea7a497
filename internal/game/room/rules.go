package room

import (
	"errors"
	"slices"

	"colony/internal/text"
	"colony/world"
	"colony/world/fixed"
)

// Spec defines a sort of room. It is decoded from Lua by field name.
type Spec struct {
	world.Declared
	Label    string
	Needs    []world.Amount `lua:"required"` // the fewest of each building, by name or tag
	Most     []world.Amount // the most of each
	Largest  int            `range:"1,120"` // in tiles
	Private  bool           // it belongs to the owners of its beds
	SharedBy string         // the tie that lets two own it together
	Space    Space
	Light    int `range:"0,100"` // what it gains when all of it is lit
	Comforts []Comfort
	Crafting fixed.Num `range:"0.1,10"` // multiplies the rate of crafts, at the best quality
	Healing  fixed.Num `range:"0.1,10"` // multiplies the rate of healing in its beds, likewise
}

// Space is what a room gains by its size.
type Space struct {
	Tiles int `range:"1,120"` // from which it gains no more
	Adds  int `range:"0,100"`
}

// Comfort is what a room gains, or loses, by each of some building, item or tile.
type Comfort struct {
	Of   string `lua:"required"` // a name or a tag
	Adds int    `range:"-100,100"`
	Most int    `range:"0,1000"` // how many count; 0 is one
	Text string // the advice for a room that could have more; none if it is empty
}

// validate checks that each word of a spec stands for something.
func (s *Spec) validate(catalog *world.Catalog) error {
	var problems []error
	if len(s.Needs) == 0 {
		problems = append(problems, errors.New("needs must name a building, as in { bed = 1 }"))
	}
	for _, amount := range slices.Concat(s.Needs, s.Most) {
		problems = append(problems, catalog.CheckWord(world.Building, amount.Kind))
	}
	for _, comfort := range s.Comforts {
		if !namesThing(catalog, comfort.Of) {
			problems = append(problems, text.Unknown("building, item or tile", comfort.Of, thingNames(catalog)))
		}
	}
	return s.Blame(errors.Join(problems...))
}

func namesThing(catalog *world.Catalog, word string) bool {
	isKind := func(kind *world.Kind) bool { return isFurnishing(kind) && kind.Is(word) }
	return slices.ContainsFunc(catalog.Kinds(), isKind) || catalog.CheckTileWord(word) == nil
}

func thingNames(catalog *world.Catalog) (names []string) {
	for _, kind := range catalog.Kinds() {
		if isFurnishing(kind) {
			names = append(names, kind.Name)
		}
	}
	for _, tile := range catalog.Tiles() {
		names = append(names, tile.Name)
	}
	return names
}

func isFurnishing(kind *world.Kind) bool {
	return kind.Class == world.Building || kind.Class == world.Item
}
