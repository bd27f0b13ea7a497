package mapview

import (
	"github.com/gdamore/tcell/v2"

	"colony/ui/internal/canvas"
	"colony/world"
	"colony/world/fixed"
)

// minShownCurrent is the speed below which fluid is drawn as still.
const minShownCurrent = fixed.One

var (
	floodSign = Sign{"≈", "~", canvas.Hex(0x7fd4ff), "would flood"}
	wetSign   = Sign{"∙", ".", canvas.Hex(0x7fd4ff), "would get wet"}
	// A current and a wind point the way that they go.
	currentSign = Sign{"›", ">", canvas.Hex(0xbfe4ff), "current"}
	windSign    = Sign{"↑", "^", canvas.Hex(0x8fa3ad), "wind"}
)

// mainWay returns the one of the four ways that is nearest to a velocity, and the speed along it.
func mainWay(v fixed.Vec) (way world.Point, speed fixed.Num) {
	if v.X.Abs() >= v.Y.Abs() {
		return world.Pt(v.X.Sign(), 0), v.X.Abs()
	}
	return world.Pt(0, v.Y.Sign()), v.Y.Abs()
}

// travelled returns how many cells the pattern in a tile's fluid has moved along its way. Still
// fluid has no way, and so is the same in every frame.
func (f *Frame) travelled(at world.Point) (way world.Point, cells int) {
	const fastCurrent = 3 * fixed.One
	way, speed := mainWay(f.Scene.At(at).Current)
	switch {
	case speed < minShownCurrent:
		return world.Point{}, 0
	case speed < fastCurrent || way.Y != 0:
		return way, f.Tick / 2
	default:
		return way, f.Tick
	}
}

// isFalling reports whether a tile's fluid is in a fall, with open space beside or beneath it.
func (f *Frame) isFalling(at world.Point) bool {
	isDry := func(p world.Point) bool {
		tile := f.tileAt(p)
		return tile != nil && !tile.Shape.Has(world.Watertight) && f.fillAt(p).Level == 0
	}
	if f.fillAt(at).Level == 0 || isDry(at.Below()) {
		return f.fillAt(at).Level > 0
	}
	way, _ := f.travelled(at)
	overRoom := f.fillAt(at.Below()).Level > 0 && f.fillAt(at.Below()).Level < world.FullLevel
	return way.Y > 0 && (isDry(at.Shift(-1, 0)) || isDry(at.Shift(1, 0)) || overRoom && f.fillAt(at).Level < world.FullLevel/2)
}

// paintFall draws falling fluid as strands that run downward, thicker the more there is.
func (p *Painter) paintFall(at world.Point) {
	fill := p.frame.fillAt(at)
	s := &p.styles.tiles[fill.Fluid.ID]
	strands := [...]string{"│", "╎", "┆"}
	switch {
	case p.display.ASCII:
		strands = [...]string{"|", ":", "'"}
	case fill.Level > world.FullLevel/2:
		strands = [...]string{"┃", "╏", "┇"}
	}
	for side, c := range p.picture.tile(at) {
		if p.display.Shaded {
			c.tint(s.back.Lit(p.light.tile(at).total.Mix(warmWhite, 0.4)), float32(fill.Level)/(world.FullLevel+2))
		}
		if side == 1 || Blank(p.frame.tileAt(at)) {
			noise := whiteNoise(at.X*TileWidth+side, at.Y-p.frame.Tick, saltWave)
			c.write(strands[int(noise*float32(len(strands)))], s.ink, tcell.AttrNone)
			c.decorative = true
		}
	}
}

// paintCurrent draws arrowheads that travel with a tile's fluid.
func (p *Painter) paintCurrent(at world.Point) {
	const spacing = 5 // cells
	way, cells := p.frame.travelled(at)
	if way == (world.Point{}) || !Blank(p.frame.tileAt(at)) {
		return
	}
	glyph := p.display.arrow(way, currentArrows)
	ink := p.styles.tiles[p.frame.fillAt(at).Fluid.ID].ink.Mix(warmWhite, 0.4)
	for side, c := range p.picture.tile(at) {
		column := at.X*TileWidth + side
		along := column*way.X + at.Y*way.Y
		across := at.Y*way.X + column*way.Y
		if (along-cells+2*across)%spacing == 0 {
			c.write(glyph, ink, tcell.AttrNone)
		}
	}
}

// paintWind marks the tiles that wind blows through. It holds still, since a vent may blow all day.
func (p *Painter) paintWind() {
	for at := range p.frame.View.Clip(p.frame.Scene.Area).Points() {
		way, speed := mainWay(p.frame.Scene.At(at).Wind)
		c := p.picture.at(at.X*TileWidth+(at.X+at.Y)&1, at.Y)
		if speed > 0 && c.vacant() && p.frame.fillAt(at).Level == 0 {
			c.decorate(p.display.arrow(way, windArrows), windSign.Ink)
		}
	}
}

// SpillSign marks a tile that fluid would flood, or only wet.
func SpillSign(floods bool) Sign {
	if floods {
		return floodSign
	}
	return wetSign
}

// paintSpills shows where fluid would go, in every other cell, so that it is not taken for the real thing.
func (p *Painter) paintSpills() {
	for _, spill := range p.frame.Spills {
		if !p.frame.View.Contains(spill.At) {
			continue
		}
		s := &p.styles.tiles[spill.Fluid.ID]
		sign, shade := SpillSign(spill.Floods), float32(0.2)
		if spill.Floods {
			shade = 0.45
		}
		for side, c := range p.picture.tile(spill.At) {
			if p.display.Shaded {
				c.tint(s.back, shade)
			}
			if side == spill.At.Y&1 && c.vacant() {
				c.write(sign.Glyph(p.display), s.ink.Mix(warmWhite, 0.3), tcell.AttrBold)
			}
		}
	}
}
