package mapview

import (
	"github.com/gdamore/tcell/v2"

	"colony/ui/internal/canvas"
	"colony/world"
)

// levelGlyph returns the glyph for a tile that is partly full.
func (p *Painter) levelGlyph(level int) string {
	if !p.display.ASCII {
		return [...]string{"▁", "▂", "▃", "▄", "▅", "▆", "▇"}[level-1]
	}
	if level <= world.FullLevel/2 {
		return "_"
	}
	return "-"
}

// paintFluid draws a tile's fluid over its background, and under its fixtures.
func (p *Painter) paintFluid(at world.Point) {
	fill := p.frame.fillAt(at)
	if fill.Level == 0 {
		return
	}
	if p.frame.isFalling(at) {
		p.paintFall(at)
		return
	}
	s := &p.styles.tiles[fill.Fluid.ID]
	level := p.frame.shownLevel(at)
	atSurface := p.frame.fillAt(at.Above()).Level == 0 && !p.frame.isSolid(at.Above())
	way, cells := p.frame.travelled(at)
	// A partial block would be lost under a ladder's glyph, and ASCII has none.
	asBlock := level < world.FullLevel && !p.display.ASCII && Blank(p.frame.tileAt(at))
	for side, c := range p.picture.tile(at) {
		column := at.X*TileWidth + side
		c.glyph = ""
		for half := range c.pixels {
			wave := smoothNoise(float32(column-way.X*cells)/4, float32((at.Y-way.Y*cells)*2+half)/1.5, saltWave)
			color := s.back.Scale(0.8 + 0.4*wave)
			if s.lightReach != (canvas.Color{}) { // a glowing fluid has a dark crust with bright cracks
				color = s.back.Scale(0.45+0.7*wave).Mix(s.ink, clamp01(2.5*wave-1.4))
			}
			if atSurface && half == 0 {
				color = color.Mix(s.ink, 0.3)
			}
			color = color.Lit(p.light.pixel(at, side, half).Mix(warmWhite, 0.4))
			switch {
			case !asBlock:
				c.pixels[half] = c.pixels[half].Mix(color, float32(level+fill.Level+2)/(2*world.FullLevel+2))
			case half == 0:
				c.decorate(p.levelGlyph(level), color)
			}
		}
		if level < world.FullLevel && p.display.ASCII {
			c.decorate(p.levelGlyph(level), s.ink)
		} else if !atSurface && !asBlock && way == (world.Point{}) && whiteNoise(column, at.Y, saltWave) < 0.3 {
			c.decorate(s.glyphs[side], c.back().Mix(s.ink, 0.55))
		}
	}
	p.paintCurrent(at)
}

// paintUnshadedFluid draws a tile's fluid in glyphs alone. If the tile also holds
// something, such as a ladder, that keeps the left cell.
func (p *Painter) paintUnshadedFluid(at world.Point) {
	fill := p.frame.fillAt(at)
	if fill.Level == 0 {
		return
	}
	if p.frame.isFalling(at) {
		p.paintFall(at)
		return
	}
	s := &p.styles.tiles[fill.Fluid.ID]
	level := p.frame.shownLevel(at)
	for side, c := range p.picture.tile(at) {
		if side == 0 && !Blank(p.frame.tileAt(at)) {
			continue
		}
		glyph := s.glyphs[side]
		if level < world.FullLevel && (side == 0 || !p.display.ASCII) {
			glyph = p.levelGlyph(level)
		}
		c.write(glyph, s.ink, tcell.AttrNone)
	}
	p.paintCurrent(at)
}
