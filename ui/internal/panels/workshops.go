package panels

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"colony/internal/sim/view"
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

// Workshops lists the standing orders, and leads on to the recipes.
func Workshops(c *ingame.Context) {
	// The recipes are read once, since their letters and labels do not follow the stocks.
	choices := recipeChoices(c, recipeLetters(c))
	newOrder := widget.Row{
		Line:    style.Heading("+ New order"),
		Details: widget.Details(newOrderDetails(choices)...),
		Keys:    widget.OnEnter("choose a recipe", func() { recipes(c) }),
	}
	rows := func() []widget.Row {
		rows := []widget.Row{newOrder}
		for _, order := range model.Read(c.Game, view.Reader.StandingOrders) {
			rows = append(rows, standingOrderRow(c, order))
		}
		return rows
	}
	list := &widget.List{Rows: rows, Width: 38}
	for _, choice := range choices {
		list.Keys = append(list.Keys, choice.shortcut()...)
	}
	widget.Panel{Title: "Workshops: standing orders", Width: 80, Height: 21, Body: list}.Open(c.Window)
}

// newOrderDetails lists the letters that go straight to a recipe's count.
func newOrderDetails(choices []recipeChoice) []canvas.Line {
	const width = 35
	const most = 24 // that the smallest screen has room for
	var letters []canvas.Line
	for _, choice := range choices {
		if choice.letter != "" {
			letters = append(letters, style.Hint(choice.letter, choice.label))
		}
	}
	columns := canvas.Pairs(letters[:min(len(letters), most)], width)
	if len(letters) > most {
		columns = append(columns, style.Muted.Line("The recipes have the rest."))
	}
	intro := style.Sentences("Have something made once, or keep a number of it in stock. Whatever goes into it is ordered too.")
	return slices.Concat(intro, []canvas.Line{nil}, style.Section("Or keep at once", columns...))
}

func standingOrderRow(c *ingame.Context, order view.StandingOrder) widget.Row {
	// An order for a tag has no kind, and so no look.
	plural := describe.Words(order.Item)
	amount := fmt.Sprintf("%d %s", order.Count, plural)
	swatch := canvas.Line{style.Plain.Repeat(" ", mapview.TileWidth)}
	if kind, err := c.Game.Catalog.Kind(order.Item, world.Item); err == nil {
		plural = kind.Plural
		amount = world.Stack{Kind: kind, Count: order.Count}.String()
		swatch = c.Window.Display.Swatch(kind.Look)
	}
	title := describe.Title(order.Verb) + " " + amount
	have := style.Muted.Linef("have %d", order.Have)
	switch {
	case c.Game.Catalog.CheckWord(world.Item, order.Item) != nil: // a recipe that makes nothing
		title, plural, have = "Work on "+order.Label, "times", style.Muted.Linef("%d to go", order.Count)
	case order.Recipe != "":
		title += ", by " + order.Label
	}
	priority := style.Muted.Linef("Priority %d", order.Priority)
	return widget.Row{
		Line:    style.Labelled(swatch, style.Bright.Text(title)),
		Aside:   have,
		Details: widget.Details(style.Title(title), priority, nil, style.Plain.Line(order.Why)),
		Keys:    standingOrderBindings(c, order, plural),
	}
}

func standingOrderBindings(c *ingame.Context, order view.StandingOrder, plural string) []keymap.Binding {
	count := order.Count
	priority := order.Priority
	change := func(count, priority int) func() {
		return func() {
			if err := changeStandingOrder(c, order, count, priority); err != nil {
				c.Window.ShowError(err)
			}
		}
	}
	ask := func() {
		askHowMany(c, howMany(order.Verb, plural, order.Have), count, func(typed int) error {
			return changeStandingOrder(c, order, typed, priority)
		})
	}
	cancel := keymap.WorkshopCancel.Bind("cancel", change(0, priority))
	if order.Locked {
		return []keymap.Binding{cancel}
	}
	return []keymap.Binding{
		keymap.ListChoose.Bind("how many", ask).WithAbout("Type how many"),
		keymap.AmountMore.Bind("more", change(min(count+1, orders.MostStanding), priority)).Or(keymap.ListRight),
		keymap.AmountFewer.Bind("fewer", change(max(1, count-1), priority)).Or(keymap.ListLeft),
		keymap.WorkshopSooner.Bind("sooner", change(count, min(priority+1, orders.HighestPriority))),
		keymap.WorkshopLater.Bind("later", change(count, max(priority-1, orders.LowestPriority))),
		cancel,
	}
}

// changeStandingOrder gives an order a new count and priority. The craft command only adds,
// so it takes two commands to lower a count, or to keep it.
func changeStandingOrder(c *ingame.Context, order view.StandingOrder, count, priority int) error {
	counts := []int{count}
	if order.Verb == "craft" && count > 0 && count <= orders.MostStanding {
		counts = []int{0, count}
		if count > order.Count {
			counts = []int{count - order.Count}
		}
	}
	for _, count := range counts {
		_, err := c.Game.Do(standingLine(order.Verb, order.Item, count, priority, order.Recipe))
		if err != nil {
			return err
		}
	}
	return nil
}

// standingLine returns a craft or keep command. By names a recipe, or is empty.
func standingLine(verb, item string, count, priority int, by string) string {
	line := fmt.Sprintf("%s %s %d", verb, item, count)
	if priority != orders.DefaultPriority {
		line += fmt.Sprintf(" priority %d", priority)
	}
	if by != "" {
		line += " by " + by
	}
	return line
}

func howMany(verb, plural string, have int) string {
	return fmt.Sprintf("You have %d. %s how many %s?", have, describe.Title(verb), plural)
}

func askHowMany(c *ingame.Context, question string, suggestion int, accept func(count int) error) {
	parse := func(typed string) error {
		count, err := strconv.Atoi(strings.TrimSpace(typed))
		if err != nil {
			return errors.New("type a whole number")
		}
		return accept(count)
	}
	widget.Prompt{Label: question, Suggestion: strconv.Itoa(suggestion), Accept: parse}.Open(c.Window)
}
