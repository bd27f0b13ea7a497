package orders

import (
	"slices"

	"colony/internal/plan"
	"colony/orders/internal/marks"
	"colony/world"
)

// DraftLayout plans the open space and the things of a layout, but for what is built or planned
// already. It also returns the anchor of each thing that is there or will be, by its place in the
// layout, and what cannot be ordered.
func (o *Orders) DraftLayout(layout plan.Layout) (d Draft, anchors map[int]world.Point, leftOut []plan.Omission) {
	drafted := o.drafter.Layout(layout)
	return Draft{marks: drafted.Marks, flaw: drafted.Flaw}, drafted.Anchors, drafted.LeftOut
}

// Suppose has a draft's marks on the map for as long as look runs, which must change nothing.
func (o *Orders) Suppose(d Draft, look func()) {
	var replaced []marks.Mark
	for _, m := range d.marks {
		replaced = append(replaced, o.marks.Copy(m.At))
		o.marks.Put(m)
	}
	look()
	for _, m := range slices.Backward(replaced) {
		o.marks.Put(m)
	}
}

// BlueprintOf returns what a kind of tile was built as, or nil.
func (o *Orders) BlueprintOf(tile *world.Tile) *Blueprint {
	if b := o.drafter.BlueprintOf(tile); b != nil {
		return o.public.blueprints[b.Index]
	}
	return nil
}
