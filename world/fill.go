package world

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
	fluid  TileID
	level  uint8
	shape  Shape // as of the last publishFillChanges
	active bool  // the tile is in the flowQueue
}

// fluidLayer stores the fluid of every tile.
type fluidLayer struct {
	cells   []fillCell
	volume  []int        // by TileID: levels added, less levels removed
	changes []fillChange // waiting for publishFillChanges
}

// fillChange is a tile whose fluid has changed, and what it held before.
type fillChange struct {
	at     Point
	before Fill
}

// Fill returns the fluid at p, seen or not.
func (w *World) Fill(p Point) Fill {
	if !w.Contains(p) {
		return Fill{}
	}
	if c := w.fluids.cells[w.Cell(p)]; c.level > 0 {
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

// SetFill replaces the fluid in a tile of the map that is not Watertight. Only
// this, SetTile and the meeting of two fluids change how much there is.
func (w *World) SetFill(p Point, fill Fill) {
	w.replaceFill(p, fill)
	w.publishFillChanges()
}

// replaceFill creates or destroys fluid, and updates the total volumes.
func (w *World) replaceFill(p Point, fill Fill) {
	if old := w.Fill(p); old.Level > 0 {
		w.fluids.volume[old.Fluid.ID] -= old.Level
	}
	if fill.Level > 0 {
		w.fluids.volume[fill.Fluid.ID] += fill.Level
	}
	w.storeFill(p, fill)
}

// storeFill sets a tile's fluid as one half of a move. It leaves the total volumes
// alone, so that Check can verify that moves conserve fluid.
func (w *World) storeFill(p Point, fill Fill) {
	before := w.Fill(p)
	if before.Level == fill.Level && (before.Fluid == fill.Fluid || fill.Level == 0) {
		return
	}
	c := &w.fluids.cells[w.Cell(p)]
	c.level = uint8(fill.Level)
	if fill.Level > 0 {
		c.fluid = fill.Fluid.ID
	}
	w.fluids.changes = append(w.fluids.changes, fillChange{p, before})
	w.activateAround(p)
}

// publishFillChanges updates shapes, notifies feeds and emits events for the net
// changes of fluid. So a tile that drains and refills within one tick causes no
// work for routes.
func (w *World) publishFillChanges() {
	for _, change := range w.fluids.changes {
		fill := w.Fill(change.at)
		cell := w.Cell(change.at)
		if c := &w.fluids.cells[cell]; c.shape != fill.shape() {
			c.shape = fill.shape()
			w.updateShape(cell)
			w.notifyFeeds(change.at)
		}
		if fill != change.before {
			w.Emit(Event{Kind: FillChanged, At: change.at})
		}
	}
	w.fluids.changes = w.fluids.changes[:0]
}

// Displace pushes the fluid out of a tile that is about to be filled in, into the
// nearest tiles with room. Fluid that fits nowhere stays, and is lost with the tile.
func (w *World) Displace(from Point) {
	remaining := w.Fill(from)
	queue := []Point{from}
	queued := map[Point]bool{from: true}
	for i := 0; i < len(queue) && remaining.Level > 0; i++ {
		for _, p := range neighbours(queue[i]) {
			if queued[p] || !w.canHold(p, remaining.Fluid) {
				continue
			}
			queue = append(queue, p)
			queued[p] = true
			moved := min(remaining.Level, FullLevel-w.Fill(p).Level)
			w.storeFill(p, Fill{remaining.Fluid, w.Fill(p).Level + moved})
			remaining.Level -= moved
		}
	}
	w.storeFill(from, remaining)
	w.publishFillChanges()
}

// MoveFluid moves up to some levels of fluid from one tile to another, through anything, and
// returns how many. That is no more than there is, and than fits without meeting another fluid.
func (w *World) MoveFluid(from, to Point, levels int) int {
	source := w.Fill(from)
	if source.Level == 0 || from == to || !w.Contains(to) || !w.canHold(to, source.Fluid) {
		return 0
	}
	moved := max(0, min(levels, source.Level, FullLevel-w.Fill(to).Level))
	w.storeFill(to, Fill{source.Fluid, w.Fill(to).Level + moved})
	w.storeFill(from, Fill{source.Fluid, source.Level - moved})
	w.publishFillChanges()
	return moved
}

// Volume returns the levels of a fluid in the whole world.
func (w *World) Volume(fluid *Tile) int { return w.fluids.volume[fluid.ID] }

// neighbours returns the four tiles that share a side with p, lowest first.
func neighbours(p Point) [4]Point {
	return [...]Point{p.Below(), p.Shift(-1, 0), p.Shift(1, 0), p.Above()}
}

// canHold reports whether p already holds a fluid, or is dry and open to it.
func (w *World) canHold(p Point, fluid *Tile) bool {
	there := w.Fill(p).Fluid
	return there == fluid || there == nil && !w.Shape(p).Has(Watertight)
}

// convertFluidTiles replaces each fluid tile of a new Ground with air that is full of it.
func (w *World) convertFluidTiles() {
	for cell, id := range w.ground.Tiles {
		if tile := w.catalog.tiles[id]; tile.Fluid != nil {
			w.ground.Tiles[cell] = w.air.ID
			w.initFill(cell, Fill{tile, FullLevel})
			w.activate(w.PointOf(cell))
		}
	}
}

// initFill puts fluid in a dry tile while the world is being built. It notifies nobody.
func (w *World) initFill(cell int, fill Fill) {
	w.fluids.cells[cell] = fillCell{fluid: fill.Fluid.ID, level: uint8(fill.Level), shape: fill.shape()}
	w.fluids.volume[fill.Fluid.ID] += fill.Level
	w.updateShape(cell)
}
