package panels

import (
	"fmt"
	"slices"
	"strconv"

	"colony/internal/sim/command"
	"colony/internal/sim/view"
	"colony/internal/text"
	"colony/ui/internal/canvas"
	"colony/ui/internal/describe"
	"colony/ui/internal/ingame"
	"colony/ui/internal/keymap"
	"colony/ui/internal/model"
	"colony/ui/internal/style"
	"colony/ui/internal/widget"
	"colony/ui/internal/window"
	"colony/world"
)

// Work has the dwarves down and the kinds of work across.
func Work(c *ingame.Context) { workAt(c, 0) }

// workAt opens the grid on one dwarf's row.
func workAt(c *ingame.Context, id world.ID) {
	const minRows = 15
	const maxRows = 40
	source := &workGrid{c: c}
	rows, columns := source.Refresh("")
	grid := &widget.Grid{
		Source:   source,
		Corner:   c.Window.Reword("Dwarves on it"),
		Empty:    "There is nobody here to give work to.",
		StartRow: slices.IndexFunc(source.members, func(m view.Member) bool { return m.ID == id }),
	}
	width, height := widget.GridSize(min(max(rows, minRows), maxRows), columns)
	widget.Panel{Title: "Work", Width: max(width, window.MinWidth), Height: height, Body: grid}.Open(c.Window)
}

// workGrid is a widget.GridSource. It describes only the dwarves in view, so a
// colony of thousands costs little more than one of ten.
type workGrid struct {
	c         *ingame.Context
	members   []view.Member
	staffing  []view.Staff
	described map[int]view.Creature // by row
}

func (g *workGrid) Refresh(query string) (rows, columns int) {
	g.members = roster(g.c, query)
	g.staffing = model.Read(g.c.Game, view.Reader.Staffing)
	g.described = map[int]view.Creature{}
	return len(g.members), len(g.staffing)
}

// dwarf returns the zero Creature for one that has died since Refresh.
func (g *workGrid) dwarf(row int) view.Creature {
	if _, known := g.described[row]; !known {
		g.described[row], _ = g.c.Game.Creature(g.members[row].ID)
	}
	return g.described[row]
}

// duty is how one dwarf stands to one kind of work.
type duty struct {
	able  bool
	on    bool
	skill int
}

func (g *workGrid) duty(row, column int) (d duty) {
	dwarf := g.dwarf(row)
	for _, labour := range dwarf.Labours {
		if labour.Name == g.staffing[column].Labour {
			d = duty{able: true, on: labour.On}
		}
	}
	for _, skill := range dwarf.Skills {
		if skill.Name == g.staffing[column].Labour {
			d.skill = skill.Value
		}
	}
	return d
}

func gridLabel(name string, selected bool) canvas.Line {
	if selected {
		return style.Heading(name)
	}
	return style.Plain.Line(name)
}

func (g *workGrid) Heading(column int, selected bool) [widget.GridHeadingRows]canvas.Line {
	staff := g.staffing[column]
	count := style.Muted.Linef("%d of %d", staff.On, staff.Able)
	if staff.On == 0 {
		count = canvas.Line{style.Bad.Bold("nobody")}
	} else if count.Width() >= widget.GridCellWidth {
		count = style.Muted.Linef("%d", staff.On)
	}
	return [...]canvas.Line{gridLabel(text.Capital(describe.ShortWords(staff.Labour)), selected), count}
}

func (g *workGrid) Label(row int, selected bool) canvas.Line {
	f := g.dwarf(row).Figure
	if f.ID == 0 {
		return nil
	}
	return canvas.Join(g.c.Window.Display.FigureSwatch(f), gridLabel(describe.Name(f), selected))
}

func (g *workGrid) Cell(row, column int) canvas.Line {
	d := g.duty(row, column)
	if !d.able {
		return style.Faint.Line(" -")
	}
	cell := style.Checkbox(d.on, strconv.Itoa(d.skill))
	if d.skill == 0 {
		cell[1].Fore = style.Muted
	}
	return cell
}

func (g *workGrid) Footer(row, column int) canvas.Line {
	dwarf := g.dwarf(row)
	if dwarf.ID == 0 {
		return nil
	}
	name := style.Bright.Text(describe.Name(dwarf.Figure))
	work := describe.ShortWords(g.staffing[column].Labour)
	d := g.duty(row, column)
	if !d.able {
		return canvas.Line{name, style.Plain.Text(" cannot do this work: " + work + ".")}
	}
	return canvas.Line{
		name,
		style.Plain.Textf(": %s is %s, skill %d of 10. ", work, describe.OnOff(d.on), d.skill),
		style.Muted.Text("Now "), describe.Activity(dwarf), style.Muted.Text("."),
	}
}

func (g *workGrid) Bindings(row, column int) []keymap.Binding {
	switchCell := func() { g.switchCell(row, column) }
	switchRow := func() { g.switchRow(row) }
	switchColumn := func() { g.switchColumn(column) }
	openSheet := func() {
		if dwarf := g.dwarf(row); dwarf.ID != 0 {
			Sheet(g.c, dwarf.Figure)
		}
	}
	return []keymap.Binding{
		keymap.ListChoose.Bind("switch", switchCell).WithAbout("Switch this work on or off for this dwarf").Or(keymap.ListSwitch),
		keymap.WorkRow.Bind("row", switchRow),
		keymap.WorkColumn.Bind("column", switchColumn),
		keymap.WorkSheet.Bind("sheet", openSheet),
	}
}

func (g *workGrid) Click(row, column int) {
	switch {
	case row < 0:
		g.switchColumn(column)
	case column < 0:
		g.switchRow(row)
	default:
		g.switchCell(row, column)
	}
}

func (g *workGrid) assign(who, labour string, on bool) {
	g.c.Order(fmt.Sprintf("work %s %s %s", who, labour, describe.OnOff(on)))
}

func (g *workGrid) switchCell(row, column int) {
	if d := g.duty(row, column); d.able {
		g.assign(fmt.Sprint(g.members[row].ID), g.staffing[column].Labour, !d.on)
	}
}

// switchRow turns everything on, or off if it is all on already. So does switchColumn.
func (g *workGrid) switchRow(row int) {
	dwarf := g.dwarf(row)
	on := slices.ContainsFunc(dwarf.Labours, func(l view.Labour) bool { return !l.On })
	for _, labour := range dwarf.Labours {
		if labour.On != on {
			g.assign(fmt.Sprint(dwarf.ID), labour.Name, on)
		}
	}
}

func (g *workGrid) switchColumn(column int) {
	staff := g.staffing[column]
	g.assign(command.Everyone, staff.Labour, staff.On < staff.Able)
}
