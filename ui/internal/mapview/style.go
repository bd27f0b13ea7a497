package mapview

import (
	"cmp"
	"slices"
	"strings"

	"colony/world"
)

// drawMode is a way of drawing a tile.
type drawMode uint8

const (
	drawNothing drawMode = iota
	drawRock
	drawSoil
	drawLoose
	drawOre
	drawMasonry
	drawFluid
	drawFixture
	drawPlant
	drawTree
)

// tileStyle is how a kind of tile is drawn.
type tileStyle struct {
	glyphGrid
	mode   drawMode
	glyphs []string // of one tile
}

// styles holds how everything in a catalog is drawn on one display.
type styles struct {
	tiles   []tileStyle // by tile id
	kinds   []glyphGrid // by kind index
	kindsOn []glyphGrid // the same, while they are on

	// A plan gives only the look of what it makes.
	tileByLook map[*world.Look]*world.Tile
	kindByLook map[*world.Look]*world.Kind
}

func newStyles(catalog *world.Catalog, display Display) *styles {
	s := &styles{tileByLook: map[*world.Look]*world.Tile{}, kindByLook: map[*world.Look]*world.Kind{}}
	for _, tile := range catalog.Tiles() {
		s.tileByLook[&tile.Look] = tile
		s.tiles = append(s.tiles, newTileStyle(tile, display))
	}
	for _, kind := range catalog.Kinds() {
		s.kindByLook[&kind.Look] = kind
		s.kinds = append(s.kinds, newGlyphGrid(kind.Look, display))
		s.kindsOn = append(s.kindsOn, newGlyphGrid(lookWhenOn(kind.Look), display))
	}
	return s
}

func lookWhenOn(look world.Look) world.Look {
	look.Glyph = cmp.Or(look.WhenOn.Glyph, look.Glyph)
	look.ASCII = cmp.Or(look.WhenOn.ASCII, look.ASCII)
	look.Color = cmp.Or(look.WhenOn.Color, look.Color)
	look.Back = cmp.Or(look.WhenOn.Back, look.Back)
	return look
}

func newTileStyle(tile *world.Tile, display Display) tileStyle {
	s := tileStyle{glyphGrid: newGlyphGrid(tile.Look, display), mode: drawModeOf(tile)}
	s.glyphs = s.tileOf(0, 0)
	if !display.Shaded && s.isDarkOnLight() { // there is no background to set it off
		s.ink = s.back
	}
	if s.mode == drawPlant || s.mode == drawTree {
		s.glyphs = s.bottomRow()
	}
	return s
}

func drawModeOf(tile *world.Tile) drawMode {
	tagged := func(tag string) bool { return slices.Contains(tile.Tags, tag) }
	switch {
	case tile.Solid && tagged("ore"):
		return drawOre
	case tile.Falls:
		return drawLoose
	case tile.Solid && tagged("soil"):
		return drawSoil
	case tile.Solid && (tagged("built") || tagged("patterned")):
		return drawMasonry
	case tile.Solid:
		return drawRock
	case tile.Fluid != nil:
		return drawFluid
	case tagged("tree"):
		return drawTree
	case tagged("plant"):
		return drawPlant
	case Blank(tile):
		return drawNothing
	default:
		return drawFixture
	}
}

// Blank reports whether a tile is drawn as nothing at all.
func Blank(tile *world.Tile) bool {
	return tile.Shape.Flags() == 0 && strings.TrimSpace(tile.Glyph+tile.ASCII) == ""
}
