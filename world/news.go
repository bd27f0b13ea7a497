package world

import (
	"fmt"
	"slices"

	"colony/internal/text"
)

const (
	// A topic ends when nothing has been added to it for topicQuietTicks, or at the age of topicTicks.
	topicQuietTicks = 30 * TicksPerSecond
	topicTicks      = 120 * TicksPerSecond
	// namedSubjects is how many a line names, if it has to count the rest.
	namedSubjects = 3
)

// topic is a line of the log that more entities may yet join.
type topic struct {
	predicate   string // of one subject: "is drowning."
	tone        Tone
	since, last int // ticks
	line        string
	subjects    []subject
}

// subject is one entity's part in a topic.
type subject struct {
	id     ID
	title  string // kept because the world forgets the dead
	plural string // of its kind, or "" if it has a name
	at     Point
	tick   int // when it last happened
	times  int
}

func (t *topic) find(id ID) int {
	return slices.IndexFunc(t.subjects, func(s subject) bool { return s.id == id })
}

func (t *topic) isOpen(tick int) bool {
	return tick < t.last+topicQuietTicks && tick < t.since+topicTicks
}

// LogAbout logs what has happened to an entity. The format gives the sentence without its
// subject, in the singular: "is drowning." When the same happens to others within a short
// time, they share one line: "Ada, Bor, Cam and 4 others are drowning." One that has a name
// and is gone is always named, on another line if need be.
func (w *World) LogAbout(id ID, tone Tone, at Point, format string, args ...any) {
	// Good news of an entity outdates the bad, and the reverse, so it must not be repeated for a latecomer.
	w.topics = slices.DeleteFunc(w.topics, func(t topic) bool {
		opposite := tone != Plain && t.tone != Plain && tone != t.tone
		return !t.isOpen(w.tick) || opposite && t.find(id) >= 0
	})
	t := w.topicOf(id, text.Clean(fmt.Sprintf(format, args...)), tone)
	i := t.find(id)
	if i < 0 {
		i = len(t.subjects)
		t.subjects = append(t.subjects, w.newSubject(id))
	}
	s := &t.subjects[i]

	// The line counts the times of the one that it has happened to most.
	times := w.takeFromLog(t.line)
	if times == 0 || !slices.ContainsFunc(t.subjects, func(other subject) bool { return other.times > s.times }) {
		times++
	}
	s.at = at
	s.tick = w.tick
	s.times++
	t.last = w.tick
	t.line = sentenceAbout(t.subjects, t.predicate)
	w.addToLog(Entry{Tick: w.tick, Text: t.line, Tone: tone, At: at, Times: times})
}

// topicOf returns the topic that has a predicate and room for an entity, and begins it if there is none.
func (w *World) topicOf(id ID, predicate string, tone Tone) *topic {
	mustBeNamed := !w.Alive(id) && w.Name(id) != ""
	i := slices.IndexFunc(w.topics, func(t topic) bool {
		return t.predicate == predicate && t.tone == tone && !(mustBeNamed && len(t.subjects) > namedSubjects)
	})
	if i >= 0 {
		return &w.topics[i]
	}
	if len(w.topics) == logLength {
		w.topics = slices.Delete(w.topics, 0, 1)
	}
	w.topics = append(w.topics, topic{predicate: predicate, tone: tone, since: w.tick})
	return &w.topics[len(w.topics)-1]
}

func (w *World) newSubject(id ID) subject {
	s := subject{id: id, title: text.Clean(w.Title(id))}
	if w.Name(id) == "" {
		s.plural = text.Clean(w.Kind(id).Plural)
	}
	return s
}

// endTopicsOf keeps others from joining the lines about a creature that is gone.
func (w *World) endTopicsOf(id ID) {
	w.topics = slices.DeleteFunc(w.topics, func(t topic) bool { return t.find(id) >= 0 })
}

// News returns what [World.LogAbout] has lately said of an entity, oldest first. Each entry
// is as it would be if it had happened to nobody else.
func (w *World) News(id ID) (news []Entry) {
	for _, t := range w.topics {
		i := t.find(id)
		if i < 0 || !t.isOpen(w.tick) {
			continue
		}
		s := t.subjects[i]
		line := sentenceAbout(t.subjects[i:i+1], t.predicate)
		news = append(news, Entry{Tick: s.tick, Text: line, Tone: t.tone, At: s.at, Times: s.times})
	}
	slices.SortStableFunc(news, func(a, b Entry) int { return a.Tick - b.Tick })
	return news
}

// sentenceAbout names the first few subjects, and counts the rest. The nameless are counted by kind.
func sentenceAbout(subjects []subject, predicate string) string {
	type group struct {
		subject
		count int
	}
	var groups []group
	others := 0
	for _, s := range subjects {
		i := slices.IndexFunc(groups, func(g group) bool { return g.plural != "" && g.plural == s.plural })
		switch {
		case i >= 0:
			groups[i].count++
		case len(groups) <= namedSubjects:
			groups = append(groups, group{s, 1})
		default:
			others++
		}
	}
	if others > 0 {
		others += groups[namedSubjects].count
		groups = groups[:namedSubjects]
	}

	var phrases []string
	for _, g := range groups {
		if g.count == 1 {
			phrases = append(phrases, g.title)
		} else {
			phrases = append(phrases, fmt.Sprintf("%d %s", g.count, g.plural))
		}
	}
	if others > 0 {
		phrases = append(phrases, fmt.Sprintf("%d others", others))
	}
	if subjects[0].plural != "" { // a name keeps its own letter case
		phrases[0] = text.Capital(phrases[0])
	}
	if len(subjects) > 1 {
		predicate = text.PluralPredicate(predicate)
	}
	return text.Join(phrases, "and") + " " + predicate
}
