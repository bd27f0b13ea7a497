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
	listWidth     int                              // the details take the rest; 0 leaves them none
	footer        int                              // rows for the details under the list, in place of beside it
	rows          func() []row                     // asked on every frame, so that they follow the game
	long          func() (inView []row, total int) // in place of rows, where there can be thousands; it searches, and calls scroll
	note          []canvas.Line                    // across the foot
	empty         string                           // shown when there are no rows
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

// keepInView confines a choice to a list, and scrolls as little as will show it.
func keepInView(chosen, first, shown, total int) (newChosen, newFirst int) {
	chosen = max(0, min(chosen, total-1))
	return chosen, max(0, min(first, chosen, total-shown), chosen-max(shown, 1)+1)
}

// scroll returns the part of a list that is in view.
func (m *menu) scroll(total int) (from, to int) {
	m.chosen, m.first = keepInView(m.chosen, m.first, m.shown, total)
	return m.first, min(total, m.first+max(m.shown, 1))
}

func (m *menu) inView() (rows []row, total int) {
	if m.long != nil {
		return m.long()
	}
	rows = m.matches()
	from, to := m.scroll(len(rows))
	return rows[from:to], len(rows)
}

// matches returns the rows that the search leaves. The details are searched only
// if no row itself matches.
func (m *menu) matches() []row {
	rows, search := m.rows(), strings.ToLower(m.search)
	if search == "" {
		return rows
	}
	has := func(line canvas.Line) bool { return strings.Contains(strings.ToLower(line.String()), search) }
	if found := slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return !has(r.line) }); len(found) > 0 {
		return found
	}
	return slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return r.details == nil || !slices.ContainsFunc(r.details(), has) })
}

func searchedTitle(title, search string) canvas.Line {
	if search == "" {
		return heading(title)
	}
	return append(heading(title), plain.Text(" /"+search))
}

func (m *menu) draw(c canvas.Canvas) {
	m.drawWithin(openPanel(c, searchedTitle(m.title, m.search), m.width, m.height))
}

// splitFoot rules off the last rows of a list.
func splitFoot(list canvas.Canvas, rows int) (rest, foot canvas.Canvas) {
	if rows == 0 {
		return list, list.Part(0, 0, 0, 0)
	}
	rest = list.Part(0, 0, list.Width(), list.Height()-rows-1)
	list.Print(0, rest.Height(), canvas.Line{faint.Repeat("─", list.Width())})
	return rest, list.Below(rest.Height() + 1)
}

func (m *menu) drawWithin(frame, list canvas.Canvas) {
	note := wrapAll(m.note, list.Width())
	list, foot := splitFoot(list, len(note))
	foot.PrintLines(note)
	list, foot = splitFoot(list, m.footer)

	m.shown = list.Height()
	rows, total := m.inView()
	if total == 0 {
		empty := m.empty
		if m.search != "" {
			empty = "Nothing matches."
		}
		list.PrintLines(say(muted, empty).Wrap(list.Width(), 0))
		return
	}
	chosen := rows[m.chosen-m.first]
	if m.listWidth > 0 {
		m.drawDetails(list.Part(m.listWidth+1, 0, list.Width(), list.Height()), chosen)
		list = list.Part(0, 0, m.listWidth, list.Height())
	}
	if m.footer > 0 && chosen.details != nil {
		foot.PrintLines(wrapAll(chosen.details(), foot.Width()))
	}
	for y, r := range rows {
		m.drawRow(list.Row(y), r, m.first+y)
	}
	drawScrollbar(frame, m.first, m.shown, total)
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
		m.chosen = index
		if act && len(r.keys) > 0 {
			r.keys[0].do()
		}
	})
}

func (m *menu) drawDetails(c canvas.Canvas, r row) {
	for y := range c.Height() {
		c.Print(0, y, say(faint, "│"))
	}
	c = c.Part(2, 0, c.Width(), c.Height())
	if r.details != nil {
		c.PrintLines(wrapAll(r.details(), c.Width()))
	}
}

func (m *menu) keys() (keys []binding) {
	if rows, total := m.inView(); total > 0 {
		keys = slices.Clone(rows[m.chosen-m.first].keys)
	}
	keys = append(keys, m.extra...)
	if m.searchable {
		keys = append(keys, bind("/", "search", "Search the list", m.openSearch))
	}
	return append(keys, scrollKeys(m.shown, func(rows int) { m.chosen += rows })...)
}

func (m *menu) openSearch() { m.app.open(newSearch(m.app, &m.search, &m.chosen)) }

// newSearch narrows a list as the player types, and lets the arrows choose in it.
func newSearch(a *app, search *string, chosen *int) *prompt {
	p := newPrompt(a, "Search", "", func(string) error { return nil })
	p.field.SetChangedFunc(func(text string) { *search, *chosen = strings.TrimSpace(text), 0 })
	p.cancel = func() { *search = "" }
	p.extra = []binding{bind("Up", "", "", func() { *chosen-- }), bind("Down", "", "", func() { *chosen++ })}
	*search = ""
	return p
}

func keyedRow(key, name, about string, do func()) row {
	return row{line: canvas.Join(heading(key).Pad(3), say(bright, name+" ").Pad(11), say(muted, about)), keys: onEnter("choose", do)}
}

func checkbox(on bool, label string) canvas.Line {
	if on {
		return canvas.Line{good.Bold("[x] "), bright.Text(label)}
	}
	return canvas.Line{muted.Text("[ ] "), plain.Text(label)}
}

func onToggle(do func()) []binding {
	return []binding{bind("Enter Space", "switch", "Switch on or off", do)}
}

// choice is something to do, with a key of its own.
type choice struct {
	key, name string
	do        func()
}

// newChoiceMenu gives each choice a key of its own.
func newChoiceMenu(a *app, title string, choices []choice) *menu {
	const margins = 10
	m := &menu{app: a, title: title, width: max(40, len(title)+margins), height: len(choices) + 2}
	var rows []row
	for _, choice := range choices {
		rows = append(rows, row{line: say(bright, choice.name), aside: heading(choice.key), keys: onEnter("choose", choice.do)})
		m.extra = append(m.extra, bind(choice.key, "", choice.name, choice.do))
		m.width = max(m.width, len(choice.name)+margins)
	}
	m.rows = func() []row { return rows }
	return m
}
