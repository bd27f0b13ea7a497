package ui

import (
	"slices"

	"colony/ui/internal/keymap"
	"colony/world"
)

// order is a command that is given by pointing at the map.
type order struct {
	action   keymap.Action // that picks it up; zero if only a menu does
	name     string
	verb     string
	object   string      // the word between the verb and the place, if there is one
	ghost    *world.Look // what it builds, or marks a tile with
	oneTile  bool        // it takes a tile, not an area
	once     bool        // the tool is put down after one use
	forcible bool
	instant  bool // it is done at once, by nobody
}

var (
	digOrder       = order{action: keymap.Dig, name: "Dig", verb: "dig", forcible: true}
	shaftOrder     = order{action: keymap.Shaft, name: "Shaft", verb: "shaft", forcible: true}
	veinOrder      = order{action: keymap.Vein, name: "Mine vein", verb: "vein", oneTile: true}
	connectOrder   = order{action: keymap.Connect, name: "Connect", verb: "connect", oneTile: true, once: true}
	harvestOrder   = order{action: keymap.Harvest, name: "Harvest", verb: "harvest"}
	stockpileOrder = order{action: keymap.Stockpile, name: "Stockpile", verb: "stockpile"}
	removeOrder    = order{action: keymap.Remove, name: "Remove", verb: "remove", forcible: true}
	cancelOrder    = order{action: keymap.Cancel, name: "Cancel", verb: "cancel"}
	priorityOrder  = order{action: keymap.Priority, name: "Priority", verb: "priority"}
	forbidOrder    = order{action: keymap.Forbid, name: "Forbid", verb: "forbid"}
	guardOrder     = order{action: keymap.Guard, name: "Guard", verb: "guard"}

	allOrders = []order{
		digOrder, shaftOrder, veinOrder, connectOrder, harvestOrder, stockpileOrder, removeOrder, cancelOrder, priorityOrder, forbidOrder,
		guardOrder,
	}
)

func newOrderMenu(c *colony) *menu {
	m := &menu{app: c.app, title: "Orders", width: 76}
	var rows []row
	add := func(action keymap.Action, name string, do func()) {
		rows = append(rows, keyedRow(c.app.key(action), name, action.About, do))
		m.extra = append(m.extra, c.app.on(action, "", do))
	}
	for _, o := range slices.Concat(allOrders, c.added) {
		add(o.action, o.name, func() { c.pickUp(&tool{order: o}) })
	}
	add(keymap.Build, "Build", c.opens(newBuildMenu))
	add(keymap.Workshops, "Workshops", c.opens(newWorkshopMenu))
	m.searchable = len(c.added) > 0
	m.rows, m.height = func() []row { return rows }, len(rows)+2
	return m
}

// newFilterMenu chooses what the stockpile in hand takes: tags, then single items.
func newFilterMenu(c *colony) *menu {
	var tags, items []string
	for _, kind := range c.catalog.Kinds() {
		if kind.Class == world.Item {
			tags, items = append(tags, kind.Tags...), append(items, kind.Name)
		}
	}
	slices.Sort(tags)
	tags = slices.DeleteFunc(slices.Compact(tags), func(tag string) bool { return slices.Contains(items, tag) })
	words := slices.Concat(tags, items)

	return &menu{
		app: c.app, title: "The stockpile takes", width: 44, height: 24, searchable: true,
		rows: func() []row {
			t := c.tool
			rows := []row{{line: checkbox(len(t.filter) == 0, "everything"), keys: onToggle(func() { t.filter = nil })}}
			for i, word := range words {
				label := spoken(word)
				if i < len(tags) {
					label = "any " + label
				}
				rows = append(rows, row{
					line: checkbox(slices.Contains(t.filter, word), label),
					keys: onToggle(func() { t.filter = toggled(t.filter, word) }),
				})
			}
			return rows
		},
	}
}

func toggled(words []string, word string) []string {
	if i := slices.Index(words, word); i >= 0 {
		return slices.Delete(words, i, i+1)
	}
	return append(words, word)
}
