package bout

import (
	"errors"

	"colony/internal/record"
	"colony/world"
)

// Snapshot lists the bouts that are not over at a tick.
func (l *List) Snapshot(tick int) (saved []record.Bout) {
	for _, b := range l.bouts {
		if b.isOver(tick) {
			continue
		}
		r := record.Bout{
			Verb:       b.verb,
			Tone:       string(b.tone),
			Since:      int32(b.since),
			Last:       int32(b.last),
			At:         b.at.Record(),
			Overflowed: b.overflowed,
		}
		for _, p := range b.pairs {
			r.Pairs = append(r.Pairs, record.BoutPair{Attacker: p.doer.record(), Victim: p.victim.record(), With: p.with})
		}
		saved = append(saved, r)
	}
	return saved
}

// Restore reopens saved bouts.
func (l *List) Restore(saved []record.Bout) error {
	for _, r := range saved {
		if len(saved) > maxBouts || len(r.Pairs) == 0 || len(r.Pairs) > maxPairs {
			return errors.New("the log tells of a fight with nobody in it, or of too many")
		}
		b := bout{
			verb:       r.Verb,
			tone:       world.Tone(r.Tone),
			since:      int(r.Since),
			last:       int(r.Last),
			at:         world.PointFrom(r.At),
			overflowed: r.Overflowed,
		}
		for _, p := range r.Pairs {
			b.pairs = append(b.pairs, pair{actorFrom(p.Attacker), actorFrom(p.Victim), p.With})
		}
		b.line = b.sentence()
		l.bouts = append(l.bouts, b)
	}
	return nil
}

func (a Actor) record() record.BoutActor {
	return record.BoutActor{ID: uint64(a.ID), Title: a.Title, Label: a.Label, Plural: a.Plural}
}

func actorFrom(r record.BoutActor) Actor {
	return Actor{ID: world.ID(r.ID), Title: r.Title, Label: r.Label, Plural: r.Plural}
}
