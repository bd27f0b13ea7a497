package panels

import (
	"fmt"

	"colony/internal/sim"
	"colony/internal/sim/view"
	"colony/internal/text"
	"colony/ui/internal/canvas"
	"colony/ui/internal/ingame"
	"colony/ui/internal/keymap"
	"colony/ui/internal/model"
	"colony/ui/internal/style"
	"colony/ui/internal/widget"
)

// barrierLines tell of the barriers that have been reached, and how to cross those that are still in the way.
func barrierLines(barriers []view.Barrier, width int) (lines []canvas.Line) {
	for _, barrier := range barriers {
		name := text.Capital(text.Clean(barrier.Label))
		if barrier.Crossed {
			lines = append(lines, canvas.Line{style.Good.Text("[x] "), style.Muted.Text(name + " is crossed.")})
			continue
		}
		problem := canvas.Line{style.Accent.Text("[ ] "), style.Bright.Text(name + ". "), style.Plain.Text(barrier.About + " You might:")}
		lines = append(lines, problem.Wrap(width, 4)...)
		for _, answer := range barrier.Answers {
			lines = append(lines, style.Plain.Line("    - "+answer).Wrap(width, 6)...)
		}
	}
	return lines
}

func ruleLine(rule view.Rule) canvas.Line {
	return canvas.Line{style.Bright.Text(rule.Label + ". "), style.Plain.Text(rule.About)}
}

// RankLines number the rules of a ladder.
func RankLines(ranks []view.Rule, width int) (lines []canvas.Line) {
	for i, rank := range ranks {
		lines = append(lines, canvas.Join(style.Accent.Linef("%2d  ", i+1), ruleLine(rank)).Wrap(width, 4)...)
	}
	return lines
}

// ruleTabs has a page for the boons and one for the rank, if the run has any.
func ruleTabs(c *ingame.Context) (tabs []widget.Tab) {
	var boons []canvas.Line
	for _, boon := range model.Read(c.Game, view.Reader.Boons) {
		boons = append(boons, ruleLine(boon), nil)
	}
	if boons != nil {
		tabs = append(tabs, widget.Tab{Name: "Boons", Body: widget.FixedText(boons...)})
	}
	if ranks := model.Read(c.Game, view.Reader.Ranks); ranks != nil {
		body := &widget.Text{Lines: func(width int) []canvas.Line { return RankLines(ranks, width) }}
		tabs = append(tabs, widget.Tab{Name: fmt.Sprintf("Rank %d", len(ranks)), Body: body})
	}
	return tabs
}

// setOutAgainKeys begin the next run, once one has ended. Neither is Enter, since the chronicle comes unasked.
func setOutAgainKeys(c *ingame.Context) []keymap.Binding {
	overview := c.Game.Overview
	if overview.Start == "" || c.Game.Replay() != nil {
		return nil
	}
	rank := len(model.Read(c.Game, view.Reader.Ranks))
	configure := func(options *sim.Options) {
		options.Seed = model.RandomSeed()
		options.Start = overview.Start
		options.Rank = rank
		options.Difficulty = overview.Difficulty
		options.Ironman = c.Game.Ironman
	}
	return []keymap.Binding{
		keymap.ChronicleAgain.Bind("set out again", func() { c.App.StartNew(configure) }),
		keymap.ChronicleExpedition.Bind("choose an expedition", c.App.LeaveToExpedition),
	}
}
