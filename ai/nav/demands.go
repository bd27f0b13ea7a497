package nav

import "colony/ai/nav/internal/digraph"

// Knacks is a set of special abilities. It has a bit for each type of segment that only
// some creatures can use.
type Knacks uint16

// Demands is what a move asks of a creature, or the most that a creature can meet.
type Demands struct {
	Rise, Gap, Sprint, Fall, Grapple uint8 // in tiles, as in a Profile
	Trespass                         bool  // it enters a forbidden area; see Profile.Obeys
	Nerve                            bool  // it enters a dreaded area; see Profile.Wary
	Knacks                           Knacks
}

func (d Demands) within(limits Demands) bool {
	return d.Rise <= limits.Rise &&
		d.Gap <= limits.Gap &&
		d.Sprint <= limits.Sprint &&
		d.Fall <= limits.Fall &&
		d.Grapple <= limits.Grapple &&
		(!d.Trespass || limits.Trespass) &&
		(!d.Nerve || limits.Nerve) &&
		d.Knacks&^limits.Knacks == 0
}

func (d Demands) union(e Demands) Demands {
	return Demands{
		Rise:     max(d.Rise, e.Rise),
		Gap:      max(d.Gap, e.Gap),
		Sprint:   max(d.Sprint, e.Sprint),
		Fall:     max(d.Fall, e.Fall),
		Grapple:  max(d.Grapple, e.Grapple),
		Trespass: d.Trespass || e.Trespass,
		Nerve:    d.Nerve || e.Nerve,
		Knacks:   d.Knacks | e.Knacks,
	}
}

// demandTable numbers the few different demands that steps make, so that an edge is
// small, and keeps each class's filter of those numbers up to date.
type demandTable struct {
	all     []Demands // by number; number 0 demands nothing
	numbers map[Demands]uint16
	filters []demandFilter
}

// demandFilter allows the demands that are within some limits.
type demandFilter struct {
	limits  Demands
	allowed *digraph.Filter
}

func (f demandFilter) consider(number uint16, d Demands) {
	if d.within(f.limits) {
		f.allowed.Add(number)
	}
}

func newDemandTable() demandTable {
	return demandTable{all: []Demands{{}}, numbers: map[Demands]uint16{}}
}

// newFilter returns a filter that allows the demands within some limits, those that are
// numbered later included.
func (t *demandTable) newFilter(limits Demands) *digraph.Filter {
	f := demandFilter{limits, new(digraph.Filter)}
	for number, d := range t.all {
		f.consider(uint16(number), d)
	}
	t.filters = append(t.filters, f)
	return f.allowed
}

// number returns the number of some demands, and adds them if they are new.
func (t *demandTable) number(d Demands) uint16 {
	if d == (Demands{}) {
		return 0
	}
	number, known := t.numbers[d]
	if !known {
		number = uint16(len(t.all))
		t.all = append(t.all, d)
		t.numbers[d] = number
		for _, f := range t.filters {
			f.consider(number, d)
		}
	}
	return number
}
