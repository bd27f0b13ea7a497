package parallel_test

import (
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"colony/internal/parallel"
)

func TestEachChunkRunsOnceAndNoWorkerRunsTwoAtATime(t *testing.T) {
	for workers := 1; workers <= parallel.MaxWorkers; workers++ {
		runs := make([]int, 200)
		busy := make([]atomic.Bool, workers)
		parallel.Run(workers, len(runs), func(worker, chunk int) {
			if busy[worker].Swap(true) {
				t.Errorf("worker %d of %d has two chunks", worker, workers)
			}
			runs[chunk]++
			runtime.Gosched()
			busy[worker].Store(false)
		})
		if slices.Min(runs) != 1 || slices.Max(runs) != 1 {
			t.Errorf("with %d workers the chunks ran %v times", workers, runs)
		}
	}
}

func TestOneChunkHasOneWorker(t *testing.T) {
	if got := parallel.Workers(1); got != 1 {
		t.Errorf("it has %d", got)
	}
}

func breakOnAWorker() { panic("a worker broke") }

func TestAPanicOnAWorkerComesToTheCallerWithItsStack(t *testing.T) {
	defer func() {
		fault, _ := recover().(*parallel.Fault)
		if fault == nil || fault.Error() != "a worker broke" || !strings.Contains(fault.Stack, "breakOnAWorker") {
			t.Errorf("the caller got %+v", fault)
		}
	}()
	// The caller's own chunk waits until the other has been taken.
	var taken sync.WaitGroup
	taken.Add(1)
	done := sync.OnceFunc(taken.Done)
	parallel.Run(2, 2, func(worker, _ int) {
		if worker == 0 {
			taken.Wait()
			return
		}
		done()
		breakOnAWorker()
	})
}
