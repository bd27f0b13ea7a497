package menus

import (
	"cmp"
	"fmt"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"colony/ui/internal/canvas"
	"colony/ui/internal/describe"
	"colony/ui/internal/keymap"
	"colony/ui/internal/mapview"
	"colony/ui/internal/panels"
	"colony/ui/internal/style"
	"colony/ui/internal/widget"
	"colony/ui/internal/window"
)

// logo has two cells to each #, so that its pixels are square.
var logo = []string{
	" ####  ###  #     ###  #   # #   #",
	"#     #   # #    #   # ##  # #   #",
	"#     #   # #    #   # # # #  ### ",
	"#     #   # #    #   # #  ##   #  ",
	" ####  ###  ####  ###  #   #   #  ",
}

// titlePage is the page that the game opens on.
type titlePage struct {
	*tview.Box
	menus   *Menus
	menu    *widget.Menu
	buttons window.Buttons
}

// ShowTitle replaces every page with the title.
func (m *Menus) ShowTitle() {
	m.forgetStarts()
	t := &titlePage{Box: tview.NewBox(), menus: m}
	t.menu = widget.NewMenu(m.Window, t.choices)
	m.Window.Reset(t)
}

func (t *titlePage) choices() []widget.Choice {
	m := t.menus
	return []widget.Choice{
		{Action: keymap.TitleNew, Name: "New colony", Do: m.startRandom},
		{Action: keymap.TitleExpedition, Name: "Expedition", Do: m.OpenExpedition},
		{Action: keymap.TitleToday, Name: "Seed of the day", Do: m.startToday},
		{Action: keymap.TitleContinue, Name: "Continue", Do: m.loadLatest},
		{Action: keymap.MenuLoad, Name: "Load", Do: m.OpenLoadMenu},
		{Action: keymap.TitleScenarios, Name: "Scenarios", Do: m.openScenarios},
		{Action: keymap.TitlePastRuns, Name: "Past runs", Do: m.openPastRuns},
		{Action: keymap.TitleMods, Name: "Mods", Do: m.openMods},
		{Action: keymap.MenuSettings, Name: "Settings", Do: m.OpenSettings},
		{Action: keymap.MenuQuit, Name: "Quit", Do: m.Window.Stop},
	}
}

// options are those of a new colony, which have a line under the menu.
func (t *titlePage) options() []widget.Choice {
	m := t.menus
	return []widget.Choice{
		{Action: keymap.TitleStart, Name: "Start: " + m.startName(), Do: func() { m.askStart(t.menu.SelectFirst) }},
		{Action: keymap.TitleDifficulty, Name: m.difficultyName(), Do: func() { m.askDifficulty(t.menu.SelectFirst) }},
		{Action: keymap.TitleIronman, Name: m.ironmanName(), Do: m.toggleIronman},
		{Action: keymap.TitleSeed, Name: "Seed", Do: m.askSeed},
	}
}

func (m *Menus) startName() string {
	s := m.starts()
	if rank := s.rankOf(s.next); rank > 0 {
		return fmt.Sprintf("%s, rank %d", s.next.Label, rank)
	}
	return cmp.Or(s.next.Label, "none loads")
}

func (m *Menus) difficultyName() string {
	return "Difficulty: " + cmp.Or(m.difficulty, m.starts().next.Difficulty, "default")
}

func (m *Menus) ironmanName() string { return "Ironman: " + describe.OnOff(m.Ironman) }

func (t *titlePage) Bindings() []keymap.Binding {
	bindings := t.menu.Bindings()
	for _, option := range t.options() {
		bindings = append(bindings, option.Binding())
	}
	return bindings
}

func (t *titlePage) drawOptions(row canvas.Canvas) {
	var hints []canvas.Line
	options := t.options()
	for _, option := range options {
		hints = append(hints, canvas.Join(canvas.Spaces(1), t.menus.Window.Hint(option.Action, option.Name), canvas.Spaces(1)))
	}
	row = row.Centre(canvas.Join(hints...).Width(), 1)
	row.Fill(style.Panel)
	for i, hint := range hints {
		end := row.Print(0, 0, hint)
		t.buttons.Add(row.Part(0, 0, end, 1), options[i].Do)
		row = row.From(end)
	}
}

func (t *titlePage) Buttons() *window.Buttons { return &t.buttons }

func (t *titlePage) Draw(screen tcell.Screen) {
	const menuWidth = 28
	const maxHeight = 26
	w := t.menus.Window
	c := w.Canvas(screen, t)
	mapview.PaintDusk(c, w.Display)
	c = c.Centre(c.Width(), min(c.Height(), maxHeight))
	drawLogo(c.Centre(2*len(logo[0])+1, c.Height()), w.Display)
	c.PrintCentred(len(logo)+2, style.Bright.Line(t.menus.motto()))

	box := c.Part((c.Width()-menuWidth)/2, len(logo)+4, menuWidth, t.menu.Len()+2)
	box.Fill(style.Panel)
	t.buttons.Clear()
	t.menu.Draw(box.Inset(1, 1), &t.buttons)
	t.drawOptions(c.Row(len(logo) + 4 + box.Height()))
}

// motto is the line under the logo. Once the player has chosen a start, it is about that.
func (m *Menus) motto() string {
	start := m.starts().next
	if m.chosenStart == "" || start.Name != m.chosenStart {
		return "Dig deep. Kill what wakes."
	}
	if style.Bright.Line(start.About).Width() > window.MinWidth-2 {
		return start.Label
	}
	return start.About
}

// drawLogo shades the letters like metal that is hot at the top.
func drawLogo(c canvas.Canvas, display mapview.Display) {
	hot, cooling := canvas.Hex(0xffedb0), canvas.Hex(0xf08a30)
	for y, row := range logo {
		upper := hot.Mix(cooling, float32(2*y)/float32(2*len(logo)))
		lower := hot.Mix(cooling, float32(2*y+1)/float32(2*len(logo)))
		block := canvas.Span{Text: "██", Fore: upper}
		if display.Shaded && !display.ASCII {
			block = canvas.Span{Text: "▄▄", Fore: lower, Back: upper}
		}
		for x, pixel := range row {
			if pixel == '#' {
				c.Print(2*x, y+1, canvas.Line{block})
			}
		}
	}
}

func (m *Menus) openPastRuns() {
	runs, err := m.Saves.PastRuns()
	if err != nil {
		m.Window.ShowError(err)
		return
	}
	var rows []widget.Row
	for _, run := range runs {
		rows = append(rows, widget.Row{
			Line:  style.Bright.Line(run.Lines[0]),
			Aside: style.Muted.Line(run.Written.Format("2 Jan 2006")),
			Keys:  widget.OnEnter("read", func() { panels.Chronicle(m.Window, run.Lines) }),
		})
	}
	list := &widget.List{Rows: widget.Fixed(rows), Empty: "No run has ended yet."}
	widget.Panel{Title: "Past runs", Width: 76, Height: max(len(rows), 8) + 2, Body: list}.Open(m.Window)
}
