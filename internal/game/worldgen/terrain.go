package worldgen

import "colony/world"

// terrain is the grid of tiles that the passes work on, and what they know of each.
type terrain struct {
	ground    world.Ground
	tileTypes []*world.Tile // by TileID
	air       world.TileID
	surface   []int  // by column: the first row of ground
	layers    []int  // by cell: the index of its layer
	reserved  []bool // by cell: it belongs to a site or a vein
}

func newTerrain(catalog *world.Catalog, size world.Point) *terrain {
	cells := size.X * size.Y
	air, _ := catalog.Tile("air") // every catalog has it
	return &terrain{
		ground: world.Ground{
			Width:  size.X,
			Height: size.Y,
			Tiles:  make([]world.TileID, cells),
			Backs:  make([]world.TileID, cells),
			Seen:   make([]bool, cells),
		},
		tileTypes: catalog.Tiles(),
		air:       air.ID,
		surface:   make([]int, size.X),
		layers:    make([]int, cells),
		reserved:  make([]bool, cells),
	}
}

func (t *terrain) width() int { return t.ground.Width }

func (t *terrain) height() int { return t.ground.Height }

func (t *terrain) bounds() world.Rect { return world.Rect{Max: world.Pt(t.width()-1, t.height()-1)} }

func (t *terrain) cell(p world.Point) int { return p.Y*t.width() + p.X }

func (t *terrain) at(p world.Point) world.TileID { return t.ground.Tiles[t.cell(p)] }

func (t *terrain) set(p world.Point, tile world.TileID) { t.ground.Tiles[t.cell(p)] = tile }

func (t *terrain) setBack(p world.Point, tile world.TileID) { t.ground.Backs[t.cell(p)] = tile }

func (t *terrain) layer(p world.Point) int { return t.layers[t.cell(p)] }

// depth is 0 for the first row of ground in a column, and negative in the sky.
func (t *terrain) depth(p world.Point) int { return p.Y - t.surface[p.X] }

// onSurface returns the tile just above the ground in a column.
func (t *terrain) onSurface(x int) world.Point { return world.Pt(x, t.surface[x]-1) }

// isSolid is also true outside the map.
func (t *terrain) isSolid(p world.Point) bool {
	return !t.bounds().Contains(p) || t.tileTypes[t.at(p)].Solid
}

func (t *terrain) isReserved(p world.Point) bool { return t.reserved[t.cell(p)] }

func (t *terrain) setReserved(p world.Point, reserved bool) { t.reserved[t.cell(p)] = reserved }

// isNatural reports whether p is underground, above the bottom row, and part of no site or vein.
func (t *terrain) isNatural(p world.Point) bool {
	return t.bounds().Contains(p.Below()) && t.depth(p) >= 0 && !t.isReserved(p)
}
