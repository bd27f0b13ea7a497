package ui

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"colony/ai"
	"colony/internal/app/play"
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

// explainable reports whether explain would have an answer.
func (c *colony) explainable() bool {
	return c.here.Order != "" || slices.ContainsFunc(c.here.Figures, decides)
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
		tabs: []tab{{lines: func(width int) []canvas.Line { return c.reasoningLines(f, width) }}},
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
	var open []canvas.Line
	for _, option := range reasoning.Options {
		if option.Chosen || option.Weight > 0 {
			open = append(open, optionLine(option).Wrap(width, actionWidth)...)
		}
	}
	var steps []canvas.Line
	if len(reasoning.Tree) > 0 {
		steps = stepsLine(reasoning.Tree).Wrap(width, 2)
	}
	return slices.Concat(
		[]canvas.Line{say(bright, reasoning.Text), nil},
		section("Could do, most wanted first", open...),
		section("Not now", passedOver(reasoning.Options, width)...),
		section("Steps, with ▸ on the present one", steps...),
	)
}

func optionLine(option sim.Option) canvas.Line {
	action := say(bright, "  "+spokenName(option.Action))
	if option.Chosen {
		action = canvas.Line{good.Bold("▸ " + spokenName(option.Action))}
	}
	wish := gauge(int(100*float64(option.Weight)/float64(fixed.One)), 8, accent)
	return canvas.Join(action.Pad(actionWidth), wish, say(plain, " "+spoken(option.Rank)).Pad(11), say(muted, option.Reason))
}

// passedOver lists the actions that were not open, with one line for each reason.
func passedOver(options []sim.Option, width int) (lines []canvas.Line) {
	var reasons []string
	actions := map[string][]string{}
	for _, option := range options {
		if option.Chosen || option.Weight > 0 {
			continue
		}
		if actions[option.Reason] == nil {
			reasons = append(reasons, option.Reason)
		}
		actions[option.Reason] = append(actions[option.Reason], spokenName(option.Action))
	}
	for _, reason := range reasons {
		line := say(plain, "  "+strings.Join(actions[reason], ", "))
		if reason != "" {
			line = append(line, muted.Text(": "+reason))
		}
		lines = append(lines, line.Wrap(width, 4)...)
	}
	return lines
}

// plainSteps has everyday words for the nodes that only arrange others.
var plainSteps = map[string]string{"sequence": "in turn", "parallel": "at once", "selector": "one of", "invert": "not"}

// stepsLine writes a tree as one phrase, with each node's children in brackets.
func stepsLine(tree []ai.TreeLine) canvas.Line {
	line := say(muted, "  ")
	for i, node := range tree {
		next := tree[0].Depth
		if i+1 < len(tree) {
			next = tree[i+1].Depth
		}
		word, after := cmp.Or(plainSteps[node.Word], spoken(node.Word)), strings.Repeat(")", max(0, node.Depth-next))
		if next > node.Depth {
			after = " ("
		} else if i+1 < len(tree) {
			after += ", "
		}
		if node.Running && next <= node.Depth {
			line = append(line, good.Bold("▸ "+word+after))
		} else {
			line = append(line, muted.Text(word+after))
		}
	}
	return line
}
