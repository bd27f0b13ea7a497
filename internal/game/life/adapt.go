package life

import (
	"slices"

	"colony/internal/adapt"
	"colony/internal/record"
	"colony/world"
)

// Adapt rewrites saved creatures to suit changed rules, and notes their desires in the change.
func Adapt(saved *record.Life, change *adapt.Change, rules Rules) {
	adapt.Filter(&saved.Creatures, func(b *record.Creature) bool {
		kind := change.KindOf(b.ID)
		if kind == nil {
			return false
		}
		// A creature that a scenario gave its own way of moving keeps it.
		if b.Move == kind.Before.Move {
			b.Move = kind.After.Move
		}
		adaptNamed(&b.Needs, change, adapt.Needs, rules.Needs)
		adaptNamed(&b.Traits, change, adapt.Traits, rules.Traits)
		adaptNamed(&b.Thoughts, change, adapt.Thoughts, rules.Thoughts)
		for i, skill := range b.Skills {
			b.Skills[i].Name = change.Current(adapt.Orders, skill.Name)
		}
		adapt.Unique(&b.Skills, func(skill record.Named) string { return skill.Name })
		adapt.Filter(&b.Bonds, func(bond *record.Bond) bool { return !change.Gone(bond.With) })
		if b.Wish != "" {
			stays := change.Resolve(adapt.Wishes, &b.Wish, declaredIn(rules.Wishes))
			if !stays {
				b.Wish = ""
			}
		}
		change.SetDesires(b.ID, desiresUnder(rules, kind.After.Name, b.Wish))
		return true
	})
}

type declaration interface{ Identity() world.Declared }

func declaredIn[D declaration](specs []D) func(id string) bool {
	return func(id string) bool {
		return slices.ContainsFunc(specs, func(spec D) bool { return spec.Identity().Name == id })
	}
}

func adaptNamed[D declaration](list *[]record.Named, change *adapt.Change, sort adapt.Sort, specs []D) {
	adapt.Filter(list, func(n *record.Named) bool { return change.Resolve(sort, &n.Name, declaredIn(specs)) })
	adapt.Unique(list, func(n record.Named) string { return n.Name })
}

func desiresUnder(rules Rules, kind, wish string) (desires adapt.Desires) {
	for _, need := range rules.Needs {
		if slices.Contains(rules.Creatures[kind].Needs, need.Name) {
			desires.Needed = append(desires.Needed, need.Actions...)
		}
	}
	for _, spec := range rules.Wishes {
		if spec.Name == wish {
			desires.Wished = spec.Actions
		}
	}
	return desires
}
