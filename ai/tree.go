package ai

// tree is a behaviour tree with its subtrees written out, as an array in which
// each node is followed by its children.
type tree struct {
	nodes     []node
	slotNames []string // of the values that its words share
}

// rootNode is the index of a tree's root.
const rootNode = 0

type nodeKind uint8

const (
	leafNode nodeKind = iota
	sequenceNode
	selectorNode
	parallelNode
	switchNode
	// The rest are decorators, which have one child.
	repeatNode
	timeoutNode
	invertNode
)

func (k nodeKind) decorator() bool { return k >= repeatNode }

type node struct {
	kind  nodeKind
	word  string
	end   int   // the index after its last descendant
	limit int32 // times to repeat, ticks to allow, or children that must succeed
	leaf  Leaf
	timed bool  // it is under a node that must run in every tick
	pick  Input // gives the number of a switch's child, from 1
}

// nodeState is all that a running node remembers.
type nodeState struct {
	running bool
	count   int32 // each kind of node has its own use for it
}

// tick runs node i for one tick. If the node ends, it halts whatever still runs below it.
func (t *tree) tick(c *Context, i int) Status {
	state := &c.nodeStates[i]
	state.running = true
	status := t.tickByKind(c, i, &state.count)
	if status != Running {
		*state = nodeState{}
		for child := i + 1; child < t.nodes[i].end; child = t.nodes[child].end {
			t.halt(c, child)
		}
	}
	return status
}

func (t *tree) tickByKind(c *Context, i int, count *int32) Status {
	switch n := &t.nodes[i]; n.kind {
	case sequenceNode:
		return t.tickInOrder(c, i, count, Success)
	case selectorNode:
		return t.tickInOrder(c, i, count, Failure)
	case parallelNode:
		return t.tickParallel(c, i, count)
	case switchNode:
		return t.tickSwitch(c, i, count)
	case repeatNode:
		// One pass a tick at most, so that no tree can hang the game.
		status := t.tick(c, i+1)
		if status != Success {
			return status
		}
		c.slept = 0
		if n.limit == 0 {
			return Running // for ever
		}
		*count++
		if *count < n.limit {
			return Running
		}
		return Success
	case timeoutNode:
		*count++
		if *count > n.limit {
			return Failure
		}
		return t.tick(c, i+1)
	case invertNode:
		status := t.tick(c, i+1)
		if status == Running {
			return Running
		}
		return Outcome(status == Failure)
	default:
		if !c.world.Alive(c.Self) {
			return Failure // an earlier leaf has removed the entity, which must not take or claim anything
		}
		c.Count = count
		c.leafMaySleep = !n.timed
		c.slept = 0 // whatever a leaf that has ended asked for
		return n.leaf.Tick(c)
	}
}

// tickInOrder runs children one after another, for as long as they end in continueOn.
// done counts those that have.
func (t *tree) tickInOrder(c *Context, i int, done *int32, continueOn Status) Status {
	for child := t.child(i, *done); child < t.nodes[i].end; child = t.nodes[child].end {
		status := t.tick(c, child)
		if status != continueOn {
			return status
		}
		*done++
	}
	return continueOn
}

// tickSwitch picks one child, and runs it to its end. It fails if there is no such child.
func (t *tree) tickSwitch(c *Context, i int, picked *int32) Status {
	if *picked == 0 {
		*picked = int32(t.nodes[i].pick.Read(c).Floor())
	}
	if *picked < 1 {
		return Failure
	}
	child := t.child(i, *picked-1)
	if child == t.nodes[i].end {
		return Failure
	}
	return t.tick(c, child)
}

// tickParallel runs all children at once, until one fails or enough succeed. done has a
// bit for each that has succeeded.
func (t *tree) tickParallel(c *Context, i int, done *int32) Status {
	var succeeded int32
	nextBit := int32(1)
	for child := i + 1; child < t.nodes[i].end; child = t.nodes[child].end {
		bit := nextBit
		nextBit <<= 1
		if *done&bit == 0 {
			status := t.tick(c, child)
			if status == Failure {
				return Failure
			}
			if status == Running {
				continue
			}
		}
		*done |= bit
		succeeded++
		if succeeded == t.nodes[i].limit {
			return Success
		}
	}
	return Running
}

// markTimed notes the nodes that are under a parallel or a timeout.
func (t *tree) markTimed() {
	end := 0 // of the outermost so far
	for i := range t.nodes {
		n := &t.nodes[i]
		n.timed = i < end
		if n.kind == parallelNode || n.kind == timeoutNode {
			end = max(end, n.end)
		}
	}
}

// child returns the index of the child of node i that comes after skip others, or the
// node's end if it has too few.
func (t *tree) child(i int, skip int32) int {
	child := i + 1
	for ; skip > 0 && child < t.nodes[i].end; skip-- {
		child = t.nodes[child].end
	}
	return child
}

// halt stops a node and its descendants, if it is running.
func (t *tree) halt(c *Context, i int) {
	if !c.nodeStates[i].running {
		return
	}
	for child := i + 1; child < t.nodes[i].end; child = t.nodes[child].end {
		t.halt(c, child)
	}
	if halter, ok := t.nodes[i].leaf.(Halter); ok {
		c.Count = &c.nodeStates[i].count
		halter.Halt(c)
	}
	c.nodeStates[i] = nodeState{}
}
