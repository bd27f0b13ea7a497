package saves

import (
	"errors"
	"fmt"

	"github.com/vmihailenco/msgpack/v5/msgpcode"
)

// maxDepth leaves room for a mod's tables, which nest 200 deep and take a few
// levels of record each.
const maxDepth = 1000

var (
	errTooDeep  = fmt.Errorf("nested over the limit of %d deep", maxDepth)
	errCutShort = errors.New("the data is cut short")
)

// checkBounds walks data without recursion, and accepts exactly one msgpack
// value whose lengths are all true and whose nesting is within the limit. Only
// then is it safe to allocate what a length asks for, or to recurse.
func checkBounds(data []byte) error {
	// How many values each open list or map still has to hold.
	awaited := append(make([]int, 0, 16), 1)
	for len(awaited) > 0 {
		depth := len(awaited) - 1
		if awaited[depth] == 0 {
			awaited = awaited[:depth]
			continue
		}
		awaited[depth]--
		if depth > maxDepth {
			return errTooDeep
		}
		rest, children, err := readHead(data)
		if err != nil {
			return err
		}
		data = rest
		if children > 0 {
			awaited = append(awaited, children)
		}
	}
	if len(data) > 0 {
		return errors.New("there are bytes after the record")
	}
	return nil
}

// readHead passes over one scalar, or the head of one list or map.
func readHead(data []byte) (rest []byte, children int, err error) {
	if len(data) == 0 {
		return nil, 0, errCutShort
	}
	head, err := headOf(data[0])
	if err != nil {
		return nil, 0, err
	}
	rest = data[1:]
	if len(rest) < head.lengthBytes {
		return nil, 0, errCutShort
	}
	length := uint64(head.length)
	for _, b := range rest[:head.lengthBytes] {
		length = length<<8 | uint64(b)
	}
	rest = rest[head.lengthBytes:]
	// A value takes at least a byte, so one test serves for bytes and values.
	if length*max(head.valuesEach, 1) > uint64(len(rest)) {
		return nil, 0, errCutShort
	}
	if head.valuesEach == 0 {
		return rest[length:], 0, nil
	}
	return rest, int(length * head.valuesEach), nil
}

// A head is what the first byte of a value says about the rest of it.
type head struct {
	length      byte   // if the first byte gives it
	lengthBytes int    // otherwise, how many of the next bytes do
	valuesEach  uint64 // 1 for a list, 2 for a map, 0 if the length is in bytes
}

func headOf(code byte) (head, error) {
	switch {
	case msgpcode.IsFixedNum(code):
		return head{}, nil
	case msgpcode.IsFixedString(code):
		return head{length: code & msgpcode.FixedStrMask}, nil
	case msgpcode.IsFixedArray(code):
		return head{length: code & msgpcode.FixedArrayMask, valuesEach: 1}, nil
	case msgpcode.IsFixedMap(code):
		return head{length: code & msgpcode.FixedMapMask, valuesEach: 2}, nil
	}
	switch code {
	case msgpcode.Nil, msgpcode.False, msgpcode.True:
		return head{}, nil
	case msgpcode.Int8, msgpcode.Uint8:
		return head{length: 1}, nil
	case msgpcode.Int16, msgpcode.Uint16:
		return head{length: 2}, nil
	case msgpcode.Int32, msgpcode.Uint32:
		return head{length: 4}, nil
	case msgpcode.Int64, msgpcode.Uint64, msgpcode.Double:
		return head{length: 8}, nil
	case msgpcode.Str8, msgpcode.Bin8:
		return head{lengthBytes: 1}, nil
	case msgpcode.Str16, msgpcode.Bin16:
		return head{lengthBytes: 2}, nil
	case msgpcode.Str32, msgpcode.Bin32:
		return head{lengthBytes: 4}, nil
	case msgpcode.Array16:
		return head{lengthBytes: 2, valuesEach: 1}, nil
	case msgpcode.Array32:
		return head{lengthBytes: 4, valuesEach: 1}, nil
	case msgpcode.Map16:
		return head{lengthBytes: 2, valuesEach: 2}, nil
	case msgpcode.Map32:
		return head{lengthBytes: 4, valuesEach: 2}, nil
	}
	return head{}, fmt.Errorf("msgpack type %#x is not used in saves", code)
}
