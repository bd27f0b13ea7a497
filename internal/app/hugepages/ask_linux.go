package hugepages

import (
	"fmt"
	"os"
	"strings"
	"unsafe"

	"golang.org/x/sys/unix"
)

// ask is only advice, so a system that refuses it is no error.
func ask() {
	maps, err := os.ReadFile("/proc/self/maps")
	if err != nil || len(maps) == 0 {
		return
	}
	heap := spanAround(string(maps), uintptr(unsafe.Pointer(&maps[0])))
	for _, advice := range []uintptr{unix.MADV_HUGEPAGE, unix.MADV_COLLAPSE} {
		_, _, _ = unix.Syscall(unix.SYS_MADVISE, heap.start, heap.end-heap.start, advice)
	}
}

type span struct{ start, end uintptr }

// spanAround finds the unbroken run of private, writable memory that holds an
// address, in the text of /proc/self/maps.
func spanAround(maps string, address uintptr) (run span) {
	for line := range strings.Lines(maps) {
		var next span
		if _, err := fmt.Sscanf(line, "%x-%x rw-p", &next.start, &next.end); err != nil {
			continue
		}
		if next.start == run.end {
			run.end = next.end
		} else if next.start <= address {
			run = next
		}
	}
	if address >= run.end {
		return span{}
	}
	return run
}
