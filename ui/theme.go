package ui

import (
	"fmt"
	"strings"

	"colony/internal/sim"
	"colony/internal/text"
	"colony/ui/internal/canvas"
	"colony/ui/internal/mapview"
	"colony/world"
)

// Backgrounds are always painted, so these hold on a light terminal too. The
// canvas swaps them for those of lightTheme as it draws.
var (
	backdrop  = canvas.Hex(0x111118)
	bar       = canvas.Hex(0x20202c)
	panel     = canvas.Hex(0x181822)
	highlight = canvas.Hex(0x34344c)

	bright = canvas.Hex(0xf6f0e2)
	plain  = canvas.Hex(0xcbc6ba)
	muted  = canvas.Hex(0x8d8b9a)
	faint  = canvas.Hex(0x4c4b5c)
	accent = canvas.Hex(0xffc857)
	good   = canvas.Hex(0x8fdc8a)
	bad    = canvas.Hex(0xff7b6e)
)

var lightTheme = canvas.Theme{
	Papers: map[canvas.Color]canvas.Color{
		backdrop: canvas.Hex(0xfaf6ec), bar: canvas.Hex(0xe6dfcd), panel: canvas.Hex(0xf5f0e2), highlight: canvas.Hex(0xdcd2b6),
	},
	Inks: map[canvas.Color]canvas.Color{
		bright: canvas.Hex(0x16141c), plain: canvas.Hex(0x38343c), muted: canvas.Hex(0x635e68), faint: canvas.Hex(0xaaa498),
		accent: canvas.Hex(0x8a4e00), good: canvas.Hex(0x14692c), bad: canvas.Hex(0xb81e1e),
	},
}

func say(color canvas.Color, s string) canvas.Line { return canvas.Line{color.Text(s)} }

func heading(s string) canvas.Line { return canvas.Line{accent.Bold(s)} }

// section is a heading over some lines, or nothing if there are none.
func section(title string, lines ...canvas.Line) []canvas.Line {
	if len(lines) == 0 {
		return nil
	}
	return append(append([]canvas.Line{heading(title)}, lines...), nil)
}

// wrapAll keeps the indent of each line.
func wrapAll(lines []canvas.Line, width int) (rows []canvas.Line) {
	for _, line := range lines {
		whole := line.String()
		rows = append(rows, line.Wrap(width, len(whole)-len(strings.TrimLeft(whole, " ")))...)
	}
	return rows
}

// columns lays lines out down and then across, in columns so wide.
func columns(lines []canvas.Line, each, width int) []canvas.Line {
	count := max(1, width/each)
	rows := make([]canvas.Line, (len(lines)+count-1)/count)
	for i, line := range lines {
		row := &rows[i%len(rows)]
		if i >= len(rows) {
			*row = row.Pad(i / len(rows) * each)
		}
		*row = append(*row, line...)
	}
	return rows
}

// gauge shows a percentage as a bar.
func gauge(percent, width int, color canvas.Color) canvas.Line {
	full := (min(max(percent, 0), 100)*width + 50) / 100
	return canvas.Line{color.Repeat("━", full), faint.Repeat("╌", width-full)}
}

// wellness colours a percentage of which more is better.
func wellness(percent int) canvas.Color {
	switch {
	case percent < 25:
		return bad
	case percent < 45:
		return accent
	default:
		return good
	}
}

func spoken(name string) string { return strings.ReplaceAll(name, "_", " ") }

func titled(name string) string { return text.Capital(spoken(name)) }

func counted(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, many)
}

func dayOf(tick int) int { return tick/world.TicksPerDay + 1 }

func nameOf(f sim.Figure) string {
	switch {
	case f.Name != "":
		return f.Name
	case f.Count > 1:
		return world.Stack{Kind: f.Kind, Count: f.Count}.String()
	default:
		return text.Capital(f.Kind.Label)
	}
}

func labelled(swatch canvas.Line, label canvas.Span) canvas.Line {
	return canvas.Join(swatch, say(plain, " "), canvas.Line{label})
}

func signLine(sign mapview.Sign, display mapview.Display, label string) canvas.Line {
	return labelled(canvas.Line{sign.Ink.Bold(sign.Glyph(display) + " ")}, plain.Text(label))
}

func costLines(costs []sim.Cost, display mapview.Display) (lines []canvas.Line) {
	for _, cost := range costs {
		line := labelled(display.Swatch(cost.Kind.Look), plain.Text(world.Stack{Kind: cost.Kind, Count: cost.Need}.String()))
		if cost.Have < cost.Need {
			lines = append(lines, append(line, bad.Textf(", %d short", cost.Need-cost.Have)))
		} else {
			lines = append(lines, append(line, muted.Textf(", have %d", cost.Have)))
		}
	}
	return lines
}

// shortage names the first thing that there is too little of.
func shortage(costs []sim.Cost) canvas.Line {
	for _, cost := range costs {
		if cost.Have < cost.Need {
			return say(bad, "needs "+cost.Kind.Label)
		}
	}
	return nil
}

// beside sets two columns side by side, the second starting at a given cell.
func beside(left, right []canvas.Line, start int) []canvas.Line {
	rows := make([]canvas.Line, max(len(left), len(right)))
	copy(rows, left)
	for i, line := range right {
		rows[i] = canvas.Join(rows[i].Pad(start), line)
	}
	return rows
}

// spokenName also drops the name of the mod that declared the thing.
func spokenName(name string) string { return spoken(text.ShortName(name)) }
