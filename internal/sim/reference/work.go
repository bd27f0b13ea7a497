package reference

import (
	"fmt"
	"slices"
	"strings"

	"colony/orders"
	"colony/world"
)

func (b *book) describeTile(tile *world.Tile) {
	e, work := b.entry(OfTile(tile)), b.rules.Work.Tiles[tile.Name]
	e.Add("Nature", thatHold([]claim{
		{tile.Solid && work.Dig == nil && work.Build == nil, stated("Solid, and cannot be dug")},
		{tile.Solid && (work.Dig != nil || work.Build != nil), stated("Solid")},
		{tile.Ladder || tile.Rope, stated("Can be climbed")},
		{tile.Platform, stated("Can be stood on")},
		{tile.Door, stated("Stops fluids, and creatures that cannot open doors")},
		{tile.Falls, stated("Falls unless something holds it up")},
		{tile.NeedsFloor, stated("Is lost if the ground under it goes")},
		{work.Crop, stated("Is harvested without an order")},
		{tile.Light > 0, stated("Lights %d tiles", tile.Light)},
	})...)
	if fluid := tile.Fluid; fluid != nil {
		e.Add("Nature", thatHold([]claim{
			{true, stated("Flows a tile in %s", duration(fluid.Every))},
			{fluid.Hot, stated("Does %d damage a second at any depth", fluid.Damage)},
			{!fluid.Hot && fluid.Damage > 0, stated("Does %d damage a second when over the head", fluid.Damage)},
		})...)
		if meets := fluid.Meets; meets != nil {
			e.Add("Turns into", b.link(Topic{Tile, meets.Into}, ", on meeting "+b.label(Topic{Tile, meets.Fluid})))
			b.entry(Topic{Tile, meets.Into}).Add("Comes from", b.link(e.Topic, ", on meeting "+b.label(Topic{Tile, meets.Fluid})))
		}
	}
	if grows := tile.Grows; grows != nil {
		after := ", after about " + duration(grows.After)
		e.Add("Grows into", b.link(Topic{Tile, grows.Into}, after))
		b.entry(Topic{Tile, grows.Into}).Add("Grows from", b.link(e.Topic, after))
	}
	b.describeTask(e, "Dug", "Dug from", work.Dig)
	b.describeTask(e, "Harvested", "Harvested from", work.Harvest)
}

func (b *book) label(topic Topic) string { return strings.ToLower(b.entry(topic).Title) }

func (b *book) describeTask(e *Entry, done, source string, task *orders.Task) {
	if task == nil {
		return
	}
	heading := done + " in " + duration(task.Work)
	for _, yield := range b.amounts(task.Yields) {
		e.Add(heading, Fact{"Yields " + yield.Text, yield.Link})
		b.entry(yield.Link).Add(source, b.link(e.Topic, ", which yields "+yield.Text))
	}
	if len(task.Yields) == 0 {
		e.Add(heading, stated("Yields nothing"))
	}
	if left := (Topic{Tile, task.Becomes}); task.Becomes != "" {
		e.Add(heading, Fact{"Leaves " + b.label(left), left})
	}
}

func (b *book) describeOrder(order orders.KindSpec) {
	e := b.entry(Topic{Order, order.Name})
	b.describeTask(e, "Done", "Comes from", &order.Task)
	for _, tile := range b.catalog.Tiles() {
		if slices.ContainsFunc(order.Tiles, tile.Is) {
			e.Add("Given on", b.link(OfTile(tile), ""))
			b.entry(OfTile(tile)).Add("Other orders", b.link(e.Topic, ""))
		}
	}
}

func (b *book) describeConstruction(topic Topic, build *orders.Construction) {
	if build == nil {
		return
	}
	e, heading := b.entry(topic), "Built in "+duration(build.Work)+", from"
	before := len(e.Sections)
	for _, cost := range b.amounts(build.Cost) {
		e.Add(heading, cost)
		b.entry(cost.Link).Add("Builds", b.link(topic, ", which takes "+cost.Text))
	}
	if len(build.Cost) == 0 {
		e.Add(heading, stated("Nothing"))
	}
	e.Sections = append(e.Sections[before:], e.Sections[:before]...) // the cost is what is asked first
}

func (b *book) describeRecipe(recipe orders.RecipeSpec) {
	e, workshop := b.entry(Topic{Recipe, recipe.Name}), Topic{Building, recipe.Workshop}
	takes, makes := b.amounts(recipe.Takes), b.amounts(recipe.Makes)
	e.Add("Makes", makes...)
	e.Add("From", takes...)
	e.Add("At", b.link(workshop, ", in "+duration(recipe.Work)))
	for _, made := range makes {
		item := b.entry(made.Link)
		e.Look, e.About = item.Look, item.About
		heading := fmt.Sprintf("To make %s, in %s", made.Text, duration(recipe.Work))
		item.Add(heading, Fact{"At the " + b.label(workshop), workshop})
		item.Add(heading, takes...)
		b.entry(workshop).Add("Makes", Fact{made.Text + ", from " + joined(takes), e.Topic})
		for _, taken := range takes {
			b.entry(taken.Link).Add("Goes into", b.link(made.Link, ", which takes "+taken.Text))
		}
	}
}
