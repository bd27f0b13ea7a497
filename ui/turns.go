package ui

import (
	"sync/atomic"

	"github.com/gdamore/tcell/v2"

	"colony/ui/internal/screen"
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
	if session := a.session.Load(); session != nil {
		session.Hold()
	}
}

// endTurn lets the clock go on, once every key has been answered. It comes
// before the frame is sent, so that a slow terminal does not slow the game.
func (a *app) endTurn() {
	if session := a.session.Load(); session != nil && a.keyboard.queued.Load() == 0 {
		session.Release()
	}
}
