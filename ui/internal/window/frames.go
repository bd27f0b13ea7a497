package window

import (
	"time"

	"github.com/gdamore/tcell/v2"
)

// FrameTime is the least time between two frames, unless the second answers the last key that is waiting.
const FrameTime = time.Second / 25

// SmoothFrameTime takes its place while something is drawn in motion.
const SmoothFrameTime = time.Second / 30

// Animate asks for one more frame, although nothing may have changed by then.
func (w *Window) Animate() {
	select {
	case w.animating <- struct{}{}:
	default:
	}
}

// Pace requests a frame for each signal of a change and each call to Animate, but no
// more often than frames are due. It returns once done is closed.
func (w *Window) Pace(changed, done <-chan struct{}) {
	for {
		select {
		case <-done:
			return
		case <-changed:
			drain(w.animating)
		case <-w.animating:
			drain(changed)
		}
		w.RequestFrame()
		time.Sleep(SmoothFrameTime)
		if len(w.animating) == 0 {
			time.Sleep(FrameTime - SmoothFrameTime)
		}
	}
}

func drain(signals <-chan struct{}) {
	select {
	case <-signals:
	default:
	}
}

// beginFrame keeps waiting keys from each costing a frame, although tview draws after every
// one. A frame that the next is about to replace is not sent. It is still laid out, since
// a key may act on what a frame has read, except after a key that moves the cursor or types.
func (w *Window) beginFrame() (layOut bool) {
	superseded := w.terminal.hasQueuedKeys() && time.Since(w.terminal.lastSent) < FrameTime
	w.terminal.withheld = superseded
	w.layoutOwed = superseded && w.mayPutOffLayout
	return !w.layoutOwed
}

// catchUp lays out a frame in the midst of an event, for input that depends on one.
func (w *Window) catchUp() {
	w.mayPutOffLayout = false
	w.app.ForceDraw()
	w.hold()
	w.runDeferred()
}

// RequestFrame wakes the event loop with a key that no keyboard has, since
// tview's QueueUpdateDraw never returns once the loop has stopped. At most one
// such key is on its way, so real ones never queue behind frames.
func (w *Window) RequestFrame() {
	alreadyRequested := w.frameRequested.Swap(true)
	if alreadyRequested {
		return
	}
	if err := w.terminal.PostEvent(tcell.NewEventKey(frameKey, 0, tcell.ModNone)); err != nil {
		w.frameRequested.Store(false)
	}
}

// Beep rings the terminal's bell.
func (w *Window) Beep() { _ = w.terminal.Beep() } // a terminal that has gone cannot be told so

// Defer runs a function after this frame, and before any more input is handled.
// A page must open another this way while it is being drawn: tview holds a lock
// during a frame, and moving the focus would wait for that lock for ever.
func (w *Window) Defer(do func()) {
	w.deferred = append(w.deferred, do)
	w.RequestFrame()
}

func (w *Window) runDeferred() {
	pending := w.deferred
	w.deferred = nil
	for _, do := range pending {
		do()
	}
}
