package ui

import (
	"slices"
	"strings"

	"colony/ui/internal/canvas"
)

// menu is a panel with a list to choose from, and details of the chosen row.
type menu struct {
	app           *app
	title         string
	width, height int
	listWidth     int          // the details take the rest; 0 leaves them none
	footer        int          // rows for the details under the list, in place of beside it
	rows          func() []row // asked on every frame, so that they follow the game
	empty         string       // shown when there are no rows
	extra         []binding
	searchable    bool

	search string
	chosen int
	first  int // the row at the top
	shown  int
}

type row struct {
	line    canvas.Line
	aside   canvas.Line          // against the right edge
	details func() []canvas.Line // may be nil
	keys    []binding            // that work while it is chosen; a click is the first
}

// onEnter is the keys of a row that does one thing.
func onEnter(label string, do func()) []binding {
	return []binding{bind("Enter", label, titled(label), do)}
}

// matches returns the rows that the search leaves, and keeps the choice among them.
// The details are searched only if no row itself matches.
func (m *menu) matches() []row {
	rows := m.rows()
	if search := strings.ToLower(m.search); search != "" {
		has := func(line canvas.Line) bool { return strings.Contains(strings.ToLower(line.String()), search) }
		found := slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return !has(r.line) })
		if len(found) == 0 {
			found = slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return r.details == nil || !slices.ContainsFunc(r.details(), has) })
		}
		rows = found
	}
	m.chosen = max(0, min(m.chosen, len(rows)-1))
	return rows
}

func (m *menu) draw(c canvas.Canvas) {
	title, empty := heading(m.title), m.empty
	if m.search != "" {
		title, empty = append(title, plain.Text(" /"+m.search)), "Nothing matches."
	}
	frame, list := openPanel(c, title, m.width, m.height)
	rows := m.matches()
	if len(rows) == 0 {
		list.PrintLines(say(muted, empty).Wrap(list.Width(), 0))
		return
	}
	if m.listWidth > 0 {
		m.drawDetails(list.Part(m.listWidth+1, 0, list.Width(), list.Height()), rows[m.chosen])
		list = list.Part(0, 0, m.listWidth, list.Height())
	}
	if m.footer > 0 && rows[m.chosen].details != nil {
		foot := list.Below(list.Height() - m.footer - 1)
		foot.Print(0, 0, canvas.Line{faint.Repeat("─", foot.Width())})
		foot.Below(1).PrintLines(wrapAll(rows[m.chosen].details(), foot.Width()))
		list = list.Part(0, 0, list.Width(), list.Height()-foot.Height())
	}

	m.shown = list.Height()
	m.first = max(0, min(m.first, m.chosen, len(rows)-m.shown), m.chosen-m.shown+1)
	for i := m.first; i < min(len(rows), m.first+m.shown); i++ {
		m.drawRow(list.Row(i-m.first), rows[i], i)
	}
	drawScrollbar(frame, m.first, m.shown, len(rows))
}

func (m *menu) drawRow(c canvas.Canvas, r row, index int) {
	if index == m.chosen {
		c.Fill(highlight)
		c.Print(0, 0, heading("▸"))
	}
	aside := c.Part(0, 0, c.Width()-1, 1).PrintRight(0, r.aside)
	c.Part(0, 0, aside-1, 1).Print(2, 0, r.line)
	m.app.addButton(c, func() {
		// Where there are details to read, the first click only shows them.
		act := index == m.chosen || m.listWidth == 0
		if m.chosen = index; act && len(r.keys) > 0 {
			r.keys[0].do()
		}
	})
}

func (m *menu) drawDetails(c canvas.Canvas, r row) {
	for y := range c.Height() {
		c.Print(0, y, say(faint, "│"))
	}
	if c = c.Part(2, 0, c.Width(), c.Height()); r.details != nil {
		c.PrintLines(wrapAll(r.details(), c.Width()))
	}
}

func (m *menu) keys() (keys []binding) {
	if rows := m.matches(); len(rows) > 0 {
		keys = slices.Clone(rows[m.chosen].keys)
	}
	keys = append(keys, m.extra...)
	if m.searchable {
		keys = append(keys, bind("/", "search", "Search the list", m.openSearch))
	}
	return append(keys, scrollKeys(m.shown, func(rows int) { m.chosen += rows })...)
}

func (m *menu) openSearch() {
	search := newPrompt(m.app, "Search", "", func(string) error { return nil })
	search.field.SetChangedFunc(func(text string) { m.search, m.chosen = text, 0 })
	search.cancel = func() { m.search = "" }
	m.search = ""
	m.app.open(search)
}
