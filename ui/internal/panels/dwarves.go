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

// Dwarves lists the colonists. Only those in view are described, since there can be thousands.
func Dwarves(c *ingame.Context) {
	rows := func(query string) (int, func(int) widget.Row) {
		members := roster(c, query)
		return len(members), func(index int) widget.Row {
			colonist, alive := c.Game.Creature(members[index].ID)
			if !alive {
				return widget.Row{}
			}
			return colonistRow(c, colonist)
		}
	}
	list := &widget.List{LazyRows: rows, Width: rosterWidth, Searchable: true, Empty: "Nobody lives here."}
	widget.Panel{Title: c.Window.Reword("Dwarves"), Width: 80, Height: 21, Body: list}.Open(c.Window)
}

func roster(c *ingame.Context, query string) []view.Member {
	return model.Read(c.Game, func(r view.Reader) []view.Member { return r.Roster(query) })
}

func colonistRow(c *ingame.Context, colonist view.Creature) widget.Row {
	const nameWidth = 14
	const margins = 4
	f := colonist.Figure
	name := describe.DistinctName(f, c.Game.Colonists, style.Bright)
	name = canvas.Join(c.Window.Display.FigureSwatch(f), name).Pad(nameWidth)
	mood := style.LevelColor(colonist.Mood).Line(colonist.MoodWord)
	activity := describe.ActivityWithin(colonist, rosterWidth-margins-name.Width()-mood.Width())
	return widget.Row{
		Line:    append(name, activity),
		Aside:   mood,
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
		describe.Vitals(colonist, 18),
		[]canvas.Line{nil},
		style.Section("Squad", style.Sentences(colonist.Squad)...),
		style.Section("Traits", style.CommaList(colonist.Traits)...),
		style.Section("Wishes for", style.Sentences(colonist.Wish)...),
		style.Section("Gear", style.CommaList(colonist.Gear)...),
	)
}

func whyBinding(do func()) keymap.Binding {
	return keymap.Bind("w", "why", "Why it does what it does", do)
}

func leadBinding(c *ingame.Context, f view.Figure, label string) keymap.Binding {
	return keymap.Bind("p P", label, "Lead it yourself", func() {
		c.Tools.PutDown()
		c.Leader.Start(f)
	})
}

// creatureBindings work both in the list and on a sheet.
func creatureBindings(c *ingame.Context, f view.Figure) []keymap.Binding {
	follow := keymap.Bind("f", "follow", "Follow it on the map", func() { c.Map.Follow(f) })
	if f.Faction != world.Colony {
		return []keymap.Binding{follow}
	}
	move := func() {
		c.Map.Follow(f)
		c.Tools.PickUp(tool.Move(f))
	}
	return []keymap.Binding{
		follow,
		keymap.Bind("m", "move", "Send it somewhere", move),
		leadBinding(c, f, ""),
		keymap.Bind("t", "work", "Switch kinds of work on and off", func() { workAt(c, f.ID) }),
	}
}
