package ui

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"colony/ui/internal/canvas"
)

// insteadOfQuery says what stands, on the screen, for a query of `colony run`.
var insteadOfQuery = map[string]string{
	"save":  "to save, go back and press {save}",
	"why":   "to ask why, go back and press {why} on the order or the creature",
	"reach": "to see where a creature can go, go back and press {overlay} on it",
	"wait":  "to let time pass, go back and press {pause}",
}

// newCommandLine takes the commands of `colony run`, but not its queries.
func newCommandLine(c *colony) *prompt {
	p := newPrompt(c.app, ":", "", c.runTyped)
	p.hints = c.commandHints
	recalled := len(c.typed)
	recall := func(by int) func() {
		return func() {
			recalled = min(max(recalled+by, 0), len(c.typed))
			p.field.SetText(append(slices.Clone(c.typed), "")[recalled])
		}
	}
	p.extra = []binding{
		bind("Tab", "complete", "", func() { p.field.SetText(c.complete(p.field.GetText())) }),
		bind("Up", "earlier", "", recall(-1)),
		bind("Down", "", "", recall(1)),
	}
	return p
}

func (c *colony) runTyped(line string) error {
	if strings.TrimSpace(line) == "" {
		return nil
	}
	if advice, isQuery := insteadOfQuery[strings.ToLower(strings.Fields(line)[0])]; isQuery {
		return errors.New(c.app.settings.NameKeys(advice))
	}
	applied, err := c.command(line)
	if err != nil {
		return err
	}
	c.typed = append(c.typed, line)
	if applied > 0 {
		c.app.inform("Done: " + counted(applied, "tile", "tiles") + ".")
	} else {
		c.app.inform("Done.")
	}
	return nil
}

// complete finishes as much of the last word as is certain. Where a tile can
// come, it types the cursor's place.
func (c *colony) complete(line string) string {
	next := c.completionOf(line)
	switch {
	case next.place:
		return line + c.cursor.String() + " "
	case len(next.words) == 0:
		return line
	case len(next.words) == 1:
		return next.before + next.words[0] + " "
	}
	shared, last := []rune(next.words[0]), next.words[len(next.words)-1]
	for !strings.HasPrefix(last, string(shared)) {
		shared = shared[:len(shared)-1]
	}
	if longer := next.before + string(shared); len(longer) > len(line) {
		return longer
	}
	return line
}

func (c *colony) commandHints(line string) (lines []canvas.Line) {
	const mostWords = 40
	verb, _, _ := strings.Cut(strings.TrimSpace(line), " ")
	if usage, known := c.usageOf(verb); known {
		lines = []canvas.Line{heading(usage.Form), say(plain, usage.About)}
	}
	next := c.completionOf(line)
	if next.place {
		lines = append(lines, canvas.Line{muted.Textf("Tab types the cursor's place, %v", c.cursor)})
	}
	if len(next.words) > mostWords {
		next.words = append(next.words[:mostWords], fmt.Sprintf("and %d more", len(next.words)-mostWords))
	}
	if len(next.words) > 0 {
		lines = append(lines, say(muted, strings.Join(next.words, "  ")).Wrap(leastWidth-2, 0)...)
	}
	return lines
}
