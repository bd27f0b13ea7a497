package rules

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"colony/internal/adapt"
	"colony/internal/record"
	"colony/internal/text"
	"colony/world"
)

// The sorts of thing that have a lock, as Lua names them.
const (
	RecipeSort   = "recipe"
	BuildingSort = "building"
	TileSort     = "tile"
	OrderSort    = "order"
)

// Lock says whether a recipe, a blueprint or a kind of order can be used.
type Lock struct {
	Sort, Name string
	Subject    string // for a sentence: "the plank recipe"
	Locked     bool
	Hint       string // a sentence that says what unlocks it, or ""

	changed bool // during play, so it no longer follows its declaration
}

// Set locks or unlocks. Without a hint, the one that it had stays.
func (l *Lock) Set(locked bool, hint string) {
	l.Locked = locked
	l.changed = true
	if hint != "" {
		l.Hint = hint
	}
}

// Reason says that the thing is locked, and what unlocks it. It has no full stop.
func (l *Lock) Reason() string {
	if l.Hint == "" {
		return l.Subject + " is locked"
	}
	return l.Subject + " is locked. " + text.Capital(strings.TrimSuffix(l.Hint, "."))
}

// Check returns an error, for the player, if the thing is locked.
func (l *Lock) Check() error {
	if l.Locked {
		return errors.New(l.Reason())
	}
	return nil
}

// Lock finds the lock of something that can be ordered.
func (s *Set) Lock(sort, name string) (*Lock, error) {
	if sorts := []string{RecipeSort, BuildingSort, TileSort, OrderSort}; !slices.Contains(sorts, sort) {
		return nil, fmt.Errorf("only a %s can be locked, and not a %q", text.Join(sorts, "or"), text.Clip(sort))
	}
	what := sort
	if sort == BuildingSort || sort == TileSort {
		what += " to build"
	}
	return world.Find(what, name, s.Locks, func(l *Lock) string {
		if l.Sort != sort {
			return ""
		}
		return l.Name
	})
}

// SnapshotLocks returns the locks that have been changed during play.
func (s *Set) SnapshotLocks() (saved []record.Lock) {
	for _, l := range s.Locks {
		if l.changed {
			saved = append(saved, record.Lock{Sort: l.Sort, Name: l.Name, Locked: l.Locked, Hint: l.Hint})
		}
	}
	return saved
}

// RestoreLock puts back a saved lock.
func (s *Set) RestoreLock(r record.Lock) error {
	l, err := s.Lock(r.Sort, r.Name)
	if err == nil {
		l.Set(r.Locked, text.Clean(r.Hint))
	}
	return err
}

// AdaptLock brings a saved lock up to date, and reports whether its thing can still be ordered.
func (s *Set) AdaptLock(r *record.Lock, change *adapt.Change) bool {
	sort := adapt.Sort(r.Sort)
	if r.Sort == BuildingSort {
		sort = adapt.Kinds
	}
	r.Name = change.Current(sort, r.Name)
	_, err := s.Lock(r.Sort, r.Name)
	return err == nil
}
