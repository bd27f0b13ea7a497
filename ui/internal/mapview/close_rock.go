package mapview

import (
	"slices"

	"github.com/gdamore/tcell/v2"

	"colony/ui/internal/canvas"
	"colony/world"
)

// paintCloseSolid draws a solid tile: its texture, its edges, and any glyphs that tell it from others.
func (p *Painter) paintCloseSolid(at world.Point, s *tileStyle) {
	built := slices.Contains(p.frame.tileAt(at).Tags, "built")
	grassy := s.mode == drawSoil && p.frame.isSky(at.Above())
	p.shadeClose(at, func(x, y int, light canvas.Color) canvas.Color {
		// The neighbours that this pixel touches. Each is the tile itself if there is none.
		beside, over := at.Shift(outward(x), 0), at.Shift(0, outward(y))
		openBeside, openOver := !p.frame.isSolid(beside), !p.frame.isSolid(over)
		top := y&3 == 0

		color := s.back.Scale(brickTone(x, y))
		if !built {
			color = rockPixel(p.styleAtBorder(at, s, x, y), x, y)
		}
		switch {
		case grassy && top:
			color = grassColor.Scale(0.95 + 0.12*float32(int(2*whiteNoise(x, 0, saltGrass))))
		case grassy && y&3 == 1 && whiteNoise(x, 1, saltGrass) < 0.6:
			color = grassColor.Scale(0.66)
		case openOver && top:
			color = color.Mix(warmWhite, 0.17).Scale(1.2)
		case openOver:
			color = color.Scale(0.72)
		case openBeside && x&3 == 0:
			color = color.Scale(1.14)
		case openBeside:
			color = color.Scale(0.82)
		}
		color = color.Lit(light)
		if openBeside && openOver && !built && !top {
			return color.Mix(p.behindPixel(beside, x, y, light), 0.8) // a worn corner
		}
		return p.fadeToUnseen(color, at, x, y, light)
	})
	p.paintCloseRockGlyphs(at, s, built)
}

// outward returns -1 for the first pixel of a tile, 1 for the last, and 0 for the others.
func outward(pixel int) int { return [tilePixels]int{-1, 0, 0, 1}[pixel&3] }

// styleAtBorder lets plain rock and soil reach a pixel into each other, so that they do not meet in squares.
func (p *Painter) styleAtBorder(at world.Point, own *tileStyle, x, y int) *tileStyle {
	plain := func(s *tileStyle) bool { return s.mode == drawRock || s.mode == drawSoil }
	tile := p.frame.tileAt(at.Shift(outward(x), outward(y)))
	if tile == nil {
		return own
	}
	other := &p.styles.tiles[tile.ID]
	if other != own && plain(other) && (plain(own) || own.mode == drawOre) && whiteNoise(x, y, saltSpeck) < 0.4 {
		return other
	}
	return own
}

// rockPixel returns the unlit colour of natural ground.
func rockPixel(s *tileStyle, x, y int) canvas.Color {
	tone := 1 + 0.1*strata(x, y)
	grit := whiteNoise(x, y, saltGrit)
	switch s.mode {
	case drawOre:
		// Seams slope up to the right and wander, and every tile has one.
		switch seam := (y + x>>1 + int(3*smoothNoise(float32(x)/3, float32(y)/6, saltGlint))) % 3; {
		case seam == 0 && grit > 0.72:
			return s.ink.Mix(warmWhite, 0.3)
		case seam == 0 && grit > 0.12:
			return s.ink.Scale(0.95)
		case seam == 1:
			return s.back.Mix(s.ink, 0.22).Scale(0.8)
		}
	case drawLoose:
		tone = 0.88 + 0.1*float32(int(grit*3))
	case drawSoil:
		if pebble := whiteNoise(x>>1, y, saltSpeck); pebble < 0.035 {
			return s.back.Mix(smokeColor, 0.25)
		} else if grit < 0.09 {
			tone -= 0.14
		}
	default:
		// A ledge in the face is a light stroke over a dark one.
		run := (x + 2*(y>>1)) >> 1
		if whiteNoise(run, y>>1, saltSpeck) < 0.09 {
			tone += 0.12 - 0.3*float32(y&1)
		}
	}
	return s.back.Scale(tone)
}

// brickTone returns the brightness of a pixel of masonry, whose bricks are four pixels by two.
func brickTone(x, y int) float32 {
	course := y >> 1
	x += 2 * (course & 1)
	if x&3 == 3 {
		return 0.7
	}
	return 1.08 - 0.17*float32(y&1) + 0.06*float32(int(3*whiteNoise(x>>2, course, saltGrit)))
}

// behindPixel returns the colour that an open tile's background would have at a pixel.
func (p *Painter) behindPixel(open world.Point, x, y int, light canvas.Color) canvas.Color {
	if p.frame.isSky(open) {
		color, _ := p.closeSkyPixel(x, y)
		return color
	}
	return backWallPixel(p.styles.tiles[p.frame.Scene.At(open).Back.ID].back, light, 0.4)
}

// fadeToUnseen lets seen ground crumble into the dark beyond it.
func (p *Painter) fadeToUnseen(color canvas.Color, at world.Point, x, y int, light canvas.Color) canvas.Color {
	var fade float32
	dx, dy := x&2-1, y&2-1
	byDistance := [tilePixels]float32{0.45, 0.15, 0.15, 0.45}
	if p.frame.tileAt(at.Shift(dx, 0)) == nil {
		fade = byDistance[x&3]
	}
	if p.frame.tileAt(at.Shift(0, dy)) == nil {
		fade = max(fade, byDistance[y&3])
	}
	if fade == 0 {
		return color
	}
	if whiteNoise(x, y, saltLeaf) < 0.35 {
		fade *= 1.7
	}
	return color.Mix(unseenPixel(p.unseenColor(p.frame.Scene.At(at)), x, y, light), fade)
}

// paintCloseRockGlyphs keeps the glyphs by which ores, loose ground and patterned rock differ in more than colour.
func (p *Painter) paintCloseRockGlyphs(at world.Point, s *tileStyle, built bool) {
	cells := p.picture.closeTile(at)
	lower := cells[CloseWidth:]
	switch {
	case s.mode == drawOre:
		for side, glyph := range s.glyphs {
			c := cells[1+side+(at.X&1)*CloseWidth]
			if side == 0 || p.display.ASCII {
				c.tint(s.back.Lit(p.light.tile(at).total), 0.85)
				p.setOffOre(c, at, s)
				c.write(glyph, s.ink.Lit(p.light.forFigures(at)), tcell.AttrBold)
			}
		}
	case s.mode == drawLoose:
		lower[0].decorate(s.glyphs[0], lower[0].back().Scale(0.65))
		lower[2].decorate(s.glyphs[1], lower[2].back().Scale(0.65))
	case s.mode == drawMasonry && (!built || p.display.ASCII):
		for i, c := range cells {
			if i >= CloseWidth || p.frame.isSolid(at.Above()) {
				c.decorate(s.glyphs[(i+i/CloseWidth)%TileWidth], s.ink.Lit(p.light.tile(at).total))
			}
		}
	case p.display.ASCII: // with no pixels, only specks can give it a grain
		for i, c := range cells {
			if speck := whiteNoise(at.X*len(cells)+i, at.Y, saltSpeck); speck < 0.16 {
				c.decorate([...]string{".", ",", "`", ":"}[int(speck*25)%4], c.back().Scale(1.4))
			}
		}
	}
}
