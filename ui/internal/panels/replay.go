package panels

import (
	"errors"
	"strconv"
	"strings"

	"colony/internal/plan"
	"colony/ui/internal/canvas"
	"colony/ui/internal/describe"
	"colony/ui/internal/ingame"
	"colony/ui/internal/style"
	"colony/ui/internal/widget"
	"colony/world"
)

// ReplayCommands lists the commands of a replay, and goes to one.
func ReplayCommands(c *ingame.Context) {
	var rows []widget.Row
	latest := 0
	for tick, line := range c.Game.Replay().Commands {
		if tick < c.Game.Overview.Tick {
			latest = len(rows)
		}
		rows = append(rows, widget.Row{
			Line: canvas.Join(style.Muted.Line(describe.Duration(tick)).Pad(9), style.Plain.Line(plan.WithoutSource(line))),
			Keys: widget.OnEnter("go there", func() {
				c.Window.ClosePanels()
				c.Seek(tick + 1)
			}),
		})
	}
	list := &widget.List{Rows: widget.Fixed(rows), Start: latest, Searchable: true, Empty: "No command was given."}
	widget.Panel{Title: "Commands", Width: 78, Height: 32, Body: list}.Open(c.Window)
}

// ReplayGoTo asks for a time, and takes a replay there.
func ReplayGoTo(c *ingame.Context) {
	end := c.Game.Replay().End
	hint := style.Muted.Line("Such as 12:30, day 3, tick 450 or start. It ends at " + describe.Duration(end) + ".")
	widget.Prompt{
		Label:      "Go to",
		Suggestion: "end",
		Hints:      func(string) []canvas.Line { return []canvas.Line{hint} },
		Accept: func(typed string) error {
			tick, err := parseTime(typed, end)
			if err == nil {
				c.Seek(tick)
			}
			return err
		},
	}.Open(c.Window)
}

var errNotATime = errors.New(`a time is like 12:30, 1:02:30, "day 3", "tick 450", "start" or "end"`)

// parseTime returns the tick that a player means. Any time past the end stands for the end.
func parseTime(typed string, end int) (int, error) {
	typed = strings.ToLower(strings.TrimSpace(typed))
	switch typed {
	case "start":
		return 0, nil
	case "end":
		return end, nil
	}
	ticks, err := parseTicks(typed)
	return int(min(max(ticks, 0), float64(end))), err
}

// parseTicks counts in a float, which no typed number overflows.
func parseTicks(typed string) (float64, error) {
	if digits, isDay := strings.CutPrefix(typed, "day"); isDay {
		day, err := parseWhole(digits)
		return (day - 1) * world.TicksPerDay, err
	}
	if digits, isTick := strings.CutPrefix(typed, "tick"); isTick {
		return parseWhole(digits)
	}
	parts := strings.Split(typed, ":")
	if len(parts) != 2 && len(parts) != 3 {
		return 0, errNotATime
	}
	seconds := 0.0
	for _, digits := range parts {
		part, err := parseWhole(digits)
		if err != nil {
			return 0, err
		}
		seconds = seconds*60 + part
	}
	return seconds * world.TicksPerSecond, nil
}

func parseWhole(digits string) (float64, error) {
	n, err := strconv.ParseUint(strings.TrimSpace(digits), 10, 64)
	if err != nil {
		return 0, errNotATime
	}
	return float64(n), nil
}
