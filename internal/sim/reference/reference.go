// Package reference turns a game's rules into entries for the player to read.
//
// Every figure comes from the rules as they were loaded, so the things that a mod
// adds or changes are described like the game's own. An entry is plain text with
// links, and knows nothing of the screen. Each rule is read once, and noted in the
// entries at both of its ends, so a recipe shows under its workshop and its items too.
package reference

import (
	"slices"

	"colony/internal/lua/script"
	"colony/internal/text"
	"colony/world"
)

// Sort is a chapter of the reference.
type Sort string

// The sorts of entry. Commands, and the game's own orders, are the screen's to describe.
const (
	Tile     Sort = "tile"
	Item          = Sort(world.Item)
	Creature      = Sort(world.Creature)
	Building      = Sort(world.Building)
	Recipe   Sort = "recipe"
	Trait    Sort = "trait"
	Need     Sort = "need"
	Order    Sort = "order"
	Command  Sort = "command"
)

// Topic names an entry.
type Topic struct {
	Sort Sort
	Name string
}

// OfKind returns the topic of an item, a creature or a building.
func OfKind(kind *world.Kind) Topic { return Topic{Sort(kind.Class), kind.Name} }

// OfTile returns the topic of a tile.
func OfTile(tile *world.Tile) Topic { return Topic{Tile, tile.Name} }

// Entry is all that is known of one topic.
type Entry struct {
	Topic
	Title, About string
	Foe          bool
	Tile         *world.Tile // if it is one
	Look         *world.Look // if it has one
	Sections     []Section
}

// Section is some facts under a heading.
type Section struct {
	Heading string
	Facts   []Fact
}

// Fact is one line of an entry.
type Fact struct {
	Text string
	Link Topic // zero if it leads nowhere
}

// Add puts facts under a heading, which it opens if need be.
func (e *Entry) Add(heading string, facts ...Fact) {
	switch i := slices.IndexFunc(e.Sections, func(s Section) bool { return s.Heading == heading }); {
	case len(facts) == 0:
	case i < 0:
		e.Sections = append(e.Sections, Section{heading, slices.Clone(facts)})
	default:
		e.Sections[i].Facts = append(e.Sections[i].Facts, facts...)
	}
}

// book is the entries while they are written.
type book struct {
	rules   *script.Rules
	catalog *world.Catalog
	entries []*Entry
	byTopic map[Topic]*Entry
}

// Entries describes a game, sort by sort.
func Entries(rules *script.Rules, catalog *world.Catalog) []*Entry {
	b := &book{rules: rules, catalog: catalog, byTopic: map[Topic]*Entry{}}
	b.openEntries()
	for _, kind := range catalog.Kinds() {
		b.describeKind(kind)
	}
	for _, tile := range catalog.Tiles() {
		b.describeTile(tile)
	}
	for _, recipe := range rules.Work.Recipes {
		b.describeRecipe(recipe)
	}
	for _, order := range rules.Work.Kinds {
		b.describeOrder(order)
	}
	for _, trait := range rules.Life.Traits {
		b.describeTrait(trait)
	}
	for _, need := range rules.Life.Needs {
		b.describeNeed(need)
	}
	for _, event := range rules.Story.Events {
		b.describeEvent(event)
	}
	for _, kind := range catalog.Kinds() {
		b.describeConstruction(OfKind(kind), rules.Work.Buildings[kind.Name].Build)
	}
	for _, tile := range catalog.Tiles() {
		b.describeConstruction(OfTile(tile), rules.Work.Tiles[tile.Name].Build)
	}
	return b.entries
}

func (b *book) openEntries() {
	open := func(e Entry) {
		e.Title = text.Capital(e.Title)
		b.entries, b.byTopic[e.Topic] = append(b.entries, &e), &e
	}
	for _, tile := range b.catalog.Tiles() {
		open(Entry{Topic: OfTile(tile), Title: tile.Label, About: tile.About, Tile: tile, Look: &tile.Look})
	}
	for _, class := range []world.Class{world.Item, world.Creature, world.Building} {
		for _, kind := range b.catalog.Kinds() {
			if kind.Class == class {
				open(Entry{Topic: OfKind(kind), Title: kind.Label, About: kind.About, Look: &kind.Look, Foe: b.hostile(kind)})
			}
		}
	}
	for _, recipe := range b.rules.Work.Recipes {
		open(Entry{Topic: Topic{Recipe, recipe.Name}, Title: recipe.Spoken()})
	}
	for _, trait := range b.rules.Life.Traits {
		open(Entry{Topic: Topic{Trait, trait.Name}, Title: trait.Spoken(), About: text.Capital(trait.About)})
	}
	for _, need := range b.rules.Life.Needs {
		open(Entry{Topic: Topic{Need, need.Name}, Title: need.Spoken(), About: "It grows from 0 to 100 until it is met."})
	}
	for _, order := range b.rules.Work.Kinds {
		open(Entry{Topic: Topic{Order, order.Name}, Title: order.Label, About: order.About})
	}
}

// entry gives a blank for a topic with no entry, such as a missile.
func (b *book) entry(topic Topic) *Entry {
	if e := b.byTopic[topic]; e != nil {
		return e
	}
	return &Entry{Title: text.Capital(topic.Name)}
}

// link is a fact that begins with a topic's title, and leads to it.
func (b *book) link(topic Topic, rest string) Fact {
	e := b.entry(topic)
	return Fact{e.Title + rest, e.Topic}
}

func (b *book) amounts(amounts []world.Amount) (facts []Fact) {
	stacks, _ := b.catalog.Stacks(amounts) // a game that runs has checked them
	for _, stack := range stacks {
		facts = append(facts, Fact{stack.String(), OfKind(stack.Kind)})
	}
	return facts
}
