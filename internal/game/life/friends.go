package life

import (
	"slices"

	"colony/ai"
	"colony/orders"
	"colony/world"
	"colony/world/fixed"
)

// Met is the event that Who has talked with Other, or has worked beside it. Word is "talk", or the labour.
const Met world.EventKind = "met"

const (
	friendTie          = "base:friend"
	talksForFriendship = 4
	maxBonds           = 8 // for each person
	talkRange          = 4 // tiles
)

// sociableTag is on the actions in which a person is free to talk.
const sociableTag = "sociable"

// bond counts a person's talks with one to whom it has no tie. That one may be gone.
type bond struct {
	with  world.ID
	talks int
}

// ensureBond returns a person's bond with another. If it must add one and has no room,
// it drops those with the dead, or else the weakest.
func (l *Life) ensureBond(c *creature, with world.ID) *bond {
	c.bonds = slices.DeleteFunc(c.bonds, func(b bond) bool { return !l.world.Alive(b.with) })
	if i := slices.IndexFunc(c.bonds, func(b bond) bool { return b.with == with }); i >= 0 {
		return &c.bonds[i]
	}
	if len(c.bonds) >= maxBonds {
		weakest := slices.MinFunc(c.bonds, func(a, b bond) int { return a.talks - b.talks })
		c.bonds = slices.DeleteFunc(c.bonds, func(b bond) bool { return b == weakest })
	}
	c.bonds = append(c.bonds, bond{with: with})
	return &c.bonds[len(c.bonds)-1]
}

// countTalk strengthens one side of a bond, and reports whether this talk is enough for a friendship.
func (l *Life) countTalk(c *creature, with world.ID) bool {
	b := l.ensureBond(c, with)
	if b.talks+1 >= talksForFriendship {
		return true
	}
	b.talks++
	return false
}

// noteTalk counts a talk toward a friendship, and pleases two who are friends already.
func (l *Life) noteTalk(id, other world.ID) {
	speaker, listener := l.creatures.Get(id), l.creatures.Get(other)
	if !speaker.isPerson() {
		return
	}
	if speaker.tieIndex(other) < 0 {
		speakerIsReady := l.countTalk(speaker, other)
		listenerIsReady := l.countTalk(listener, id)
		if speakerIsReady || listenerIsReady {
			l.befriend(min(id, other), max(id, other))
		}
	}
	if i := speaker.tieIndex(other); i >= 0 && speaker.ties[i].Name == friendTie {
		l.addThought(id, friendThought)
		l.addThought(other, friendThought)
	}
	if l.NeedsEnabled {
		l.world.Emit(world.Event{Kind: Met, Who: id, Other: other, At: l.world.Place(id), Word: "talk"})
	}
}

func (l *Life) befriend(id, other world.ID) {
	spec, err := l.rules.findTie(friendTie)
	if err != nil { // a mod has withdrawn it
		return
	}
	tied := l.tie(id, other, spec)
	if tied {
		l.addBiography(l.creatures.Get(id), "Became friends with %s.", l.world.Title(other))
		l.addBiography(l.creatures.Get(other), "Became friends with %s.", l.world.Title(id))
		l.logFriendship(id, other)
	}
}

// noticeWorkmate has a worker meet, after some of its jobs, one who is at work beside it.
func (l *Life) noticeWorkmate(id world.ID, labour string) {
	const (
		oneJobIn = 12
		rarerPer = 1000 // creatures, since each meeting runs scripts
		mostSeen = 16   // so that a crowd costs no more
	)
	if !l.NeedsEnabled || !l.isLivingPerson(id) {
		return
	}
	dice := l.world.Dice(id, "workmate")
	if dice.Below(oneJobIn*(1+l.creatures.Len()/rarerPer)) != 0 {
		return
	}
	here := l.world.Place(id)
	var mates []world.ID
	seen := 0
	for other := range l.world.NonItemsWithin(here.Around(talkRange)) {
		if l.canTalkTo(id, other, true) && l.isAtWork(other) {
			mates = append(mates, other)
		}
		seen++
		if seen == mostSeen {
			break
		}
	}
	if len(mates) > 0 {
		l.world.Emit(world.Event{Kind: Met, Who: id, Other: mates[dice.Below(len(mates))], At: here, Word: labour})
	}
}

func (l *Life) isAtWork(id world.ID) bool {
	action := l.minds.Doing(id)
	return action != nil && action.Rank == ai.Work
}

func (l *Life) logFriendship(id, with world.ID) {
	if w := l.world; l.orders.Commands(id) {
		w.Logf(world.Good, w.Place(id), "%s and %s have become friends.", w.Subject(id), w.Title(with))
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
	if action == nil || action.Rank == ai.Leisure || action.Tagged(sociableTag) {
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
			l.noteTalk(ctx.Self, other)
			return ai.Success
		})
	})
}

// distance returns the number of tiles between two entities.
func (l *Life) distance(a, b world.ID) int { return l.world.Place(a).Distance(l.world.Place(b)) }
