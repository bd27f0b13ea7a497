package orders

import (
	"colony/internal/plan"
	"colony/world"
)

// DraftLayout plans the open space and the things of a layout, but for what is built or planned
// already. It also returns the anchor of each thing that is there or will be, by its place in the
// layout, and what cannot be ordered.
func (o *Orders) DraftLayout(layout plan.Layout) (d Draft, anchors map[int]world.Point, leftOut []plan.Omission) {
	drafted := o.drafter.Layout(layout)
	return Draft{marks: drafted.Marks, flaw: drafted.Flaw}, drafted.Anchors, drafted.LeftOut
}

// PlannedOver returns what is to be built over a tile, and the tile that has its mark.
func (o *Orders) PlannedOver(p world.Point) (thing plan.Thing, anchor world.Point, found bool) {
	m := o.marks.PlannedOver(p)
	if m == nil {
		return thing, anchor, false
	}
	b := o.public.blueprints[m.Build.Index]
	thing = plan.Thing{Name: b.Name, Size: b.Size, At: m.At, HasEnds: m.Build.HasEnds()}
	if thing.HasEnds && m.Swapped {
		thing.At, thing.To = m.Goal, m.At
	} else if thing.HasEnds {
		thing.To = m.Goal
	}
	return thing, m.At, true
}

// FinalTile returns what a tile will be once the work that is ordered on it is done, as far as the
// colony knows. If that is built, or grows from what is built, it also returns the blueprint.
func (o *Orders) FinalTile(p world.Point) (*world.Tile, *Blueprint) {
	tile := o.forecast.FinalTile(p)
	if b := o.drafter.BlueprintOf(tile); b != nil {
		return tile, o.public.blueprints[b.Index]
	}
	return tile, nil
}
