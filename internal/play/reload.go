package play

import "colony/internal/sim"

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
