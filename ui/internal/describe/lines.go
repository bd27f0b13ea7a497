package describe

import (
	"colony/internal/sim/view"
	"colony/ui/internal/canvas"
	"colony/ui/internal/mapview"
	"colony/ui/internal/style"
	"colony/world"
)

// Alert marks a danger with "!", and work that is held up with a dot.
func Alert(alert view.Alert) canvas.Line {
	if alert.Kind == view.QuestionAlert {
		return canvas.Line{style.Accent.Bold("? "), style.Bright.Text(alert.Text)}
	}
	if alert.Good {
		return canvas.Line{style.Good.Bold("+ "), style.Bright.Text(alert.Text)}
	}
	if alert.Minor() {
		return style.Muted.Line("· " + alert.Text)
	}
	return canvas.Line{style.Bad.Bold("! "), style.Bright.Text(alert.Text)}
}

// LogEntry has the entry's text as its first span.
func LogEntry(entry world.Entry) canvas.Line {
	var line canvas.Line
	switch entry.Tone {
	case world.Good:
		line = style.Good.Line(entry.Text)
	case world.Bad:
		line = style.Bad.Line("! " + entry.Text)
	default:
		line = style.Plain.Line(entry.Text)
	}
	if entry.Times > 1 {
		line = append(line, style.Muted.Textf(" ×%d", entry.Times))
	}
	return line
}

// Costs has a line for each material, with how much of it there is.
func Costs(costs []view.Cost, display mapview.Display) (lines []canvas.Line) {
	for _, cost := range costs {
		stock := style.Muted.Textf(", have %d", cost.Have)
		if cost.Have < cost.Need {
			stock = style.Bad.Textf(", %d short", cost.Need-cost.Have)
		}
		needed := world.Stack{Kind: cost.Kind, Count: cost.Need}
		line := style.Labelled(display.Swatch(cost.Kind.Look), style.Plain.Text(needed.String()))
		lines = append(lines, append(line, stock))
	}
	return lines
}

// Sign is one of the map's signs, with a label.
func Sign(sign mapview.Sign, display mapview.Display, label string) canvas.Line {
	return style.Labelled(canvas.Line{sign.Ink.Bold(sign.Glyph(display) + " ")}, style.Plain.Text(label))
}

// Order says how the order on a tile stands, and names the key of connect if that would help.
func Order(tile view.TileInfo, connectKey string) (lines []canvas.Line) {
	if tile.Order != "" || tile.Stockpile {
		line := style.Muted.Linef("Priority %d", tile.Priority)
		if tile.Forced {
			line = append(line, style.Bad.Text(", forced"))
		}
		lines = append(lines, line)
	}
	if tile.Why != "" {
		color := style.Plain
		if tile.Blocked != "" {
			color = mapview.Obstacle(tile.Blocked).Ink
		}
		lines = append(lines, color.Line(tile.Why))
	}
	if tile.Blocked == "unreachable" || tile.Blocked == "would_trap" {
		lines = append(lines, style.Hint(connectKey, "plan a way there"))
	}
	return lines
}
