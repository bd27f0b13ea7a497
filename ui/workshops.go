package ui

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"colony/internal/app/play"
	"colony/internal/sim"
	"colony/internal/text"
	"colony/ui/internal/canvas"
	"colony/ui/internal/mapview"
	"colony/world"
)

// newWorkshopMenu lists the standing orders, and leads on to the recipes.
func newWorkshopMenu(c *colony) *menu {
	add := row{
		line: heading("+ New order"),
		details: func() []canvas.Line {
			return sentences("Have something made once, or keep a number of it in stock.", "Whatever goes into it is ordered too.")
		},
		keys: onEnter("choose a recipe", c.opens(newRecipeMenu)),
	}
	return &menu{
		app: c.app, title: "Workshops: standing orders", width: 80, height: 21, listWidth: 38,
		rows: func() []row {
			rows := []row{add}
			for _, standing := range play.Read(c.session, (*sim.Game).StandingOrders) {
				rows = append(rows, c.standingRow(standing))
			}
			return rows
		},
	}
}

func (c *colony) standingRow(standing sim.StandingOrder) row {
	set := func(count, priority int) error {
		_, err := c.command(fmt.Sprintf("%s %s %d priority %d", standing.Verb, standing.Item, count, min(max(priority, 1), 9)))
		return err
	}
	change := func(count, priority int) func() {
		return func() {
			if err := set(count, priority); err != nil {
				c.app.complain(err)
			}
		}
	}
	count, priority := standing.Count, standing.Priority
	words := fmt.Sprintf("%s %d %s", titled(standing.Verb), count, spoken(standing.Item))
	swatch, plural := canvas.Line{plain.Repeat(" ", mapview.TileWidth)}, spoken(standing.Item) // a tag has no look
	if kind, err := c.catalog.Kind(standing.Item); err == nil {
		words = fmt.Sprintf("%s %v", titled(standing.Verb), world.Stack{Kind: kind, Count: count})
		swatch, plural = c.app.display.Swatch(kind.Look), kind.Plural
	}
	return row{
		line:  labelled(swatch, bright.Text(words)),
		aside: say(muted, fmt.Sprintf("have %d", standing.Have)),
		details: func() []canvas.Line {
			return []canvas.Line{{bright.Bold(words)}, {muted.Textf("Priority %d", priority)}, nil, say(plain, standing.Why)}
		},
		keys: []binding{
			bind("Enter", "how many", "Type how many", func() {
				c.askNumber(standing.Verb, plural, standing.Have, count, func(typed int) error { return set(typed, priority) })
			}),
			bind("+ = Right l", "more", "One more", change(count+1, priority)),
			bind("- Left h", "fewer", "One fewer", change(max(1, count-1), priority)),
			bind("> .", "sooner", "Raise its priority", change(count, priority+1)),
			bind("< ,", "later", "Lower its priority", change(count, priority-1)),
			bind("x Delete", "cancel", "End the order", change(0, priority)),
		},
	}
}

func newRecipeMenu(c *colony) *menu {
	return &menu{
		app: c.app, title: "Recipes", width: 80, height: 28, listWidth: 40, searchable: true, empty: "Nothing can be made.",
		rows: func() (rows []row) {
			for _, recipe := range play.Read(c.session, (*sim.Game).Craftables) {
				lacks := shortage(recipe.Cost)
				if !recipe.Built {
					lacks = say(muted, "no "+recipe.Workshop.Label)
				}
				rows = append(rows, row{
					line:    labelled(c.app.display.Swatch(recipe.Kind.Look), bright.Text(text.Capital(recipe.Kind.Label))),
					aside:   lacks,
					details: func() []canvas.Line { return c.recipeLines(recipe) },
					keys: []binding{
						bind("Enter", "keep in stock", "Keep a number of it in stock", func() { c.askCount("keep", recipe.Kind) }),
						bind("c", "craft once", "Make a number of it, once", func() { c.askCount("craft", recipe.Kind) }),
					},
				})
			}
			for _, kind := range play.Read(c.session, (*sim.Game).Wild) {
				rows = append(rows, c.wildRow(kind))
			}
			return rows
		},
	}
}

func (c *colony) wildRow(kind *world.Kind) row {
	name := text.Capital(kind.Label)
	return row{
		line:  labelled(c.app.display.Swatch(kind.Look), bright.Text(name)),
		aside: say(muted, "from plants"),
		details: func() []canvas.Line {
			return []canvas.Line{{bright.Bold(name)}, say(plain, kind.About), nil, say(plain, "To keep it in stock, the plants nearest to home are marked for harvest.")}
		},
		keys: []binding{bind("Enter", "keep in stock", "Keep a number of it in stock", func() { c.askCount("keep", kind) })},
	}
}

func (c *colony) recipeLines(recipe sim.Craftable) []canvas.Line {
	display := c.app.display
	workshop := labelled(display.Swatch(recipe.Workshop.Look), plain.Text(recipe.Workshop.Label))
	if !recipe.Built {
		workshop = append(workshop, bad.Text(", not built yet"))
	}
	lines := []canvas.Line{{bright.Bold(world.Stack{Kind: recipe.Kind, Count: recipe.Makes}.String())}, say(plain, recipe.Kind.About), nil}
	return append(append(lines, section("Made at", workshop)...), section("From", costLines(recipe.Cost, display)...)...)
}

// askCount gives a standing order, and goes back to the list of them.
func (c *colony) askCount(verb string, kind *world.Kind) {
	const step = 5
	have, suggestion := play.Read(c.session, func(game *sim.Game) int { return game.Have(kind.Name) }), 1
	if verb == "keep" {
		suggestion = (have/step + 1) * step // nothing is made until the count is above the stock
	}
	c.askNumber(verb, kind.Plural, have, suggestion, func(count int) error {
		if _, err := c.command(fmt.Sprintf("%s %s %d", verb, kind.Name, count)); err != nil {
			return err
		}
		c.app.back()
		return nil
	})
}

func (c *colony) askNumber(verb, plural string, have, suggestion int, accept func(count int) error) {
	question := fmt.Sprintf("You have %d. %s how many %s?", have, titled(verb), plural)
	c.app.open(newPrompt(c.app, question, strconv.Itoa(suggestion), func(typed string) error {
		count, err := strconv.Atoi(strings.TrimSpace(typed))
		if err != nil {
			return errors.New("type a whole number")
		}
		return accept(count)
	}))
}
