// Package widget builds the game's panels and prompts from tview's widgets.
//
// A [Panel] is a frame around a body, or around several on tabs. The bodies are
// [List] and [Grid], on a tview.Table, and [Text] and [Article], on a
// tview.TextView. A [Prompt] is a tview.InputField, and a [Menu] a tview.List.
// Each is described by a struct literal, and asks for its content on every frame,
// so that it follows the game.
//
// tview holds the selection and the scroll position, and lays the content out.
// This package adds what tview lacks: text that is never read as markup, hanging
// indents, scrollbars, search, and keys that are declared so that help can list them.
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

// Panel describes a page that lies over another.
type Panel struct {
	Title         string
	LiveTitle     func() string // in place of Title, for one that can change
	Subtitle      func() string // optional
	Width, Height int           // the most that it takes, with its border

	// Area, if set, places the panel on the screen. Otherwise it is centred, and dims what is behind.
	Area func() image.Rectangle

	Body Body
	Tabs []Tab // in place of Body

	// Keys, if set, lists more keys that work on every tab.
	Keys func() []keymap.Binding
}

// Tab is one of a panel's several bodies.
type Tab struct {
	Name string
	Body Body
}

// Body is the content of a panel.
type Body interface {
	// attach creates the tview widget, before any other call.
	attach(w *window.Window)
	draw(area bodyArea)
	// bindings come before the panel's, and scrollBindings after.
	bindings() []keymap.Binding
	scrollBindings() []keymap.Binding
	// query is what the body is being searched for.
	query() string
	// onShow is called when the body's tab is turned to.
	onShow()
}

// bodyArea is where a body draws.
type bodyArea struct {
	frame   canvas.Canvas // with the border, for scrollbars
	inside  canvas.Canvas
	buttons *window.Buttons
}

// Keys is for a panel whose keys never change.
func Keys(bindings ...keymap.Binding) func() []keymap.Binding {
	return func() []keymap.Binding { return bindings }
}

// OpenPanel is a panel on the screen.
type OpenPanel struct {
	*tview.Box
	window  *window.Window
	panel   Panel
	current int // tab
	buttons window.Buttons
}

// Open puts the panel on top of a window's pages.
func (p Panel) Open(w *window.Window) *OpenPanel {
	if p.Tabs == nil {
		p.Tabs = []Tab{{Body: p.Body}}
	}
	for _, tab := range p.Tabs {
		tab.Body.attach(w)
	}
	page := &OpenPanel{Box: tview.NewBox(), window: w, panel: p}
	w.Open(page)
	return page
}

func (p *OpenPanel) body() Body { return p.panel.Tabs[p.current].Body }

// ShowTab turns to the tab that has a name.
func (p *OpenPanel) ShowTab(name string) {
	p.turnTo(slices.IndexFunc(p.panel.Tabs, func(tab Tab) bool { return tab.Name == name }))
}

func (p *OpenPanel) turnTo(tab int) {
	count := len(p.panel.Tabs)
	p.current = (tab + count) % count
	p.body().onShow()
}

// Bindings implements window.Page.
func (p *OpenPanel) Bindings() []keymap.Binding {
	var tabs, own []keymap.Binding
	if len(p.panel.Tabs) > 1 {
		tabs = []keymap.Binding{
			keymap.NextPage.Bind("next page", func() { p.turnTo(p.current + 1) }).Or(keymap.ListRight),
			keymap.PreviousPage.Bind("", func() { p.turnTo(p.current - 1) }).Or(keymap.ListLeft),
		}
	}
	if p.panel.Keys != nil {
		own = p.panel.Keys()
	}
	return slices.Concat(p.body().bindings(), tabs, own, p.body().scrollBindings())
}

// Buttons implements window.Clickable.
func (p *OpenPanel) Buttons() *window.Buttons { return &p.buttons }

// Draw implements tview.Primitive.
func (p *OpenPanel) Draw(screen tcell.Screen) {
	p.buttons.Clear()
	frame := p.place(p.window.Canvas(screen, p))
	frame.Fill(style.Panel)
	inside := frame.Frame(style.Muted, p.title())
	if len(p.panel.Tabs) > 1 {
		p.drawTabs(inside)
		inside = inside.Below(2)
	}
	p.body().draw(bodyArea{frame: frame, inside: inside, buttons: &p.buttons})
}

// place returns the panel's part of the page. A centred panel leaves the top line and the notice clear.
func (p *OpenPanel) place(page canvas.Canvas) canvas.Canvas {
	const minMargins = 10 // narrower ones would show only scraps of words
	if p.panel.Area != nil {
		area := p.panel.Area().Sub(page.Area().Min)
		return page.Part(area.Min.X, area.Min.Y, area.Dx(), area.Dy())
	}
	room := page.Inset(0, 1)
	room.Dim()
	if room.Width()-p.panel.Width <= minMargins {
		return room.Centre(room.Width(), p.panel.Height)
	}
	return room.Centre(p.panel.Width, p.panel.Height)
}

func (p *OpenPanel) title() canvas.Line {
	title := style.Heading(p.panel.Title)
	if p.panel.LiveTitle != nil {
		title = style.Heading(p.panel.LiveTitle())
	}
	if p.panel.Subtitle != nil && p.panel.Subtitle() != "" {
		title = append(title, style.Muted.Text("  "+p.panel.Subtitle()))
	}
	if query := p.body().query(); query != "" {
		title = append(title, style.Plain.Text(" /"+query))
	}
	return title
}

func (p *OpenPanel) drawTabs(c canvas.Canvas) {
	x := 0
	for i, tab := range p.panel.Tabs {
		label := style.Muted.Text(" " + tab.Name + " ")
		if i == p.current {
			label = style.Accent.Badge(tab.Name)
		}
		end := c.Print(x, 0, canvas.Line{label})
		p.buttons.Add(c.Part(x, 0, end-x, 1), func() { p.turnTo(i) })
		x = end + 1
	}
}
