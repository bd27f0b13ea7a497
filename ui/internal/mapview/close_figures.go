package mapview

import (
	"image"
	"slices"

	"github.com/gdamore/tcell/v2"

	"colony/internal/sim/view"
	"colony/ui/internal/canvas"
	"colony/ui/internal/sprite"
	"colony/world"
)

// closeFigures is what the close view keeps between frames to draw figures.
type closeFigures struct {
	artist *sprite.Artist
	trails map[world.ID]trail
	dimmed map[image.Point]bool // the pixels about the creature in hand
}

// paintCloseFigures draws fixtures, plants other than trees, and figures.
func (p *Painter) paintCloseFigures() {
	if p.figures.artist == nil {
		p.figures.artist = sprite.NewArtist(p.frame.Scene.Sprites, !p.display.hasPixels())
		p.figures.dimmed = map[image.Point]bool{}
	}
	p.paintCloseFixtures()
	var creatures, missiles []*view.Figure
	nearby := p.frame.View.Grow(2) // for what overhangs its body
	for i := range p.frame.Scene.Figures {
		f := &p.frame.Scene.Figures[i]
		overlap := f.Tiles.Clip(nearby)
		switch {
		case f.Kind.Class == world.Building:
			p.paintCloseBuilding(f)
		case overlap.Width() == 0 || overlap.Height() == 0:
		case f.Kind.Class == world.Creature:
			creatures = append(creatures, f)
		case f.Kind.Class == world.Missile:
			missiles = append(missiles, f)
		default:
			p.paintCentred(f, image.Pt(pixelAt(p.shownPos(f))))
		}
	}
	p.paintCloseCreatures(creatures)
	for _, f := range missiles {
		p.paintCloseMissile(f)
	}
}

func (p *Painter) paintCloseFixtures() {
	swinging := p.swingingTiles()
	for at := range p.frame.View.Grow(1).Points() {
		tile := p.frame.tileAt(at)
		if tile == nil || slices.ContainsFunc(swinging, func(area world.Rect) bool { return area.Contains(at) }) {
			continue
		}
		s := &p.styles.tiles[tile.ID]
		if s.mode == drawNothing && p.frame.Scene.Sprites.Tiles[tile.Name] == nil {
			continue
		}
		bottomLeft := image.Pt(at.X, at.Y+1).Mul(tilePixels)
		if m, has := p.figures.artist.Tile(tile, p.frame.Tick+at.X*3); has {
			p.paintImage(m, p.cornerOf(m, bottomLeft), p.light.tile(at).total.Mix(fullLight, 0.35), true)
		} else if s.mode == drawFixture {
			for i, c := range p.picture.closeTile(at) {
				if glyph := s.glyphs[i%CloseWidth*TileWidth/CloseWidth]; glyph != " " && fillsRow(tile, i/CloseWidth) {
					c.write(cell{glyph: glyph}.narrowed().glyph, s.ink.Lit(p.light.forFigures(at)), tcell.AttrNone)
				}
			}
		} else if s.mode == drawPlant {
			p.paintGlyphRows(bottomLeft.Add(image.Pt(tilePixels/2, 0)), &s.glyphGrid, s.ink)
		}
	}
}

// fillsRow reports whether a fixture without a sprite is drawn in a row of its tile. A platform is only its top.
func fillsRow(tile *world.Tile, row int) bool {
	shape := tile.Shape.Flags()
	return row == 0 || !shape.Has(world.Platform) || shape.Has(world.Ladder)
}

// dotAt converts from pixels to the units of an image, which may be letters.
func (p *Painter) dotAt(pixel image.Point) image.Point {
	if !p.display.hasPixels() {
		pixel.Y >>= 1
	}
	return pixel
}

// cornerOf returns where an image's top left goes, given the corner between pixels at its bottom left.
func (p *Painter) cornerOf(m sprite.Image, bottomLeft image.Point) image.Point {
	return p.dotAt(bottomLeft.Sub(image.Pt(0, 1))).Add(image.Pt(0, 1-m.Size.Y))
}

// centredCorner is like cornerOf, given the middle of its bottom edge.
func (p *Painter) centredCorner(m sprite.Image, feet image.Point) image.Point {
	return p.cornerOf(m, feet.Sub(image.Pt(m.Size.X/2, 0)))
}

