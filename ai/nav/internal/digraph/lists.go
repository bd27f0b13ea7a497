package digraph

import (
	"encoding/binary"

	"colony/ai/nav/internal/slab"
)

// listNumber stands for a list of edges. Zero is the empty list.
type listNumber int32

// listTable numbers the different lists of edges. Like ground has like edges, so there are few,
// and a search that reads only a number for each node stays in the cache.
type listTable struct {
	all     [][]Edge              // by number; a list never changes
	numbers map[string]listNumber // by the bytes of a list
	memory  slab.Allocator[Edge]
	key     []byte // scratch for number
}

func newListTable() listTable {
	return listTable{all: [][]Edge{nil}, numbers: map[string]listNumber{"": 0}}
}

// number returns the number of a list, and adds a copy of it if it is new.
func (t *listTable) number(edges []Edge) listNumber {
	key := t.key[:0]
	for i := range edges {
		key = edges[i].appendBytes(key)
	}
	t.key = key
	number, known := t.numbers[string(key)]
	if !known {
		number = listNumber(len(t.all))
		t.all = append(t.all, append(t.memory.Grow(nil, len(edges)), edges...))
		t.numbers[string(key)] = number
	}
	return number
}

func (e *Edge) appendBytes(b []byte) []byte {
	b = binary.LittleEndian.AppendUint32(b, uint32(e.Offset))
	b = binary.LittleEndian.AppendUint16(b, e.Length)
	b = binary.LittleEndian.AppendUint16(b, e.Ticks)
	b = binary.LittleEndian.AppendUint16(b, e.Demands)
	return append(b, e.Type, e.Variant)
}
