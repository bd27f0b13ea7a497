package hud

import (
	"slices"

	"colony/internal/sim/view"
	"colony/ui/internal/canvas"
	"colony/ui/internal/describe"
	"colony/ui/internal/ingame"
	"colony/ui/internal/keymap"
	"colony/ui/internal/mapview"
	"colony/ui/internal/style"
	"colony/world"
)

func (h *HUD) drawCursorSection(room canvas.Canvas) {
	c := h.c
	var lines []canvas.Line
	switch {
	case c.Tools.Active():
		lines = c.Tools.Lines()
	case c.Map.Overlay.Debug():
		lines = debugOverlayLines(c, room.Width())
	case c.Map.Overlay != mapview.NoOverlay:
		lines = overlayLines(c)
	case c.Map.ShowsLed():
		lines = ledLines(c, room.Width())
	default:
		lines = tileLines(c, room.Width(), room.Height())
	}
	lines = canvas.WrapAll(withPlace(lines, c.Map.Cursor.At, room.Width()), room.Width())
	if last := room.Height() - 1; last >= 0 && len(lines) > room.Height() && c.Map.DescribesTile() {
		lines[last] = canvas.Join(style.Muted.Line("… "), moreHint(c))
	}
	room.PrintLines(lines)
	if !c.Map.ShowsLed() { // its keys are others
		h.drawOrderKeys(room.Below(len(lines)))
	}
}

// withPlace puts the cursor's coordinates at the right of the first row. What they displace goes to the next.
func withPlace(lines []canvas.Line, at world.Point, width int) []canvas.Line {
	place := style.Muted.Line(at.String())
	room := width - place.Width() - 2
	if len(lines) == 0 {
		lines = []canvas.Line{nil}
	}
	title := lines[0].Wrap(room, 0)
	if title[0].Width() > room {
		title = []canvas.Line{nil, lines[0]}
	}
	var rest canvas.Line
	for i, row := range title[1:] {
		rest = canvas.Join(rest, canvas.Spaces(min(i, 1)), row)
	}
	first := []canvas.Line{canvas.Join(title[0].Pad(room+1), place)}
	if len(title) > 1 {
		first = append(first, rest)
	}
	return append(first, lines[1:]...)
}

// moreHint names the key that gives what the sidebar has no room for.
func moreHint(c *ingame.Context) canvas.Line {
	if c.Map.Cursor.Explainable() {
		return c.Window.Hint(keymap.Why, "says more")
	}
	return c.Window.Hint(keymap.Help, c.Window.Settings.Key(keymap.ListChoose)+" says more")
}

func tileLines(c *ingame.Context, width, height int) []canvas.Line {
	cursor := &c.Map.Cursor
	here := &cursor.Tile
	title := style.Title(here.Title)
	connectKey := c.Window.Settings.Key(keymap.ForVerb("connect"))
	lines := slices.Concat([]canvas.Line{title}, describe.Order(*here, connectKey), style.Sentences(here.Notes...))
	nothingElse := len(lines) == 1 && len(here.Figures) == 0
	if nothingElse && here.Tile != nil && here.Tile.About != "" {
		lines = append(lines, style.Muted.Line(here.Tile.About))
	}

	if here.Barrier != nil {
		lines = slices.Insert(lines, 1, style.Accent.Line("In "+here.Barrier.Label))
	}

	creature, found := cursor.Creature()
	if found {
		otherFigures := len(here.Figures) - 1
		rowsLeft := height - len(canvas.WrapAll(withPlace(lines, cursor.At, width), width)) - otherFigures
		lines = append(lines, creatureLines(c, creature, width, rowsLeft)...)
	}
	for _, f := range here.Figures {
		if found && f.ID == creature.ID {
			continue
		}
		lines = append(lines, style.Labelled(c.Window.Display.FigureSwatch(f), style.Plain.Text(describe.Name(f))))
		lines = append(lines, style.Sentences(here.Lines[f.ID]...)...)
		if f.Source && !found {
			lines = append(lines, c.Window.Hint(keymap.Wire, "wire"))
		}
		if here.Buttons && !found && f.ID == here.Figures[0].ID {
			lines = append(lines, c.Window.Hint(keymap.Confirm, "buttons"))
		}
		if len(here.Figures) == 1 && f.Name == "" && f.Kind.About != "" {
			lines = append(lines, style.Muted.Line(f.Kind.About))
		}
	}
	if found {
		return lines
	}
	return append(lines, style.Sentences(here.Room...)...)
}

