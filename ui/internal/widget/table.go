package widget

import (
	"image"
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"colony/ui/internal/canvas"
	"colony/ui/internal/keymap"
	"colony/ui/internal/style"
	"colony/ui/internal/window"
)

// table is what a List and a Grid share: a tview.Table that can be searched, and
// whose cells are made only as they come into view.
type table struct {
	view    *tview.Table
	window  *window.Window
	content lazyCells
	fixed   image.Point // the columns and rows that do not scroll, and cannot be selected
	search  string

	searchHint string
}

// lazyCells is a tview.TableContent. tview asks for each cell several times in a frame.
type lazyCells struct {
	tview.TableContentReadOnly
	size  image.Point
	build func(row, column int) *tview.TableCell
	built map[image.Point]*tview.TableCell
}

func (c *lazyCells) GetRowCount() int    { return c.size.Y }
func (c *lazyCells) GetColumnCount() int { return c.size.X }

func (c *lazyCells) GetCell(row, column int) *tview.TableCell {
	at := image.Pt(column, row)
	if !at.In(image.Rectangle{Max: c.size}) {
		return nil
	}
	if c.built[at] == nil {
		c.built[at] = c.build(row, column)
	}
	return c.built[at]
}

func newTable(w *window.Window, fixed image.Point, build func(row, column int) *tview.TableCell) *table {
	t := &table{view: tview.NewTable(), window: w, fixed: fixed}
	t.content = lazyCells{build: build, built: map[image.Point]*tview.TableCell{}}
	t.view.SetContent(&t.content)
	t.view.SetFixed(fixed.Y, fixed.X)
	t.view.SetSelectable(true, true)
	t.view.SetBordersColor(tcell.ColorDefault)
	return t
}

// resize forgets the cells, and keeps the selection inside the table and in view.
// Its counts, like those of selected and selectCell, leave out the fixed rows and columns.
func (t *table) resize(rows, columns int) {
	t.content.size = t.fixed.Add(image.Pt(columns, rows))
	clear(t.content.built)
	row, column := t.selected()
	t.selectCell(min(row, rows-1), min(column, columns-1))
	// Once a table has been short, tview sticks to its end until an offset is set.
	t.view.SetOffset(t.view.GetOffset())
}

func (t *table) selected() (row, column int) {
	row, column = t.view.GetSelection()
	return row - t.fixed.Y, column - t.fixed.X
}

func (t *table) selectCell(row, column int) {
	t.view.Select(t.fixed.Y+max(row, 0), t.fixed.X+max(column, 0))
}

// send gives tview a key that moves the selection, unless there is no cell to
// select. tview would then search the fixed cells for one for ever.
func (t *table) send(key tcell.Key) {
	if t.content.size.X > t.fixed.X && t.content.size.Y > t.fixed.Y {
		sendKey(t.view, key)
	}
}

// scroll moves the selection up or down. It restores the column, which tview changes on Home and End.
func (t *table) scroll(key tcell.Key) {
	_, column := t.selected()
	t.send(key)
	row, _ := t.selected()
	t.selectCell(row, column)
}

// newCell returns a cell whose text keeps its own colours, and which cannot be selected.
func (t *table) newCell(line canvas.Line, back canvas.Color) *tview.TableCell {
	return tview.NewTableCell(t.window.Theme.Markup(line, back)).SetSelectable(false)
}

// draw calls onClick with a row or column below 0 for one that is fixed.
func (t *table) draw(c canvas.Canvas, area bodyArea, onClick func(row, column int)) {
	t.view.SetBackgroundColor(t.window.Theme.Background(style.Panel).Terminal())
	c.Draw(t.view)
	first, _ := t.view.GetOffset()
	drawScrollbar(area.frame, first, c.Height()-t.fixed.Y, t.content.size.Y-t.fixed.Y)
	area.buttons.AddArea(c, func(at image.Point) {
		if row, column := t.view.CellAt(at.X, at.Y); row >= 0 && column >= 0 {
			onClick(row-t.fixed.Y, column-t.fixed.X)
		}
	})
}

// openSearch narrows the table as the player types, and lets the arrows choose in it.
func (t *table) openSearch() {
	t.search = ""
	Prompt{
		Label: "Search",
		OnChange: func(text string) {
			t.search = strings.TrimSpace(text)
			_, column := t.selected()
			t.selectCell(0, column)
		},
		Hints:    func(string) []canvas.Line { return style.Sentences(t.searchHint) },
		OnCancel: func() { t.search = "" },
		Keys: []keymap.Binding{
			keymap.Bind("Up", "", "", func() { t.scroll(tcell.KeyUp) }),
			keymap.Bind("Down", "", "", func() { t.scroll(tcell.KeyDown) }),
		},
	}.Open(t.window)
}
