// Package cavein brings down weak ground that has lost its support.
//
// Package support has the rule, which is asked only near a tile that has changed. A tile that
// fails it cracks, and after a warning turns into loose ground, which the world lets fall. Each
// piece is followed down, to hurt what it lands on. Meanwhile the tiles in its way are overhung,
// so routes keep out of them. Ground that stands costs nothing.
package cavein

import (
	"slices"

	"colony/ai"
	"colony/internal/game/life"
	"colony/internal/support"
	"colony/orders"
	"colony/physics"
	"colony/world"
	"colony/world/fixed"
)

// zoneChanged is the event that the overhung tiles must be worked out again.
const zoneChanged world.EventKind = "cave_in_zone_changed"

// Options describe the cave-ins of one world.
type Options struct {
	World   *world.World
	Physics *physics.Engine
	Walkers *ai.Walkers
	Minds   *ai.Minds
	Orders  *orders.Orders
	Life    *life.Life
}

// Watch is the ground that is about to fall, or is falling.
type Watch struct {
	Options

	cracks []Crack // sorted by tile
	pieces []piece

	// The rest is derived, and not saved.
	zone      []world.Point // the overhung tiles
	zoneStale bool          // a zoneChanged event is waiting
}

// Crack is a weak tile that has no support.
type Crack struct {
	At      world.Point
	FallsAt int // a tick
}

// piece is a weak tile on its way down.
type piece struct {
	at   world.Point
	from int         // the row that it fell from
	was  *world.Tile // which is weak
}

// New returns a watch on a world as it stands. It adds its words to the minds' library.
func New(options Options) *Watch {
	w := &Watch{Options: options}
	w.registerWords(&options.Minds.Library)
	w.World.On(world.TileChanged, w.onTileChanged)
	w.World.On(zoneChanged, func(world.Event) { w.updateZone() })
	w.examineAll()
	return w
}

// Cracks lists the tiles that are about to fall, in reading order. The list must not be changed.
func (w *Watch) Cracks() []Crack { return w.cracks }

// CrackAt returns the crack in a tile, if it has one.
func (w *Watch) CrackAt(p world.Point) (Crack, bool) {
	if i, found := w.search(p); found {
		return w.cracks[i], true
	}
	return Crack{}, false
}

func (w *Watch) search(p world.Point) (int, bool) {
	return slices.BinarySearchFunc(w.cracks, p, func(c Crack, p world.Point) int { return c.At.Compare(p) })
}

func (w *Watch) examineAll() {
	for p := range w.World.Bounds().Points() {
		if w.World.Tile(p).Weak != nil {
			w.examine(p)
		}
	}
	w.updateZone()
}

// examine cracks a tile that has lost its support, or mends one that needs none or has some again.
func (w *Watch) examine(p world.Point) (changed bool) {
	i, cracked := w.search(p)
	switch {
	case support.Unsupported(w.World, p) == cracked:
		return false
	case cracked:
		w.cracks = slices.Delete(w.cracks, i, i+1)
	default:
		w.cracks = slices.Insert(w.cracks, i, Crack{p, w.World.Tick() + w.World.Tile(p).Weak.After})
	}
	return true
}

func (w *Watch) onTileChanged(e world.Event) {
	if w.World.Overhung(e.At) || w.World.Overhung(e.At.Above()) {
		w.invalidateZone()
	}
	for p := range support.Dependents(w.World, e.At) {
		changed := w.examine(p)
		if changed {
			w.invalidateZone()
		}
	}
}

func (w *Watch) invalidateZone() {
	if !w.zoneStale {
		w.zoneStale = true
		w.World.Emit(world.Event{Kind: zoneChanged})
	}
}

// updateZone overhangs each crack and piece, the tile that it bears, and those that it would fall through.
func (w *Watch) updateZone() {
	w.zoneStale = false
	old := w.zone
	w.zone = nil
	add := func(top world.Point) {
		w.zone = append(w.zone, top.Above(), top)
		for p := top; w.mayFallFrom(p); p = p.Below() {
			w.zone = append(w.zone, p.Below())
		}
	}
	for _, c := range w.cracks {
		add(c.At)
	}
	for _, p := range w.pieces {
		add(p.at)
	}
	w.zone = slices.DeleteFunc(w.zone, func(p world.Point) bool { return !w.World.Contains(p) })
	slices.SortFunc(w.zone, world.Point.Compare)
	for _, p := range old {
		if _, stays := slices.BinarySearchFunc(w.zone, p, world.Point.Compare); !stays {
			w.World.Overhang(p, false)
		}
	}
	for _, p := range w.zone {
		w.World.Overhang(p, true)
	}
}

func (w *Watch) mayFallFrom(p world.Point) bool {
	return !w.World.Shape(p.Below()).Has(world.Solid | world.Ladder | world.Rope | world.Platform | world.Door)
}

// Fall follows the pieces that the world has just moved, and lets go the cracks that are due.
func (w *Watch) Fall() {
	if len(w.pieces) > 0 {
		w.invalidateZone()
	}
	falling := w.pieces[:0]
	for _, p := range w.pieces {
		// Loose ground leaves its tile open for the rest of the tick.
		if !w.World.Tile(p.at).Solid && w.World.Tile(p.at.Below()).Falls {
			p.at = p.at.Below()
			w.crush(p)
		}
		if w.World.Tile(p.at).Falls && w.mayFallFrom(p.at) {
			falling = append(falling, p)
		}
	}
	w.pieces = falling
	w.release()
}

// release leaves the cracks in their list, until the changes to their tiles are handled.
func (w *Watch) release() {
	told := false
	for _, c := range w.cracks {
		was := w.World.Tile(c.At)
		if c.FallsAt > w.World.Tick() || was.Weak == nil {
			continue
		}
		if !told && w.World.Seen(c.At) {
			w.World.Logf(world.Bad, c.At, "The %s has caved in.", was.Label)
			told = true
		}
		loose, _ := w.World.Catalog().Tile(was.Weak.Into) // the catalog has checked the name
		w.World.SetTile(c.At, loose)
		w.pieces = append(w.pieces, piece{at: c.At, from: c.At.Y, was: was})
	}
}

// crush hurts the creatures in a piece's tile, by the square of its fall to their feet. A tall
// one takes more of its weight. Physics then moves them out of it.
func (w *Watch) crush(p piece) {
	const maxFall, maxDamage = 30, 30_000
	for _, id := range w.Physics.Occupants(p.at) {
		if !w.Walkers.Walks(id) || w.World.Place(id).X != p.at.X { // one at its edge is only brushed
			continue
		}
		fall := min(w.World.Place(id).Y-p.from, maxFall)
		damage := min(p.was.Weak.Damage*fall*fall*w.Walkers.Profile(id).Height, maxDamage)
		w.Life.HurtBy(id, 0, fixed.Int(damage), life.ByGravity, "was crushed by falling "+p.was.Label)
		switch colonist := w.Orders.Commands(id); {
		case colonist && w.World.Alive(id):
			w.World.LogAbout(id, world.Bad, p.at, "was hit by falling %s.", p.was.Label)
		case !colonist && !w.World.Alive(id) && w.World.Seen(p.at):
			w.World.LogAbout(id, world.Good, p.at, "was crushed by falling %s.", p.was.Label)
		}
	}
}
