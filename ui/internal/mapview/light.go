package mapview

import (
	"colony/ui/internal/canvas"
	"colony/world"
)

var (
	// ambient keeps all that has been seen legible, however dark.
	ambient   = canvas.Color{R: 0.55, G: 0.58, B: 0.67}
	lamplight = canvas.Hex(0xffcf8e)
)

const (
	daylightReach = 10  // tiles
	rockOpacity   = 2.6 // how many tiles of air one of rock is worth
)

// lighting is the light on every tile of a scene. Each source is given as the
// number of tiles that it reaches, channel by channel, and loses one for each
// tile that it travels. So red outruns blue, and firelight reddens at its edge.
type lighting struct {
	area  world.Rect
	tiles []glow
}

type glow struct {
	lamps   canvas.Color
	day     float32
	opacity float32
	total   canvas.Color
	fresh   bool // it has light that it has not given both ways
	swept   bool // it has given it one way
}

func (l *lighting) tile(p world.Point) *glow {
	x := min(max(p.X, l.area.Min.X), l.area.Max.X) - l.area.Min.X
	y := min(max(p.Y, l.area.Min.Y), l.area.Max.Y) - l.area.Min.Y
	return &l.tiles[y*l.area.Width()+x]
}

// pixel returns the light on a quarter of a tile, blended with its neighbours.
func (l *lighting) pixel(p world.Point, side, half int) canvas.Color {
	beside, over := l.tile(p.Shift(2*side-1, 0)), l.tile(p.Shift(0, 2*half-1))
	return l.tile(p).total.Mix(beside.total.Mix(over.total, 0.5), 0.45)
}

// onFigures is the light for what must stay easy to see.
func (l *lighting) onFigures(p world.Point) canvas.Color {
	return l.tile(p).total.Mix(canvas.Color{R: 1, G: 1, B: 1}, 0.65)
}

func (p *Painter) shine() {
	scene, l := &p.frame.Scene, &p.light
	l.area, l.tiles = scene.Area, l.tiles[:0]
	for at := range scene.Area.Points() {
		g, here := glow{opacity: 1}, scene.At(at)
		if isOpenSky(here) || at.Y < p.frame.Bounds.Min.Y && p.isSky(at) {
			g.day = daylightReach
		} else if here.Tile == nil || here.Tile.Solid {
			g.opacity = rockOpacity
		}
		if here.Tile != nil {
			g.lamps = p.surfaces[here.Tile.ID].shines
		}
		if fluid := here.Fill.Fluid; fluid != nil {
			g.lamps = g.lamps.Max(p.surfaces[fluid.ID].shines)
		}
		g.fresh = g.day > 0 || g.lamps != canvas.Color{}
		l.tiles = append(l.tiles, g)
	}
	for _, figure := range scene.Figures {
		g := l.tile(world.TileAt(figure.Pos))
		g.lamps, g.fresh = g.lamps.Max(p.sprites[figure.Kind.Index].shines), true
	}
	for range 2 { // the second round takes light round corners
		l.sweep(1)
		l.sweep(-1)
	}
	least := ambient
	if p.frame.Floodlit {
		least = ambient.Scale(1.45)
	}
	for i := range l.tiles {
		l.tiles[i].settle(least, p.sky.sunlight)
	}
}

// sweep lets each tile give light to the four neighbours that come after it,
// in reading order or against it.
func (l *lighting) sweep(direction int) {
	const diagonal = 1.41
	width, height := l.area.Width(), l.area.Height()
	for row := 1; row < height-1; row++ {
		for column := 1; column < width-1; column++ {
			i := row*width + column
			if direction < 0 {
				i = len(l.tiles) - 1 - i
			}
			g, ahead := &l.tiles[i], i+direction*width
			if !g.fresh {
				continue
			}
			g.fresh, g.swept = !g.swept, true
			l.tiles[i+direction].take(g, 1)
			l.tiles[ahead].take(g, 1)
			l.tiles[ahead-1].take(g, diagonal)
			l.tiles[ahead+1].take(g, diagonal)
		}
	}
}

// take charges for the tile that light leaves, so the face of a wall is lit in full.
func (g *glow) take(from *glow, distance float32) {
	loss := distance * from.opacity
	if lamps := g.lamps.Max(from.lamps.Add(canvas.Color{R: -loss, G: -loss, B: -loss})); lamps != g.lamps {
		g.lamps, g.fresh, g.swept = lamps, true, false
	}
	if day := from.day - loss; day > g.day {
		g.day, g.fresh, g.swept = day, true, false
	}
}

func (g *glow) settle(least, sunlight canvas.Color) {
	natural := least.Mix(sunlight.Max(least), g.day/daylightReach)
	g.total = natural
	if g.lamps == (canvas.Color{}) {
		return
	}
	level := func(reach float32) float32 { return 1.8 * reach / (reach + 8) }
	lamps := canvas.Color{R: level(g.lamps.R), G: level(g.lamps.G), B: level(g.lamps.B)}
	// Pure red on the blue of the shadows would be pink.
	most := max(lamps.R, lamps.G, lamps.B)
	warmth := clamp(1 + 4*(lamps.R-most)/most)
	lamps = lamps.Mix(lamplight.Scale(most), 0.5*warmth)
	lamps = lamps.Scale(clamp(1.9 * (1.03 - natural.Brightness())))
	// The eye loses the blue of the shadows beside a flame.
	g.total = natural.Mix(natural.Lit(lamplight), clamp(2.2*lamps.R)*warmth).Add(lamps)
}
