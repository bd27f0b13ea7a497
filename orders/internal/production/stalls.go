package production

import (
	"colony/internal/record"
	"colony/orders/internal/marks"
	"colony/orders/internal/rules"
	"colony/world"
)

// StallTicks is how often the colony asks which work has stalled.
const StallTicks = 50

// Stalls is the work that was stuck when that was last asked, and so keeps no materials
// from lower priorities. Work that has been ordered since is taken to be going ahead.
type Stalls struct {
	rules   *rules.Set
	marks   *marks.Book
	recipes []bool

	// corrections are added to what the marks need, by kind and priority.
	corrections [][rules.HighestPriority + 1]int
}

// NewStalls returns a record in which nothing has stalled.
func NewStalls(set *rules.Set, book *marks.Book) *Stalls {
	return &Stalls{
		rules:       set,
		marks:       book,
		recipes:     make([]bool, len(set.Recipes)),
		corrections: make([][rules.HighestPriority + 1]int, len(set.Catalog.Kinds())),
	}
}

// StallRecipe notes that a recipe is stuck.
func (s *Stalls) StallRecipe(recipe *rules.Recipe) { s.recipes[recipe.Index] = true }

// Demote notes that a mark keeps one of its materials only at a lower priority, or with
// zero, not at all.
func (s *Stalls) Demote(m *marks.Mark, cost world.Stack, to int) {
	s.corrections[cost.Kind.Index][m.Priority] -= cost.Count
	if to > 0 {
		s.corrections[cost.Kind.Index][to] += cost.Count
	}
}

// Replace takes on the contents of another record.
func (s *Stalls) Replace(other *Stalls) { *s = *other }

// neededAbove counts the items of a kind that marks above a priority keep.
func (s *Stalls) neededAbove(priority int, kind *world.Kind) (count int) {
	if s.marks.MaterialNeeded(kind) == 0 {
		return 0
	}
	for higher := priority + 1; higher <= rules.HighestPriority; higher++ {
		count += max(0, s.marks.MaterialNeededAt(kind, higher)+s.corrections[kind.Index][higher])
	}
	return count
}

// Snapshot returns the stalls as they are saved.
func (s *Stalls) Snapshot() (saved []record.Stall) {
	for _, recipe := range s.rules.Recipes {
		if s.recipes[recipe.Index] {
			saved = append(saved, record.Stall{Recipe: recipe.Name})
		}
	}
	for _, kind := range s.rules.Catalog.Kinds() {
		for priority, count := range s.corrections[kind.Index] {
			if count != 0 {
				saved = append(saved, record.Stall{Item: kind.Name, Priority: uint8(priority), Count: int32(count)})
			}
		}
	}
	return saved
}

// Restore puts back one stall.
func (s *Stalls) Restore(r record.Stall) error {
	if r.Recipe != "" {
		recipe, err := s.rules.Recipe(r.Recipe)
		if err == nil {
			s.StallRecipe(recipe)
		}
		return err
	}
	kind, err := s.rules.Catalog.Kind(r.Item, world.Item)
	if err != nil {
		return err
	}
	if !rules.ValidPriority(r.Priority) {
		return rules.ErrRange
	}
	s.corrections[kind.Index][r.Priority] = int(r.Count)
	return nil
}
