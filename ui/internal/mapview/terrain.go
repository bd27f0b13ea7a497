package mapview

import (
	"github.com/gdamore/tcell/v2"

	"colony/ui/internal/canvas"
	"colony/world"
)

func (p *Painter) paintTerrain() {
	if !p.display.Shaded {
		for at := range p.frame.View.Points() {
			p.paintUnshaded(at)
			p.paintUnshadedFluid(at)
		}
		return
	}
	p.paintBackgrounds()
	// Crowns reach into the view from trees outside it, and fixtures go over them.
	for at := range p.frame.View.Grow(maxCrownReach).Points() {
		p.paintPlants(at)
	}
	for at := range p.frame.View.Points() {
		if tile := p.frame.tileAt(at); tile != nil {
			p.paintFluid(at)
			p.paintContents(at, &p.styles.tiles[tile.ID])
		}
	}
}

// paintUnshaded draws a tile in glyphs alone.
func (p *Painter) paintUnshaded(at world.Point) {
	tile := p.frame.tileAt(at)
	for side, c := range p.picture.tile(at) {
		if tile == nil {
			if p.frame.Bounds.Contains(at) && (side+at.Y)%2 == 0 {
				c.decorate(p.display.pick("·", "."), unseenDot)
			}
		} else if s := &p.styles.tiles[tile.ID]; s.mode != drawNothing && side < len(s.glyphs) {
			c.write(s.glyphs[side], s.ink, tcell.AttrNone)
		}
	}
}

// paintContents draws what an open tile holds in front of its background.
func (p *Painter) paintContents(at world.Point, s *tileStyle) {
	if s.mode != drawFixture && s.mode != drawPlant {
		return
	}
	if s.hasBack {
		for _, c := range p.picture.tile(at) {
			c.tint(s.back.Lit(p.light.tile(at).total), 0.85)
		}
	}
	p.paintLitGlyphs(at.X*TileWidth, at, s.glyphs[:min(len(s.glyphs), TileWidth)], s.ink, tcell.AttrNone)
}

// paintLitGlyphs draws glyphs under the local light, and darkens a background that is
// too bright for them to be read.
func (p *Painter) paintLitGlyphs(
	column int, at world.Point, glyphs []string, ink canvas.Color, attributes tcell.AttrMask,
) {
	if p.display.Shaded { // a basic colour would only drop to its dim form
		ink = ink.Lit(p.light.forFigures(at))
	}
	p.picture.write(column, at.Y, glyphs, ink, attributes)
	if p.display.Light {
		return // the ink is darkened instead
	}
	for i, glyph := range glyphs {
		const minContrast = 0.22
		c := p.picture.at(column+i, at.Y)
		back := c.back().Brightness()
		if glyph != " " && back > 0.2 && ink.Brightness()-back < minContrast {
			c.tint(beyondMap, min(0.5, 1-(ink.Brightness()-minContrast)/back))
		}
	}
}
