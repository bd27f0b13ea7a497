// Package bench measures the whole real tick, on a colony at work.
//
// The colony is a mine of identical districts, so its size grows in proportion to
// the number of dwarves. The districts are connected, and any dwarf may take any job.
// The dwarves dig, haul, craft and eat, with unseen rock around them, while goblins
// raid and water flows.
package bench

import (
	"runtime"
	"slices"
	"time"

	"colony/internal/tools/bench/tally"
	"colony/world"
)

// WarmUpTicks is how many ticks run before measuring, so that the dwarves spread out.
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

	Mine string `json:"mine"`
	tally.Work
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
		if err := c.GiveOrders(); err != nil {
			return err
		}
		c.Step()
		progress()
	}
	return nil
}

// Measure times some ticks, and calls progress after each.
func (c *Colony) Measure(ticks int, progress func()) (r Result, err error) {
	size := c.mine.size()
	r = Result{Dwarves: c.mine.dwarves, Size: [2]int{size.X, size.Y}, Ticks: ticks, Mine: c.mine.name}
	var (
		before, after runtime.MemStats
		busy, sampled int
	)
	times := make([]float64, ticks)
	timer := phaseTimer{ticks: ticks}
	endPhase := timer.endPhase // bound once, so that it is not counted among the allocations
	counter := tally.New(c.World())
	runtime.ReadMemStats(&before)
	for i := range times {
		counter.BeforeTick()
		began := timer.beginTick()
		if err := c.GiveOrders(); err != nil {
			return r, err
		}
		endPhase("commands")
		c.StepBy(endPhase)
		times[i] = milliseconds(timer.phaseBegan.Sub(began))
		r.Mean += times[i] / float64(ticks)
		if i%(world.TicksPerSecond+1) == 0 {
			atWork, all := c.Game.View().Busy()
			busy += atWork
			sampled += all
		}
		progress()
	}
	runtime.GC()
	runtime.ReadMemStats(&after)
	slices.Sort(times)
	r.P99 = times[(ticks*99+99)/100-1]
	r.Worst = times[ticks-1]
	r.Phases = timer.phases
	r.Work = counter.Work
	r.Allocations = float64(after.Mallocs-before.Mallocs) / float64(ticks) / float64(r.Dwarves)
	r.HeapMB = float64(after.HeapAlloc) / 1e6
	r.BusyPercent = 100 * float64(busy) / float64(max(sampled, 1))
	r.Hash, err = c.Hash()
	return r, err
}

// phaseTimer works out the mean time of each phase. Every tick must have the same
// phases, in the same order.
type phaseTimer struct {
	ticks      int // how many will be timed
	phases     []Phase
	current    int // an index of phases
	phaseBegan time.Time
}

func (t *phaseTimer) beginTick() time.Time {
	t.current = 0
	t.phaseBegan = time.Now()
	return t.phaseBegan
}

func (t *phaseTimer) endPhase(name string) {
	if t.current == len(t.phases) {
		t.phases = append(t.phases, Phase{Name: name})
	}
	now := time.Now()
	t.phases[t.current].Mean += milliseconds(now.Sub(t.phaseBegan)) / float64(t.ticks)
	t.current++
	t.phaseBegan = now
}
