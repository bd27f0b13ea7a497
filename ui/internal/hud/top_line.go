package hud

import (
	"fmt"

	"colony/internal/app/play"
	"colony/internal/sim/view"
	"colony/internal/text"
	"colony/ui/internal/canvas"
	"colony/ui/internal/describe"
	"colony/ui/internal/keymap"
	"colony/ui/internal/style"
	"colony/ui/internal/window"
)

func (h *HUD) drawTopLine(row canvas.Canvas, status play.Status) {
	overview := &h.c.Game.Overview
	row.Fill(style.Bar)
	clock := style.Good.Linef("▸ %s ", speedName(status.Speed, status.Reached))
	if status.Paused {
		word := "PAUSED"
		if h.c.Leader.Active() {
			word = "LEADING" // time passes, but only with the dwarf's moves
		}
		clock = canvas.Line{style.Accent.Badge(word), style.Muted.Textf(" %s ", speedName(status.Speed, 0))}
	}
	if status.UsualSpeed != 0 {
		clock = append(clock, style.Muted.Textf("then %s ", speedName(status.UsualSpeed, 0)))
	}
	if outcome := overview.Outcome; outcome == "won" || outcome == "lost" {
		clock = canvas.Join(canvas.Line{style.Bright.Badge("Colony " + outcome), style.Plain.Text(" ")}, clock)
	}
	room := row.PrintRight(0, clock) - 1
	h.addButton(row.From(room), keymap.Pause)

	line := style.Plain.Line(describe.DayAndHour(overview.Tick))
	// The name is what a narrow screen can best do without.
	if name := style.Heading(overview.Colony + "  "); row.Width()-name.Width() >= window.MinWidth {
		line = canvas.Join(name, line)
	}
	dwarves := view.Supply{Label: overview.People.Reword("Dwarves"), Count: overview.Population}
	for _, supply := range append([]view.Supply{dwarves}, overview.Supplies...) {
		count := style.Bright.Textf("%d", supply.Count)
		if supply.Count == 0 {
			count.Fore = style.Bad
		}
		entry := canvas.Line{style.Muted.Text("  " + text.Capital(supply.Label) + " "), count}
		if line.Width()+entry.Width() < room {
			line = canvas.Join(line, entry)
		}
	}
	row.Print(1, 0, line)
}

// speedName gives the top speed with the multiple that it has reached, if that is known.
func speedName(speed int, reached float64) string {
	switch {
	case speed != play.TopSpeed:
		return fmt.Sprintf("%dx", speed)
	case reached == 0:
		return "top"
	case reached < 10:
		return fmt.Sprintf("top %.1fx", reached)
	}
	return fmt.Sprintf("top %.0fx", reached)
}
