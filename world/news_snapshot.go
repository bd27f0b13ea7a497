package world

import (
	"errors"

	"colony/internal/record"
	"colony/internal/text"
)

func (w *World) snapshotTopics() (saved []record.Topic) {
	for _, t := range w.topics {
		if !t.isOpen(w.tick) {
			continue
		}
		r := record.Topic{Predicate: t.predicate, Tone: string(t.tone), Since: int32(t.since)}
		for _, s := range t.subjects {
			r.Subjects = append(r.Subjects, record.Subject{
				ID:     uint64(s.id),
				Title:  s.title,
				Plural: s.plural,
				At:     s.at.Record(),
				Tick:   int32(s.tick),
				Times:  int32(s.times),
			})
		}
		saved = append(saved, r)
	}
	return saved
}

func (w *World) restoreTopics(saved []record.Topic) error {
	if len(saved) > logLength {
		return errors.New("the log has too many topics")
	}
	for _, r := range saved {
		if len(r.Subjects) == 0 {
			return errors.New("a topic of the log is about nobody")
		}
		t := topic{predicate: text.Clean(r.Predicate), tone: Tone(r.Tone), since: int(r.Since)}
		for _, s := range r.Subjects {
			t.last = max(t.last, int(s.Tick))
			t.subjects = append(t.subjects, subject{
				id:     ID(s.ID),
				title:  text.Clean(s.Title),
				plural: text.Clean(s.Plural),
				at:     PointFrom(s.At),
				tick:   int(s.Tick),
				times:  int(s.Times),
			})
		}
		t.line = sentenceAbout(t.subjects, t.predicate)
		w.topics = append(w.topics, t)
	}
	return nil
}
