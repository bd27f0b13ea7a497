package story

import (
	"slices"
	"strings"

	"colony/internal/adapt"
	"colony/internal/record"
	"colony/world"
)

// Adapt rewrites a saved story to suit changed rules.
func (s *Story) Adapt(saved *record.Story, change *adapt.Change) {
	rules := s.rules
	s.adaptOpening(saved, change)
	goals := slices.Concat(rules.Goals, s.adaptScenario(saved, change))
	isEvent := func(id string) bool { return s.findEvent(id) != nil }
	adapt.Filter(&saved.Fired, func(e *record.FiredEvent) bool { return change.Resolve(adapt.Events, &e.Name, isEvent) })
	adapt.Filter(&saved.Events, func(e *record.StoryEvent) bool { return change.Resolve(adapt.Events, &e.Name, isEvent) })
	adapt.Filter(&saved.Goals, func(g *record.StoryGoal) bool { return change.Resolve(adapt.Goals, &g.Name, declares(goals)) })
	adapt.Filter(&saved.Barriers, func(b *record.Barrier) bool { return change.Resolve(adapt.Barriers, &b.Kind, declares(rules.Barriers)) })
	adapt.Filter(&saved.Boons, func(name *string) bool { return change.Resolve(adapt.Boons, name, declares(rules.Boons)) })
	adapt.Filter(&saved.Ranks, func(name *string) bool { return change.Resolve(adapt.Ranks, name, declares(rules.Ranks)) })
	for i := range saved.Raids {
		raid := &saved.Raids[i]
		raid.Event = change.Current(adapt.Events, raid.Event)
		adapt.Filter(&raid.Members, func(id *uint64) bool { return !change.Gone(*id) })
	}
	for i := range saved.Fights {
		saved.Fights[i].Event = change.Current(adapt.Events, saved.Fights[i].Event)
	}
	for i, count := range saved.Deeds {
		saved.Deeds[i].Name = currentDeedName(count.Name, change)
		name := saved.Deeds[i].Name
		isDeclared := func(g GoalSpec) bool { return slices.Contains(g.scriptDeeds(), name) }
		if isScriptDeed(name) && !slices.Contains(s.deeds.known, name) && !slices.ContainsFunc(goals, isDeclared) {
			change.Lose("deed", name)
		}
	}
	// The story puts a cold forge back, whereas the loss of a lit one would end the run.
	if change.Gone(saved.Forge.ID) && Outcome(saved.Outcome) == Playing {
		saved.Forge.Lit = false
		saved.Forge.LitAt = 0
		saved.Forge.Damage = 0
	}
}

// declares returns a test of whether an id is that of one of some specs.
func declares[Spec interface{ Identity() world.Declared }](specs []Spec) func(id string) bool {
	return func(id string) bool {
		return slices.ContainsFunc(specs, func(spec Spec) bool { return spec.Identity().Name == id })
	}
}

// adaptOpening gives a run the default start or difficulty, in place of one that is gone.
func (s *Story) adaptOpening(saved *record.Story, change *adapt.Change) {
	adapt.Filter(&saved.Founders, func(name *string) bool {
		*name = change.Current(adapt.Kinds, *name)
		_, err := s.world.Catalog().Kind(*name, world.Creature)
		return err == nil
	})
	if saved.Difficulty == "" {
		return
	}
	isStart := func(id string) bool {
		_, err := s.rules.Start(id)
		return err == nil
	}
	isDifficulty := func(id string) bool {
		_, err := s.rules.Difficulty(id)
		return err == nil
	}
	startStays := change.Resolve(adapt.Starts, &saved.Start, isStart)
	if !startStays {
		saved.Start = ""
	}
	start, _ := s.rules.Start(saved.Start)
	saga := s.rules.SagaOf(start)
	difficultyStays := change.Resolve(adapt.Difficulties, &saved.Difficulty, isDifficulty)
	if !difficultyStays {
		saved.Difficulty = saga.Difficulty
	}
	if saga.Forge == nil {
		saved.Forge = record.Forge{}
	}
}

// adaptScenario returns the goals of a saved scenario. It drops them if they name what is gone.
func (s *Story) adaptScenario(saved *record.Story, change *adapt.Change) []GoalSpec {
	if saved.Scenario.Source == "" {
		return nil
	}
	goals, _, err := s.checkedScenarioGoals(saved.Scenario)
	if err != nil {
		change.Lose("goals of", saved.Scenario.Name)
		saved.Scenario = record.ScenarioFile{}
	}
	return goals
}

// deedForm says what sort of id follows a prefix in the name of a deed.
type deedForm struct {
	prefix string
	sort   adapt.Sort
}

var deedIDs = []deedForm{
	{builtPrefix, adapt.Kinds},
	{builtPrefix, adapt.Tiles},
	{madePrefix, adapt.Recipes},
	{camePrefix, adapt.Events},
	{endedPrefix, adapt.Events},
	{metPrefix, adapt.Goals},
	{failedPrefix, adapt.Goals},
	{reachedPrefix, adapt.Barriers},
	{crossedPrefix, adapt.Barriers},
	{"", adapt.Orders},
}

func currentDeedName(name string, change *adapt.Change) string {
	for _, form := range deedIDs {
		id, matches := strings.CutPrefix(name, form.prefix)
		if current := change.Current(form.sort, id); matches && current != id {
			return form.prefix + current
		}
	}
	return name
}
