// Package play runs one game in progress. It keeps the clock, gives other goroutines
// access between ticks, saves, rewinds, and plays replays.
//
// A [sim.Game] is not safe for concurrent use, so a [Session] owns it behind a
// mutex. Nothing slow happens under that mutex: [Read] takes copies to draw from,
// and a save takes its snapshot under the mutex but is written outside it.
//
// A panic while the game is changing leaves it in an inconsistent state. The session
// then stops permanently and never saves that state. Closing it writes a crash file,
// and autosaves the last good snapshot.
//
// A session autosaves to a [Series] of files in a [Folder]. It holds a file lock on
// its series, so any number of running games can share the folder. As it
// starts, it thins out the series that earlier sessions have left.
package play

import (
	"errors"
	"io/fs"
	"sync"

	"colony/internal/sim"
	"colony/internal/sim/command"
	"colony/internal/sim/view"
)

// Session is a game with its clock. Its methods are safe for concurrent use.
//
// Its mutexes are taken in the order saveMu, gameMu, statusMu.
type Session struct {
	series   *Series
	replay   *sim.Replay // nil unless the session plays a replay
	timeline timeline
	gate     gate
	timer    tickTimer

	changed    chan struct{} // to the caller: there is something new to show
	wakeClock  chan struct{} // to runClock: the pause, speed or seek has changed
	pointAdded chan struct{} // to runSaver: the timeline has a point to compress
	runEnded   chan struct{} // to runSaver: the run has just been won or lost

	closing    chan struct{} // closed by Close, to stop the goroutines
	goroutines sync.WaitGroup
	closeOnce  func() error

	saveMu        sync.Mutex             // held for a whole save, so that saves land in order
	savedRevision int                    // of the latest save, named or automatic
	namedSaves    map[string]fs.FileInfo // the files that this session wrote, by path

	gameMu          sync.Mutex
	game            *sim.Game
	pilot           func(*sim.Game)
	move            playedMove
	incidentWatcher view.IncidentWatcher
	lastGood        snapshot
	lastPoint       pointTiming

	statusMu       sync.Mutex // held only briefly, so that pausing never waits for a tick
	status         Status
	lastTick       playedTick
	chooseReaction func(view.IncidentSpec) view.Reaction
	incidents      []view.Incident
}

// Start returns a paused session that owns a new game, and saves it into folder.
func Start(game *sim.Game, folder Folder) *Session {
	series := folder.newSeries(game.Summary().Ironman)
	game.SetID(series.id)
	return Resume(game, series)
}

// Resume is Start for a game and series that [Folder.Load] returned.
func Resume(game *sim.Game, series *Series) *Session { return newSession(game, series, nil) }

func newSession(game *sim.Game, series *Series, replay *sim.Replay) *Session {
	s := &Session{
		series:     series,
		replay:     replay,
		timeline:   timeline{budget: timelineBytes},
		changed:    make(chan struct{}, 1),
		wakeClock:  make(chan struct{}, 1),
		pointAdded: make(chan struct{}, 1),
		runEnded:   make(chan struct{}, 1),
		closing:    make(chan struct{}),
		namedSaves: map[string]fs.FileInfo{},
		game:       game,
		status:     Status{Paused: true, Speed: 1},
	}
	s.closeOnce = sync.OnceValue(s.shutDown)
	s.incidentWatcher.Poll(game.View())
	s.addRewindPoint()
	s.status.Revision++
	if series.alreadySaved {
		s.savedRevision = s.status.Revision
	}
	s.goroutines.Go(s.runClock)
	s.goroutines.Go(s.runSaver)
	return s
}

// Close stops the clock, autosaves and releases the series. If the game panicked,
// the error says where the crash file is. Later calls return the same result.
func (s *Session) Close() error { return s.closeOnce() }

func (s *Session) shutDown() error {
	close(s.closing)
	s.goroutines.Wait()
	if s.replay == nil {
		defer s.series.folder.removeStaleLocks()
	}
	defer s.series.Release()
	if fault, panicked := errors.AsType[*Fault](s.Status().Fault); panicked {
		return s.closeAfterFault(fault)
	}
	return s.Autosave()
}

// Changed signals that there is something new to show. Signals that have not been
// received yet are merged into one.
func (s *Session) Changed() <-chan struct{} { return s.changed }

// Closed is closed once Close has been called.
func (s *Session) Closed() <-chan struct{} { return s.closing }

// Read calls read between two ticks, and returns its result. read must not change
// the game, keep a reference to it, or call any method of the session but TickLeft.
func Read[T any](s *Session, read func(*sim.Game) T) T {
	s.gameMu.Lock()
	defer s.gameMu.Unlock()
	return read(s.game)
}

// Do runs a command.
func (s *Session) Do(c command.Command) (outcome command.Outcome, err error) {
	if s.replay != nil {
		return outcome, ErrWatching
	}
	fault := s.change(func() {
		outcome, err = s.game.Do(c)
		s.reactAfterCommand()
	})
	if fault != nil {
		return command.Outcome{}, fault
	}
	return outcome, err
}

// change is changeQuietly, and then signals that there is something new to show.
func (s *Session) change(apply func()) error {
	defer signal(s.changed)
	return s.changeQuietly(apply)
}

// changeQuietly runs apply with the game locked, and is the only way that the game changes.
// It returns the session's fault if apply panics, or an earlier change did.
func (s *Session) changeQuietly(apply func()) error {
	s.gameMu.Lock()
	defer s.gameMu.Unlock()
	if fault := s.Status().Fault; fault != nil {
		return fault
	}
	fault := Catch(func() {
		wasOver := s.game.View().Over()
		apply()
		if s.game.View().Over() != wasOver {
			s.SetPaused(true)
			signal(s.runEnded)
		}
	})
	s.statusMu.Lock()
	defer s.statusMu.Unlock()
	if fault != nil {
		s.status.Fault = fault
		s.status.Paused = true
	}
	s.status.Revision++
	return s.status.Fault
}

// signal sends without blocking. The channel's buffer holds one pending signal.
func signal(listener chan<- struct{}) {
	select {
	case listener <- struct{}{}:
	default:
	}
}
