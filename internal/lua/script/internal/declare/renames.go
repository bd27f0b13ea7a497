package declare

import (
	"cmp"
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"colony/ai"
	"colony/internal/lua/script/internal/convert"
	"colony/internal/lua/script/internal/entity"
	"colony/internal/lua/script/internal/mods"
	"colony/internal/lua/vm"
	"colony/internal/text"
	"colony/orders"
	"colony/world"
)

// formerlyField is the field of any declaration that lists its earlier ids.
const formerlyField = "formerly"

// KindSort is the sort under which items, creatures, buildings and missiles are
// renamed, since they share one set of ids.
const KindSort = "kind"

// Rename says that what a save calls Old is declared as New. Sort is the word that
// declares it, such as "tile" or "recipe", or else [KindSort].
type Rename struct{ Sort, Old, New string }

// Renames is sorted by Sort and then by Old. No Old is a declared id and every New
// is, so renames never chain.
type Renames []Rename

// Current returns the id that a saved id has today, which is usually the same.
func (renames Renames) Current(sort, id string) string {
	if i, found := slices.BinarySearchFunc(renames, Rename{Sort: sort, Old: id}, compareRenames); found {
		return renames[i].New
	}
	return id
}

func compareRenames(a, b Rename) int {
	return cmp.Or(cmp.Compare(a.Sort, b.Sort), cmp.Compare(a.Old, b.Old))
}

func renameSort(sort string) string {
	if slices.Contains(entity.Classes(), sort) {
		return KindSort
	}
	return sort
}

// claim is one id in the formerly field of a declaration.
type claim struct {
	Rename
	source string
	by     *mods.Mod
}

// claims is sorted as Renames is.
type claims []claim

// claimFormerIDs records the value of a formerly field: nil, an id, or a list of ids.
func (r *Registry) claimFormerIDs(sort string, declared world.Declared, formerly lua.LValue) error {
	if formerly == lua.LNil {
		return nil
	}
	if formerly.Type() != lua.LTTable {
		formerly = vm.NewList(formerly)
	}
	var ids []string
	if err := convert.Decode(r.decoder, formerly, &ids); err != nil {
		return err
	}
	for _, id := range ids {
		rename := Rename{Sort: renameSort(sort), Old: id, New: declared.Name}
		if err := r.claims.add(claim{rename, declared.Source, r.mods.Running()}); err != nil {
			return err
		}
	}
	return nil
}

// add keeps the first of two equal claims, so that extending a thing does not take its claims over.
func (cs *claims) add(c claim) error {
	if !validID.MatchString(c.Old) {
		return fmt.Errorf(`expected an id, such as "mymod:name", not %q`, text.Clip(c.Old))
	}
	i, found := slices.BinarySearchFunc(*cs, c, func(a, b claim) int { return compareRenames(a.Rename, b.Rename) })
	if !found {
		*cs = slices.Insert(*cs, i, c)
		return nil
	}
	if first := (*cs)[i]; first.New != c.New {
		return fmt.Errorf("%q is the former id of %q already, at %s", c.Old, first.New, first.source)
	}
	return nil
}

// resolve keeps the claims to ids that nobody declares.
func (cs *claims) resolve(entries []*entry, actions []ai.ActionSpec) (Renames, error) {
	var renames Renames
	for _, c := range *cs {
		i := slices.IndexFunc(entries, func(e *entry) bool { return e.Name == c.Old && renameSort(e.Sort) == c.Sort })
		if i >= 0 && entries[i].by == c.by {
			return nil, fmt.Errorf("%s: %s: formerly: %q is still declared, at %s",
				c.source, c.New, c.Old, entries[i].Source)
		}
		if i < 0 && !claimsBuiltInLabour(c.Rename) {
			renames = append(renames, c.Rename)
		}
	}
	return withOrderActions(renames, actions), nil
}

// claimsBuiltInLabour reports whether an order claims a labour that Go defines, and so no mod declares.
func claimsBuiltInLabour(rename Rename) bool {
	labours := []orders.Labour{orders.Dig, orders.Harvest, orders.Build, orders.Remove, orders.Haul, orders.Craft}
	return rename.Sort == "order" && slices.Contains(labours, orders.Labour(rename.Old))
}

// withOrderActions renames the action of each kind of order along with it.
func withOrderActions(renames Renames, actions []ai.ActionSpec) Renames {
	all := slices.Clone(renames)
	for _, rename := range renames {
		unclaimed := renames.Current("action", rename.Old) == rename.Old
		if rename.Sort == "order" && unclaimed && indexOf(actions, rename.Old) < 0 {
			all = append(all, Rename{Sort: "action", Old: rename.Old, New: rename.New})
		}
	}
	slices.SortFunc(all, compareRenames)
	return all
}
