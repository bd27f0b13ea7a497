package widget

import (
	"image"
	"slices"
	"strings"

	"github.com/rivo/tview"

	"colony/internal/text"
	"colony/ui/internal/canvas"
	"colony/ui/internal/keymap"
	"colony/ui/internal/style"
	"colony/ui/internal/window"
)

// List is a body of rows to choose from, with details of the selected one.
type List struct {
	Rows func() []Row
	// LazyRows stands in for Rows where there can be thousands. It does its own
	// searching, and is asked only for the rows in view.
	LazyRows func(query string) (count int, row func(index int) Row)

	Width      int           // of the rows, if the details go beside them
	FooterRows int           // for the details, if they go under the rows
	Intro      []canvas.Line // across the top
	Note       []canvas.Line // across the foot
	Empty      string        // shown when there are no rows
	Keys       []keymap.Binding
	Searchable bool
	SearchHint string // shown above the prompt
	StartID    string // in place of Start: the row that is selected at first, if it is there
	Start      int    // the line that is selected at first

	table    *table
	count    int
	rowAt    func(index int) Row
	rowWidth int
}

// Row is one choice in a list.
type Row struct {
	ID      string // for [List.StartID]
	Line    canvas.Line
	Aside   canvas.Line          // against the right edge
	Under   []canvas.Line        // more lines of it; not for LazyRows
	Details func() []canvas.Line // optional
	Keys    []keymap.Binding     // that work while it is selected; a click is the first

	below int // how far this line is under the first of its row
}

// Fixed is for a list whose rows never change.
func Fixed(rows []Row) func() []Row { return func() []Row { return rows } }

// Details is for a row whose details never change.
func Details(lines ...canvas.Line) func() []canvas.Line {
	return func() []canvas.Line { return lines }
}

// OnEnter is the keys of a row that does one thing.
func OnEnter(label string, do func()) []keymap.Binding {
	return []keymap.Binding{keymap.ListChoose.Bind(label, do).WithAbout(text.Capital(label))}
}

// OnToggle is the keys of a row with a checkbox.
func OnToggle(do func()) []keymap.Binding {
	return []keymap.Binding{keymap.ListChoose.Bind("switch", do).WithAbout("Switch on or off").Or(keymap.ListSwitch)}
}

// The table's columns. tview paints a selected cell in one colour, so only the
// marker is ever selected, and the text beside it keeps its colours.
const (
	markerColumn = iota
	textColumn
	listColumns
)

const markerWidth = 2 // with the space after it

func (l *List) attach(w *window.Window) {
	l.table = newTable(w, image.Point{}, l.buildCell)
	l.table.searchHint = l.SearchHint
	if l.StartID != "" {
		l.Start = max(0, slices.IndexFunc(lineByLine(l.Rows()), func(row Row) bool { return row.ID == l.StartID }))
	}
	l.table.selectCell(l.Start, markerColumn)
}

func (l *List) refresh() {
	if l.LazyRows != nil {
		l.count, l.rowAt = l.LazyRows(l.query())
	} else {
		rows := lineByLine(matching(l.Rows(), l.query()))
		l.count = len(rows)
		l.rowAt = func(index int) Row { return rows[index] }
	}
	l.table.resize(l.count, listColumns)
	if l.count > 0 {
		l.table.selectCell(l.firstLine(l.selected()), markerColumn)
	}
}

// lineByLine gives each line of the rows a row of its own.
func lineByLine(rows []Row) (lines []Row) {
	for _, row := range rows {
		lines = append(lines, row)
		for i, line := range row.Under {
			lines = append(lines, Row{Line: line, below: i + 1})
		}
	}
	return lines
}

// firstLine returns the line that begins the row which a line is part of.
func (l *List) firstLine(index int) int { return index - l.rowAt(index).below }

