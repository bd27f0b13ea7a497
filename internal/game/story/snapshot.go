package story

import (
	"errors"
	"fmt"
	"slices"

	"colony/internal/record"
	"colony/internal/text"
	"colony/world"
)

// Snapshot returns the state of the story.
func (s *Story) Snapshot() record.Story {
	f := s.forge
	saved := record.Story{
		Difficulty: s.difficulty.Name, Outcome: string(s.outcome), EndedAt: int32(s.endedAt), Survivors: slices.Clone(s.survivors),
		Surface: int32(s.surface), Deepest: s.deepest.Record(),
		Forge: record.Forge{ID: uint64(f.id), At: f.at.Record(), Found: f.found, Lit: f.lit, LitAt: int32(f.litAt), Harm: int32(f.harm)},
	}
	if s.difficulty.Name == "" {
		return saved
	}
	for _, e := range s.events {
		saved.Events = append(saved.Events, record.StoryEvent{Name: e.Name, Due: int32(e.due), Visits: uint32(e.visits), Announced: e.announced, At: e.at.Record()})
	}
	for _, b := range s.bands {
		r := record.Band{Event: b.event.Name, Came: int32(b.came), Entry: b.entry.Record()}
		for _, id := range b.members {
			r.Members = append(r.Members, uint64(id))
		}
		saved.Bands = append(saved.Bands, r)
	}
	for _, g := range s.goals {
		saved.Goals = append(saved.Goals, record.StoryGoal{Name: g.Name, Shown: g.shown, Done: g.done})
	}
	for _, deed := range s.deeds {
		saved.Deeds = append(saved.Deeds, record.Named{Name: deed.Kind, Value: int32(deed.Count)})
	}
	for _, a := range s.annals {
		saved.Annals = append(saved.Annals, record.Annal{Tick: int32(a.tick), Text: a.text, Loss: a.loss})
	}
	return saved
}

// Restore puts back the story of a restored world. Events and goals that a changed
// mod no longer declares are forgotten.
func (s *Story) Restore(saved record.Story) (err error) {
	s.outcome = Outcome(saved.Outcome)
	if !slices.Contains([]Outcome{Playing, Won, Lost}, s.outcome) {
		return fmt.Errorf("%q is not an outcome", text.Clip(saved.Outcome))
	}
	if saved.Difficulty != "" {
		s.difficulty, err = s.rules.Difficulty(saved.Difficulty)
		if err != nil {
			return err
		}
	}
	f := saved.Forge
	s.endedAt, s.surface, s.deepest = int(saved.EndedAt), int(saved.Surface), world.PointFrom(saved.Deepest)
	s.forge = forge{world.ID(f.ID), world.PointFrom(f.At), f.Found, f.Lit, int(f.LitAt), int(f.Harm)}
	for _, name := range saved.Survivors {
		s.survivors = append(s.survivors, text.Clean(name))
	}
	for _, a := range saved.Annals {
		s.annals = append(s.annals, annal{int(a.Tick), text.Clean(a.Text), a.Loss})
	}
	s.restoreGoals(saved)
	s.restoreEvents(saved)
	return s.checkRestored()
}

func (s *Story) restoreGoals(saved record.Story) {
	for _, r := range saved.Goals {
		if i := slices.IndexFunc(s.goals, func(g goal) bool { return g.Name == r.Name }); i >= 0 {
			s.goals[i].shown, s.goals[i].done = r.Shown, r.Done
		}
	}
	for _, r := range saved.Deeds {
		if count := s.tally(r.Name); count != nil {
			*count = int(r.Value)
		}
	}
}

func (s *Story) restoreEvents(saved record.Story) {
	for i := range s.events {
		e := &s.events[i]
		for _, r := range saved.Events {
			if r.Name == e.Name {
				e.due, e.visits, e.announced, e.at = int(r.Due), int(r.Visits), r.Announced, world.PointFrom(r.At)
			}
		}
	}
	for _, r := range saved.Bands {
		i := slices.IndexFunc(s.events, func(e event) bool { return e.Name == r.Event })
		if i < 0 {
			continue
		}
		b := band{event: &s.events[i], came: int(r.Came), entry: world.PointFrom(r.Entry)}
		for _, id := range r.Members {
			b.members = append(b.members, world.ID(id))
		}
		s.bands = append(s.bands, b)
	}
}

func (s *Story) checkRestored() error {
	w := s.world
	tiles := []world.Point{s.deepest, s.forge.at, world.Pt(0, s.surface)}
	for _, e := range s.events {
		tiles = append(tiles, e.at)
	}
	for _, b := range s.bands {
		tiles = append(tiles, b.entry)
		if slices.ContainsFunc(b.members, func(id world.ID) bool { return w.Alive(id) && !s.walkers.Walks(id) }) {
			return errors.New("a raider is not a creature")
		}
	}
	if slices.ContainsFunc(tiles, func(p world.Point) bool { return !w.Contains(p) }) {
		return errors.New("a part of its story is outside the map")
	}
	return nil
}
