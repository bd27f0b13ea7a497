package buildings

import (
	"fmt"

	"colony/internal/record"
	"colony/orders/internal/rules"
	"colony/world"
)

// A building with two ends takes up only its first. So its far end can lie in a
// stockpile, in a workshop, or in the first end of another. But one that fills
// its place is a span, and takes up all the tiles from end to end.

// EndRules returns how a building's ends may lie, or nil if its kind declares none.
func (x *Index) EndRules(id world.ID) *rules.Ends { return x.rulesOf(id).Ends }

// Join gives a building its far end, which must be no other's.
func (x *Index) Join(id world.ID, to world.Point) {
	*x.farEnds.Add(id) = to
	x.byFarEnd.Set(to, id)
	if x.Spans(id) {
		x.occupy(id, x.Anchor(id))
	}
}

// Spans reports whether a building fills the tiles between its ends.
func (x *Index) Spans(id world.ID) bool { return x.Fills(id) && x.farEnds.Get(id) != nil }

// CheckSpanIsFree returns an error if a kind would fill the tiles between two ends, and a
// building is in any but the first.
func (x *Index) CheckSpanIsFree(kind *world.Kind, from, to world.Point) error {
	if !x.rules.Buildings[kind.Index].Fills {
		return nil
	}
	for p := range world.Span(from, to).Points() {
		if other := x.At(p); p != from && x.world.Alive(other) {
			return fmt.Errorf("%s is in the way, at %v", x.world.Title(other), p)
		}
	}
	return nil
}

// Ends returns the two ends of a building, if it has been joined.
func (x *Index) Ends(id world.ID) (ends [2]world.Point, joined bool) {
	to := x.farEnds.Get(id)
	switch {
	case to == nil:
		return ends, false
	case x.swapped.Get(id) != nil:
		return [2]world.Point{*to, x.Anchor(id)}, true
	}
	return [2]world.Point{x.Anchor(id), *to}, true
}

// SwapEnds makes a building's far end its first, if its ends can lie any way.
func (x *Index) SwapEnds(id world.ID) {
	if ends := x.EndRules(id); ends != nil && ends.Way == rules.AnyWay {
		x.swapped.Add(id)
	}
}

// EndingAt returns the building whose far end is in a tile, or zero.
func (x *Index) EndingAt(p world.Point) world.ID {
	if id := x.byFarEnd.Get(p); x.world.Alive(id) {
		return id
	}
	return 0
}

func (x *Index) unjoin(id world.ID) {
	if to := x.farEnds.Get(id); to != nil && x.byFarEnd.Get(*to) == id {
		x.byFarEnd.Set(*to, 0)
	}
	x.farEnds.Delete(id)
	x.swapped.Delete(id)
}

// SnapshotEnds lists the far ends.
func (x *Index) SnapshotEnds() (saved []record.FarEnd) {
	for id, to := range x.farEnds.All() {
		saved = append(saved, record.FarEnd{ID: uint64(id), At: to.Record(), Swapped: x.swapped.Get(id) != nil})
	}
	return saved
}

// suitsEnd reports whether a saved far end is one that the rules allow its building.
func (x *Index) suitsEnd(r record.FarEnd) bool {
	id, to := world.ID(r.ID), world.PointFrom(r.At)
	if !x.Contains(id) || x.EndRules(id) == nil || !x.world.Contains(to) {
		return false
	}
	// What has been built stays, even if the rules now allow less.
	unlimited := *x.EndRules(id)
	unlimited.Most = to.Distance(x.Anchor(id))
	kind := x.world.Kind(id)
	return unlimited.CheckSpan(kind, x.Anchor(id), to) == nil && x.CheckSpanIsFree(kind, x.Anchor(id), to) == nil
}

// RestoreEnd puts back a far end, unless a change of rules has left its building none.
func (x *Index) RestoreEnd(r record.FarEnd) {
	if !x.suitsEnd(r) {
		return
	}
	x.Join(world.ID(r.ID), world.PointFrom(r.At))
	if r.Swapped {
		x.SwapEnds(world.ID(r.ID))
	}
}
