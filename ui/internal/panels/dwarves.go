package panels

import (
	"slices"

	"colony/internal/sim/view"
	"colony/ui/internal/canvas"
	"colony/ui/internal/describe"
	"colony/ui/internal/ingame"
	"colony/ui/internal/keymap"
	"colony/ui/internal/model"
	"colony/ui/internal/style"
	"colony/ui/internal/tool"
	"colony/ui/internal/widget"
	"colony/world"
)

const rosterWidth = 46

// colonistList keeps its order while the game runs, so that no row moves from under the
// selection, and so that thousands are not sorted for each frame.
type colonistList struct {
	c       *ingame.Context
	order   view.RosterOrder
	basis   listBasis
	matches []view.Match
}

// listBasis is what a list's matches were found for. They are found again when it changes.
type listBasis struct {
	found     bool
	search    string
	order     view.RosterOrder
	colonists int
	command   model.GivenCommand
}

// Dwarves lists the colonists. Only those in view are described, since there can be thousands.
func Dwarves(c *ingame.Context) {
	l := &colonistList{c: c}
	list := &widget.List{
		LazyRows: l.rows, Width: rosterWidth, Empty: "Nobody lives here.",
		Searchable: true, SearchHint: "A name, gear, trait, skill or move, such as: grapple, gap 4, stout dig",
	}
	sortBy := func(step int) {
		orders := view.RosterOrders()
		l.order = orders[(slices.Index(orders, l.order)+step+len(orders))%len(orders)]
		list.SelectFirst()
	}
	list.Keys = []keymap.Binding{
		keymap.DwarvesSort.Bind("sort", func() { sortBy(1) }),
		keymap.DwarvesSortBack.Bind("", func() { sortBy(-1) }),
	}
	widget.Panel{Title: c.Window.Reword("Dwarves"), Subtitle: l.subtitle, Width: 80, Height: 21, Body: list}.Open(c.Window)
}

func (l *colonistList) subtitle() string {
	keys := l.c.Window.Settings.NameKeys("({list_search} search, {dwarves_sort} sort)") // a narrow key bar has no room for them
	if l.order == view.ByFit {
		return keys
	}
	return keys + " by " + string(l.order)
}

func (l *colonistList) rows(search string) (int, func(int) widget.Row) {
	game := l.c.Game
	if basis := (listBasis{true, search, l.order, len(game.Colonists), game.LastCommand}); basis != l.basis {
		l.basis = basis
		l.matches = model.Read(game, func(reader view.Reader) []view.Match { return reader.Search(search, l.order) })
	}
	matches := l.matches
	return len(matches), func(index int) widget.Row {
		colonist, alive := game.Creature(matches[index].ID)
		if !alive {
			l.basis.found = false
			return widget.Row{}
		}
		return colonistRow(l.c, colonist, l.aside(colonist, matches[index]))
	}
}

// aside is what the list is sorted by, or else what was searched for, or else the mood.
func (l *colonistList) aside(colonist view.Creature, match view.Match) canvas.Line {
	const maxWidth = 16
	switch {
	case l.order == view.ByHealth:
		return style.LevelColor(colonist.Health).Linef("%d%%", colonist.Health)
	case l.order == view.BySpeed:
		return style.Plain.Linef("speed %v", colonist.Profile.Speed)
	case l.order == view.BySkill && len(colonist.Skills) > 0:
		return levelLine(slices.MaxFunc(colonist.Skills, func(a, b view.Level) int { return a.Value - b.Value }))
	case l.order == view.BySkill:
		return style.Muted.Line("no skill")
	case l.order != view.ByMood && match.Has.Value > 0:
		return levelLine(match.Has)
	case l.order != view.ByMood && match.Has.Name != "":
		return style.Plain.Line(match.Has.Name).Truncate(maxWidth)
	default:
		return style.LevelColor(colonist.Mood).Line(colonist.MoodWord)
	}
}

// roster lists the colonists whose names contain a text.
func roster(c *ingame.Context, query string) []view.Member {
	return model.Read(c.Game, func(r view.Reader) []view.Member { return r.Roster(query) })
}

func levelLine(level view.Level) canvas.Line {
	return canvas.Line{style.Plain.Text(describe.ShortWords(level.Name) + " "), style.Bright.Textf("%d", level.Value)}
}

func colonistRow(c *ingame.Context, colonist view.Creature, aside canvas.Line) widget.Row {
	const nameWidth = 14
	const margins = 4
	f := colonist.Figure
	name := describe.DistinctName(f, c.Game.Colonists, style.Bright)
	name = canvas.Join(c.Window.Display.FigureSwatch(f), name).Pad(nameWidth)
	activity := describe.ActivityWithin(colonist, rosterWidth-margins-name.Width()-aside.Width())
	return widget.Row{
		Line:    append(name, activity),
		Aside:   aside,
		Details: func() []canvas.Line { return colonistDetails(colonist) },
		Keys: slices.Concat(
			widget.OnEnter("sheet", func() { Sheet(c, f) }),
			[]keymap.Binding{whyBinding(func() { whyOf(c, f) })},
			creatureBindings(c, f),
		),
	}
}

func colonistDetails(colonist view.Creature) []canvas.Line {
	return slices.Concat(
		style.Sentences(colonist.Introduction[:min(len(colonist.Introduction), 1)]...),
		describe.Vitals(colonist, 18),
		[]canvas.Line{nil},
		style.Section("Gear", style.CommaList(colonist.Gear)...),
		style.Section("Squad", style.Sentences(colonist.Squad)...),
		style.Section("Traits", style.Sentences(colonist.Traits...)...),
		style.Section("Wishes for", style.Sentences(colonist.Wish)...),
	)
}

func whyBinding(do func()) keymap.Binding {
	return keymap.DwarfWhy.Bind("why", do)
}

func leadBinding(c *ingame.Context, f view.Figure, label string) keymap.Binding {
	return keymap.DwarfLead.Bind(label, func() {
		c.Tools.PutDown()
		c.Leader.Start(f)
	})
}

// creatureBindings work both in the list and on a sheet.
func creatureBindings(c *ingame.Context, f view.Figure) []keymap.Binding {
	follow := keymap.DwarfFollow.Bind("follow", func() { c.Map.Follow(f) })
	if f.Faction != world.Colony {
		return []keymap.Binding{follow}
	}
	move := func() {
		c.Map.Follow(f)
		c.Tools.PickUp(tool.Move(f))
	}
	return []keymap.Binding{
		follow,
		keymap.DwarfMove.Bind("move", move),
		leadBinding(c, f, ""),
		keymap.DwarfWork.Bind("work", func() { workAt(c, f.ID) }),
		renameBinding(c, f),
	}
}
