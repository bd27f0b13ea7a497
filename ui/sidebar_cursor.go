package ui

import (
	"fmt"
	"slices"

	"colony/internal/sim"
	"colony/ui/internal/canvas"
	"colony/ui/internal/keymap"
	"colony/ui/internal/mapview"
)

func (c *colony) cursorLines(width, height int) []canvas.Line {
	switch {
	case c.tool != nil:
		return c.toolLines()
	case c.overlay.Debug():
		return c.debugOverlayLines(width)
	case c.overlay != mapview.NoOverlay:
		return c.overlayLines()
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
	creature, found := c.creatureHere()
	if found {
		lines = append(lines, c.glanceAt(creature, width, height-len(wrapAll(lines, width))-len(c.here.Figures)+1)...)
	}
	for _, f := range c.here.Figures {
		if found && f.ID == creature.ID {
			continue
		}
		lines = append(lines, labelled(c.app.display.FigureSwatch(f), plain.Text(nameOf(f))))
		if len(c.here.Figures) == 1 && f.Name == "" && f.Kind.About != "" {
			lines = append(lines, say(muted, f.Kind.About))
		}
	}
	return lines
}

// moreAtCursor names the key that gives what the sidebar has no room for.
func (c *colony) moreAtCursor() canvas.Line {
	if c.explainable() {
		return c.app.hint(keymap.Why, "says more")
	}
	return c.app.hint(keymap.Help, "Enter says more")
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
		lines = append(lines, c.app.hint(keymap.Connect, "plan a way there"))
	}
	return lines
}

// glanceAt leaves out the needs that are best met, if there is no room for them all.
func (c *colony) glanceAt(f sim.Figure, width, height int) []canvas.Line {
	creature, lives := c.creature(f.ID)
	if !lives {
		return nil
	}
	lines := append(labelled(c.app.display.FigureSwatch(f), bright.Text(nameOf(f)+": ")), activity(creature)).Wrap(width, 0)
	const healthMoodAndKeys = 3
	for len(creature.Needs) > max(0, height-len(lines)-healthMoodAndKeys) {
		least := slices.Index(creature.Needs, slices.MinFunc(creature.Needs, func(a, b sim.Level) int { return a.Value - b.Value }))
		creature.Needs = slices.Delete(creature.Needs, least, least+1)
	}
	lines = append(lines, vitals(creature, min(width-9, 20))...)
	if about := say(muted, f.Kind.About).Wrap(width, 0); f.Name == "" && f.Kind.About != "" && len(lines)+len(about) < height {
		lines = append(lines, about...)
	}
	return append(lines, canvas.Join(c.app.hint(keymap.Confirm, "more  "), c.app.hint(keymap.Follow, "follow")))
}

// overlayLines explains the player's overlay.
func (c *colony) overlayLines() []canvas.Line {
	lines := []canvas.Line{heading(c.overlay.String())}
	if f := c.subject(); c.overlay == mapview.AccessOverlay && f.ID != 0 {
		lines = append(lines, say(plain, "of "+nameOf(f)))
	} else if c.overlay == mapview.AccessOverlay {
		lines = append(lines, say(plain, "of the colony"), c.app.hint(keymap.NextDwarf, "chooses a dwarf"))
	}
	for _, sign := range c.overlay.Signs() {
		lines = append(lines, signLine(sign, c.app.display, sign.Meaning))
	}
	return append(lines, c.app.hint(keymap.Overlay, "next overlay"))
}

func (c *colony) debugOverlayLines(width int) []canvas.Line {
	lines := []canvas.Line{heading(c.overlay.String())}
	if creature, lives := c.creature(c.chosen); lives {
		lines = append(lines, say(plain, "of "+nameOf(creature.Figure)))
	} else if c.overlay == mapview.RouteOverlay {
		lines = append(lines, c.app.hint(keymap.NextDwarf, "chooses a dwarf"))
	}
	var signs []canvas.Line
	for _, sign := range c.overlay.Signs() {
		signs = append(signs, canvas.Line{sign.Ink.Bold(sign.Glyph(c.app.display)), plain.Text(" " + sign.Meaning)})
	}
	lines = append(lines, columns(signs, 13, width+4)...)
	return append(lines, say(muted, fmt.Sprintf("tick %d at %v", c.overview.Tick, c.cursor)))
}
