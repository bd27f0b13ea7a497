package mapview

import (
	"github.com/gdamore/tcell/v2"

	"colony/ui/internal/canvas"
	"colony/world"
)

// levelsPerPixel is how many levels of fluid fill a row of pixels.
const levelsPerPixel = world.FullLevel / tilePixels

func (p *Painter) paintCloseFluid(at world.Point) {
	fill := p.frame.fillAt(at)
	if fill.Level == 0 {
		return
	}
	s := &p.styles.tiles[fill.Fluid.ID]
	if p.frame.isFalling(at) {
		p.paintCloseFall(at, s, fill.Level)
		return
	}
	if p.display.Shaded {
		p.paintClosePool(at, s)
	}
	if !p.display.hasPixels() {
		p.paintClosePoolGlyphs(at, s)
	}
	p.paintCloseCurrent(at, s)
}

// paintClosePool draws fluid as high as it stands. An odd level leaves the top row of pixels faint.
func (p *Painter) paintClosePool(at world.Point, s *tileStyle) {
	const darkestDepth = 6 // tiles
	level := p.frame.shownLevel(at)
	dryRows := tilePixels - (level+levelsPerPixel-1)/levelsPerPixel
	depth := 0
	for depth < darkestDepth && p.frame.fillAt(at.Shift(0, -depth-1)).Level > 0 {
		depth++
	}
	hasSurface := depth == 0 && (level < world.FullLevel || !p.frame.isSolid(at.Above()))
	way, cells := p.frame.travelled(at)
	glows := s.lightReach != (canvas.Color{})
	lights := p.light.closePixels(at)
	for i := dryRows * tilePixels; i < len(lights); i++ {
		down := i / tilePixels
		x, y := at.X*tilePixels+i%tilePixels, at.Y*tilePixels+down
		driftX, driftY := float32(x-way.X*cells), float32(y-way.Y*cells)
		color, opacity := lavaPixel(s, driftX, driftY), float32(1)
		if !glows {
			color = waterPixel(s, driftX, driftY, min(depth*tilePixels+down, darkestDepth*tilePixels))
			color, opacity = color.Lit(lights[i].Mix(warmWhite, 0.4)), 0.88
		}
		if hasSurface && down == dryRows {
			color = color.Mix(s.ink, 0.45+0.25*float32(int(2*smoothNoise(driftX/2.5, 0, saltWave))))
			if level%levelsPerPixel != 0 {
				opacity *= 0.6
			}
		}
		p.picture.blendPixel(x, y, color, opacity)
	}
}

// waterPixel returns long ripples, which darken with the pixels of fluid above them.
func waterPixel(s *tileStyle, x, y float32, depth int) canvas.Color {
	color := s.back.Scale(1.15 - 0.016*float32(depth))
	switch wave := smoothNoise(x/6, y/1.1, saltWave); {
	case wave > 0.8:
		return color.Mix(s.ink, 0.22)
	case wave < 0.3:
		return color.Scale(0.9)
	}
	return color
}

// lavaPixel returns plates of dark crust, with bright cracks between them.
func lavaPixel(s *tileStyle, x, y float32) canvas.Color {
	switch crack := plateEdge(x/6, y/3.5, saltWave); {
	case crack < 0.07:
		return s.ink.Mix(warmWhite, 0.25)
	case crack < 0.17:
		return s.ink.Mix(s.back, 0.4)
	case crack < 0.34:
		return s.back.Scale(1.15)
	case crack < 0.6:
		return s.back.Scale(0.9)
	default:
		return s.back.Scale(0.66)
	}
}

// paintClosePoolGlyphs shows the level on a display with no pixels. Each row of cells holds half a tile's fluid.
func (p *Painter) paintClosePoolGlyphs(at world.Point, s *tileStyle) {
	const perRow = world.FullLevel / CloseHeight
	for i, c := range p.picture.closeTile(at) {
		level := p.frame.shownLevel(at) - perRow*(CloseHeight-1-i/CloseWidth)
		switch {
		case level <= 0:
		case level < perRow:
			c.decorate(p.levelGlyph(level*CloseHeight), s.ink)
		case !p.display.Shaded || whiteNoise(at.X*CloseWidth*CloseHeight+i, at.Y, saltWave) < 0.3:
			c.decorate(s.glyphs[i%TileWidth], s.ink)
		}
	}
}

// paintCloseFall draws falling fluid as strands that run downward, more of them the more there is.
func (p *Painter) paintCloseFall(at world.Point, s *tileStyle, level int) {
	light := p.light.tile(at).total.Mix(warmWhite, 0.5)
	for i := range tilePixels * tilePixels {
		x, y := at.X*tilePixels+i%tilePixels, at.Y*tilePixels+i/tilePixels
		if outward(x) != 0 && level <= world.FullLevel/2 {
			continue
		}
		streak := smoothNoise(float32(x), float32(y-3*p.frame.Tick)/3, saltWave)
		if p.display.Shaded {
			p.picture.blendPixel(x, y, s.back.Mix(s.ink, streak).Lit(light), 0.45+0.5*streak)
		}
		if !p.display.hasPixels() {
			p.picture.at(x, y>>1).decorate([...]string{"'", ":", "|"}[min(int(streak*3), 2)], s.ink)
		}
	}
}

// paintCloseCurrent draws arrowheads that travel with a tile's fluid.
func (p *Painter) paintCloseCurrent(at world.Point, s *tileStyle) {
	const spacing = 9 // cells
	way, cells := p.frame.travelled(at)
	if way == (world.Point{}) {
		return
	}
	glyph := p.display.arrow(way, currentArrows)
	row := (at.Y+1)*CloseHeight - 1
	for column := at.X * CloseWidth; column < (at.X+1)*CloseWidth; column++ {
		along, across := column*way.X+row*way.Y, row*way.X+column*way.Y
		if (along-cells+2*across)%spacing == 0 {
			p.picture.at(column, row).write(glyph, s.ink.Mix(warmWhite, 0.4), tcell.AttrNone)
		}
	}
}
