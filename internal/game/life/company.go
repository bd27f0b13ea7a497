package life

import (
	"slices"

	"colony/ai"
	"colony/orders"
	"colony/world"
	"colony/world/fixed"
)

const (
	// friendship is how many talks make two people friends.
	friendship = 4
	mostBonds  = 8
	earshot    = 4
)

// bond is how well one person knows another.
type bond struct {
	with   world.ID
	warmth int
}

// warm brings a person closer to another. One who knows too many forgets the
// least close.
func (l *Life) warm(id world.ID, b *being, with world.ID) {
	i := slices.IndexFunc(b.bonds, func(f bond) bool { return f.with == with })
	if i < 0 {
		if len(b.bonds) == mostBonds {
			faintest := slices.MinFunc(b.bonds, func(f, g bond) int { return f.warmth - g.warmth })
			b.bonds = slices.DeleteFunc(b.bonds, func(f bond) bool { return f == faintest })
		}
		i, b.bonds = len(b.bonds), append(b.bonds, bond{with: with})
	}
	b.bonds[i].warmth++
	if b.bonds[i].warmth == friendship {
		l.remember(b, "Became friends with %s.", l.world.Title(with))
		if id < with {
			l.report(id, world.Good, "%s and %s have become friends.", l.world.Title(with))
		}
	}
	if b.bonds[i].warmth >= friendship {
		l.feel(b, "saw_a_friend")
	}
}

// approachable reports whether one person may be talked to by another.
func (l *Life) approachable(id, by world.ID, evenAtWork bool) bool {
	b := l.beings.Get(id)
	if id == by || b == nil || b.Names == nil || !l.world.Alive(id) || l.world.Kind(id).Faction != l.world.Kind(by).Faction {
		return false
	}
	action := l.minds.Doing(id)
	return action == nil || action.Rank == ai.Leisure || action.Tagged("sociable") || evenAtWork && action.Rank == ai.Work
}

func (l *Life) teachCompany() {
	library := &l.minds.Library
	library.Sensors.Add("companion", func(args *ai.Binder) ai.Sensor {
		within, evenAtWork := orders.Within(args), args.Flag("even_at_work")
		return ai.SensorFunc(func(c *ai.Context) ai.Value {
			return l.orders.Nearest(c.Self, within, func(id world.ID) bool { return l.approachable(id, c.Self, evenAtWork) })
		})
	})
	library.Inputs.Add("distance", func(args *ai.Binder) ai.Input {
		to := args.In("to")
		return ai.InputFunc(func(c *ai.Context) fixed.Num {
			if p, ok := l.walkers.Locate(c.Get(to)); ok {
				return fixed.Int(p.Distance(l.world.Place(c.Self)))
			}
			return fixed.Max
		})
	})
	library.Leaves.Add("talk", func(args *ai.Binder) ai.Leaf {
		with, spec, amount := args.In("with"), l.bindNeed(args), args.Number("relief", full)
		return l.living(func(c *ai.Context, b *being) ai.Status {
			id := c.Get(with).Entity()
			if !l.approachable(id, c.Self, true) || l.world.Place(id).Distance(l.world.Place(c.Self)) > earshot {
				return ai.Failure
			}
			l.relieve(b, spec, amount)
			l.relieve(l.beings.Get(id), spec, amount)
			l.warm(c.Self, b, id)
			l.warm(id, l.beings.Get(id), c.Self)
			return ai.Success
		})
	})
}
