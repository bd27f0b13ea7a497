// Package parallel spreads work over the processor's cores. It is the only part of the
// simulation that starts goroutines.
//
// Work comes in chunks. The caller divides it by a rule that ignores the number of cores,
// has each chunk read what is shared and write only what is its own, and then commits the
// chunks in order. So the number of workers changes only how long that takes.
package parallel

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"
)

// MaxWorkers bounds the memory that is kept for each worker.
const MaxWorkers = 8

// Workers returns how many workers are worth using for some chunks. It follows GOMAXPROCS.
func Workers(chunks int) int {
	if chunks <= 1 {
		return 1
	}
	return min(chunks, runtime.GOMAXPROCS(0), MaxWorkers)
}

// Run calls work once for each chunk, and returns when all are done. Calls that overlap in
// time have different numbers of worker, from 0. The caller is worker 0, so that one worker
// costs no goroutine.
//
// If a chunk panics, Run lets the others finish, and then panics in the caller.
func Run(workers, chunks int, work func(worker, chunk int)) {
	if workers <= 1 {
		for chunk := range chunks {
			work(0, chunk)
		}
		return
	}
	b := &batch{chunks: chunks, work: work}
	b.unfinished.Add(chunks)
	for worker := 1; worker < workers; worker++ {
		go b.serve(worker)
	}
	b.serve(0)
	b.unfinished.Wait()
	if fault := b.fault.Load(); fault != nil {
		panic(fault)
	}
}

// batch is one call of Run. A worker that starts after the last chunk is taken touches nothing else.
type batch struct {
	chunks     int
	work       func(worker, chunk int)
	taken      atomic.Int64
	unfinished sync.WaitGroup
	fault      atomic.Pointer[Fault]
}

func (b *batch) serve(worker int) {
	for {
		chunk := int(b.taken.Add(1)) - 1
		if chunk >= b.chunks {
			return
		}
		b.run(worker, chunk)
	}
}

func (b *batch) run(worker, chunk int) {
	defer b.unfinished.Done()
	defer func() {
		if cause := recover(); cause != nil {
			b.fault.CompareAndSwap(nil, &Fault{fmt.Sprint(cause), string(debug.Stack())})
		}
	}()
	// A panic may have left this worker's memory in any state.
	if b.fault.Load() == nil {
		b.work(worker, chunk)
	}
}

// Fault is what Run panics with: the panic of a worker, and that worker's stack.
type Fault struct{ Cause, Stack string }

func (f *Fault) Error() string { return f.Cause }
