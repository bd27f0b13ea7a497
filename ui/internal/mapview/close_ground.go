package mapview

import (
	"github.com/gdamore/tcell/v2"

	"colony/ui/internal/canvas"
	"colony/world"
)

func (p *Painter) paintCloseTerrain() {
	if !p.display.Shaded {
		for at := range p.frame.View.Points() {
			p.paintCloseUnshaded(at)
		}
	} else {
		p.paintCloseBackgrounds()
	}
	for at := range p.frame.View.Grow(maxCrownReach).Points() {
		p.paintClosePlants(at)
	}
	for at := range p.frame.View.Points() {
		p.paintCloseFluid(at)
	}
}

// paintCloseUnshaded draws ground in glyphs alone. They count as texture, so that a name can lie over them.
func (p *Painter) paintCloseUnshaded(at world.Point) {
	tile := p.frame.tileAt(at)
	for i, c := range p.picture.closeTile(at) {
		if tile == nil && p.frame.Bounds.Contains(at) && (i == 0 || i == CloseWidth+2) {
			c.decorate(p.display.pick("·", "."), unseenDot)
		} else if tile != nil && tile.Solid {
			s := &p.styles.tiles[tile.ID]
			c.decorate(s.glyphs[i%TileWidth], s.ink)
		}
	}
}

// paintCloseBackgrounds copies what it can from the last frame's ground, even if the view has moved, and paints the rest.
func (p *Painter) paintCloseBackgrounds() {
	kept := &p.closeGround
	kept.compare(p.frame, p.sky, &p.light)
	scene := &p.frame.Scene
	for at := range p.frame.View.Points() {
		if !kept.holds(at) {
			p.paintCloseBackground(at, scene.At(at).Tile)
			continue
		}
		was := kept.picture.closeTile(at)
		for i, c := range p.picture.closeTile(at) {
			*c = *was[i]
		}
	}
	kept.keep(p.frame.View, &p.picture)
	for at := range p.frame.View.Points() {
		if tile := scene.At(at).Tile; tile != nil && p.styles.tiles[tile.ID].mode == drawOre {
			p.paintGlint(at)
		}
	}
}

func (p *Painter) paintCloseBackground(at world.Point, tile *world.Tile) {
	switch {
	case p.frame.isSky(at):
		p.paintCloseSky(at)
	case !p.frame.Bounds.Contains(at):
		p.shadeClose(at, func(int, int, canvas.Color) canvas.Color { return beyondMap })
	case tile == nil:
		ground := p.unseenColor(p.frame.Scene.At(at))
		p.shadeClose(at, func(x, y int, light canvas.Color) canvas.Color { return unseenPixel(ground, x, y, light) })
	case tile.Solid:
		p.paintCloseSolid(at, &p.styles.tiles[tile.ID])
	default:
		p.paintCloseBackWall(at)
	}
}

// shadeClose sets the sixteen pixels of a tile, each under the light that is interpolated for it.
// Light comes in steps, and textures have few tones, so that neighbouring cells are often alike:
// those cost a terminal a tenth of the bytes, and often none when the view scrolls.
func (p *Painter) shadeClose(at world.Point, color func(x, y int, light canvas.Color) canvas.Color) {
	lights := p.light.closePixels(at)
	for i, light := range lights {
		x, y := at.X*tilePixels+i%tilePixels, at.Y*tilePixels+i/tilePixels
		p.picture.at(x, y>>1).pixels[y&1] = stepped(color(x, y, light), colorSteps)
	}
}

// The levels that each channel of the close view's light and ground is rounded to.
const (
	lightSteps = 56
	colorSteps = 102
)

func stepped(c canvas.Color, steps float32) canvas.Color {
	round := func(v float32) float32 { return float32(int(v*steps+0.5)) / steps }
	return canvas.Color{R: round(c.R), G: round(c.G), B: round(c.B)}
}

