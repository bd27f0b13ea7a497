package panels

import (
	"slices"

	"colony/internal/machinery"
	"colony/internal/sim/view"
	"colony/internal/text"
	"colony/orders"
	"colony/ui/internal/canvas"
	"colony/ui/internal/describe"
	"colony/ui/internal/ingame"
	"colony/ui/internal/keymap"
	"colony/ui/internal/mapview"
	"colony/ui/internal/model"
	"colony/ui/internal/style"
	"colony/ui/internal/tool"
	"colony/ui/internal/widget"
	"colony/world"
)

// Build lists what can be built, and picks up the tool for it.
func Build(c *ingame.Context) {
	display := c.Window.Display
	letters := newShortcuts(c.History.BuildingKeys, c.Window.Settings, "build")
	list := &widget.List{Width: 38, Searchable: true, Empty: "There is nothing to build.", StartID: c.History.Building}
	list.Rows = func() (rows []widget.Row) {
		list.Keys = nil
		for _, b := range model.Read(c.Game, view.Reader.Buildables) {
			place := func() {
				c.History.Building = b.Name
				c.Tools.PickUp(buildTool(b, c.Game.Catalog))
			}
			letter := ""
			if !b.Lock.Locked {
				letter = letters.letter(b.Name, b.Look.Label)
				list.Keys = append(list.Keys, keymap.Bind(letter, "", "", place))
			}
			rows = append(rows, withLock(b.Lock, widget.Row{
				ID:      b.Name,
				Line:    withLetter(letter, lookLine(display, b.Look)),
				Aside:   shortage(b.Cost),
				Details: func() []canvas.Line { return buildableDetails(b, display) },
				Keys:    widget.OnEnter("place", place),
			}))
		}
		return rows
	}
	widget.Panel{Title: "Build", Subtitle: letterHint, Width: 78, Height: 24, Body: list}.Open(c.Window)
}

// withLock makes the row of something that is locked say so, and do nothing.
func withLock(lock orders.Lock, row widget.Row) widget.Row {
	if !lock.Locked {
		return row
	}
	details := row.Details
	row.Aside = style.Muted.Line("locked")
	row.Details = func() []canvas.Line {
		return slices.Concat([]canvas.Line{style.Bad.Line("Locked. " + lock.Hint), nil}, details())
	}
	row.Keys = nil
	return row
}

// lookLine is a thing's swatch and label, as a row of a list.
func lookLine(display mapview.Display, look world.Look) canvas.Line {
	return style.Labelled(display.Swatch(look), style.Bright.Text(text.Capital(look.Label)))
}

func buildableDetails(b view.Buildable, display mapview.Display) []canvas.Line {
	name := style.Title(text.Capital(b.Look.Label))
	if b.Size.X*b.Size.Y > 1 {
		name = append(name, style.Muted.Textf("  %d wide, %d high", b.Size.X, b.Size.Y))
	}
	lines := slices.Concat(
		[]canvas.Line{name, nil},
		display.WholeLook(b.Look),
		[]canvas.Line{nil, style.Plain.Line(b.Look.About), nil},
		style.Section("Takes", describe.Costs(b.Cost, display)...),
	)
	if shortage(b.Cost) != nil && !b.Lock.Locked {
		lines = append(lines, style.Muted.Line("You can place it now. It is built when the materials come."))
	}
	return lines
}

// buildTool places a building by one tile, unless it links two. Tiles fill an area.
func buildTool(b view.Buildable, catalog *world.Catalog) tool.Tool {
	t := tool.ForObject("build", b.Name, "Build "+b.Look.Label, &b.Look)
	if kind, err := catalog.Kind(b.Name, world.Building); err == nil && !machinery.HasEnds(kind) {
		t.OneTile = true
		t.Size = b.Size
	}
	return t
}

// shortage names the first thing that there is too little of.
func shortage(costs []view.Cost) canvas.Line {
	for _, cost := range costs {
		if cost.Have < cost.Need {
			return style.Bad.Line("short of " + cost.Kind.Plural)
		}
	}
	return nil
}
