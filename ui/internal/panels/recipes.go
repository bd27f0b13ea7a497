package panels

import (
	"cmp"
	"fmt"
	"slices"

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
	"colony/ui/internal/widget"
	"colony/world"
)

// recipes lists what can be made or harvested, for a new standing order.
func recipes(c *ingame.Context) {
	letters := recipeLetters(c)
	list := &widget.List{Width: 42, Searchable: true, Empty: "Nothing can be made.", StartID: c.History.Recipe}
	list.Rows = func() (rows []widget.Row) {
		list.Keys = nil
		for _, choice := range recipeChoices(c, letters) {
			rows = append(rows, choice.row)
			list.Keys = append(list.Keys, choice.shortcut()...)
		}
		return rows
	}
	widget.Panel{Title: "Recipes", Subtitle: letterHint, Width: 80, Height: 28, Body: list}.Open(c.Window)
}

// recipeLetters are the same among the recipes and among the standing orders.
func recipeLetters(c *ingame.Context) *shortcuts {
	return newShortcuts(c.History.RecipeKeys, c.Window.Settings, "recipes", "workshops")
}

// recipeChoice is a row of the recipes, with the letter that picks it.
type recipeChoice struct {
	row           widget.Row
	label, letter string
}

func (r recipeChoice) shortcut() []keymap.Binding {
	if r.letter == "" {
		return nil
	}
	return []keymap.Binding{keymap.Bind(r.letter, "", "", r.row.Keys[0].Do)}
}

func recipeChoices(c *ingame.Context, letters *shortcuts) (choices []recipeChoice) {
	add := func(id, label string, row widget.Row) {
		letter := ""
		if len(row.Keys) > 0 {
			letter = letters.letter(id, label)
		}
		for i, key := range row.Keys {
			row.Keys[i].Do = func() {
				c.History.Recipe = id
				key.Do()
			}
		}
		row.ID = id
		row.Line = withLetter(letter, row.Line)
		choices = append(choices, recipeChoice{row: row, label: label, letter: letter})
	}
	for _, recipe := range model.Read(c.Game, view.Reader.Craftables) {
		add(recipe.Item+" by "+recipe.Recipe.Name, craftableLook(recipe).Label, recipeRow(c, recipe))
	}
	for _, kind := range model.Read(c.Game, view.Reader.Harvestables) {
		add(kind.Name, kind.Label, harvestableRow(c, kind))
	}
	return choices
}

func recipeRow(c *ingame.Context, recipe view.Craftable) widget.Row {
	look := craftableLook(recipe)
	row := widget.Row{
		Line:    lookLine(c.Window.Display, look),
		Aside:   shortage(slices.Concat(recipe.Cost, recipe.Tools)),
		Details: func() []canvas.Line { return recipeDetails(recipe, c.Window.Display) },
	}
	if !recipe.Built {
		row.Aside = style.Muted.Line("no " + recipe.Workshop.Label)
	}
	if recipe.Kind == nil {
		row.Keys = widget.OnEnter("order", func() {
			c.Window.Back()
			c.OrderAndSay(standingLine("craft", recipe.Item, 1, orders.DefaultPriority, ""), "Ordered: "+look.Label+".")
		})
		return withLock(recipe.Lock, row)
	}
	by := ""
	if recipe.HasAlternative {
		by = recipe.Recipe.Name
		if recipe.Recipe.Label != look.Label {
			row.Line = append(row.Line, style.Muted.Text(", by "+recipe.Recipe.Label))
		}
	}
	craft := func() { askStandingOrder(c, "craft", recipe.Kind, by) }
	row.Keys = []keymap.Binding{
		keepBinding(c, recipe.Kind, by),
		keymap.RecipeOnce.Bind("craft once", craft),
	}
	return withLock(recipe.Lock, row)
}

// craftableLook is the look of a product. A recipe that makes nothing borrows its workshop's.
func craftableLook(recipe view.Craftable) world.Look {
	if recipe.Kind != nil {
		return recipe.Kind.Look
	}
	look := recipe.Workshop.Look
	look.Label, look.About = recipe.Recipe.Label, ""
	return look
}

func recipeDetails(recipe view.Craftable, display mapview.Display) []canvas.Line {
	workshop := style.Labelled(display.Swatch(recipe.Workshop.Look), style.Plain.Text(recipe.Workshop.Label))
	if !recipe.Built {
		workshop = append(workshop, style.Bad.Text(", not built yet"))
	}
	title, where := text.Capital(recipe.Recipe.Label), "Done at"
	if recipe.Kind != nil {
		title, where = world.Stack{Kind: recipe.Kind, Count: recipe.Makes}.String(), "Made at"
	}
	lines := slices.Concat(
		[]canvas.Line{style.Title(title), style.Plain.Line(cmp.Or(recipe.Recipe.About, craftableLook(recipe).About)), nil},
		style.Section(where, workshop),
		style.Section("From", describe.Costs(recipe.Cost, display)...),
	)
	if len(recipe.Tools) > 0 {
		lines = append(lines, style.Section("With, and not used up", describe.Costs(recipe.Tools, display)...)...)
	}
	var others []canvas.Line
	for _, made := range recipe.Recipe.Products {
		if made.Kind != recipe.Kind {
			others = append(others, style.Labelled(display.Swatch(made.Kind.Look), style.Plain.Text(made.String())))
		}
	}
	if len(others) > 0 {
		lines = append(lines, style.Section("Also makes", others...)...)
	}
	return lines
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
		Keys: []keymap.Binding{keepBinding(c, kind, "")},
	}
}

func keepBinding(c *ingame.Context, kind *world.Kind, by string) keymap.Binding {
	keep := func() { askStandingOrder(c, "keep", kind, by) }
	return keymap.ListChoose.Bind("keep in stock", keep).WithAbout("Keep a number of it in stock")
}

// askStandingOrder asks for a count, gives the order, and closes the list that it was picked from.
func askStandingOrder(c *ingame.Context, verb string, kind *world.Kind, by string) {
	const step = 5
	have := model.Read(c.Game, func(r view.Reader) int { return r.Have(kind.Name) })
	suggestion := 1
	if verb == "keep" {
		suggestion = (have/step + 1) * step // nothing is made until the count is above the stock
	}
	if last := c.History.Counts[verb+" "+kind.Name]; last > 0 && (verb == "craft" || last > have) {
		suggestion = last
	}
	askHowMany(c, howMany(verb, kind.Plural, have), suggestion, func(count int) error {
		if _, err := c.Game.Do(standingLine(verb, kind.Name, count, orders.DefaultPriority, by)); err != nil {
			return err
		}
		c.History.Counts[verb+" "+kind.Name] = count
		c.Window.Back()
		c.Window.Inform(fmt.Sprintf("Ordered: %s %v.", verb, world.Stack{Kind: kind, Count: count}))
		return nil
	})
}
