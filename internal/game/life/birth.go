package life

import (
	"slices"
	"strings"

	"colony/ai/nav"
	"colony/world"
	"colony/world/fixed"
)

// Birth is the starting state that sets one creature apart from the rest of its kind.
type Birth struct {
	Name   string
	Traits []string
	Gear   []string
	Needs  []Factor
	Wish   string
	Health int          `range:"1,100"`
	Move   *nav.Profile `lua:"-"`
	// Randomize gives a person random traits, and random low levels of its needs.
	Randomize bool `lua:"-"`
}

// ApplyBirth sets up a creature that has just been spawned.
func (l *Life) ApplyBirth(id world.ID, birth Birth) error {
	c := l.creatures.Get(id)
	if birth.Name != "" {
		if err := l.world.SetName(id, birth.Name); err != nil {
			return err
		}
	}
	if birth.Move != nil {
		c.baseProfile = *birth.Move
	}
	if birth.Health > 0 {
		c.health = fixed.Int(birth.Health)
	}
	if birth.Randomize && c.isPerson() {
		l.randomize(id, c)
	}
	for _, name := range birth.Traits {
		spec, err := l.rules.findTrait(name)
		if err != nil {
			return err
		}
		c.addTrait(spec, l.world.Tick())
	}
	for _, level := range birth.Needs {
		if err := c.setNeed(level.Name, level.Value); err != nil {
			return err
		}
	}
	for _, name := range birth.Gear {
		if err := l.equipment.spawnGear(id, name); err != nil {
			return err
		}
	}
	if birth.Wish != "" {
		wish, err := l.rules.findWish(birth.Wish)
		if err != nil {
			return err
		}
		l.setWish(id, c, wish)
	}
	l.updateEffects(id)
	l.updateNeedActions(id, c)
	l.grantTraitActions(id, c)
	l.addBiography(c, "Came to the colony.")
	return nil
}

// randomize draws a person's traits and the levels of its needs.
func (l *Life) randomize(id world.ID, c *creature) {
	const needLimit = 25
	dice := l.world.Nature(id, "nature")
	for i := range l.rules.Traits {
		spec := &l.rules.Traits[i]
		if !spec.takesDraw() {
			continue
		}
		drawn := dice.Chance(spec.Chance)
		excluded := slices.ContainsFunc(c.traits, func(t trait) bool {
			return slices.Contains(t.Excludes, spec.Name) || slices.Contains(spec.Excludes, t.Name)
		})
		if drawn && !excluded {
			c.addTrait(spec, l.world.Tick())
		}
	}
	for i := range c.needs {
		c.needs[i].level = fixed.Int(dice.Below(needLimit))
	}
}

// takesDraw reports whether a trait uses up a draw at birth. In release 1 every trait did, even one with no chance.
// The base game's later traits all have the prefix "base:" and do not, so that a seed keeps its founders, with or without mods.
func (s *TraitSpec) takesDraw() bool { return s.Chance > 0 || !strings.HasPrefix(s.Name, "base:") }

// ExportBirth returns the Birth that would give a creature like this one as it is now,
// without its past. Health and needs are rounded to whole percentages.
func (l *Life) ExportBirth(id world.ID) Birth {
	c := l.creatures.Get(id)
	birth := Birth{Name: l.world.Name(id), Health: l.Health(id), Move: new(c.baseProfile)}
	for _, t := range c.traits {
		birth.Traits = append(birth.Traits, t.Name)
	}
	for _, kind := range c.gear {
		birth.Gear = append(birth.Gear, kind.Name)
	}
	for _, n := range c.needs {
		if level := n.level.Floor(); level > 0 {
			birth.Needs = append(birth.Needs, Factor{n.Name, fixed.Int(level)})
		}
	}
	return birth
}
