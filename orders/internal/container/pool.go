package container

// Pool lends values that are all taken back at once. Their slices keep their
// memory, so a tick that reuses them allocates nothing.
type Pool[T any] struct {
	values []*T
	lent   int
}

// Get returns a value as its last user left it.
func (p *Pool[T]) Get() *T {
	if p.lent == len(p.values) {
		p.values = append(p.values, new(T))
	}
	p.lent++
	return p.values[p.lent-1]
}

// Reset takes back every value.
func (p *Pool[T]) Reset() { p.lent = 0 }
