package hud

import (
	"fmt"
	"slices"

	"colony/internal/sim/view"
	"colony/ui/internal/canvas"
	"colony/ui/internal/describe"
	"colony/ui/internal/keymap"
	"colony/ui/internal/model"
	"colony/ui/internal/style"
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

// drawSidebar sizes its sections by the screen and the colony, and not by what is at the cursor, so that they
// hold still. From the foot up: more keys, alerts, goals, stocks, the squads, the dwarves and the cursor.
func (h *HUD) drawSidebar(frame canvas.Canvas) {
	game := h.c.Game
	frame.Fill(style.Panel)
	frame.VerticalRule(0, style.Faint)
	s := &sections{hud: h, frame: frame, inside: frame.From(2), free: frame.Height()}
	if game.Overview.Sandbox {
		s.free--
		h.drawSandboxKeys(s.inside.Row(s.free))
	}
	width := s.inside.Width()
	goal := h.goalText(width)
	stocks := h.stockRows(width)
	wanted := sidebarNeeds{
		goalTitle:  len(goal.title),
		goalHint:   len(goal.hint),
		laterGoals: len(goal.later),
		stocks:     len(stocks),
		keys:       len(moreKeys) / 2,
		squads:     len(game.Squads),
		colonists:  len(game.Colonists),
	}
	for _, alert := range game.Overview.Alerts[:min(len(game.Overview.Alerts), s.free)] {
		wanted.alerts = append(wanted.alerts, alertNeeds{len(alertLines(alert, width)), alert.Minor()})
	}
	rows := wanted.share(s.free)

	h.drawMoreKeys(s, rows.keys)
	h.drawAlerts(s, rows)
	h.drawGoal(s, goal, rows)
	h.drawStocks(s, stocks, rows.stocks)
	h.drawSquads(s, rows.squads)
	if !h.c.Map.DescribesTile() { // a preview or a legend matters more than the roster
		rows.roster = min(rows.roster, s.free-1-fullCursorRows)
	}
	h.drawRoster(s, rows.roster)
	h.drawCursorSection(s.inside.Above(s.free))
}

// drawSandboxKeys gives the way into the sandbox's tools a row, since the key bar may have no room for it.
func (h *HUD) drawSandboxKeys(row canvas.Canvas) {
	end := row.Print(0, 0, h.c.Window.Hint(keymap.Sandbox, "sandbox  "))
	row.Print(end, 0, h.c.Window.Hint(keymap.Inspect, "inspect"))
	h.addButton(row.Part(0, 0, end, 1), keymap.Sandbox)
	h.addButton(row.From(end), keymap.Inspect)
}

func alertLines(alert view.Alert, width int) []canvas.Line {
	return describe.Alert(alert).Wrap(width, 2)
}

func (h *HUD) drawAlerts(s *sections, shares sidebarRows) {
	alerts := h.c.Game.Overview.Alerts
	keys := h.c.Window.Settings.NameKeys(" ({next_alert}, {alerts})")
	title := describe.Count(len(alerts), "alert", "alerts") + keys
	if len(alerts) == 0 {
		title = "No alerts"
	}
	room := s.take(shares.alerts, title, keymap.Alerts)
	for i, rows := range shares.byAlert {
		lines := alertLines(alerts[i], room.Width())
		if 0 < rows && rows < len(lines) {
			// The last row takes the next one too, without its indent, so that it is seen to be cut.
			lines[rows-1] = canvas.Join(lines[rows-1], style.Plain.Line(" "), lines[rows][1:])
		}
		room.Above(rows).PrintLines(lines)
		h.buttons.Add(room.Above(rows), func() { h.c.GoToAlert(alerts[i]) })
		room = room.Below(rows)
	}
}

// goalText is what the sidebar could say of the goals, in rows.
type goalText struct {
	title, hint []canvas.Line // of the first that is open
	later       []canvas.Line // the titles of the others
}

func (h *HUD) goalText(width int) (text goalText) {
	goals := h.c.Game.Overview.Goals
	for _, goal := range goals {
		switch {
		case goal.Done:
		case text.title != nil:
			text.later = append(text.later, style.Muted.Line("Also: "+goal.Text).Wrap(width, 2)...)
		default:
			text.title = style.Heading(goal.Text).Wrap(width, 0)
			hint := style.Sentences(h.c.Window.Settings.NameKeys(goal.Hint))
			if len(goal.Spoilers) > 0 {
				hint = append(hint, canvas.Join(style.Muted.Line("Stuck? "), h.c.Window.Hint(keymap.Goals, "has hints.")))
			}
			text.hint = canvas.WrapAll(hint, width)
		}
	}
	if len(goals) > 0 && text.title == nil {
		text.title = []canvas.Line{style.Muted.Line("None is open just now.")}
	}
	return text
}

func (h *HUD) drawGoal(s *sections, goal goalText, rows sidebarRows) {
	if rows.goalTitle == 0 {
		return
	}
	lines := slices.Concat(goal.title[:rows.goalTitle], goal.hint[:rows.goalHint], goal.later[:rows.laterGoals])
	room := s.take(len(lines), "Goal ("+h.c.Window.Settings.Key(keymap.Goals)+")", keymap.Goals)
	room.PrintLines(lines)
	h.addButton(room, keymap.Goals)
}

func (h *HUD) stockRows(width int) []canvas.Line {
	var entries []canvas.Line
	for _, stack := range h.c.Game.Overview.Stocks {
		amount := canvas.Line{style.Bright.Textf(" %d ", stack.Count), style.Muted.Text(stack.Kind.Noun(stack.Count))}
		entries = append(entries, canvas.Join(h.c.Window.Display.Swatch(stack.Kind.Look), amount))
	}
	return canvas.Pairs(entries, width)
}

func (h *HUD) drawStocks(s *sections, lines []canvas.Line, rows int) {
	if rows == 0 {
		return
	}
	title := "Stocks ({stocks})"
	if rows < len(lines) {
		title = "Some stocks ({stocks})"
	}
	room := s.take(rows, h.c.Window.Settings.NameKeys(title), keymap.Stocks)
	room.PrintLines(lines)
	h.addButton(room, keymap.Stocks)
}

func (h *HUD) drawSquads(s *sections, listed int) {
	squads := h.c.Game.Squads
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

// drawRoster gives each colonist a second row, for gauges, if there is one for all of them.
func (h *HUD) drawRoster(s *sections, rows int) {
	colonists := h.c.Game.Colonists
	listed := min(len(colonists), rows, model.DescribedColonists)
	if listed <= 0 {
		return
	}
	title := h.c.Window.Reword("Dwarves")
	if listed < len(colonists) {
		title = fmt.Sprintf("%d of %d listed (%s)", listed, len(colonists), h.c.Window.Settings.Key(keymap.Dwarves))
	}
	each := rows / listed
	room := s.take(listed*each, title, keymap.Dwarves)
	for i, colonist := range colonists[:listed] {
		h.drawColonist(room.Below(i*each).Above(each), colonist)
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
	row.Print(2, 1, gauges(colonist, row.Width()-2))
	h.buttons.Add(row, func() { c.Map.Follow(colonist.Figure) })
}

// gauges shows health and mood in one row.
func gauges(colonist view.Creature, width int) canvas.Line {
	const health, mood = "health ", " mood "
	length := (width - len(health) - len(mood) - 1) / 2
	gauge := func(name string, percent int) canvas.Line {
		color := style.LevelColor(percent)
		if color == style.Good {
			color = style.Muted // so that the eye goes to those that are not
		}
		return canvas.Join(style.Muted.Line(name), style.Gauge(percent, length, color))
	}
	if !colonist.HasMood {
		return gauge(health, colonist.Health)
	}
	return canvas.Join(gauge(health, colonist.Health), gauge(mood, colonist.Mood))
}
