package world

import (
	"errors"
	"fmt"
)

// Levels of fluid in a tile.
const (
	FullLevel = 8
	deepLevel = 7 // over the head of a creature one tile tall
)

// FluidSpec makes a kind of tile a fluid. It is then never a tile of the map,
// but lies in the open ones.
type FluidSpec struct {
	Every   int      `lua:"required" range:"1,100"` // ticks from one move to the next
	Hot     bool     // it harms at any depth, and destroys what burns
	Damage  int      `range:"0,30000"` // each second, to a creature that it harms
	Sign    string   `lua:"required"`  // completes "The rock is ..."
	Warning string   `lua:"required"`  // completes "Ada ...", while it harms her
	Death   string   `lua:"required"`  // likewise, when it has killed her
	Meets   *Meeting // nil if no other fluid hardens it
}

// Meeting is the solid tile that a fluid turns into where another touches it.
type Meeting struct {
	Fluid string `lua:"required"`
	Into  string `lua:"required"`
}

func (c *Catalog) resolveFluid(t *Tile) error {
	switch {
	case t.Falls && !t.Solid:
		return errors.New("only a solid tile can fall")
	case t.Fluid == nil:
		return nil
	case t.Shape&^wetness != 0 || t.Grows != nil:
		return errors.New("a fluid cannot also be solid, bear weight or grow")
	case t.Fluid.Meets == nil:
		return nil
	}
	var noFluid, noSolid error
	t.quencher, noFluid = c.Fluid(t.Fluid.Meets.Fluid)
	t.crust, noSolid = c.Tile(t.Fluid.Meets.Into)
	if noSolid == nil && (!t.crust.Solid || t.quencher == t) {
		return errors.New("meets must name another fluid, and a solid tile")
	}
	return errors.Join(noFluid, noSolid)
}

// Fluid finds a kind of fluid by name.
func (c *Catalog) Fluid(name string) (*Tile, error) {
	return Find("fluid", name, c.tiles, func(t *Tile) string {
		if t.Fluid == nil {
			return ""
		}
		return t.Name
	})
}

// Fill is the fluid in one tile. The zero Fill is dry.
type Fill struct {
	Fluid *Tile
	Level int // from 1 to FullLevel
}

func (f Fill) shape() (s Shape) {
	if f.Level >= deepLevel {
		s = Deep
	}
	if f.Level > 0 && f.Fluid.Fluid.Hot {
		s |= Hot
	}
	return s
}

// fillCell is a Fill as the map stores it.
type fillCell struct {
	fluid   TileID
	level   uint8
	shape   Shape // as last announced
	stirred bool
}

// refill is a tile whose fluid has changed, and what it held before.
type refill struct {
	at  Point
	was Fill
}

// Fill returns the fluid that is truly at p.
func (w *World) Fill(p Point) Fill {
	if !w.Contains(p) {
		return Fill{}
	}
	if c := w.fills[w.Cell(p)]; c.level > 0 {
		return Fill{w.catalog.tiles[c.fluid], int(c.level)}
	}
	return Fill{}
}

// Substance returns the fluid in a tile that is otherwise empty, or else the tile.
func (w *World) Substance(p Point) *Tile {
	if fluid := w.Fill(p).Fluid; fluid != nil && w.Tile(p) == w.air {
		return fluid
	}
	return w.Tile(p)
}

// volumeOf totals the levels of a fluid over the whole map.
func (w *World) volumeOf(fluid *Tile) int { return w.volume[fluid.ID] }

// SetFill replaces the fluid in a tile of the map that is not Watertight. Only
// this, SetTile and the meeting of two fluids change how much there is.
func (w *World) SetFill(p Point, fill Fill) {
	w.conjure(p, fill)
	w.announceFills()
}

func (w *World) conjure(p Point, fill Fill) {
	if old := w.Fill(p); old.Level > 0 {
		w.volume[old.Fluid.ID] -= old.Level
	}
	if fill.Level > 0 {
		w.volume[fill.Fluid.ID] += fill.Level
	}
	w.putFill(p, fill)
}

// putFill is one half of a move. It leaves the volumes alone, so that Check can
// hold the flow to them.
func (w *World) putFill(p Point, fill Fill) {
	was, c := w.Fill(p), &w.fills[w.Cell(p)]
	if was.Level == fill.Level && (was.Fluid == fill.Fluid || fill.Level == 0) {
		return
	}
	c.level = uint8(fill.Level)
	if fill.Level > 0 {
		c.fluid = fill.Fluid.ID
	}
	w.refills = append(w.refills, refill{p, was})
	w.stirAround(p)
}

// announceFills tells of the net changes. A tile that has drained and filled
// again within one tick costs routes nothing.
func (w *World) announceFills() {
	for _, r := range w.refills {
		fill, c := w.Fill(r.at), &w.fills[w.Cell(r.at)]
		if c.shape != fill.shape() {
			c.shape = fill.shape()
			w.reshape(w.Cell(r.at))
			w.noteChange(r.at)
		}
		if fill != r.was {
			w.Emit(Event{Kind: FillChanged, At: r.at})
		}
	}
	w.refills = w.refills[:0]
}

// Displace pushes the fluid out of a tile that is about to be filled in, to the
// nearest room. What has nowhere to go stays, and is lost with the tile.
func (w *World) Displace(from Point) {
	left := w.Fill(from)
	queue, queued := []Point{from}, map[Point]bool{from: true}
	for i := 0; i < len(queue) && left.Level > 0; i++ {
		for _, p := range neighbours(queue[i]) {
			if queued[p] || !w.admits(p, left.Fluid) {
				continue
			}
			queue, queued[p] = append(queue, p), true
			moved := min(left.Level, FullLevel-w.Fill(p).Level)
			w.putFill(p, Fill{left.Fluid, w.Fill(p).Level + moved})
			left.Level -= moved
		}
	}
	w.putFill(from, left)
	w.announceFills()
}

func neighbours(p Point) [4]Point {
	return [...]Point{p.Below(), p.Shift(-1, 0), p.Shift(1, 0), p.Above()}
}

// admits reports whether a fluid could lie in p.
func (w *World) admits(p Point, fluid *Tile) bool {
	there := w.Fill(p).Fluid
	return there == fluid || there == nil && !w.Shape(p).Has(Watertight)
}

// thaw turns the fluids that a Ground holds as tiles into full tiles of air.
func (w *World) thaw() {
	for cell, id := range w.ground.Tiles {
		if tile := w.catalog.tiles[id]; tile.Fluid != nil {
			w.ground.Tiles[cell] = w.air.ID
			w.lay(cell, Fill{tile, FullLevel})
			w.stir(w.PointOf(cell))
		}
	}
}

// lay puts fluid in a dry tile of a world that is still being made.
func (w *World) lay(cell int, fill Fill) {
	w.fills[cell] = fillCell{fluid: fill.Fluid.ID, level: uint8(fill.Level), shape: fill.shape()}
	w.volume[fill.Fluid.ID] += fill.Level
	w.reshape(cell)
}

func (w *World) checkFluids() error {
	counted := make([]int, len(w.volume))
	for cell, c := range w.fills {
		if w.shapes[cell] != w.shapeOf(cell) {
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
		case !c.stirred && w.unsupported(p):
			return fmt.Errorf("the %s at %v rests on nothing", w.Substance(p).Label, p)
		}
		counted[c.fluid] += int(c.level)
	}
	for id, count := range counted {
		if count != w.volume[id] {
			return fmt.Errorf("there are %d levels of %s, but %d are accounted for", count, w.catalog.tiles[id].Label, w.volume[id])
		}
	}
	return nil
}
