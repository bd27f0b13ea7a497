package play

import "colony/internal/sim"

//go:fix inline
type Past = RewindPoint

//go:fix inline
const Whole = Intact

//go:fix inline
func (s *Session) Pasts() ([]RewindPoint, error) { return s.RewindPoints() }

//go:fix inline
func (s *Session) CanName() error { return s.CheckNamedSave() }

//go:fix inline
func (f Folder) Crashes() string { return f.CrashFolder() }

//go:fix inline
func (f Folder) Crashed(game *sim.Game, lastGood *sim.Moment, fault *Fault) error {
	return f.ReportCrash(game, lastGood, fault)
}
