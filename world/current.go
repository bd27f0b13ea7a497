package world

import (
	"errors"
	"iter"
	"slices"

	"colony/internal/record"
	"colony/world/fixed"
)

// current is the fluid that has lately crossed the sides of a tile, rightward and downward. It
// halves before each move, so that fluid that comes in gushes still runs evenly.
type current struct {
	x, y   int8
	listed bool // the tile is in currentLayer.moving
}

const (
	// steadyCurrent is what a current settles at, for each level that passes through in every move.
	steadyCurrent = 4
	maxCurrent    = 2 * FullLevel * steadyCurrent
	// maxCurrentTiles is the farthest that a current goes in one move of its fluid.
	maxCurrentTiles = 2 * fixed.One
)

// currentLayer stores the current of every tile. Its zero value keeps none, as a forecast needs none.
type currentLayer struct {
	cells  []current
	moving []Point
}

func (l *currentLayer) kept() bool { return l.cells != nil }

// Current returns the velocity of the fluid at p, seen or not, in tiles a second.
func (w *World) Current(p Point) fixed.Vec {
	fill := w.Fill(p)
	if fill.Level == 0 {
		return fixed.Vec{}
	}
	speed := func(amount int8) fixed.Num {
		tiles := fixed.Ratio(int(amount), steadyCurrent*fill.Level).Limit(maxCurrentTiles)
		return tiles * TicksPerSecond / fixed.Num(fill.Fluid.Fluid.Every)
	}
	c := w.currents.cells[w.Cell(p)]
	return fixed.Vec{X: speed(c.x), Y: speed(c.y)}
}

// Currents yields at least the tiles that have a [World.Current], in no order that can be relied on.
func (w *World) Currents() iter.Seq[Point] { return slices.Values(w.currents.moving) }

// addCurrent records that some levels have crossed from a tile to its neighbour, or back if negative.
func (w *World) addCurrent(from, to Point, levels int) {
	if levels == 0 || !w.currents.kept() {
		return
	}
	for _, p := range [...]Point{from, to} {
		c := w.currents.cells[w.Cell(p)]
		w.setCurrent(p, int(c.x)+levels*(to.X-from.X), int(c.y)+levels*(to.Y-from.Y))
	}
}

// addRowCurrent records that one level has gone along a row.
func (w *World) addRowCurrent(from, to Point) {
	for x := min(from.X, to.X); x < max(from.X, to.X); x++ {
		w.addCurrent(Point{x, from.Y}, Point{x + 1, from.Y}, max(-1, min(to.X-from.X, 1)))
	}
}

func (w *World) setCurrent(p Point, x, y int) {
	limit := func(amount int) int8 { return int8(max(-maxCurrent, min(amount, maxCurrent))) }
	c := &w.currents.cells[w.Cell(p)]
	if !c.listed {
		w.currents.moving = append(w.currents.moving, p)
	}
	*c = current{limit(x), limit(y), true}
}

// decayCurrents halves the currents of the fluids that are about to move, and ends those of dry tiles.
func (w *World) decayCurrents() {
	w.currents.moving = slices.DeleteFunc(w.currents.moving, func(p Point) bool {
		c := &w.currents.cells[w.Cell(p)]
		if w.fluidIsDue(p) {
			c.x /= 2
			c.y /= 2
		}
		if c.x == 0 && c.y == 0 || w.Fill(p).Level == 0 {
			*c = current{}
		}
		return !c.listed
	})
}

func (w *World) snapshotCurrents() (saved []record.Current) {
	for _, p := range slices.SortedFunc(w.Currents(), Point.Compare) {
		c := w.currents.cells[w.Cell(p)]
		saved = append(saved, record.Current{At: p.Record(), X: int32(c.x), Y: int32(c.y)})
	}
	return saved
}

func (w *World) restoreCurrents(saved []record.Current) error {
	for _, c := range saved {
		if !w.Contains(PointFrom(c.At)) {
			return errors.New("a current is off the map")
		}
		w.setCurrent(PointFrom(c.At), int(c.X), int(c.Y))
	}
	return nil
}
