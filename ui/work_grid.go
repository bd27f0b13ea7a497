package ui

import (
	"fmt"
	"slices"

	"colony/internal/app/play"
	"colony/internal/sim"
	"colony/internal/text"
	"colony/ui/internal/canvas"
)

const (
	workNameWidth = 15
	workCellWidth = 8
	workHeadRows  = 2
	workFootRows  = 2
)

// workGrid has the dwarves down and the kinds of work across. Only the dwarves
// in view are described, so a colony of thousands costs little more than one of ten.
type workGrid struct {
	colony *colony
	search string

	row, column           int
	firstRow, firstColumn int

	// What the last frame showed.
	shown    int
	total    int
	staffing []sim.Staff
	inView   []sim.Creature
}

func (c *colony) openWorkGrid() { c.app.open(&workGrid{colony: c}) }

// openWorkGridAt opens it on one dwarf's row.
func (c *colony) openWorkGridAt(f sim.Figure) {
	roster := play.Read(c.session, func(game *sim.Game) []sim.Member { return game.Roster("") })
	c.app.open(&workGrid{colony: c, row: slices.IndexFunc(roster, func(m sim.Member) bool { return m.ID == f.ID })})
}

func describeAll(game *sim.Game, members []sim.Member) (creatures []sim.Creature) {
	for _, member := range members {
		creature, _ := game.Creature(member.ID)
		creatures = append(creatures, creature)
	}
	return creatures
}

func (g *workGrid) observe(game *sim.Game) []sim.Creature {
	roster := game.Roster(g.search)
	g.total, g.staffing = len(roster), game.Staffing()
	g.row, g.firstRow = keepInView(g.row, g.firstRow, g.shown, g.total)
	return describeAll(game, roster[g.firstRow:min(g.total, g.firstRow+g.shown)])
}

func (g *workGrid) draw(c canvas.Canvas) {
	const border, leastRows, mostRows = 2, 15, 40
	around := border + workHeadRows + workFootRows
	g.shown = min(max(g.colony.overview.Population, g.total, leastRows), mostRows, c.Height()-2-around)
	g.inView = play.Read(g.colony.session, g.observe)

	width := max(leastWidth, workNameWidth+len(g.staffing)*workCellWidth+2*border)
	frame, inside := openPanel(c, searchedTitle("Work", g.search), width, g.shown+around)
	if len(g.inView) == 0 || len(g.staffing) == 0 {
		inside.Print(0, 0, say(muted, "There is nobody here to give work to."))
		return
	}
	across := (inside.Width() - workNameWidth) / workCellWidth
	g.column, g.firstColumn = keepInView(g.column, g.firstColumn, across, len(g.staffing))
	end := min(len(g.staffing), g.firstColumn+across)
	g.drawHead(inside, end)
	for y, creature := range g.inView {
		g.drawRow(inside.Row(workHeadRows+y), creature, g.firstRow+y, end)
	}
	foot := inside.Below(workHeadRows + g.shown)
	foot.Print(0, 0, canvas.Line{faint.Repeat("─", foot.Width())})
	foot.Print(0, 1, g.account())
	drawScrollbar(frame, g.firstRow, g.shown, g.total)
	g.drawMoreColumns(frame.Inset(2, 0).Row(0), end)
}

func (g *workGrid) cell(row canvas.Canvas, column int) canvas.Canvas {
	return row.Part(workNameWidth+(column-g.firstColumn)*workCellWidth, 0, workCellWidth, row.Height())
}

func (g *workGrid) drawHead(c canvas.Canvas, end int) {
	c.Print(0, 1, say(muted, "Dwarves on it"))
	for column := g.firstColumn; column < end; column++ {
		staff, head := g.staffing[column], g.cell(c.Part(0, 0, c.Width(), workHeadRows), column)
		name, count := plain.Text(text.Capital(spokenName(staff.Labour))), muted.Textf("%d of %d", staff.On, staff.Able)
		if column == g.column {
			name = accent.Bold(name.Text)
		}
		if len(count.Text) >= workCellWidth {
			count = muted.Textf("%d", staff.On)
		}
		if staff.On == 0 {
			count = bad.Bold("nobody")
		}
		head.Part(1, 0, workCellWidth, workHeadRows).PrintLines([]canvas.Line{{name}, {count}})
		g.colony.app.addButton(head, func() { g.column = column; g.switchColumn() })
	}
}

func (g *workGrid) drawMoreColumns(edge canvas.Canvas, end int) {
	arrow := func(x int, label string, column int) {
		spot := edge.Part(edge.Width()-x, 0, 8, 1)
		spot.Print(0, 0, say(accent, label))
		g.colony.app.addButton(spot, func() { g.column = column })
	}
	if g.firstColumn > 0 {
		arrow(17, " ← more ", g.firstColumn-1)
	}
	if end < len(g.staffing) {
		arrow(8, " more → ", end)
	}
}

