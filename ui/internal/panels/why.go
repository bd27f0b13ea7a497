package panels

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"colony/ai"
	"colony/internal/sim/view"
	"colony/ui/internal/canvas"
	"colony/ui/internal/describe"
	"colony/ui/internal/ingame"
	"colony/ui/internal/keymap"
	"colony/ui/internal/model"
	"colony/ui/internal/style"
	"colony/ui/internal/tool"
	"colony/ui/internal/widget"
	"colony/world/fixed"
)

const actionWidth = 16

// Why explains what is at the cursor: a creature, an order or a workshop.
func Why(c *ingame.Context) {
	cursor := &c.Map.Cursor
	creature, onCreature := cursor.Creature()
	decider, onDecider := cursor.Decider()
	switch {
	case onCreature:
		whyOf(c, creature)
	case cursor.Tile.Order != "":
		whyOfOrder(c, model.Read(c.Game, func(r view.Reader) view.TileInfo { return r.Tile(cursor.At) }))
	case onDecider:
		whyOf(c, decider)
	default:
		c.Window.ShowError(errors.New("put the cursor on an order, a creature or a workshop to ask why"))
	}
}

func whyOfOrder(c *ingame.Context, tile view.TileInfo) {
	connect := tool.For(keymap.MustUsage("connect"))
	lines := describe.Order(tile, c.Window.Settings.Key(connect.Action))
	widget.Card(tile.Title, lines, widget.CloseOnEnter(c.Window), c.Tools.Bind(connect, "")).Open(c.Window)
}

func whyOf(c *ingame.Context, f view.Figure) {
	widget.Panel{Title: "Why: " + describe.Name(f), Width: 90, Height: 24, Body: reasoningText(c, f)}.Open(c.Window)
}

func reasoningText(c *ingame.Context, f view.Figure) *widget.Text {
	return &widget.Text{Lines: func(width int) []canvas.Line {
		if reasoning, found := model.Find(c.Game, f.ID, view.Reader.Reasoning); found {
			return reasoningLines(reasoning, width)
		}
		return style.Sentences(describe.Name(f) + " is deciding nothing.")
	}}
}

func reasoningLines(reasoning view.Reasoning, width int) []canvas.Line {
	var possible, steps []canvas.Line
	var ruledOut []view.Option
	for _, option := range reasoning.Options {
		if option.Chosen || option.Weight > 0 {
			possible = append(possible, optionLine(option).Wrap(width, actionWidth)...)
		} else {
			ruledOut = append(ruledOut, option)
		}
	}
	if len(reasoning.Tree) > 0 {
		steps = stepsLine(reasoning.Tree).Wrap(width, 2)
	}
	return slices.Concat(
		[]canvas.Line{style.Bright.Line(reasoning.Text), nil},
		style.Section("Could do, most wanted first", possible...),
		style.Section("Not now", groupedByReason(ruledOut, width)...),
		style.Section("Steps, with ▸ on the present one", steps...),
	)
}

func optionLine(option view.Option) canvas.Line {
	action := style.Bright.Line("  " + describe.ShortWords(option.Action))
	if option.Chosen {
		action = canvas.Line{style.Good.Bold("▸ " + describe.ShortWords(option.Action))}
	}
	percent := int(100 * float64(option.Weight) / float64(fixed.One))
	return canvas.Join(
		action.Pad(actionWidth),
		style.Gauge(percent, 8, style.Accent),
		style.Plain.Line(" "+describe.Words(option.Rank)).Pad(11),
		style.Muted.Line(option.Reason),
	)
}

// groupedByReason lists actions with one line for each reason.
func groupedByReason(options []view.Option, width int) (lines []canvas.Line) {
	var reasons []string
	actions := map[string][]string{}
	for _, option := range options {
		if actions[option.Reason] == nil {
			reasons = append(reasons, option.Reason)
		}
		actions[option.Reason] = append(actions[option.Reason], describe.ShortWords(option.Action))
	}
	for _, reason := range reasons {
		line := style.Plain.Line("  " + strings.Join(actions[reason], ", "))
		if reason != "" {
			line = append(line, style.Muted.Text(": "+reason))
		}
		lines = append(lines, line.Wrap(width, 4)...)
	}
	return lines
}

// compositeWords has everyday words for the nodes that only arrange others.
var compositeWords = map[string]string{
	"sequence": "in turn",
	"parallel": "at once",
	"selector": "one of",
	"invert":   "not",
}

// stepsLine writes a tree as one phrase, with each node's children in brackets.
func stepsLine(tree []ai.TreeLine) canvas.Line {
	line := style.Muted.Line("  ")
	for i, node := range tree {
		isLast := i == len(tree)-1
		nextDepth := tree[0].Depth
		if !isLast {
			nextDepth = tree[i+1].Depth
		}
		isLeaf := nextDepth <= node.Depth

		phrase := cmp.Or(compositeWords[node.Word], describe.Words(node.Word))
		if isLeaf {
			phrase += strings.Repeat(")", node.Depth-nextDepth)
		} else {
			phrase += " ("
		}
		if isLeaf && !isLast {
			phrase += ", "
		}
		if isLeaf && node.Running {
			line = append(line, style.Good.Bold("▸ "+phrase))
		} else {
			line = append(line, style.Muted.Text(phrase))
		}
	}
	return line
}
