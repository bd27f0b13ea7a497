package declare

import (
	"colony/ai"
	"colony/internal/game/life"
	"colony/internal/game/room"
	"colony/internal/game/story"
	"colony/internal/game/worldgen"
	"colony/internal/lua/script/internal/event"
	"colony/internal/lua/script/internal/tree"
	"colony/orders"
	"colony/physics"
	"colony/world"
	"colony/world/fixed"
)

// sorts lists what mods can declare. Each row gives the defaults of a spec, and where
// the spec goes.
func (b *builder) sorts() []sort {
	rules := b.rules
	vocabulary := &b.scripts.Vocabulary
	return []sort{
		newSort("tile", b.defaultTile, b.addTile),
		newSort("item", defaultItem, b.addItem),
		newSort("creature", defaultCreature, b.addCreature),
		newSort("building", defaultBuilding, b.addBuilding),
		newSort("missile", defaultMissile, b.addMissile),
		newSort("component", defaultComponent, b.addComponent),
		newSort("action", defaultAction, checked(checkAction, &rules.Minds.Actions)),
		newSort("sensor", defaultWord, checked(b.newWord, &vocabulary.Sensors)),
		newSort("input", defaultWord, checked(b.newWord, &vocabulary.Inputs)),
		newSort("leaf", defaultLeaf, checked(b.newLeaf, &vocabulary.Leaves)),
		newSort("curve", defaultCurve, checked(b.newCurve, &vocabulary.Curves)),
		newSort("handler", defaultHandler, checked(b.newHandler, &b.scripts.Handlers.Declared)),
		newSort("order", defaultOrder, b.addOrder),
		newSort("segment", defaultSegment, checked(b.newSegment, &b.segments)),
		newSort("feature", defaultFeature, listed(&rules.Features)),
		newSort("material", defaultMaterial, listed(&rules.Materials)),
		newSort("tree", defaultTree, listed(&rules.Minds.Trees)),
		newSort("saga", defaultSaga, chosen(&rules.Story.Sagas, &b.sagas, &b.extending)),
		newSort("start", defaultStart, listed(&rules.Story.Starts)),
		newSort("difficulty", defaultDifficulty, listed(&rules.Story.Difficulties)),
		newSort("rank", defaultRank, listed(&rules.Story.Ranks)),
		newSort("barrier", defaultBarrier, listed(&rules.Story.Barriers)),
		newSort("boon", defaultBoon, checked(b.newBoon, &rules.Story.Boons)),
		newSort("event", defaultEvent, checked(b.newEvent, &rules.Story.Events)),
		newSort("goal", defaultGoal, checked(b.newGoal, &rules.Story.Goals)),
		newSort("recipe", defaultRecipe, checked(checkRecipe, &rules.Work.Recipes)),
		newSort("need", defaultNeed, listed(&rules.Life.Needs)),
		newSort("trait", defaultTrait, listed(&rules.Life.Traits)),
		newSort("thought", defaultThought, listed(&rules.Life.Thoughts)),
		newSort("wish", defaultWish, listed(&rules.Life.Wishes)),
		newSort("tie", defaultTie, listed(&rules.Life.Ties)),
		newSort("room", defaultRoom, listed(&rules.Rooms)),
		newSort("tally", defaultTally, listed(&rules.Tallies)),
		newSort("incident", defaultIncident, checked(checkIncident, &rules.Incidents)),
		newSort("picture", defaultPicture, checked(b.newPicture, &b.pictures)),
		newSort("portrait", defaultPortrait, checked(b.newPortrait, &rules.Portraits)),
		newSort("sprite", defaultSprite, checked(b.newSprite, &rules.Sprites)),
		newSort("world", defaultWorld, chosen(&rules.Worlds, &b.worlds, &b.extending)),
	}
}

func defaultWord(d world.Declared) tree.WordSpec { return tree.WordSpec{Declared: d} }

func defaultLeaf(d world.Declared) tree.LeafSpec { return tree.LeafSpec{WordSpec: defaultWord(d)} }

func defaultCurve(d world.Declared) tree.CurveSpec { return tree.CurveSpec{Declared: d} }

func defaultHandler(d world.Declared) event.HandlerSpec { return event.HandlerSpec{Declared: d} }

func defaultFeature(d world.Declared) Feature {
	return Feature{Addition: worldgen.Addition{Declared: d}}
}

func defaultMaterial(d world.Declared) physics.Material {
	return physics.Material{Declared: d, Friction: fixed.One, Density: fixed.One}
}

func defaultTree(d world.Declared) ai.TreeSpec { return ai.TreeSpec{Declared: d} }

func defaultSaga(d world.Declared) story.SagaSpec {
	return story.SagaSpec{Declared: d, Difficulty: "normal"}
}

func defaultDifficulty(d world.Declared) story.Difficulty {
	return story.Difficulty{Declared: d, Foes: 100, Raids: 100}
}

func defaultRecipe(d world.Declared) orders.RecipeSpec {
	return orders.RecipeSpec{Declared: d, Work: 100}
}

func defaultNeed(d world.Declared) life.NeedSpec { return life.NeedSpec{Declared: d, Word: d.Spoken()} }

func defaultTrait(d world.Declared) life.TraitSpec { return life.TraitSpec{Declared: d} }

func defaultThought(d world.Declared) life.ThoughtSpec {
	return life.ThoughtSpec{Declared: d, Text: d.Spoken(), Lasts: world.TicksPerDay, Stacks: 1}
}

func defaultWish(d world.Declared) life.WishSpec {
	return life.WishSpec{Declared: d, Text: d.Spoken(), Lasts: 9 * world.TicksPerDay}
}

func defaultRoom(d world.Declared) room.Spec {
	return room.Spec{Declared: d, Label: d.Spoken(), Largest: room.MaxTiles, Crafting: fixed.One, Healing: fixed.One}
}

func defaultTie(d world.Declared) life.TieSpec {
	return life.TieSpec{Declared: d, Label: d.Spoken(), Text: "has a tie with {who}", Counterpart: d.Name, Most: 1}
}

func defaultTally(d world.Declared) Tally { return Tally{Declared: d} }

func defaultWorld(d world.Declared) worldgen.Spec { return worldgen.Spec{Declared: d} }
