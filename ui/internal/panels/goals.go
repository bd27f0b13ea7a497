package panels

import (
	"slices"
	"strings"

	"colony/internal/app/play"
	"colony/internal/sim"
	"colony/internal/sim/view"
	"colony/ui/internal/canvas"
	"colony/ui/internal/describe"
	"colony/ui/internal/ingame"
	"colony/ui/internal/keymap"
	"colony/ui/internal/model"
	"colony/ui/internal/style"
	"colony/ui/internal/widget"
	"colony/ui/internal/window"
	"colony/world"
)

// Goals lists the goals, or shows the chronicle once the run has ended.
func Goals(c *ingame.Context) {
	if chronicle := model.Read(c.Game, view.Reader.Chronicle); len(chronicle.Lines) > 0 {
		Chronicle(c.Window, chronicle.Lines, slices.Concat(nextPuzzleKeys(c), setOutAgainKeys(c))...)
		return
	}
	body := &widget.Text{Lines: func(width int) []canvas.Line { return goalLines(c, width) }}
	tabs := append([]widget.Tab{{Name: "Goals", Body: body}}, ruleTabs(c)...)
	widget.Panel{Title: "Goals", Width: 78, Height: 30, Tabs: tabs, Keys: func() []keymap.Binding { return spoilerKeys(c) }}.Open(c.Window)
}

// spoilerKeys offer the next spoiler of the first open goal that has one left.
func spoilerKeys(c *ingame.Context) []keymap.Binding {
	for _, goal := range c.Game.Overview.Goals {
		if !goal.Done && c.Spoiled[goal.Name] < len(goal.Spoilers) {
			return widget.OnEnter("show a hint", func() { c.Spoiled[goal.Name]++ })
		}
	}
	return nil
}

// spoilerLines are those that have been asked for, and how many are left.
func spoilerLines(c *ingame.Context, goal view.Goal, width int) (lines []canvas.Line) {
	shown := min(c.Spoiled[goal.Name], len(goal.Spoilers)) // a reload may have taken some away
	for i, spoiler := range goal.Spoilers[:shown] {
		line := canvas.Line{style.Accent.Textf("    %d. ", i+1), style.Plain.Text(c.Window.Settings.NameKeys(spoiler))}
		lines = append(lines, line.Wrap(width, 7)...)
	}
	if left := len(goal.Spoilers) - shown; left > 0 {
		lines = append(lines, style.Muted.Line("    "+describe.Count(left, "hint is", "hints are")+" hidden. Enter shows the next."))
	}
	return lines
}

func nextPuzzleKeys(c *ingame.Context) []keymap.Binding {
	next := play.Read(c.Game.Session, (*sim.Game).NextPuzzle)
	if next == "" {
		return nil
	}
	configure := func(options *sim.Options) { options.Scenario = next }
	return widget.OnEnter("next puzzle: "+describe.Title(next), func() { c.App.StartNew(configure) })
}

func goalLines(c *ingame.Context, width int) []canvas.Line {
	overview := &c.Game.Overview
	var open, done []canvas.Line
	for _, goal := range overview.Goals {
		if goal.Done {
			done = append(done, canvas.Line{style.Good.Text("[x] "), style.Muted.Text(goal.Text)})
			continue
		}
		hint := style.Plain.Text(c.Window.Settings.NameKeys(goal.Hint))
		line := canvas.Line{style.Accent.Text("[ ] "), style.Bright.Text(goal.Text + ". "), hint}
		open = append(open, line.Wrap(width, 4)...)
		open = append(open, spoilerLines(c, goal, width)...)
	}
	return slices.Concat(
		[]canvas.Line{style.Muted.Line(goalsPreface(overview)), nil},
		style.Section("Barriers", barrierLines(model.Read(c.Game, view.Reader.Barriers), width)...),
		style.Section("To do", open...),
		style.Section("Done", canvas.Columns(done, 25, width)...),
	)
}

func goalsPreface(overview *view.Overview) string {
	if len(overview.Goals) == 0 {
		return "There are no goals here."
	}
	preface := "Goals are only a guide."
	if overview.GoalsDecide {
		preface = "These goals lead to the end of the run."
	}
	if overview.Difficulty != "" {
		preface += " The difficulty is " + overview.Difficulty + "."
	}
	return preface
}

// News is the card that announces a goal.
func News(c *ingame.Context, goal view.Goal) {
	w := c.Window
	lines := slices.Concat([]canvas.Line{nil}, recentGoodNews(&c.Game.Overview), []canvas.Line{
		style.Bright.Line(goal.Announcement),
		nil,
		style.Heading("New goal: " + goal.Text),
		style.Plain.Line(w.Settings.NameKeys(goal.Hint)),
		nil,
		style.Muted.Line(w.Settings.Key(keymap.Goals) + " lists the goals."),
	})
	run := w.Bind(keymap.Pause, "run", func() {
		w.Back()
		c.Game.Session.SetPaused(false)
	})
	keys := append(widget.OnEnter("close", w.Back), run.WithAbout("Close it, and run the game"))
	widget.Card("News", lines, keys...).Open(w)
}

// recentGoodNews is what led up to an announcement, such as the arrival of whoever brought it.
func recentGoodNews(overview *view.Overview) (lines []canvas.Line) {
	const maxAge = 30 * world.TicksPerSecond
	const maxLines = 3
	for _, entry := range overview.Log {
		if entry.Tone == world.Good && overview.Tick-entry.Tick <= maxAge {
			lines = append(lines, describe.LogEntry(entry))
		}
	}
	return lines[max(0, len(lines)-maxLines):]
}

// Chronicle shows the account of a run that has ended. It needs no game.
func Chronicle(w *window.Window, account []string, keys ...keymap.Binding) {
	lines := func(width int) (lines []canvas.Line) {
		for i, line := range account {
			entry, indented := strings.CutPrefix(line, "  ")
			switch {
			case i == 0:
				lines = append(lines, style.Title(line))
			case indented:
				lines = append(lines, style.Plain.Line(entry).Wrap(width, 2)...)
			case account[i-1] == "":
				lines = append(lines, style.Heading(line))
			default:
				lines = append(lines, style.Muted.Line(line))
			}
		}
		for _, key := range keys {
			lines = append(lines, nil, canvas.Join(style.Heading(key.Keys[0]+" "), style.Bright.Line(key.Label)))
		}
		return lines
	}
	widget.Panel{Title: "Chronicle", Width: 78, Height: 32, Body: &widget.Text{Lines: lines}, Keys: widget.Keys(keys...)}.Open(w)
}
