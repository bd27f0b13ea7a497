package nav

import "math"

// A graph numbers the few different demands that its steps make, so that a step is
// small, and a search tests one bit to know if it may be taken.

type demandSet [(math.MaxUint16 + 1) / 64]uint64

func (s *demandSet) has(number uint16) bool { return s[number/64]&(1<<(number%64)) != 0 }

func (m *mesh) consider(number uint16, d Demands) {
	if d.within(m.limits) {
		m.allowed[number/64] |= 1 << (number % 64)
	}
}

func (g *Graph) numberOf(d Demands) uint16 {
	if d == (Demands{}) {
		return 0
	}
	number, known := g.numbers[d]
	if !known {
		number = uint16(len(g.demands))
		g.demands, g.numbers[d] = append(g.demands, d), number
		for _, l := range g.layers {
			for _, r := range l.classes {
				r.consider(number, d)
			}
		}
	}
	return number
}
