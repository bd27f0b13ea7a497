package panels

import (
	"strconv"
	"strings"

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
	spreadDetailRows = 2                // where the rows themselves say all
	choiceRowWidth   = choiceWidth - 10 // for a label and what is beside it
)

func choicePanelHeight(intro []canvas.Line, rows int) int {
	const margins = 4
	const borderAndRules = 4
	return len(canvas.WrapAll(intro, choiceWidth-margins)) + rows + choiceDetailRows + borderAndRules
}

const notNow = "not now"

// termsFitBeside leaves room to refuse the choice, so that a card keeps its height as the stores change.
func termsFitBeside(choice view.Choice) bool {
	return style.Plain.Linef("9 %s… %s: %s", choice.Text, notNow, choice.Words).Width() <= choiceRowWidth
}

// linesUnder returns those that a choice takes under its row: its hint, and its terms if they are long.
func linesUnder(choice view.Choice) (lines []canvas.Line) {
	const margins, indent = 8, 2
	words := choice.Hint
	if !termsFitBeside(choice) {
		words = strings.TrimSpace(words + " " + termsSentence(choice.Terms))
	}
	if words == "" {
		return nil
	}
	for _, line := range style.Plain.Line(words).Wrap(choiceWidth-margins-indent, 0) {
		lines = append(lines, canvas.Join(canvas.Spaces(indent), line))
	}
	return lines
}

// spreadRow is a choiceRow that shows the whole of its hint and its terms.
func spreadRow(number int, choice view.Choice, choose func()) widget.Row {
	bare := choice
	bare.Hint = ""
	bare.Words = ""
	row := choiceRow(number, bare, choose)
	row.Under = linesUnder(choice)
	if choice.Words == "" || !termsFitBeside(choice) {
		return row
	}
	if choice.WhyNot != "" {
		row.Aside = append(row.Aside, style.Muted.Text(": "))
	}
	row.Aside = append(row.Aside, style.Muted.Text(choice.Words))
	return row
}

// clippedRow is a spreadRow with at most one line under it. Its details say the rest.
func clippedRow(number int, choice view.Choice, choose func()) widget.Row {
	row := spreadRow(number, choice, choose)
	row.Details = choiceRow(number, choice, choose).Details
	if len(row.Under) > 1 { // the next line, less its indent, has it be seen to be cut
		row.Under = []canvas.Line{canvas.Join(row.Under[0], canvas.Spaces(1), row.Under[1][1:])}
	}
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
		aside = style.Bad.Line(notNow)
		details = append(details, style.Bad.Line(choice.WhyNot))
	}
	line := canvas.Join(style.Heading(strconv.Itoa(number)+" "), label)
	if line.Width()+aside.Width() > choiceRowWidth {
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
