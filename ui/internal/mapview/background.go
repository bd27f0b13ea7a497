package mapview

import (
	"github.com/gdamore/tcell/v2"

	"colony/internal/sim/view"
	"colony/ui/internal/canvas"
	"colony/world"
)

// backgroundCache keeps the sky, rock and back walls of the last frame. They are the
// most expensive part of a picture, and little of them changes from tick to tick.
type backgroundCache struct {
	view    world.Rect
	sky     sky
	cells   []cell
	inputs  []backgroundInputs // by tile of the scene
	changed []bool             // by tile of the scene: its inputs differ from the last frame's
}

// backgroundInputs is everything about a tile that affects its own background, or
// its neighbours'.
type backgroundInputs struct {
	tile, back *world.Tile
	light      canvas.Color
}

// update finds the tiles whose inputs have changed. A new view or sky changes all of them.
func (b *backgroundCache) update(frame *Frame, sky sky, light *lighting) {
	scene := &frame.Scene
	reset := b.view != frame.View || b.sky != sky || len(b.inputs) != len(scene.Cells)
	if reset {
		b.view = frame.View
		b.sky = sky
		b.inputs = append(b.inputs[:0], make([]backgroundInputs, len(scene.Cells))...)
		b.changed = append(b.changed[:0], make([]bool, len(scene.Cells))...)
	}
	for i := range scene.Cells {
		inputs := backgroundInputs{scene.Cells[i].Tile, scene.Cells[i].Back, light.tiles[i].total}
		b.changed[i] = reset || inputs != b.inputs[i]
		b.inputs[i] = inputs
	}
}

// changedNear reports whether tile i or a neighbour has changed, in a scene width tiles wide.
func (b *backgroundCache) changedNear(i, width int) bool {
	return b.changed[i] || b.changed[i-1] || b.changed[i+1] || b.changed[i-width] || b.changed[i+width]
}

// paintBackgrounds starts from the cached background, and repaints the tiles that need it.
func (p *Painter) paintBackgrounds() {
	cache := &p.background
	cache.update(p.frame, p.sky, &p.light)
	copy(p.picture.cells, cache.cells)
	scene := &p.frame.Scene
	width := scene.Area.Width()
	for at := range p.frame.View.Points() {
		i := (at.Y-scene.Area.Min.Y)*width + at.X - scene.Area.Min.X
		tile := scene.Cells[i].Tile
		animated := tile != nil && p.styles.tiles[tile.ID].mode == drawOre
		// The sky above the world depends on the world's top row, which may not be a neighbour.
		aboveWorld := at.Y < p.frame.Bounds.Min.Y
		if animated || aboveWorld || cache.changedNear(i, width) {
			p.paintBackground(at, tile)
		}
	}
	cache.cells = append(cache.cells[:0], p.picture.cells...)
}

func (p *Painter) paintBackground(at world.Point, tile *world.Tile) {
	for _, c := range p.picture.tile(at) {
		*c = cell{}
	}
	switch {
	case p.frame.isSky(at):
		p.paintSky(at)
	case tile == nil:
		p.paintUnseen(at)
	case tile.Solid:
		p.paintSolid(at, &p.styles.tiles[tile.ID])
	default:
		p.paintBackWall(at)
	}
}

// paintSky draws a tile of sky, with a halo around any lamp once the sun is down.
func (p *Painter) paintSky(at world.Point) {
	for side, c := range p.picture.tile(at) {
		p.sky.paint(c, at.X*TileWidth+side, at.Y, p.display)
		for half := range c.pixels {
			excess := clamp01(p.light.pixel(at, side, half).R - p.sky.sunlight.Max(ambient).R)
			c.pixels[half] = c.pixels[half].Mix(lamplight, 0.26*excess*excess*p.sky.stars)
		}
	}
}

// shade sets the four pixels of a tile. color is given each pixel's position in the world.
func (p *Painter) shade(at world.Point, color func(x, y int, light canvas.Color) canvas.Color) {
	for side, c := range p.picture.tile(at) {
		for half := range c.pixels {
			c.pixels[half] = color(at.X*2+side, at.Y*2+half, p.light.pixel(at, side, half))
		}
	}
}

// roughness returns the brightness of a pixel of rock, near 1. It adds sloping strata and grit.
func roughness(x, y int) float32 {
	beds := smoothNoise(float32(x)/11, (float32(y)+float32(x)/7)/2.2, saltStrata)
	return 0.8 + 0.26*beds + 0.14*whiteNoise(x, y, saltGrit)
}

