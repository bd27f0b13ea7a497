package world

import (
	"fmt"
	"slices"
)

// Class is the broad category of a kind of entity.
type Class string

// The classes of entity.
const (
	Creature Class = "creature"
	Item     Class = "item"
	Building Class = "building"
	Missile  Class = "missile"
)

// KindSpec defines a kind of entity.
type KindSpec struct {
	Declared
	Look
	Class      Class    `lua:"-"`
	Components []string `lua:"-"` // names, as given to World.Register
	Plural     string   // of the label; by default the label plus "s"
	Tags       []string // other words that orders and sensors know it by
	Faction    string   // the side that it fights for
	Stack      int      `range:"1,1000"` // the most items that are carried or stored as one
	Size       Point    // a building's width and height
}

// Colony is the faction of the player's creatures.
const Colony = "colony"

// Kind is a kind of entity in a catalog.
type Kind struct {
	KindSpec
	Index int // in Catalog.Kinds, for slices indexed by kind
}

// Is reports whether word is the kind's name or one of its tags.
func (k *Kind) Is(word string) bool { return k.Name == word || slices.Contains(k.Tags, word) }

// Storable reports whether a stockpile can take the kind: it is an item without the tag "unstored".
func (k *Kind) Storable() bool { return k.Class == Item && !slices.Contains(k.Tags, "unstored") }

// Noun returns the singular or the plural label, to suit count.
func (k *Kind) Noun(count int) string {
	if count == 1 {
		return k.Label
	}
	return k.Plural
}

// Footprint returns the tiles covered by a building whose bottom left is at.
func (k *Kind) Footprint(at Point) Rect { return Span(at, at.Shift(k.Size.X-1, 1-k.Size.Y)) }

// Amount is a number of items, named by their kind.
type Amount struct {
	Kind  string
	Count int
}

// Stack is an Amount whose kind has been looked up.
type Stack struct {
	Kind  *Kind
	Count int
}

// String returns the stack for use in a sentence: "3 iron bars".
func (s Stack) String() string { return fmt.Sprintf("%d %s", s.Count, s.Kind.Noun(s.Count)) }
