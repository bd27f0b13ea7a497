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
	"sync/atomic"
)

// MaxWorkers bounds the memory that is kept for each worker.
const MaxWorkers = 8

// Chunks returns how many chunks of some size it takes to hold some items.
func Chunks(items, size int) int { return (items + size - 1) / size }

// Chunk returns the items of one of those chunks.
func Chunk[T any](items []T, size, number int) []T {
	return items[number*size : min((number+1)*size, len(items))]
}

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
	b := &batch{workers: workers, chunks: chunks, work: work, finished: make(chan struct{})}
	b.unfinished.Store(int64(chunks))
	for worker := 1; worker < workers; worker++ {
		go b.serve(worker)
	}
	b.serve(0)
	b.wait()
	if fault := b.fault.Load(); fault != nil {
		panic(fault)
	}
}

// batch is one call of Run. A worker that starts after the last chunk is taken touches nothing else.
type batch struct {
	workers, chunks int
	work            func(worker, chunk int)
	shares          [MaxWorkers]share
	unfinished      atomic.Int64
	finished        chan struct{}
	fault           atomic.Pointer[Fault]
}

// share counts what has been taken of one worker's chunks: of n workers, worker w has w, w+n, w+2n...
// The same worker thus tends to get a chunk in each batch, and to have it in its cache.
type share struct {
	taken atomic.Int64
	_     [56]byte // the rest of a line of the cache
}

// serve does a worker's share, and then helps with the others.
func (b *batch) serve(worker int) {
	for i := range b.workers {
		owner := (worker + i) % b.workers
		for chunk := b.take(owner); chunk < b.chunks; chunk = b.take(owner) {
			b.run(worker, chunk)
		}
	}
}

func (b *batch) take(owner int) (chunk int) {
	return owner + b.workers*(int(b.shares[owner].taken.Add(1))-1)
}

// wait spins for about a millisecond before it blocks. A caller that blocks goes on
// in the thread that wakes it, on another core, where none of the game is in the cache.
func (b *batch) wait() {
	const spins = 2_000_000
	for range spins {
		if b.unfinished.Load() == 0 {
			return
		}
	}
	<-b.finished
}

func (b *batch) run(worker, chunk int) {
	defer func() {
		left := b.unfinished.Add(-1)
		if left == 0 {
			close(b.finished)
		}
	}()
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
