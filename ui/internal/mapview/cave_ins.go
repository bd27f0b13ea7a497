package mapview

import (
	"github.com/gdamore/tcell/v2"

	"colony/world"
)

// FallSign marks weak ground that is about to fall, or that an order would bring down.
var FallSign = Sign{"▼", "V", dangerColor, "would fall"}

// paintCaveIns marks cracked ground, and has dust trickle down from it.
func (p *Painter) paintCaveIns() {
	scene := &p.frame.Scene
	for at := range p.frame.View.Clip(scene.Area).Points() {
		if c := scene.At(at); c.Overhung && !c.Tile.Solid {
			p.paintDust(at)
		} else if c.Overhung && c.Tile.Weak != nil && !p.frame.isSolid(at.Below()) {
			p.paintFallSign(at, (p.frame.Tick/3+at.X)%TileWidth)
		}
	}
	if selection := p.frame.Selection; selection != nil {
		for _, at := range selection.Falls {
			if p.frame.View.Contains(at) {
				p.paintFallSign(at, 0)
				p.paintFallSign(at, 1)
			}
		}
	}
}

func (p *Painter) paintFallSign(at world.Point, side int) {
	c := p.picture.at(at.X*TileWidth+side, at.Y)
	c.tint(beyondMap, 0.6)
	c.write(FallSign.Glyph(p.display), FallSign.Ink, tcell.AttrBold)
}

func (p *Painter) paintDust(at world.Point) {
	for side, c := range p.picture.tile(at) {
		if c.vacant() && whiteNoise(at.X*TileWidth+side, at.Y-p.frame.Tick/2, saltBurst) < 0.4 {
			c.write(p.display.pick("⁚", ":"), smokeColor, tcell.AttrBold)
		}
	}
}
