// Package reference turns a game's rules into entries for the player to read.
//
// Every figure comes from the rules as they were loaded, so the things that a mod
// adds or changes are described like the game's own. An entry is plain text with
// links, and knows nothing of the screen. Each rule is read once, and noted in the
// entries at both of its ends, so a recipe shows under its workshop and its items too.
package reference

import (
	"cmp"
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
	Barrier  Sort = "barrier"
	Boon     Sort = "boon"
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
	Pictures     []Picture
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

// Add puts facts under a heading, which it adds if need be.
func (e *Entry) Add(heading string, facts ...Fact) {
	if len(facts) == 0 {
		return
	}
	i := slices.IndexFunc(e.Sections, func(s Section) bool { return s.Heading == heading })
	if i < 0 {
		i = len(e.Sections)
		e.Sections = append(e.Sections, Section{Heading: heading})
	}
	e.Sections[i].Facts = append(e.Sections[i].Facts, facts...)
}

// builder holds the entries while they are written.
type builder struct {
	rules   *script.Rules
	catalog *world.Catalog
	entries []*Entry
	byTopic map[Topic]*Entry
}

// Entries describes a game, sort by sort.
func Entries(rules *script.Rules, catalog *world.Catalog) []*Entry {
	b := &builder{rules: rules, catalog: catalog, byTopic: map[Topic]*Entry{}}
	b.createEntries()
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
	for _, picture := range rules.Pictures {
		b.addPicture(picture)
	}
	return b.entries
}

// createEntries makes every entry, empty, so that any rule can then add to any of them.
func (b *builder) createEntries() {
	create := func(e Entry) {
		e.Title = text.Capital(e.Title)
		b.entries = append(b.entries, &e)
		b.byTopic[e.Topic] = &e
	}
	for _, tile := range b.catalog.Tiles() {
		create(Entry{Topic: OfTile(tile), Title: tile.Label, About: tile.About, Tile: tile, Look: &tile.Look})
	}
	for _, class := range []world.Class{world.Item, world.Creature, world.Building} {
		for _, kind := range b.catalog.Kinds() {
			if kind.Class != class {
				continue
			}
			create(Entry{
				Topic: OfKind(kind),
				Title: kind.Label,
				About: kind.About,
				Look:  &kind.Look,
				Foe:   b.isHostile(kind),
			})
		}
	}
	for _, recipe := range b.rules.Work.Recipes {
		create(Entry{Topic: Topic{Recipe, recipe.Name}, Title: cmp.Or(recipe.Label, recipe.Spoken())})
	}
	for _, trait := range b.rules.Life.Traits {
		create(Entry{Topic: Topic{Trait, trait.Name}, Title: trait.Spoken(), About: text.Capital(trait.About)})
	}
	for _, need := range b.rules.Life.Needs {
		const about = "It grows from 0 to 100 until it is met."
		create(Entry{Topic: Topic{Need, need.Name}, Title: need.Spoken(), About: about})
	}
	for _, barrier := range b.rules.Story.Barriers {
		entry := Entry{Topic: Topic{Barrier, barrier.Name}, Title: barrier.Label, About: barrier.About}
		for _, answer := range barrier.Answers {
			entry.Add("You might", Fact{Text: text.Capital(answer)})
		}
		create(entry)
	}
	for _, boon := range b.rules.Story.Boons {
		create(Entry{Topic: Topic{Boon, boon.Name}, Title: boon.Label, About: boon.About})
	}
	for _, order := range b.rules.Work.Kinds {
		create(Entry{Topic: Topic{Order, order.Name}, Title: order.Label, About: order.About})
	}
}

// entry returns a topic's entry. For a topic with none, such as a missile, it returns one that is thrown away.
func (b *builder) entry(topic Topic) *Entry {
	if e := b.byTopic[topic]; e != nil {
		return e
	}
	return &Entry{Title: text.Capital(topic.Name)}
}

// link is a fact that begins with a topic's title, and leads to it.
func (b *builder) link(topic Topic, rest string) Fact {
	e := b.entry(topic)
	return Fact{e.Title + rest, e.Topic}
}

func (b *builder) amounts(amounts []world.Amount) (facts []Fact) {
	stacks, _ := b.catalog.Stacks(amounts) // a game that runs has checked them
	for _, stack := range stacks {
		facts = append(facts, Fact{stack.String(), OfKind(stack.Kind)})
	}
	return facts
}
