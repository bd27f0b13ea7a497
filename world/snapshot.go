package world

import (
	"errors"
	"fmt"
	"slices"

	"colony/internal/record"
	"colony/internal/text"
	"colony/world/fixed"
)

// Record returns p as it is saved.
func (p Point) Record() record.Point { return record.Point{X: int32(p.X), Y: int32(p.Y)} }

// PointFrom returns a saved tile.
func PointFrom(r record.Point) Point { return Point{int(r.X), int(r.Y)} }

// VecRecord returns v as it is saved.
func VecRecord(v fixed.Vec) record.Point { return record.Point{X: int32(v.X), Y: int32(v.Y)} }

// VecFrom returns a saved vector.
func VecFrom(r record.Point) fixed.Vec { return fixed.Vec{X: fixed.Num(r.X), Y: fixed.Num(r.Y)} }

// Next returns the id that is free once this one's entity has gone.
func (id ID) Next() ID { return makeID(id.index(), (uint32(id>>32)+1)&generationMask) }

// Snapshot returns the state of a world that is Settled, other than its terrain.
func (w *World) Snapshot() record.World {
	saved := record.World{Seed: w.seed, Tick: int32(w.tick)}
	for id, e := range w.entities.All() {
		saved.Entities = append(saved.Entities, record.Entity{
			ID: uint64(id), Kind: e.kind.Name, Name: e.name, Pos: VecRecord(e.pos),
			Count: int32(e.count), Holder: uint64(e.holder), Worn: e.worn,
		})
	}
	for _, index := range w.free {
		saved.Free = append(saved.Free, uint64(makeID(index, w.generations[index])))
	}
	for _, e := range w.log {
		saved.Log = append(saved.Log, record.LogEntry{
			Tick: int32(e.Tick), Text: e.Text, Tone: string(e.Tone), At: e.At.Record(), Times: int32(e.Times),
		})
	}
	return saved
}

// Fingerprint is a quick digest of where every entity is, and how many it counts.
func (w *World) Fingerprint() uint32 {
	const mixer = 0x9E3779B1
	var sum uint32
	for id, e := range w.entities.All() {
		for _, n := range [...]uint32{id.index(), e.holder.index(), uint32(e.pos.X), uint32(e.pos.Y), uint32(e.count)} {
			sum = (sum ^ sum>>15 ^ n) * mixer
		}
	}
	return sum
}

// SnapshotTerrain returns the state of the tiles.
func (w *World) SnapshotTerrain() record.Terrain {
	g := w.ground
	saved := record.Terrain{Width: int32(g.Width), Height: int32(g.Height), Seen: packBits(g.Seen), Forbidden: packBits(w.forbidden)}
	// Only the kinds in use are named, so that a save needs no others.
	var number [256]byte // by TileID: one more than its place in Names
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
	saved.Tiles, saved.Backs = pack(g.Tiles), pack(g.Backs)
	for _, s := range w.growing {
		saved.Growing = append(saved.Growing, record.Sprout{Due: int32(s.due), At: s.at.Record()})
	}
	w.snapshotFluids(&saved)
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

func unpackBits(packed []byte, count int) []bool {
	flags := make([]bool, count)
	for i := range flags {
		flags[i] = packed[i/8]>>(i%8)&1 == 1
	}
	return flags
}

// Restore returns the world that a snapshot was taken of. Its entities get
// their components as those are registered.
func Restore(catalog *Catalog, terrain record.Terrain, saved record.World) (*World, error) {
	ground, err := restoreGround(catalog, terrain)
	if err != nil {
		return nil, err
	}
	w := newWorld(Options{Catalog: catalog, Seed: saved.Seed, Ground: ground})
	w.forbidden = unpackBits(terrain.Forbidden, w.Cells())
	w.tick = int(saved.Tick)
	if w.tick < 0 || len(saved.Log) > logLength {
		return nil, errors.New("the time or the log is out of range")
	}
	for _, s := range terrain.Growing {
		w.growing = append(w.growing, sprout{int(s.Due), PointFrom(s.At)})
	}
	for _, e := range saved.Log {
		w.log = append(w.log, Entry{int(e.Tick), text.Clean(e.Text), Tone(e.Tone), PointFrom(e.At), int(e.Times)})
	}
	if err := errors.Join(w.restoreFluids(terrain), w.restoreEntities(saved)); err != nil {
		return nil, err
	}
	return w, w.Check()
}

func restoreGround(catalog *Catalog, saved record.Terrain) (Ground, error) {
	g := Ground{Width: int(saved.Width), Height: int(saved.Height)}
	if err := CheckSize(g.Width, g.Height); err != nil {
		return g, err
	}
	cells := g.Width * g.Height
	if len(saved.Tiles) != cells || len(saved.Backs) != cells || len(saved.Seen) != (cells+7)/8 || len(saved.Forbidden) != len(saved.Seen) {
		return g, errors.New("the map is not of the size that it states")
	}
	if int(max(slices.Max(saved.Tiles), slices.Max(saved.Backs))) >= len(saved.Names) {
		return g, errors.New("the map has a tile with no name")
	}
	var ids []TileID
	for _, name := range saved.Names {
		tile, err := catalog.Tile(name)
		if err != nil {
			return g, err
		}
		ids = append(ids, tile.ID)
	}
	g.Tiles, g.Backs, g.Seen = make([]TileID, cells), make([]TileID, cells), unpackBits(saved.Seen, cells)
	for i := range cells {
		g.Tiles[i], g.Backs[i] = ids[saved.Tiles[i]], ids[saved.Backs[i]]
	}
	return g, nil
}

func (w *World) restoreEntities(saved record.World) error {
	w.generations = make([]uint32, 1+len(saved.Entities)+len(saved.Free))
	taken := make([]bool, len(w.generations))
	take := func(id ID) error {
		index := id.index()
		if index == 0 || index >= uint32(len(taken)) || taken[index] || id>>32 > generationMask {
			return fmt.Errorf("the entity id %d is out of range or used twice", id)
		}
		taken[index], w.generations[index] = true, uint32(id>>32)
		return nil
	}
	for _, id := range saved.Free {
		if err := take(ID(id)); err != nil {
			return err
		}
		w.free = append(w.free, ID(id).index())
	}
	for _, r := range saved.Entities {
		kind, err := w.catalog.Kind(r.Kind)
		err = errors.Join(err, take(ID(r.ID)))
		if err != nil {
			return err
		}
		*w.entities.Add(ID(r.ID)) = entity{
			kind: kind, pos: VecFrom(r.Pos), count: int(r.Count), holder: ID(r.Holder), worn: r.Worn,
		}
		if r.Name != "" {
			if err := w.SetName(ID(r.ID), r.Name); err != nil {
				return err
			}
		}
		w.census[kind.Index]++
		if kind.Class == Item {
			w.stock[kind.Index] += int(r.Count)
		}
	}
	for id, e := range w.entities.All() {
		switch holder := w.entities.Get(e.holder); {
		case e.holder == 0 && w.Contains(TileAt(e.pos)):
			w.link(id, e)
		case holder != nil && holder.kind.Class != Item && e.kind.Class == Item:
			i, _ := slices.BinarySearch(holder.held, id)
			holder.held = slices.Insert(holder.held, i, id)
		default:
			return fmt.Errorf("entity %d is neither on the map nor held", id)
		}
	}
	return nil
}
