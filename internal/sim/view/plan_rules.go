package view

import (
	"fmt"
	"slices"
	"strings"

	"colony/internal/machinery"
	"colony/internal/plan"
	"colony/internal/sim/system"
	"colony/saves"
	"colony/world"
)

// planRules are a game's rules, as plans see them.
type planRules struct{ *system.Set }

// inFull finds a name as a command would. It also tries "base:NAME" without its prefix, which such an id
// has only in a game where a mod has taken the bare name.
func inFull[T any](r planRules, name string, find func(string) (T, error)) (T, error) {
	found, err := find(r.Scripts.FullName(name))
	if bare, isBase := strings.CutPrefix(name, r.Scripts.Base().Name+":"); err != nil && isBase {
		return find(bare)
	}
	return found, err
}

func (r planRules) Blueprint(name string) (plan.Blueprint, error) {
	b, err := inFull(r, name, r.Orders.Blueprint)
	if err != nil {
		return plan.Blueprint{}, err
	}
	known := plan.Blueprint{Name: b.Name, Size: b.Size}
	if kind := b.Building(); kind != nil {
		spec := r.Signals.Spec(kind)
		known.Building, known.HasEnds = true, machinery.HasEnds(kind)
		known.Source, known.Target = spec.Source, spec.Target
	} else if tile, err := r.World.Catalog().Tile(b.Name); err == nil {
		known.Letter = tile.Letter
	}
	return known, nil
}

func (r planRules) Goods(word string) (string, error) {
	return inFull(r, word, func(name string) (string, error) { return name, checkGoods(r.World.Catalog(), name) })
}

func (r planRules) HasMod(name string) bool {
	loaded := append(r.Scripts.Mods(), r.Scripts.Base())
	return slices.ContainsFunc(loaded, func(mod saves.Mod) bool { return strings.EqualFold(mod.Name, name) })
}

func (r planRules) ModOf(name string) string {
	for _, d := range r.Scripts.Declarations() {
		isThing := slices.Contains([]string{"tile", "building", "item"}, d.Sort)
		if isThing && d.Name == name && !d.Overrides && d.Mod != r.Scripts.Base().Name {
			return d.Mod
		}
	}
	return ""
}

// CheckGoods returns an error unless a word is the name or a tag of something that a stockpile can take.
func (r Reader) CheckGoods(word string) error { return checkGoods(r.Catalog(), word) }

func checkGoods(catalog *world.Catalog, word string) error {
	if err := catalog.CheckWord(world.Item, word); err != nil {
		return err
	}
	if !slices.ContainsFunc(catalog.Kinds(), func(k *world.Kind) bool { return k.Is(word) && k.Storable() }) {
		return fmt.Errorf("%q is never kept in a stockpile", word)
	}
	return nil
}
