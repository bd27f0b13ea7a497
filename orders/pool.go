package orders

// pool lends values that are all taken back at once, with the memory that they hold.
type pool[T any] struct {
	values []*T
	lent   int
}

// get returns a value as its last user left it.
func (p *pool[T]) get() *T {
	if p.lent == len(p.values) {
		p.values = append(p.values, new(T))
	}
	p.lent++
	return p.values[p.lent-1]
}

func (p *pool[T]) reset() { p.lent = 0 }
