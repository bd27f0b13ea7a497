package canvas

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/uniseg"

	"colony/internal/text"
)

// Span is text in one style.
type Span struct {
	Text       string
	Fore       Color
	Back       Color // zero keeps the background that is there
	Attributes tcell.AttrMask
}

// Text returns s in the colour c.
func (c Color) Text(s string) Span { return Span{Text: s, Fore: c} }

// Textf returns formatted text in the colour c.
func (c Color) Textf(format string, args ...any) Span { return c.Text(fmt.Sprintf(format, args...)) }

// Bold returns s in bold and the colour c.
func (c Color) Bold(s string) Span { return Span{Text: s, Fore: c, Attributes: tcell.AttrBold} }

// Badge returns s cut out of a block of the colour c.
func (c Color) Badge(s string) Span {
	return Span{Text: " " + s + " ", Fore: c, Attributes: tcell.AttrBold | tcell.AttrReverse}
}

// Repeat returns s a number of times, if that is positive, in the colour c.
func (c Color) Repeat(s string, times int) Span { return c.Text(strings.Repeat(s, max(0, times))) }

// Line is one row of text.
type Line []Span

// Join puts lines end to end.
func Join(lines ...Line) Line { return slices.Concat(lines...) }

func (l Line) String() string {
	var all strings.Builder
	for _, span := range l {
		all.WriteString(span.Text)
	}
	return all.String()
}

// Width counts the cells that l takes.
func (l Line) Width() (cells int) {
	for _, span := range l {
		cells += uniseg.StringWidth(text.Clean(span.Text))
	}
	return cells
}

// Pad returns l with spaces after it up to a width, and at least one.
func (l Line) Pad(width int) Line {
	return Join(l, Line{Color{}.Repeat(" ", max(1, width-l.Width()))})
}

// Wrap breaks l between words into rows no wider than width, and indents all
// but the first. A word that is wider than a row is left whole.
func (l Line) Wrap(width, indent int) []Line {
	if l.Width() <= width {
		return []Line{l}
	}
	var rows []Line
	var row Line
	used, hasWord := 0, false
	for _, span := range l {
		for word := range strings.SplitAfterSeq(span.Text, " ") {
			piece := span
			piece.Text = word
			bare := Line{{Text: strings.TrimRight(word, " ")}}.Width()
			if hasWord && bare > 0 && used+bare > width {
				rows = append(rows, row.trimmed())
				row, used = Line{Color{}.Repeat(" ", indent)}, indent
			}
			row, used, hasWord = append(row, piece), used+Line{piece}.Width(), hasWord || bare > 0
		}
	}
	return append(rows, row.trimmed())
}

func (l Line) trimmed() Line {
	for len(l) > 0 {
		last := &l[len(l)-1]
		last.Text = strings.TrimRight(last.Text, " ")
		if last.Text != "" {
			break
		}
		l = l[:len(l)-1]
	}
	return l
}
