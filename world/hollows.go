package world

// hollows counts the unseen tiles that are not solid, by square of the map. Where there
// are none, there is nothing more to see: the walls of what is open are seen with it.
type hollows struct {
	squares Rect
	counts  []int16
}

const hollowSquare = 8

func squareOf(p Point) Point { return Point{p.X / hollowSquare, p.Y / hollowSquare} }

func (w *World) countHollows() {
	h := &w.hollows
	h.squares = Rect{Max: squareOf(w.Bounds().Max)}
	h.counts = make([]int16, h.squares.Width()*h.squares.Height())
	for cell, seen := range w.ground.Seen {
		if !seen && !w.shapes[cell].Has(Solid) {
			h.add(w.PointOf(cell), 1)
		}
	}
}

func (h *hollows) at(square Point) *int16 { return &h.counts[square.Y*h.squares.Width()+square.X] }

func (h *hollows) add(p Point, by int16) { *h.at(squareOf(p)) += by }

// anyNear reports whether there may be one in an area, or beside it.
func (h *hollows) anyNear(area Rect) bool {
	area = area.Grow(1)
	for square := range (Rect{squareOf(area.Min), squareOf(area.Max)}).Clip(h.squares).Points() {
		if *h.at(square) > 0 {
			return true
		}
	}
	return false
}
