package play

import "colony/internal/sim"

// Reload goes on with the game under its mods as they are now on disk. If they
// cannot be loaded, it goes on as it was.
func (s *Session) Reload(options sim.Options) (err error) {
	fault := s.change(func() {
		var fresh *sim.Game
		if fresh, err = s.game.Reload(options); err == nil {
			s.game = fresh
		}
	})
	if fault != nil {
		return fault
	}
	return err
}
