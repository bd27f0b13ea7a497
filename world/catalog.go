package world

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"colony/internal/text"
)

// Declared identifies a definition, and says where a mod made it.
type Declared struct {
	Name   string `lua:"-"`
	Source string `lua:"-"` // file:line
}

// Identity returns d, for code that handles definitions of any sort.
func (d Declared) Identity() Declared { return d }

// Spoken returns the name as a sentence has it: "magpie:old_nest" is "old nest".
func (d Declared) Spoken() string { return strings.ReplaceAll(text.ShortName(d.Name), "_", " ") }

// Blame returns err as a mistake in the definition, or nil if err is nil.
func (d Declared) Blame(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %s: %w", d.Source, d.Name, err)
}

// Look is how a thing is shown. The simulation never reads it.
type Look struct {
	Label string // the name in sentences
	About string // one sentence for the legend
	Glyph string // one or two cells
	ASCII string // the glyph for a terminal that has no others
	Color string // #rrggbb
	Back  string // #rrggbb, behind the glyph
	Light int    `range:"0,16"` // how many tiles it lights
}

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

// String returns the stack as a sentence has it: "3 iron bars".
func (s Stack) String() string { return fmt.Sprintf("%d %s", s.Count, s.Kind.Noun(s.Count)) }

// Class says which sort of entity a kind makes.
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
	Components []string `lua:"-"` // what an entity of this kind is made of
	Plural     string   // of the label; by default with an s
	Tags       []string // other words that orders and sensors know it by
	Faction    string   // whose side it is on
	Stack      int      `range:"1,1000"` // the most items that are carried or stored as one
	Size       Point    // a building's width and height
}

// Colony is the faction of the player's creatures.
const Colony = "colony"

// Kind is a kind of entity in a catalog.
type Kind struct {
	KindSpec
	Index int // its place in Catalog.Kinds, for tables by kind
}

// Is reports whether word is the kind's name or one of its tags.
func (k *Kind) Is(word string) bool { return k.Name == word || slices.Contains(k.Tags, word) }

// Noun names count things of this kind.
func (k *Kind) Noun(count int) string {
	if count == 1 {
		return k.Label
	}
	return k.Plural
}

// Catalog holds the kinds of tile and entity that a world can contain.
type Catalog struct {
	tiles []*Tile
	kinds []*Kind
}

// NewCatalog checks definitions and resolves the names in them. The tiles
// "air", "stone" and "bedrock" must be among them: they are what is left when
// a tile goes, what unseen ground is taken for, and what surrounds the map.
func NewCatalog(tiles []TileSpec, kinds []KindSpec) (*Catalog, error) {
	if len(tiles) > math.MaxUint8 {
		return nil, tiles[math.MaxUint8].Blame(fmt.Errorf("there can be at most %d kinds of tile", math.MaxUint8))
	}
	c := &Catalog{}
	for i, spec := range kinds {
		spec.Label = cmp.Or(spec.Label, spec.Spoken())
		spec.Plural = cmp.Or(spec.Plural, spec.Label+"s")
		spec.Stack = max(spec.Stack, 1)
		spec.Size = Point{max(spec.Size.X, 1), max(spec.Size.Y, 1)}
		c.kinds = append(c.kinds, &Kind{KindSpec: spec, Index: i})
	}
	for i, spec := range tiles {
		spec.Label = cmp.Or(spec.Label, spec.Spoken())
		c.tiles = append(c.tiles, &Tile{TileSpec: spec, ID: TileID(i), Shape: spec.shape(TileID(i))})
	}
	var problems []error
	for _, name := range []string{airName, rockName, outsideName} {
		_, err := c.Tile(name)
		problems = append(problems, err)
	}
	for _, tile := range c.tiles {
		problems = append(problems, tile.Blame(c.resolveFluid(tile)))
		if tile.Grows != nil {
			var err error
			tile.grown, err = c.Tile(tile.Grows.Into)
			problems = append(problems, tile.Blame(err))
		}
	}
	return c, errors.Join(problems...)
}

// Tiles lists the kinds of tile, by TileID.
func (c *Catalog) Tiles() []*Tile { return c.tiles }

// Kinds lists the kinds of entity, by index.
func (c *Catalog) Kinds() []*Kind { return c.kinds }

// Tile finds a kind of tile by name.
func (c *Catalog) Tile(name string) (*Tile, error) {
	return Find("tile", name, c.tiles, func(t *Tile) string { return t.Name })
}

// Kind finds a kind of entity by name, among the given classes or else all.
func (c *Catalog) Kind(name string, classes ...Class) (*Kind, error) {
	what := "kind"
	if len(classes) == 1 {
		what = string(classes[0])
	}
	return Find(what, name, c.kinds, func(k *Kind) string {
		if len(classes) > 0 && !slices.Contains(classes, k.Class) {
			return ""
		}
		return k.Name
	})
}

// Stacks looks up the kinds of some amounts of items.
func (c *Catalog) Stacks(amounts []Amount) ([]Stack, error) {
	var stacks []Stack
	for _, amount := range amounts {
		kind, err := c.Kind(amount.Kind, Item)
		if err != nil {
			return nil, err
		}
		stacks = append(stacks, Stack{kind, amount.Count})
	}
	return stacks, nil
}

// CheckWord returns an error unless word is the name or a tag of a kind in a class.
func (c *Catalog) CheckWord(class Class, word string) error {
	var words []string
	for _, kind := range c.kinds {
		if kind.Class == class {
			words = append(append(words, kind.Name), kind.Tags...)
		}
	}
	if slices.Contains(words, word) {
		return nil
	}
	return text.Unknown(string(class), word, words)
}

// CheckTileWord returns an error unless word is the name or a tag of a tile.
func (c *Catalog) CheckTileWord(word string) error {
	var words []string
	for _, tile := range c.tiles {
		words = append(append(words, tile.Name), tile.Tags...)
	}
	if slices.Contains(words, word) {
		return nil
	}
	return text.Unknown("tile", word, words)
}

// Find returns the definition with the given name, in any letter case, or an
// error that offers the nearest. Definitions named "" are passed over.
func Find[T any](what, name string, among []T, nameOf func(T) string) (found T, err error) {
	for _, definition := range among {
		if name != "" && strings.EqualFold(nameOf(definition), name) {
			return definition, nil
		}
	}
	var names []string
	for _, definition := range among {
		if other := nameOf(definition); other != "" {
			names = append(names, other)
		}
	}
	return found, text.Unknown(what, name, names)
}
