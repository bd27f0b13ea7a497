package script

import (
	"cmp"
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"colony/internal/text"
	"colony/orders"
	"colony/world"
)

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

// formerlyField is the field of any declaration that lists its earlier ids.
const formerlyField = "formerly"

// claim is one id in the formerly field of a declaration.
type claim struct {
	Rename
	source string
	by     *mod
}

func renameSort(sort string) string {
	if slices.Contains(classWords(), sort) {
		return KindSort
	}
	return sort
}

// claimOldIDs records a declaration's formerly field, and returns its other fields.
func (r *Runtime) claimOldIDs(sort string, declared world.Declared, fields lua.LValue) (lua.LValue, error) {
	table, isTable := fields.(*lua.LTable)
	if !isTable || table.RawGetString(formerlyField) == lua.LNil {
		return fields, nil
	}
	formerly := table.RawGetString(formerlyField)
	if formerly.Type() != lua.LTTable {
		formerly = r.listOf(formerly)
	}
	var ids []string
	if err := decode(r, formerly, &ids); err != nil {
		return nil, fmt.Errorf("%s: %w", formerlyField, err)
	}
	for _, id := range ids {
		if err := r.addClaim(claim{Rename{renameSort(sort), id, declared.Name}, declared.Source, r.running}); err != nil {
			return nil, fmt.Errorf("%s: %w", formerlyField, err)
		}
	}
	rest := r.copyOf(table)
	rest.RawSetString(formerlyField, lua.LNil)
	return rest, nil
}

func (r *Runtime) addClaim(c claim) error {
	if !validName.MatchString(c.Old) {
		return fmt.Errorf(`expected an id, such as "mymod:name", not %q`, text.Clip(c.Old))
	}
	i, found := slices.BinarySearchFunc(r.claims, c, func(a, b claim) int { return compareRenames(a.Rename, b.Rename) })
	if !found {
		r.claims = slices.Insert(r.claims, i, c)
	} else if first := r.claims[i]; first.New != c.New {
		return fmt.Errorf("%q is the former id of %q already, at %s", c.Old, first.New, first.source)
	}
	return nil
}

// resolveRenames keeps the claims to ids that nobody declares.
func (r *Runtime) resolveRenames() error {
	builtIn := []orders.Labour{orders.Dig, orders.Harvest, orders.Build, orders.Remove, orders.Haul, orders.Craft}
	var renames Renames
	for _, c := range r.claims {
		i := slices.IndexFunc(r.register.entries, func(e *entry) bool { return renameSort(e.Sort) == c.Sort && e.Name == c.Old })
		if i >= 0 && r.register.entries[i].by == c.by {
			return fmt.Errorf("%s: %s: formerly: %q is still declared, at %s", c.source, c.New, c.Old, r.register.entries[i].Source)
		}
		if i < 0 && (c.Sort != "order" || !slices.Contains(builtIn, orders.Labour(c.Old))) {
			renames = append(renames, c.Rename)
		}
	}
	// A kind of order has an action of its name, which is renamed with it.
	all := slices.Clone(renames)
	for _, rename := range renames {
		unclaimed := renames.Current("action", rename.Old) == rename.Old
		if rename.Sort == "order" && unclaimed && indexOf(r.Rules.Minds.Actions, rename.Old) < 0 {
			all = append(all, Rename{"action", rename.Old, rename.New})
		}
	}
	slices.SortFunc(all, compareRenames)
	r.Rules.Renames = all
	return nil
}
