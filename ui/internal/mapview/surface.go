package mapview

import (
	"slices"
	"strings"

	"colony/ui/internal/canvas"
	"colony/world"
)

// manner is a way of drawing a tile.
type manner uint8

const (
	asNothing manner = iota
	asRock
	asSoil
	asLoose
	asOre
	asMasonry
	asFluid
	asFixture
	asPlant
	asTree
)

// surface is a kind of tile made ready to draw.
type surface struct {
	sprite
	manner manner
	glyphs []string // of one tile
}

func newSurface(tile *world.Tile, display Display) surface {
	s := surface{sprite: newSprite(tile.Look, display), manner: mannerOf(tile)}
	s.glyphs = s.tileOf(0, 0)
	if s.manner == asPlant || s.manner == asTree {
		s.glyphs = s.base()
	}
	return s
}

func mannerOf(tile *world.Tile) manner {
	tagged := func(tag string) bool { return slices.Contains(tile.Tags, tag) }
	switch {
	case tile.Solid && tagged("ore"):
		return asOre
	case tile.Falls:
		return asLoose
	case tile.Solid && tagged("soil"):
		return asSoil
	case tile.Solid && tagged("built"):
		return asMasonry
	case tile.Solid:
		return asRock
	case tile.Fluid != nil:
		return asFluid
	case tagged("tree"):
		return asTree
	case tagged("plant"):
		return asPlant
	case Blank(tile):
		return asNothing
	default:
		return asFixture
	}
}

// Blank reports whether a tile is drawn as nothing at all.
func Blank(tile *world.Tile) bool {
	return tile.Shape == 0 && strings.TrimSpace(tile.Glyph+tile.ASCII) == ""
}

// TileSwatch returns a tile in two cells, much as the map shows it.
func (d Display) TileSwatch(tile *world.Tile) canvas.Line {
	s := newSurface(tile, d)
	span := s.ink.Text(joined(s.glyphs[:min(len(s.glyphs), TileWidth)]))
	if s.hasBack && s.manner != asTree {
		span.Back = s.back
	}
	if d.Shaded && (s.manner == asRock || s.manner == asSoil) {
		span.Text = "  "
	}
	line := canvas.Line{span}
	return append(line, s.ink.Repeat(" ", TileWidth-line.Width()))
}
