package ui

import (
	"slices"
	"strings"

	"colony/internal/app/play"
	"colony/internal/sim"
	"colony/ui/internal/canvas"
	"colony/ui/internal/keymap"
	"colony/world"
)

// goalLines is the first goal that is still open, for the sidebar.
func (c *colony) goalLines(width int) []canvas.Line {
	if len(c.overview.Goals) == 0 {
		return nil
	}
	i := slices.IndexFunc(c.overview.Goals, func(goal sim.Goal) bool { return !goal.Done })
	if i < 0 {
		return say(muted, "None is open just now.").Wrap(width, 0)
	}
	goal := c.overview.Goals[i]
	return wrapAll([]canvas.Line{{accent.Bold(goal.Text)}, say(plain, c.app.settings.NameKeys(goal.Hint))}, width)
}

// takeNews returns the last goal to have been announced since it was last asked.
func (c *colony) takeNews() (news sim.Goal, found bool) {
	for _, goal := range c.overview.Goals {
		if goal.Announcement != "" && !goal.Done && !slices.Contains(c.heard, goal.Name) {
			c.heard, news, found = append(c.heard, goal.Name), goal, true
		}
	}
	return news, found
}

// noticeNews stops the game for a card, since a line of the log is gone in a moment at speed.
func (c *colony) noticeNews() {
	if _, typing := c.app.top().(typist); typing || c.app.options.Steward || c.replay != nil {
		return
	}
	goal, found := c.takeNews()
	if !found {
		return
	}
	c.session.SetPaused(true)
	card := newMessage(c.app, "News", slices.Concat([]canvas.Line{nil}, c.recentGoodNews(), []canvas.Line{
		say(bright, goal.Announcement), nil,
		heading("New goal: " + goal.Text), say(plain, c.app.settings.NameKeys(goal.Hint)), nil,
		say(muted, "There is no hurry. "+c.app.key(keymap.Goals)+" lists the goals."),
	})...)
	card.extra = append(onEnter("close", c.app.back), c.app.on(keymap.Pause, "run", func() {
		c.app.back()
		c.session.SetPaused(false)
	}).meaning("Close it, and run the game"))
	c.app.open(card)
	c.app.requestFrame()
}

// recentGoodNews is what led up to an announcement, such as the coming of its bearer.
func (c *colony) recentGoodNews() (lines []canvas.Line) {
	const recent, most = 30 * world.TicksPerSecond, 3
	for _, entry := range c.overview.Log {
		if entry.Tone == world.Good && c.overview.Tick-entry.Tick <= recent {
			lines = append(lines, entryLine(entry))
		}
	}
	return lines[max(0, len(lines)-most):]
}

// showStory opens the goals, or the chronicle once there is one.
func (c *colony) showStory() {
	if chronicle := play.Read(c.session, (*sim.Game).Chronicle); len(chronicle.Lines) > 0 {
		c.app.open(newChronicle(c.app, chronicle.Lines))
		return
	}
	lines := func(width int) (lines []canvas.Line) {
		var open, met []canvas.Line
		for _, goal := range c.overview.Goals {
			if goal.Done {
				met = append(met, canvas.Line{good.Text("[x] "), muted.Text(goal.Text)})
			} else {
				open = append(open, canvas.Line{accent.Text("[ ] "), bright.Text(goal.Text + ". "), plain.Text(c.app.settings.NameKeys(goal.Hint))}.Wrap(width, 4)...)
			}
		}
		lines = slices.Concat(section("To do", open...), section("Done", columns(met, 25, width)...))
		if lines == nil {
			return []canvas.Line{say(muted, "There are no goals here.")}
		}
		return append([]canvas.Line{say(muted, "Goals are only a guide. The difficulty is "+c.overview.Difficulty+"."), nil}, lines...)
	}
	c.app.open(&reader{app: c.app, title: "Goals", width: 78, height: 30, tabs: []tab{{lines: lines}}})
}

// noticeEnding opens the chronicle, once, when the run is over.
func (c *colony) noticeEnding() {
	if !c.ended && c.overview.Outcome != "playing" {
		c.ended = true
		c.showStory()
		c.app.requestFrame()
	}
}

func newChronicle(a *app, account []string) *reader {
	lines := func(width int) (lines []canvas.Line) {
		for i, line := range account {
			switch entry, indented := strings.CutPrefix(line, "  "); {
			case i == 0:
				lines = append(lines, canvas.Line{bright.Bold(line)})
			case indented:
				lines = append(lines, say(plain, entry).Wrap(width, 2)...)
			case account[i-1] == "":
				lines = append(lines, heading(line))
			default:
				lines = append(lines, say(muted, line))
			}
		}
		return lines
	}
	return &reader{app: a, title: "Chronicle", width: 78, height: 32, tabs: []tab{{lines: lines}}}
}
