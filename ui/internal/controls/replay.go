package controls

import (
	"slices"

	"colony/internal/sim/view"
	"colony/ui/internal/ingame"
	"colony/ui/internal/keymap"
	"colony/ui/internal/model"
	"colony/ui/internal/panels"
	"colony/world"
)

// replayBindings are taken in a live game too, so that a mod's key means the same everywhere.
func replayBindings(c *ingame.Context) []keymap.Binding {
	const tenSeconds = 10 * world.TicksPerSecond
	w := c.Window
	session := c.Game.Session
	by := func(ticks int) func() { return func() { seekBy(c, ticks) } }
	stepBack := func() {
		session.SetPaused(true)
		seekBy(c, -1)
	}
	bindings := []keymap.Binding{
		w.Bind(keymap.ReplayBack, "back", by(-tenSeconds)),
		w.Bind(keymap.ReplayAhead, "ahead", by(tenSeconds)),
		bind(c, keymap.ReplayGoTo, "go to", panels.ReplayGoTo),
		bind(c, keymap.ReplayCommands, "commands", panels.ReplayCommands),
		w.Bind(keymap.ReplayFarBack, "", by(-world.TicksPerDay)),
		w.Bind(keymap.ReplayFarAhead, "", by(world.TicksPerDay)),
		w.Bind(keymap.ReplayStepBack, "", stepBack),
	}
	if c.Game.Replay() == nil {
		return unavailable(w, bindings, "a replay; Rewind is in the menu, "+w.Settings.Key(keymap.Menu))
	}
	if session.Status().Seeking {
		stop := w.Bind(keymap.Back, "stop here", session.StopSeeking).WithAbout("Stop the seek where it is")
		return slices.Insert(bindings, 0, stop)
	}
	return bindings
}

// seekBy counts from where a seek is heading, so that quick presses add up.
func seekBy(c *ingame.Context, ticks int) {
	if status := c.Game.Session.Status(); status.Seeking {
		c.Seek(status.Target + ticks)
	} else {
		c.Seek(model.Read(c.Game, view.Reader.Tick) + ticks)
	}
}
