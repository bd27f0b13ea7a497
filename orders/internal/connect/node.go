package connect

import (
	"colony/orders/internal/marks"
	"colony/orders/internal/rules"
	"colony/world"
)

// foothold is a tile of a connection, and what holds a climber up there.
type foothold struct {
	at          world.Point
	hasLadder   bool
	unsupported bool // nothing does yet, so the path must go on down a ladder
}

// node is the cheapest path found to a foothold.
type node struct {
	foothold
	cost     int
	marks    []marks.Mark // that it takes to be there
	previous *node
}

func (n *node) digs() bool {
	return len(n.marks) > 0 && n.marks[0].At == n.at && n.marks[0].Clear == rules.Dig
}

func (n *node) plansFloor() bool {
	return len(n.marks) > 0 && n.marks[len(n.marks)-1].At == n.at.Below()
}

// undermined reports whether a node stands on a floor that its own path is to dig.
func (n *node) undermined() bool {
	if n.hasLadder {
		return false
	}
	for earlier := n.previous; earlier != nil; earlier = earlier.previous {
		if earlier.at == n.at.Below() && earlier.digs() {
			return true
		}
	}
	return false
}

// nodeHeap is a [heap.Interface] with the cheapest first.
type nodeHeap []*node

func (h nodeHeap) Len() int      { return len(h) }
func (h nodeHeap) Swap(i, j int) { h[i], h[j] = h[j], h[i] }

func (h nodeHeap) Less(i, j int) bool {
	return h[i].cost < h[j].cost || h[i].cost == h[j].cost && h[i].at.Compare(h[j].at) < 0
}

func (h *nodeHeap) Push(n any) { *h = append(*h, n.(*node)) }

func (h *nodeHeap) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}
