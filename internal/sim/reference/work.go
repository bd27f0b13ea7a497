package reference

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"colony/orders"
	"colony/world"
)

func (b *builder) describeTile(tile *world.Tile) {
	e := b.entry(OfTile(tile))
	work := b.rules.Work.Tiles[tile.Name]
	e.Add("Nature", factsThatHold([]conditional{
		{tile.Solid && work.Dig == nil && work.Build == nil, factf("Solid, and cannot be dug")},
		{tile.Solid && (work.Dig != nil || work.Build != nil), factf("Solid")},
		{tile.Ladder || tile.Rope, factf("Can be climbed")},
		{tile.Platform, factf("Can be stood on")},
		{tile.Door, factf("Stops fluids, and creatures that cannot open doors")},
		{tile.Falls, factf("Falls unless something holds it up")},
		{tile.NeedsFloor, factf("Falls if the ground under it goes, and leaves what it yields")},
		{tile.Props, factf("Holds up weak ground, if it or a stack of it stands on solid ground")},
		{tile.Soft, factf("No fall onto it does harm")},
		{work.Crop, factf("Is harvested without an order")},
		{tile.Light > 0, factf("Lights %d tiles", tile.Light)},
	})...)
	if weak := tile.Weak; weak != nil {
		e.Add("Nature", factf("Falls after %s, unless it has support within %d columns", duration(weak.After), weak.Span))
	}
	if spring := tile.Spring; spring != nil {
		e.Add("Nature", factf("Throws a creature up to %d tiles high, and over a gap of %d", spring.Rise, spring.Gap))
	}
	if tile.Fluid != nil {
		b.describeFluid(e, tile.Fluid)
	}
	if grows := tile.Grows; grows != nil {
		after := ", after about " + duration(grows.After)
		e.Add("Grows into", b.link(Topic{Tile, grows.Into}, after))
		for _, want := range grows.Wants {
			e.Add("Nature", factf("Grows only with %s", want.Text))
		}
		b.entry(Topic{Tile, grows.Into}).Add("Grows from", b.link(e.Topic, after))
	}
	b.describeTask(e, "Dug", "Dug from", work.Dig)
	b.describeTask(e, "Harvested", "Harvested from", work.Harvest)
}

func (b *builder) describeFluid(e *Entry, fluid *world.FluidSpec) {
	e.Add("Nature", factsThatHold([]conditional{
		{true, factf("Flows a tile in %s", duration(fluid.Every))},
		{fluid.Hot, factf("Does %d damage a second at any depth", fluid.Damage)},
		{!fluid.Hot && fluid.Damage > 0, factf("Does %d damage a second when over the head", fluid.Damage)},
	})...)
	if meets := fluid.Meets; meets != nil {
		product := Topic{Tile, meets.Into}
		onMeeting := ", on meeting " + b.label(Topic{Tile, meets.Fluid})
		e.Add("Turns into", b.link(product, onMeeting))
		b.entry(product).Add("Comes from", b.link(e.Topic, onMeeting))
	}
}

func (b *builder) label(topic Topic) string { return strings.ToLower(b.entry(topic).Title) }

// describeTask adds a task to an entry under the word done, and to those of its yields under the heading source.
func (b *builder) describeTask(e *Entry, done, source string, task *orders.Task) {
	if task == nil {
		return
	}
	heading := done + " in " + duration(task.Work)
	for _, yield := range b.amounts(task.Yields) {
		e.Add(heading, Fact{"Yields " + yield.Text, yield.Link})
		b.entry(yield.Link).Add(source, b.link(e.Topic, ", which yields "+yield.Text))
	}
	if len(task.Yields) == 0 {
		e.Add(heading, factf("Yields nothing"))
	}
	if task.Becomes != "" {
		left := Topic{Tile, task.Becomes}
		e.Add(heading, Fact{"Leaves " + b.label(left), left})
	}
}

func (b *builder) describeOrder(order orders.KindSpec) {
	e := b.entry(Topic{Order, order.Name})
	b.describeTask(e, "Done", "Comes from", &order.Task)
	for _, tile := range b.catalog.Tiles() {
		if slices.ContainsFunc(order.Tiles, tile.Is) {
			e.Add("Given on", b.link(OfTile(tile), ""))
			b.entry(OfTile(tile)).Add("Other orders", b.link(e.Topic, ""))
		}
	}
}

func (b *builder) describeConstruction(topic Topic, build *orders.Construction) {
	if build == nil {
		return
	}
	e := b.entry(topic)
	heading := "Built in " + duration(build.Work) + ", from"
	before := len(e.Sections)
	for _, cost := range b.amounts(build.Cost) {
		e.Add(heading, cost)
		b.entry(cost.Link).Add("Builds", b.link(topic, ", which takes "+cost.Text))
	}
	if len(build.Cost) == 0 {
		e.Add(heading, factf("Nothing"))
	}
	// The cost goes first, as it is what a player most often looks for.
	e.Sections = slices.Concat(e.Sections[before:], e.Sections[:before])
}

func (b *builder) describeRecipe(recipe orders.RecipeSpec) {
	e := b.entry(Topic{Recipe, recipe.Name})
	workshop := Topic{Building, recipe.Workshop}
	takes := b.amounts(recipe.Takes)
	makes := b.amounts(recipe.Makes)
	e.Add("Makes", makes...)
	e.Add("From", takes...)
	e.Add("With, and not used up", b.amounts(recipe.Tools)...)
	e.Add("At", b.link(workshop, ", in "+duration(recipe.Work)))
	for _, tool := range b.amounts(recipe.Tools) {
		b.entry(tool.Link).Add("A tool for", b.link(e.Topic, ""))
	}
	if len(makes) == 0 {
		e.About = recipe.About
		b.entry(workshop).Add("Works on", b.link(e.Topic, ""))
		for _, taken := range takes {
			b.entry(taken.Link).Add("Goes into", b.link(e.Topic, ", which takes "+taken.Text))
		}
	}
	for _, made := range makes {
		item := b.entry(made.Link)
		e.Look = item.Look
		e.About = cmp.Or(recipe.About, item.About)
		heading := fmt.Sprintf("To make %s, in %s", made.Text, duration(recipe.Work))
		item.Add(heading, Fact{"At the " + b.label(workshop), workshop})
		item.Add(heading, takes...)
		b.entry(workshop).Add("Makes", Fact{made.Text + ", from " + joinFacts(takes), e.Topic})
		for _, taken := range takes {
			b.entry(taken.Link).Add("Goes into", b.link(made.Link, ", which takes "+taken.Text))
		}
	}
}
