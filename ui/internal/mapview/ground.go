package mapview

import (
	"colony/ui/internal/canvas"
	"colony/world"
)

// ground remembers the sky, rock and back walls of the last frame. They are the
// dearest part of a picture, and little of them changes from tick to tick.
type ground struct {
	view   world.Rect
	sky    sky
	cells  []cell
	causes []cause // of each tile in the scene
	moved  []bool  // its cause is not what it was
}

// cause is all that a tile adds to its own background, and to its neighbours'.
type cause struct {
	tile, back *world.Tile
	light      canvas.Color
}

func (p *Painter) paintGround() {
	g, scene, view := &p.ground, &p.frame.Scene, p.frame.View
	afresh := g.view != view || g.sky != p.sky || len(g.causes) != len(scene.Cells)
	if afresh {
		g.view, g.sky = view, p.sky
		g.causes, g.moved = make([]cause, len(scene.Cells)), make([]bool, len(scene.Cells))
	}
	for i := range scene.Cells {
		now := cause{scene.Cells[i].Tile, scene.Cells[i].Back, p.light.tiles[i].total}
		g.moved[i], g.causes[i] = afresh || now != g.causes[i], now
	}
	copy(p.picture.cells, g.cells)
	width := scene.Area.Width()
	for at := range view.Points() {
		i := (at.Y-scene.Area.Min.Y)*width + at.X - scene.Area.Min.X
		tile := scene.Cells[i].Tile
		glints := tile != nil && p.surfaces[tile.ID].manner == asOre
		// The sky above the world depends on its top row, which may be far off.
		if glints || at.Y < p.frame.Bounds.Min.Y || g.moved[i] || g.moved[i-1] || g.moved[i+1] || g.moved[i-width] || g.moved[i+width] {
			p.paintBackground(at, tile)
		}
	}
	g.cells = append(g.cells[:0], p.picture.cells...)
}

func (p *Painter) paintBackground(at world.Point, tile *world.Tile) {
	for _, c := range p.picture.tile(at) {
		*c = cell{}
	}
	switch {
	case p.isSky(at):
		p.paintSky(at)
	case tile == nil:
		p.paintUnseen(at)
	case tile.Solid:
		p.paintSolid(at, &p.surfaces[tile.ID])
	default:
		p.paintBackWall(at)
	}
}
