package play

import (
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"colony/internal/sim"
	"colony/internal/sim/view"
)

// racing is a session at top speed on synctest's clock, where only the pilot takes any time.
type racing struct {
	*Session
	ticks, frames atomic.Int32
}

func race(t *testing.T, tickTime time.Duration) *racing {
	r := &racing{Session: start(t, newGame(t), Folder(t.TempDir()))}
	r.SetPilot(func(*sim.Game) {
		time.Sleep(tickTime)
		r.ticks.Add(1)
	})
	go func() {
		for {
			select {
			case <-r.Changed():
				r.frames.Add(1)
			case <-r.Closed():
				return
			}
		}
	}()
	for range 9 {
		r.Faster()
	}
	r.SetPaused(false)
	return r
}

func TestTopSpeedRunsTicksBackToBackWithFewFrames(t *testing.T) {
	warmUpCompressor(t)
	synctest.Test(t, func(t *testing.T) {
		r := race(t, 2*time.Millisecond)
		advanceTime(time.Second)
		if ticks, frames, speed := r.ticks.Load(), r.frames.Load(), r.Status().Reached; ticks != 500 || frames != 4 || speed != 50 {
			t.Errorf("%d ticks and %d frames in a second, shown as %vx", ticks, frames, speed)
		}
		r.Slower()
		advanceTime(time.Second)
		if ticks, status := r.ticks.Load()-500, r.Status(); ticks > 161 || status.Speed != maxSpeed || status.Reached != 0 {
			t.Errorf("one speed down, %d ticks in a second: %+v", ticks, status)
		}
	})
}

func TestAtTopSpeedAKeyWaitsOnlyForTheTickInProgress(t *testing.T) {
	warmUpCompressor(t)
	synctest.Test(t, func(t *testing.T) {
		r := race(t, 60*time.Millisecond)
		advanceTime(70 * time.Millisecond)
		r.Hold()
		if !r.Lagging() {
			t.Error("a slow tick is not lagging")
		}
		advanceTime(50 * time.Millisecond)
		if frames := r.frames.Load(); frames != 1 {
			t.Errorf("the end of the awaited tick was signalled %d times", frames)
		}
		advanceTime(time.Second)
		if ticks := r.ticks.Load(); ticks != 2 {
			t.Errorf("the held clock ran on to %d ticks", ticks)
		}
	})
}

func TestAPauseEndsTheTopSpeedAndASlowingDoesNot(t *testing.T) {
	for reaction, want := range map[view.Reaction]int{view.Pause: maxSpeed, view.Slow: TopSpeed} {
		w := newWatched(t, map[view.IncidentKind]view.Reaction{view.Fight: reaction})
		w.status.Speed = TopSpeed
		w.order("spawn goblin 3,2")
		w.until("slowed", func(status Status) bool { return status.Speed == 1 })
		w.SetPaused(false)
		w.until("calm", func(status Status) bool { return status.Speed != 1 })
		if got := w.Status().Speed; got != want {
			t.Errorf("after %v the speed is %d, want %d", reaction, got, want)
		}
	}
}

func TestTopSpeedLeavesOutRewindPointsThatWouldSlowIt(t *testing.T) {
	for _, c := range []struct {
		speed  int
		ago    time.Duration
		points int
	}{{TopSpeed, time.Hour, 0}, {TopSpeed, 21 * time.Hour, 1}, {maxSpeed, time.Hour, 1}} {
		w := newWatched(t, nil)
		w.status.Speed = c.speed
		w.lastPoint = pointTiming{ended: time.Now().Add(-c.ago), took: time.Hour}
		for range rewindPointTicks {
			w.stepUnlessPaused()
		}
		if got := len(w.timeline.list()); got != c.points {
			t.Errorf("%+v: got %d points", c, got)
		}
	}
}
