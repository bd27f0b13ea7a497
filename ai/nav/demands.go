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
//
// The layers have one table, whose numbers rise from 1. Each reader has another for the
// demands that only it has met, in a grapple or a supposed change. Those fall from the top.
type demandTable struct {
	shared  *demandTable // for a reader's table, that of the layers; else nil
	all     []numberedDemands
	numbers map[Demands]uint16
	filters []demandFilter
	readers []*demandTable // for the layers' table
}

type numberedDemands struct {
	Demands
	number uint16
}

// demandFilter allows the demands that are within some limits.
type demandFilter struct {
	limits  Demands
	allowed *digraph.Filter
}

func (f demandFilter) consider(demands ...numberedDemands) {
	for _, d := range demands {
		if d.within(f.limits) {
			f.allowed.Add(d.number)
		}
	}
}

func newDemandTable() *demandTable { return &demandTable{numbers: map[Demands]uint16{}} }

// forReader returns a new table that adds to t without writing to it.
func (t *demandTable) forReader() *demandTable {
	own := newDemandTable()
	own.shared = t
	t.readers = append(t.readers, own)
	return own
}

// newFilter returns, for a reader, a filter that allows the demands within some limits,
// those that are numbered later included.
func (t *demandTable) newFilter(limits Demands) *digraph.Filter {
	f := demandFilter{limits, new(digraph.Filter)}
	f.allowed.Add(0) // which demands nothing
	f.consider(t.shared.all...)
	f.consider(t.all...)
	t.filters = append(t.filters, f)
	return f.allowed
}

// number returns the number of some demands, and adds them if they are new.
func (t *demandTable) number(d Demands) uint16 {
	if d == (Demands{}) {
		return 0
	}
	for table := t; table != nil; table = table.shared {
		if number, known := table.numbers[d]; known {
			return number
		}
	}
	added := numberedDemands{d, uint16(len(t.all) + 1)}
	if t.shared != nil {
		added.number = -added.number
	}
	t.all = append(t.all, added)
	t.numbers[d] = added.number
	t.allow(added)
	return added.number
}

func (t *demandTable) allow(d numberedDemands) {
	for _, f := range t.filters {
		f.consider(d)
	}
	for _, reader := range t.readers {
		reader.allow(d)
	}
}
