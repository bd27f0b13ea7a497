package panels

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"colony/internal/sim/view"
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
	newOrder := widget.Row{
		Line: style.Heading("+ New order"),
		Details: widget.Details(style.Sentences(
			"Have something made once, or keep a number of it in stock.",
			"Whatever goes into it is ordered too.",
		)...),
		Keys: widget.OnEnter("choose a recipe", func() { recipes(c) }),
	}
	rows := func() []widget.Row {
		rows := []widget.Row{newOrder}
		for _, order := range model.Read(c.Game, view.Reader.StandingOrders) {
			rows = append(rows, standingOrderRow(c, order))
		}
		return rows
	}
	list := &widget.List{Rows: rows, Width: 38}
	widget.Panel{Title: "Workshops: standing orders", Width: 80, Height: 21, Body: list}.Open(c.Window)
}

func standingOrderRow(c *ingame.Context, order view.StandingOrder) widget.Row {
	// An order for a tag has no kind, and so no look.
	plural := describe.Words(order.Item)
	amount := fmt.Sprintf("%d %s", order.Count, plural)
	swatch := canvas.Line{style.Plain.Repeat(" ", mapview.TileWidth)}
	if kind, err := c.Game.Catalog.Kind(order.Item); err == nil {
		plural = kind.Plural
		amount = world.Stack{Kind: kind, Count: order.Count}.String()
		swatch = c.Window.Display.Swatch(kind.Look)
	}
	title := describe.Title(order.Verb) + " " + amount
	priority := style.Muted.Linef("Priority %d", order.Priority)
	return widget.Row{
		Line:    style.Labelled(swatch, style.Bright.Text(title)),
		Aside:   style.Muted.Linef("have %d", order.Have),
		Details: widget.Details(style.Title(title), priority, nil, style.Plain.Line(order.Why)),
		Keys:    standingOrderBindings(c, order, plural),
	}
}

func standingOrderBindings(c *ingame.Context, order view.StandingOrder, plural string) []keymap.Binding {
	count := order.Count
	priority := order.Priority
	line := func(count, priority int) string {
		return fmt.Sprintf("%s %s %d priority %d", order.Verb, order.Item, count, min(max(priority, 1), 9))
	}
	change := func(count, priority int) func() {
		return func() { c.Order(line(count, priority)) }
	}
	ask := func() {
		askHowMany(c, howMany(order.Verb, plural, order.Have), count, func(typed int) error {
			_, err := c.Game.Do(line(typed, priority))
			return err
		})
	}
	return []keymap.Binding{
		keymap.Bind("Enter", "how many", "Type how many", ask),
		keymap.Bind("+ = Right l", "more", "One more", change(count+1, priority)),
		keymap.Bind("- Left h", "fewer", "One fewer", change(max(1, count-1), priority)),
		keymap.Bind("> .", "sooner", "Raise its priority", change(count, priority+1)),
		keymap.Bind("< ,", "later", "Lower its priority", change(count, priority-1)),
		keymap.Bind("x Delete", "cancel", "End the order", change(0, priority)),
	}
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
