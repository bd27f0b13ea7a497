package world

import (
	"fmt"
	"slices"
)

// Check returns an error if the world breaks an invariant. The world must be [World.Settled].
func (w *World) Check() error {
	if err := w.checkEntities(); err != nil {
		return err
	}
	if err := w.checkGrowth(); err != nil {
		return err
	}
	return w.checkFluids()
}

func (w *World) checkEntities() error {
	counted := make([]int, len(w.stock))
	for id, e := range w.entities.All() {
		switch {
		case e.count < 1:
			return fmt.Errorf("entity %d is a stack of %d", id, e.count)
		case e.holder == 0 && (e.worn || !w.treeHas(*w.treeOf(e), id.index())):
			return fmt.Errorf("entity %d is not listed at %v, where it is", id, TileAt(e.pos))
		case e.holder != 0 && !(w.Alive(e.holder) && slices.Contains(w.Held(e.holder), id)):
			return fmt.Errorf("entity %d is not held by its holder %d", id, e.holder)
		case e.kind.Class == Item:
			counted[e.kind.Index] += e.count
		}
	}
	for i, count := range counted {
		if count != w.stock[i] {
			return fmt.Errorf("there are %d %s, but %d are accounted for", count, w.catalog.kinds[i].Plural, w.stock[i])
		}
	}
	return nil
}

func (w *World) checkGrowth() error {
	for _, timer := range w.growthQueue.timers {
		if tile := w.Tile(timer.at); tile.growsInto == nil {
			return fmt.Errorf("the %s at %v is due to grow, and cannot", tile.Label, timer.at)
		}
	}
	return nil
}

func (w *World) checkFluids() error {
	counted := make([]int, len(w.fluids.volume))
	for cell, c := range w.fluids.cells {
		if w.shapes[cell] != w.computeShape(cell) {
			return fmt.Errorf("the shape that is kept for %v is out of date", w.PointOf(cell))
		}
		if c.level == 0 && c.shape == 0 && !w.catalog.tiles[w.ground.Tiles[cell]].Falls {
			continue
		}
		switch p := w.PointOf(cell); {
		case c.level > FullLevel || c.level > 0 && w.Shape(p).Has(Watertight):
			return fmt.Errorf("there is more fluid at %v than it has room for", p)
		case c.shape != w.Fill(p).shape():
			return fmt.Errorf("routes have not been told of the fluid at %v", p)
		case !c.active && w.canFall(p):
			return fmt.Errorf("the %s at %v rests on nothing", w.Substance(p).Label, p)
		}
		counted[c.fluid] += int(c.level)
	}
	for id, count := range counted {
		if count != w.fluids.volume[id] {
			return fmt.Errorf("there are %d levels of %s, but %d are accounted for",
				count, w.catalog.tiles[id].Label, w.fluids.volume[id])
		}
	}
	return nil
}
