// Package tty opens tcell's screen so that no input can lose a key or hang it.
//
// Left to itself, tcell joins Esc to whatever comes next, and some pairs swallow all
// later input. It loops for ever on a byte that is not UTF-8, takes some of a terminal's
// replies for keys, and deadlocks if it is stopped with a few hundred keys waiting.
package tty

import (
	"strings"
	"sync"

	"github.com/gdamore/tcell/v2"
	"github.com/gdamore/tcell/v2/terminfo"
)

// screen takes each of tcell's events as it comes, so that tcell is always free to stop.
type screen struct {
	tcell.Screen
	device *device
	events chan tcell.Event

	mu        sync.Mutex // a signal can call Fini during Suspend or Resume
	suspended bool
	finished  bool
}

// Open returns an initialised screen on a terminal. Take its events with PollEvent.
func Open(terminal tcell.Tty, info *terminfo.Terminfo) (tcell.Screen, error) {
	filtered := &device{Tty: terminal, filter: filter{escTabIsBacktab: strings.HasPrefix(info.Name, "linux")}}
	inner, err := tcell.NewTerminfoScreenFromTtyTerminfo(filtered, info)
	if err == nil {
		err = inner.Init()
	}
	if err != nil {
		return nil, err
	}
	s := &screen{Screen: inner, device: filtered, events: make(chan tcell.Event)}
	incoming := make(chan tcell.Event)
	go inner.ChannelEvents(incoming, nil)
	go relay(incoming, s.events)
	return s, nil
}

// relay passes events on in order, and never keeps the sender waiting.
func relay(from <-chan tcell.Event, to chan<- tcell.Event) {
	defer close(to)
	var queue []tcell.Event
	for {
		var first tcell.Event
		var receiver chan<- tcell.Event
		if len(queue) > 0 {
			first = queue[0]
			receiver = to
		}
		select {
		case event, open := <-from:
			if !open {
				return
			}
			queue = append(queue, event)
		case receiver <- first:
			queue = queue[1:]
		}
	}
}

func (s *screen) PollEvent() tcell.Event { return <-s.events }

func (s *screen) Suspend() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.suspend()
}

func (s *screen) suspend() error {
	if s.suspended {
		return nil
	}
	s.suspended = true
	s.device.park()
	return s.Screen.Suspend()
}

func (s *screen) Resume() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.finished || !s.suspended {
		return nil
	}
	err := s.Screen.Resume()
	s.suspended = err != nil
	return err
}

// Fini suspends first, since tcell's own stops handing out events before it waits for its parser.
func (s *screen) Fini() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.finished = true
	_ = s.suspend() // tcell's Suspend has no errors
	s.Screen.Fini()
}
