package mapview

import (
	"github.com/gdamore/tcell/v2"

	"colony/ui/internal/canvas"
	"colony/world"
)

func (p *Painter) fillAt(at world.Point) world.Fill {
	if !p.frame.Scene.Area.Contains(at) {
		return world.Fill{}
	}
	return p.frame.Scene.At(at).Fill
}

// shownLevel is how high a tile's fluid is drawn. What falls, or has more on top
// of it, fills the tile, so that a stream is not a stack of slivers.
func (p *Painter) shownLevel(at world.Point) int {
	if p.fillAt(at.Above()).Level > 0 {
		return world.FullLevel
	}
	return p.fillAt(at).Level
}

// levelGlyph stands for a tile that is filled part of the way.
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
	fill := p.fillAt(at)
	if fill.Level == 0 {
		return
	}
	s, level := &p.surfaces[fill.Fluid.ID], p.shownLevel(at)
	surfaces := p.fillAt(at.Above()).Level == 0 && !p.isSolid(at.Above())
	flow := float32(p.frame.Tick/3) / 5
	// A partial block would be lost under a ladder's glyph, and ASCII has none.
	asBlock := level < world.FullLevel && !p.display.ASCII && Blank(p.tileAt(at))
	for side, c := range p.picture.tile(at) {
		column := at.X*TileWidth + side
		c.glyph = ""
		for half := range c.pixels {
			wave := swell(float32(column)/4+flow, float32(at.Y*2+half)/1.5, saltWave)
			color := s.back.Scale(0.8 + 0.4*wave)
			if s.shines != (canvas.Color{}) { // a dark crust, with bright cracks
				color = s.back.Scale(0.45+0.7*wave).Mix(s.ink, clamp(2.5*wave-1.4))
			}
			if surfaces && half == 0 {
				color = color.Mix(s.ink, 0.3)
			}
			color = color.Lit(p.light.pixel(at, side, half).Mix(daylit, 0.4))
			switch {
			case !asBlock:
				c.pixels[half] = c.pixels[half].Mix(color, float32(level+fill.Level+2)/(2*world.FullLevel+2))
			case half == 0:
				c.decorate(p.levelGlyph(level), color)
			}
		}
		if level < world.FullLevel && p.display.ASCII {
			c.decorate(p.levelGlyph(level), s.ink)
		} else if !surfaces && !asBlock && grain(column+p.frame.Tick/6, at.Y, saltWave) < 0.3 {
			c.decorate(s.glyphs[side], c.back().Mix(s.ink, 0.55))
		}
	}
}

// paintFlatFluid draws a tile's fluid in glyphs alone. It shares a tile with a
// ladder or the like, a cell each.
func (p *Painter) paintFlatFluid(at world.Point) {
	fill := p.fillAt(at)
	if fill.Level == 0 {
		return
	}
	s, level := &p.surfaces[fill.Fluid.ID], p.shownLevel(at)
	for side, c := range p.picture.tile(at) {
		switch {
		case side == 0 && !Blank(p.tileAt(at)):
		case level < world.FullLevel && (side == 0 || !p.display.ASCII):
			c.write(p.levelGlyph(level), s.ink, tcell.AttrNone)
		default:
			c.write(s.glyphs[side], s.ink, tcell.AttrNone)
		}
	}
}
