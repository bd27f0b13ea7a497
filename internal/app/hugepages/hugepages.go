// Package hugepages has the heap kept in large pages of memory, where the system
// gives those only on request.
//
// A large colony's tick reads a little of very many pages, and much of its time
// goes in looking up their addresses. Go does not ask for large pages itself.
package hugepages

import (
	"runtime/metrics"
	"time"
)

// Watch asks for large pages whenever the heap has grown, for as long as the
// program runs. It leaves a small heap alone.
func Watch() {
	size := []metrics.Sample{{Name: "/memory/classes/total:bytes"}}
	worthAsking := uint64(64 << 20)
	for range time.Tick(time.Second) {
		metrics.Read(size)
		if size[0].Value.Uint64() >= worthAsking {
			worthAsking = size[0].Value.Uint64() / 16 * 17
			ask()
		}
	}
}
