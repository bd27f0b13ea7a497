package ui

import (
	"strings"

	"colony/ui/internal/canvas"
	"colony/ui/internal/mapview"
)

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

// beside sets two columns side by side, the second starting at a given cell.
func beside(left, right []canvas.Line, start int) []canvas.Line {
	rows := make([]canvas.Line, max(len(left), len(right)))
	copy(rows, left)
	for i, line := range right {
		rows[i] = canvas.Join(rows[i].Pad(start), line)
	}
	return rows
}

// gauge shows a percentage as a bar.
func gauge(percent, width int, color canvas.Color) canvas.Line {
	full := (min(max(percent, 0), 100)*width + 50) / 100
	return canvas.Line{color.Repeat("━", full), faint.Repeat("╌", width-full)}
}

func labelled(swatch canvas.Line, label canvas.Span) canvas.Line {
	return canvas.Join(swatch, say(plain, " "), canvas.Line{label})
}

func signLine(sign mapview.Sign, display mapview.Display, label string) canvas.Line {
	return labelled(canvas.Line{sign.Ink.Bold(sign.Glyph(display) + " ")}, plain.Text(label))
}

func sentences(all ...string) (lines []canvas.Line) {
	for _, sentence := range all {
		if sentence != "" {
			lines = append(lines, say(plain, sentence))
		}
	}
	return lines
}

// listed is one line of words, or none.
func listed(words []string) []canvas.Line { return sentences(strings.Join(words, ", ")) }

// spread puts a value against the right edge.
func spread(left canvas.Line, right canvas.Span, width int) canvas.Line {
	return append(append(left, plain.Text(" ")).Pad(width-canvas.Line{right}.Width()), right)
}
