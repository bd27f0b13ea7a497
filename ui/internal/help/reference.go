package help

import (
	"slices"
	"strings"

	"colony/internal/sim/reference"
	"colony/internal/sim/view"
	"colony/internal/text"
	"colony/ui/internal/canvas"
	"colony/ui/internal/ingame"
	"colony/ui/internal/keymap"
	"colony/ui/internal/style"
	"colony/ui/internal/widget"
	"colony/ui/internal/window"
)

// referenceBook shows the reference: an index on a tab of the help, and a panel for
// each entry. A link opens another panel over the last, so going back retraces them.
type referenceBook struct {
	window  *window.Window
	entries Entries
	index   *widget.List
	help    *widget.OpenPanel // that has the index
}

func newReferenceBook(c *ingame.Context) *referenceBook {
	const titleWidth = 22
	const sortWidth = 12
	b := &referenceBook{window: c.Window, entries: LoadEntries(c)}
	var rows []widget.Row
	for _, entry := range b.entries {
		details := func() (lines []canvas.Line) {
			for _, line := range b.article(entry) {
				lines = append(lines, line.Line)
			}
			return lines
		}
		rows = append(rows, widget.Row{
			Line:    append(b.title(entry).Pad(titleWidth), style.Muted.Text(sortOf(entry))),
			Details: details,
			Keys:    widget.OnEnter("open", func() { b.open(entry) }),
		})
	}
	b.index = &widget.List{Rows: widget.Fixed(rows), Width: titleWidth + sortWidth, Searchable: true}
	return b
}

// shortcuts lead into the reference from the other tabs of the help.
func (b *referenceBook) shortcuts(atCursor view.TileInfo) (bindings []keymap.Binding) {
	if entry := b.entries.about(atCursor); entry != nil {
		bindings = widget.OnEnter("about "+strings.ToLower(entry.Title), func() { b.open(entry) })
	}
	return append(bindings, keymap.ListSearch.Bind("look up", b.search).WithAbout("Search the reference"))
}

// search closes any entries, and searches the index.
func (b *referenceBook) search() {
	b.window.BackTo(b.help)
	b.help.ShowTab(referenceTab)
	b.index.OpenSearch()
}

func (b *referenceBook) open(entry *reference.Entry) {
	widget.Panel{
		Title:  "Reference",
		Width:  panelWidth,
		Height: panelHeight,
		Body:   &widget.Article{Lines: b.article(entry)},
		Keys:   widget.Keys(keymap.ListSearch.Bind("search", b.search).WithAbout("Search the reference")),
	}.Open(b.window)
}

func (b *referenceBook) title(entry *reference.Entry) canvas.Line {
	return style.Labelled(b.swatch(entry), style.Bright.Text(entry.Title))
}

func (b *referenceBook) swatch(entry *reference.Entry) canvas.Line {
	switch {
	case entry.Tile != nil:
		return b.window.Display.TileSwatch(entry.Tile)
	case entry.Look != nil:
		return b.window.Display.Swatch(*entry.Look)
	}
	return style.Plain.Line("  ")
}

// pictureLines draws a picture with its key beside it.
func (b *referenceBook) pictureLines(picture reference.Picture) []canvas.Line {
	var rows, key []canvas.Line
	width := 0
	for _, squares := range picture.Rows {
		row := canvas.Spaces(2)
		for _, square := range squares {
			row = canvas.Join(row, b.swatch(square))
		}
		rows = append(rows, row)
		width = max(width, row.Width())
	}
	for _, entry := range picture.Key() {
		key = append(key, b.title(entry))
	}
	return slices.Concat(
		[]canvas.Line{nil, style.Heading(picture.Title)},
		canvas.Beside(rows, key, width+3),
		style.Sentences(b.window.Settings.NameKeys(b.window.Reword(picture.Caption))),
	)
}

func sortOf(entry *reference.Entry) string {
	if entry.Foe {
		return "foe"
	}
	return string(entry.Sort)
}

func (b *referenceBook) article(entry *reference.Entry) []widget.ArticleLine {
	subtitle := ", " + sortOf(entry)
	if mod, _, fromMod := strings.Cut(entry.Name, ":"); fromMod && mod != "base" {
		subtitle += " from " + mod
	}
	lines := []widget.ArticleLine{{Line: append(b.title(entry), style.Muted.Text(subtitle))}}
	if entry.About != "" {
		lines = append(lines, widget.ArticleLine{Line: style.Plain.Line(text.Capital(entry.About))})
	}
	for _, picture := range entry.Pictures {
		for _, line := range b.pictureLines(picture) {
			lines = append(lines, widget.ArticleLine{Line: line})
		}
	}
	for _, section := range entry.Sections {
		lines = append(lines, widget.ArticleLine{}, widget.ArticleLine{Line: style.Heading(section.Heading)})
		for _, fact := range section.Facts {
			lines = append(lines, b.factLine(fact))
		}
	}
	return lines
}

func (b *referenceBook) factLine(fact reference.Fact) widget.ArticleLine {
	linked := b.entries.Find(fact.Link)
	if linked == nil {
		return widget.ArticleLine{Line: style.Plain.Line("  " + fact.Text)}
	}
	return widget.ArticleLine{
		Line:   canvas.Line{style.Muted.Text("→ "), style.Bright.Text(fact.Text)},
		Follow: func() { b.open(linked) },
	}
}
