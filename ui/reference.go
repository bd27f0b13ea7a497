package ui

import (
	"cmp"
	"slices"
	"strings"

	"colony/internal/app/play"
	"colony/internal/sim"
	"colony/internal/sim/reference"
	"colony/internal/text"
	"colony/ui/internal/canvas"
	"colony/ui/internal/keymap"
)

// almanac is the reference of one game: what the rules say, and how to give orders.
type almanac struct {
	app     *app
	entries []*reference.Entry
}

func newAlmanac(c *colony) *almanac {
	entries := play.Read(c.session, (*sim.Game).Reference)
	for _, o := range slices.Concat(allOrders, c.added) {
		entries = c.app.describeOrder(entries, o)
	}
	for _, usage := range c.usages() {
		e := &reference.Entry{Topic: reference.Topic{Sort: reference.Command, Name: usage.Verb}, Title: usage.Verb, About: usage.About}
		e.Add("Typed after "+c.app.key(keymap.Command), reference.Fact{Text: usage.Form})
		entries = append(entries, e)
	}
	return &almanac{c.app, entries}
}

// describeOrder says how an order is given. One that a mod adds has an entry already.
func (a *app) describeOrder(entries []*reference.Entry, o order) []*reference.Entry {
	const heading = "To give it"
	topic := reference.Topic{Sort: reference.Order, Name: cmp.Or(o.object, o.verb)}
	i := slices.IndexFunc(entries, func(e *reference.Entry) bool { return e.Topic == topic })
	if i < 0 {
		i, entries = len(entries), append(entries, &reference.Entry{Topic: topic})
	}
	e := entries[i]
	e.Title, e.About, e.Look = o.name, o.action.About+".", o.ghost
	start, place := "Choose it in the list of orders, "+a.key(keymap.Orders), "at each of two corners"
	if key := a.key(o.action); key != "" {
		start = "Press " + key
	}
	if o.oneTile {
		place = "on a tile"
	}
	e.Add(heading, reference.Fact{Text: start + ", then " + a.key(keymap.Confirm) + " " + place})
	if o.forcible {
		e.Add(heading, reference.Fact{Text: a.key(keymap.Follow) + " forces it past the safety check"})
	}
	e.Add(heading, reference.Fact{
		Text: strings.TrimSpace("Or type the command " + o.verb + " " + o.object), Link: reference.Topic{Sort: reference.Command, Name: o.verb},
	})
	return entries
}

func (a *almanac) find(topic reference.Topic) *reference.Entry {
	if i := slices.IndexFunc(a.entries, func(e *reference.Entry) bool { return e.Topic == topic }); i >= 0 {
		return a.entries[i]
	}
	return nil
}

// about returns the entry for what stands foremost on a tile, if it is known.
func (a *almanac) about(here sim.TileInfo) *reference.Entry {
	for _, f := range slices.Backward(here.Figures) {
		if e := a.find(reference.OfKind(f.Kind)); e != nil {
			return e
		}
	}
	planned := slices.IndexFunc(a.entries, func(e *reference.Entry) bool { return e.Look != nil && e.Look == here.Planned })
	switch {
	case planned >= 0:
		return a.entries[planned]
	case here.Fill.Fluid != nil:
		return a.find(reference.OfTile(here.Fill.Fluid))
	case here.Tile != nil:
		return a.find(reference.OfTile(here.Tile))
	}
	return nil
}

func (a *almanac) open(e *reference.Entry) { a.app.open(&entryPage{almanac: a, entry: e}) }

func (a *almanac) titleLine(e *reference.Entry) canvas.Line {
	swatch := say(plain, "  ")
	if e.Tile != nil {
		swatch = a.app.display.TileSwatch(e.Tile)
	} else if e.Look != nil {
		swatch = a.app.display.Swatch(*e.Look)
	}
	return labelled(swatch, bright.Text(e.Title))
}

func sortOf(e *reference.Entry) string {
	if e.Foe {
		return "foe"
	}
	return string(e.Sort)
}

// entryRow is a row of an entry's text, and the entry that it leads to, if any.
type entryRow struct {
	line canvas.Line
	link *reference.Entry
}

