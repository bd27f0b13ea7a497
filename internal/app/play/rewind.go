package play

import (
	"errors"
	"slices"
	"time"

	"colony/internal/sim"
	"colony/internal/sim/view"
	"colony/world"
)

const (
	rewindPointTicks = 30 * world.TicksPerSecond
	rewindTicks      = 10 * 60 * world.TicksPerSecond
)

// rewindPointIsDue reports whether the tick that has just run is one to keep.
// At top speed it leaves out the points that would take over a twentieth of the time.
func (s *Session) rewindPointIsDue() bool {
	const share = 20
	tooSoon := s.Status().atTopSpeed() && time.Since(s.lastPoint.ended) < share*s.lastPoint.took
	return s.game.Tick()%rewindPointTicks == 0 && !tooSoon
}

// pointTiming is when a rewind point was taken, and how long the game stood still for it.
type pointTiming struct {
	ended time.Time
	took  time.Duration
}

// addRewindPoint keeps a snapshot of the game for a rewind, a seek or a crash. The
// game must be locked, and the caller must increase the revision afterwards.
func (s *Session) addRewindPoint() {
	began := time.Now()
	taken, err := s.takeSnapshot(s.Status().Revision + 1)
	s.lastPoint = pointTiming{ended: time.Now(), took: time.Since(began)}
	if err != nil || s.series.ironman {
		return // an error here also fails every save, and is reported there
	}
	now := s.game.Tick()
	news := latestNews(s.game.View().Overview().Log, now)
	s.timeline.add(RewindPoint{Tick: now, News: news, moment: taken.moment})
	if s.replay == nil {
		s.timeline.removeIf(func(p RewindPoint) bool { return p.Tick < now-rewindTicks })
	}
	signal(s.pointAdded)
}

// latestNews returns the last good or bad news since the previous rewind point, or
// else the last line of the log.
func latestNews(log []world.Entry, now int) string {
	for _, entry := range slices.Backward(log) {
		if entry.Tone != world.Plain && entry.Tick > now-rewindPointTicks {
			return entry.Text
		}
	}
	if len(log) == 0 {
		return ""
	}
	return log[len(log)-1].Text
}

// RewindPoints lists the points that the game can be rewound to, oldest first.
func (s *Session) RewindPoints() ([]RewindPoint, error) {
	switch {
	case s.replay != nil:
		return nil, ErrWatching
	case s.series.ironman:
		return nil, errors.New("an ironman colony cannot be rewound")
	}
	return s.timeline.list(), nil
}

// Rewind pauses, goes back to one of the RewindPoints, and drops those after it. The
// options say where the game's mods are. If it fails, the game is unchanged.
func (s *Session) Rewind(to RewindPoint, options sim.Options) error {
	s.SetPaused(true)
	// Autosave first, in case the player rewound by mistake.
	s.setSaveError(s.Autosave())
	return s.replaceGame(func() (*sim.Game, error) {
		earlier, err := s.game.Rewind(to.moment, options)
		if err == nil {
			s.timeline.removeIf(func(p RewindPoint) bool { return p.Tick >= to.Tick || earlier.Adapted() != "" })
		}
		return earlier, err
	})
}

// Reload continues the game with its mods as they are on disk. If they cannot be
// loaded, the game is unchanged.
func (s *Session) Reload(options sim.Options) error {
	return s.replaceGame(func() (*sim.Game, error) {
		fresh, err := s.game.Reload(options)
		if err == nil {
			s.timeline.removeIf(func(RewindPoint) bool { return true }) // they were played under the old mods
		}
		return fresh, err
	})
}

// replaceGame switches to the game that create returns, unless create fails.
func (s *Session) replaceGame(create func() (*sim.Game, error)) (err error) {
	if s.replay != nil {
		return ErrWatching
	}
	fault := s.change(func() {
		var game *sim.Game
		game, err = create()
		if err == nil {
			s.game = game
			s.incidentWatcher = view.IncidentWatcher{}
			s.incidentWatcher.Poll(game.View())
			s.updateStatus(func(status *Status) {
				s.incidents = nil
				status.slowUntil = min(status.slowUntil, game.Tick()+slowTicks)
			})
			s.addRewindPoint()
		}
	})
	return errors.Join(fault, err)
}
