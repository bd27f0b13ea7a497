package mapview

import (
	"colony/ui/internal/canvas"
	"colony/world"
)

var (
	// ambient is the minimum light, which keeps every seen tile legible.
	ambient   = canvas.Color{R: 0.55, G: 0.58, B: 0.67}
	lamplight = canvas.Hex(0xffcf8e)
	fullLight = white
)

const (
	daylightReach = 10  // tiles
	rockOpacity   = 2.6 // light loses as much in one tile of rock as in this many of air

	sweepDirections = 2 // forward and backward
)

// lighting is the light on every tile of a scene. A lamp's strength is the number of
// tiles that it reaches, for each colour channel, and drops by one for each tile that
// the light travels. So red reaches farther than blue, and firelight reddens at its edge.
type lighting struct {
	area  world.Rect
	tiles []tileLight
}

type tileLight struct {
	lamps   canvas.Color // remaining reach, in tiles
	day     float32      // remaining reach, in tiles
	opacity float32      // the reach that light loses in crossing the tile
	total   canvas.Color // the final colour of the light
	pending uint8        // how many more sweeps must spread its light: one in each direction
}

// tile returns the light on p, or on the nearest tile of the scene.
func (l *lighting) tile(p world.Point) *tileLight {
	x := min(max(p.X, l.area.Min.X), l.area.Max.X) - l.area.Min.X
	y := min(max(p.Y, l.area.Min.Y), l.area.Max.Y) - l.area.Min.Y
	return &l.tiles[y*l.area.Width()+x]
}

// pixel returns the light on a quarter of a tile, blended with its neighbours.
func (l *lighting) pixel(p world.Point, side, half int) canvas.Color {
	beside := l.tile(p.Shift(2*side-1, 0))
	over := l.tile(p.Shift(0, 2*half-1))
	return l.tile(p).total.Mix(beside.total.Mix(over.total, 0.5), 0.45)
}

// forFigures returns a brightened light, for things that must stay easy to see.
func (l *lighting) forFigures(p world.Point) canvas.Color {
	return l.tile(p).total.Mix(fullLight, 0.65)
}

// update computes the light for a frame.
func (l *lighting) update(frame *Frame, styles *styles, sunlight canvas.Color) {
	l.placeSources(frame, styles)
	for range 2 { // the second round takes light around corners
		l.sweep(1)
		l.sweep(-1)
	}
	minimum := ambient
	if frame.Floodlit {
		minimum = ambient.Scale(1.45)
	}
	for i := range l.tiles {
		l.tiles[i].computeTotal(minimum, sunlight)
	}
}

// placeSources resets every tile to its opacity and the light that it emits.
func (l *lighting) placeSources(frame *Frame, styles *styles) {
	scene := &frame.Scene
	l.area = scene.Area
	l.tiles = l.tiles[:0]
	for at := range scene.Area.Points() {
		here := scene.At(at)
		t := tileLight{opacity: 1}
		if isOpenSky(here) || at.Y < frame.Bounds.Min.Y && frame.isSky(at) {
			t.day = daylightReach
		} else if here.Tile == nil || here.Tile.Solid {
			t.opacity = rockOpacity
		}
		if here.Tile != nil {
			t.lamps = styles.tiles[here.Tile.ID].lightReach
		}
		if fluid := here.Fill.Fluid; fluid != nil {
			t.lamps = t.lamps.Max(styles.tiles[fluid.ID].lightReach)
		}
		if t.day > 0 || t.lamps != (canvas.Color{}) {
			t.pending = sweepDirections
		}
		l.tiles = append(l.tiles, t)
	}
	for _, figure := range scene.Figures {
		t := l.tile(world.TileAt(figure.Pos))
		t.lamps = t.lamps.Max(styles.kinds[figure.Kind.Index].lightReach)
		t.pending = sweepDirections
	}
}

// sweep spreads each tile's light to the four neighbours that come after it. It goes
// from the top left if direction is 1, and from the bottom right if it is -1.
func (l *lighting) sweep(direction int) {
	const diagonal = 1.41
	width, height := l.area.Width(), l.area.Height()
	for row := 1; row < height-1; row++ {
		for column := 1; column < width-1; column++ {
			i := row*width + column
			if direction < 0 {
				i = len(l.tiles) - 1 - i
			}
			source := &l.tiles[i]
			if source.pending == 0 {
				continue
			}
			source.pending--
			nextRow := i + direction*width
			l.tiles[i+direction].receive(source, 1)
			l.tiles[nextRow].receive(source, 1)
			l.tiles[nextRow-1].receive(source, diagonal)
			l.tiles[nextRow+1].receive(source, diagonal)
		}
	}
}

// receive takes light from a neighbour. The loss depends on the tile that the light
// leaves, so the face of a wall is fully lit.
func (t *tileLight) receive(from *tileLight, distance float32) {
	loss := distance * from.opacity
	if lamps := t.lamps.Max(from.lamps.Add(canvas.Color{R: -loss, G: -loss, B: -loss})); lamps != t.lamps {
		t.lamps = lamps
		t.pending = sweepDirections
	}
	if day := from.day - loss; day > t.day {
		t.day = day
		t.pending = sweepDirections
	}
}

// computeTotal turns the reach of daylight and lamps into a colour.
func (t *tileLight) computeTotal(minimum, sunlight canvas.Color) {
	natural := minimum.Mix(sunlight.Max(minimum), t.day/daylightReach)
	t.total = natural
	if t.lamps == (canvas.Color{}) {
		return
	}
	level := func(reach float32) float32 { return 1.8 * reach / (reach + 8) }
	lamps := canvas.Color{R: level(t.lamps.R), G: level(t.lamps.G), B: level(t.lamps.B)}
	// Shift red light toward orange: pure red added to the blue ambient would look pink.
	strongest := max(lamps.R, lamps.G, lamps.B)
	warmth := clamp01(1 + 4*(lamps.R-strongest)/strongest)
	lamps = lamps.Mix(lamplight.Scale(strongest), 0.5*warmth)
	// Lamps add little in bright daylight.
	lamps = lamps.Scale(clamp01(1.9 * (1.03 - natural.Brightness())))
	// Near a flame, take the blue out of the ambient light, as the eye does.
	t.total = natural.Mix(natural.Lit(lamplight), clamp01(2.2*lamps.R)*warmth).Add(lamps)
}
