package ui

import (
	"errors"
	"slices"

	"colony/ai"
	"colony/internal/play"
	"colony/internal/sim"
	"colony/ui/internal/canvas"
	"colony/world"
	"colony/world/fixed"
)

const actionWidth = 16

// explain answers for what is at the cursor: a creature, an order or a workshop.
func (c *colony) explain() {
	decider := slices.IndexFunc(c.here.Figures, decides)
	switch f, found := c.creatureHere(); {
	case found:
		c.app.open(newWhy(c, f))
	case c.here.Order != "":
		c.explainOrder()
	case decider >= 0:
		c.app.open(newWhy(c, c.here.Figures[decider]))
	default:
		c.app.complain(errors.New("put the cursor on an order, a creature or a workshop to ask why"))
	}
}

func decides(f sim.Figure) bool { return slices.Contains(f.Kind.Components, ai.MindComponent) }

func (c *colony) explainOrder() {
	why := newMessage(c.app, c.here.Title, c.orderLines()...)
	why.extra = append(why.extra, c.orderKey(connectOrder, ""))
	c.app.open(why)
}

func newWhy(c *colony, f sim.Figure) *reader {
	return &reader{
		app: c.app, title: "Why: " + nameOf(f), width: 90, height: 24,
		tabs:  []tab{{lines: func(width int) []canvas.Line { return c.reasoningLines(f, width) }}},
		extra: c.clockKeys(),
	}
}

func (c *colony) reasoning(id world.ID) (reasoning sim.Reasoning, found bool) {
	reasoning = play.Read(c.session, func(game *sim.Game) (copied sim.Reasoning) {
		copied, found = game.Reasoning(id)
		return copied
	})
	return reasoning, found
}

func (c *colony) reasoningLines(f sim.Figure, width int) []canvas.Line {
	reasoning, found := c.reasoning(f.ID)
	if !found {
		return sentences(nameOf(f) + " is deciding nothing.")
	}
	optionWidth := width - 24
	var options []canvas.Line
	for _, option := range reasoning.Options {
		options = append(options, optionLine(option).Wrap(optionWidth-2, actionWidth)...)
	}
	both := beside(section("Options, strongest first", options...), section("Steps", treeLines(reasoning.Tree)...), optionWidth)
	return append([]canvas.Line{say(bright, reasoning.Text), nil}, both...)
}

func optionLine(option sim.Option) canvas.Line {
	action := say(muted, "  "+sim.SpokenAction(option.Action))
	if option.Chosen {
		action = canvas.Line{good.Bold("▸ " + sim.SpokenAction(option.Action))}
	} else if option.Weight > 0 {
		action[0].Fore = bright
	}
	line := action.Pad(actionWidth)
	if option.Weight > 0 {
		line = append(line, plain.Textf("%s, weight %.2f  ", spoken(option.Rank), float64(option.Weight)/float64(fixed.One)))
	}
	return append(line, muted.Text(option.Reason))
}

func treeLines(tree []ai.TreeLine) (lines []canvas.Line) {
	for _, node := range tree {
		word := muted.Text("  " + spoken(node.Word))
		if node.Running {
			word = good.Bold("▸ " + spoken(node.Word))
		}
		lines = append(lines, canvas.Line{faint.Repeat(" ", node.Depth), word})
	}
	return lines
}
