package life

import (
	"slices"

	"colony/ai"
	"colony/orders"
	"colony/world"
	"colony/world/fixed"
)

const (
	talksForFriendship = 4
	maxBonds           = 8 // for each person
	talkRange          = 4 // tiles
)

// bond is how well one person knows another.
type bond struct {
	with  world.ID
	talks int
}

func (b bond) isFriendship() bool { return b.talks >= talksForFriendship }

// bondIndex returns the index of a person's bond with another, or -1.
func (c *creature) bondIndex(with world.ID) int {
	return slices.IndexFunc(c.bonds, func(b bond) bool { return b.with == with })
}

// ensureBond returns a person's bond with another. If it must add one and has no room,
// it drops the weakest.
func (c *creature) ensureBond(with world.ID) *bond {
	if i := c.bondIndex(with); i >= 0 {
		return &c.bonds[i]
	}
	if len(c.bonds) == maxBonds {
		weakest := slices.MinFunc(c.bonds, func(a, b bond) int { return a.talks - b.talks })
		c.bonds = slices.DeleteFunc(c.bonds, func(b bond) bool { return b == weakest })
	}
	c.bonds = append(c.bonds, bond{with: with})
	return &c.bonds[len(c.bonds)-1]
}

// countTalk strengthens one side of the bond between two people who have talked.
func (l *Life) countTalk(id world.ID, c *creature, with world.ID) {
	b := c.ensureBond(with)
	b.talks++
	if b.talks == talksForFriendship {
		l.addBiography(c, "Became friends with %s.", l.world.Title(with))
		if id < with { // only one side logs it
			l.logFriendship(id, with)
		}
	}
	if b.isFriendship() {
		l.addThought(id, "saw_a_friend")
	}
}

func (l *Life) logFriendship(id, with world.ID) {
	if w := l.world; l.orders.Commands(id) {
		w.Logf(world.Good, w.Place(id), "%s and %s have become friends.", w.Subject(id), w.Title(with))
	}
}

// endBonds removes every bond with a creature that has died or left, and has its
// friends grieve. How completes "Ada ...".
func (l *Life) endBonds(gone world.ID, how string) {
	for id, c := range l.creatures.All() {
		i := c.bondIndex(gone)
		if i < 0 {
			continue
		}
		if c.bonds[i].isFriendship() {
			l.addThought(id, "grief")
			l.addBiography(c, "Lost a friend: %s %s.", l.world.Title(gone), how)
		}
		c.bonds = slices.Delete(c.bonds, i, i+1)
	}
}

// forget removes every bond with a creature, and nobody grieves.
func (l *Life) forget(id world.ID) {
	for _, c := range l.creatures.All() {
		if i := c.bondIndex(id); i >= 0 {
			c.bonds = slices.Delete(c.bonds, i, i+1)
		}
	}
}

// canTalkTo reports whether the listener is a person of the speaker's faction, and is
// free to talk.
func (l *Life) canTalkTo(speaker, listener world.ID, evenAtWork bool) bool {
	c := l.creatures.Get(listener)
	if listener == speaker || c == nil || !c.isPerson() || !l.world.Alive(listener) {
		return false
	}
	if l.world.Faction(listener) != l.world.Faction(speaker) {
		return false
	}
	action := l.minds.Doing(listener)
	if action == nil || action.Rank == ai.Leisure || action.Tagged("sociable") {
		return true
	}
	return evenAtWork && action.Rank == ai.Work
}

func (l *Life) registerFriendWords(library *ai.Library) {
	library.Sensors.Add("companion", func(args *ai.Binder) ai.Sensor {
		within := orders.Within(args)
		evenAtWork := args.Flag("even_at_work")
		return ai.SensorFunc(func(ctx *ai.Context) ai.Value {
			suits := func(id world.ID) bool { return l.canTalkTo(ctx.Self, id, evenAtWork) }
			return l.orders.Nearest(ctx.Self, within, suits)
		})
	})
	library.Inputs.Add("distance", func(args *ai.Binder) ai.Input {
		to := args.In("to")
		return ai.InputFunc(func(ctx *ai.Context) fixed.Num {
			if p, ok := l.walkers.Locate(ctx.Get(to)); ok {
				return fixed.Int(p.Distance(l.world.Place(ctx.Self)))
			}
			return fixed.Max
		})
	})
	library.Leaves.Add("talk", func(args *ai.Binder) ai.Leaf {
		with := args.In("with")
		spec := l.needArgument(args)
		relief := args.Number("relief", full)
		return l.creatureLeaf(func(ctx *ai.Context, speaker *creature) ai.Status {
			other := ctx.Get(with).Entity()
			if !l.canTalkTo(ctx.Self, other, true) || l.distance(other, ctx.Self) > talkRange {
				return ai.Failure
			}
			listener := l.creatures.Get(other)
			l.relieve(speaker, spec, relief)
			l.relieve(listener, spec, relief)
			l.countTalk(ctx.Self, speaker, other)
			l.countTalk(other, listener, ctx.Self)
			return ai.Success
		})
	})
}

// distance returns the number of tiles between two entities.
func (l *Life) distance(a, b world.ID) int { return l.world.Place(a).Distance(l.world.Place(b)) }
