package panels

import (
	"fmt"
	"strconv"

	"colony/internal/sim/view"
	"colony/ui/internal/canvas"
	"colony/ui/internal/describe"
	"colony/ui/internal/ingame"
	"colony/ui/internal/keymap"
	"colony/ui/internal/model"
	"colony/ui/internal/style"
	"colony/ui/internal/widget"
)

// Buttons opens the lines and buttons that mods give to a building or an item.
// Those of a creature are on its [Sheet].
func Buttons(c *ingame.Context, f view.Figure) {
	panel := readPanel(c, f)
	height := choicePanelHeight(panelIntro(f, panel), max(1, len(panel.Buttons)))
	widget.Panel{Title: describe.Name(f), Width: choiceWidth, Height: height, Body: buttonList(c, f)}.Open(c.Window)
}

func readPanel(c *ingame.Context, f view.Figure) view.Panel {
	panel, _ := model.Find(c.Game, f.ID, view.Reader.Panel)
	return panel
}

func panelIntro(f view.Figure, panel view.Panel) (lines []canvas.Line) {
	if f.Kind.About != "" {
		lines = append(lines, style.Muted.Line(f.Kind.About))
	}
	return append(lines, style.Sentences(panel.Lines...)...)
}

func buttonList(c *ingame.Context, f view.Figure) *widget.List {
	press := func(number int) func() {
		return func() { c.OrderAndSay(fmt.Sprintf("press %d %d", f.ID, number), "Done.") }
	}
	list := &widget.List{FooterRows: choiceDetailRows, Empty: "There is nothing to press."}
	list.Rows = func() (rows []widget.Row) {
		panel := readPanel(c, f)
		list.Intro = panelIntro(f, panel)
		list.Keys = nil
		for i, button := range panel.Buttons {
			rows = append(rows, choiceRow(i+1, view.Choice{Button: button}, press(i+1)))
			list.Keys = append(list.Keys, keymap.Bind(strconv.Itoa(i+1), "", "", press(i+1)))
		}
		return rows
	}
	return list
}
