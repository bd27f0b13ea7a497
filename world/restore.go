package world

import (
	"errors"
	"fmt"
	"slices"

	"colony/internal/record"
	"colony/internal/text"
)

// Restore rebuilds a world from its snapshots. Its entities get their components
// as those are registered.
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
		w.growthQueue.add(growthTimer{int(s.Due), PointFrom(s.At)})
	}
	for _, e := range saved.Log {
		w.log = append(w.log, Entry{
			Tick:  int(e.Tick),
			Text:  text.Clean(e.Text),
			Tone:  Tone(e.Tone),
			At:    PointFrom(e.At),
			Times: int(e.Times),
		})
	}
	fluidsErr := w.restoreFluids(terrain)
	entitiesErr := w.restoreEntities(saved)
	topicsErr := w.restoreTopics(saved.Topics)
	if err := errors.Join(fluidsErr, entitiesErr, topicsErr); err != nil {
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
	bitmapBytes := (cells + 7) / 8
	if len(saved.Tiles) != cells || len(saved.Backs) != cells ||
		len(saved.Seen) != bitmapBytes || len(saved.Forbidden) != bitmapBytes {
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
	g.Tiles = make([]TileID, cells)
	g.Backs = make([]TileID, cells)
	g.Seen = unpackBits(saved.Seen, cells)
	for i := range cells {
		g.Tiles[i] = ids[saved.Tiles[i]]
		g.Backs[i] = ids[saved.Backs[i]]
	}
	return g, nil
}

func unpackBits(packed []byte, count int) []bool {
	flags := make([]bool, count)
	for i := range flags {
		flags[i] = packed[i/8]>>(i%8)&1 == 1
	}
	return flags
}

func (w *World) restoreFluids(saved record.Terrain) error {
	for _, r := range saved.Fluids {
		fluid, err := w.catalog.Fluid(r.Name)
		if err != nil {
			return err
		}
		if len(r.Levels) != w.Cells() {
			return errors.New("a fluid is not of the size of the map")
		}
		for cell, level := range r.Levels {
			if level > 0 {
				w.initFill(cell, Fill{fluid, int(level)})
			}
		}
	}
	w.restoreSeeped(saved.Seepage)
	for _, p := range saved.Active {
		w.activate(PointFrom(p))
	}
	// A mod may have changed what falls, or what holds it up.
	w.activateUnsupported()
	return w.restoreCurrents(saved.Currents)
}

func (w *World) restoreEntities(saved record.World) error {
	// Every index from 1 up belongs to exactly one entity or free id.
	w.ids.count = uint32(len(saved.Entities) + len(saved.Free))
	taken := make([]bool, 1+w.ids.count)
	take := func(id ID) error {
		index := id.index()
		if index == 0 || index > w.ids.count || taken[index] || id.generation() > generationMask {
			return fmt.Errorf("the entity id %d is out of range or used twice", id)
		}
		taken[index] = true
		return nil
	}
	for _, id := range saved.Free {
		if err := take(ID(id)); err != nil {
			return err
		}
		w.ids.free = append(w.ids.free, ID(id))
	}
	for _, r := range saved.Entities {
		kind, kindErr := w.catalog.Kind(r.Kind)
		idErr := take(ID(r.ID))
		if err := errors.Join(kindErr, idErr); err != nil {
			return err
		}
		if err := w.restoreEntity(r, kind); err != nil {
			return err
		}
	}
	return w.placeRestoredEntities()
}

func (w *World) restoreEntity(r record.Entity, kind *Kind) error {
	id := ID(r.ID)
	w.living.add(id)
	*w.entities.Add(id) = entity{
		kind:   kind,
		pos:    VecFrom(r.Pos),
		count:  int(r.Count),
		holder: ID(r.Holder),
		worn:   r.Worn,
	}
	if r.Faction != "" {
		if _, err := w.catalog.FirstOfFaction(r.Faction); err != nil || kind.Class != Creature {
			return fmt.Errorf("entity %d cannot be of the faction %q", id, text.Clip(r.Faction))
		}
		w.SetFaction(id, r.Faction)
	}
	w.byKind[kind.Index].Add(id)
	if kind.Class == Item {
		w.stock[kind.Index] += int(r.Count)
	}
	if r.Name == "" {
		return nil
	}
	return w.SetName(id, r.Name)
}

// placeRestoredEntities puts each entity in its tile's list or its holder's inventory.
func (w *World) placeRestoredEntities() error {
	for id, e := range w.entities.All() {
		holder := w.entities.Get(e.holder)
		switch {
		case e.holder == 0 && w.Contains(TileAt(e.pos)):
			w.link(id, e)
		case holder != nil && holder.kind.Class != Item && e.kind.Class == Item:
			w.addHeld(e.holder, id)
		default:
			return fmt.Errorf("entity %d is neither on the map nor held", id)
		}
	}
	return nil
}
