package world

// PoolVolume returns the levels of fluid in the pool that a tile is part of, as far as that has been seen.
func (w *World) PoolVolume(p Point) int { return w.poolVolume(p, w.Seen) }

// PoolVolume is [World.PoolVolume] as it would be at the end of the latest forecast that visited any tile.
func (f *Forecaster) PoolVolume(w *World, p Point) int { return f.copy.poolVolume(p, w.Seen) }

func (w *World) poolVolume(start Point, counts func(Point) bool) (levels int) {
	fluid := w.Fill(start).Fluid
	if fluid == nil {
		return 0
	}
	queued := make([]bool, w.Cells())
	queued[w.Cell(start)] = true
	for pending := []Point{start}; len(pending) > 0; {
		p := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		levels += w.Fill(p).Level
		for _, next := range neighbours(p) {
			if w.Fill(next).Fluid == fluid && !queued[w.Cell(next)] && counts(next) {
				queued[w.Cell(next)] = true
				pending = append(pending, next)
			}
		}
	}
	return levels
}
