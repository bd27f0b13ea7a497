// Package bout joins the blows of a fight into a few lines of the log.
//
// Similar blows that are near in time and place are one bout, and have one line, which is
// rewritten as the bout grows. A blow costs no more in a crowd than in a duel.
package bout

import (
	"slices"

	"colony/world"
)

const (
	// A bout ends when nothing has been added to it for quietTicks, or at the age of mostTicks.
	quietTicks = 10 * world.TicksPerSecond
	mostTicks  = 60 * world.TicksPerSecond
	radius     = 30 // tiles from its latest blow
	maxBouts   = 24
	maxPairs   = 48 // in a bout; any more are told as "and more"
)

// Actor is who has struck a blow, or taken it. It has no Label if it is known by its title alone.
type Actor struct {
	ID                   world.ID
	Title, Label, Plural string
}

// Blow is one hit, as the log tells it.
type Blow struct {
	Doer, Victim Actor
	Verb         string // in the past tense, which is the same for one and for several
	With         string // the label of a weapon, if any
	Tone         world.Tone
	At           world.Point
	Alone        bool // it matters too much to share a line
}

type pair struct {
	doer, victim Actor
	with         string
}

type bout struct {
	verb        string
	tone        world.Tone
	since, last int // ticks
	at          world.Point
	pairs       []pair
	overflowed  bool
	line        string
}

func (b *bout) isOver(tick int) bool { return tick >= b.last+quietTicks || tick >= b.since+mostTicks }

// List is the bouts that blows may yet join. The zero value is ready.
type List struct{ bouts []bout }

// Add logs a blow. One that its bout has told already leaves the log as it is.
func (l *List) Add(w *world.World, blow Blow) {
	b := &bout{verb: blow.Verb}
	if !blow.Alone {
		b = l.boutOf(blow, w.Tick())
	}
	b.last = w.Tick()
	b.at = blow.At
	told := func(p pair) bool { return p.doer.ID == blow.Doer.ID && p.victim.ID == blow.Victim.ID }
	if b.overflowed || slices.ContainsFunc(b.pairs, told) {
		return
	}
	if len(b.pairs) < maxPairs {
		b.pairs = append(b.pairs, pair{blow.Doer, blow.Victim, blow.With})
	} else {
		b.overflowed = true
	}
	if line := b.sentence(); line != b.line {
		w.ReplaceInLog(b.line, blow.Tone, blow.At, line)
		b.line = line
	}
}

// boutOf returns the bout that a blow belongs to, and begins it if there is none.
func (l *List) boutOf(blow Blow, tick int) *bout {
	l.bouts = slices.DeleteFunc(l.bouts, func(b bout) bool { return b.isOver(tick) })
	for i := range l.bouts {
		b := &l.bouts[i]
		isNear := b.at.Distance(blow.At) <= radius || len(l.bouts) == maxBouts
		if b.verb == blow.Verb && b.tone == blow.Tone && isNear {
			return b
		}
	}
	if len(l.bouts) == maxBouts {
		l.bouts = slices.Delete(l.bouts, 0, 1)
	}
	l.bouts = append(l.bouts, bout{verb: blow.Verb, tone: blow.Tone, since: tick})
	return &l.bouts[len(l.bouts)-1]
}
