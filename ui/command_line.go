package ui

import (
	"slices"
	"strings"

	"colony/internal/sim"
	"colony/ui/internal/canvas"
)

// newCommandLine takes any command that `colony run` does.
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

// usages lists the commands that this game takes.
func (c *colony) usages() []sim.Usage {
	return slices.DeleteFunc(slices.Clone(sim.Usages()), func(u sim.Usage) bool { return u.Sandbox && !c.overview.Sandbox })
}

// candidates returns the words that the last word of a line could become.
func (c *colony) candidates(line string) (before string, words []string) {
	before = line[:strings.LastIndex(line, " ")+1]
	if strings.TrimSpace(before) == "" {
		for _, usage := range c.usages() {
			words = append(words, usage.Verb)
		}
	} else {
		for _, tile := range c.catalog.Tiles() {
			words = append(words, tile.Name)
		}
		for _, kind := range c.catalog.Kinds() {
			words = append(words, kind.Name)
		}
		for _, colonist := range c.colonists {
			words = append(words, colonist.Name)
		}
	}
	start := strings.ToLower(line[len(before):])
	words = slices.DeleteFunc(words, func(word string) bool { return word == "" || !strings.HasPrefix(strings.ToLower(word), start) })
	slices.Sort(words)
	return before, slices.Compact(words)
}

// complete finishes as much of the last word as is certain. With no word begun,
// it types the cursor's place.
func (c *colony) complete(line string) string {
	before, words := c.candidates(line)
	switch {
	case before == line && strings.TrimSpace(line) != "":
		return line + c.cursor.String() + " "
	case len(words) == 0:
		return line
	case len(words) == 1:
		return before + words[0] + " "
	}
	shared, last := []rune(words[0]), words[len(words)-1]
	for !strings.HasPrefix(last, string(shared)) {
		shared = shared[:len(shared)-1]
	}
	if longer := before + string(shared); len(longer) > len(line) {
		return longer
	}
	return line
}

func (c *colony) commandHints(line string) []canvas.Line {
	verb, _, _ := strings.Cut(strings.ToLower(strings.TrimSpace(line)), " ")
	var lines []canvas.Line
	if usages := c.usages(); verb != "" {
		if i := slices.IndexFunc(usages, func(u sim.Usage) bool { return u.Verb == verb }); i >= 0 {
			lines = []canvas.Line{heading(usages[i].Form), say(plain, usages[i].About)}
		}
	}
	before, words := c.candidates(line)
	if before == line && verb != "" {
		return append(lines, canvas.Line{muted.Textf("Tab types the cursor's place, %v", c.cursor)})
	}
	if len(words) > 0 {
		lines = append(lines, say(muted, strings.Join(words, "  ")).Wrap(leastWidth-2, 0)...)
	}
	return lines
}
