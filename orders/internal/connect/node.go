package connect

import (
	"cmp"

	"colony/world"
)

// foothold is a tile of a connection, and what holds a climber up there.
type foothold struct {
	at          world.Point
	hasLadder   bool
	unsupported bool // nothing does yet, so the path must go on down a ladder
}

// needs is a set of facts about the work that it takes to be on a foothold.
type needs uint8

const (
	wantsLadder   needs = 1 << iota // in the tile, whether or not one is there
	wantsPlatform                   // under the tile
	marksTile
	marksFloor
	digsTile
)

// node is a path to a foothold.
type node struct {
	foothold
	needs    needs
	closed   bool // it has been expanded
	index    int  // among all the nodes of its search
	cost     int
	estimate int // of the whole path through it
	previous *node
}

func (n *node) has(flags needs) bool { return n.needs&flags != 0 }

func (n *node) takesWork() bool { return n.has(marksTile | marksFloor) }

// undermined reports whether a node stands on a floor that its own path is to dig.
func (n *node) undermined() bool {
	if n.hasLadder {
		return false
	}
	for earlier := n.previous; earlier != nil; earlier = earlier.previous {
		if earlier.at == n.at.Below() && earlier.has(digsTile) {
			return true
		}
	}
	return false
}

// nodeHeap is a [heap.Interface] with the lowest estimate first. No two nodes tie, so
// a heap that is built again after a load gives them in the same order.
type nodeHeap []*node

func (h nodeHeap) Len() int      { return len(h) }
func (h nodeHeap) Swap(i, j int) { h[i], h[j] = h[j], h[i] }

func (h nodeHeap) Less(i, j int) bool {
	a, b := h[i], h[j]
	if a.estimate != b.estimate {
		return a.estimate < b.estimate
	}
	return cmp.Or(a.at.Compare(b.at), a.index-b.index) < 0
}

func (h *nodeHeap) Push(n any) { *h = append(*h, n.(*node)) }

func (h *nodeHeap) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}
