package world

// unseenIndex counts the tiles that the colony has not seen, so that LookFrom can
// skip areas with nothing to reveal. Only open (not solid) tiles are counted by
// block: a wall is revealed together with the open tile beside it.
type unseenIndex struct {
	total  int     // open or solid, on the whole map
	blocks Rect    // the map's bounds, in blocks
	open   []int16 // by block, row by row
}

const unseenBlockSize = 8 // tiles on each side

func blockOf(p Point) Point { return Point{p.X / unseenBlockSize, p.Y / unseenBlockSize} }

// indexUnseen builds the index from the ground.
func (w *World) indexUnseen() {
	u := &w.unseen
	u.blocks = Rect{Max: blockOf(w.Bounds().Max)}
	u.open = make([]int16, u.blocks.Width()*u.blocks.Height())
	for cell, seen := range w.ground.Seen {
		if seen {
			continue
		}
		u.total++
		if !w.shapes[cell].Has(Solid) {
			u.addOpen(w.PointOf(cell), 1)
		}
	}
}

func (u *unseenIndex) offset(block Point) int { return block.Y*u.blocks.Width() + block.X }

// addOpen adjusts the count of unseen open tiles in the block that contains p.
func (u *unseenIndex) addOpen(p Point, delta int16) { u.open[u.offset(blockOf(p))] += delta }

// mayHaveOpenNear reports whether an unseen open tile may be in area or next to it.
func (u *unseenIndex) mayHaveOpenNear(area Rect) bool {
	area = area.Grow(1)
	blocks := Rect{blockOf(area.Min), blockOf(area.Max)}.Clip(u.blocks)
	for block := range blocks.Points() {
		if u.open[u.offset(block)] > 0 {
			return true
		}
	}
	return false
}
