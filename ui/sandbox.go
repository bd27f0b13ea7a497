package ui

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"colony/ai"
	"colony/internal/text"
	"colony/ui/internal/canvas"
	"colony/ui/internal/keymap"
	"colony/world"
)

var (
	eraseOrder = order{name: "Erase", verb: "erase", instant: true}
	homeOrder  = order{name: "Set home", verb: "home", oneTile: true, once: true, instant: true}
)

// sandboxTools are labelled with their names in the sandbox's menu.
func (c *colony) sandboxTools() []binding {
	return []binding{
		c.app.on(keymap.SetTiles, "Set tiles", c.opens(newTileMenu)),
		c.app.on(keymap.Spawn, "Spawn", c.opens(newSpawnMenu)),
		c.app.on(keymap.Erase, "Erase", func() { c.pickUp(&tool{order: eraseOrder}) }),
		c.app.on(keymap.SetHome, "Set home", func() { c.pickUp(&tool{order: homeOrder}) }),
		c.app.on(keymap.WriteScenario, "Write", c.askScenarioName),
		c.app.on(keymap.Reload, "Reload", c.reload),
		c.app.on(keymap.Printed, "Printed", c.showPrinted),
	}
}

// sandboxKeys are taken in a real colony too, so that a mod's key means the same everywhere.
func (c *colony) sandboxKeys() []binding {
	keys := append([]binding{c.app.on(keymap.Sandbox, "sandbox", c.opens(newSandboxMenu))}, unlabelled(c.sandboxTools())...)
	if !c.overview.Sandbox {
		return c.app.refusing(keys, "a scenario, which the title screen offers")
	}
	return keys
}

func newSandboxMenu(c *colony) *menu {
	m := &menu{app: c.app, title: "Sandbox", width: 76}
	var rows []row
	for _, b := range append(c.sandboxTools(), c.app.on(keymap.Inspect, "Inspect", c.openInspector)) {
		do := func() { c.app.closePanels(); b.do() }
		rows = append(rows, keyedRow(b.keys[0], b.label, b.about, do))
		m.extra = append(m.extra, binding{keys: b.keys, about: b.about, do: do})
	}
	m.rows, m.height = func() []row { return rows }, len(rows)+2
	return m
}

// drawSandboxKeys puts the way in on a row of the sidebar, as the bottom line may have no room.
func (c *colony) drawSandboxKeys(row canvas.Canvas) {
	end := row.Print(0, 0, c.app.hint(keymap.Sandbox, "sandbox  "))
	row.Print(end, 0, c.app.hint(keymap.Inspect, "inspect"))
	c.app.addButton(row.Part(0, 0, end, 1), c.opens(newSandboxMenu))
	c.app.addButton(row.Part(end, 0, row.Width()-end, 1), c.openInspector)
}

func newTileMenu(c *colony) *menu {
	var rows []row
	for _, tile := range c.catalog.Tiles() {
		set := order{name: "Set " + tile.Label, verb: "set", object: tile.Name, ghost: &tile.Look, instant: true}
		rows = append(rows, c.paletteRow(tile.Declared, tile.Look, c.app.display.TileSwatch(tile), func() {
			c.pickUp(&tool{order: set})
		}))
	}
	return newPalette(c, "Set tiles", rows)
}

func newSpawnMenu(c *colony) *menu {
	var rows []row
	for _, class := range []world.Class{world.Creature, world.Item, world.Building} {
		for _, kind := range c.catalog.Kinds() {
			if kind.Class == class {
				r := c.paletteRow(kind.Declared, kind.Look, c.app.display.Swatch(kind.Look), func() { c.pickUp(spawnTool(kind)) })
				r.aside = say(muted, string(class))
				rows = append(rows, r)
			}
		}
	}
	return newPalette(c, "Spawn", rows)
}

func newPalette(c *colony, title string, rows []row) *menu {
	return &menu{app: c.app, title: title, width: 76, height: 24, listWidth: 38, searchable: true, rows: func() []row { return rows }}
}

// paletteRow gives the name and the source too, so that a search finds all of a mod's things.
func (c *colony) paletteRow(declared world.Declared, look world.Look, swatch canvas.Line, choose func()) row {
	label := text.Capital(look.Label)
	return row{
		line: labelled(swatch, bright.Text(label)),
		details: func() []canvas.Line {
			return []canvas.Line{{bright.Bold(label)}, nil, say(plain, look.About), nil, say(muted, declared.Name), say(muted, declared.Source)}
		},
		keys: onEnter("choose", choose),
	}
}

func spawnTool(kind *world.Kind) *tool {
	t := &tool{order: order{name: "Spawn " + kind.Label, verb: "spawn", object: kind.Name, oneTile: true, instant: true, ghost: &kind.Look}}
	switch {
	case slices.Contains(kind.Components, ai.LinkComponent):
		t.verb, t.oneTile = "link", false
	case kind.Class == world.Building:
		t.size = kind.Size
	default:
		t.count = 1
	}
	return t
}

func (c *colony) askSpawnCount() {
	t := c.tool
	c.app.open(newPrompt(c.app, "How many", strconv.Itoa(t.count), func(typed string) error {
		count, err := strconv.Atoi(strings.TrimSpace(typed))
		if err != nil || count < 1 {
			return fmt.Errorf("%q is not a whole number from 1 up", text.Clip(typed))
		}
		t.count = count
		return nil
	}))
}

func (c *colony) reload() {
	if err := c.session.Reload(c.app.gameOptions()); err != nil {
		var lines []canvas.Line
		for line := range strings.SplitSeq(err.Error(), "\n") {
			lines = append(lines, say(bad, text.Clean(line))) // not a complaint, which would capitalise a file's name
		}
		failure := newMessage(c.app, "Not reloaded", append(lines, nil, say(plain, "The game goes on as it was."))...)
		failure.extra = append(failure.extra, c.app.on(keymap.Reload, "try again", func() { c.app.back(); c.reload() }))
		c.app.open(failure)
		return
	}
	c.adoptRules()
	c.app.inform("The mods are reloaded.")
}
