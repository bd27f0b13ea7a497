package mapview

import (
	"github.com/gdamore/tcell/v2"

	"colony/internal/sim"
	"colony/ui/internal/canvas"
	"colony/world"
)

var (
	unseenRock = canvas.Hex(0x24222a)
	beyondMap  = canvas.Hex(0x08080c)
	grass      = canvas.Hex(0x62a83e)
	daylit     = canvas.Hex(0xfff4dc)
)

func isOpenSky(c *sim.Cell) bool { return c.Tile != nil && !c.Tile.Solid && c.Back == nil }

// isSky is true above the world too, wherever its top row is open.
func (p *Painter) isSky(at world.Point) bool {
	at.Y = max(at.Y, p.frame.Bounds.Min.Y)
	return p.frame.Scene.Area.Contains(at) && isOpenSky(p.frame.Scene.At(at))
}

// isSolid is true of what is unseen or off the map, as it is for the colony.
func (p *Painter) isSolid(at world.Point) bool {
	if tile := p.tileAt(at); tile != nil {
		return tile.Solid
	}
	return !p.isSky(at)
}

func (p *Painter) tileAt(at world.Point) *world.Tile {
	if !p.frame.Scene.Area.Contains(at) {
		return nil
	}
	return p.frame.Scene.At(at).Tile
}

func (p *Painter) paintTerrain() {
	if !p.display.Shaded {
		for at := range p.frame.View.Points() {
			p.paintFlat(at)
			p.paintFlatFluid(at)
		}
		return
	}
	p.paintGround()
	// Crowns reach into the view from trees outside it, and fixtures go over them.
	for at := range p.frame.View.Grow(tallestTree).Points() {
		p.paintGreenery(at)
	}
	for at := range p.frame.View.Points() {
		if tile := p.tileAt(at); tile != nil {
			p.paintFluid(at)
			p.paintContents(at, &p.surfaces[tile.ID])
		}
	}
}

// paintFlat draws a tile in glyphs alone.
func (p *Painter) paintFlat(at world.Point) {
	tile := p.tileAt(at)
	for side, c := range p.picture.tile(at) {
		switch {
		case tile == nil && p.frame.Bounds.Contains(at) && (side+at.Y)%2 == 0:
			c.decorate(p.display.pick("·", "."), canvas.Hex(0x555555))
		case tile == nil:
		case p.surfaces[tile.ID].manner != asNothing && side < len(p.surfaces[tile.ID].glyphs):
			s := &p.surfaces[tile.ID]
			c.write(s.glyphs[side], s.ink, tcell.AttrNone)
		}
	}
}

// paintSky hangs a haze round each lamp, which shows once the sun is down.
func (p *Painter) paintSky(at world.Point) {
	for side, c := range p.picture.tile(at) {
		p.sky.paint(c, at.X*TileWidth+side, at.Y, p.display)
		for half := range c.pixels {
			excess := clamp(p.light.pixel(at, side, half).R - p.sky.sunlight.Max(ambient).R)
			c.pixels[half] = c.pixels[half].Mix(lamplight, 0.26*excess*excess*p.sky.stars)
		}
	}
}

// shade sets the four pixels of a tile. They are numbered across the world.
func (p *Painter) shade(at world.Point, color func(x, y int, light canvas.Color) canvas.Color) {
	for side, c := range p.picture.tile(at) {
		for half := range c.pixels {
			c.pixels[half] = color(at.X*2+side, at.Y*2+half, p.light.pixel(at, side, half))
		}
	}
}

// roughness is the brightness of a pixel of rock, about 1: sloping beds, and grit.
func roughness(x, y int) float32 {
	beds := swell(float32(x)/11, (float32(y)+float32(x)/7)/2.2, saltStrata)
	return 0.8 + 0.26*beds + 0.14*grain(x, y, saltGrit)
}

func (p *Painter) paintUnseen(at world.Point) {
	if !p.frame.Bounds.Contains(at) {
		p.shade(at, func(int, int, canvas.Color) canvas.Color { return beyondMap })
		return
	}
	ground := unseenRock
	if back := p.frame.Scene.At(at).Back; back != nil {
		ground = ground.Mix(p.surfaces[back.ID].back.Scale(0.3), 0.5)
	}
	p.shade(at, func(x, y int, light canvas.Color) canvas.Color {
		rough := roughness(x, y)
		return ground.Lit(light).Scale(1.5 * rough * rough)
	})
}

