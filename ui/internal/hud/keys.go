package hud

import (
	"colony/ui/internal/canvas"
	"colony/ui/internal/keymap"
	"colony/ui/internal/style"
	"colony/ui/internal/tool"
)

type namedKey struct {
	action keymap.Action
	label  string
}

// moreKeys fill the rows that a young colony leaves free. They are in pairs, the most useful first.
var moreKeys = []namedKey{
	{keymap.ZoomIn, "Zoom in"}, {keymap.ZoomOut, "Zoom out"},
	{keymap.Faster, "Faster"}, {keymap.Slower, "Slower"},
	{keymap.Why, "Ask why"}, {keymap.GoHome, "Go home"},
	{keymap.NextDwarf, "Follow next"}, {keymap.Lead, "Lead"},
	{keymap.Repeat, "Repeat"}, {keymap.Plans, "Plans"},
	{keymap.Overlay, "Overlays"}, {keymap.Squads, "Squads"},
	{keymap.Command, "Command"}, {keymap.Save, "Save"},
}

func (h *HUD) drawMoreKeys(s *sections, rows int) {
	if rows == 0 {
		return
	}
	room := s.take(rows, h.c.Window.Settings.NameKeys("More keys ({help})"), keymap.Help)
	columnWidth := room.Width() / 2
	for i, key := range moreKeys[:2*rows] {
		spot := room.Part(i%2*columnWidth, i/2, columnWidth, 1)
		h.drawKey(spot, key.action, key.label)
		h.addButton(spot, key.action)
	}
}

// drawOrderKeys lists the orders in two columns, at the foot of the rows that the cursor has no use for.
func (h *HUD) drawOrderKeys(spare canvas.Canvas) {
	planKeys := []namedKey{{keymap.Copy, "Copy"}, {keymap.Plans, "Plans"}}
	orderRows := (len(tool.Orders) + 1) / 2
	rows := orderRows + 1
	const leastWidth = 26 // for the longest name, twice
	if spare.Height() <= rows || spare.Width() < leastWidth {
		return
	}
	room := spare.Below(spare.Height() - rows)
	columnWidth := room.Width() / 2
	for i, order := range tool.Orders {
		spot := room.Part(i/orderRows*columnWidth, i%orderRows, columnWidth, 1)
		h.drawKey(spot, order.Action, order.Name)
		h.buttons.Add(spot, func() { h.c.Tools.PickUp(order) })
	}
	for i, key := range planKeys {
		spot := room.Part(i*columnWidth, orderRows, columnWidth, 1)
		h.drawKey(spot, key.action, key.label)
		h.addButton(spot, key.action)
	}
}

// drawKey is quieter than a hint, since these are only reminders. It leaves a gap before the next column.
func (h *HUD) drawKey(spot canvas.Canvas, action keymap.Action, label string) {
	line := canvas.Line{style.Accent.Text(h.c.Window.Settings.Key(action)), style.Muted.Text(" " + label)}
	spot.Print(0, 0, line.Truncate(spot.Width()-1))
}
