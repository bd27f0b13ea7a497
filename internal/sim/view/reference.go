package view

import (
	"slices"

	"colony/internal/game/story"
	"colony/internal/sim/reference"
	"colony/world"
)

// Reference describes everything in the game's rules, but for what belongs to other starts.
func (r Reader) Reference() []*reference.Entry {
	rules := r.systems.Scripts.Rules
	events := r.EventNames()
	rules.Story.Events = slices.DeleteFunc(slices.Clone(rules.Story.Events), func(e story.EventSpec) bool {
		return !slices.Contains(events, e.Name)
	})
	if s := r.systems.Story; len(s.Barriers()) == 0 { // most boons are earned at barriers
		rules.Story.Barriers = nil
		rules.Story.Boons = s.Boons()
	}
	var foreign []reference.Topic
	for _, kind := range r.foreignKinds() {
		foreign = append(foreign, reference.OfKind(kind))
		for _, recipe := range rules.Work.Recipes {
			if recipe.Workshop == kind.Name {
				foreign = append(foreign, reference.Topic{Sort: reference.Recipe, Name: recipe.Name})
			}
		}
	}
	return reference.Without(reference.Entries(&rules, r.Catalog()), foreign)
}

// KindsInPlay lists the kinds of entity, but for those that belong to other starts.
func (r Reader) KindsInPlay() []*world.Kind {
	foreign := r.foreignKinds()
	return slices.DeleteFunc(slices.Clone(r.Catalog().Kinds()), func(k *world.Kind) bool { return slices.Contains(foreign, k) })
}

// foreignKinds lists the peoples of other starts and the kinds of other sagas, of which this world has none.
// A scenario can have anything.
func (r Reader) foreignKinds() (kinds []*world.Kind) {
	s := r.systems
	rules := &s.Scripts.Rules
	if s.Story.Start() == "" {
		return nil
	}
	own, _ := rules.Story.Start(s.Story.Start()) // a game's start is always declared
	foundedBy := func(start story.StartSpec, kind *world.Kind) bool {
		return slices.ContainsFunc(rules.WorldOf(story.Opening{Start: start}).Founders, func(a world.Amount) bool { return a.Kind == kind.Name })
	}
	ofOtherSagas := rules.Story.ForeignKinds(own)
	for _, kind := range r.Catalog().Kinds() {
		foundsIt := func(start story.StartSpec) bool { return foundedBy(start, kind) }
		isOtherPeople := kind.Is(story.SettlerTag) && !foundsIt(own) && slices.ContainsFunc(rules.Story.Starts, foundsIt)
		if (isOtherPeople || slices.Contains(ofOtherSagas, kind.Name)) && s.World.Census(kind) == 0 {
			kinds = append(kinds, kind)
		}
	}
	return kinds
}
