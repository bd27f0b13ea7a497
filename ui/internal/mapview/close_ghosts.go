package mapview

import (
	"image"

	"github.com/gdamore/tcell/v2"

	"colony/internal/sim/view"
	"colony/ui/internal/sprite"
	"colony/world"
)

// paintCloseGhosts draws what is planned, or about to be, as a pale sprite that the ground shows through,
// or in underlined letters. That takes the place of its signs. Whatever has no sprite keeps those.
func (p *Painter) paintCloseGhosts() {
	for at := range p.frame.View.Points() {
		if look := plannedLook(p.frame.Scene.At(at)); look != nil {
			p.paintCloseGhost(at, look, p.partOfMark(at))
		}
	}
	selection := p.frame.Selection
	if selection != nil && selection.Plan != nil {
		p.paintClosePlan(selection.Plan)
	}
	if selection == nil || selection.Ghost == nil {
		return
	}
	paint := func(at world.Point) {
		part := image.Pt(max(0, at.X-selection.Area.Min.X), max(0, selection.Area.Max.Y-at.Y))
		p.paintCloseGhost(at, selection.Ghost, part)
	}
	if selection.Whole {
		for at := range selection.Area.Clip(p.frame.View).Points() {
			paint(at)
		}
		return
	}
	for _, tile := range selection.Tiles {
		if p.frame.View.Contains(tile.At) {
			paint(tile.At)
		}
	}
}

func (p *Painter) paintClosePlan(ghost *PlanGhost) {
	for _, thing := range ghost.Layout.Things {
		for at := range thing.Footprint().Clip(p.frame.View).Points() {
			p.paintCloseGhost(at, ghost.Looks[thing.Name], image.Pt(at.X-thing.At.X, thing.At.Y-at.Y))
		}
	}
}

// paintCloseGhost draws the part of a sprite that is so many tiles right and up from its bottom left.
func (p *Painter) paintCloseGhost(at world.Point, look *world.Look, part image.Point) {
	var m sprite.Image
	var drawn bool
	if tile := p.styles.tileByLook[look]; tile != nil {
		m, drawn = p.figures.artist.Tile(tile, 0)
		part = image.Point{}
	} else if kind := p.styles.kindByLook[look]; kind != nil {
		m = p.figures.artist.Figure(sprite.Subject{Figure: &view.Figure{Kind: kind, Tiles: kind.Footprint(at)}})
		drawn = !m.Plain
		part = image.Pt(part.X%max(kind.Size.X, 1), part.Y%max(kind.Size.Y, 1))
	}
	if !drawn {
		return
	}
	for _, c := range p.picture.closeTile(at) {
		if !c.figure && p.display.hasPixels() && p.frame.isSolid(at) {
			c.tint(unseenRock, 0.6) // or it would be lost in the rock that is yet to be dug
		}
	}
	corner := p.cornerOf(m, image.Pt(at.X-part.X, at.Y+1+part.Y).Mul(tilePixels))
	for _, dot := range m.Dots {
		spot := corner.Add(dot.Point)
		if !p.display.hasPixels() {
			spot.Y *= 2
		}
		switch c := p.picture.at(spot.X, spot.Y>>1); {
		case c.figure || tileOfPixel(spot.X, spot.Y) != at:
		case p.display.hasPixels():
			p.picture.blendPixel(spot.X, spot.Y, dot.Color.Mix(planColor, 0.35), 0.8)
		default:
			c.write(string(rune(dot.Letter)), planColor, tcell.AttrUnderline)
		}
	}
	for _, sign := range p.signs.tile(at) {
		isHatching := sign.glyph == digSign.Glyph(p.display) && p.display.Shaded // its tint is left to say so
		if sign.attributes&tcell.AttrUnderline != 0 || isHatching {
			sign.glyph = " "
		}
	}
}
