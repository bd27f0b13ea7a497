package ui

import (
	"cmp"
	"fmt"

	"colony/internal/play"
	"colony/internal/sim"
	"colony/ui/internal/canvas"
	"colony/ui/internal/mapview"
	"colony/world"
)

// drawSidebar gives the cursor what room it needs, then alerts, a goal and the
// dwarves, then a reminder of the orders.
func (c *colony) drawSidebar(side canvas.Canvas) {
	side.Fill(panel)
	for y := range side.Height() {
		side.Print(0, y, say(faint, "│"))
	}
	rule := func(y int, title string) {
		line := canvas.Line{faint.Text("├"), muted.Text(" " + title + " ")}
		side.Print(0, y, append(line, faint.Repeat("─", side.Width()-line.Width())))
	}
	inside := side.Part(2, 0, side.Width()-2, side.Height())
	about := wrapAll(c.cursorLines(inside.Width()), inside.Width())
	floor := inside.Height()

	if c.overview.Sandbox {
		floor--
		c.drawSandboxKeys(inside.Row(floor))
		inside = inside.Part(0, 0, inside.Width(), floor)
	}
	if alerts := c.alertLines(inside.Width(), floor); len(alerts) > 0 {
		floor -= 1 + min(len(alerts), max(2, min(floor/3, floor-len(about)-1)))
		rule(floor, counted(len(c.overview.Alerts), "alert", "alerts")+c.app.settings.NameKeys(" ({next_alert}, {alerts})"))
		c.app.addButton(inside.Row(floor), c.opens(newAlertMenu))
		for i, shown := range alerts {
			row := inside.Row(floor + 1 + i)
			row.Print(0, 0, shown.line)
			c.app.addButton(row, func() { c.goToAlert(shown.alert) })
		}
	}
	if goal := c.goalLines(inside.Width()); len(goal) > 0 && floor-len(about) >= 2 {
		shown := inside.Part(0, 0, inside.Width(), floor)
		floor -= 1 + min(len(goal), floor-len(about)-1)
		rule(floor, "Goal ("+c.app.key("C")+")")
		shown.Below(floor + 1).PrintLines(goal)
		c.app.addButton(shown.Below(floor), c.showStory)
	}
	if listed := min(len(c.colonists), floor-len(about)-1, floor/2); listed > 0 {
		floor -= 1 + listed
		if listed < len(c.colonists) {
			rule(floor, fmt.Sprintf("%d of %d dwarves (%s)", listed, len(c.colonists), c.app.key("u")))
		} else {
			rule(floor, "Dwarves")
		}
		c.app.addButton(inside.Row(floor), c.opens(newColonistMenu))
		for i, colonist := range c.colonists[:listed] {
			c.drawColonist(inside.Row(floor+1+i), colonist)
		}
	}
	// The list keeps clear of what the cursor usually needs, so that it does not blink.
	if rows := (len(allOrders) + 1) / 2; floor-rows-1 >= max(len(about), 14) {
		floor -= 1 + rows
		rule(floor, "Orders")
		c.drawOrderKeys(inside.Part(0, floor+1, inside.Width(), rows))
	}
	inside.Part(0, 0, inside.Width(), floor).PrintLines(about)
}

