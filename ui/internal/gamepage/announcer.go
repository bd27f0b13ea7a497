package gamepage

import (
	"slices"

	"colony/internal/app/play"
	"colony/internal/sim/view"
	"colony/ui/internal/ingame"
	"colony/ui/internal/panels"
	"colony/ui/internal/style"
	"colony/ui/internal/widget"
)

// announcer tells the player, once, of what must not be missed. It runs during a
// frame, so it opens its cards through Window.Defer.
type announcer struct {
	c        *ingame.Context
	goals    []string // those that have been announced
	ended    bool
	diverged bool
}

func newAnnouncer(c *ingame.Context) *announcer {
	a := &announcer{c: c}
	a.takeNewGoal() // those of a saved game are old news
	return a
}

func (a *announcer) update(status play.Status) {
	a.announceDivergence(status.Diverged)
	a.announcePrinted()
	a.announceGoal()
	a.announceEnding()
}

// announceDivergence gives the whole message, since the replay's bar may cut it short.
func (a *announcer) announceDivergence(divergence error) {
	w := a.c.Window
	if divergence != nil && !a.diverged {
		w.Defer(func() { widget.ShowMessage(w, "The replay has stopped", style.Error(divergence)) })
	}
	a.diverged = divergence != nil
}

// announcePrinted is for a real colony. A sandbox has rows for what mods print.
func (a *announcer) announcePrinted() {
	line, found := a.c.Game.Console.TakeUnread()
	if found && !a.c.Game.Overview.Sandbox {
		a.c.Window.Notice = style.Muted.Line("A mod says: " + line)
	}
}

// announceGoal pauses the game for a card, since at speed a line of the log is gone in a moment.
func (a *announcer) announceGoal() {
	c := a.c
	if c.Window.Typing() || c.Game.Steward || c.Game.Replay() != nil {
		return
	}
	goal, found := a.takeNewGoal()
	if found {
		c.Game.Session.SetPaused(true)
		c.Window.Defer(func() { panels.News(c, goal) })
	}
}

// takeNewGoal returns the last of the goals whose announcements have come since it was last called.
func (a *announcer) takeNewGoal() (newest view.Goal, found bool) {
	for _, goal := range a.c.Game.Overview.Goals {
		if goal.Announcement != "" && !goal.Done && !slices.Contains(a.goals, goal.Name) {
			a.goals = append(a.goals, goal.Name)
			newest = goal
			found = true
		}
	}
	return newest, found
}

// announceEnding opens the chronicle. After a rewind, the run can end again.
func (a *announcer) announceEnding() {
	ended := a.c.Game.Overview.Outcome != "playing"
	if ended && !a.ended {
		a.c.Window.Defer(func() { panels.Goals(a.c) })
	}
	a.ended = ended
}
