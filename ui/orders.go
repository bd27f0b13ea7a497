package ui

import (
	"slices"

	"colony/ai"
	"colony/internal/play"
	"colony/internal/sim"
	"colony/internal/text"
	"colony/ui/internal/canvas"
	"colony/world"
)

// order is a command that is given by pointing at the map.
type order struct {
	key         string
	name, about string
	verb        string
	object      string      // the word between the verb and the place, if there is one
	ghost       *world.Look // what it builds, or marks a tile with
	oneTile     bool        // it takes a tile, not an area
	once        bool        // the tool is put down after one use
	forcible    bool
	instant     bool // it is done at once, by nobody
}

var (
	digOrder       = order{key: "d", name: "Dig", verb: "dig", forcible: true, about: "Dig out earth, stone and ore"}
	shaftOrder     = order{key: "t", name: "Shaft", verb: "shaft", forcible: true, about: "Tunnel down: dig, and put in ladders"}
	veinOrder      = order{key: "v", name: "Mine vein", verb: "vein", oneTile: true, about: "Dig an ore, and follow it as it comes into sight"}
	connectOrder   = order{key: "c", name: "Connect", verb: "connect", oneTile: true, once: true, about: "Plan a way from home to a tile and back; also a rescue"}
	harvestOrder   = order{key: "g", name: "Harvest", verb: "harvest", about: "Harvest plants and fell trees"}
	stockpileOrder = order{key: "s", name: "Stockpile", verb: "stockpile", about: "Set aside floor where goods are brought"}
	removeOrder    = order{key: "r", name: "Remove", verb: "remove", forcible: true, about: "Take down what was built"}
	cancelOrder    = order{key: "x", name: "Cancel", verb: "cancel", about: "Cancel orders, stockpiles, forbidden areas and guards"}
	priorityOrder  = order{key: "p", name: "Priority", verb: "priority", about: "Say what comes first, from 9 down to 1"}
	forbidOrder    = order{key: "n", name: "Forbid", verb: "forbid", about: "Make a no-go area for routes and hauling"}

	guardOrder = order{key: "G", name: "Guard", verb: "guard", about: "Post the armed dwarves in an area"}

	allOrders = []order{
		digOrder, shaftOrder, veinOrder, connectOrder, harvestOrder, stockpileOrder, removeOrder, cancelOrder, priorityOrder, forbidOrder,
		guardOrder,
	}
)

func newOrderMenu(c *colony) *menu {
	m := &menu{app: c.app, title: "Orders", width: 76}
	var rows []row
	add := func(key, name, about string, do func()) {
		rows = append(rows, keyedRow(c.app.key(key), name, about, do))
		m.extra = append(m.extra, c.app.rebound(bind(key, "", about, do))...)
	}
	for _, o := range slices.Concat(allOrders, c.added) {
		add(o.key, o.name, o.about, func() { c.pickUp(&tool{order: o}) })
	}
	add("b", "Build", "Ladders, walls, furniture and workshops", c.opens(newBuildMenu))
	add("o", "Workshops", "Have workshops make things, once or always", c.opens(newWorkshopMenu))
	m.searchable = len(c.added) > 0
	m.rows, m.height = func() []row { return rows }, len(rows)+2
	return m
}

func keyedRow(key, name, about string, do func()) row {
	return row{line: canvas.Join(heading(key).Pad(3), say(bright, name+" ").Pad(11), say(muted, about)), keys: onEnter("choose", do)}
}

func newBuildMenu(c *colony) *menu {
	return &menu{
		app: c.app, title: "Build", width: 76, height: 24, listWidth: 36, searchable: true, empty: "There is nothing to build.",
		rows: func() (rows []row) {
			for _, b := range play.Read(c.session, (*sim.Game).Buildables) {
				rows = append(rows, row{
					line:    labelled(c.app.display.Swatch(b.Look), bright.Text(text.Capital(b.Look.Label))),
					aside:   shortage(b.Cost),
					details: func() []canvas.Line { return c.buildableLines(b) },
					keys:    onEnter("place", func() { c.pickUp(c.buildTool(b)) }),
				})
			}
			return rows
		},
	}
}

func (c *colony) buildableLines(b sim.Buildable) []canvas.Line {
	name := canvas.Line{bright.Bold(text.Capital(b.Look.Label))}
	if b.Size.X*b.Size.Y > 1 {
		name = append(name, muted.Textf("  %d wide, %d high", b.Size.X, b.Size.Y))
	}
	lines := slices.Concat(
		[]canvas.Line{name, nil}, c.app.display.Portrait(b.Look), []canvas.Line{nil, say(plain, b.Look.About), nil},
		section("Takes", costLines(b.Cost, c.app.display)...),
	)
	if shortage(b.Cost) != nil {
		lines = append(lines, say(muted, "You can place it now. It is built when the materials come."))
	}
	return lines
}

// buildTool places a building by one tile, unless it links two. Tiles fill an area.
func (c *colony) buildTool(b sim.Buildable) *tool {
	t := &tool{order: order{name: "Build " + b.Look.Label, verb: "build", object: b.Name, forcible: true, ghost: &b.Look}}
	if kind, err := c.catalog.Kind(b.Name, world.Building); err == nil && !slices.Contains(kind.Components, ai.LinkComponent) {
		t.oneTile, t.size = true, b.Size
	}
	return t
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

func checkbox(on bool, label string) canvas.Line {
	if on {
		return canvas.Line{good.Bold("[x] "), bright.Text(label)}
	}
	return canvas.Line{muted.Text("[ ] "), plain.Text(label)}
}

func onToggle(do func()) []binding {
	return []binding{bind("Enter Space", "switch", "Switch on or off", do)}
}
