package window

import (
	"sync/atomic"
	"time"

	"github.com/gdamore/tcell/v2"

	"colony/ui/internal/screen"
)

// frameKey is the key that RequestFrame posts.
const frameKey = tcell.KeyF64

// terminal is the screen as tview polls it. It counts the keys that have been read
// and not yet handled. It also protects what must not be lost during a paste, when
// tview takes every key as text or drops it.
type terminal struct {
	*screen.Screen
	events     chan tcell.Event // from readAhead to tview
	queuedKeys atomic.Int32
	lastInput  atomic.Pointer[time.Time] // of a key or the mouse; nil before the first

	// These belong to the event loop.
	withheld bool // the frame being drawn is not to be sent
	garbled  bool // the next frame is to be sent whole
	lastSent time.Time

	// The rest belong to readAhead.
	pasting    bool
	lastPasted time.Time
	afterPaste []tcell.Event // held back until the paste ends
}

func newTerminal(s *screen.Screen) *terminal {
	return &terminal{Screen: s, events: make(chan tcell.Event, 256)}
}

func (t *terminal) Show() {
	if t.withheld {
		return
	}
	t.Screen.Show()
	if t.garbled {
		t.garbled = false
		t.Sync()
	}
	t.lastSent = time.Now()
}

// readAhead runs until the screen ends. tview itself polls only between frames, so
// it cannot tell how many keys have come during one.
func (t *terminal) readAhead() {
	defer close(t.events)
	for event := t.readEvent(); event != nil; event = t.readEvent() {
		t.events <- event
	}
}

func (t *terminal) PollEvent() tcell.Event { return <-t.events }

func (t *terminal) readEvent() tcell.Event {
	for {
		switch event := t.nextEvent().(type) {
		case *tcell.EventPaste:
			t.pasting = event.Start()
			t.lastPasted = event.When()
			return event
		case *tcell.EventKey:
			if !t.pasting {
				t.noteQueued(event)
				return event
			}
			if pasted := t.filterPasted(event); pasted != nil {
				return pasted
			}
		case *tcell.EventMouse:
			t.lastInput.Store(new(event.When()))
			return event
		default:
			return event
		}
	}
}

func (t *terminal) nextEvent() tcell.Event {
	if t.pasting || len(t.afterPaste) == 0 {
		return t.Screen.PollEvent()
	}
	event := t.afterPaste[0]
	t.afterPaste = t.afterPaste[1:]
	return event
}

// filterPasted returns what tview is to get for a key that comes during a paste, or nil.
func (t *terminal) filterPasted(key *tcell.EventKey) tcell.Event {
	const stalled = time.Second
	if key.Key() == frameKey {
		t.afterPaste = append(t.afterPaste, key)
		return nil
	}
	isWayOut := key.Key() == tcell.KeyCtrlC || key.Key() == tcell.KeyEsc
	if isWayOut && key.When().Sub(t.lastPasted) > stalled {
		// The end of the paste was lost, and the player is trying to get out of it.
		t.pasting = false
		t.afterPaste = append(t.afterPaste, key)
		return tcell.NewEventPaste(false)
	}
	t.lastPasted = key.When()
	if key.Key() == tcell.KeyCtrlJ { // a line feed, which tview would drop, joining two words
		return tcell.NewEventKey(tcell.KeyEnter, 0, tcell.ModNone)
	}
	return key
}

func (t *terminal) noteQueued(key *tcell.EventKey) {
	if key.Key() != frameKey {
		t.queuedKeys.Add(1)
		t.lastInput.Store(new(key.When()))
	}
}

func (t *terminal) noteHandled(key *tcell.EventKey) {
	if key.Key() != frameKey && t.hasQueuedKeys() {
		t.queuedKeys.Add(-1)
	}
}

func (t *terminal) hasQueuedKeys() bool { return t.queuedKeys.Load() > 0 }
