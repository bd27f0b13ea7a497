package mapview

import (
	"image"

	"github.com/gdamore/tcell/v2"

	"colony/internal/sim/view"
)

func (p *Painter) paintCloseDestinations() {
	if len(p.frame.Destinations) == 0 {
		return
	}
	if led := p.frame.figureByID(p.frame.Followed); led != nil && p.frame.Led && led.Hook != nil {
		return // the rope shows the way
	}
	bodies := p.creatureCells()
	for _, d := range p.frame.Destinations {
		p.paintCloseArc(d, bodies)
	}
	for _, d := range p.frame.Destinations {
		p.paintCloseDestination(d, bodies)
	}
}

// paintCloseArc dots the way that the middle of the dwarf would take through the air.
func (p *Painter) paintCloseArc(d Destination, bodies []image.Rectangle) {
	const spacing = 2 // pixels
	var last image.Point
	for i, pos := range d.Move.Path {
		x, y := pixelAt(pos)
		y -= tilePixels / 2
		if i > 0 && max(x-last.X, last.X-x, y-last.Y, last.Y-y) < spacing {
			continue
		}
		last = image.Pt(x, y)
		at := tileOfPixel(x, y)
		if c := p.picture.at(x, y>>1); c.vacant() && at != d.Move.To && !p.frame.isSolid(at) && !covers(bodies, image.Pt(x, y>>1)) {
			c.write(arcSign.Glyph(p.display), d.ink(), tcell.AttrNone)
		}
	}
}

// paintCloseDestination shows the key on a pad at the foot of its tile, or over the head of whoever is there.
func (p *Painter) paintCloseDestination(d Destination, bodies []image.Rectangle) {
	spot := image.Pt(d.Move.To.X*CloseWidth+1, (d.Move.To.Y+1)*CloseHeight-1)
	for covers(bodies, spot) || covers(bodies, spot.Add(image.Pt(1, 0))) {
		if d.Key == "" {
			return // it only marks where the move in progress ends
		}
		spot.Y--
	}
	key, beside := d.glyph(p.display), " "
	if key == " " {
		key = destinationSign.Glyph(p.display)
	}
	if d.Move.OneWay {
		beside = accessSigns[view.OneWay].Glyph(p.display)
	}
	for across, glyph := range [...]string{key, beside} {
		c := p.picture.at(spot.X+across, spot.Y)
		c.tint(d.ink().Scale(0.3), 0.8)
		c.write(glyph, d.ink(), tcell.AttrBold)
		p.reverseIfUnshaded(c) // or a letter could be taken for a creature
	}
}
