package play

import "time"

// Hold keeps the clock from beginning another tick until Release, so that a run
// of reads waits only for the tick in progress. It does not wait itself.
func (s *Session) Hold() {
	s.state.Lock()
	defer s.state.Unlock()
	if s.released == nil {
		s.released = make(chan struct{})
	}
}

// Release ends any number of Holds. A tick that is due then runs, even if the
// clock is held again at once.
func (s *Session) Release() {
	s.state.Lock()
	defer s.state.Unlock()
	if s.released != nil {
		close(s.released)
		s.released = nil
	}
}

func (s *Session) awaitRelease() {
	s.state.Lock()
	released := s.released
	s.state.Unlock()
	if released != nil {
		select {
		case <-released:
		case <-s.closing:
		}
	}
}

// Lagging reports whether a slow tick is in progress, so that a read would wait
// long enough to be felt. Changed will signal its end.
func (s *Session) Lagging() bool {
	const felt = 20 * time.Millisecond
	s.state.Lock()
	defer s.state.Unlock()
	return !s.tickBegan.IsZero() && max(s.lastTick, time.Since(s.tickBegan)) > felt
}

// timeTick notes that a tick begins, and returns what notes its end.
func (s *Session) timeTick() (end func()) {
	s.state.Lock()
	defer s.state.Unlock()
	s.tickBegan = time.Now()
	return func() {
		s.state.Lock()
		defer s.state.Unlock()
		s.lastTick, s.tickBegan = time.Since(s.tickBegan), time.Time{}
	}
}
