package life

import (
	"fmt"
	"slices"
	"strconv"

	"colony/ai/nav"
	"colony/world"
	"colony/world/fixed"
)

// Birth is what sets one creature apart from the rest of its kind.
type Birth struct {
	Name   string
	Traits []string
	Gear   []string
	Needs  []Factor
	Wish   string
	Health int          `range:"1,100"`
	Move   *nav.Profile `lua:"-"`
	// Chance gives it traits, and needs that have begun to grow.
	Chance bool `lua:"-"`
}

// ApplyBirth sets up a creature that has just been spawned.
func (l *Life) ApplyBirth(id world.ID, birth Birth) error {
	b := l.beings.Get(id)
	if birth.Name != "" {
		if err := l.world.SetName(id, birth.Name); err != nil {
			return err
		}
	}
	if birth.Move != nil {
		b.base = *birth.Move
	}
	if birth.Health > 0 {
		b.health = fixed.Int(birth.Health)
	}
	if birth.Chance && b.Names != nil {
		l.drawNature(id, b)
	}
	for _, name := range birth.Traits {
		spec, err := l.trait(name)
		if err != nil {
			return err
		}
		l.acquire(b, spec)
	}
	for _, f := range birth.Needs {
		n, err := world.Find("need", f.Name, b.needRefs(), func(n *need) string { return n.Name })
		if err != nil {
			return err
		}
		if f.Value < 0 || f.Value > full {
			return fmt.Errorf("%s is %v; a need runs from 0 to 100", f.Name, f.Value)
		}
		n.level = f.Value
	}
	for _, name := range birth.Gear {
		kind, err := l.world.Catalog().Kind(name, world.Item)
		if err != nil {
			return err
		}
		if l.items[kind.Index].Gear == nil {
			return fmt.Errorf("%s is not gear", kind.Name)
		}
		l.world.Wear(l.world.Make(world.Stack{Kind: kind, Count: 1}, l.world.Pos(id), "brought"), id)
	}
	if birth.Wish != "" {
		wish, err := l.wishNamed(birth.Wish)
		if err != nil {
			return err
		}
		l.setWish(id, b, wish)
	}
	l.refresh(id)
	l.desire(id, b)
	l.remember(b, "Came to the colony.")
	return nil
}

// EnsureName makes up a name for a person who has none.
func (l *Life) EnsureName(id world.ID) {
	const plainTries, tries = 20, 1000
	parts, dice := l.beings.Get(id).Names, l.world.Nature(id, "name")
	for try := 0; parts != nil && l.world.Name(id) == "" && try < tries; try++ {
		name := parts.First[dice.Below(len(parts.First))] + parts.Last[dice.Below(len(parts.Last))]
		if try >= plainTries {
			name += strconv.Itoa(dice.Below(try * try))
		}
		_ = l.world.SetName(id, name) // a name that is taken is simply tried again
	}
}

func (l *Life) drawNature(id world.ID, b *being) {
	const mostAtFirst = 25
	dice := l.world.Nature(id, "nature")
	for i := range l.rules.Traits {
		spec := &l.rules.Traits[i]
		clashes := slices.ContainsFunc(b.traits, func(t trait) bool {
			return slices.Contains(t.Excludes, spec.Name) || slices.Contains(spec.Excludes, t.Name)
		})
		if dice.Chance(spec.Chance) && !clashes {
			l.acquire(b, spec)
		}
	}
	for i := range b.needs {
		b.needs[i].level = fixed.Int(dice.Below(mostAtFirst))
	}
}

// moment is one line of a life story.
type moment struct {
	tick int
	text string
}

// remember adds to a person's story. When that is full, the middle is forgotten.
func (l *Life) remember(b *being, format string, args ...any) {
	const longest = 16
	if b.Names == nil {
		return
	}
	b.story = append(b.story, moment{l.world.Tick(), fmt.Sprintf(format, args...)})
	if len(b.story) > longest {
		b.story = slices.Delete(b.story, 1, 2)
	}
}
