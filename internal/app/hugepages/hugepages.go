// Package hugepages asks the system to keep the heap in huge pages. It has an
// effect only on Linux, which may give them only on request.
//
// A large colony's tick reads a little from very many pages, and spends much of its
// time on TLB misses. Go does not ask for huge pages itself.
package hugepages

import (
	"runtime/metrics"
	"time"
)

// Watch asks for huge pages once the heap is to grow past 64 MB, and again whenever it
// outgrows what was asked for. It never returns.
func Watch() {
	goal := []metrics.Sample{{Name: "/gc/heap/goal:bytes"}}
	covered := uint64(64 << 20)
	for range time.Tick(100 * time.Millisecond) {
		metrics.Read(goal)
		if size := goal[0].Value.Uint64(); size > covered {
			covered = 2 * size
			advise(covered)
		}
	}
}
