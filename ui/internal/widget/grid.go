package widget

import (
	"image"
	"slices"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"colony/ui/internal/canvas"
	"colony/ui/internal/keymap"
	"colony/ui/internal/style"
	"colony/ui/internal/window"
)

// Grid is a body of cells, with labels down its left, headings across its top, and
// a line about the selected cell at its foot. It scrolls both ways.
type Grid struct {
	Source   GridSource
	Corner   string // over the labels
	Empty    string // shown when there are no cells
	StartRow int    // the row that is selected at first

	table         *table
	rows, columns int
}

// GridSource is asked only for the rows in view.
type GridSource interface {
	// Refresh is called before the other methods, for each key and each frame.
	Refresh(query string) (rows, columns int)
	Heading(column int, selected bool) [GridHeadingRows]canvas.Line
	Label(row int, selected bool) canvas.Line
	Cell(row, column int) canvas.Line
	Footer(row, column int) canvas.Line
	// Bindings are those of the selected cell.
	Bindings(row, column int) []keymap.Binding
	// Click has a row below 0 for a heading, and a column below 0 for a label.
	Click(row, column int)
}

// The measures of a grid, in cells of the screen.
const (
	GridHeadingRows = 2
	GridCellWidth   = 8 // with the gap before it, where the marker goes
	gridLabelWidth  = 15
	gridFooterRows  = 1
)

// GridSize returns the size of a panel that shows so many rows and columns.
func GridSize(rows, columns int) (width, height int) {
	const margins = 4
	const borderAndRule = 3
	width = gridLabelWidth + columns*GridCellWidth + margins
	height = GridHeadingRows + rows + gridFooterRows + borderAndRule
	return width, height
}

func (g *Grid) attach(w *window.Window) {
	g.table = newTable(w, image.Pt(1, GridHeadingRows), g.buildCell)
	g.table.selectCell(g.StartRow, 0)
}

func (g *Grid) refresh() {
	g.rows, g.columns = g.Source.Refresh(g.query())
	g.table.resize(g.rows, g.columns)
}

func (g *Grid) isEmpty() bool { return g.rows == 0 || g.columns == 0 }

func (g *Grid) buildCell(tableRow, tableColumn int) *tview.TableCell {
	row, column := tableRow-GridHeadingRows, tableColumn-1
	selectedRow, selectedColumn := g.table.selected()
	var line canvas.Line
	width := GridCellWidth - 1
	switch {
	case row >= 0 && column >= 0:
		line = g.Source.Cell(row, column)
	case column >= 0:
		line = g.Source.Heading(column, column == selectedColumn)[tableRow]
	case row >= 0:
		line = g.Source.Label(row, row == selectedRow)
	case row == -1:
		line = style.Muted.Line(g.Corner)
	}
	if column < 0 {
		width = gridLabelWidth
	}
	return g.table.newCell(line.Fit(width), style.Panel).SetSelectable(row >= 0 && column >= 0)
}

func (g *Grid) draw(area bodyArea) {
	g.refresh()
	if g.isEmpty() {
		area.inside.Print(0, 0, style.Muted.Line(g.Empty))
		return
	}
	cells, footer := splitFooter(area.inside, gridFooterRows)
	footer.Print(0, 0, g.Source.Footer(g.table.selected()))

	// The table gets room for whole columns only, or tview would show a part of the next.
	shown := min((cells.Width()-gridLabelWidth)/GridCellWidth, g.columns)
	g.table.draw(cells.Part(0, 0, gridLabelWidth+shown*GridCellWidth, cells.Height()), area, g.click)
	g.drawSelectedRow(cells, shown)
	g.drawColumnArrows(area, shown)
}

// drawSelectedRow draws over tview's selection, which would put the whole cell in one colour.
func (g *Grid) drawSelectedRow(cells canvas.Canvas, shown int) {
	row, selectedColumn := g.table.selected()
	firstRow, firstColumn := g.table.view.GetOffset()
	line := cells.Row(GridHeadingRows + row - firstRow)
	line.Fill(style.Bar)
	line.Print(0, 0, g.Source.Label(row, true).Truncate(gridLabelWidth))
	for i := range min(shown, g.columns-firstColumn) {
		cell := line.Part(gridLabelWidth+i*GridCellWidth, 0, GridCellWidth, 1)
		if firstColumn+i == selectedColumn {
			cell.Fill(style.Highlight)
			cell.Print(0, 0, style.Marker())
		}
		cell.Print(1, 0, g.Source.Cell(row, firstColumn+i))
	}
}

// drawColumnArrows says on the top border that more columns are out of view.
func (g *Grid) drawColumnArrows(area bodyArea, shown int) {
	const width = 8
	border := area.frame.Inset(2, 0).Row(0)
	arrow := func(x int, label string, column int) {
		spot := border.Part(x, 0, width, 1)
		spot.Print(0, 0, style.Accent.Line(label))
		area.buttons.Add(spot, func() {
			row, _ := g.table.selected()
			g.table.selectCell(row, column)
		})
	}
	_, first := g.table.view.GetOffset()
	if first > 0 {
		arrow(border.Width()-2*width-1, " ← more ", first-1)
	}
	if first+shown < g.columns {
		arrow(border.Width()-width, " more → ", first+shown)
	}
}

func (g *Grid) click(row, column int) {
	if row < 0 && column < 0 {
		return
	}
	newRow, newColumn := g.table.selected()
	if row >= 0 {
		newRow = row
	}
	if column >= 0 {
		newColumn = column
	}
	g.table.selectCell(newRow, newColumn)
	g.Source.Click(row, column)
}

func (g *Grid) bindings() []keymap.Binding {
	var cell []keymap.Binding
	g.refresh()
	if !g.isEmpty() {
		cell = g.Source.Bindings(g.table.selected())
	}
	return slices.Concat(cell, []keymap.Binding{
		keymap.ListSearch.Bind("search", g.table.openSearch).WithAbout("Search by name"),
		keymap.ListLeft.Bind("", func() { g.table.send(tcell.KeyLeft) }),
		keymap.ListRight.Bind("", func() { g.table.send(tcell.KeyRight) }),
	})
}

func (g *Grid) scrollBindings() []keymap.Binding { return scrollBindings(g.table.scroll) }

func (g *Grid) query() string { return g.table.search }

func (g *Grid) onShow() {}
