package help

import (
	"cmp"
	"slices"
	"strings"

	"colony/internal/sim/reference"
	"colony/internal/sim/view"
	"colony/ui/internal/ingame"
	"colony/ui/internal/keymap"
	"colony/ui/internal/model"
	"colony/ui/internal/settings"
	"colony/ui/internal/tool"
)

// Entries are the reference of one game: what the rules say, and how to give orders.
type Entries []*reference.Entry

// LoadEntries adds the orders and commands to the entries that the game makes.
func LoadEntries(c *ingame.Context) Entries {
	chosen := c.Window.Settings
	entries := Entries(model.Read(c.Game, view.Reader.Reference))
	for _, order := range c.Tools.AllOrders() {
		topic := reference.Topic{Sort: reference.Order, Name: cmp.Or(order.Object, order.Usage.Verb)}
		entry := entries.Find(topic) // an order that a mod adds has one already
		if entry == nil {
			entry = &reference.Entry{Topic: topic}
			entries = append(entries, entry)
		}
		describeOrder(entry, order, chosen)
		entry.About = c.Window.Reword(entry.About)
	}
	for _, usage := range c.Game.Usages() {
		topic := reference.Topic{Sort: reference.Command, Name: usage.Verb}
		entry := &reference.Entry{Topic: topic, Title: usage.Verb, About: usage.About}
		entry.Add("Typed after "+chosen.Key(keymap.Command), reference.Fact{Text: usage.Form})
		entries = append(entries, entry)
	}
	return entries
}

// describeOrder says in an entry how its order is given.
func describeOrder(entry *reference.Entry, order tool.Tool, chosen settings.Settings) {
	const heading = "To give it"
	entry.Title = order.Name
	entry.About = order.Action.About + "."
	entry.Look = order.Ghost

	start := "Choose it in the list of orders, " + chosen.Key(keymap.Orders)
	if key := chosen.Key(order.Action); key != "" {
		start = "Press " + key
	}
	place := "at each of two corners"
	if order.OneTile {
		place = "on a tile"
	}
	entry.Add(heading, reference.Fact{Text: start + ", then " + chosen.Key(keymap.Confirm) + " " + place})
	if order.Forcible() {
		entry.Add(heading, reference.Fact{Text: chosen.Key(keymap.Follow) + " forces it past the safety check"})
	}
	entry.Add(heading, reference.Fact{
		Text: strings.TrimSpace("Or type the command " + order.Usage.Verb + " " + order.Object),
		Link: reference.Topic{Sort: reference.Command, Name: order.Usage.Verb},
	})
}

// Find returns nil for a topic that has no entry.
func (entries Entries) Find(topic reference.Topic) *reference.Entry {
	for _, entry := range entries {
		if entry.Topic == topic {
			return entry
		}
	}
	return nil
}

// about returns the entry for what stands foremost on a tile, or nil.
func (entries Entries) about(tile view.TileInfo) *reference.Entry {
	for _, f := range slices.Backward(tile.Figures) {
		if entry := entries.Find(reference.OfKind(f.Kind)); entry != nil {
			return entry
		}
	}
	for _, entry := range entries {
		if tile.Planned != nil && entry.Look == tile.Planned {
			return entry
		}
	}
	switch {
	case tile.Fill.Fluid != nil:
		return entries.Find(reference.OfTile(tile.Fill.Fluid))
	case tile.Tile != nil:
		return entries.Find(reference.OfTile(tile.Tile))
	}
	return nil
}
