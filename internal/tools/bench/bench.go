// Package bench measures the whole real tick, on a colony at work.
//
// The colony is a mine of equal districts, so ten times the dwarves have ten times
// the mine. It is all one, and any dwarf may take any job in it. They dig, haul,
// craft and eat, with unseen rock around them, while goblins raid and water runs.
package bench

import (
	"runtime"
	"slices"
	"time"

	"colony/world"
)

// WarmUpTicks are run before the measuring, for the dwarves to spread out.
const WarmUpTicks = 100

// Result is what was measured. Times are in milliseconds.
type Result struct {
	Dwarves int    `json:"dwarves"`
	Size    [2]int `json:"size"`
	Ticks   int    `json:"ticks"`

	Mean   float64 `json:"mean_ms"`
	P99    float64 `json:"p99_ms"`
	Worst  float64 `json:"worst_ms"`
	Phases []Phase `json:"phases"`

	Allocations float64 `json:"allocations_per_dwarf_tick"`
	HeapMB      float64 `json:"heap_mb"` // in use at the end, after a collection
	BusyPercent float64 `json:"busy_percent"`
	Hash        string  `json:"hash"`
}

// Phase is the mean time of one part of the tick.
type Phase struct {
	Name string  `json:"name"`
	Mean float64 `json:"mean_ms"`
}

func milliseconds(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }

// WarmUp runs the ticks that are not measured, and calls progress after each.
func (c *Colony) WarmUp(progress func()) error {
	for range WarmUpTicks {
		if err := c.Direct(); err != nil {
			return err
		}
		c.Step()
		progress()
	}
	return nil
}

// Measure runs some ticks, and calls progress after each.
func (c *Colony) Measure(ticks int, progress func()) (r Result, err error) {
	r = Result{Dwarves: c.mine.dwarves, Size: [2]int{c.mine.size().X, c.mine.size().Y}, Ticks: ticks}
	var (
		before, after runtime.MemStats
		busy, counted int
		last          time.Time
		phase         int
	)
	times := make([]float64, ticks)
	ended := func(name string) {
		if phase == len(r.Phases) {
			r.Phases = append(r.Phases, Phase{Name: name})
		}
		now := time.Now()
		r.Phases[phase].Mean += milliseconds(now.Sub(last)) / float64(ticks)
		last, phase = now, phase+1
	}
	runtime.ReadMemStats(&before)
	for i := range times {
		began := time.Now()
		last, phase = began, 0
		if err := c.Direct(); err != nil {
			return r, err
		}
		ended("commands")
		c.StepBy(ended)
		times[i] = milliseconds(last.Sub(began))
		r.Mean += times[i] / float64(ticks)
		if i%(world.TicksPerSecond+1) == 0 {
			atWork, all := c.Busy()
			busy, counted = busy+atWork, counted+all
		}
		progress()
	}
	runtime.GC()
	runtime.ReadMemStats(&after)
	slices.Sort(times)
	r.P99, r.Worst = times[(ticks*99+99)/100-1], times[ticks-1]
	r.Allocations = float64(after.Mallocs-before.Mallocs) / float64(ticks) / float64(r.Dwarves)
	r.HeapMB, r.BusyPercent = float64(after.HeapAlloc)/1e6, 100*float64(busy)/float64(max(counted, 1))
	r.Hash, err = c.Hash()
	return r, err
}
