package world

import (
	"slices"

	"colony/internal/adapt"
	"colony/internal/record"
)

// Adapt rewrites a saved world to suit a catalog other than the one that it was saved
// with, and notes in the change which entities stay. It comes before any other Adapt.
func Adapt(
	catalog *Catalog, terrain *record.Terrain, saved *record.World, change *adapt.Change,
	wearable func(kind string) bool,
) {
	adaptKinds(saved, change)
	adaptFactions(catalog, saved, change)
	bounds := Span(Point{}, Pt(int(terrain.Width)-1, int(terrain.Height)-1))
	removeOutgrownBuildings(catalog, bounds, saved, change)
	adaptHolding(saved, change, wearable)
	adapt.Filter(&saved.Entities, func(e *record.Entity) bool {
		if change.Gone(e.ID) {
			saved.Free = append(saved.Free, uint64(ID(e.ID).Next()))
		}
		return !change.Gone(e.ID)
	})
	adaptTerrain(catalog, terrain, change)
}

func adaptKinds(saved *record.World, change *adapt.Change) {
	for i := range saved.Entities {
		e := &saved.Entities[i]
		kind := change.Kind(e.Kind)
		if kind == nil {
			change.Lose(change.SavedClass(e.Kind), e.Kind)
			continue
		}
		e.Kind = kind.After.Name
		change.Keep(e.ID, kind)
	}
}

// adaptFactions gives a creature whose own faction is gone that of its kind.
func adaptFactions(catalog *Catalog, saved *record.World, change *adapt.Change) {
	for i := range saved.Entities {
		e := &saved.Entities[i]
		if e.Faction == "" {
			continue
		}
		if _, err := catalog.FirstOfFaction(e.Faction); err != nil {
			change.Lose("faction", e.Faction)
			e.Faction = ""
		}
	}
}

// removeOutgrownBuildings removes those that have grown off the map or into another.
func removeOutgrownBuildings(catalog *Catalog, bounds Rect, saved *record.World, change *adapt.Change) {
	type building struct {
		id        uint64
		footprint Rect
	}
	var buildings []building
	for _, e := range saved.Entities {
		if change.Gone(e.ID) || Class(change.KindOf(e.ID).After.Class) != Building {
			continue
		}
		kind, _ := catalog.Kind(change.KindOf(e.ID).After.Name) // the change was made from this catalog
		buildings = append(buildings, building{e.ID, kind.Footprint(TileAt(VecFrom(e.Pos)))})
	}
	for _, b := range buildings {
		kind := change.KindOf(b.id)
		if kind == nil || !kind.Grown() {
			continue
		}
		for p := range b.footprint.Points() {
			covers := func(other building) bool {
				return other.id != b.id && !change.Gone(other.id) && other.footprint.Contains(p)
			}
			if !bounds.Contains(p) || slices.ContainsFunc(buildings, covers) {
				change.Lose("outgrown", kind.After.Name)
				change.Remove(b.id)
				break
			}
		}
	}
}

// adaptHolding takes off what can no longer be worn, and drops what can no longer be held.
func adaptHolding(saved *record.World, change *adapt.Change, wearable func(kind string) bool) {
	positions := map[uint64]record.Point{}
	for _, e := range saved.Entities {
		positions[e.ID] = e.Pos
	}
	for i := range saved.Entities {
		item := &saved.Entities[i]
		holder := item.Holder
		if holder == 0 {
			continue
		}
		if change.Gone(item.ID) || item.Worn && !wearable(item.Kind) {
			item.Worn = false
			change.Interrupt(holder)
		}
		// A holder that has lost a component may have lost the means ever to put anything down.
		if !change.Gone(item.ID) && (change.Gone(holder) || change.KindOf(holder).LostComponent()) {
			item.Pos = positions[holder]
			item.Holder = 0
			item.Worn = false
			change.Drop(item.ID)
			change.Interrupt(holder)
		}
	}
}

func adaptTerrain(catalog *Catalog, saved *record.Terrain, change *adapt.Change) {
	tiles := make([]*Tile, len(saved.Names))
	for i, name := range saved.Names {
		tiles[i] = adaptTile(catalog, name, change)
		saved.Names[i] = tiles[i].Name
	}
	// tileAt returns nil where the map is damaged, which is left for Restore to refuse.
	tileAt := func(cell int) *Tile {
		if cell < 0 || cell >= len(saved.Tiles) || int(saved.Tiles[cell]) >= len(tiles) {
			return nil
		}
		return tiles[saved.Tiles[cell]]
	}
	adapt.Filter(&saved.Growing, func(s *record.Growth) bool {
		tile := tileAt(int(s.At.Y)*int(saved.Width) + int(s.At.X))
		return tile != nil && tile.Grows != nil
	})
	adapt.Filter(&saved.Fluids, func(fluid *record.Fluid) bool {
		fluid.Name = change.Current(adapt.Tiles, fluid.Name)
		if _, err := catalog.Fluid(fluid.Name); err != nil {
			change.Lose("fluid", fluid.Name)
			return false
		}
		for cell := range fluid.Levels {
			if tile := tileAt(cell); tile != nil && tile.Shape.Has(Watertight) {
				fluid.Levels[cell] = 0
			}
		}
		return true
	})
}

// adaptTile returns what a saved tile has become: stone or air, if it is gone.
func adaptTile(catalog *Catalog, name string, change *adapt.Change) *Tile {
	tile, err := catalog.Tile(change.Current(adapt.Tiles, name))
	if err == nil && tile.Fluid == nil {
		return tile
	}
	change.Lose("tile", name)
	substitute := "air"
	if change.WasSolid(name) {
		substitute = "stone"
	}
	tile, _ = catalog.Tile(substitute) // every catalog has both
	return tile
}
