package ui

import (
	"colony/internal/app/play"
	"colony/internal/sim"
	"colony/ui/internal/canvas"
	"colony/ui/internal/keymap"
	"colony/ui/internal/settings"
)

// choosePauses leaves a game that the bot plays to run on unwatched.
func (a *app) choosePauses(session *play.Session) {
	var kinds []sim.IncidentKind
	add := func(kind sim.IncidentKind, option settings.Option) {
		if a.settings.On(option) && !a.options.Steward {
			kinds = append(kinds, kind)
		}
	}
	add(sim.Raid, settings.PauseRaid)
	add(sim.Death, settings.PauseDeath)
	add(sim.Stranding, settings.PauseStrand)
	session.PauseOn(kinds...)
}

// drawIncident says why the game has stopped. Unlike a notice it outlasts keys,
// since the player may have been in the middle of pressing some.
func (a *app) drawIncident(row canvas.Canvas) {
	session := a.session.Load()
	if _, typing := a.top().(typist); typing || session == nil {
		return
	}
	incidents := session.Incidents()
	if len(incidents) == 0 {
		return
	}
	row.Fill(backdrop)
	room := row.Width()
	if c, onMap := a.top().(*colony); onMap {
		room = row.PrintRight(0, a.hint(keymap.NextAlert, "go there ")) - 1
		a.addButton(row, c.nextAlert)
	}
	line := canvas.Line{bad.Badge("Paused"), bright.Text(" " + incidents[0].Text)}
	if more := len(incidents) - 1; more > 0 {
		line = append(line, muted.Textf(" And %d more.", more))
	}
	row.Part(0, 0, room, 1).Print(0, 0, line)
}

// visitIncident goes to what the game has stopped for, if there is anything.
func (c *colony) visitIncident() (found bool) {
	incident, found := c.session.TakeIncident()
	if found {
		c.jumpTo(incident.At)
		if incident.Kind == sim.Raid {
			c.followFoeNear(incident.At)
		}
		c.app.notice = say(bad, incident.Text)
	}
	return found
}
