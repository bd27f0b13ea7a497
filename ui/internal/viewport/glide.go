package viewport

import (
	"image"
	"math"
	"time"

	"colony/ui/internal/mapview"
	"colony/world"
)

// glide is how far the close picture is behind a view that has moved. It catches up as on a
// critically damped spring, so that it starts and stops gently.
type glide struct {
	x, y spring // in cells
	at   time.Time
}

type spring struct{ offset, velocity float64 }

func (s *spring) advance(seconds float64) {
	const frequency = 16    // radians a second
	const closeEnough = 1.5 // each further frame would repaint the map to move it by a cell
	rate := s.velocity + frequency*s.offset
	decay := math.Exp(-frequency * seconds)
	s.offset = (s.offset + rate*seconds) * decay
	s.velocity = (s.velocity - frequency*rate*seconds) * decay
	if math.Abs(s.offset) < closeEnough {
		*s = spring{}
	}
}

func (g *glide) advance(now time.Time) {
	if g.active() {
		g.x.advance(now.Sub(g.at).Seconds())
		g.y.advance(now.Sub(g.at).Seconds())
	}
	g.at = now
}

func (g *glide) active() bool { return g.x.offset != 0 || g.y.offset != 0 }

// shown returns the tiles that the picture touches, and how many of their cells are off its left and top.
func (c *Camera) shown() (tiles world.Rect, hidden image.Point) {
	split := func(cells float64, perTile int) (tiles, rest int) {
		cells = math.Round(cells)
		tiles = int(math.Floor(cells / float64(perTile)))
		return tiles, int(cells) - tiles*perTile
	}
	dx, restX := split(c.glide.x.offset, mapview.CloseWidth)
	dy, restY := split(c.glide.y.offset, mapview.CloseHeight)
	tiles = world.Rect{Min: c.View.Min.Shift(dx, dy), Max: c.View.Max.Shift(dx+min(restX, 1), dy+min(restY, 1))}
	return tiles, image.Pt(restX, restY)
}

// glideTo moves the view at once, and leaves the picture to catch up. That
// is never left so far behind that the given tile is out of sight.
func (c *Camera) glideTo(goal world.Rect, inSight world.Point) {
	trail := func(s *spring, moved, toStart, toEnd, perTile int) {
		s.offset -= float64(moved * perTile)
		s.offset = min(max(s.offset, float64(min(toEnd+1, 0)*perTile)), float64(max(toStart-1, 0)*perTile))
	}
	trail(&c.glide.x, goal.Min.X-c.View.Min.X, inSight.X-goal.Min.X, inSight.X-goal.Max.X, mapview.CloseWidth)
	trail(&c.glide.y, goal.Min.Y-c.View.Min.Y, inSight.Y-goal.Min.Y, inSight.Y-goal.Max.Y, mapview.CloseHeight)
	c.View = goal
}
