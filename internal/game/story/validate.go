package story

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"colony/internal/game/life"
	"colony/internal/text"
	"colony/orders"
	"colony/world"
)

// validator checks that every name in the rules refers to something.
type validator struct {
	rules   *Rules
	catalog *world.Catalog
	orders  *orders.Orders
	life    *life.Life
}

// validate returns the mistakes, each attributed to the declaration that has it.
func (v validator) validate(deeds []string) error {
	var problems []error
	for _, start := range v.rules.Starts {
		problems = append(problems, start.Blame(v.checkStart(start)))
	}
	for _, saga := range v.rules.Sagas {
		if slices.ContainsFunc(v.rules.Starts, func(start StartSpec) bool { return start.Saga == saga.Name }) {
			problems = append(problems, saga.Blame(v.checkSaga(saga)))
		}
	}
	for i := range v.rules.Events {
		e := &v.rules.Events[i]
		problems = append(problems, e.Blame(v.checkEvent(e)))
	}
	return errors.Join(append(problems, checkGoals(v.rules.Goals, deeds))...)
}

func checkGoals(goals []GoalSpec, deeds []string) error {
	var problems []error
	for _, goal := range goals {
		var named []string
		for _, need := range goal.Needs {
			named = append(named, need.Kind)
		}
		for _, deed := range append(named, goal.After) {
			if deed != "" && !slices.Contains(deeds, deed) {
				err := text.Unknown("deed", deed, deeds)
				if strings.Contains(deed, ":") {
					err = fmt.Errorf(`%w (one that a script counts goes in "deeds")`, err)
				}
				problems = append(problems, goal.Blame(err))
			}
		}
		problems = append(problems, goal.Blame(checkFollows(goal, goals)))
	}
	return errors.Join(problems...)
}

// checkFollows refuses a goal whose turn could never come.
func checkFollows(goal GoalSpec, goals []GoalSpec) error {
	var names []string
	for _, g := range goals {
		names = append(names, g.Name)
	}
	for range goals {
		if goal.Follows == "" {
			return nil
		}
		i := slices.Index(names, goal.Follows)
		if i < 0 {
			return fmt.Errorf("follows: %w", text.Unknown("goal", goal.Follows, names))
		}
		goal = goals[i]
	}
	return errors.New("follows: the goals follow each other in a circle")
}

func (v validator) checkStart(start StartSpec) error {
	if start.Supplies != nil {
		if _, err := v.catalog.Stacks(*start.Supplies); err != nil {
			return fmt.Errorf("supplies: %w", err)
		}
	}
	if start.Founders == nil {
		return nil
	}
	ours := false
	for _, founders := range *start.Founders {
		kind, err := v.catalog.Kind(founders.Kind, world.Creature)
		if err != nil {
			return fmt.Errorf("founders: %w", err)
		}
		ours = ours || kind.Faction == world.Colony
	}
	if !ours {
		return fmt.Errorf("founders: it needs a creature with faction = %q", world.Colony)
	}
	return nil
}

func (v validator) checkSaga(saga SagaSpec) error {
	_, errDifficulty := v.rules.Difficulty(saga.Difficulty)
	problems := []error{errDifficulty}
	if forge := saga.Forge; forge != nil {
		_, errFooting := v.catalog.Tile(forge.Footing)
		problems = append(problems,
			errFooting,
			v.checkKind(forge.Spark, world.Item),
			v.checkKind(forge.Cold, world.Building),
			v.checkKind(forge.Lit, world.Building),
		)
	}
	for _, kind := range saga.Kinds {
		_, err := world.Find("kind", kind, v.catalog.Kinds(), func(k *world.Kind) string { return k.Name })
		problems = append(problems, err)
	}
	for _, tile := range saga.Tiles {
		_, err := v.catalog.Tile(tile)
		problems = append(problems, err)
	}
	for _, trait := range saga.Traits {
		problems = append(problems, v.life.CheckTrait(trait))
	}
	for _, worth := range saga.Worth {
		problems = append(problems, v.checkNameOrTag(worth.Kind))
	}
	return errors.Join(problems...)
}

func (v validator) checkEvent(e *EventSpec) error {
	const maxCreatures = 500
	var problems []error
	if places := []string{fromEdge, fromDepths, fromForge}; !slices.Contains(places, e.From) {
		problems = append(problems, text.Unknown("place", e.From, places))
	}
	if e.bringsFoes() && (e.Warns == "" || e.Warning == 0) {
		problems = append(problems, errors.New(`an event that brings foes needs "warns" and "warning"`))
	}
	if e.Lodging != "" {
		problems = append(problems, v.checkNameOrTag(e.Lodging))
	}
	for _, creatures := range slices.Concat(e.Leaders, e.Migrants, e.Visitors) {
		problems = append(problems, v.checkKind(creatures.Kind, world.Creature))
		if creatures.Count > maxCreatures {
			err := fmt.Errorf("%d creatures are over the limit of %d", creatures.Count, maxCreatures)
			problems = append(problems, err)
		}
	}
	for _, recruit := range e.Foes {
		problems = append(problems, v.checkKind(recruit.Kind, world.Creature))
	}
	_, errGifts := v.catalog.Stacks(e.Gifts)
	problems = append(problems, errGifts)
	return errors.Join(problems...)
}

func (v validator) checkKind(name string, class world.Class) error {
	_, err := v.catalog.Kind(name, class)
	return err
}

func (v validator) checkNameOrTag(word string) error {
	var valid []string
	for _, kind := range v.catalog.Kinds() {
		if kind.Is(word) {
			return nil
		}
		valid = append(valid, kind.Name)
		valid = append(valid, kind.Tags...)
	}
	return text.Unknown("name or tag", word, valid)
}

// possibleDeeds lists every deed that a goal may ask for.
func (v validator) possibleDeeds(goals []GoalSpec) []string {
	deeds := append(v.orders.Labours(), deedKeepOrder, deedSquad, deedForgeFound, deedForgeLit, deedForgeHeld)
	for _, tile := range v.catalog.Tiles() {
		deeds = append(deeds, builtPrefix+tile.Name)
	}
	for _, kind := range v.catalog.Kinds() {
		if kind.Class == world.Building {
			deeds = append(deeds, deedsOfBuilding(kind)...)
		}
	}
	for _, recipe := range v.orders.Recipes() {
		deeds = append(deeds, madePrefix+recipe.Name)
	}
	for _, e := range v.rules.Events {
		deeds = append(deeds, camePrefix+e.Name, endedPrefix+e.Name)
	}
	for _, barrier := range v.rules.Barriers {
		deeds = append(deeds, reachedPrefix+barrier.Name, crossedPrefix+barrier.Name)
	}
	for _, goal := range goals {
		deeds = append(deeds, metPrefix+goal.Name, failedPrefix+goal.Name)
		deeds = append(deeds, goal.scriptDeeds()...)
	}
	return deeds
}
