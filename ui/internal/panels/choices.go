package panels

import (
	"strconv"

	"colony/internal/sim/view"
	"colony/internal/text"
	"colony/ui/internal/canvas"
	"colony/ui/internal/style"
	"colony/ui/internal/widget"
)

// The size of a panel of choices, which are the options of a question or the buttons of an entity.
const (
	choiceWidth      = 76
	choiceDetailRows = 3
)

func choicePanelHeight(intro []canvas.Line, rows int) int {
	const margins = 4
	const borderAndRules = 4
	return len(canvas.WrapAll(intro, choiceWidth-margins)) + rows + choiceDetailRows + borderAndRules
}

// wrappedHint returns the lines that a choice's hint takes under its row.
func wrappedHint(choice view.Choice) (lines []canvas.Line) {
	const margins, indent = 8, 2
	if choice.Hint == "" {
		return nil
	}
	for _, line := range style.Plain.Line(choice.Hint).Wrap(choiceWidth-margins-indent, 0) {
		lines = append(lines, canvas.Join(canvas.Spaces(indent), line))
	}
	return lines
}

// spreadRow is a choiceRow with the whole of its hint under it.
func spreadRow(number int, choice view.Choice, choose func()) widget.Row {
	under := wrappedHint(choice)
	choice.Hint = ""
	row := choiceRow(number, choice, choose)
	row.Under = under
	return row
}

func choiceRow(number int, choice view.Choice, choose func()) widget.Row {
	const longestAside = 36
	label := style.Bright.Line(choice.Text)
	aside := style.Muted.Line(choice.Words).Truncate(longestAside)
	if len(choice.List) > 0 {
		label = append(label, style.Muted.Text("…"))
	}
	var details []canvas.Line
	if choice.WhyNot != "" {
		label = style.Muted.Line(choice.Text)
		aside = style.Bad.Line("not now")
		details = append(details, style.Bad.Line(choice.WhyNot))
	}
	line := canvas.Join(style.Heading(strconv.Itoa(number)+" "), label)
	if line.Width()+aside.Width() > choiceWidth-10 {
		details = append(details, label) // the row cuts it short
	}
	if choice.Hint != "" {
		line = append(line, style.Muted.Text("  "+choice.Hint)) // a digit chooses without showing the details
	}
	details = append(details, style.Sentences(choice.Hint, termsSentence(choice.Terms))...)
	return widget.Row{Line: line, Aside: aside, Details: widget.Details(details...), Keys: widget.OnEnter("choose", choose)}
}

func termsSentence(terms view.Terms) string {
	if terms.Words == "" {
		return ""
	}
	return text.Capital(terms.Words) + "."
}
