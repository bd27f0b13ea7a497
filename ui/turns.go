package ui

import (
	"sync/atomic"

	"github.com/gdamore/tcell/v2"

	"colony/internal/app/play"
	"colony/ui/internal/mapview"
	"colony/ui/internal/screen"
	"colony/world"
)

// keyboard is the screen as tview polls it. It counts the keys that tview has
// read and not yet handed on.
type keyboard struct {
	*screen.Screen
	queued atomic.Int32
}

func (k *keyboard) PollEvent() tcell.Event {
	event := k.Screen.PollEvent()
	if key, isKey := event.(*tcell.EventKey); isKey && key.Key() != redrawKey {
		k.queued.Add(1)
	}
	return event
}

func (k *keyboard) handled(key *tcell.EventKey) {
	if key.Key() != redrawKey && k.queued.Load() > 0 {
		k.queued.Add(-1)
	}
}

// takeTurn keeps the next tick from starting. A key and its frame read the game
// many times, and between them they then wait for one tick at most.
func (a *app) takeTurn() {
	a.stale = false
	if session := a.session.Load(); session != nil {
		session.Hold()
	}
}

// endTurn lets the clock go on, once every key has been answered. It comes
// before the frame is sent, so that a slow terminal does not slow the game. After a
// stale frame the turn lasts until a fresh one, or there might never be one.
func (a *app) endTurn() {
	if session := a.session.Load(); session != nil && !a.stale && a.keyboard.queued.Load() == 0 {
		session.Release()
	}
}

// nextFrame does not wait for a slow tick if the last copy of the map will do.
func (c *colony) nextFrame() *mapview.Frame {
	if last := c.frame; last != nil && last.View == c.camera.view && last.Lens == c.camera.lens && c.session.Lagging() {
		last.Cursor, c.app.stale = c.cursor, true
		return last
	}
	c.catchUp()
	c.frame = play.Read(c.session, c.observe)
	return c.frame
}

// pointAhead is pointAt, but during a slow tick it leaves the tile to catchUp.
func (c *colony) pointAhead(p world.Point) {
	if !c.session.Lagging() {
		c.pointAt(p)
		return
	}
	c.cursor, c.following, c.ahead, c.here.Figures = within(c.overview.Bounds, p), false, true, nil
}

func (c *colony) catchUp() {
	if c.ahead {
		c.pointAt(c.cursor)
	}
}

// catchUp comes before any action that may depend on what is at the cursor.
func (a *app) catchUp() {
	if c, playing := a.pages[0].(*colony); playing {
		c.catchUp()
	}
}
