package window

import (
	"strconv"

	"github.com/rivo/tview"

	"colony/internal/text"
	"colony/ui/internal/canvas"
	"colony/ui/internal/keymap"
)

// A Page is one level of the screen. It is given all of the screen but the key bar.
type Page interface {
	tview.Primitive
	// Bindings lists the keys that work now, the most useful first.
	Bindings() []keymap.Binding
}

// An Editor is a page that takes text, so the window adds no keys to its own.
type Editor interface {
	Page
	Text() string
}

// A Game is a bottom page that changes by itself, as its clock runs.
type Game interface {
	Page
	// People returns what the colony's folk are called.
	People() text.People
	// Hold keeps the next tick from starting until Release. An event and its frame
	// read the game many times, and between them they then wait for one tick at most.
	Hold()
	Release()
	// Pause is called while the terminal is too small to show the game.
	Pause()
	// Sync is called before any input that may depend on what is at the cursor.
	Sync()
	// ClockBindings also work under panels. The first is the pause key.
	ClockBindings() []keymap.Binding
	// DrawStatus may use the foot of the page, while there is no notice.
	DrawStatus(page canvas.Canvas, buttons *Buttons)
	// Failed reports whether the game has broken, which stops the window.
	Failed() bool
}

// Depth counts the open pages.
func (w *Window) Depth() int { return w.pages.GetPageCount() }

// pageAt returns nil where there is no page. A page's name in tview is its level, from 0 at the bottom.
func (w *Window) pageAt(level int) Page {
	page, _ := w.pages.GetPage(strconv.Itoa(level)).(Page)
	return page
}

// Top returns the page that gets input.
func (w *Window) Top() Page { return w.pageAt(w.Depth() - 1) }

// Typing reports whether the top page takes text.
func (w *Window) Typing() bool {
	_, typing := w.Top().(Editor)
	return typing
}

// game returns the bottom page, or nil if that is no game.
func (w *Window) game() Game {
	game, _ := w.pageAt(0).(Game)
	return game
}

// IsOpen reports whether a page is anywhere in the stack.
func (w *Window) IsOpen(page Page) bool {
	for level := range w.Depth() {
		if w.pageAt(level) == page {
			return true
		}
	}
	return false
}

// Reword fits one of the screen's own phrases to the people of the game in play, if there is one.
func (w *Window) Reword(phrase string) string {
	if game := w.game(); game != nil {
		return game.People().Reword(phrase)
	}
	return phrase
}

// Open puts a page on top, and gives it the focus.
func (w *Window) Open(page Page) {
	w.expected = nil
	w.pages.AddPage(strconv.Itoa(w.Depth()), page, true, true)
	w.setFocus(w.pages)
}

// Back closes the top page, unless it is the only one.
func (w *Window) Back() { w.keepPages(max(1, w.Depth()-1)) }

// BackTo closes the pages that lie over one.
func (w *Window) BackTo(page Page) {
	for w.Depth() > 1 && w.Top() != page {
		w.Back()
	}
}

// ClosePanels leaves only the bottom page.
func (w *Window) ClosePanels() { w.keepPages(1) }

// Reset closes every page, and opens a new bottom one.
func (w *Window) Reset(page Page) {
	w.keepPages(0)
	w.Open(page)
}

func (w *Window) keepPages(count int) {
	for w.Depth() > count {
		w.pages.RemovePage(strconv.Itoa(w.Depth() - 1))
	}
}

func (w *Window) setFocus(p tview.Primitive) { w.app.SetFocus(p) }
