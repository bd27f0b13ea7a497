package view

import (
	"slices"

	"colony/internal/game/story"
	"colony/internal/sim/reference"
	"colony/orders"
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
		for _, recipe := range r.systems.Orders.Recipes() {
			isKind := func(s world.Stack) bool { return s.Kind == kind }
			if recipe.Workshop == kind || slices.ContainsFunc(recipe.Takes, isKind) || slices.ContainsFunc(recipe.Products, isKind) {
				foreign = append(foreign, reference.Topic{Sort: reference.Recipe, Name: recipe.Name})
			}
		}
	}
	for _, tile := range r.foreignTiles() {
		foreign = append(foreign, reference.OfTile(tile))
	}
	for _, trait := range r.foreignTraits() {
		foreign = append(foreign, reference.Topic{Sort: reference.Trait, Name: trait})
	}
	return reference.Without(reference.Entries(&rules, r.Catalog()), foreign)
}

// KindsInPlay lists the kinds of entity, but for those that belong to other starts.
func (r Reader) KindsInPlay() []*world.Kind {
	foreign := r.foreignKinds()
	return slices.DeleteFunc(slices.Clone(r.Catalog().Kinds()), func(k *world.Kind) bool { return slices.Contains(foreign, k) })
}

// TilesInPlay is like [Reader.KindsInPlay], for tiles.
func (r Reader) TilesInPlay() []*world.Tile {
	foreign := r.foreignTiles()
	return slices.DeleteFunc(slices.Clone(r.Catalog().Tiles()), func(t *world.Tile) bool { return slices.Contains(foreign, t) })
}

// foreignTiles lists the tiles of other sagas that this world does not have, and that the colony cannot build.
func (r Reader) foreignTiles() (tiles []*world.Tile) {
	s := r.systems
	if s.Story.Start() == "" {
		return nil
	}
	own, _ := s.Scripts.Rules.Story.Start(s.Story.Start()) // a game's start is always declared
	names := s.Scripts.Rules.Story.ForeignTiles(own)
	if len(names) == 0 {
		return nil
	}
	for _, b := range s.Orders.Blueprints() {
		if !isSecret(b.Lock()) {
			names = slices.DeleteFunc(names, func(name string) bool { return name == b.Name })
		}
	}
	present := make([]bool, len(r.Catalog().Tiles()))
	for p := range s.World.Bounds().Points() {
		present[s.World.Tile(p).ID] = true
	}
	for _, tile := range r.Catalog().Tiles() {
		if !present[tile.ID] && slices.Contains(names, tile.Name) {
			tiles = append(tiles, tile)
		}
	}
	return tiles
}

// foreignTraits names the traits of other sagas that no creature of this world has.
func (r Reader) foreignTraits() []string {
	s := r.systems
	if s.Story.Start() == "" {
		return nil
	}
	own, _ := s.Scripts.Rules.Story.Start(s.Story.Start()) // a game's start is always declared
	names := s.Scripts.Rules.Story.ForeignTraits(own)
	for id := range s.World.All(world.Creature) {
		names = slices.DeleteFunc(names, func(trait string) bool { return s.Life.Is(id, trait) })
	}
	return names
}

// isUnlockedProduct reports whether a recipe that is not locked makes a kind of item, at a workshop that is not foreign.
func (r Reader) isUnlockedProduct(kind *world.Kind, foreign []string) bool {
	return slices.ContainsFunc(r.systems.Orders.Recipes(), func(recipe *orders.Recipe) bool {
		if !slices.ContainsFunc(recipe.Products, func(s world.Stack) bool { return s.Kind == kind }) {
			return false
		}
		lock, _ := r.systems.Orders.Lock("recipe", recipe.Name) // every recipe has one
		return !lock.Locked && !slices.Contains(foreign, recipe.Workshop.Name)
	})
}

// foreignKinds lists the peoples of other starts and the kinds of other sagas, of which this world has none and can make none.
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
		if (isOtherPeople || slices.Contains(ofOtherSagas, kind.Name)) && s.World.Census(kind) == 0 && !r.isUnlockedProduct(kind, ofOtherSagas) {
			kinds = append(kinds, kind)
		}
	}
	return kinds
}
