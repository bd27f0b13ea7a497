package worldgen

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"colony/internal/text"
	"colony/world"
)

func checkSize(size world.Point) error {
	if err := world.CheckSize(size.X, size.Y); err != nil {
		return err
	}
	if size.X < MinWidth || size.Y < MinHeight {
		return fmt.Errorf("a world of %dx%d tiles is too small; the least is %dx%d", size.X, size.Y, MinWidth, MinHeight)
	}
	return nil
}

// checker looks up the names in a world, or in an addition to it.
type checker struct {
	catalog *world.Catalog
	layers  []string
	key     []Symbol
}

// check returns the first mistake, and blames the declaration that has it.
func (s Spec) check(catalog *world.Catalog) error {
	if len(s.Layers) == 0 || len(s.Names.First) == 0 || len(s.Names.Last) == 0 {
		return s.Blame(errors.New("it needs a layer, and both parts of a name"))
	}
	c := checker{catalog: catalog, key: s.Key}
	for _, layer := range s.Layers {
		c.layers = append(c.layers, layer.Tile)
	}
	err := s.Blame(cmp.Or(
		each("layers", c.layers, c.tile), c.tile(s.Floor), each("key", s.Key, c.symbol),
		c.addition(Addition{Features: s.Features, Herds: s.Herds, Twists: s.Twists}),
	))
	for _, a := range s.Additions {
		err = cmp.Or(err, a.Blame(c.addition(a)))
	}
	return err
}

// each returns the first mistake in a list, and says where it is.
func each[T any](field string, list []T, check func(T) error) error {
	for i, entry := range list {
		if err := check(entry); err != nil {
			return fmt.Errorf("%s: entry %d: %w", field, i+1, err)
		}
	}
	return nil
}

// ifSet checks a name that may be left out.
func ifSet(name string, check func(string) error) error {
	if name == "" {
		return nil
	}
	return check(name)
}

func (c checker) addition(a Addition) error {
	return cmp.Or(
		c.features(a.Features),
		each("herds", a.Herds, func(h Herd) error { return c.creature(h.Kind) }),
		each("twists", a.Twists, func(t Twist) error { return cmp.Or(c.features(t.Features), each("without", t.Without, c.tile)) }),
	)
}

func (c checker) features(f Features) error {
	return cmp.Or(
		each("veins", f.Veins, func(v Vein) error { return c.tile(v.Tile) }),
		each("patches", f.Patches, func(p Patch) error { return cmp.Or(c.tile(p.Tile), c.layer(p.Layer)) }),
		each("pools", f.Pools, func(p Pool) error { return cmp.Or(c.fluid(p.Fluid), c.layer(p.Layer), ifSet(p.Bed, c.tile)) }),
		each("plants", f.Plants, func(p Plant) error { return cmp.Or(c.tile(p.Tile), ifSet(p.Layer, c.layer)) }),
		each("sites", f.Sites, c.site),
	)
}

func (c checker) site(s Site) error {
	rows := s.rows()
	if len(rows) == 0 || slices.ContainsFunc(rows, func(row []rune) bool { return len(row) != len(rows[0]) }) {
		return errors.New("its map needs rows, all of one length")
	}
	for _, letter := range slices.Concat(rows...) {
		if _, known := s.symbol(letter, c.key, c.catalog); !known {
			return fmt.Errorf("the letter %q is in no key, and stands for no tile", letter)
		}
	}
	return cmp.Or(c.layer(s.Layer), ifSet(s.Back, c.tile), each("key", s.Key, c.symbol))
}

func (c checker) symbol(s Symbol) error {
	return cmp.Or(each("one_of", s.OneOf, c.tile), ifSet(s.Foe, c.creature), ifSet(s.Building, c.building))
}

func (c checker) layer(name string) error {
	if !slices.Contains(c.layers, name) {
		return text.Unknown("layer", name, c.layers)
	}
	return nil
}

func (c checker) tile(name string) error {
	_, err := c.catalog.Tile(name)
	return err
}

func (c checker) fluid(name string) error {
	tile, err := c.catalog.Tile(name)
	if err == nil && tile.Fluid == nil {
		return fmt.Errorf("%s is not a fluid", tile.Name)
	}
	return err
}

func (c checker) creature(name string) error {
	_, err := c.catalog.Kind(name, world.Creature)
	return err
}

func (c checker) building(name string) error {
	_, err := c.catalog.Kind(name, world.Building)
	return err
}
