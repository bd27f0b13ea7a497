package ai

// mindMemory allocates the slices of each mind. They are all the same size, large enough
// for any action, so that starting an action allocates nothing.
type mindMemory struct {
	blank      []Value // the blackboard of every mind that has found nothing; it is never written
	treeSlots  pool[Value]
	nodeStates pool[nodeState]
	actionSets pool[uint64] // two for each mind, side by side
}

// fit sets the sizes of the slices. It must be called before any is allocated.
func (m *mindMemory) fit(actions []*Action, blackboardSlots int) {
	m.blank = make([]Value, blackboardSlots)
	m.actionSets.size = 2 * (len(actions)/64 + 1)
	for _, action := range actions {
		m.treeSlots.size = max(m.treeSlots.size, len(action.tree.slotNames))
		m.nodeStates.size = max(m.nodeStates.size, len(action.tree.nodes))
	}
}

func (m *mindMemory) allocate(mind *mind) {
	mind.blackboard = m.blank
	mind.treeSlots = m.treeSlots.get()
	mind.nodeStates = m.nodeStates.get()
	sets := m.actionSets.get()
	mind.granted, mind.sensed = sets[:len(sets)/2], sets[len(sets)/2:]
}

func (m *mindMemory) release(mind *mind) {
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

// spareBoards holds blank blackboards for one worker. Few minds hold a result at any time,
// so a board is lent only for that long.
type spareBoards [][]Value

// lend gives a mind a blackboard that it can write to, unless it has one.
func (s *spareBoards) lend(mind *mind) {
	if mind.ownsBoard {
		return
	}
	mind.ownsBoard = true
	if last := len(*s) - 1; last >= 0 {
		mind.blackboard = (*s)[last]
		*s = (*s)[:last]
	} else {
		mind.blackboard = make([]Value, len(mind.blackboard))
	}
}

// takeBack swaps a mind's blackboard for the blank one, if it holds nothing.
func (s *spareBoards) takeBack(mind *mind, blank []Value) {
	const mostKept = 256
	if !mind.ownsBoard || !mind.sensed.empty() {
		return
	}
	if len(*s) < mostKept {
		*s = append(*s, mind.blackboard)
	}
	mind.ownsBoard = false
	mind.blackboard = blank
}
