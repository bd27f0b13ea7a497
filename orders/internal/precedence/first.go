package precedence

// firstFinder finds, in a graph of waits, the node that must go first for another to
// get its turn. That is one that waits for nothing, if the waits lead to any. Otherwise
// they all end in cycles, and it is the greatest node that they lead to.
//
// It is Tarjan's search for strongly connected components, cut short at the first node
// that waits for nothing. Until it is reset, it follows no wait twice.
type firstFinder[N comparable] struct {
	waitsFor func(N) []N
	compare  func(a, b N) int

	answers map[N]answer[N]
	stack   []N       // the nodes that are visited and have no answer yet
	depths  map[N]int // of those nodes, in the stack
}

type answer[N comparable] struct {
	first N
	free  bool // first waits for nothing
}

func newFirstFinder[N comparable](waitsFor func(N) []N, compare func(a, b N) int) firstFinder[N] {
	return firstFinder[N]{waitsFor: waitsFor, compare: compare, answers: map[N]answer[N]{}, depths: map[N]int{}}
}

func (f *firstFinder[N]) reset() { clear(f.answers) }

// find returns the node that goes first, which may be n itself.
func (f *firstFinder[N]) find(n N) N {
	if _, known := f.answers[n]; !known {
		f.visit(n)
	}
	return f.answers[n].first
}

// visit returns the best answer among the nodes that n leads to, and the least depth in
// the stack that it leads back to.
func (f *firstFinder[N]) visit(n N) (best answer[N], lowest int) {
	depth := len(f.stack)
	f.depths[n] = depth
	f.stack = append(f.stack, n)
	lowest = depth
	waits := f.waitsFor(n)
	if len(waits) == 0 {
		best = answer[N]{first: n, free: true}
	} else {
		best.first = waits[0]
	}
	for _, next := range waits {
		found, known := f.answers[next]
		if nextDepth, onStack := f.depths[next]; onStack {
			found.first = next
			lowest = min(lowest, nextDepth)
		} else if !known {
			var back int
			found, back = f.visit(next)
			lowest = min(lowest, back)
		}
		if found.free {
			best = found
			break
		}
		best.first = f.greater(best.first, f.greater(next, found.first))
	}
	// Every node in the stack leads to n, so a free node answers for them all.
	if best.free {
		f.answerFrom(0, best)
	} else if lowest == depth {
		f.answerFrom(depth, best)
	}
	return best, lowest
}

func (f *firstFinder[N]) greater(a, b N) N {
	if f.compare(a, b) < 0 {
		return b
	}
	return a
}

// answerFrom gives one answer to the top of the stack, from a depth up.
func (f *firstFinder[N]) answerFrom(depth int, a answer[N]) {
	for _, n := range f.stack[depth:] {
		f.answers[n] = a
		delete(f.depths, n)
	}
	f.stack = f.stack[:depth]
}
