package orders

import (
	"iter"

	"colony/internal/record"
	"colony/orders/internal/marks"
	"colony/world"
	"colony/world/fixed"
)

// Mark is the next work on a tile, as it is shown.
type Mark struct {
	At       world.Point
	Labour   Labour
	Planned  *Blueprint // what is to be built there in the end, if anything
	Kind     *Kind      // of the order, if it is a declared one
	Priority int
	Forced   bool      // it is done even if it is not safe
	Worker   world.ID  // who has claimed it, or zero
	Progress fixed.Num // from 0 to 1
}

func (o *Orders) publicMark(m *marks.Mark) Mark {
	shown := Mark{
		At:       m.At,
		Labour:   m.NextLabour(),
		Priority: m.Priority,
		Forced:   m.Forced(),
		Worker:   m.Worker,
		Progress: min(m.Progress/fixed.Num(o.forecast.Ticks(m)), fixed.One),
	}
	if m.Build != nil {
		shown.Planned = o.public.blueprints[m.Build.Index]
	}
	if kind := o.rules.OrderKind(m.Clear); kind != nil {
		shown.Kind = o.public.kinds[kind.Index]
	}
	return shown
}

// Marks yields every mark, in reading order.
func (o *Orders) Marks() iter.Seq[Mark] {
	return func(yield func(Mark) bool) {
		for _, m := range o.marks.All() {
			if !yield(o.publicMark(m)) {
				return
			}
		}
	}
}

// MarkCount counts the marks.
func (o *Orders) MarkCount() int { return o.marks.Len() }

// MarkAt returns the mark on a tile, or that of a building planned over it.
func (o *Orders) MarkAt(p world.Point) (Mark, bool) {
	if m := o.marks.Covering(p); m != nil {
		return o.publicMark(m), true
	}
	return Mark{}, false
}

// Ordered reports whether a tile has a mark or a stockpile, or waits to be connected.
func (o *Orders) Ordered(p world.Point) bool {
	return o.marks.Covering(p) != nil || o.stockpiles.Contains(p) || o.connector.Planning(p)
}

// Cancel clears tiles of marks, stockpiles and forbidden areas.
func (o *Orders) Cancel(tiles []world.Point) {
	o.editor.Cancel(tiles)
	o.connector.Cancel(tiles...)
}

// Prioritise sets the priority of the marks and stockpiles on some tiles.
func (o *Orders) Prioritise(tiles []world.Point, priority int) {
	o.editor.Prioritise(tiles, priority)
	o.connector.Prioritise(tiles, priority)
}

// Forbid keeps the colony's routes and hauling out of an area.
func (o *Orders) Forbid(area world.Rect) { o.editor.Forbid(area) }

// Revise runs a change of orders, and returns what [Orders.Revert] needs to take it back.
func (o *Orders) Revise(change func()) record.Revision {
	var revision record.Revision
	connections := o.connector.Record(func() { revision = o.editor.Record(change) })
	revision.Connections = connections
	o.deferrals.WakeAll()
	return revision
}

// Revert puts orders back as they were before a revision. Work that has been done
// since stays done, and whatever no longer suits the map is left out.
func (o *Orders) Revert(revision record.Revision) {
	o.connector.Revert(revision.Connections)
	o.editor.Revert(revision)
	o.deferrals.WakeAll()
}
