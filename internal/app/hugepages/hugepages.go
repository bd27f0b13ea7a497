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

// Watch asks for huge pages whenever the program's memory has grown by a sixteenth,
// once it has reached 64 MB. It never returns.
func Watch() {
	size := []metrics.Sample{{Name: "/memory/classes/total:bytes"}}
	threshold := uint64(64 << 20)
	for range time.Tick(time.Second) {
		metrics.Read(size)
		if size[0].Value.Uint64() >= threshold {
			threshold = size[0].Value.Uint64() / 16 * 17
			advise()
		}
	}
}
