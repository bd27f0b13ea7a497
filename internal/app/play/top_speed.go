package play

import (
	"time"

	"colony/world"
)

// topFrameTime is the time between signals of a change at top speed. The clock stands still while a frame is drawn.
const topFrameTime = time.Second / 4

// atTopSpeed reports whether the clock runs ticks back to back, other than for a seek.
func (status Status) atTopSpeed() bool {
	return status.Speed == TopSpeed && !status.Paused && !status.Seeking
}

// runAtTopSpeed runs ticks for as long as the top speed lasts. Whatever ends it also wakes the clock.
func (s *Session) runAtTopSpeed() {
	if !s.Status().atTopSpeed() {
		return
	}
	defer signal(s.changed)
	defer s.setReached(0)
	meter := speedMeter{readings: []meterReading{{at: time.Now()}}}
	for s.Status().atTopSpeed() {
		s.gate.wait(s.closing)
		select {
		case <-s.closing:
			return
		default:
		}
		_ = s.changeQuietly(s.stepUnlessPaused) // a fault pauses
		speed, measured := meter.countTick(time.Now())
		if measured {
			s.setReached(speed)
		}
		awaited := s.timer.takeAwaited()
		if measured || awaited {
			signal(s.changed)
		}
	}
}

func (s *Session) setReached(speed float64) {
	s.updateStatus(func(status *Status) { status.Reached = speed })
}

// speedMeter takes a reading for each frame, and gives the speed over the last few, so that it holds still enough to be read.
type speedMeter struct {
	ticks    int
	readings []meterReading // oldest first, and never empty
}

type meterReading struct {
	at    time.Time
	ticks int
}

// countTick returns the multiple of the normal speed, if a reading is due.
func (m *speedMeter) countTick(now time.Time) (speed float64, measured bool) {
	const kept = 4
	m.ticks++
	if now.Sub(m.readings[len(m.readings)-1].at) < topFrameTime {
		return 0, false
	}
	oldest := m.readings[0]
	m.readings = append(m.readings[max(0, len(m.readings)+1-kept):], meterReading{now, m.ticks})
	return float64(m.ticks-oldest.ticks) / now.Sub(oldest.at).Seconds() / world.TicksPerSecond, true
}
