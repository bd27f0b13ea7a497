package nav

// frontier is a binary heap of nodes, each packed under its cost so that one
// comparison orders by both. container/heap would allocate for every push.
type frontier []uint64

func (f *frontier) push(cost Cost, n node) {
	key := uint64(cost)<<32 | uint64(n)
	heap := append(*f, key)
	i := len(heap) - 1
	for ; i > 0 && key < heap[(i-1)/2]; i = (i - 1) / 2 {
		heap[i] = heap[(i-1)/2]
	}
	heap[i], *f = key, heap
}

func (f *frontier) pop() (Cost, node) {
	heap := *f
	least, last := heap[0], heap[len(heap)-1]
	*f = heap[:len(heap)-1]
	i := 0
	for child := 1; child < len(*f); child = 2*i + 1 {
		if child+1 < len(*f) && heap[child+1] < heap[child] {
			child++
		}
		if last <= heap[child] {
			break
		}
		heap[i], i = heap[child], child
	}
	heap[i] = last
	return Cost(least >> 32), node(uint32(least))
}
