package canvas

import (
	"fmt"
	"strings"

	"github.com/gdamore/tcell/v2"

	"colony/internal/text"
)

// escaper keeps tview from reading text as markup. It follows each bracket with
// a tag that changes nothing, because tview.Escape misses tags such as "[:::url]"
// and those that two spans make together. It also drops the Unicode separators
// at which a TextView would start a new line.
var escaper = strings.NewReplacer("[", "[[:]", "\u2028", "", "\u2029", "")

var attributeTags = []struct {
	attribute tcell.AttrMask
	tag       string
}{
	{tcell.AttrBold, "[::b]"},
	{tcell.AttrDim, "[::d]"},
	{tcell.AttrItalic, "[::i]"},
	{tcell.AttrReverse, "[::r]"},
}

// Markup returns a line in tview's style tags, to look as Print would draw it over a background.
func (t *Theme) Markup(line Line, back Color) string {
	var markup strings.Builder
	var current tcell.Style
	for _, span := range line {
		if span.Text == "" {
			continue
		}
		if style := t.Style(span, back); style != current {
			writeTags(&markup, style)
			current = style
		}
		markup.WriteString(escaper.Replace(text.Clean(span.Text)))
	}
	return markup.String()
}

func writeTags(markup *strings.Builder, style tcell.Style) {
	fore, back, attributes := style.Decompose()
	fmt.Fprintf(markup, "[%s:%s:-]", colorName(fore), colorName(back))
	for _, a := range attributeTags {
		if attributes&a.attribute != 0 {
			markup.WriteString(a.tag)
		}
	}
}

func colorName(color tcell.Color) string {
	if color == tcell.ColorDefault {
		return "default"
	}
	return fmt.Sprintf("#%06x", color.Hex())
}