// paintImage draws an image under a light. Signs may be drawn over scenery.
func (p *Painter) paintImage(m sprite.Image, corner image.Point, light canvas.Color, scenery bool) {
	for _, dot := range m.Dots {
		p.paintDot(corner.Add(dot.Point), dot.Letter, dot.Color.Lit(light), scenery)
	}
}

// letterGlyphs has each ASCII character as a string, so that drawing one allocates nothing.
var letterGlyphs = func() (glyphs [128]string) {
	for i := range glyphs {
		glyphs[i] = string(rune(i))
	}
	return glyphs
}()

// paintDot draws a pixel or a letter, as the display needs.
func (p *Painter) paintDot(at image.Point, letter byte, color canvas.Color, scenery bool) {
	switch pixels := p.display.hasPixels(); {
	case pixels && scenery:
		p.picture.blendPixel(at.X, at.Y, color, 1)
	case pixels:
		p.picture.setPixel(at.X, at.Y, color)
	case scenery:
		p.picture.at(at.X, at.Y).write(letterGlyphs[letter], color, tcell.AttrNone)
	default:
		p.picture.setLetter(at.X, at.Y, letterGlyphs[letter], color, tcell.AttrBold)
	}
}

func (p *Painter) subject(f *view.Figure, mirrored bool) sprite.Subject {
	own, has := ownColor(f)
	if !has {
		own = sprite.Ink(f.Kind.Look).Scale(0.7)
	}
	return sprite.Subject{Figure: f, Tick: p.frame.Tick, Mirrored: mirrored, Own: own}
}

// paintCentred draws a figure that stands on a point.
func (p *Painter) paintCentred(f *view.Figure, feet image.Point) {
	m := p.figures.artist.Figure(p.subject(f, f.Facing < 0))
	corner := p.centredCorner(m, feet)
	p.paintImage(m, corner, p.light.forFigures(tileOfPixel(feet.X, feet.Y-1)), false)
	if m.Plain && (f.Kind.Class == world.Building || !p.display.hasPixels()) {
		p.paintKindGlyph(f, m, corner)
	}
}

// paintKindGlyph writes a kind's glyph in the middle of its plain picture, above any legs.
func (p *Painter) paintKindGlyph(f *view.Figure, m sprite.Image, corner image.Point) {
	s := &p.styles.kinds[f.Kind.Index]
	top, height := corner.Y, m.Size.Y // in pixels
	ink := warmWhite
	if !p.display.hasPixels() {
		top, height = 2*top, 2*height
		ink = s.ink
	} else if f.Kind.Class == world.Creature && s.ink.Brightness() > 0.45 {
		ink = beyondMap
	}
	width := len(s.bottomRow())
	p.paintGlyphRows(image.Pt(corner.X+(m.Size.X-width)/2+width/2, top+height/2+len(s.rows)-1), s, ink)
}

// paintGlyphRows writes the glyphs of a look, standing on a point in pixels.
func (p *Painter) paintGlyphRows(feet image.Point, s *glyphGrid, ink canvas.Color) {
	top := (feet.Y-1)>>1 + 1 - len(s.rows)
	for down, glyphs := range s.rows {
		for across, glyph := range glyphs {
			if glyph != " " {
				p.picture.setLetter(feet.X-len(glyphs)/2+across, top+down, glyph, ink, tcell.AttrBold)
			}
		}
	}
}

func (p *Painter) paintCloseMissile(f *view.Figure) {
	ink := p.styles.kinds[f.Kind.Index].ink
	for i, pos := range slices.Backward(f.Trail[:max(0, len(f.Trail)-1)]) {
		p.paintTrailDot(image.Pt(pixelAt(pos)), ink, float32(i+1)/float32(len(f.Trail)+1))
	}
	m := p.figures.artist.Figure(p.subject(f, f.Facing < 0))
	corner := p.dotAt(image.Pt(pixelAt(p.shownPos(f)))).Sub(m.Size.Div(2))
	p.paintImage(m, corner, fullLight, false)
	if m.Plain && !p.display.hasPixels() {
		p.paintKindGlyph(f, m, corner)
	}
}

// paintTrailDot marks a pixel that something has passed through.
func (p *Painter) paintTrailDot(at image.Point, ink canvas.Color, strength float32) {
	if p.display.hasPixels() {
		p.picture.blendPixel(at.X, at.Y, ink, strength)
	} else if c := p.picture.at(at.X, at.Y>>1); c.vacant() {
		c.write(".", ink, tcell.AttrNone)
	}
}
