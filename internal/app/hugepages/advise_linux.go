package hugepages

import (
	"fmt"
	"os"
	"runtime"
	"strings"
	"unsafe"

	"golang.org/x/sys/unix"
)

// advise has the heap grow by some bytes that are never touched, and then frees them. Memory
// that is advised before its first use gets huge pages at once. The rest is converted very slowly.
func advise(ahead uint64) {
	const most, piece = 1 << 30, 8 << 20
	var room [][]byte
	for range min(ahead, most) / piece { // one block would all be cleared, if any of it had been used
		room = append(room, make([]byte, piece))
	}
	adviseHeap(madvise)
	runtime.KeepAlive(room)
	runtime.GC()
}

// madvise ignores errors, since it only gives advice.
func madvise(memory addressRange, advice uintptr) {
	_, _, _ = unix.Syscall(unix.SYS_MADVISE, memory.start, memory.end-memory.start, advice)
}

// adviseHeap marks the heap as wanting huge pages, and leaves the rest to the system's
// setting. MADV_COLLAPSE would override that setting, and can stall the program.
func adviseHeap(madvise func(memory addressRange, advice uintptr)) {
	maps, err := os.ReadFile("/proc/self/maps")
	if err != nil || len(maps) == 0 {
		return
	}
	// The file's contents were just allocated, so their address is in the heap.
	heap := writableRangeAround(string(maps), uintptr(unsafe.Pointer(&maps[0])))
	madvise(heap, unix.MADV_HUGEPAGE)
}

type addressRange struct{ start, end uintptr }

// writableRangeAround finds the contiguous range of private, writable memory that
// contains an address. maps is the text of /proc/self/maps.
func writableRangeAround(maps string, address uintptr) (found addressRange) {
	for line := range strings.Lines(maps) {
		var next addressRange
		if _, err := fmt.Sscanf(line, "%x-%x rw-p", &next.start, &next.end); err != nil {
			continue
		}
		if next.start == found.end {
			found.end = next.end
		} else if next.start <= address {
			found = next
		}
	}
	if address >= found.end {
		return addressRange{}
	}
	return found
}
