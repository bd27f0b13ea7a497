package gamepage

import (
	"slices"

	"colony/internal/app/play"
	"colony/internal/sim/view"
	"colony/ui/internal/canvas"
	"colony/ui/internal/ingame"
	"colony/ui/internal/keymap"
	"colony/ui/internal/model"
	"colony/ui/internal/panels"
	"colony/ui/internal/settings"
	"colony/ui/internal/style"
	"colony/ui/internal/widget"
	"colony/ui/internal/window"
	"colony/world"
)

// announcer tells the player, once, of what must not be missed. It runs during a
// frame, so it opens its cards through Window.Defer.
type announcer struct {
	c         *ingame.Context
	goals     []string    // those that have been announced
	asked     int         // the id of the latest question that has been announced
	shown     int         // and of the latest whose card has been opened
	resume    bool        // the game ran until then
	shownAt   world.Point // the last barrier that the map has been taken to
	reactions int         // how many incidents had paused or slowed the game by the last frame
	ended     bool
	diverged  bool
}

func newAnnouncer(c *ingame.Context) *announcer {
	a := &announcer{c: c}
	a.takeNewGoal() // those of a saved game are old news
	return a
}

func (a *announcer) update(status play.Status) {
	a.announceDivergence(status.Diverged)
	a.announcePrinted()
	a.announceWarning()
	a.announceBarrier()
	a.announceGoal()
	a.announceQuestion()
	a.ringBell(status.Reactions)
	a.announceEnding()
}

func (a *announcer) ringBell(reactions int) {
	if reactions > a.reactions && a.c.Window.Settings.On(settings.Bell) {
		a.c.Window.Beep()
	}
	a.reactions = reactions
}

// pausesFor reports whether the player has the game pause for a kind of incident.
func (a *announcer) pausesFor(kind view.IncidentKind) bool {
	spec := model.Read(a.c.Game, func(r view.Reader) view.IncidentSpec { return r.IncidentSpec(kind) })
	return a.c.Window.Settings.Reaction(settings.ForIncident(spec)) == view.Pause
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

// announceWarning takes the place of a command's notice, or has a card if it is too long for that.
func (a *announcer) announceWarning() {
	w := a.c.Window
	warning := a.c.Game.TakeWarning()
	line := style.Accent.Line("! " + warning)
	switch {
	case warning == "":
	case line.Width() < window.MinWidth:
		w.Notice = line
	default:
		w.Defer(func() { widget.ShowMessage(w, "The order is given, but", style.Bright.Line(warning)) })
	}
}

// announceBarrier looks at one that the game has paused for, once the cursor is not in use.
func (a *announcer) announceBarrier() {
	c := a.c
	if c.Tools.Active() || c.Leader.Active() {
		return
	}
	for _, incident := range c.Game.Session.Incidents() {
		if incident.Kind == view.NewBarrier && incident.At != a.shownAt {
			a.shownAt = incident.At
			c.Window.Defer(func() { c.Map.JumpTo(incident.At) })
		}
	}
}

// announceGoal opens a card if the game has paused for it, since at speed a line of the log is gone in a moment.
func (a *announcer) announceGoal() {
	c := a.c
	if c.Window.Typing() || c.Game.Steward || c.Game.Replay() != nil {
		return
	}
	goal, found := a.takeNewGoal()
	if found && a.pausesFor(view.NewGoal) {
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

// announceQuestion tells of each new question. If the game pauses for it, its card opens
// once the player has no order or panel in hand, so that no key meant for those can answer it.
func (a *announcer) announceQuestion() {
	c := a.c
	open := c.Game.Overview.Questions
	if len(open) == 0 || c.Game.Steward || c.Game.Replay() != nil {
		a.asked = 0 // after a rewind, an id can come again
		a.shown = 0
		a.resume = false
		return
	}
	if newest := open[len(open)-1]; newest > a.asked {
		a.asked = newest
		a.resume = a.resume || c.Game.Session.Status().Interrupted
		if !a.pausesFor(view.Asked) {
			a.shown = newest
		}
		c.Window.Notice = canvas.Join(style.Accent.Line("A question waits. "), c.Window.Hint(keymap.Questions, "opens it."))
	}
	i := slices.IndexFunc(open, func(id int) bool { return id > a.shown })
	if i < 0 || c.Window.Depth() > 1 || c.Window.Expecting() || c.Tools.Active() || c.Leader.Active() {
		return
	}
	a.shown = open[i]
	c.Window.Notice = nil
	c.Window.Defer(func() { panels.Question(c, open[i], a.resumeAfterQuestions) })
}

func (a *announcer) resumeAfterQuestions() {
	otherCause := len(a.c.Game.Session.Incidents()) > 0 || model.Read(a.c.Game, view.Reader.Over) && !a.ended
	if a.resume && a.shown == a.asked && !otherCause {
		a.resume = false
		a.c.Game.Session.SetPaused(false)
	}
}

// announceEnding opens the chronicle. After a rewind, the run can end again.
func (a *announcer) announceEnding() {
	ended := a.c.Game.Overview.Outcome != "playing"
	if ended && !a.ended {
		a.c.Window.Defer(func() { panels.Goals(a.c) })
	}
	a.ended = ended
}
