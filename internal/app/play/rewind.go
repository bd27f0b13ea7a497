package play

import (
	"errors"
	"slices"

	"colony/internal/sim"
	"colony/world"
)

const (
	momentTicks = 30 * world.TicksPerSecond
	rewindTicks = 10 * 60 * world.TicksPerSecond
)

// remember keeps the present, for a rewind, a seek or a crash. The game must be
// locked, in a change that is about to be counted.
func (s *Session) remember() {
	taken, err := s.takeSnapshot(s.Status().Revision + 1)
	if err != nil || s.series.ironman {
		return // what cannot be packed fails every save, and is reported there
	}
	now := s.game.Tick()
	s.timeline.add(Past{Tick: now, News: notable(s.game.Overview().Log, now), moment: taken.moment})
	if s.replay == nil {
		s.timeline.forget(func(p Past) bool { return p.Tick < now-rewindTicks })
	}
	signal(s.remembered)
}

// notable prefers good or bad news since the moment before to the very last line.
func notable(log []world.Entry, now int) string {
	for _, entry := range slices.Backward(log) {
		if entry.Tone != world.Plain && entry.Tick > now-momentTicks {
			return entry.Text
		}
	}
	if len(log) == 0 {
		return ""
	}
	return log[len(log)-1].Text
}

// Pasts lists the moments that the game can be rewound to, oldest first.
func (s *Session) Pasts() ([]Past, error) {
	switch {
	case s.replay != nil:
		return nil, ErrWatching
	case s.series.ironman:
		return nil, errors.New("an ironman colony cannot be rewound")
	}
	return s.timeline.list(), nil
}

// Rewind goes back to one of the Pasts, paused, and forgets those after it. The
// options say where the game's mods are. If it fails, the game is as it was.
func (s *Session) Rewind(to Past, options sim.Options) error {
	s.SetPaused(true)
	// The present stays among the autosaves for a while, in case this was a slip.
	s.noteUnsaved(s.Autosave())
	return s.replaceGame(func() (*sim.Game, error) {
		earlier, err := s.game.Rewind(to.moment, options)
		if err == nil {
			s.timeline.forget(func(p Past) bool { return p.Tick >= to.Tick || earlier.Adapted() != "" })
		}
		return earlier, err
	})
}

// Reload goes on with the game under its mods as they are now on disk. If they
// cannot be loaded, it goes on as it was.
func (s *Session) Reload(options sim.Options) error {
	return s.replaceGame(func() (*sim.Game, error) {
		fresh, err := s.game.Reload(options)
		if err == nil {
			s.timeline.forget(func(Past) bool { return true }) // they were played by the old rules
		}
		return fresh, err
	})
}

// replaceGame goes on with another game, if it can be made.
func (s *Session) replaceGame(create func() (*sim.Game, error)) (err error) {
	if s.replay != nil {
		return ErrWatching
	}
	fault := s.change(func() {
		var game *sim.Game
		game, err = create()
		if err == nil {
			s.game, s.lookout = game, sim.Lookout{}
			s.lookout.Look(game)
			s.pace(func(*Status) { s.incidents = nil })
			s.remember()
		}
	})
	return errors.Join(fault, err)
}
