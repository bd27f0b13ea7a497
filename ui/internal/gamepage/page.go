// Package gamepage is the bottom page while a game is in play. It joins the map, the
// HUD and the controls into a window.Game, and opens the cards that come unasked.
package gamepage

import (
	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"colony/internal/sim/view"
	"colony/internal/text"
	"colony/ui/internal/canvas"
	"colony/ui/internal/controls"
	"colony/ui/internal/hud"
	"colony/ui/internal/ingame"
	"colony/ui/internal/keymap"
	"colony/ui/internal/model"
	"colony/ui/internal/style"
	"colony/ui/internal/window"
)

// Page implements window.Game.
type Page struct {
	*tview.Box
	c         *ingame.Context
	controls  *controls.Controls
	hud       *hud.HUD
	announcer *announcer
	buttons   window.Buttons
}

var _ window.Game = (*Page)(nil)

// New returns the page of a game, and sets the notice that the game opens with.
func New(c *ingame.Context) *Page {
	p := &Page{Box: tview.NewBox(), c: c, controls: controls.New(c), announcer: newAnnouncer(c)}
	p.hud = hud.New(c, &p.buttons, p.controls.Do)
	c.Map.OnOpen = func() { p.controls.Do(keymap.Confirm) }

	replay := c.Game.Replay()
	if replay != nil && replay.Crash != "" {
		c.Window.Notice = style.Bad.Line("This ended in a crash: " + replay.Crash)
	} else if overview := &c.Game.Overview; replay == nil && overview.Tick == 0 && overview.Sandbox && overview.GoalsDecide {
		c.Window.Notice = canvas.Join(c.Window.Hint(keymap.Goals, "lists the goals. "), c.Window.Hint(keymap.Pause, "runs the game."))
	} else if replay == nil && overview.Tick == 0 {
		c.Window.Notice = firstSteps(c.Window)
	}
	if err := c.Window.Settings.CheckIncidents(model.Read(c.Game, view.Reader.DeclaredIncidents)); err != nil {
		c.Window.ShowError(err)
	}
	return p
}

func firstSteps(w *window.Window) canvas.Line {
	return canvas.Join(
		style.Plain.Line(w.Settings.NameDirections("cursor")+" move the cursor. "),
		w.Hint(keymap.ForVerb("dig"), "and "),
		w.Hint(keymap.Confirm, "twice marks a dig. "),
		w.Hint(keymap.Pause, "runs the game."),
	)
}

// Draw draws the map first, since that is what reads the game.
func (p *Page) Draw(screen tcell.Screen) {
	p.buttons.Clear()
	status := p.c.Game.Session.Status()
	layout := p.hud.LayOut(p.c.Window.Canvas(screen, p))
	layout.Map.Draw(p.c.Map)
	p.hud.Draw(layout, status)
	p.announcer.update(status)
}

// MouseHandler gives the map whatever is not a click on a button.
func (p *Page) MouseHandler() func(tview.MouseAction, *tcell.EventMouse, func(tview.Primitive)) (bool, tview.Primitive) {
	return p.c.Map.MouseHandler()
}

// Bindings implements window.Page.
func (p *Page) Bindings() []keymap.Binding { return p.controls.Bindings() }

// Buttons implements window.Clickable.
func (p *Page) Buttons() *window.Buttons { return &p.buttons }

// Hold implements window.Game.
func (p *Page) Hold() { p.c.Map.Hold() }

// Release implements window.Game.
func (p *Page) Release() { p.c.Map.Release() }

// Pause implements window.Game.
func (p *Page) Pause() { p.c.Game.Session.SetPaused(true) }

// Sync implements window.Game.
func (p *Page) Sync() { p.c.Map.Cursor.Sync() }

// ClockBindings implements window.Game.
func (p *Page) ClockBindings() []keymap.Binding { return p.c.ClockBindings() }

// DrawStatus implements window.Game.
func (p *Page) DrawStatus(page canvas.Canvas, buttons *window.Buttons) {
	p.hud.DrawIncident(page, buttons)
}

// Failed implements window.Game.
func (p *Page) Failed() bool { return p.c.Game.Session.Status().Fault != nil }

// People returns what the colony's folk are called.
func (p *Page) People() text.People { return p.c.Game.Overview.People }
