package world

import (
	"slices"

	"colony/internal/record"
	"colony/world/fixed"
)

// Record returns p as it is saved.
func (p Point) Record() record.Point { return record.Point{X: int32(p.X), Y: int32(p.Y)} }

// PointFrom is the inverse of [Point.Record].
func PointFrom(r record.Point) Point { return Point{int(r.X), int(r.Y)} }

// VecRecord returns v as it is saved.
func VecRecord(v fixed.Vec) record.Point { return record.Point{X: int32(v.X), Y: int32(v.Y)} }

// VecFrom is the inverse of [VecRecord].
func VecFrom(r record.Point) fixed.Vec { return fixed.Vec{X: fixed.Num(r.X), Y: fixed.Num(r.Y)} }

// Snapshot returns all of the world's state except its terrain. The world must be [World.Settled].
func (w *World) Snapshot() record.World {
	saved := record.World{Seed: w.seed, Tick: int32(w.tick), Topics: w.snapshotTopics()}
	for id, e := range w.entities.All() {
		saved.Entities = append(saved.Entities, record.Entity{
			ID:      uint64(id),
			Kind:    e.kind.Name,
			Name:    w.Name(id),
			Pos:     VecRecord(e.pos),
			Count:   int32(e.count),
			Holder:  uint64(e.holder),
			Worn:    e.worn,
			Faction: valueOf(&w.ownFactions, id),
		})
	}
	for _, id := range w.ids.free {
		saved.Free = append(saved.Free, uint64(id))
	}
	for _, e := range w.log {
		saved.Log = append(saved.Log, record.LogEntry{
			Tick:  int32(e.Tick),
			Text:  e.Text,
			Tone:  string(e.Tone),
			At:    e.At.Record(),
			Times: int32(e.Times),
		})
	}
	return saved
}

// Fingerprint returns a quick hash of every entity's position, holder and count.
func (w *World) Fingerprint() uint32 {
	const multiplier = 0x9E3779B1
	var sum uint32
	for id, e := range w.entities.All() {
		fields := [...]uint32{id.index(), e.holder.index(), uint32(e.pos.X), uint32(e.pos.Y), uint32(e.count)}
		for _, n := range fields {
			sum = (sum ^ sum>>15 ^ n) * multiplier
		}
	}
	return sum
}

// SnapshotTerrain returns the state of the tiles.
func (w *World) SnapshotTerrain() record.Terrain {
	g := w.ground
	saved := record.Terrain{
		Width:     int32(g.Width),
		Height:    int32(g.Height),
		Seen:      packBits(g.Seen),
		Forbidden: packBits(w.forbidden),
	}
	// Only the kinds in use are named, so that a save loads without the others.
	var number [256]byte // by TileID: its index in saved.Names plus one, or zero
	pack := func(tiles []TileID) []byte {
		packed := make([]byte, len(tiles))
		for i, id := range tiles {
			if number[id] == 0 {
				saved.Names = append(saved.Names, w.catalog.tiles[id].Name)
				number[id] = byte(len(saved.Names))
			}
			packed[i] = number[id] - 1
		}
		return packed
	}
	saved.Tiles = pack(g.Tiles)
	saved.Backs = pack(g.Backs)
	for _, timer := range w.growthQueue.sorted() {
		saved.Growing = append(saved.Growing, record.Growth{Due: int32(timer.due), At: timer.at.Record()})
	}
	w.snapshotFluids(&saved)
	saved.Seepage = w.snapshotSeeped()
	saved.Currents = w.snapshotCurrents()
	return saved
}

func packBits(flags []bool) []byte {
	packed := make([]byte, (len(flags)+7)/8)
	for i, set := range flags {
		if set {
			packed[i/8] |= 1 << (i % 8)
		}
	}
	return packed
}

func (w *World) snapshotFluids(saved *record.Terrain) {
	for _, fluid := range w.catalog.tiles {
		if w.fluids.volume[fluid.ID] == 0 {
			continue
		}
		levels := make([]byte, len(w.fluids.cells))
		for cell, c := range w.fluids.cells {
			if c.fluid == fluid.ID {
				levels[cell] = c.level
			}
		}
		saved.Fluids = append(saved.Fluids, record.Fluid{Name: fluid.Name, Levels: levels})
	}
	for y, row := range w.flowQueue.rows {
		for _, x := range slices.Sorted(slices.Values(row)) {
			// Skip a tile that has emptied since it was queued: Flow would do nothing there.
			if p := (Point{x, y}); w.Fill(p).Level > 0 || w.Tile(p).activeWhenDry() {
				saved.Active = append(saved.Active, p.Record())
			}
		}
	}
}
