package nav

import "math"

// run is some like steps in a straight line.
type run struct {
	step  edge // with neither its to nor its demands
	count int32
}

// runs numbers the few different runs that arcs make, so that an arc is small and
// its cost is looked up.
type runs struct {
	all     []run
	numbers map[run]int32
}

func (rs *runs) numberOf(step edge, count int32) int32 {
	step.to, step.demands = 0, 0
	r := run{step, count}
	number, known := rs.numbers[r]
	if !known {
		number = int32(len(rs.all))
		rs.all, rs.numbers[r] = append(rs.all, r), number
	}
	return number
}

// tariff is the cost of every run at one pace.
type tariff struct {
	pace  Cost
	costs []Cost
}

func (t *tariff) update(rs *runs, pace Cost) {
	if t.pace != pace {
		t.pace, t.costs = pace, t.costs[:0]
	}
	for _, r := range rs.all[len(t.costs):] {
		t.costs = append(t.costs, Cost(r.count)*r.step.cost(pace))
	}
}

const scaleBits = 16

// scaleFrom returns the most by which another tariff can be multiplied, and have
// no cost above this one's.
func (t *tariff) scaleFrom(other *tariff) int64 {
	scale := int64(math.MaxInt32)
	for i, cost := range t.costs {
		if scaled, base := int64(cost)<<scaleBits, int64(other.costs[i]); scaled < scale*base {
			scale = scaled / base
		}
	}
	return scale
}
