package world

import "slices"

// Spill is a tile that a change would let fluid into.
type Spill struct {
	At     Point
	Fluid  *Tile
	Floods bool // it is also a [Flooding], and does not merely get wet
}

// Spills lists the tiles in sight that fluid would run into if some tiles were set, as
// [Forecaster.FloodsAfter] foresees it. There are none if no fluid in sight touches those tiles.
func (f *Forecaster) Spills(w *World, changes []Replacement, ticks, budget int) (spills []Spill) {
	if !slices.ContainsFunc(changes, w.touchesFluid) {
		return nil
	}
	index := map[Point]int{}
	add := func(p Point, fluid *Tile) *Spill {
		if _, listed := index[p]; !listed {
			index[p] = len(spills)
			spills = append(spills, Spill{At: p, Fluid: fluid})
		}
		return &spills[index[p]]
	}
	f.suppose(w, changes)
	floods, _ := f.run(w, ticks, budget, func(p Point) {
		if fill := f.copy.Fill(p); fill.Level > 0 && w.Fill(p).Level == 0 {
			add(p, fill.Fluid)
		}
	})
	for _, flooding := range floods {
		add(flooding.At, flooding.Fluid).Floods = true
	}
	return spills
}
