package world

import "colony/world/fixed"

// Dice is a stream of random numbers that depends only on its key. Streams do not
// affect each other, so they can be used in any order, and there is nothing to save.
type Dice struct{ state uint64 }

// NewDice returns the stream for a seed, a purpose and any further keys.
func NewDice(seed uint64, purpose string, keys ...uint64) *Dice {
	return &Dice{diceKey(seed, purpose, keys)}
}

func diceKey(seed uint64, purpose string, keys []uint64) uint64 {
	state := mix64(seed)
	for i := range len(purpose) {
		state = state*131 + uint64(purpose[i])
	}
	for _, key := range keys {
		state = mix64(state) + key
	}
	return mix64(state)
}

// Dice returns this tick's stream for an entity and a purpose.
func (w *World) Dice(id ID, purpose string) *Dice {
	return NewDice(w.seed, purpose, uint64(w.tick), uint64(id))
}

// diceAt returns this tick's stream for a tile and a purpose.
func (w *World) diceAt(p Point, purpose string) *Dice {
	return NewDice(w.seed, purpose, uint64(w.tick), uint64(p.X), uint64(p.Y))
}

// Nature returns a stream for an entity and a purpose that is the same on every
// tick. Use it for permanent properties, such as traits.
func (w *World) Nature(id ID, purpose string) *Dice { return NewDice(w.seed, purpose, uint64(id)) }

// Deal returns a number from 0 to n-1 that is the same for an entity on every tick. n must be
// positive. Entities that were made together seldom get the same one, as each run of n ids is
// dealt from one shuffled pack.
func (w *World) Deal(id ID, purpose string, n int) int {
	place := int(id.index()) % n
	dice := NewDice(w.seed, purpose, uint64(id)-uint64(place))
	// This follows one card through the shuffle.
	for i := n - 1; i > 0; i-- {
		other := dice.Below(i + 1)
		switch place {
		case i:
			place = other
		case other:
			place = i
		}
	}
	return place
}

// mix64 is the output function of SplitMix64.
func mix64(z uint64) uint64 {
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Below returns a number from 0 to n-1. n must be positive.
func (d *Dice) Below(n int) int {
	d.state += 0x9e3779b97f4a7c15
	return int(mix64(d.state) % uint64(n))
}

// Between returns a number from low to high, both included.
func (d *Dice) Between(low, high int) int { return low + d.Below(high-low+1) }

// Chance returns true percent times in a hundred.
func (d *Dice) Chance(percent int) bool { return d.Below(100) < percent }

// Fraction returns a number that is at least 0 and less than 1.
func (d *Dice) Fraction() fixed.Num { return fixed.Num(d.Below(int(fixed.One))) }
