package ui

import (
	"cmp"
	"image"
	"slices"
	"sync/atomic"
	"time"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"colony/internal/app/play"
	"colony/internal/text"
	"colony/ui/internal/canvas"
	"colony/ui/internal/mapview"
	"colony/ui/internal/screen"
	"colony/ui/internal/settings"
)

const (
	leastWidth, leastHeight = 80, 24
	frameTime               = time.Second / 25
)

// A page is one level of the screen.
type page interface {
	// draw is given all of the screen but the bottom line.
	draw(c canvas.Canvas)
	// keys lists what works now, the most useful first.
	keys() []binding
}

// app is the stack of pages, and what they share. Apart from its atomic fields
// it belongs to the event loop.
type app struct {
	options  Options
	folder   play.Folder
	terminal *screen.Screen
	display  mapview.Display
	events   *tview.Application
	console  *Console
	keyboard *keyboard

	ending      chan error
	interrupted <-chan struct{} // by a signal

	settings      settings.Settings
	settingsFile  settings.File
	settingsFault error // found on loading them
	theme         *canvas.Theme

	session  atomic.Pointer[play.Session] // nil on the title screen
	frameDue atomic.Bool

	pages    []page
	buttons  []button    // of the top page, as it was last drawn
	notice   canvas.Line // the answer to the last key
	tooSmall bool
	stale    bool // the frame shows an old copy of the game

	difficulty string    // of the next new colony; empty for the default
	saveList   *saveList // the last that was opened
}

// button is a part of the screen that can be clicked.
type button struct {
	area  image.Rectangle
	press func()
}

func newApp(terminal *screen.Screen, folder play.Folder, options Options) *app {
	a := &app{
		options:  options,
		folder:   folder,
		terminal: terminal,
		display:  mapview.Display{Shaded: terminal.Shaded(), ASCII: terminal.ASCII()},
		events:   tview.NewApplication(),
		console:  cmp.Or(options.Console, new(Console)),
		keyboard: &keyboard{Screen: terminal},
		ending:   make(chan error, 1),
		theme:    new(canvas.Theme),
	}
	// tview needs a root, but there is no need for it to blank the frame again.
	a.events.SetScreen(a.keyboard).EnableMouse(true).SetRoot(tview.NewBox(), true)
	a.events.SetBeforeDrawFunc(func(tcell.Screen) (finished bool) {
		a.takeTurn()
		defer a.endTurn()
		a.draw()
		return true
	})
	a.events.SetInputCapture(a.onKey).SetMouseCapture(a.onMouse)
	return a
}

func (a *app) openFirstPage() {
	if a.settingsFault != nil {
		defer a.showSettingsFault("A mistake in the settings", "The game starts on its defaults, and leaves the file as it is.", a.settingsFault)
	}
	switch o := a.options; {
	case o.Replay != nil:
		a.showColony(play.Watch(o.Replay, o.Game))
		return
	case o.Game != nil:
		a.begin(o.Game, o.Series)
		return
	}
	a.pages = []page{newTitle(a)}
	if a.options.Load != "" {
		a.startSaved(a.options.Load)
	}
}

func (a *app) top() page { return a.pages[len(a.pages)-1] }

func (a *app) open(p page) { a.pages = append(a.pages, p) }

// back closes the top panel.
func (a *app) back() { a.pages = a.pages[:max(1, len(a.pages)-1)] }

func (a *app) closePanels() { a.pages = a.pages[:1] }

func (a *app) inform(message string) { a.notice = canvas.Line{good.Text(message)} }

func (a *app) complain(err error) { a.notice = complaint(err) }

func complaint(err error) canvas.Line {
	return canvas.Line{bad.Bold("! "), bad.Text(text.Capital(err.Error()))}
}

func (a *app) addButton(c canvas.Canvas, press func()) {
	a.buttons = append(a.buttons, button{c.Area(), press})
}

func (a *app) quit() { a.events.Stop() }

func (a *app) redrawOnChange(session *play.Session) {
	for {
		select {
		case <-session.Closed():
			return
		case <-session.Changed():
			a.requestFrame()
			time.Sleep(frameTime)
		}
	}
}

// requestFrame wakes the event loop with a key that no keyboard has, since
// tview's own QueueUpdateDraw never returns once the loop has stopped. At most
// one such key is on its way, so real ones never queue behind frames.
func (a *app) requestFrame() {
	if a.frameDue.CompareAndSwap(false, true) {
		if a.terminal.PostEvent(tcell.NewEventKey(redrawKey, 0, tcell.ModNone)) != nil {
			a.frameDue.Store(false)
		}
	}
}

func (a *app) draw() {
	c := canvas.New(a.terminal).Themed(a.theme)
	c.Fill(backdrop)
	a.terminal.HideCursor()
	a.buttons = nil
	a.tooSmall = c.Width() < leastWidth || c.Height() < leastHeight
	if a.tooSmall {
		a.drawTooSmall(c)
		return
	}
	for _, p := range slices.Clone(a.pages) {
		a.buttons = nil
		p.draw(c.Part(0, 0, c.Width(), c.Height()-1))
	}
	if a.notice != nil {
		row := c.Row(c.Height() - 2)
		row.Fill(backdrop)
		row.Print(1, 0, a.notice)
	} else {
		a.drawIncident(c.Row(c.Height() - 2))
	}
	a.drawKeys(c.Row(c.Height() - 1))
}

func (a *app) drawTooSmall(c canvas.Canvas) {
	if session := a.session.Load(); session != nil {
		session.SetPaused(true)
	}
	lines := canvas.Line{
		plain.Text("Colony needs "), accent.Textf("%dx%d", leastWidth, leastHeight),
		plain.Textf(". This window is %dx%d.", c.Width(), c.Height()),
	}.Wrap(c.Width(), 0)
	for i, line := range lines {
		c.PrintCentred(max(0, c.Height()-len(lines))/2+i, line)
	}
}
