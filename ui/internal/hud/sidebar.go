package hud

import (
	"fmt"
	"slices"

	"colony/internal/sim/view"
	"colony/ui/internal/canvas"
	"colony/ui/internal/describe"
	"colony/ui/internal/keymap"
	"colony/ui/internal/style"
	"colony/ui/internal/tool"
)

// The rows of the sidebar's sections, without their rules.
const (
	minCursorRows  = 7
	fullCursorRows = 12
	minGoalRows    = 4
	minAlertRows   = 2
	minRosterRows  = 5
)

// sections hands out the rows of the sidebar, from its foot up.
type sections struct {
	hud    *HUD
	frame  canvas.Canvas
	inside canvas.Canvas
	free   int // the rows that are left at the top
}

// take returns some rows under a titled rule. A click on the rule does an action.
func (s *sections) take(rows int, title string, action keymap.Action) canvas.Canvas {
	s.free -= 1 + rows
	line := canvas.Line{style.Faint.Text("├"), style.Muted.Text(" " + title + " ")}
	s.frame.Print(0, s.free, append(line, style.Faint.Repeat("─", s.frame.Width()-line.Width())))
	s.hud.addButton(s.inside.Row(s.free), action)
	return s.inside.Part(0, s.free+1, s.inside.Width(), rows)
}

// drawSidebar sizes its sections by the screen, not by what is at the cursor, so
// that they hold still. From the foot up: alerts, a goal, the squads, the dwarves, a reminder
// of the orders, and the cursor.
func (h *HUD) drawSidebar(frame canvas.Canvas) {
	frame.Fill(style.Panel)
	frame.VerticalRule(0, style.Faint)
	s := &sections{hud: h, frame: frame, inside: frame.From(2), free: frame.Height()}
	if h.c.Game.Overview.Sandbox {
		s.free--
		h.drawSandboxKeys(s.inside.Row(s.free))
	}
	h.drawAlerts(s)
	h.drawGoal(s)
	h.drawSquads(s)
	h.drawRoster(s)
	h.drawOrderKeys(s)
	drawCursorSection(h.c, s.inside.Above(s.free))
}

// drawSandboxKeys gives the way into the sandbox's tools a row, since the key bar may have no room for it.
func (h *HUD) drawSandboxKeys(row canvas.Canvas) {
	end := row.Print(0, 0, h.c.Window.Hint(keymap.Sandbox, "sandbox  "))
	row.Print(end, 0, h.c.Window.Hint(keymap.Inspect, "inspect"))
	h.addButton(row.Part(0, 0, end, 1), keymap.Sandbox)
	h.addButton(row.From(end), keymap.Inspect)
}

// drawAlerts fills its section from the gravest on. A minor alert has one row, unless it is the last.
func (h *HUD) drawAlerts(s *sections) {
	alerts := h.c.Game.Overview.Alerts
	title := "No alerts"
	if len(alerts) > 0 {
		keys := h.c.Window.Settings.NameKeys(" ({next_alert}, {alerts})")
		title = describe.Count(len(alerts), "alert", "alerts") + keys
	}
	room := s.take(max(minAlertRows, s.free/5-2), title, keymap.Alerts)
	for i, alert := range alerts {
		if room.Height() == 0 {
			return
		}
		lines := describe.Alert(alert).Wrap(room.Width(), 2)
		rows := min(len(lines), room.Height())
		if alert.Minor() && i < len(alerts)-1 {
			rows = 1
		}
		if rows < len(lines) {
			// The last row takes the next one too, without its indent, so that it is seen to be cut.
			lines[rows-1] = canvas.Join(lines[rows-1], style.Plain.Line(" "), lines[rows][1:])
		}
		room.Above(rows).PrintLines(lines)
		h.buttons.Add(room.Above(rows), func() { h.c.GoToAlert(alert) })
		room = room.Below(rows)
	}
}

