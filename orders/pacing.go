package orders

import (
	"math"
)

// crowdPace is how many times less often a crowd does its housekeeping.
const crowdPace = 4

// stagger has some of a great wave of free colonists wait for a later tick to look
// for work, of which there is enough for all. None waits over two seconds.
func (m *market) stagger() {
	const leastPerTick, mostTicks = 32, 20
	perTick := max(leastPerTick, m.colonists.Len()/mostTicks+1)
	ticks := (len(m.free) - m.served + perTick - 1) / perTick
	for i := range m.free {
		if h := &m.free[i]; !h.served && !m.world.Due(h.id, ticks) {
			m.postpone(h)
		}
	}
}

// holdBack keeps a free colonist for each opening that has been put off, so that
// lesser work does not take them all. They take turns at that.
func (m *market) holdBack() {
	for i := 0; i < len(m.free) && m.putOff > 0; i++ {
		if h := &m.free[(i+m.world.Tick())%len(m.free)]; !h.served {
			m.postpone(h)
			m.putOff--
		}
	}
	m.putOff = 0
}

func (m *market) postpone(h *hand) {
	m.takeOff(h)
	m.rematch = true
}

// budget returns how many tiles a round's searches may go through before the long
// ones are put off. Those that find nothing are not counted, so that they can hold
// up no other.
func (m *market) budget() int {
	const least, forEach = 20_000, 4
	if !m.Crowded() {
		return math.MaxInt / 2
	}
	return max(least, forEach*m.colonists.Len())
}

// wearies reports whether a search that has been through so many tiles should be
// left for a later tick. The outbid have as much again.
func (m *market) wearies(tiles int) bool {
	const nearby = 400
	return tiles > nearby && m.searched > m.budget() && (!m.rebidding || m.searched > 2*m.budget())
}
