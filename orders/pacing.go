package orders

import (
	"math"
)

// crowdPace is how many times less often a crowd does its housekeeping.
const crowdPace = 4

// stagger has some of a great wave of free colonists wait for a later tick to look
// for work, of which there is enough for all. None waits over two seconds.
func (m *market) stagger() {
	const leastServed, mostTicks = 32, 20
	served := max(leastServed, m.colonists.Len()/mostTicks+1)
	ticks := (len(m.free) - m.hired + served - 1) / served
	for i := range m.free {
		if h := &m.free[i]; !h.hired && !m.world.Due(h.id, ticks) {
			m.postpone(h)
		}
	}
}

func (m *market) postpone(h *hand) {
	m.takeOff(h)
	m.rematch = true
}

// room returns how many tiles a round's searches may go through before the long
// ones are put off. Those that find nothing are not counted, so that they can hold
// up no other.
func (m *market) room() int {
	const least, forEach = 20_000, 4
	if !m.Crowded() {
		return math.MaxInt / 2
	}
	return max(least, forEach*m.colonists.Len())
}

// wearies reports whether a search that has been through so many tiles should be
// left for a later tick. The outbid have as much room again.
func (m *market) wearies(tiles int) bool {
	const nearby = 400
	return tiles > nearby && m.searched > m.room() && (!m.rebidding || m.searched > 2*m.room())
}