// drawGoal shows the first goal that is still open.
func (h *HUD) drawGoal(s *sections) {
	chosen := h.c.Window.Settings
	goals := h.c.Game.Overview.Goals
	if len(goals) == 0 {
		return
	}
	lines := []canvas.Line{style.Muted.Line("None is open just now.")}
	if i := slices.IndexFunc(goals, func(goal view.Goal) bool { return !goal.Done }); i >= 0 {
		lines = []canvas.Line{style.Heading(goals[i].Text), style.Plain.Line(chosen.NameKeys(goals[i].Hint))}
		if len(goals[i].Spoilers) > 0 {
			lines = append(lines, canvas.Join(style.Muted.Line("Stuck? "), h.c.Window.Hint(keymap.Goals, "has hints.")))
		}
	}
	lines = canvas.WrapAll(lines, s.inside.Width())
	rows := min(max(len(lines), minGoalRows), s.free-2)
	room := s.take(rows, "Goal ("+chosen.Key(keymap.Goals)+")", keymap.Goals)
	room.PrintLines(lines)
	h.addButton(room, keymap.Goals)
}

// drawSquads takes its rows from the roster.
func (h *HUD) drawSquads(s *sections) {
	squads := h.c.Game.Squads
	listed := min(len(squads), s.free-1-minCursorRows)
	if listed <= 0 {
		return
	}
	room := s.take(listed, describe.Count(len(squads), "squad", "squads")+h.c.Window.Settings.NameKeys(" ({squads})"), keymap.Squads)
	for y, squad := range squads[:listed] {
		name := canvas.Line{style.Bright.Text(squad.Name), style.Muted.Textf(" (%d) ", len(squad.Members))}
		room.Print(0, y, append(name, describe.SquadOrders(squad)).Truncate(room.Width()))
	}
	h.addButton(room, keymap.Squads)
}

func (h *HUD) drawRoster(s *sections) {
	colonists := h.c.Game.Colonists
	cursorRows := min(max(s.free-1-minRosterRows, minCursorRows), fullCursorRows)
	if !h.c.Map.DescribesTile() {
		cursorRows = fullCursorRows + 1 // a preview or a legend matters more than the roster
	}
	listed := min(len(colonists), s.free-1-cursorRows)
	if listed <= 0 {
		return
	}
	title := h.c.Window.Reword("Dwarves")
	if listed < len(colonists) {
		title = fmt.Sprintf("%d of %d listed (%s)", listed, len(colonists), h.c.Window.Settings.Key(keymap.Dwarves))
	}
	room := s.take(listed, title, keymap.Dwarves)
	for y, colonist := range colonists[:listed] {
		h.drawColonist(room.Row(y), colonist)
	}
}

func (h *HUD) drawColonist(row canvas.Canvas, colonist view.Creature) {
	const nameWidth = 11
	c := h.c
	color := style.Plain
	if c.Map.Cursor.Following && colonist.ID == c.Map.Cursor.Selected {
		row.Fill(style.Highlight)
		color = style.Bright
	}
	name := describe.DistinctName(colonist.Figure, c.Game.Colonists, color)
	line := canvas.Join(c.Window.Display.FigureSwatch(colonist.Figure), name)
	// The room is for any short activity, or the epithet would come and go with each.
	const activityWidth = 11
	if epithet := color.Text(" " + colonist.Epithet); colonist.Epithet != "" && line.Width()+epithet.Width()+activityWidth <= row.Width() {
		line = append(line, epithet)
	}
	line = line.Pad(nameWidth)
	row.Print(0, 0, append(line, describe.ActivityWithin(colonist, row.Width()-line.Width())))
	h.buttons.Add(row, func() { c.Map.Follow(colonist.Figure) })
}

// drawOrderKeys lists the orders in two columns, if the cursor's section has rows to spare.
func (h *HUD) drawOrderKeys(s *sections) {
	rows := (len(tool.Orders) + 1) / 2
	if s.free-rows-1 <= fullCursorRows+1 {
		return
	}
	room := s.take(rows, "Orders", keymap.Orders)
	columnWidth := room.Width() / 2
	for i, order := range tool.Orders {
		spot := room.Part(i/rows*columnWidth, i%rows, columnWidth, 1)
		spot.Print(0, 0, h.c.Window.Hint(order.Action, order.Name))
		h.buttons.Add(spot, func() { h.c.Tools.PickUp(order) })
	}
}
