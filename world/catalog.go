package world

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"colony/internal/text"
)

// Catalog holds the kinds of tile and entity that a world can contain.
type Catalog struct {
	tiles []*Tile
	kinds []*Kind
}

// NewCatalog checks definitions and resolves the names in them. Three tiles are
// required: "air" replaces a tile that is removed, "stone" is what an unseen tile
// is assumed to be, and "bedrock" surrounds the map.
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
		problems = append(problems, tile.Blame(c.resolveGrowth(tile)))
		problems = append(problems, tile.Blame(c.resolveSeepage(tile)))
		problems = append(problems, tile.Blame(c.checkFooting(tile)))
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

// Kind finds a kind of entity by name. If classes are given, it must be of one of them.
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
			words = append(words, kind.Name)
			words = append(words, kind.Tags...)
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
		words = append(words, tile.Name)
		words = append(words, tile.Tags...)
	}
	if slices.Contains(words, word) {
		return nil
	}
	return text.Unknown("tile", word, words)
}
