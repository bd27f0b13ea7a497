// Package mapview paints a scene as a lit cross-section, two cells to a tile.
//
// A frame is built in two planes. Half blocks split each cell in two, so the
// pixel plane has four square pixels to a tile; it holds sky, rock, back walls,
// water and the crowns of trees. The glyph plane lies over it and holds whatever
// has a meaning: fixtures, figures, marks and the cursor. A terminal with few
// colours gets the glyph plane alone, with rock drawn in glyphs too, which is why
// nothing that the player must know is ever in the pixels only.
//
// Glyphs and colours come from each thing's [world.Look], and the manner of
// drawing from its shape and tags. Texture is a hash of position, so it keeps
// still and needs no state.
package mapview

import (
	"colony/internal/sim"
	"colony/ui/internal/canvas"
	"colony/world"
)

// TileWidth is the number of cells across a tile.
const TileWidth = 2

// Margin is how far beyond the view a scene must reach, for light to come in.
const Margin = 12

// Display is what a terminal can show.
type Display struct {
	Shaded bool // it has the colours for the pixel plane
	ASCII  bool
}

// Frame is everything that one picture of the map shows.
type Frame struct {
	Scene    sim.Scene // the view, grown by Margin
	Chart    sim.Chart // in place of Scene, when the lens shows the whole world
	Lens     Lens
	View     world.Rect // the tiles on the screen
	Bounds   world.Rect // of the world
	Horizon  int        // the row where distant hills stand
	Tick     int
	Floodlit bool // nothing is in the dark, as suits a scenario with no lamps
	Names    bool // label creatures and workshops

	Cursor    world.Point
	Selection *Selection
	Overlay   Overlay
	Workings  sim.Workings
	Access    map[world.Point]sim.Access
}

// Selection is an order that has not been given yet.
type Selection struct {
	Area  world.Rect
	Verb  string
	Ghost *world.Look // what it builds, if anything
	Whole bool        // the ghost is one building that fills the area, though Tiles has only its corner
	Tiles []sim.PreviewTile
}

// Painter draws the frames of one game, and reuses its memory between them.
type Painter struct {
	display  Display
	surfaces []surface // by tile id
	sprites  []sprite  // by kind index
	headings map[world.ID]heading
	effects  effects
	steadier steadier

	frame   *Frame
	picture picture
	light   lighting
	ground  ground
	sky     sky
}

// NewPainter returns a painter for the things in a catalog.
func NewPainter(catalog *world.Catalog, display Display) *Painter {
	p := &Painter{display: display}
	for _, tile := range catalog.Tiles() {
		p.surfaces = append(p.surfaces, newSurface(tile, display))
	}
	for _, kind := range catalog.Kinds() {
		p.sprites = append(p.sprites, newSprite(kind.Look, display))
	}
	return p
}

// Paint draws a frame.
func (p *Painter) Paint(c canvas.Canvas, frame *Frame) {
	p.frame = frame
	p.sky = skyAt(frame.Tick, frame.Horizon, frame.View.Min.X*TileWidth)
	if frame.Lens.Zoom == Whole {
		p.paintChart()
	} else {
		p.paintScene()
	}
	if p.display.Shaded {
		now := setting{view: frame.View, lens: frame.Lens, overlay: frame.Overlay}
		if frame.Selection != nil {
			now.selected = frame.Selection.Area
		}
		p.steadier.steady(p.picture.cells, now, p.sky, frame.Tick)
	}
	p.picture.show(c, p.display)
}

// paintScene draws from back to front.
func (p *Painter) paintScene() {
	p.picture.reset(p.frame.View)
	p.shine()
	p.noticeEvents()

	p.paintTerrain()
	p.paintZones()
	p.paintFigures(world.Item)
	p.paintFigures(world.Building)
	p.paintFigures(world.Missile)
	p.paintMarks()
	p.paintSelection()
	p.paintOverlay()
	p.paintCreatures()
	p.paintEffects()
	if p.frame.Lens.Zoom == Far {
		p.picture.fold()
		p.paintPointer(p.picture.at(p.frame.Cursor.X, p.frame.Cursor.Y), "+")
		return
	}
	p.paintNames()
	for side, c := range p.picture.tile(p.frame.Cursor) {
		p.paintPointer(c, [...]string{"[", "]"}[side])
	}
}

// pick returns the glyphs that suit the display.
func (d Display) pick(unicode, ascii string) string {
	if d.ASCII {
		return ascii
	}
	return unicode
}
