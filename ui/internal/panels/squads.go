package panels

import (
	"fmt"
	"slices"
	"strings"

	"colony/internal/sim/view"
	"colony/ui/internal/canvas"
	"colony/ui/internal/describe"
	"colony/ui/internal/ingame"
	"colony/ui/internal/keymap"
	"colony/ui/internal/model"
	"colony/ui/internal/style"
	"colony/ui/internal/tool"
	"colony/ui/internal/widget"
)

// squadNames are given to new squads in turn. The squad command takes any other.
var squadNames = []string{"Axe", "Boar", "Coal", "Drum", "Ember", "Flint", "Gold", "Helm", "Iron"}

// Squads lists the squads with their orders. If there is none, it begins the first.
func Squads(c *ingame.Context) {
	if len(readSquads(c)) == 0 {
		newSquad(c)
		return
	}
	another := func() { newSquad(c) }
	rows := func() (rows []widget.Row) {
		for _, squad := range readSquads(c) {
			rows = append(rows, squadRow(c, squad))
		}
		key := style.Heading(c.Window.Settings.Key(keymap.SquadNew))
		return append(rows, widget.Row{Line: style.Plain.Line("New squad"), Aside: key, Keys: widget.OnEnter("make", another)})
	}
	keys := []keymap.Binding{keymap.SquadNew.Bind("", another)}
	list := &widget.List{Rows: rows, Keys: keys, FooterRows: 4}
	widget.Panel{Title: "Squads", Width: 64, Height: 15, Body: list}.Open(c.Window)
}

func readSquads(c *ingame.Context) []view.SquadOrders {
	return model.Read(c.Game, view.Reader.SquadOrders)
}

// findSquad returns a squad that has no members if there is none of that name.
func findSquad(c *ingame.Context, name string) view.SquadOrders {
	for _, squad := range readSquads(c) {
		if strings.EqualFold(squad.Name, name) {
			return squad
		}
	}
	return view.SquadOrders{Squad: view.Squad{Name: name}}
}

func squadRow(c *ingame.Context, squad view.SquadOrders) widget.Row {
	const nameWidth = 18
	details := func() []canvas.Line {
		const maxNamed = 40
		var names []string
		for _, id := range squad.Members[:min(len(squad.Members), maxNamed)] {
			member, _ := c.Game.Creature(id)
			names = append(names, describe.Name(member.Figure))
		}
		return style.CommaList(names)
	}
	disband := func() { c.OrderAndSay("squad "+squad.Name, squad.Name+" is disbanded.") }
	return widget.Row{
		Line:    append(style.Bright.Line(squad.Name).Pad(nameWidth), describe.SquadOrders(squad)),
		Aside:   style.Muted.Line(c.Window.Reword(describe.Count(len(squad.Members), "dwarf", "dwarves"))),
		Details: details,
		Keys: slices.Concat(
			widget.OnEnter("members", func() { squadMembers(c, squad.Name) }),
			squadBindings(c, squad.Name),
			[]keymap.Binding{
				keymap.SquadDismiss.Bind("dismiss", func() { c.Dismiss(squad.Name) }),
				keymap.SquadDisband.Bind("disband", disband),
			},
		),
	}
}

// squadBindings give a squad its orders, from the list of squads or of its members.
func squadBindings(c *ingame.Context, name string) []keymap.Binding {
	ifAnyMembers := func(do func()) func() {
		return func() {
			if len(findSquad(c, name).Members) == 0 {
				c.Window.ShowError(fmt.Errorf("%s has no members yet; %s adds one", name, c.Window.Settings.Key(keymap.ListChoose)))
				return
			}
			do()
		}
	}
	return []keymap.Binding{
		keymap.SquadGuard.Bind("guard", ifAnyMembers(func() { c.Tools.PickUp(tool.Guard(name)) })),
		keymap.SquadAttack.Bind("attack", ifAnyMembers(func() { c.Attack(name) })),
	}
}

func newSquad(c *ingame.Context) {
	for i := 0; ; i++ {
		name := squadNames[i%len(squadNames)]
		if round := i / len(squadNames); round > 0 {
			name += fmt.Sprint(round + 1)
		}
		if len(findSquad(c, name).Members) == 0 {
			squadMembers(c, name)
			return
		}
	}
}

// squadMembers lists the colonists, each with a switch that puts it in a squad.
func squadMembers(c *ingame.Context, name string) {
	rows := func(query string) (int, func(int) widget.Row) {
		colonists := roster(c, query)
		return len(colonists), func(index int) widget.Row {
			colonist, alive := c.Game.Creature(colonists[index].ID)
			if !alive {
				return widget.Row{}
			}
			return memberRow(c, name, colonist)
		}
	}
	atCursor := slices.IndexFunc(roster(c, ""), func(m view.Member) bool { return m.ID == c.Map.Cursor.Selected })
	list := &widget.List{
		LazyRows:   rows,
		Keys:       squadBindings(c, name),
		Searchable: true,
		Start:      max(0, atCursor),
		Empty:      "Nobody lives here.",
	}
	widget.Panel{Title: "Who is in " + name, Width: 76, Height: 21, Body: list}.Open(c.Window)
}

func memberRow(c *ingame.Context, squad string, colonist view.Creature) widget.Row {
	const nameWidth = 18
	member := colonist.Squad == squad
	toggle := func() {
		words := []string{"squad", squad}
		for _, id := range findSquad(c, squad).Members {
			if id != colonist.ID {
				words = append(words, describe.ID(id))
			}
		}
		if !member {
			words = append(words, describe.ID(colonist.ID))
		}
		c.Order(strings.Join(words, " "))
	}
	row := widget.Row{
		Line: canvas.Join(
			style.Checkbox(member, describe.Name(colonist.Figure)).Pad(nameWidth),
			style.Muted.Line(strings.Join(slices.Concat(colonist.Gear, colonist.Traits), ", ")),
		),
		Keys: append(widget.OnToggle(toggle), leadBinding(c, colonist.Figure, "lead")),
	}
	if colonist.Squad != "" && !member {
		row.Aside = style.Accent.Line("in " + colonist.Squad)
	}
	return row
}

// Dismiss ends the orders to guard and attack. If a squad has some, it asks whose.
func Dismiss(c *ingame.Context) {
	var rows []widget.Row
	add := func(line canvas.Line, squad string) {
		dismiss := func() {
			c.Window.ClosePanels()
			c.Dismiss(squad)
		}
		rows = append(rows, widget.Row{Line: line, Keys: widget.OnEnter("dismiss", dismiss)})
	}
	add(style.Bright.Line("Everyone"), "")
	start := 0
	for _, squad := range readSquads(c) {
		if squad.Post == nil && squad.Target == 0 {
			continue
		}
		if squad.Post != nil && squad.Post.Contains(c.Map.Cursor.At) {
			start = len(rows)
		}
		add(canvas.Line{style.Bright.Text(squad.Name + " "), describe.SquadOrders(squad)}, squad.Name)
	}
	if len(rows) == 1 {
		c.Dismiss("")
		return
	}
	list := &widget.List{Rows: widget.Fixed(rows), Start: start}
	widget.Panel{Title: "Dismiss, back to work", Width: 56, Height: len(rows) + 2, Body: list}.Open(c.Window)
}