// matching searches the details only if no row itself matches.
func matching(rows []Row, query string) []Row {
	if query == "" {
		return rows
	}
	query = strings.ToLower(query)
	matches := func(line canvas.Line) bool { return strings.Contains(strings.ToLower(line.String()), query) }
	found := slices.DeleteFunc(slices.Clone(rows), func(r Row) bool { return !matches(r.Line) })
	if len(found) > 0 {
		return found
	}
	return slices.DeleteFunc(slices.Clone(rows), func(r Row) bool { return !slices.ContainsFunc(r.details(), matches) })
}

func (r Row) details() []canvas.Line {
	if r.Details == nil {
		return nil
	}
	return r.Details()
}

func (l *List) selected() int {
	index, _ := l.table.selected()
	return index
}

func (l *List) buildCell(index, column int) *tview.TableCell {
	marker := canvas.Spaces(1)
	back := style.Panel
	row := l.rowAt(index)
	if index == l.selected() {
		marker = style.Marker()
	}
	if index-row.below == l.selected() {
		back = style.Highlight
	}
	if column == markerColumn {
		selectedStyle := l.table.window.Theme.Style(style.Marker()[0], style.Highlight)
		return l.table.newCell(marker, back).SetSelectable(row.below == 0).SetSelectedStyle(selectedStyle)
	}
	aside := canvas.Join(canvas.Spaces(1), row.Aside, canvas.Spaces(1))
	line := row.Line.Fit(l.rowWidth - markerWidth - aside.Width())
	return l.table.newCell(canvas.Join(line, aside), back)
}

func (l *List) draw(area bodyArea) {
	l.refresh()
	note := canvas.WrapAll(l.Note, area.inside.Width())
	rows, noteArea := splitFooter(l.drawIntro(area.inside), len(note))
	noteArea.PrintLines(note)
	rows, details := splitFooter(rows, l.FooterRows)

	if l.count == 0 {
		message := l.Empty
		if l.query() != "" {
			message = "Nothing matches."
		}
		rows.PrintLines(style.Muted.Line(message).Wrap(rows.Width(), 0))
		return
	}
	if l.Width > 0 {
		rows.VerticalRule(l.Width+1, style.Faint)
		details = rows.From(l.Width + 3)
		rows = rows.Part(0, 0, l.Width, rows.Height())
	}
	details.PrintLines(canvas.WrapAll(l.rowAt(l.selected()).details(), details.Width()))
	l.rowWidth = rows.Width()
	l.table.draw(rows, area, l.click)
}

// drawIntro returns the room that is left under it.
func (l *List) drawIntro(c canvas.Canvas) canvas.Canvas {
	intro := canvas.WrapAll(l.Intro, c.Width())
	if len(intro) == 0 {
		return c
	}
	const leastRows = 3
	height := max(0, min(len(intro), c.Height()-l.FooterRows-2-min(l.count, leastRows)))
	c.Above(height).PrintLines(intro)
	c.HorizontalRule(height, style.Faint)
	return c.Below(height + 1)
}

// click acts on a row. Where there are details beside it, the first click only shows them.
func (l *List) click(index, _ int) {
	index = l.firstLine(min(index, l.count-1))
	acts := index == l.selected() || l.Width == 0
	l.table.selectCell(index, markerColumn)
	if keys := l.rowAt(index).Keys; acts && len(keys) > 0 {
		keys[0].Do()
	}
}

func (l *List) bindings() []keymap.Binding {
	var row, search []keymap.Binding
	l.refresh()
	if l.count > 0 {
		row = l.rowAt(l.selected()).Keys
	}
	if l.Searchable {
		search = append(search, keymap.ListSearch.Bind("search", l.OpenSearch))
	}
	return slices.Concat(row, l.Keys, search)
}

// SelectFirst goes back to the top of a list which is on the screen.
func (l *List) SelectFirst() { l.table.selectCell(0, markerColumn) }

// OpenSearch opens the prompt that searches a list which is on the screen.
func (l *List) OpenSearch() { l.table.openSearch() }

func (l *List) scrollBindings() []keymap.Binding { return scrollBindings(l.table.scroll) }

func (l *List) query() string { return l.table.search }

func (l *List) onShow() {}
