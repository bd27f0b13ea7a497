package headless

import "colony/internal/play"

// remember keeps the present as the start of a crash file.
func (s *session) remember() {
	if s.Folder == "" {
		return
	}
	if moment, err := s.game.Moment(); err == nil {
		s.lastGood = moment
	}
}

func (s *session) crashed(fault *play.Fault) error {
	if s.lastGood == nil {
		return fault
	}
	return s.Folder.Crashed(s.game, s.lastGood, fault)
}
