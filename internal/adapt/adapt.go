// Package adapt holds what the systems share while a save is fitted to rules other
// than those that it was made under.
//
// Each system has an Adapt function that rewrites its own record, so that its Restore
// can stay strict. They are all given the same [Change]. The world goes first, and notes
// in it which entities stay and as what kind. The others ask it about entities and
// renamed ids, and note in it the jobs that must end and the losses to report.
package adapt

import (
	"fmt"
	"slices"

	"colony/internal/record"
	"colony/internal/text"
)

// Sort is a set of ids, named by the word that declares one in Lua.
type Sort string

// The sorts of id that a save holds.
const (
	Kinds        Sort = "kind" // of creature, item, building and missile
	Tiles        Sort = "tile" // and fluids
	Actions      Sort = "action"
	Barriers     Sort = "barrier"
	Boons        Sort = "boon"
	Components   Sort = "component"
	Difficulties Sort = "difficulty"
	Events       Sort = "event"
	Goals        Sort = "goal"
	Handlers     Sort = "handler"
	Needs        Sort = "need"
	Orders       Sort = "order"
	Ranks        Sort = "rank"
	Recipes      Sort = "recipe"
	Segments     Sort = "segment"
	Starts       Sort = "start"
	Thoughts     Sort = "thought"
	Ties         Sort = "tie"
	Traits       Sort = "trait"
	Wishes       Sort = "wish"
)

// Change is the difference between the rules of a save and those that are loaded,
// and what has come of it so far.
type Change struct {
	// ModsChanged is false if only the base game or the rules version differs.
	ModsChanged bool

	before  record.Basis
	current func(sort, id string) string
	kinds   map[string]*Kind // by saved name

	entities    map[uint64]*entity // those that stay
	removed     map[uint64]bool
	interrupted []uint64
	losses      []string
}

// New compares two sets of rules. current returns the id that a saved id has in the second.
func New(before, after record.Basis, current func(sort, id string) string) *Change {
	c := &Change{
		before:   before,
		current:  current,
		kinds:    map[string]*Kind{},
		entities: map[uint64]*entity{},
		removed:  map[uint64]bool{},
	}
	c.before.Desired = c.currentAll(Actions, before.Desired)
	for _, old := range before.Kinds {
		c.matchKind(old, after.Kinds)
	}
	return c
}

// Current returns the id that a saved id has under the loaded rules. It is the same
// unless a declaration names it as a former id.
func (c *Change) Current(sort Sort, id string) string { return c.current(string(sort), id) }

func (c *Change) currentAll(sort Sort, ids []string) (current []string) {
	for _, id := range ids {
		current = append(current, c.Current(sort, id))
	}
	return current
}

// Resolve brings a saved id up to date, and reports whether it is still declared.
// If it is not, that is a loss.
func (c *Change) Resolve(sort Sort, id *string, declared func(id string) bool) bool {
	*id = c.Current(sort, *id)
	if !declared(*id) {
		c.Lose(string(sort), *id)
		return false
	}
	return true
}

// WasSolid reports whether a tile, by its saved name, was solid.
func (c *Change) WasSolid(tile string) bool { return slices.Contains(c.before.Solid, tile) }

// WasDesired reports whether a need, a wish, a thought or a trait used to give an action.
func (c *Change) WasDesired(action string) bool { return slices.Contains(c.before.Desired, action) }

// Lose notes a loss for the log, where it reads "the <what> <name>".
func (c *Change) Lose(what, name string) {
	loss := fmt.Sprintf("the %s %s", what, text.Clip(name))
	if !slices.Contains(c.losses, loss) {
		c.losses = append(c.losses, loss)
	}
}

// Report tells the player what has been lost. It is empty if nothing has.
func (c *Change) Report() string {
	const maxListed = 8
	listed := c.losses
	if len(listed) == 0 {
		return ""
	}
	if len(listed) > maxListed {
		rest := fmt.Sprintf("%d more", len(listed)-maxListed+1)
		listed = append(slices.Clone(listed[:maxListed-1]), rest)
	}
	return fmt.Sprintf("The rules have changed. Gone with them: %s.", text.Join(listed, "and"))
}

// Filter keeps the entries of a list that pass a test, in place. The test may alter them.
func Filter[T any](list *[]T, keep func(*T) bool) {
	kept := (*list)[:0]
	for _, entry := range *list {
		if keep(&entry) {
			kept = append(kept, entry)
		}
	}
	*list = kept
}

// Unique keeps the first entry of a list for each key. Two ids may have been renamed to one.
func Unique[T any, K comparable](list *[]T, key func(T) K) {
	seen := map[K]bool{}
	Filter(list, func(entry *T) bool {
		first := !seen[key(*entry)]
		seen[key(*entry)] = true
		return first
	})
}