func (g *workGrid) drawRow(c canvas.Canvas, creature sim.Creature, row, end int) {
	app, name := g.colony.app, plain.Text(nameOf(creature.Figure))
	if row == g.row {
		c.Fill(bar)
		name = accent.Bold(name.Text)
	}
	label := c.Part(0, 0, workNameWidth, 1)
	label.Print(0, 0, canvas.Join(app.display.FigureSwatch(creature.Figure), canvas.Line{name}))
	app.addButton(label, func() { g.row = row; g.switchRow() })
	for column := g.firstColumn; column < end; column++ {
		cell := g.cell(c, column)
		if row == g.row && column == g.column {
			cell.Fill(highlight)
			cell.Print(0, 0, heading("▸"))
		}
		cell.Print(1, 0, workCell(creature, g.staffing[column].Labour))
		app.addButton(cell, func() { g.row, g.column = row, column; g.switchCell() })
	}
}

func dutyOf(creature sim.Creature, labour string) (on, able bool) {
	i := slices.IndexFunc(creature.Labours, func(l sim.Labour) bool { return l.Name == labour })
	return i >= 0 && creature.Labours[i].On, i >= 0
}

func skillOf(creature sim.Creature, labour string) int {
	if i := slices.IndexFunc(creature.Skills, func(l sim.Level) bool { return l.Name == labour }); i >= 0 {
		return creature.Skills[i].Value
	}
	return 0
}

func workCell(creature sim.Creature, labour string) canvas.Line {
	on, able := dutyOf(creature, labour)
	if !able {
		return say(faint, " -")
	}
	skill := skillOf(creature, labour)
	cell := checkbox(on, fmt.Sprint(skill))
	if skill == 0 {
		cell[1].Fore = muted
	}
	return cell
}

// account puts the chosen cell into words.
func (g *workGrid) account() canvas.Line {
	creature, staff, _ := g.chosen()
	name, work := bright.Text(nameOf(creature.Figure)), spokenName(staff.Labour)
	on, able := dutyOf(creature, staff.Labour)
	if !able {
		return canvas.Line{name, plain.Text(" cannot do this work: " + work + ".")}
	}
	return canvas.Line{
		name, plain.Textf(": %s is %s, skill %d of 10. ", work, onOrOff(on), skillOf(creature, staff.Labour)),
		muted.Text("Now "), activity(creature), muted.Text("."),
	}
}

// chosen looks again, because several keys can come between two frames.
func (g *workGrid) chosen() (creature sim.Creature, staff sim.Staff, found bool) {
	if g.row < g.firstRow || g.row >= g.firstRow+len(g.inView) {
		g.inView = play.Read(g.colony.session, g.observe)
	}
	if len(g.inView) == 0 || len(g.staffing) == 0 {
		return creature, staff, false
	}
	return g.inView[g.row-g.firstRow], g.staffing[max(0, min(g.column, len(g.staffing)-1))], true
}

func (g *workGrid) assign(who, labour string, on bool) {
	g.colony.order(fmt.Sprintf("work %s %s %s", who, labour, onOrOff(on)))
	g.inView = nil
}

func (g *workGrid) switchCell() {
	creature, staff, _ := g.chosen()
	if on, able := dutyOf(creature, staff.Labour); able {
		g.assign(fmt.Sprint(creature.ID), staff.Labour, !on)
	}
}

// switchRow turns everything on, or off if it is all on already. So does switchColumn.
func (g *workGrid) switchRow() {
	creature, _, _ := g.chosen()
	on := slices.ContainsFunc(creature.Labours, func(l sim.Labour) bool { return !l.On })
	for _, labour := range creature.Labours {
		if labour.On != on {
			g.assign(fmt.Sprint(creature.ID), labour.Name, on)
		}
	}
}

func (g *workGrid) switchColumn() {
	if _, staff, found := g.chosen(); found {
		g.assign(sim.Everyone, staff.Labour, staff.On < staff.Able)
	}
}

func (g *workGrid) openSheet() {
	if creature, _, found := g.chosen(); found {
		g.colony.app.open(newSheet(g.colony, creature.Figure))
	}
}

func (g *workGrid) keys() []binding {
	move := func(rows int) { g.row += rows }
	search := func() { g.colony.app.open(newSearch(g.colony.app, &g.search, &g.row)) }
	return slices.Concat([]binding{
		bind("Enter Space", "switch", "Switch this work on or off for this dwarf", g.switchCell),
		bind("r", "row", "Switch all of this dwarf's work; or click the name", g.switchRow),
		bind("c", "column", "Switch this work for the whole colony; or click its heading", g.switchColumn),
		bind("s", "sheet", "Open this dwarf's sheet", g.openSheet),
		bind("/", "search", "Search by name", search),
		bind("Left h", "", "Left", func() { g.column-- }),
		bind("Right l", "", "Right", func() { g.column++ }),
	}, scrollKeys(g.shown, move))
}