// closePixels returns the light on each pixel of a tile, in reading order.
func (l *lighting) closePixels(at world.Point) (lights [tilePixels * tilePixels]canvas.Color) {
	// Each pixel leans toward the neighbour on its side, by its distance from the tile's middle.
	neighbour := [tilePixels]int{0, 0, 2, 2}
	lean := [tilePixels]float32{0.375, 0.125, 0.125, 0.375}
	var rows [3][tilePixels]canvas.Color
	for dy := range rows {
		across := [3]canvas.Color{l.tile(at.Shift(-1, dy-1)).total, l.tile(at.Shift(0, dy-1)).total, l.tile(at.Shift(1, dy-1)).total}
		for x := range tilePixels {
			rows[dy][x] = across[1].Mix(across[neighbour[x]], lean[x])
		}
	}
	for i := range lights {
		x, y := i%tilePixels, i/tilePixels
		lights[i] = stepped(rows[1][x].Mix(rows[neighbour[y]][x], lean[y]), lightSteps)
	}
	return lights
}

func (p *Painter) paintCloseSky(at world.Point) {
	var hidden [CloseWidth * CloseHeight]bool
	p.shadeClose(at, func(x, y int, light canvas.Color) canvas.Color {
		color, open := p.closeSkyPixel(x, y)
		if !open {
			hidden[(y>>1&1)*CloseWidth+x&3] = true
		}
		excess := clamp01(light.R - p.sky.sunlight.Max(ambient).R - 0.03)
		return color.Mix(lamplight, 0.26*excess*excess*p.sky.stars)
	})
	for i, c := range p.picture.closeTile(at) {
		column, row := at.X*CloseWidth+i%CloseWidth, at.Y*CloseHeight+i/CloseWidth
		if !hidden[i] {
			p.sky.paintStar(c, 1.5*whiteNoise(column-int(2*p.sky.camera), row, saltStar), p.display)
		}
	}
}

func (p *Painter) closeSkyPixel(x, y int) (color canvas.Color, open bool) {
	return p.sky.pixel(float32(x)/2, float32((p.sky.horizon+1)*tilePixels-y)/2)
}

// strata returns one of four tones, from -1 to 1, that lie in sloping beds.
func strata(x, y int) float32 {
	beds := smoothNoise(float32(x)/17, (float32(y)+float32(x)/7)/2.7, saltStrata)
	return float32(int(beds*4))/1.5 - 1
}

// unseenPixel has long beds in whole cells, since most of a picture is unseen and all of it is sent when the view scrolls.
func unseenPixel(ground canvas.Color, x, y int, light canvas.Color) canvas.Color {
	tone := 1.5 + 0.24*strata(x/2, y&^1)
	if whiteNoise(x>>1, y, saltGrit) < 0.012 { // a few flecks tell it from an unlit cave
		tone += 0.5
	}
	return ground.Lit(light).Scale(tone)
}

// paintCloseBackWall draws the far side of a room, in the shadow of the rock around it.
func (p *Painter) paintCloseBackWall(at world.Point) {
	wall := p.styles.tiles[p.frame.Scene.At(at).Back.ID].back
	above, left, right := p.frame.isSolid(at.Above()), p.frame.isSolid(at.Shift(-1, 0)), p.frame.isSolid(at.Shift(1, 0))
	p.shadeClose(at, func(x, y int, light canvas.Color) canvas.Color {
		across, down := x&3, y&3
		depth := 0.5 + 0.035*strata(x+40, y+9)
		switch {
		case above && down == 0, left && across == 0:
			depth *= 0.64
		case above && down == 1 && whiteNoise(x, y, saltGrit) < 0.45:
			depth *= 0.72 // the ragged shadow of the roof
		case above && down == 1, left && across == 1, right && across == 3:
			depth *= 0.85
		}
		return backWallPixel(wall, light, depth)
	})
}

// paintGlint has ore sparkle now and then.
func (p *Painter) paintGlint(at world.Point) {
	chance := whiteNoise(at.X+p.frame.Tick/4*977, at.Y, saltGlint)
	if chance < 0.05 {
		c := p.picture.closeTile(at)[int(chance*1e4)%(CloseWidth*CloseHeight)]
		if c.glyph == "" {
			c.decorate(p.display.pick("+", "'"), warmWhite)
			c.attributes = tcell.AttrBold
		}
	}
}