func (p *Painter) paintSolid(at world.Point, s *surface) {
	exposed, grassy := !p.isSolid(at.Above()), s.manner == asSoil && p.isSky(at.Above())
	overhangs := !p.isSolid(at.Below())
	p.shade(at, func(x, y int, light canvas.Color) canvas.Color {
		color, upper := s.back, y&1 == 0
		switch {
		case upper && grassy:
			color = grass.Scale(0.88 + 0.2*grain(x, 0, saltGrass))
		case upper && exposed:
			color = color.Mix(daylit, 0.16).Scale(1.22)
		case grassy:
			color = color.Mix(grass.Scale(0.6), 0.55*grain(x, 1, saltGrass))
		case !upper && overhangs:
			color = color.Scale(0.84)
		}
		if p.tileAt(at.Shift(x&1*2-1, 0)) == nil || p.tileAt(at.Shift(0, y&1*2-1)) == nil {
			color = color.Mix(unseenRock, 0.3)
		}
		return color.Lit(light).Scale(roughness(x, y))
	})

	for side, c := range p.picture.tile(at) {
		column := at.X*TileWidth + side
		switch speck := grain(column, at.Y, saltSpeck); {
		case s.manner == asOre:
			p.paintGlint(c, column, at, s.glyphs[side], s.ink)
		case s.manner == asMasonry:
			c.decorate(s.glyphs[side], s.ink.Lit(p.light.tile(at).total))
		case s.manner == asLoose:
			c.decorate(s.glyphs[side], c.back().Scale(0.62+0.16*speck))
		case speck < 0.1 && !exposed:
			specks := [...]string{".", ",", "`", "'", ":"}
			c.decorate(specks[int(speck*50)%len(specks)], c.back().Scale(1.35))
		}
	}
}

// paintGlint draws ore, which now and then catches the light.
func (p *Painter) paintGlint(c *cell, column int, at world.Point, glyph string, ink canvas.Color) {
	c.tint(ink.Lit(p.light.tile(at).total), 0.14)
	if grain(column+p.frame.Tick/4*977, at.Y, saltGlint) < 0.03 {
		ink = ink.Mix(daylit, 0.75)
	}
	c.write(glyph, ink.Lit(p.light.onFigures(at)), tcell.AttrBold)
}

// paintBackWall draws the far side of a room, in the shadow of the rock that is
// above it and to its left.
func (p *Painter) paintBackWall(at world.Point) {
	wall := p.surfaces[p.frame.Scene.At(at).Back.ID].back
	underRock, besideRock := p.isSolid(at.Above()), p.isSolid(at.Shift(-1, 0))
	p.shade(at, func(x, y int, light canvas.Color) canvas.Color {
		depth := 0.52 * blend(roughness(x, y), 1, 0.4)
		if underRock && y&1 == 0 || besideRock && x&1 == 0 {
			depth *= 0.7
		}
		// Lit twice over, so that a pool of light shows on so dark a surface.
		return wall.Lit(light).Lit(light.Mix(daylit, 0.5)).Scale(depth)
	})
}

// paintContents draws what an open tile holds in front of its background.
func (p *Painter) paintContents(at world.Point, s *surface) {
	if s.manner != asFixture && s.manner != asPlant {
		return
	}
	if s.hasBack {
		for _, c := range p.picture.tile(at) {
			c.tint(s.back.Lit(p.light.tile(at).total), 0.85)
		}
	}
	p.stamp(at.X*TileWidth, at, s.glyphs[:min(len(s.glyphs), TileWidth)], s.ink, tcell.AttrNone)
}

// stamp draws lit glyphs, and darkens a bright sky behind them.
func (p *Painter) stamp(column int, at world.Point, glyphs []string, ink canvas.Color, attributes tcell.AttrMask) {
	ink = ink.Lit(p.light.onFigures(at))
	p.picture.write(column, at.Y, glyphs, ink, attributes)
	for i, glyph := range glyphs {
		const leastContrast = 0.22
		c := p.picture.at(column+i, at.Y)
		if back := c.back().Brightness(); glyph != " " && back > 0.2 && ink.Brightness()-back < leastContrast {
			c.tint(beyondMap, min(0.5, 1-(ink.Brightness()-leastContrast)/back))
		}
	}
}
