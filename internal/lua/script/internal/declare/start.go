package declare

import (
	"cmp"
	"fmt"
	"slices"

	"colony/internal/game/story"
	"colony/internal/game/worldgen"
	"colony/internal/text"
	"colony/world"
)

// Feature is an addition to the worlds of some starts.
type Feature struct {
	worldgen.Addition
	story.Scope
}

// choices is the worlds or the sagas, once for each time that one was declared.
type choices []world.Declared

// chosen puts each spec in a list and, unless it is only being extended, notes it as the latest choice.
func chosen[Spec definition](list *[]Spec, order *choices, extending *bool) func(Spec) error {
	return func(spec Spec) error {
		put(list, spec)
		if !*extending {
			*order = append(*order, spec.Identity())
		}
		return nil
	}
}

// base returns the base game's own.
func (c choices) base() string { return c[0].Name }

// usual returns the latest that is the base game's own, or that no start names.
func (c choices) usual(named []string) string {
	for _, choice := range slices.Backward(c) {
		if choice.Name == c.base() || !slices.Contains(named, choice.Name) {
			return choice.Name
		}
	}
	return c.base()
}

func defaultStart(d world.Declared) story.StartSpec {
	return story.StartSpec{Declared: d, Label: text.Capital(d.Spoken())}
}

// finishStarts gives every start a world and a saga. Those that the default start leaves out
// are the usual ones, which a mod may have replaced. Any other start has the base game's.
func (b *builder) finishStarts() error {
	rules := &b.rules.Story
	var worlds, sagas []string
	for _, start := range rules.Starts {
		worlds = append(worlds, start.World)
		sagas = append(sagas, start.Saga)
	}
	usualSaga := b.sagas.usual(sagas)
	rules.Sagas[indexOf(rules.Sagas, usualSaga)].Replaces = b.sagas.base()
	rules.Starts[0].World = cmp.Or(rules.Starts[0].World, b.worlds.usual(worlds))
	rules.Starts[0].Saga = cmp.Or(rules.Starts[0].Saga, usualSaga)
	for i := range rules.Starts {
		start := &rules.Starts[i]
		start.World = cmp.Or(start.World, b.worlds.base())
		start.Saga = cmp.Or(start.Saga, b.sagas.base())
		err := cmp.Or(checkDeclared("world", b.rules.Worlds, start.World), checkDeclared("saga", rules.Sagas, start.Saga))
		if err != nil {
			return start.Blame(err)
		}
	}
	first := rules.Starts[0]
	firstWorld := b.rules.Worlds[indexOf(b.rules.Worlds, first.World)]
	b.rules.DefaultStartChanged = firstWorld.Declared != b.worlds[0] || rules.SagaOf(first).Declared != b.sagas[0]
	return b.checkScopes()
}

func checkDeclared[T definition](what string, list []T, names ...string) error {
	i := slices.IndexFunc(names, func(name string) bool { return indexOf(list, name) < 0 })
	if i < 0 {
		return nil
	}
	var known []string
	for _, item := range list {
		known = append(known, nameOf(item))
	}
	return text.Unknown(what, names[i], known)
}

// checkScopes catches a misspelt start or saga, which would keep a thing out of every game.
func (b *builder) checkScopes() (err error) {
	rules := &b.rules.Story
	check := func(d world.Declared, scope story.Scope) {
		if wrong := checkDeclared("start", rules.Starts, scope.Starts...); wrong != nil {
			err = cmp.Or(err, d.Blame(fmt.Errorf("starts: %w", wrong)))
		}
		if wrong := checkDeclared("saga", rules.Sagas, scope.Sagas...); wrong != nil {
			err = cmp.Or(err, d.Blame(fmt.Errorf("sagas: %w", wrong)))
		}
		if wrong := checkDeclared("rank", rules.Ranks, scope.Rank); wrong != nil && scope.Rank != "" {
			err = cmp.Or(err, d.Blame(fmt.Errorf("rank: %w", wrong)))
		}
		if wrong := checkDeclared("boon", rules.Boons, scope.Boon); wrong != nil && scope.Boon != "" {
			err = cmp.Or(err, d.Blame(fmt.Errorf("boon: %w", wrong)))
		}
	}
	for _, rank := range rules.Ranks {
		check(rank.Declared, story.Scope{Sagas: rank.Sagas})
	}
	for _, e := range rules.Events {
		check(e.Declared, e.Scope)
	}
	for _, goal := range rules.Goals {
		check(goal.Declared, goal.Scope)
	}
	for _, feature := range b.rules.Features {
		check(feature.Declared, feature.Scope)
	}
	for _, handler := range b.scripts.Handlers.Declared {
		check(handler.Declared, handler.Scope)
	}
	return err
}

// WorldOf returns the world that a run begins in, with its founders, supplies and features.
func (rules *Rules) WorldOf(opening story.Opening) worldgen.Spec {
	start := opening.Start
	spec := rules.Worlds[indexOf(rules.Worlds, start.World)]
	spec.Barriers = rules.Story.Barriers
	if start.Founders != nil {
		spec.Founders = *start.Founders
	}
	if start.Supplies != nil {
		spec.Supplies = *start.Supplies
	}
	for _, feature := range rules.Features {
		if rules.Story.CoversOpening(feature.Scope, opening) {
			spec.Additions = append(spec.Additions, feature.FittedTo(spec, rules.Worlds))
		}
	}
	return spec
}

func defaultRank(d world.Declared) story.RankSpec {
	return story.RankSpec{Declared: d, Label: text.Capital(d.Spoken())}
}

func defaultBarrier(d world.Declared) worldgen.BarrierSpec {
	return worldgen.BarrierSpec{Declared: d, Label: "the " + d.Spoken()}
}
