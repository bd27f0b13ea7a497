package style

import (
	"slices"
	"strings"

	"colony/internal/text"
	"colony/ui/internal/canvas"
)

// Heading is also the style of a key's name.
func Heading(s string) canvas.Line { return canvas.Line{Accent.Bold(s)} }

// Title names the thing that the lines after it describe.
func Title(s string) canvas.Line { return canvas.Line{Bright.Bold(s)} }

// Marker points at the selected row.
func Marker() canvas.Line { return Heading("▸") }

// Section is a heading, some lines and a blank one, or nothing if there are no lines.
func Section(title string, lines ...canvas.Line) []canvas.Line {
	if len(lines) == 0 {
		return nil
	}
	return slices.Concat([]canvas.Line{Heading(title)}, lines, []canvas.Line{nil})
}

// Sentences has a plain line for each string that is not empty.
func Sentences(all ...string) (lines []canvas.Line) {
	for _, sentence := range all {
		if sentence != "" {
			lines = append(lines, Plain.Line(sentence))
		}
	}
	return lines
}

// CommaList is one line of words, or no line if there are none.
func CommaList(words []string) []canvas.Line { return Sentences(strings.Join(words, ", ")) }

// Hint is a key and what it does.
func Hint(key, label string) canvas.Line {
	return canvas.Line{Accent.Bold(key), Plain.Text(" " + label)}
}

// Error shows an error to the player.
func Error(err error) canvas.Line {
	return canvas.Line{Bad.Bold("! "), Bad.Text(text.Capital(err.Error()))}
}

// Labelled puts a label after a swatch, which is a thing as the map shows it.
func Labelled(swatch canvas.Line, label canvas.Span) canvas.Line {
	return canvas.Join(swatch, canvas.Line{Plain.Text(" "), label})
}

// Gauge shows a percentage as a bar.
func Gauge(percent, width int, color canvas.Color) canvas.Line {
	full := (min(max(percent, 0), 100)*width + 50) / 100
	return canvas.Line{color.Repeat("━", full), Faint.Repeat("╌", width-full)}
}

// Checkbox is two spans: the box and its label.
func Checkbox(on bool, label string) canvas.Line {
	if on {
		return canvas.Line{Good.Bold("[x] "), Bright.Text(label)}
	}
	return canvas.Line{Muted.Text("[ ] "), Plain.Text(label)}
}
