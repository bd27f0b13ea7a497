package hugepages

import (
	"slices"
	"testing"

	"golang.org/x/sys/unix"
)

func TestHugePagesAreAskedForAndNeverForced(t *testing.T) {
	var given []uintptr
	adviseHeap(func(heap addressRange, advice uintptr) {
		if heap.start >= heap.end {
			t.Errorf("the heap is %x", heap)
		}
		given = append(given, advice)
	})
	if !slices.Equal(given, []uintptr{unix.MADV_HUGEPAGE}) {
		t.Errorf("the advice is %v", given)
	}
}

func TestTheHeapIsTheWritableRangeAroundAnAddress(t *testing.T) {
	const maps = `1000-2000 rw-p 00000000 00:00 0
4000-5000 rw-p 00000000 00:00 0
5000-7000 rw-p 00000000 00:00 0 [anon: Go: heap]
7000-8000 ---p 00000000 00:00 0
8000-9000 rw-p 00000000 00:00 0
`
	for address, want := range map[uintptr]addressRange{
		0x1000: {0x1000, 0x2000},
		0x4800: {0x4000, 0x7000},
		0x6fff: {0x4000, 0x7000},
		0x7000: {},
		0x10:   {},
	} {
		if got := writableRangeAround(maps, address); got != want {
			t.Errorf("around %#x is %x, not %x", address, got, want)
		}
	}
}
