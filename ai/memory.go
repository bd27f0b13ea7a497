package ai

// mindMemory allocates the slices of each mind. They are all the same size, large enough
// for any action, so that starting an action allocates nothing.
type mindMemory struct {
	blackboards, treeSlots pool[Value]
	nodeStates             pool[nodeState]
	actionSets             pool[uint64] // two for each mind, side by side
}

// fit sets the sizes of the slices. It must be called before any is allocated.
func (m *mindMemory) fit(actions []*Action, blackboardSlots int) {
	m.blackboards.size = blackboardSlots
	m.actionSets.size = 2 * (len(actions)/64 + 1)
	for _, action := range actions {
		m.treeSlots.size = max(m.treeSlots.size, len(action.tree.slotNames))
		m.nodeStates.size = max(m.nodeStates.size, len(action.tree.nodes))
	}
}

func (m *mindMemory) allocate(mind *mind) {
	mind.blackboard = m.blackboards.get()
	mind.treeSlots = m.treeSlots.get()
	mind.nodeStates = m.nodeStates.get()
	sets := m.actionSets.get()
	mind.granted, mind.sensed = sets[:len(sets)/2], sets[len(sets)/2:]
}

func (m *mindMemory) release(mind *mind) {
	m.blackboards.put(mind.blackboard)
	m.treeSlots.put(mind.treeSlots)
	m.nodeStates.put(mind.nodeStates)
	m.actionSets.put(mind.granted[:m.actionSets.size])
}

// pool hands out zeroed slices of one size, cut from a few large arrays.
type pool[T any] struct {
	size int
	free [][]T
}

func (p *pool[T]) get() []T {
	const perArray = 64
	if len(p.free) == 0 {
		array := make([]T, p.size*perArray)
		for i := perArray; i > 0; i-- {
			start, end := (i-1)*p.size, i*p.size
			p.free = append(p.free, array[start:end:end])
		}
	}
	last := len(p.free) - 1
	slice := p.free[last]
	p.free = p.free[:last]
	return slice
}

func (p *pool[T]) put(slice []T) {
	clear(slice)
	p.free = append(p.free, slice)
}
