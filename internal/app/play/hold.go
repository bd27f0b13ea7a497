package play

import (
	"sync"
	"time"
)

// Hold stops the clock from starting another tick until Release, so that a series
// of reads waits only for the tick in progress. Hold itself does not block.
func (s *Session) Hold() { s.gate.shut() }

// Release ends all earlier Holds. A tick that is due then runs, even if the clock
// is held again at once.
func (s *Session) Release() { s.gate.open() }

// Lagging reports whether a slow tick is in progress, so that a read would block
// for a noticeable time. Changed signals the end of that tick.
func (s *Session) Lagging() bool {
	const noticeable = 20 * time.Millisecond
	return s.timer.awaitIfOver(noticeable)
}

// gate blocks the clock while it is shut. The zero gate is open.
type gate struct {
	mu     sync.Mutex
	opened chan struct{} // nil while the gate is open
}

func (g *gate) shut() {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.opened == nil {
		g.opened = make(chan struct{})
	}
}

func (g *gate) open() {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.opened != nil {
		close(g.opened)
		g.opened = nil
	}
}

// wait returns once the gate has been opened, or cancel is closed.
func (g *gate) wait(cancel <-chan struct{}) {
	g.mu.Lock()
	opened := g.opened
	g.mu.Unlock()
	if opened != nil {
		select {
		case <-opened:
		case <-cancel:
		}
	}
}

// tickTimer measures how long ticks take. It is safe for concurrent use.
type tickTimer struct {
	mu      sync.Mutex
	started time.Time // zero between ticks
	last    time.Duration
	awaited bool // someone has been told that a tick is slow, and waits to hear of its end
}

func (t *tickTimer) start() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.started = time.Now()
}

func (t *tickTimer) stop() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.last = time.Since(t.started)
	t.started = time.Time{}
}

// awaitIfOver reports whether a tick is in progress that is expected to take longer than a limit.
func (t *tickTimer) awaitIfOver(limit time.Duration) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	over := !t.started.IsZero() && max(t.last, time.Since(t.started)) > limit
	t.awaited = t.awaited || over
	return over
}

// takeAwaited reports whether awaitIfOver has said yes since this was last called.
func (t *tickTimer) takeAwaited() bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	awaited := t.awaited
	t.awaited = false
	return awaited
}
