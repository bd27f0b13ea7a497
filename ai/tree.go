package ai

// tree is a behaviour tree with its subtrees written out, as an array in which
// each node is followed by its children.
type tree struct {
	nodes []node
	slots int
	names []string // of the slots
}

type nodeKind uint8

const (
	leafNode nodeKind = iota
	sequenceNode
	selectorNode
	parallelNode
	switchNode
	repeatNode
	timeoutNode
	invertNode
)

type node struct {
	kind  nodeKind
	word  string
	end   int   // the index after its last descendant
	limit int32 // times to repeat, ticks to allow, or children that must succeed
	leaf  Leaf
	pick  Input // gives the number of a switch's child, from 1
}

// nodeState is all that a running node remembers.
type nodeState struct {
	running bool
	count   int32
}

func (t *tree) tick(c *Context, i int) Status {
	state := &c.run[i]
	state.running = true
	status := t.advance(c, i, &state.count)
	if status != Running {
		*state = nodeState{}
		for child := i + 1; child < t.nodes[i].end; child = t.nodes[child].end {
			t.halt(c, child)
		}
	}
	return status
}

func (t *tree) advance(c *Context, i int, count *int32) Status {
	switch n := &t.nodes[i]; n.kind {
	case sequenceNode:
		return t.inTurn(c, i, count, Success)
	case selectorNode:
		return t.inTurn(c, i, count, Failure)
	case parallelNode:
		return t.together(c, i, count)
	case switchNode:
		return t.picked(c, i, count)
	case repeatNode:
		// One pass a tick at most, so that no tree can hang the game.
		status := t.tick(c, i+1)
		if status == Success && n.limit > 0 {
			*count++
		}
		if status == Success && (n.limit == 0 || *count < n.limit) {
			return Running
		}
		return status
	case timeoutNode:
		*count++
		if *count > n.limit {
			return Failure
		}
		return t.tick(c, i+1)
	case invertNode:
		if status := t.tick(c, i+1); status != Running {
			return Outcome(status == Failure)
		}
		return Running
	default:
		if !c.world.Alive(c.Self) {
			return Failure // an earlier leaf has ended it, and the dead can hold nothing
		}
		c.Count = count
		return n.leaf.Tick(c)
	}
}

// inTurn runs children one after another for as long as they end in goOn. It
// counts those that have.
func (t *tree) inTurn(c *Context, i int, done *int32, goOn Status) Status {
	for child, n := i+1, int32(0); child < t.nodes[i].end; child, n = t.nodes[child].end, n+1 {
		if n < *done {
			continue
		}
		if status := t.tick(c, child); status != goOn {
			return status
		}
		*done++
	}
	return goOn
}

// picked runs one child to its end, and fails if there is no such child.
func (t *tree) picked(c *Context, i int, number *int32) Status {
	if *number == 0 {
		*number = int32(t.nodes[i].pick.Read(c).Floor())
	}
	for child, n := i+1, int32(1); child < t.nodes[i].end; child, n = t.nodes[child].end, n+1 {
		if n == *number {
			return t.tick(c, child)
		}
	}
	return Failure
}

// together runs all children at once, until one fails or enough succeed. It
// keeps a bit for each that has.
func (t *tree) together(c *Context, i int, done *int32) Status {
	succeeded := int32(0)
	for child, bit := i+1, int32(1); child < t.nodes[i].end; child, bit = t.nodes[child].end, bit<<1 {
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

// halt stops a node and its descendants, if it is running.
func (t *tree) halt(c *Context, i int) {
	if !c.run[i].running {
		return
	}
	for child := i + 1; child < t.nodes[i].end; child = t.nodes[child].end {
		t.halt(c, child)
	}
	if halter, ok := t.nodes[i].leaf.(Halter); ok {
		c.Count = &c.run[i].count
		halter.Halt(c)
	}
	c.run[i] = nodeState{}
}