func (c *colony) drawOrderKeys(list canvas.Canvas) {
	for i, o := range allOrders {
		spot := list.Part(i/list.Height()*list.Width()/2, i%list.Height(), list.Width()/2, 1)
		spot.Print(0, 0, c.app.hint(o.key, o.name))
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
	name := plain.Text(nameOf(colonist.Figure))
	if colonist.ID == c.chosen && c.following {
		row.Fill(highlight)
		name = bright.Bold(name.Text)
	}
	line, doing := canvas.Join(c.app.display.FigureSwatch(colonist.Figure), canvas.Line{name}).Pad(11), activity(colonist)
	if append(line, doing).Width() > row.Width() && !colonist.Stranded {
		doing.Text = cmp.Or(briefly[colonist.Action], sim.SpokenAction(colonist.Action))
	}
	row.Print(0, 0, append(line, doing))
	c.app.addButton(row, func() { c.follow(colonist.Figure) })
}

func activity(creature sim.Creature) canvas.Span {
	if creature.Stranded {
		return bad.Text("stranded!")
	}
	return muted.Text(creature.Doing)
}

// alertRow is one row of an alert's text.
type alertRow struct {
	line  canvas.Line
	alert sim.Alert
}

// alertLines stops once it has enough, since every dwarf can have an alert.
func (c *colony) alertLines(width, enough int) (rows []alertRow) {
	for _, alert := range c.overview.Alerts[:min(len(c.overview.Alerts), enough)] {
		for _, line := range alertLine(alert).Wrap(width, 2) {
			rows = append(rows, alertRow{line, alert})
		}
	}
	return rows
}

func (c *colony) cursorLines(width int) []canvas.Line {
	switch {
	case c.tool != nil:
		return c.toolLines()
	case c.overlay.Debug():
		return c.overlayLines(width)
	case c.overlay != mapview.NoOverlay:
		return c.legendLines()
	}
	place := say(faint.Mix(muted, 0.5), c.cursor.String())
	lines := []canvas.Line{{bright.Bold(c.here.Title)}}
	if placed := canvas.Join(lines[0].Pad(width-place.Width()-1), place); placed.Width() <= width {
		lines[0] = placed
	}
	lines = append(lines, c.orderLines()...)
	for _, note := range c.here.Notes {
		lines = append(lines, say(plain, note))
	}
	if tile := c.here.Tile; tile != nil && tile.About != "" && len(lines) == 1 && len(c.here.Figures) == 0 {
		lines = append(lines, say(muted, tile.About))
	}
	for _, f := range c.here.Figures {
		lines = append(lines, labelled(c.app.display.FigureSwatch(f), plain.Text(nameOf(f))))
		if len(c.here.Figures) == 1 && f.Name == "" && f.Kind.About != "" {
			lines = append(lines, say(muted, f.Kind.About))
		}
	}
	if f, found := c.creatureHere(); found {
		lines = append(lines, c.glanceAt(f, width)...)
	}
	return lines
}

// orderLines says how the order at the cursor stands, and what would help it.
func (c *colony) orderLines() (lines []canvas.Line) {
	here := c.here
	if here.Order != "" || here.Stockpile {
		line := say(muted, fmt.Sprintf("Priority %d", here.Priority))
		if here.Forced {
			line = append(line, bad.Text(", forced"))
		}
		lines = append(lines, line)
	}
	if here.Why != "" {
		ink := plain
		if here.Blocked != "" {
			ink = mapview.Obstacle(here.Blocked).Ink
		}
		lines = append(lines, say(ink, here.Why))
	}
	if here.Blocked == "unreachable" || here.Blocked == "would_trap" {
		lines = append(lines, c.app.hint(connectOrder.key, "plan a way there"))
	}
	return lines
}

func (c *colony) glanceAt(f sim.Figure, width int) []canvas.Line {
	creature, lives := c.creature(f.ID)
	if !lives {
		return nil
	}
	doing := canvas.Line{bright.Text(nameOf(f) + ": "), activity(creature)}
	lines := append([]canvas.Line{nil, doing}, vitals(creature, min(width-10, 20))...)
	return append(lines, canvas.Join(c.app.hint("Enter", "more  "), c.app.hint("f", "follow")))
}

func (c *colony) overlayLines(width int) []canvas.Line {
	lines := []canvas.Line{heading(c.overlay.String())}
	if creature, lives := c.creature(c.chosen); lives {
		lines = append(lines, say(plain, "of "+nameOf(creature.Figure)))
	} else if c.overlay == mapview.ReachOverlay {
		lines = append(lines, c.app.hint("]", "chooses a dwarf"))
	}
	var signs []canvas.Line
	for _, sign := range c.overlay.Signs() {
		signs = append(signs, canvas.Line{sign.Ink.Bold(sign.Glyph(c.app.display)), plain.Text(" " + sign.Meaning)})
	}
	lines = append(lines, columns(signs, 13, width+4)...)
	return append(lines, say(muted, fmt.Sprintf("tick %d at %v", c.overview.Tick, c.cursor)))
}

func (c *colony) creature(id world.ID) (creature sim.Creature, lives bool) {
	creature = play.Read(c.session, func(game *sim.Game) (found sim.Creature) {
		found, lives = game.Creature(id)
		return found
	})
	return creature, lives
}
