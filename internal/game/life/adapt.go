package life

import (
	"slices"

	"colony/internal/adapt"
	"colony/internal/record"
	"colony/world"
)

// Adapt rewrites saved creatures to suit changed rules, and notes their desires in the change.
func Adapt(saved *record.Life, change *adapt.Change, rules Rules) {
	adaptTies(saved.Creatures, change, rules)
	adapt.Filter(&saved.Creatures, func(c *record.Creature) bool {
		kind := change.KindOf(c.ID)
		if kind == nil {
			return false
		}
		// A creature that a scenario gave its own way of moving keeps it.
		if c.Move == kind.Before.Move {
			c.Move = kind.After.Move
		}
		adaptNamed(&c.Needs, change, adapt.Needs, rules.Needs)
		adaptNamed(&c.Traits, change, adapt.Traits, rules.Traits)
		adaptThoughts(c, change, rules)
		for i, skill := range c.Skills {
			c.Skills[i].Name = change.Current(adapt.Orders, skill.Name)
		}
		adapt.Unique(&c.Skills, func(skill record.Named) string { return skill.Name })
		adapt.Filter(&c.Bonds, func(bond *record.Bond) bool { return !change.Gone(bond.With) })
		if c.Wish != "" {
			stays := change.Resolve(adapt.Wishes, &c.Wish, declares(rules.Wishes))
			if !stays {
				c.Wish = ""
			}
		}
		change.SetDesires(c.ID, desiresUnder(rules, kind.After.Name, c))
		return true
	})
}

type declaration interface{ Identity() world.Declared }

// declares returns a test of whether an id is that of one of some specs.
func declares[D declaration](specs []D) func(id string) bool {
	return func(id string) bool {
		return slices.ContainsFunc(specs, func(spec D) bool { return spec.Identity().Name == id })
	}
}

func adaptNamed[D declaration](list *[]record.Named, change *adapt.Change, sort adapt.Sort, specs []D) {
	adapt.Filter(list, func(n *record.Named) bool { return change.Resolve(sort, &n.Name, declares(specs)) })
	adapt.Unique(list, func(n record.Named) string { return n.Name })
}

// adaptThoughts keeps each thought that is still declared, with its subject.
func adaptThoughts(c *record.Creature, change *adapt.Change, rules Rules) {
	thoughts, subjects := c.Thoughts, c.ThoughtSubjects
	c.Thoughts, c.ThoughtSubjects = nil, nil
	for i, t := range thoughts {
		stays := change.Resolve(adapt.Thoughts, &t.Name, declares(rules.Thoughts))
		about := entryOrZero(subjects, i)
		isRepeat := about == (record.ThoughtSubject{}) && hasNamed(c.Thoughts, t.Name)
		if stays && !isRepeat {
			c.Thoughts = append(c.Thoughts, t)
			c.ThoughtSubjects = append(c.ThoughtSubjects, about)
		}
	}
}

func hasNamed(list []record.Named, name string) bool {
	return slices.ContainsFunc(list, func(n record.Named) bool { return n.Name == name })
}

func desiresUnder(rules Rules, kind string, c *record.Creature) (desires adapt.Desires) {
	for _, need := range rules.Needs {
		if slices.Contains(rules.Creatures[kind].Needs, need.Name) {
			desires.Needed = append(desires.Needed, need.Actions...)
		}
	}
	for _, spec := range rules.Wishes {
		if spec.Name == c.Wish {
			desires.Wished = append(desires.Wished, spec.Actions...)
		}
	}
	for _, spec := range rules.Thoughts {
		if hasNamed(c.Thoughts, spec.Name) {
			desires.Wished = append(desires.Wished, spec.Actions...)
		}
	}
	for _, spec := range rules.Traits {
		if hasNamed(c.Traits, spec.Name) {
			desires.Wished = append(desires.Wished, spec.Actions...)
		}
	}
	for _, t := range c.Ties {
		spec, _ := rules.findTie(t.Name) // adaptTies has resolved it
		desires.Wished = append(desires.Wished, spec.Actions...)
	}
	return desires
}
