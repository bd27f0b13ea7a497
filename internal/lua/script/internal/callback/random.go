package callback

import (
	"colony/world"
	"colony/world/fixed"
)

// diceKey names the random numbers of one function and one entity.
type diceKey struct {
	function *Function
	self     world.ID
}

// Dice returns the random numbers of the call in progress. They last the turn, or a
// function that is called twice would draw the same number twice. They depend on the
// function's place among those of its file, so no other file or mod can change them.
func (r *Runner) Dice() *world.Dice {
	f := r.current.function
	key := diceKey{f, r.current.call.Self}
	if r.dice[key] == nil {
		tick := uint64(r.world.Tick())
		r.dice[key] = world.NewDice(r.world.Seed(), FileOf(f.source), tick, uint64(key.self), uint64(f.inFile))
	}
	return r.dice[key]
}

// DrawByWeight returns an index below count, or -1 if no weight is above zero. It
// asks for each weight once.
func DrawByWeight(dice *world.Dice, count int, weightOf func(int) fixed.Num) int {
	const resolution = 1 << 30
	chosen := -1
	var total int64
	for i := range count {
		weight := int64(weightOf(i))
		if weight <= 0 {
			continue
		}
		// Reservoir sampling: each replaces the choice with its share of the weight so far.
		total += weight
		draw := int64(dice.Below(resolution))
		if draw < weight*resolution/total {
			chosen = i
		}
	}
	return chosen
}
