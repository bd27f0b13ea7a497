package landmark

import (
	"math"

	"colony/ai/nav/internal/digraph"
)

// arc joins two junctions. The end of a backward arc is where its steps start.
type arc struct {
	end junction
	run int32 // an index into the runTable
}

// arcTable holds the arcs of every junction, in one direction. Searches wait mostly on
// memory, so it is packed tighter than a slice for each junction would be.
type arcTable struct {
	spans []span // by junction
	arcs  []arc
}

// span is one junction's part of an arcTable.
type span struct {
	first           int32
	count, capacity uint16
}

func (t *arcTable) from(id junction) []arc {
	s := t.spans[id]
	return t.arcs[s.first : s.first+int32(s.count)]
}

// forks reports whether a junction has more arcs than one onward and one back. Many do not:
// they are only a bend or a step in a tunnel.
func (t *arcTable) forks(id junction) bool { return t.spans[id].count > 2 }

func (t *arcTable) set(id junction, arcs []arc) {
	s := &t.spans[id]
	s.count = uint16(len(arcs))
	if s.count <= s.capacity {
		copy(t.arcs[s.first:], arcs)
		return
	}
	s.first = int32(len(t.arcs))
	s.capacity = s.count
	t.arcs = append(t.arcs, arcs...)
}

// run is the steps of an arc: one step, repeated in a straight line.
type run struct {
	step  digraph.Edge // without its Offset and Demands
	count int32
}

// runTable numbers the few different runs that arcs have, so that an arc is small and
// its cost can be looked up.
type runTable struct {
	all     []run
	numbers map[run]int32
}

func (t *runTable) number(step digraph.Edge, count int32) int32 {
	step.Offset = 0
	step.Demands = 0
	r := run{step, count}
	number, known := t.numbers[r]
	if !known {
		number = int32(len(t.all))
		t.all = append(t.all, r)
		t.numbers[r] = number
	}
	return number
}

// costTable holds the cost of every run at one pace.
type costTable struct {
	pace  digraph.Cost
	byRun []digraph.Cost
}

// update sets the pace, and adds the runs that are new.
func (t *costTable) update(runs *runTable, pace digraph.Cost) {
	if t.pace != pace {
		t.pace = pace
		t.byRun = t.byRun[:0]
	}
	for _, r := range runs.all[len(t.byRun):] {
		t.byRun = append(t.byRun, digraph.Cost(r.count)*r.step.Cost(pace))
	}
}

// scaleBits is how many fractional bits a scale has.
const scaleBits = 16

// scaleFrom returns the largest factor by which another table can be multiplied and
// have no cost above this one's. It converts lower bounds from that pace to this.
func (t *costTable) scaleFrom(other *costTable) int64 {
	scale := int64(math.MaxInt32)
	for i, cost := range t.byRun {
		own := int64(cost) << scaleBits
		base := int64(other.byRun[i])
		if own < scale*base {
			scale = own / base
		}
	}
	return scale
}
