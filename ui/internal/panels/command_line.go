package panels

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"colony/internal/sim/command"
	"colony/internal/sim/command/arg"
	"colony/internal/sim/view"
	"colony/ui/internal/canvas"
	"colony/ui/internal/describe"
	"colony/ui/internal/ingame"
	"colony/ui/internal/keymap"
	"colony/ui/internal/model"
	"colony/ui/internal/style"
	"colony/ui/internal/widget"
	"colony/ui/internal/window"
)

// insteadOfQuery says what stands, on the screen, for a query of `colony run`.
var insteadOfQuery = map[string]string{
	"save":  "to save, go back and press {save}",
	"copy":  "to copy an area, go back and press {copy}",
	"why":   "to ask why, go back and press {why} on the order or the creature",
	"reach": "to see where a creature can go, go back and press {overlay} on it",
	"wait":  "to let time pass, go back and press {pause}",
}

// CommandLine takes the commands of `colony run`, but not its queries.
func CommandLine(c *ingame.Context) { CommandLineWith(c, "") }

// CommandLineWith opens the command line with the start of a command typed already.
func CommandLineWith(c *ingame.Context, start string) {
	var prompt *widget.OpenPrompt
	history := append(slices.Clone(c.History.Commands), "")
	recalled := len(history) - 1
	recall := func(by int) func() {
		return func() {
			recalled = min(max(recalled+by, 0), len(history)-1)
			prompt.SetText(history[recalled])
		}
	}
	prompt = widget.Prompt{
		Label:  ":",
		Accept: func(line string) error { return runTyped(c, line) },
		Hints:  func(line string) []canvas.Line { return commandHints(c, line) },
		Keys: []keymap.Binding{
			keymap.Bind("Tab", "complete", "", func() { prompt.SetText(complete(c, prompt.Text())) }),
			keymap.Bind("Up", "earlier", "", recall(-1)),
			keymap.Bind("Down", "", "", recall(1)),
		},
	}.Open(c.Window)
	prompt.SetText(start)
}

func runTyped(c *ingame.Context, line string) error {
	words := strings.Fields(line)
	if len(words) == 0 {
		return nil
	}
	if advice, isQuery := insteadOfQuery[strings.ToLower(words[0])]; isQuery {
		return errors.New(c.Window.Settings.NameKeys(advice))
	}
	tiles, err := c.Game.Do(line)
	if err != nil {
		return err
	}
	c.History.Commands = append(c.History.Commands, line)
	if tiles > 0 {
		c.Window.Inform("Done: " + describe.Tiles(tiles) + ".")
	} else {
		c.Window.Inform("Done.")
	}
	return nil
}

func completion(c *ingame.Context, line string) command.Completion {
	if !strings.Contains(line, " ") { // a verb needs nothing from the game, so it does not wait for a tick
		return command.Complete(line, c.Game.Usages(), arg.Context{})
	}
	return model.Read(c.Game, func(r view.Reader) command.Completion {
		sources := arg.Context{Reader: r}
		if foe := c.Map.Cursor.Target(r, ""); foe.ID != 0 {
			sources.Foe = cmp.Or(foe.Name, fmt.Sprint(foe.ID))
		}
		return command.Complete(line, c.Game.Usages(), sources)
	})
}

// complete finishes as much of the last word as is certain. Where a tile can come, it types the cursor's place.
func complete(c *ingame.Context, line string) string {
	next := completion(c, line)
	switch {
	case next.Tile:
		return line + c.Map.Cursor.At.String() + " "
	case len(next.Words) == 0:
		return line
	case len(next.Words) == 1:
		return next.Before + next.Words[0] + " "
	}
	// The words are sorted, so all of them share what the first and the last do.
	shared := []rune(next.Words[0])
	for !strings.HasPrefix(next.Words[len(next.Words)-1], string(shared)) {
		shared = shared[:len(shared)-1]
	}
	if longer := next.Before + string(shared); len(longer) > len(line) {
		return longer
	}
	return line
}

func commandHints(c *ingame.Context, line string) (lines []canvas.Line) {
	const maxWords = 40
	verb, _, _ := strings.Cut(strings.TrimSpace(line), " ")
	if usage, err := command.Find(verb, c.Game.Usages()); err == nil {
		lines = []canvas.Line{style.Heading(usage.Form), style.Plain.Line(usage.About)}
	}
	next := completion(c, line)
	if next.Tile {
		lines = append(lines, style.Muted.Linef("Tab types the cursor's place, %v", c.Map.Cursor.At))
	}
	words := next.Words
	if len(words) > maxWords {
		words = append(words[:maxWords], fmt.Sprintf("and %d more", len(words)-maxWords))
	}
	if len(words) > 0 {
		lines = append(lines, style.Muted.Line(strings.Join(words, "  ")).Wrap(window.MinWidth-2, 0)...)
	}
	return lines
}
