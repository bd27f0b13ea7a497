package story

import "colony/world"

// Fortune is how the colony stood at one tick.
type Fortune struct {
	Tick       int
	Population int
	Mood       int // the mean
	Depth      int // in percent
	Wealth     int
}

// fortunes is a bounded series of samples. Whenever it is full, every other one is dropped, and they come half as often.
type fortunes struct {
	samples  []Fortune
	halvings int
}

const (
	maxFortunes        = 256
	maxHalvings        = 16
	firstFortunesTicks = 30 * world.TicksPerSecond
)

func (f *fortunes) isDue(tick int) bool {
	return len(f.samples) == 0 || tick-f.samples[len(f.samples)-1].Tick >= firstFortunesTicks<<f.halvings
}

func (f *fortunes) add(sample Fortune) {
	if len(f.samples) >= maxFortunes {
		for i := range maxFortunes / 2 {
			f.samples[i] = f.samples[2*i]
		}
		f.samples = f.samples[:maxFortunes/2]
		f.halvings = min(f.halvings+1, maxHalvings)
	}
	f.samples = append(f.samples, sample)
}

func (s *Story) fortune() Fortune {
	f := Fortune{Tick: s.world.Tick(), Depth: s.Depth(), Wealth: s.Wealth()}
	for id := range s.settlers.all() {
		mood, _ := s.life.Mood(id)
		f.Mood += mood
		f.Population++
	}
	f.Mood /= max(f.Population, 1)
	return f
}

// Fortunes returns the samples of the run, oldest first. The last is of the present, or of the ending.
func (s *Story) Fortunes() []Fortune {
	samples := append([]Fortune{}, s.chronicle.fortunes.samples...)
	if s.running() && (len(samples) == 0 || samples[len(samples)-1].Tick < s.world.Tick()) {
		samples = append(samples, s.fortune())
	}
	return samples
}
