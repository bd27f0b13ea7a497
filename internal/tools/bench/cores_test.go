package bench_test

import (
	"runtime"
	"testing"

	"colony/internal/sim"
	"colony/internal/tools/bench"
	"colony/internal/tools/testgame"
)

// enoughForEveryCore is a crowd in which every phase that can be shared out is.
const enoughForEveryCore = 600

func useCores(t *testing.T, cores int) {
	before := runtime.GOMAXPROCS(cores)
	t.Cleanup(func() { runtime.GOMAXPROCS(before) })
}

// Run this with -race too. It is not parallel, as it sets GOMAXPROCS.
func TestTheNumberOfCoresChangesNothing(t *testing.T) {
	useCores(t, 1)
	for _, mine := range testgame.Sample(bench.Mines(), 4) {
		ticks := 40
		if mine == bench.Standard {
			ticks = testgame.Size(ticks, 160) // well into the first raid
		}
		var want string
		for _, cores := range testgame.Sample([]int{1, 2, 8}, 2) {
			runtime.GOMAXPROCS(cores)
			c := must(bench.NewColonyIn(mine, enoughForEveryCore, sim.Options{}))
			for range ticks {
				advance(t, c)
			}
			hash := must(c.Hash())
			if cores == 1 {
				want = hash
			} else if hash != want {
				t.Errorf("the %s mine differs on %d cores", mine, cores)
			}
		}
	}
}

// Trees sleep, and routes wait to be found, only in a crowd of this size.
func TestAGreatCrowdIsTheSameWhenReloaded(t *testing.T) {
	t.Parallel()
	original := must(bench.NewColony(enoughForEveryCore, sim.Options{}))
	twin := must(bench.NewColony(enoughForEveryCore, sim.Options{}))
	for range testgame.Size(74, 148) {
		advance(t, original)
		advance(t, twin)
		if twin.Tick()%37 == 0 {
			twin.Game = must(sim.Open(must(twin.File()), sim.Options{}))
			if must(twin.Hash()) != must(original.Hash()) {
				t.Fatalf("they differ by tick %d", twin.Tick())
			}
		}
	}
	if err := original.Check(); err != nil {
		t.Error(err)
	}
}
