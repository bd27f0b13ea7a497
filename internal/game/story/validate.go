package story

import (
	"errors"
	"fmt"
	"slices"

	"colony/internal/text"
	"colony/orders"
	"colony/world"
)

// validator checks that every name in the rules refers to something.
type validator struct {
	rules   *Rules
	catalog *world.Catalog
	orders  *orders.Orders
}

// validate returns the mistakes, each attributed to the declaration that has it.
func (v validator) validate() error {
	problems := []error{v.rules.Saga.Blame(v.checkSaga())}
	for i := range v.rules.Events {
		e := &v.rules.Events[i]
		problems = append(problems, e.Blame(v.checkEvent(e)))
	}
	possible := v.possibleDeeds()
	for _, goal := range v.rules.Goals {
		for _, deed := range goal.deeds() {
			if !slices.Contains(possible, deed) {
				problems = append(problems, goal.Blame(text.Unknown("deed", deed, possible)))
			}
		}
	}
	return errors.Join(problems...)
}

func (v validator) checkSaga() error {
	saga := v.rules.Saga
	_, errDifficulty := v.rules.Difficulty("")
	_, errFooting := v.catalog.Tile(saga.Forge.Footing)
	problems := []error{
		errDifficulty,
		errFooting,
		v.checkKind(saga.Forge.Spark, world.Item),
		v.checkKind(saga.Forge.Cold, world.Building),
		v.checkKind(saga.Forge.Lit, world.Building),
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
	for _, creatures := range slices.Concat(e.Leaders, e.Migrants) {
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
func (v validator) possibleDeeds() []string {
	deeds := append(v.orders.Labours(), deedKeepOrder, deedForgeFound, deedForgeLit, deedForgeHeld)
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
	return deeds
}
