package panels

import (
	"slices"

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
	"colony/world"
)

// Goals lists the goals, or shows the chronicle once the run has ended.
func Goals(c *ingame.Context) {
	if model.Read(c.Game, view.Reader.Over) {
		OwnChronicle(c)
		return
	}
	body := &widget.Text{Lines: func(width int) []canvas.Line { return goalLines(c, width) }}
	tabs := append([]widget.Tab{{Name: "Goals", Body: body}}, ruleTabs(c)...)
	chronicle := keymap.GoalsChronicle.Bind("chronicle", func() { OwnChronicle(c) })
	keys := func() []keymap.Binding { return append(spoilerKeys(c), chronicle) }
	widget.Panel{Title: "Goals", Width: 78, Height: 30, Tabs: tabs, Keys: keys}.Open(c.Window)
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
		hidden := describe.Count(left, "hint is", "hints are")
		lines = append(lines, style.Muted.Linef("    %s hidden. %s shows the next.", hidden, c.Window.Settings.Key(keymap.ListChoose)))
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