// creatureLines leaves out the needs that are best met, if there is no room for them all.
func creatureLines(c *ingame.Context, f view.Figure, width, height int) []canvas.Line {
	const healthMoodAndKeys = 3
	w := c.Window
	creature, alive := c.Game.Creature(f.ID)
	if !alive {
		return nil
	}
	name := style.Labelled(w.Display.FigureSwatch(f), style.Bright.Text(describe.Name(f)+squadTag(creature)+": "))
	lines := append(name, describe.Activity(creature)).Wrap(width, 0)
	lines = append(lines, canvas.WrapAll(style.Sentences(c.Map.Cursor.Tile.Lines[f.ID]...), width)...)
	creature.Needs = worstNeeds(creature.Needs, max(0, height-len(lines)-healthMoodAndKeys))
	lines = append(lines, describe.Vitals(creature, min(width-9, 20))...)
	about := style.Muted.Line(f.Kind.About).Wrap(width, 0)
	if f.Name == "" && f.Kind.About != "" && len(lines)+len(about) < height {
		lines = append(lines, about...)
	}
	last := w.Hint(keymap.Follow, "follow")
	if f.Faction == world.Colony && w.Settings.Key(keymap.Lead) != "" {
		last = w.Hint(keymap.Lead, "lead")
	}
	return append(lines, canvas.Join(w.Hint(keymap.Confirm, "more  "), last))
}

func squadTag(creature view.Creature) string {
	if creature.Squad == "" {
		return ""
	}
	return " (" + creature.Squad + ")"
}

// ledLines are the led dwarf's health and jumps, any pressing need, and what each key would have it do.
func ledLines(c *ingame.Context, width int) []canvas.Line {
	const pressing = 55
	creature, alive := c.Game.Creature(c.Game.Led.ID)
	if !alive {
		return nil
	}
	creature.MoodWord = ""
	creature.Needs = slices.DeleteFunc(worstNeeds(creature.Needs, 1), func(need view.Level) bool { return need.Value <= pressing })
	profile := creature.Profile
	lines := slices.Concat(
		[]canvas.Line{style.Heading("Leading " + describe.Name(creature.Figure))},
		describe.Vitals(creature, min(width-9, 20)),
		[]canvas.Line{style.Muted.Linef("Gap %d  Rise %d  Drop %d", max(profile.Gap, profile.Sprint), profile.Rise, profile.Fall)},
		c.Leader.Lines(),
	)
	for i, line := range lines {
		lines[i] = line.Truncate(width)
	}
	return lines
}

// worstNeeds keeps so many of the most pressing, in their order.
func worstNeeds(needs []view.Level, count int) []view.Level {
	for len(needs) > count {
		bestMet := slices.MinFunc(needs, func(a, b view.Level) int { return a.Value - b.Value })
		i := slices.Index(needs, bestMet)
		needs = slices.Delete(needs, i, i+1)
	}
	return needs
}

func overlayLines(c *ingame.Context) []canvas.Line {
	w := c.Window
	overlay := c.Map.Overlay
	lines := []canvas.Line{style.Heading(overlay.String())}
	if overlay == mapview.AccessOverlay {
		if subject := c.Map.Cursor.Subject(); subject.ID != 0 {
			lines = append(lines, style.Plain.Line("of "+describe.Name(subject)))
		} else {
			lines = append(lines, style.Plain.Line("of the colony"), w.Hint(keymap.NextDwarf, "chooses a dwarf"))
		}
	}
	if notes := c.Map.Cursor.Tile.Room; overlay == mapview.RoomOverlay && notes != nil {
		return append(lines, style.Sentences(notes...)...)
	}
	for _, sign := range overlay.Signs() {
		lines = append(lines, describe.Sign(sign, w.Display, sign.Meaning))
	}
	return append(lines, w.Hint(keymap.Overlay, "next overlay"))
}

func debugOverlayLines(c *ingame.Context, width int) []canvas.Line {
	w := c.Window
	overlay := c.Map.Overlay
	lines := []canvas.Line{style.Heading(overlay.String())}
	if creature, alive := c.Game.Creature(c.Map.Cursor.Selected); alive {
		lines = append(lines, style.Plain.Line("of "+describe.Name(creature.Figure)))
	} else if overlay == mapview.RouteOverlay {
		lines = append(lines, w.Hint(keymap.NextDwarf, "chooses a dwarf"))
	}
	var signs []canvas.Line
	for _, sign := range overlay.Signs() {
		signs = append(signs, canvas.Line{sign.Ink.Bold(sign.Glyph(w.Display)), style.Plain.Text(" " + sign.Meaning)})
	}
	lines = append(lines, canvas.Columns(signs, 13, width+4)...)
	return append(lines, style.Muted.Linef("tick %d at %v", c.Game.Overview.Tick, c.Map.Cursor.At))
}
