// Package mapview paints a scene as a lit cross-section, two cells to a tile.
//
// A frame has two layers. The pixel layer uses half blocks to split each cell in
// two, which gives four square pixels to a tile. It holds the sky, rock, back walls,
// water and the crowns of trees. The glyph layer lies over it, and holds everything
// that carries information: fixtures, figures, marks and the cursor. A terminal with
// few colours is unshaded: it gets only the glyph layer, with rock drawn in glyphs too.
// So nothing that the player must know is ever only in the pixels.
//
// The close view has four cells by two to a tile, and so sixteen pixels. It has ground,
// figures and lines of its own, and spreads the near view's signs over them. Only there
// is motion drawn between ticks.
//
// Glyphs and colours come from each thing's [world.Look]. A tile's shape and tags
// decide how it is drawn. Texture is a hash of position, so it is stable and needs
// no state.
//
// [Painter.Paint] updates the lighting and the effects, paints the layers from back
// to front into a picture, fits its colours to the theme, limits how many cells change,
// and copies it to the canvas.
package mapview

import (
	"colony/ui/internal/canvas"
	"colony/world"
)

// TileWidth is the number of cells across a tile.
const TileWidth = 2

// Margin is how many tiles a scene must extend beyond the view, so that light from
// outside the view is seen.
const Margin = 12

// Display is what a terminal can show.
type Display struct {
	Shaded bool // it has enough colours for the pixel layer
	ASCII  bool
	Light  bool // a shaded map is drawn on paper
}

// Painter draws the frames of one game, and reuses its memory between them.
type Painter struct {
	display Display
	styles  *styles

	// State that carries over from one frame to the next.
	headings    headings
	fights      fights
	effects     effects
	background  backgroundCache
	throttle    throttle
	motion      motion
	figures     closeFigures
	closeGround groundCache

	// The frame being painted.
	frame   *Frame
	picture picture
	signs   picture // in the close view, what is drawn as in the near one and then spread over the picture
	light   lighting
	sky     sky
}

// NewPainter returns a painter for the things in a catalog.
func NewPainter(catalog *world.Catalog, display Display) *Painter {
	styles := newStyles(catalog, display)
	return &Painter{display: display, styles: styles, fights: newFights(), effects: effects{display: display, styles: styles}}
}

// Paint draws a frame.
func (p *Painter) Paint(c canvas.Canvas, frame *Frame) {
	p.frame = frame
	p.sky = skyAt(frame.Tick, frame.Horizon, float32(frame.View.Min.X*CloseWidth+frame.Offset.X)*TileWidth/CloseWidth)
	p.sky.pale = p.display.Light
	p.motion.update(frame)
	switch frame.Lens.Zoom {
	case Whole:
		p.paintMinimap()
	case Close:
		p.paintClose()
	default:
		p.paintScene()
	}
	p.display.finish(p.picture.cells)
	if p.display.Shaded {
		settings := viewSettings{view: frame.View, offset: frame.Offset, lens: frame.Lens, overlay: frame.Overlay}
		if frame.Selection != nil {
			settings.selected = frame.Selection.Area
		}
		p.throttle.apply(p.picture.cells, settings, p.sky, frame.Tick)
	}
	if frame.Lens.Zoom == Close {
		p.showClose(c)
	} else {
		p.picture.show(c, p.display)
	}
	p.paintPointers(c, p.paintBanner(c))
}

// paintScene draws from back to front.
func (p *Painter) paintScene() {
	p.picture.reset(p.frame.View)
	p.light.update(p.frame, p.styles, p.sky.sunlight)
	p.effects.update(p.frame)

	p.paintTerrain()
	p.paintWind()
	p.paintZones()
	p.paintTracks()
	p.paintFigures(world.Item)
	p.paintFigures(world.Building)
	p.paintCargo()
	p.paintFigures(world.Missile)
	p.paintMarks()
	p.paintCaveIns()
	p.paintSelection()
	p.paintSpills()
	p.paintThrows()
	p.paintOverlay()
	p.paintWires()
	p.paintArcs()
	p.paintCreatures()
	p.paintDestinations()
	p.paintEffects()
	if p.frame.Lens.Zoom == Far {
		p.picture.halveWidth()
		p.paintFights()
		p.paintCursor(p.picture.at(p.frame.Cursor.X, p.frame.Cursor.Y), "+")
		return
	}
	p.paintFights()
	p.paintLabels()
	p.paintCaptions()
	p.paintNearCursor()
}

// pick returns the glyphs that suit the display.
func (d Display) pick(unicode, ascii string) string {
	if d.ASCII {
		return ascii
	}
	return unicode
}
