package mapview

import (
	"slices"

	"github.com/gdamore/tcell/v2"

	"colony/internal/machinery"
	"colony/internal/sim/view"
	"colony/world"
)

// partGlyphs returns the glyphs of a part of a conveyor, in the colour of the whole.
func (p *Painter) partGlyphs(c *view.Conveyor, part *machinery.ConveyorPart) glyphGrid {
	if part == nil {
		return p.styles.kinds[c.Kind.Index]
	}
	return newGlyphGrid(world.Look{Label: c.Kind.Label, Glyph: part.Glyph, ASCII: part.ASCII, Color: c.Kind.Color}, p.display)
}

// paintTracks draws what lies between the ends of each conveyor, and its outlet. Anything may be drawn over them.
func (p *Painter) paintTracks() {
	for i := range p.frame.Scene.Conveyors {
		c := &p.frame.Scene.Conveyors[i]
		if c.Spec.Track != nil {
			p.paintTrack(c)
		}
		if outlet := p.partGlyphs(c, c.Spec.Outlet); p.shows(c.Ends[1]) {
			p.paintGlyphGrid(c.Ends[1].X*TileWidth, c.Ends[1], &outlet)
		}
	}
}

func (p *Painter) paintTrack(c *view.Conveyor) {
	track := p.partGlyphs(c, c.Spec.Track)
	for _, at := range c.Track {
		if !p.shows(at) || p.frame.tileAt(at).Solid {
			continue
		}
		for side, half := range p.picture.tile(at) {
			ink := track.ink.Lit(p.light.forFigures(at))
			if upright := c.Ends[0].X == c.Ends[1].X; upright && !c.Spec.BothWays && p.display.Shaded {
				half.tint(ink, 0.15) // its thin sides alone are lost against those of a shaft
			}
			if half.vacant() {
				half.decorate(track.tileOf(0, 0)[side], ink)
			}
		}
	}
}

// shows reports whether a tile is in view, and has been seen.
func (p *Painter) shows(at world.Point) bool {
	return p.frame.View.Contains(at) && p.frame.tileAt(at) != nil
}

// paintCargo draws the cars and the goods of conveyors, and a sign on each that cannot run.
func (p *Painter) paintCargo() {
	for i := range p.frame.Scene.Conveyors {
		c := &p.frame.Scene.Conveyors[i]
		if car := p.partGlyphs(c, c.Spec.Car); c.Spec.Car != nil && p.shows(feetTile(c.Car)) {
			p.paintGlyphGrid(leftColumn(c.Car, len(car.bottomRow())), feetTile(c.Car), &car)
		}
		for _, cargo := range slices.Backward(c.Cargo) {
			p.paintParcel(c, cargo)
		}
		if c.Stopped && p.shows(c.Ends[0]) {
			p.picture.tile(c.Ends[0])[1].write(p.display.pick("×", "x"), markColor, tcell.AttrBold)
		}
	}
}

func (p *Painter) paintParcel(c *view.Conveyor, cargo view.Cargo) {
	at := feetTile(cargo.Pos)
	if !p.shows(at) {
		return
	}
	s := &p.styles.kinds[cargo.Kind.Index]
	column := leftColumn(cargo.Pos, TileWidth)
	glyphs := s.tileOf(0, 0)
	if falls := c.Spec.Car == nil && !c.Spec.BothWays && c.Ends[1].Y > c.Ends[0].Y; falls && cargo.Riding {
		// It tumbles from wall to wall, and the rest of a heap follows.
		p.paintLitGlyphs(column+at.Y%2, at, glyphs[:1], s.ink, tcell.AttrBold)
		if above := at.Above(); cargo.Count > 1 && above.Y > c.Ends[0].Y && p.shows(above) {
			p.paintLitGlyphs(column+above.Y%2, above, glyphs[:1], s.ink, tcell.AttrNone)
		}
		return
	}
	if cargo.Count == 1 {
		glyphs = s.bottomRow()
	}
	p.paintLitGlyphs(column, at, glyphs, s.ink, tcell.AttrBold)
}
