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
	saved := record.Story{
		Start:      s.start.Name,
		Scenario:   s.scenario,
		Ending:     s.ending,
		Difficulty: s.difficulty.Name,
		Outcome:    string(s.outcome),
		EndedAt:    int32(s.endedAt),
		Survivors:  slices.Clone(s.survivors),
		Surface:    int32(s.surfaceRow),
		Deepest:    s.deepest.Record(),
		Forge:      s.forge.snapshot(),

		Landscape:    s.surface,
		WestClosed:   s.roads.westClosed,
		EastClosed:   s.roads.eastClosed,
		PendingBoons: int32(len(s.boons) - s.boonsBegun),
	}
	for _, rank := range s.ranks {
		saved.Ranks = append(saved.Ranks, rank.Name)
	}
	for _, barrier := range s.barriers {
		saved.Barriers = append(saved.Barriers, barrier.snapshot())
	}
	for _, boon := range s.boons {
		saved.Boons = append(saved.Boons, boon.Name)
	}
	for _, kind := range s.settlers.kinds {
		saved.Founders = append(saved.Founders, kind.Name)
	}
	for _, e := range s.events {
		if s.started() && s.Covers(e.Scope) || e.visits > 0 || e.announced {
			saved.Events = append(saved.Events, e.snapshot())
		}
	}
	for _, v := range s.fired {
		saved.Fired = append(saved.Fired, v.snapshot())
	}
	for _, r := range s.raids {
		saved.Raids = append(saved.Raids, r.snapshot())
	}
	for _, g := range s.goals {
		if g.shown || g.failed {
			saved.Goals = append(saved.Goals, record.StoryGoal{
				Name:    g.Name,
				Shown:   g.shown,
				Done:    g.done,
				Failed:  g.failed,
				ShownAt: int32(g.shownAt),
			})
		}
	}
	for _, deed := range s.deeds.done {
		saved.Deeds = append(saved.Deeds, record.Named{Name: deed.name, Value: int32(deed.count)})
	}
	s.chronicle.snapshot(&saved)
	return saved
}

func (f *forge) snapshot() record.Forge {
	return record.Forge{
		ID:     uint64(f.id),
		At:     f.at.Record(),
		Found:  f.found,
		Lit:    f.lit,
		LitAt:  int32(f.litAt),
		Damage: int32(f.damage),
	}
}

func (e *event) snapshot() record.StoryEvent {
	return record.StoryEvent{
		Name:      e.Name,
		Due:       int32(e.dueAt),
		Visits:    uint32(e.visits),
		Announced: e.announced,
		At:        e.origin.Record(),
	}
}

func (v visit) snapshot() record.FiredEvent {
	return record.FiredEvent{
		Name:     v.event.Name,
		Due:      int32(v.dueAt),
		At:       v.origin.Record(),
		Placed:   v.placed,
		Strength: int32(v.strength),
	}
}

func (r *raid) snapshot() record.Raid {
	saved := record.Raid{Event: r.event.Name, ArrivedAt: int32(r.arrivedAt), Entry: r.entry.Record()}
	if r.target != nil {
		saved.Target = new(r.target.Record())
	}
	for _, id := range r.members {
		saved.Members = append(saved.Members, uint64(id))
	}
	return saved
}

// Restore restores the story of a restored world. Events and goals that a changed
// mod no longer declares are forgotten.
func (s *Story) Restore(saved record.Story) error {
	s.outcome = Outcome(saved.Outcome)
	if !slices.Contains([]Outcome{Playing, Won, Lost}, s.outcome) {
		return fmt.Errorf("%q is not an outcome", text.Clip(saved.Outcome))
	}
	err := errors.Join(s.restoreOpening(saved), s.restoreBarriers(saved.Barriers), s.restoreBoons(saved.Boons, int(saved.PendingBoons)))
	if err != nil {
		return err
	}
	s.ending = text.Clean(saved.Ending)
	s.endedAt = int(saved.EndedAt)
	s.surfaceRow = int(saved.Surface)
	s.surface = text.Clean(saved.Landscape)
	s.roads = roads{westClosed: saved.WestClosed, eastClosed: saved.EastClosed}
	s.deepest = world.PointFrom(saved.Deepest)
	s.forge.restore(saved.Forge)
	for _, name := range saved.Survivors {
		s.survivors = append(s.survivors, text.Clean(name))
	}
	s.chronicle.restore(saved)
	s.restoreGoals(saved)
	s.restoreEvents(saved)
	return s.checkRestored()
}

