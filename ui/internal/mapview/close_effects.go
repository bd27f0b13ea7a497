package mapview

import (
	"math"

	"github.com/gdamore/tcell/v2"
)

// paintCloseEffects draws bursts with twice the particles of the near view, and streaks over falling creatures.
func (p *Painter) paintCloseEffects() {
	for _, b := range p.effects.bursts {
		age := p.frame.Tick - b.startTick
		flightTime := float32(age+1) - p.frame.TickLeft
		for i := range 2 * b.particles {
			direction := float32(i%2*2 - 1)
			dx := direction * (0.15 + 0.6*whiteNoise(b.column+i, b.startTick, saltBurst)) * flightTime
			dy := (0.14*flightTime - 0.7*whiteNoise(b.startTick, b.row+i, saltBurst) - 0.15) * flightTime
			x := int(math.Floor(float64(2 * (float32(b.column) + 1 + dx))))
			y := int(math.Floor(float64(tilePixels * (float32(b.row) + 0.5 + dy))))
			switch c := p.picture.at(x, y>>1); {
			case !c.vacant():
			case p.display.hasPixels() && i%4 < 2:
				p.picture.setPixel(x, y, c.pixels[y&1].Mix(b.ink, 1-flightTime/(burstTicks+2)))
			default:
				c.write(b.glyphs[age*len(b.glyphs)/burstTicks], b.ink.Scale(1-0.1*float32(age)), tcell.AttrBold)
			}
		}
	}
	for i := range p.frame.Scene.Figures {
		f := &p.frame.Scene.Figures[i]
		for up := range min(p.effects.falling[f.ID], 3) {
			body := p.cellsOfBody(f)
			for _, column := range [...]int{body.Min.X, body.Max.X - 1} {
				if c := p.picture.at(column, body.Min.Y-1-up); c.vacant() {
					c.write(p.display.pick("╎", ":"), smokeColor.Scale(1-0.22*float32(up)), tcell.AttrNone)
				}
			}
		}
	}
}
