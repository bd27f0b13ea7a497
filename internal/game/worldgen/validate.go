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
		return fmt.Errorf("a world of %dx%d tiles is too small; the least is %dx%d",
			size.X, size.Y, MinWidth, MinHeight)
	}
	return nil
}

// validator looks up the names in a world, or in an addition to it.
type validator struct {
	catalog *world.Catalog
	layers  []string
	key     []Symbol
}

// validate returns the first mistake, attributed to the declaration that has it.
func (s Spec) validate(catalog *world.Catalog) error {
	if len(s.Layers) == 0 || len(s.Names.First) == 0 || len(s.Names.Last) == 0 {
		return s.Blame(errors.New("it needs a layer, and both parts of a name"))
	}
	v := validator{catalog: catalog, key: s.Key}
	for _, layer := range s.Layers {
		v.layers = append(v.layers, layer.Tile)
	}
	err := s.Blame(cmp.Or(
		checkEach("layers", v.layers, v.checkTile),
		v.checkTile(s.Floor),
		checkEach("key", s.Key, v.checkSymbol),
		checkEach("surfaces", s.Surfaces, v.checkSurface),
		v.checkAddition(Addition{Features: s.Features, Herds: s.Herds, Twists: s.Twists}),
	))
	for _, a := range s.Additions {
		err = cmp.Or(err, a.Blame(v.checkAddition(a)))
	}
	return cmp.Or(err, v.validateBarriers(s))
}

// checkEach returns the first mistake in a list, and says where it is.
func checkEach[T any](field string, list []T, check func(T) error) error {
	for i, entry := range list {
		if err := check(entry); err != nil {
			return fmt.Errorf("%s: entry %d: %w", field, i+1, err)
		}
	}
	return nil
}

// checkIfSet checks a name that may be left out.
func checkIfSet(name string, check func(string) error) error {
	if name == "" {
		return nil
	}
	return check(name)
}

func (v validator) checkAddition(a Addition) error {
	return cmp.Or(
		v.checkFeatures(a.Features),
		checkEach("herds", a.Herds, func(h Herd) error { return v.checkCreature(h.Kind) }),
		checkEach("twists", a.Twists, func(t Twist) error {
			return cmp.Or(v.checkFeatures(t.Features), checkEach("without", t.Without, v.checkTile))
		}),
	)
}

func (v validator) checkFeatures(f Features) error {
	return cmp.Or(
		checkEach("veins", f.Veins, func(vein Vein) error {
			return cmp.Or(v.checkTile(vein.Tile), checkIfSet(vein.Layer, v.checkLayer))
		}),
		checkEach("patches", f.Patches, func(p Patch) error {
			return cmp.Or(v.checkTile(p.Tile), v.checkLayer(p.Layer))
		}),
		checkEach("pools", f.Pools, func(p Pool) error {
			return cmp.Or(v.checkFluid(p.Fluid), v.checkLayer(p.Layer), checkIfSet(p.Bed, v.checkTile))
		}),
		checkEach("plants", f.Plants, func(p Plant) error {
			return cmp.Or(v.checkTile(p.Tile), checkIfSet(p.Layer, v.checkLayer))
		}),
		checkEach("sites", f.Sites, v.checkSite),
	)
}

func (v validator) checkSite(s Site) error {
	return cmp.Or(v.checkMap(s), v.checkLayer(s.Layer), checkIfSet(s.Back, v.checkTile))
}

func (v validator) checkMap(s Site) error {
	rows := s.rows()
	if len(rows) == 0 || slices.ContainsFunc(rows, func(row []rune) bool { return len(row) != len(rows[0]) }) {
		return errors.New("its map needs rows, all of one length")
	}
	if err := checkEach("key", s.Key, v.checkSymbol); err != nil {
		return err
	}
	for _, letter := range slices.Concat(rows...) {
		symbol, known := s.findSymbol(letter, v.key, v.catalog)
		if !known {
			return fmt.Errorf("the letter %q is in no key, and stands for no tile", letter)
		}
		if err := v.checkSymbol(symbol); err != nil {
			return fmt.Errorf("key: the letter %q: %w", letter, err)
		}
	}
	return nil
}

func (v validator) checkSymbol(s Symbol) error {
	return cmp.Or(
		checkEach("one_of", s.OneOf, v.checkTile),
		checkIfSet(s.Back, v.checkTile),
		checkIfSet(s.Foe, v.checkCreature),
		checkIfSet(s.Building, v.checkBuilding),
	)
}

func (v validator) checkLayer(name string) error {
	if !slices.Contains(v.layers, name) {
		return text.Unknown("layer", name, v.layers)
	}
	return nil
}

func (v validator) checkTile(name string) error {
	_, err := v.catalog.Tile(name)
	return err
}

func (v validator) checkFluid(name string) error {
	tile, err := v.catalog.Tile(name)
	if err == nil && tile.Fluid == nil {
		return fmt.Errorf("%s is not a fluid", tile.Name)
	}
	return err
}

func (v validator) checkCreature(name string) error {
	_, err := v.catalog.Kind(name, world.Creature)
	return err
}

func (v validator) checkBuilding(name string) error {
	_, err := v.catalog.Kind(name, world.Building)
	return err
}