// restoreOpening restores what the game began with. A run that names no start has the default.
func (s *Story) restoreOpening(saved record.Story) (err error) {
	for _, name := range saved.Founders {
		kind, err := s.world.Catalog().Kind(name, world.Creature)
		if err != nil {
			return err
		}
		s.settlers.kinds = append(s.settlers.kinds, kind)
	}
	for _, name := range saved.Ranks {
		rank, err := s.rules.RankNamed(name)
		if err != nil {
			return err
		}
		s.ranks = append(s.ranks, rank)
	}
	if saved.Difficulty == "" {
		return s.addScenarioGoals(saved.Scenario)
	}
	start, err := s.rules.Start(saved.Start)
	if err != nil {
		return err
	}
	s.setStart(start)
	s.difficulty, err = s.rules.Difficulty(saved.Difficulty)
	return err
}

func (f *forge) restore(r record.Forge) {
	f.id = world.ID(r.ID)
	f.at = world.PointFrom(r.At)
	f.found = r.Found
	f.lit = r.Lit
	f.litAt = int(r.LitAt)
	f.damage = int(r.Damage)
}

func (s *Story) restoreGoals(saved record.Story) {
	for _, r := range saved.Goals {
		// A scenario's goal may have the id of one in the rules, which has no part in a scenario.
		isSaved := func(g goal) bool { return g.Name == r.Name && g.ofScenario != s.started() }
		if i := slices.IndexFunc(s.goals, isSaved); i >= 0 {
			s.goals[i].shown = r.Shown
			s.goals[i].done = r.Done
			s.goals[i].failed = r.Failed
			s.goals[i].shownAt = int(r.ShownAt)
		}
	}
	for _, r := range saved.Deeds {
		if r.Value > 0 && slices.Contains(s.deeds.known, r.Name) {
			s.deeds.addSome(r.Name, int(r.Value))
		}
	}
	// A save of release 1 has no deeds for its goals.
	for _, g := range s.goals {
		if g.done && s.deeds.count(metPrefix+g.Name) == 0 {
			s.deeds.add(metPrefix + g.Name)
		}
	}
}

func (s *Story) restoreEvents(saved record.Story) {
	for _, r := range saved.Events {
		if e := s.findEvent(r.Name); e != nil {
			e.dueAt = int(r.Due)
			e.visits = int(r.Visits)
			e.announced = r.Announced
			e.origin = world.PointFrom(r.At)
		}
	}
	for _, r := range saved.Fired {
		if e := s.findEvent(r.Name); e != nil {
			v := visit{event: e, dueAt: int(r.Due), origin: world.PointFrom(r.At), fired: true, placed: r.Placed, strength: int(r.Strength)}
			s.fired = append(s.fired, v)
		}
	}
	for _, r := range saved.Raids {
		e := s.findEvent(r.Event)
		if e == nil {
			continue
		}
		restored := raid{event: e, arrivedAt: int(r.ArrivedAt), entry: world.PointFrom(r.Entry)}
		if r.Target != nil {
			restored.target = new(world.PointFrom(*r.Target))
		}
		for _, id := range r.Members {
			restored.members = append(restored.members, world.ID(id))
		}
		s.raids = append(s.raids, restored)
	}
}

// checkRestored checks that the restored tiles are on the map, and that the raiders are creatures.
func (s *Story) checkRestored() error {
	w := s.world
	tiles := []world.Point{s.deepest, s.forge.at, world.Pt(0, s.surfaceRow)}
	for _, e := range s.events {
		tiles = append(tiles, e.origin)
	}
	for _, v := range s.fired {
		tiles = append(tiles, v.origin)
	}
	if s.forge.spec.Cold == "" && (s.forge.id != 0 || s.forge.lit) {
		return errors.New("its story has a forge, and its saga has none")
	}
	for _, r := range s.raids {
		tiles = append(tiles, r.entry)
		if r.target != nil {
			tiles = append(tiles, *r.target)
		}
		if slices.ContainsFunc(r.members, func(id world.ID) bool { return w.Alive(id) && !s.walkers.Walks(id) }) {
			return errors.New("a raider is not a creature")
		}
	}
	if slices.ContainsFunc(tiles, func(p world.Point) bool { return !w.Contains(p) }) {
		return errors.New("a part of its story is outside the map")
	}
	return nil
}