func (p *Painter) paintUnseen(at world.Point) {
	if !p.frame.Bounds.Contains(at) {
		p.shade(at, func(int, int, canvas.Color) canvas.Color { return beyondMap })
		return
	}
	ground := p.unseenColor(p.frame.Scene.At(at))
	p.shade(at, func(x, y int, light canvas.Color) canvas.Color {
		rough := roughness(x, y)
		return ground.Lit(light).Scale(1.5 * rough * rough)
	})
}

func (p *Painter) paintSolid(at world.Point, s *tileStyle) {
	exposed := !p.frame.isSolid(at.Above())
	grassy := s.mode == drawSoil && p.frame.isSky(at.Above())
	overhangs := !p.frame.isSolid(at.Below())
	p.shade(at, func(x, y int, light canvas.Color) canvas.Color {
		color := s.back
		upper := y&1 == 0
		switch {
		case upper && grassy:
			color = grassColor.Scale(0.88 + 0.2*whiteNoise(x, 0, saltGrass))
		case upper && exposed:
			color = color.Mix(warmWhite, 0.16).Scale(1.22)
		case grassy:
			color = color.Mix(grassColor.Scale(0.6), 0.55*whiteNoise(x, 1, saltGrass))
		case !upper && overhangs:
			color = color.Scale(0.84)
		}
		// Fade toward an unseen tile on either of the sides that this pixel touches.
		dx, dy := x&1*2-1, y&1*2-1
		if p.frame.tileAt(at.Shift(dx, 0)) == nil || p.frame.tileAt(at.Shift(0, dy)) == nil {
			color = color.Mix(unseenRock, 0.3)
		}
		return color.Lit(light).Scale(roughness(x, y))
	})

	for side, c := range p.picture.tile(at) {
		column := at.X*TileWidth + side
		switch speck := whiteNoise(column, at.Y, saltSpeck); {
		case s.mode == drawOre:
			p.paintOre(c, column, at, s.glyphs[side], s)
		case s.mode == drawMasonry:
			c.decorate(s.glyphs[side], s.ink.Lit(p.light.tile(at).total))
		case s.mode == drawLoose:
			c.decorate(s.glyphs[side], c.back().Scale(0.62+0.16*speck))
		case speck < 0.1 && !exposed:
			specks := [...]string{".", ",", "`", "'", ":"}
			c.decorate(specks[int(speck*50)%len(specks)], c.back().Scale(1.35))
		}
	}
}

// paintOre draws a cell of ore, which glints now and then.
func (p *Painter) paintOre(c *cell, column int, at world.Point, glyph string, s *tileStyle) {
	ink := s.ink
	c.tint(ink.Lit(p.light.tile(at).total), 0.14)
	p.setOffOre(c, at, s)
	if whiteNoise(column+p.frame.Tick/4*977, at.Y, saltGlint) < 0.03 {
		ink = ink.Mix(warmWhite, 0.75)
	}
	c.write(glyph, ink.Lit(p.light.forFigures(at)), tcell.AttrBold)
}

// setOffOre keeps the ground light behind a dark ore such as coal, and dark behind any other, however
// the place is lit. So the ore is legible in its own colour.
func (p *Painter) setOffOre(c *cell, at world.Point, s *tileStyle) {
	const brightest = 0.27
	if s.isDarkOnLight() {
		c.tint(s.back.Lit(p.light.forFigures(at)), 0.9)
	} else if brightness := c.back().Brightness(); brightness > brightest {
		c.tint(canvas.Color{}, 1-brightest/brightness)
	}
}

// paintBackWall draws the far side of a room, in the shadow of the rock that is
// above it and to its left.
func (p *Painter) paintBackWall(at world.Point) {
	wall := p.styles.tiles[p.frame.Scene.At(at).Back.ID].back
	underRock := p.frame.isSolid(at.Above())
	besideRock := p.frame.isSolid(at.Shift(-1, 0))
	p.shade(at, func(x, y int, light canvas.Color) canvas.Color {
		depth := 0.52 * lerp(roughness(x, y), 1, 0.4)
		if underRock && y&1 == 0 || besideRock && x&1 == 0 {
			depth *= 0.7
		}
		return backWallPixel(wall, light, depth)
	})
}

// backWallPixel applies the light twice, so that a pool of it shows on such a dark surface.
func backWallPixel(wall, light canvas.Color, depth float32) canvas.Color {
	return wall.Lit(light).Lit(light.Mix(warmWhite, 0.5)).Scale(depth)
}

// unseenColor has a hint of the layer of rock that an unseen tile is in.
func (p *Painter) unseenColor(c *view.Cell) canvas.Color {
	if c.Back == nil {
		return unseenRock
	}
	return unseenRock.Mix(p.styles.tiles[c.Back.ID].back.Scale(0.3), 0.5)
}
