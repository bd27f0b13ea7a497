package story

import (
	"slices"
	"strings"

	"colony/internal/adapt"
	"colony/internal/record"
)

// Adapt rewrites a saved story to suit changed rules.
func Adapt(saved *record.Story, change *adapt.Change, rules Rules) {
	isDifficulty := func(id string) bool {
		return slices.ContainsFunc(rules.Difficulties, func(d Difficulty) bool { return d.Name == id })
	}
	isEvent := func(id string) bool {
		return slices.ContainsFunc(rules.Events, func(e EventSpec) bool { return e.Name == id })
	}
	isGoal := func(id string) bool {
		return slices.ContainsFunc(rules.Goals, func(g GoalSpec) bool { return g.Name == id })
	}
	if saved.Difficulty != "" {
		stays := change.Resolve(adapt.Difficulties, &saved.Difficulty, isDifficulty)
		if !stays {
			saved.Difficulty = rules.Saga.Difficulty
		}
	}
	adapt.Filter(&saved.Events, func(e *record.StoryEvent) bool { return change.Resolve(adapt.Events, &e.Name, isEvent) })
	adapt.Filter(&saved.Goals, func(g *record.StoryGoal) bool { return change.Resolve(adapt.Goals, &g.Name, isGoal) })
	for i := range saved.Raids {
		raid := &saved.Raids[i]
		raid.Event = change.Current(adapt.Events, raid.Event)
		adapt.Filter(&raid.Members, func(id *uint64) bool { return !change.Gone(*id) })
	}
	for i, count := range saved.Deeds {
		saved.Deeds[i].Name = currentDeedName(count.Name, change)
	}
	// The story puts a cold forge back, whereas the loss of a lit one would end the run.
	if change.Gone(saved.Forge.ID) && Outcome(saved.Outcome) == Playing {
		saved.Forge.Lit = false
		saved.Forge.LitAt = 0
		saved.Forge.Damage = 0
	}
}

// deedIDs says what sort of id follows each prefix in the name of a deed.
var deedIDs = []struct {
	prefix string
	sort   adapt.Sort
}{
	{builtPrefix, adapt.Kinds},
	{builtPrefix, adapt.Tiles},
	{madePrefix, adapt.Recipes},
	{camePrefix, adapt.Events},
	{endedPrefix, adapt.Events},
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
