// Package pqueue is the priority queue of the graph searches.
//
// It is a binary heap in which each value is packed under its priority, so that one
// comparison orders by both. container/heap would allocate for every push.
package pqueue

// Queue gives out values in order of priority, the lowest first, and then of value.
// Neither may be negative. The zero Queue is empty.
type Queue[Priority, Value ~int32] struct{ keys []uint64 }

// Empty reports whether the queue holds nothing.
func (q *Queue[Priority, Value]) Empty() bool { return len(q.keys) == 0 }

// Clear empties the queue, and keeps its memory.
func (q *Queue[Priority, Value]) Clear() { q.keys = q.keys[:0] }

// Push adds a value. The same value may be in the queue more than once.
func (q *Queue[Priority, Value]) Push(priority Priority, value Value) {
	key := uint64(priority)<<32 | uint64(value)
	heap := append(q.keys, key)
	i := len(heap) - 1
	for ; i > 0 && key < heap[(i-1)/2]; i = (i - 1) / 2 {
		heap[i] = heap[(i-1)/2]
	}
	heap[i] = key
	q.keys = heap
}

// Pop removes and returns the first value. The queue must not be empty.
func (q *Queue[Priority, Value]) Pop() (Priority, Value) {
	heap := q.keys
	size := len(heap) - 1
	first, last := heap[0], heap[size]
	q.keys = heap[:size]
	i := 0
	for child := 1; child < size; child = 2*i + 1 {
		if child+1 < size && heap[child+1] < heap[child] {
			child++
		}
		if last <= heap[child] {
			break
		}
		heap[i] = heap[child]
		i = child
	}
	heap[i] = last
	return Priority(first >> 32), Value(uint32(first))
}
