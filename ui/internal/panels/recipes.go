package panels

import (
	"fmt"
	"slices"

	"colony/internal/sim/view"
	"colony/internal/text"
	"colony/ui/internal/canvas"
	"colony/ui/internal/describe"
	"colony/ui/internal/ingame"
	"colony/ui/internal/keymap"
	"colony/ui/internal/mapview"
	"colony/ui/internal/model"
	"colony/ui/internal/style"
	"colony/ui/internal/widget"
	"colony/world"
)

// recipes lists what can be made or harvested, for a new standing order.
func recipes(c *ingame.Context) {
	rows := func() (rows []widget.Row) {
		for _, recipe := range model.Read(c.Game, view.Reader.Craftables) {
			rows = append(rows, recipeRow(c, recipe))
		}
		for _, kind := range model.Read(c.Game, view.Reader.Harvestables) {
			rows = append(rows, harvestableRow(c, kind))
		}
		return rows
	}
	list := &widget.List{Rows: rows, Width: 40, Searchable: true, Empty: "Nothing can be made."}
	widget.Panel{Title: "Recipes", Width: 80, Height: 28, Body: list}.Open(c.Window)
}

func recipeRow(c *ingame.Context, recipe view.Craftable) widget.Row {
	lacks := shortage(recipe.Cost)
	if !recipe.Built {
		lacks = style.Muted.Line("no " + recipe.Workshop.Label)
	}
	craft := func() { askStandingOrder(c, "craft", recipe.Kind) }
	return widget.Row{
		Line:    lookLine(c.Window.Display, recipe.Kind.Look),
		Aside:   lacks,
		Details: func() []canvas.Line { return recipeDetails(recipe, c.Window.Display) },
		Keys: []keymap.Binding{
			keepBinding(c, recipe.Kind),
			keymap.Bind("c", "craft once", "Make a number of it, once", craft),
		},
	}
}

func recipeDetails(recipe view.Craftable, display mapview.Display) []canvas.Line {
	workshop := style.Labelled(display.Swatch(recipe.Workshop.Look), style.Plain.Text(recipe.Workshop.Label))
	if !recipe.Built {
		workshop = append(workshop, style.Bad.Text(", not built yet"))
	}
	made := world.Stack{Kind: recipe.Kind, Count: recipe.Makes}
	return slices.Concat(
		[]canvas.Line{style.Title(made.String()), style.Plain.Line(recipe.Kind.About), nil},
		style.Section("Made at", workshop),
		style.Section("From", describe.Costs(recipe.Cost, display)...),
	)
}

func harvestableRow(c *ingame.Context, kind *world.Kind) widget.Row {
	return widget.Row{
		Line:  lookLine(c.Window.Display, kind.Look),
		Aside: style.Muted.Line("from plants"),
		Details: widget.Details(
			style.Title(text.Capital(kind.Label)),
			style.Plain.Line(kind.About),
			nil,
			style.Plain.Line("To keep it in stock, the plants nearest to home are marked for harvest."),
		),
		Keys: []keymap.Binding{keepBinding(c, kind)},
	}
}

func keepBinding(c *ingame.Context, kind *world.Kind) keymap.Binding {
	keep := func() { askStandingOrder(c, "keep", kind) }
	return keymap.Bind("Enter", "keep in stock", "Keep a number of it in stock", keep)
}

// askStandingOrder asks for a count, gives the order, and goes back to the list of orders.
func askStandingOrder(c *ingame.Context, verb string, kind *world.Kind) {
	const step = 5
	have := model.Read(c.Game, func(r view.Reader) int { return r.Have(kind.Name) })
	suggestion := 1
	if verb == "keep" {
		suggestion = (have/step + 1) * step // nothing is made until the count is above the stock
	}
	askHowMany(c, howMany(verb, kind.Plural, have), suggestion, func(count int) error {
		if _, err := c.Game.Do(fmt.Sprintf("%s %s %d", verb, kind.Name, count)); err != nil {
			return err
		}
		c.Window.Back()
		return nil
	})
}
