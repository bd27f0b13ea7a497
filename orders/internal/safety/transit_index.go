package safety

import (
	"iter"

	"colony/world"
)

const bucketSize = 16 // tiles on a side

// transitIndex is a spatial hash of the colonists who are between one footing and
// the next: in a jump, a climb or a fall.
type transitIndex struct {
	buckets world.Rect
	last    []int32 // by bucket: one more than the index of its last entry
	entries []transit
	listed  world.Table[struct{}]
}

type transit struct {
	id       world.ID
	area     world.Rect // that it will pass through
	previous int32      // in its bucket, numbered as in last
}

func bucketsOf(area world.Rect) world.Rect {
	return world.Rect{
		Min: world.Pt(area.Min.X/bucketSize, area.Min.Y/bucketSize),
		Max: world.Pt(area.Max.X/bucketSize, area.Max.Y/bucketSize),
	}
}

func (x *transitIndex) reset(bounds world.Rect) {
	x.buckets = bucketsOf(bounds)
	x.last = append(x.last[:0], make([]int32, x.buckets.Width()*x.buckets.Height())...)
	for _, entry := range x.entries {
		x.listed.Delete(entry.id)
	}
	x.entries = x.entries[:0]
}

func (x *transitIndex) has(id world.ID) bool { return x.listed.Get(id) != nil }

func (x *transitIndex) lastIn(bucket world.Point) *int32 {
	return &x.last[bucket.Y*x.buckets.Width()+bucket.X]
}

func (x *transitIndex) add(id world.ID, area world.Rect) {
	for bucket := range bucketsOf(area).Clip(x.buckets).Points() {
		last := x.lastIn(bucket)
		x.entries = append(x.entries, transit{id: id, area: area, previous: *last})
		*last = int32(len(x.entries))
		x.listed.Add(id)
	}
}

// through yields those who are passing through an area, some maybe twice.
func (x *transitIndex) through(area world.Rect) iter.Seq[world.ID] {
	return func(yield func(world.ID) bool) {
		for bucket := range bucketsOf(area).Clip(x.buckets).Points() {
			for i := *x.lastIn(bucket); i != 0; i = x.entries[i-1].previous {
				entry := &x.entries[i-1]
				shared := entry.area.Clip(area)
				if shared.Width() > 0 && shared.Height() > 0 && !yield(entry.id) {
					return
				}
			}
		}
	}
}

func (x *transitIndex) anyThrough(area world.Rect) bool {
	for range x.through(area) {
		return true
	}
	return false
}
