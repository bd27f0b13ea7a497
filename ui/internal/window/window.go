// Package window runs the tview application: its event loop, its stack of pages,
// and the notice and key bar at the foot of the screen.
//
// The bottom page is the title or a game, and panels and prompts lie over it.
// Every page is drawn in each frame, but only the top one gets input. A page
// declares its keys as a list of [keymap.Binding], which drives the keyboard, the
// key bar and the help. A key that is not in the list, and any paste, goes to the
// widget that has tview's focus.
//
// A Window belongs to its event loop. Only RequestFrame, Pace and Stop may be called
// from another goroutine.
package window

import (
	"image"
	"sync/atomic"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"colony/ui/internal/canvas"
	"colony/ui/internal/keymap"
	"colony/ui/internal/mapview"
	"colony/ui/internal/screen"
	"colony/ui/internal/settings"
	"colony/ui/internal/style"
)

// The smallest terminal that the game works in.
const (
	MinWidth  = 80
	MinHeight = 24
)

// Window is the whole screen.
type Window struct {
	// OnHelp and OnSuspend answer the help key and Ctrl-Z.
	OnHelp    func()
	OnSuspend func()

	// Apply sets these.
	Settings settings.Settings
	Display  mapview.Display
	Theme    *canvas.Theme

	// Notice is shown above the key bar, until the next key or click.
	Notice canvas.Line

	app      *tview.Application
	pages    *tview.Pages
	terminal *terminal
	buttons  Buttons // of the last two rows
	tooSmall bool
	expected []keymap.Binding // for the next key alone

	frameRequested  atomic.Bool
	animating       chan struct{} // to Pace: the last frame showed something in motion
	deferred        []func()
	mayPutOffLayout bool // the last key only moved the cursor or typed
	layoutOwed      bool

	stopped atomic.Bool
}

// New returns a window with no pages and the default settings.
func New(s *screen.Screen) *Window {
	w := &Window{app: tview.NewApplication(), pages: tview.NewPages(), terminal: newTerminal(s)}
	w.animating = make(chan struct{}, 1)
	w.pages.SetBorderPadding(0, 1, 0, 0) // for the key bar
	w.pages.SetMouseCapture(w.onMouse)
	w.app.SetScreen(w.terminal) // first, or the next two would not reach the terminal
	w.app.EnablePaste(true)
	w.Apply(settings.Settings{})
	w.app.SetInputCapture(w.onKey)
	w.app.SetRoot(root{w.pages, w}, false)
	return w
}

var colorCounts = map[string]int{"truecolor": screen.TrueColor, "256": 256, "16": 16, "none": screen.Monochrome}

// Apply puts settings into effect.
func (w *Window) Apply(chosen settings.Settings) {
	light := chosen.Value(settings.Theme) == "light"
	w.terminal.SetAppearance(screen.Appearance{
		ASCII:      chosen.On(settings.ASCII),
		Colors:     colorCounts[chosen.Value(settings.Colors)],
		ColorBlind: chosen.On(settings.ColorBlind),
		Light:      light,
	})
	w.Settings = chosen
	w.Display = mapview.Display{Shaded: w.terminal.Shaded(), ASCII: w.terminal.ASCII(), Light: light}
	w.Theme = new(canvas.Theme)
	if light && w.Display.Shaded {
		w.Theme = &style.LightTheme
	}
	w.app.EnableMouse(chosen.On(settings.Mouse))
}

// Run handles events until Stop is called or the terminal is lost.
func (w *Window) Run() {
	go w.terminal.readAhead()
	_ = w.app.Run() // its only error is a lost terminal, which is one more way to quit
}

// Stop restores the terminal, and makes Run return. Input that is still waiting does nothing.
func (w *Window) Stop() {
	w.stopped.Store(true)
	w.app.Stop()
}

// Suspend gives the terminal back while a function runs.
func (w *Window) Suspend(meanwhile func()) { w.app.Suspend(meanwhile) }

// Inform sets the notice to good news.
func (w *Window) Inform(message string) { w.Notice = style.Good.Line(message) }

// ShowError sets the notice to an error.
func (w *Window) ShowError(err error) { w.Notice = style.Error(err) }

// Canvas returns a primitive's part of the screen.
func (w *Window) Canvas(onto tcell.Screen, p tview.Primitive) canvas.Canvas {
	return canvas.New(onto).Themed(w.Theme).Part(p.GetRect())
}

// Draw shows a frame. Like Press and Point, it does what the event loop would, for
// tests that run without it.
func (w *Window) Draw() {
	w.runDeferred()
	w.app.ForceDraw()
}

// Press handles a key.
func (w *Window) Press(event *tcell.EventKey) {
	if unbound := w.onKey(event); unbound != nil {
		w.pages.InputHandler()(unbound, w.setFocus)
	}
}

// Point handles an action of the mouse.
func (w *Window) Point(action tview.MouseAction, at image.Point) {
	w.onMouse(action, tcell.NewEventMouse(at.X, at.Y, tcell.ButtonNone, tcell.ModNone))
}