func (a *almanac) rows(e *reference.Entry) []entryRow {
	kind := ", " + sortOf(e)
	if mod, _, added := strings.Cut(e.Name, ":"); added {
		kind += " from " + mod
	}
	rows := []entryRow{{line: append(a.titleLine(e), muted.Text(kind))}}
	if e.About != "" {
		rows = append(rows, entryRow{line: say(plain, text.Capital(e.About))})
	}
	for _, section := range e.Sections {
		rows = append(rows, entryRow{}, entryRow{line: heading(section.Heading)})
		for _, fact := range section.Facts {
			row := entryRow{say(plain, "  "+fact.Text), a.find(fact.Link)}
			if row.link != nil {
				row.line = canvas.Line{muted.Text("→ "), bright.Text(fact.Text)}
			}
			rows = append(rows, row)
		}
	}
	return rows
}

func (a *almanac) index() *menu {
	const sortColumn = 22
	var rows []row
	for _, e := range a.entries {
		rows = append(rows, row{
			line: append(a.titleLine(e).Pad(sortColumn), muted.Text(sortOf(e))),
			details: func() (lines []canvas.Line) {
				for _, row := range a.rows(e) {
					lines = append(lines, row.line)
				}
				return lines
			},
			keys: onEnter("open", func() { a.open(e) }),
		})
	}
	return &menu{app: a.app, listWidth: sortColumn + 12, searchable: true, rows: func() []row { return rows }}
}

// entryPage is one entry in full. A link opens another over it, so going back retraces them.
type entryPage struct {
	almanac *almanac
	entry   *reference.Entry

	chosen, first, shown int
	rows                 []entryRow // as last drawn
}

func (p *entryPage) draw(c canvas.Canvas) {
	frame, inside := openPanel(c, heading("Reference"), helpWidth, helpHeight)
	firstFrame := p.rows == nil
	p.rows, p.shown = nil, inside.Height()
	for _, row := range p.almanac.rows(p.entry) {
		for _, line := range wrapAll([]canvas.Line{row.line}, inside.Width()) {
			p.rows = append(p.rows, entryRow{line, row.link})
		}
	}
	if firstFrame {
		p.chosen = slices.IndexFunc(p.rows[:min(p.shown, len(p.rows))], func(r entryRow) bool { return r.link != nil })
	}
	p.chosen, p.first = keepInView(p.chosen, p.first, p.shown, len(p.rows))
	for y, row := range p.rows[p.first:min(len(p.rows), p.first+p.shown)] {
		spot := inside.Row(y)
		spot.Print(0, 0, row.line)
		if row.link == nil {
			continue
		}
		if p.first+y == p.chosen {
			spot.Fill(highlight)
			spot.Print(0, 0, row.line)
			frame.Print(1, y+1, heading("▸"))
		}
		p.almanac.app.addButton(spot, func() { p.chosen = p.first + y; p.almanac.open(row.link) })
	}
	drawTextScrollbar(frame, p.first, p.shown, len(p.rows))
}

// move goes on to the next link, or else to the next row that is out of view.
func (p *entryPage) move(rows int) {
	step := cmp.Compare(rows, 0)
	for to := max(0, min(p.chosen+rows, len(p.rows)-1)); to >= 0 && to < len(p.rows); to += step {
		if p.rows[to].link != nil || to < p.first || to >= p.first+p.shown {
			p.chosen = to
			return
		}
		if step == 0 {
			return
		}
	}
}

func (p *entryPage) keys() (keys []binding) {
	if p.chosen < len(p.rows) && p.rows[p.chosen].link != nil {
		link := p.rows[p.chosen].link
		keys = onEnter("follow the link", func() { p.almanac.open(link) })
	}
	keys = append(keys, bind("/", "search", "Search the reference", p.search))
	return append(keys, scrollKeys(p.shown, p.move)...)
}

func (p *entryPage) search() {
	for app := p.almanac.app; len(app.pages) > 1; app.back() {
		if h, found := app.top().(help); found {
			h.searchReference()
			return
		}
	}
}
