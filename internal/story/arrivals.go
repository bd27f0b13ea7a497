package story

import "cmp"

// Arrivals lists the bands of foes that have come in this tick.
func (s *Story) Arrivals() (arrivals []Warning) {
	for _, b := range s.bands {
		if b.came == s.World.Tick() && len(b.members) > 0 {
			words := cmp.Or(b.event.Arrives, "Foes have come.")
			arrivals = append(arrivals, Warning{"raid", s.phrase(b.event.at, words), b.entry})
		}
	}
	return arrivals
}
