package items

import (
	"colony/internal/record"
	"colony/orders/internal/rules"
	"colony/world"
)

// Odometer counts the items that workers carry, times the tiles that they carry them.
type Odometer struct {
	World *world.World
	Total int64

	lastTile world.Table[world.Point] // of each worker who has picked something up, until its hands are empty
}

func (o *Odometer) start(worker world.ID) {
	if o.lastTile.Get(worker) == nil {
		*o.lastTile.Add(worker) = o.World.Place(worker)
	}
}

// Update counts the tiles that have been covered since the last tick.
func (o *Odometer) Update() {
	const longestStep = 3 // a portal takes no more legwork
	w := o.World
	for id, last := range o.lastTile.All() {
		here := w.Place(id)
		if here == *last {
			continue
		}
		count := 0
		for _, item := range w.Held(id) {
			if !w.Worn(item) {
				count += w.Count(item)
			}
		}
		o.Total += int64(count * min(here.Distance(*last), longestStep))
		*last = here
		if count == 0 {
			o.Forget(id)
		}
	}
}

// Forget stops counting for an entity.
func (o *Odometer) Forget(id world.ID) { o.lastTile.Delete(id) }

// Snapshot lists the workers who are being counted.
func (o *Odometer) Snapshot() (saved []record.Carrier) {
	for id, last := range o.lastTile.All() {
		saved = append(saved, record.Carrier{ID: uint64(id), At: last.Record()})
	}
	return saved
}

// Restore goes on counting for a worker.
func (o *Odometer) Restore(r record.Carrier) error {
	if !o.World.Alive(world.ID(r.ID)) {
		return rules.ErrRange
	}
	*o.lastTile.Add(world.ID(r.ID)) = world.PointFrom(r.At)
	return nil
}
