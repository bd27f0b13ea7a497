package canvas

import (
	"fmt"
	"iter"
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

// Line returns s as a line in the colour c.
func (c Color) Line(s string) Line { return Line{c.Text(s)} }

// Linef returns formatted text as a line in the colour c.
func (c Color) Linef(format string, args ...any) Line { return Line{c.Textf(format, args...)} }

// Join puts lines end to end.
func Join(lines ...Line) Line { return slices.Concat(lines...) }

func (l Line) String() string {
	var all strings.Builder
	for _, span := range l {
		all.WriteString(span.Text)
	}
	return all.String()
}

// Width counts the cells that s takes.
func (s Span) Width() int { return uniseg.StringWidth(text.Clean(s.Text)) }

// Width counts the cells that l takes.
func (l Line) Width() (cells int) {
	for _, span := range l {
		cells += span.Width()
	}
	return cells
}

// characters yields each grapheme cluster of s with its width. Control characters become spaces.
func characters(s string) iter.Seq2[string, int] {
	return func(yield func(string, int) bool) {
		for rest := text.Clean(s); rest != ""; {
			character, after, width, _ := uniseg.FirstGraphemeClusterInString(rest, -1)
			if !yield(character, width) {
				return
			}
			rest = after
		}
	}
}

// Spaces returns blank cells, which have no colour.
func Spaces(count int) Line { return Line{Color{}.Repeat(" ", count)} }

// Pad returns l with spaces after it up to a width, and at least one.
func (l Line) Pad(width int) Line { return Join(l, Spaces(max(1, width-l.Width()))) }

// Truncate returns l if it fits a width, and otherwise its start with an ellipsis. A word
// that would be cut is dropped whole, unless it is the first or a long one.
func (l Line) Truncate(width int) Line {
	const longestDropped = 10
	if l.Width() <= width {
		return l
	}
	if width <= 0 {
		return nil
	}
	room := width - 1
	used, wordEnd, inWord := 0, 0, false
	for character, cells := range characters(l.String()) {
		if used > room {
			break
		}
		if character == " " && inWord {
			wordEnd = used
		}
		inWord = character != " "
		used += cells
	}
	const markWidth = 2 // a bullet or a swatch is not a word
	if wordEnd > markWidth && room-wordEnd <= longestDropped {
		room = wordEnd
	}
	return l.cut(room)
}

// cut returns so many cells of l, which has more, and an ellipsis.
func (l Line) cut(room int) Line {
	for i, span := range l {
		var kept strings.Builder
		for character, cells := range characters(span.Text) {
			if cells > room {
				span.Text = kept.String() + "…"
				return Join(l[:i], Line{span})
			}
			kept.WriteString(character)
			room -= cells
		}
	}
	return l
}

// Fit truncates or pads l to exactly a width.
func (l Line) Fit(width int) Line {
	l = l.Truncate(width)
	return Join(l, Spaces(width-l.Width()))
}

// Wrap breaks l between words into rows no wider than width, and indents all
// but the first. A word that is wider than a row is left whole.
func (l Line) Wrap(width, indent int) []Line {
	if l.Width() <= width {
		return []Line{l}
	}
	var rows []Line
	var row Line
	used := 0
	hasWord := false
	for _, span := range l {
		for word := range strings.SplitAfterSeq(span.Text, " ") {
			wordWidth := Span{Text: strings.TrimRight(word, " ")}.Width()
			if hasWord && used > indent && wordWidth > 0 && used+wordWidth > width {
				rows = append(rows, row.trimmed())
				row = Spaces(indent)
				used = indent
			}
			piece := span
			piece.Text = word
			row = append(row, piece)
			used += piece.Width()
			hasWord = hasWord || wordWidth > 0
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
