package world

// node is an entity's place among the occupants of its tile. They form a treap: a search
// tree by index that is also a heap by rank, which keeps it shallow. So joining or leaving
// a tile takes logarithmic time and no memory. Each field is an entity's index, or zero.
type node struct {
	left, right uint32
	next        uint32 // in index order, so that reading a tile needs no stack
}

// rank scatters indexes. No two have the same rank.
func rank(index uint32) uint32 {
	const odd = 0x9e3779b1
	index *= odd
	return (index ^ index>>15) * odd
}

func (w *World) node(index uint32) *node {
	return &w.entities.pages[index/pageSize].rows[index%pageSize].node
}

// toward returns the link that leads from the node of parent toward an index.
func (w *World) toward(parent, index uint32) *uint32 {
	if index < parent {
		return &w.node(parent).left
	}
	return &w.node(parent).right
}

// leftmost returns the lowest index of a tree, or zero.
func (w *World) leftmost(root uint32) uint32 {
	for root != 0 && w.node(root).left != 0 {
		root = w.node(root).left
	}
	return root
}

// adjacentNodes returns the nearest indexes on each side of one that is not in a tree.
func (w *World) adjacentNodes(root, index uint32) (before, after uint32) {
	for at := root; at != 0; at = *w.toward(at, index) {
		if at < index {
			before = at
		} else {
			after = at
		}
	}
	return before, after
}

func (w *World) insertNode(root *uint32, index uint32) {
	n := w.node(index)
	before, after := w.adjacentNodes(*root, index)
	n.next = after
	if before != 0 {
		w.node(before).next = index
	}
	link := root
	for *link != 0 && rank(*link) > rank(index) {
		link = w.toward(*link, index)
	}
	n.left, n.right = w.splitTree(*link, index)
	*link = index
}

func (w *World) deleteNode(root *uint32, index uint32) {
	n := w.node(index)
	link := root
	for *link != index {
		link = w.toward(*link, index)
	}
	*link = w.joinTrees(n.left, n.right)
	if before, _ := w.adjacentNodes(*root, index); before != 0 {
		w.node(before).next = n.next
	}
	*n = node{}
}

// splitTree divides a tree into the indexes below one, and those above it.
func (w *World) splitTree(root, index uint32) (low, high uint32) {
	if root == 0 {
		return 0, 0
	}
	n := w.node(root)
	if root < index {
		n.right, high = w.splitTree(n.right, index)
		return root, high
	}
	low, n.left = w.splitTree(n.left, index)
	return low, root
}

// joinTrees makes one tree of two. Every index of low must be below those of high.
func (w *World) joinTrees(low, high uint32) uint32 {
	switch {
	case low == 0 || high == 0:
		return max(low, high)
	case rank(low) > rank(high):
		w.node(low).right = w.joinTrees(w.node(low).right, high)
		return low
	}
	w.node(high).left = w.joinTrees(low, w.node(high).left)
	return high
}

// treeHas reports whether an index is in a tree.
func (w *World) treeHas(root, index uint32) bool {
	for root != 0 && root != index {
		root = *w.toward(root, index)
	}
	return root == index
}
