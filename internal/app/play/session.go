// Package play keeps one game in progress: it runs the clock, lets other
// goroutines in between ticks, saves, rewinds, and plays replays back.
//
// A [sim.Game] is not safe for concurrent use, so a [Session] owns it behind
// one mutex. Nothing slow happens under that mutex: [Read] takes copies to draw
// from, and a save is snapshotted inside it but written outside.
//
// A panic while the game is changing leaves it half-way between two states. The
// session then stops for good and never saves that state. Closing it writes a
// crash file, and autosaves the last good moment.
//
// A session saves into a [Folder], to a [Series] of files that it holds a lock
// on, so any number of games can share the folder.
package play

import (
	"errors"
	"io/fs"
	"sync"
	"time"

	"colony/internal/sim"
)

// Session is a game with its clock. Its methods are safe for concurrent use.
type Session struct {
	series     *Series
	replay     *sim.Replay // nil unless it is being watched
	timeline   timeline
	remembered chan struct{} // the timeline has a moment to shrink
	finish     func() error
	changed    chan struct{}
	repaced    chan struct{}
	ended      chan struct{} // the run has just been won or lost
	closing    chan struct{}
	stop       func() // ends the goroutines and waits for them

	mu       sync.Mutex
	game     *sim.Game
	pilot    func(*sim.Game)
	lookout  sim.Lookout
	lastGood snapshot

	state     sync.Mutex // taken after mu, and never for long, so that pausing waits for no tick
	status    Status
	released  chan struct{} // nil unless the clock is held
	tickBegan time.Time     // zero between ticks
	lastTick  time.Duration
	pauseOn   []sim.IncidentKind
	incidents []sim.Incident

	writing sync.Mutex // taken before mu, so that saves land in the order of their snapshots
	written written
}

// Status is the state of a session, as opposed to that of its game.
type Status struct {
	Paused   bool
	Speed    int   // times the normal ten ticks a second
	Revision int   // grows whenever the game changes
	Fault    error // what broke the game, if anything has
	Unsaved  error // why the last autosave failed, until a save succeeds
	Playback
}

// Start takes a new game over, paused. It saves into folder.
func Start(game *sim.Game, folder Folder) *Session {
	return Resume(game, folder.newSeries(game.Summary().Ironman))
}

// Resume is Start for what [Folder.Load] has returned.
func Resume(game *sim.Game, series *Series) *Session { return launch(game, series, nil) }

func launch(game *sim.Game, series *Series, replay *sim.Replay) *Session {
	s := &Session{
		series:     series,
		replay:     replay,
		timeline:   timeline{budget: timelineBytes},
		remembered: make(chan struct{}, 1),
		changed:    make(chan struct{}, 1),
		repaced:    make(chan struct{}, 1),
		ended:      make(chan struct{}, 1),
		closing:    make(chan struct{}),
		game:       game,
		status:     Status{Paused: true, Speed: 1},
		written:    written{named: map[string]fs.FileInfo{}},
	}
	s.lookout.Look(game)
	s.remember()
	s.status.Revision++
	if series.current {
		s.written.revision = s.status.Revision
	}

	var running sync.WaitGroup
	running.Go(s.keepTime)
	running.Go(s.keepSaved)
	s.stop = sync.OnceFunc(func() {
		close(s.closing)
		running.Wait()
	})
	s.finish = sync.OnceValue(func() error {
		if replay == nil {
			defer series.folder.sweepLocks()
		}
		defer series.Release()
		if fault, broken := errors.AsType[*Fault](s.Status().Fault); broken {
			return s.closeBroken(fault)
		}
		return s.Autosave()
	})
	return s
}

// Close stops the clock, autosaves and lets the series go. If the game broke, the
// error says where the crash file is. It may be called again.
func (s *Session) Close() error {
	s.stop()
	return s.finish()
}

// Changed signals that there is something new to show. Signals that nobody has
// taken yet merge into one.
func (s *Session) Changed() <-chan struct{} { return s.changed }

// Closed is closed once Close has been called.
func (s *Session) Closed() <-chan struct{} { return s.closing }

// Status returns the session's state at this moment.
func (s *Session) Status() Status {
	s.state.Lock()
	defer s.state.Unlock()
	return s.status
}

// Read returns what view makes of the game between two ticks. The view must
// not change the game, keep it, or call the session.
func Read[T any](s *Session, view func(*sim.Game) T) T {
	s.mu.Lock()
	defer s.mu.Unlock()
	return view(s.game)
}

// Do gives a command, and returns how many tiles took it.
func (s *Session) Do(command sim.Command) (applied int, err error) {
	if s.replay != nil {
		return 0, ErrWatching
	}
	if fault := s.change(func() { applied, err = s.game.Do(command) }); fault != nil {
		return 0, fault
	}
	return applied, err
}

// change is the only way in which the game is altered.
func (s *Session) change(alter func()) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if fault := s.Status().Fault; fault != nil {
		return fault
	}
	fault := Catch(func() {
		over := s.game.Over()
		alter()
		if s.game.Over() != over {
			s.SetPaused(true)
			signal(s.ended)
		}
	})
	s.state.Lock()
	defer s.state.Unlock()
	if fault != nil {
		s.status.Fault, s.status.Paused = fault, true
	}
	s.status.Revision++
	signal(s.changed)
	return s.status.Fault
}

func signal(listener chan<- struct{}) {
	select {
	case listener <- struct{}{}:
	default:
	}
}
