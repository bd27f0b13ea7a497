package panels

import (
	"slices"
	"strings"

	"colony/internal/machinery"
	"colony/internal/text"
	"colony/ui/internal/canvas"
	"colony/ui/internal/ingame"
	"colony/ui/internal/keymap"
	"colony/ui/internal/style"
	"colony/ui/internal/tool"
	"colony/ui/internal/widget"
	"colony/world"
)

// SetTiles lists the tiles and fluids, and picks up the tool that sets one.
func SetTiles(c *ingame.Context) {
	var rows []widget.Row
	for _, tile := range c.Game.Catalog.Tiles() {
		set := tool.ForObject("set", tile.Name, "Set "+tile.Label, &tile.Look)
		rows = append(rows, paletteRow(c, set, tile.Declared, c.Window.Display.TileSwatch(tile)))
	}
	openPalette(c, "Set tiles", rows)
}

// Spawn lists the creatures, items and buildings, and picks up the tool that spawns one.
func Spawn(c *ingame.Context) {
	var rows []widget.Row
	for _, class := range []world.Class{world.Creature, world.Item, world.Building} {
		for _, kind := range c.Game.Catalog.Kinds() {
			if kind.Class == class {
				row := paletteRow(c, spawnTool(kind), kind.Declared, c.Window.Display.Swatch(kind.Look))
				row.Aside = style.Muted.Line(string(class))
				rows = append(rows, row)
			}
		}
	}
	openPalette(c, "Spawn", rows)
}

func spawnTool(kind *world.Kind) tool.Tool {
	name := "Spawn " + kind.Label
	if machinery.HasEnds(kind) {
		t := tool.ForObject("link", kind.Name, name, &kind.Look)
		t.Link = true
		return t
	}
	t := tool.ForObject("spawn", kind.Name, name, &kind.Look)
	if kind.Class == world.Building {
		t.Size = kind.Size
	}
	return t
}

func openPalette(c *ingame.Context, title string, rows []widget.Row) {
	list := &widget.List{Rows: widget.Fixed(rows), Width: 38, Searchable: true}
	widget.Panel{Title: title, Width: 76, Height: 24, Body: list}.Open(c.Window)
}

// paletteRow gives the id and the source too, so that a search finds all of a mod's things.
func paletteRow(c *ingame.Context, t tool.Tool, declared world.Declared, swatch canvas.Line) widget.Row {
	label := text.Capital(t.Ghost.Label)
	return widget.Row{
		Line: style.Labelled(swatch, style.Bright.Text(label)),
		Details: widget.Details(
			style.Title(label),
			nil,
			style.Plain.Line(t.Ghost.About),
			nil,
			style.Muted.Line(declared.Name),
			style.Muted.Line(declared.Source),
		),
		Keys: widget.OnEnter("choose", func() { c.Tools.PickUp(t) }),
	}
}

// Reload reads the mods again, and shows any mistake in them.
func Reload(c *ingame.Context) {
	w := c.Window
	err := c.Game.Session.Reload(c.Game.Options())
	if err == nil {
		c.LoadRules()
		w.Inform("The mods are reloaded.")
		return
	}
	var lines []canvas.Line
	for line := range strings.SplitSeq(err.Error(), "\n") {
		lines = append(lines, style.Bad.Line(text.Clean(line))) // style.Error would capitalise a file's name
	}
	lines = append(lines, nil, style.Plain.Line("The game goes on as it was."))
	retry := w.Bind(keymap.Reload, "try again", func() {
		w.Back()
		Reload(c)
	})
	widget.Card("Not reloaded", lines, widget.CloseOnEnter(w), retry).Open(w)
}

// Printed shows what mods have printed.
func Printed(c *ingame.Context) {
	newestFirst := func(int) []canvas.Line {
		lines := c.Game.Console.Lines()
		if lines == nil {
			return []canvas.Line{style.Muted.Line("Nothing. A mod's print(...) shows here, and under the map.")}
		}
		slices.Reverse(lines)
		return lines
	}
	keys := func() []keymap.Binding {
		return append(c.ClockBindings(), keymap.PrintedClear.Bind("clear", c.Game.Console.Clear))
	}
	body := &widget.Text{Lines: newestFirst}
	widget.Panel{Title: "Printed, newest first", Width: 110, Height: 32, Body: body, Keys: keys}.Open(c.Window)
}
