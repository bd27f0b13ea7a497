package ai

// pool hands out equal slices of a few large arrays.
type pool[T any] struct {
	size int
	free [][]T
}

func (p *pool[T]) get() []T {
	const perArray = 64
	if len(p.free) == 0 {
		array := make([]T, p.size*perArray)
		for i := perArray; i > 0; i-- {
			p.free = append(p.free, array[(i-1)*p.size:i*p.size:i*p.size])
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
