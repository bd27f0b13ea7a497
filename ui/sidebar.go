package ui

import (
	"cmp"
	"fmt"

	"colony/internal/sim"
	"colony/ui/internal/canvas"
	"colony/ui/internal/keymap"
	"colony/ui/internal/mapview"
)

// The rows of the sidebar's sections, without their rules.
const (
	leastCursorRows = 7
	fullCursorRows  = 12
	leastGoalRows   = 4
	leastAlertRows  = 2
	leastRosterRows = 5
)

// drawSidebar sizes its sections by the screen, not by what is at the cursor, so
// that they hold still. From the foot up: alerts, a goal, the dwarves, a reminder
// of the orders, and the cursor.
func (c *colony) drawSidebar(side canvas.Canvas) {
	side.Fill(panel)
	for y := range side.Height() {
		side.Print(0, y, say(faint, "│"))
	}
	inside := side.Part(2, 0, side.Width()-2, side.Height())
	width, floor := inside.Width(), inside.Height()
	take := func(rows int, title string, open func()) canvas.Canvas {
		floor -= 1 + rows
		line := canvas.Line{faint.Text("├"), muted.Text(" " + title + " ")}
		side.Print(0, floor, append(line, faint.Repeat("─", side.Width()-line.Width())))
		c.app.addButton(inside.Row(floor), open)
		return inside.Part(0, floor+1, width, rows)
	}

	if c.overview.Sandbox {
		floor--
		c.drawSandboxKeys(inside.Row(floor))
	}
	c.drawAlerts(take(max(leastAlertRows, floor/5-2), c.alertsTitle(), c.opens(newAlertMenu)))
	if goal := c.goalLines(width); len(goal) > 0 {
		room := take(min(max(len(goal), leastGoalRows), floor-2), "Goal ("+c.app.key(keymap.Goals)+")", c.showStory)
		room.PrintLines(goal)
		c.app.addButton(room, c.showStory)
	}
	cursorRows := min(max(floor-1-leastRosterRows, leastCursorRows), fullCursorRows)
	if c.tool != nil || c.overlay != mapview.NoOverlay {
		cursorRows = fullCursorRows + 1 // a preview or a legend matters more than the roster
	}
	if listed := min(len(c.colonists), floor-1-cursorRows); listed > 0 {
		title := "Dwarves"
		if listed < len(c.colonists) {
			title = fmt.Sprintf("%d of %d listed (%s)", listed, len(c.colonists), c.app.key(keymap.Dwarves))
		}
		room := take(listed, title, c.opens(newColonistMenu))
		for i, colonist := range c.colonists[:listed] {
			c.drawColonist(room.Row(i), colonist)
		}
	}
	if rows := (len(allOrders) + 1) / 2; floor-rows-1 > fullCursorRows+1 {
		c.drawOrderKeys(take(rows, "Orders", c.opens(newOrderMenu)))
	}
	about := wrapAll(c.cursorLines(width, floor), width)
	if len(about) > floor && floor > 0 && c.tool == nil && c.overlay == mapview.NoOverlay {
		about[floor-1] = canvas.Join(say(muted, "… "), c.moreAtCursor())
	}
	inside.Part(0, 0, width, floor).PrintLines(about)
}

func (c *colony) drawOrderKeys(list canvas.Canvas) {
	for i, o := range allOrders {
		spot := list.Part(i/list.Height()*list.Width()/2, i%list.Height(), list.Width()/2, 1)
		spot.Print(0, 0, c.app.hint(o.action, o.name))
		c.app.addButton(spot, func() { c.pickUp(&tool{order: o}) })
	}
}

// briefly has words for the actions whose own account may not fit beside a name.
var briefly = map[string]string{
	"admire": "admiring", "attack": "fighting", "chat": "chatting", "downed": "down", "drink": "drinking", "eat": "eating",
	"equip": "gearing up", "flee": "fleeing", "leave": "leaving", "move": "on the move", "remove": "removing",
	"rescue": "rescuing", "sleep": "sleeping", "spar": "sparring", "take_feast": "feasting", "take_gem": "after a gem",
	"visit_statue": "admiring",
}

func (c *colony) drawColonist(row canvas.Canvas, colonist sim.Creature) {
	ink := plain
	if colonist.ID == c.chosen && c.following {
		row.Fill(highlight)
		ink = bright
	}
	line := canvas.Join(c.app.display.FigureSwatch(colonist.Figure), c.distinctName(colonist.Figure, ink)).Pad(11)
	row.Print(0, 0, append(line, activityWithin(colonist, row.Width()-line.Width())))
	c.app.addButton(row, func() { c.follow(colonist.Figure) })
}

// distinctName stresses the end of a name that begins like another dwarf's.
func (c *colony) distinctName(f sim.Figure, ink canvas.Color) canvas.Line {
	const alike = 3
	name, shared := []rune(nameOf(f)), 0
	for _, other := range c.colonists {
		same := 0
		for _, letter := range other.Name {
			if other.ID == f.ID || same == len(name) || name[same] != letter {
				break
			}
			same++
		}
		shared = max(shared, same)
	}
	if shared < alike {
		return say(ink, string(name))
	}
	return canvas.Line{ink.Text(string(name[:shared])), accent.Bold(string(name[shared:]))}
}

// activityWithin uses fewer words, where the full account would be cut.
func activityWithin(creature sim.Creature, width int) canvas.Span {
	doing := activity(creature)
	if (canvas.Line{doing}).Width() > width && !creature.Stranded {
		doing.Text = cmp.Or(briefly[creature.Action], spokenName(creature.Action))
	}
	return doing
}

func activity(creature sim.Creature) canvas.Span {
	if creature.Stranded {
		return bad.Text("stranded!")
	}
	return muted.Text(creature.Doing)
}

func (c *colony) alertsTitle() string {
	if len(c.overview.Alerts) == 0 {
		return "No alerts"
	}
	return counted(len(c.overview.Alerts), "alert", "alerts") + c.app.settings.NameKeys(" ({next_alert}, {alerts})")
}

// drawAlerts fills its room from the gravest on. A minor alert has one row, unless it is the last.
func (c *colony) drawAlerts(room canvas.Canvas) {
	y := 0
	for i, alert := range c.overview.Alerts {
		if y >= room.Height() {
			return
		}
		lines := alertLine(alert).Wrap(room.Width(), 2)
		rows := min(len(lines), room.Height()-y)
		if alert.Minor() && i < len(c.overview.Alerts)-1 {
			rows = 1
		}
		if rows < len(lines) {
			// The last row takes the next one too, so that it is seen to be cut.
			lines[rows-1] = canvas.Join(lines[rows-1], say(plain, " "), lines[rows][1:])
		}
		spot := room.Part(0, y, room.Width(), rows)
		spot.PrintLines(lines)
		c.app.addButton(spot, func() { c.goToAlert(alert) })
		y += rows
	}
}
