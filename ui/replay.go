package ui

import (
	"colony/internal/app/play"
	"colony/internal/sim"
	"colony/internal/text"
	"colony/ui/internal/canvas"
	"colony/ui/internal/keymap"
	"colony/world"
)

// replayRows is the room under the map for the progress bar and the latest command.
const replayRows = 2

type givenCommand struct {
	line string
	tick int
}

func (c *colony) replayKeys() []binding {
	const near = 10 * world.TicksPerSecond
	by := func(ticks int) func() { return func() { c.seekBy(ticks) } }
	keys := []binding{
		c.app.on(keymap.ReplayBack, "back", by(-near)),
		c.app.on(keymap.ReplayAhead, "ahead", by(near)),
		c.app.on(keymap.ReplayGoTo, "go to", c.askTime),
		c.app.on(keymap.ReplayCommands, "commands", c.opens(newGivenMenu)),
		c.app.on(keymap.ReplayFarBack, "", by(-world.TicksPerDay)),
		c.app.on(keymap.ReplayFarAhead, "", by(world.TicksPerDay)),
		c.app.on(keymap.ReplayStepBack, "", func() { c.session.SetPaused(true); c.seekBy(-1) }),
	}
	if c.replay == nil {
		return c.app.refusing(keys, "a replay; Rewind is in the menu, "+c.app.key(keymap.Menu))
	}
	if c.session.Status().Seeking {
		keys = append([]binding{c.app.on(keymap.Back, "stop here", c.session.StopSeeking).meaning("Stop the seek where it is")}, keys...)
	}
	return keys
}

// seekBy counts from where a seek is heading, so that quick presses add up.
func (c *colony) seekBy(ticks int) {
	if status := c.session.Status(); status.Seeking {
		c.seek(status.Target + ticks)
	} else {
		c.seek(play.Read(c.session, (*sim.Game).Tick) + ticks)
	}
}

func (c *colony) seek(tick int) {
	if err := c.session.Seek(tick, c.app.gameOptions()); err != nil {
		c.app.complain(err)
	}
	c.adoptTime()
}

func (c *colony) askTime() {
	p := newPrompt(c.app, "Go to", "end", func(typed string) error {
		tick, err := parseTime(typed, c.replay.End)
		if err == nil {
			c.seek(tick)
		}
		return err
	})
	p.hints = func(string) []canvas.Line {
		return []canvas.Line{say(muted, "Such as 12:30, day 3, tick 450 or start. It ends at "+clockTime(c.replay.End)+".")}
	}
	c.app.open(p)
}

func newGivenMenu(c *colony) *menu {
	var rows []row
	m := &menu{
		app: c.app, title: "Commands", width: 78, height: 32, searchable: true, empty: "No command was given.",
		rows: func() []row { return rows },
	}
	for tick, line := range c.replay.Commands {
		if tick < c.overview.Tick {
			m.chosen = len(rows)
		}
		rows = append(rows, row{
			line: canvas.Join(say(muted, clockTime(tick)).Pad(9), say(plain, text.Clean(line))),
			keys: onEnter("go there", func() { c.app.closePanels(); c.seek(tick + 1) }),
		})
	}
	return m
}

func (c *colony) drawReplay(rows canvas.Canvas) {
	rows.Fill(bar)
	c.drawProgress(rows.Row(0))
	news := say(muted, "No command yet.")
	if c.given.line != "" {
		ink := muted
		if c.overview.Tick-c.given.tick < 5*world.TicksPerSecond {
			ink = bright
		}
		news = canvas.Line{muted.Text(clockTime(c.given.tick) + "  "), ink.Text(text.Clean(c.given.line))}
	}
	switch {
	case c.status.Diverged != nil:
		news = complaint(c.status.Diverged)
	case c.status.Seeking:
		news = say(accent, "Going to "+clockTime(c.status.Target))
	case c.status.Done && c.replay.Crash != "":
		news = say(good, "The end. The crash no longer happens.")
	case c.status.Done:
		news = canvas.Join(say(good, "The end, as it was saved.  "), news)
	}
	rows.Print(1, 1, news)
	c.noticeDivergence()
}

// noticeDivergence gives the whole message once, since the bar may cut it short.
func (c *colony) noticeDivergence() {
	diverged := c.status.Diverged != nil
	if diverged && !c.diverged {
		c.app.open(newMessage(c.app, "The replay has stopped", complaint(c.status.Diverged)))
		c.app.requestFrame()
	}
	c.diverged = diverged
}

func (c *colony) drawProgress(row canvas.Canvas) {
	first, total := int(c.replay.First.Tick), clockTime(c.replay.End)
	left := row.Print(1, 0, canvas.Line{accent.Badge("REPLAY"), bright.Textf(" %*s ", len(total), clockTime(c.overview.Tick))})
	right := row.PrintRight(0, say(muted, " "+total+" "))
	steps, span := int64(max(right-left-1, 1)), int64(max(c.replay.End-first, 1))
	head := (int64(c.overview.Tick-first)*steps + span/2) / span
	for step := range steps + 1 {
		cell, sign := row.Part(left+int(step), 0, 1, 1), faint.Text("─")
		if step == head {
			sign = bright.Bold("█")
		} else if step < head {
			sign = accent.Text("=")
		}
		cell.Print(0, 0, canvas.Line{sign})
		c.app.addButton(cell, func() { c.seek(first + int(step*span/steps)) })
	}
}
