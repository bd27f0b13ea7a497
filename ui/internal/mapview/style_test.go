package mapview

import (
	"testing"

	"colony/world"
)

func TestPatternedRockShowsItsGlyph(t *testing.T) {
	tile := &world.Tile{TileSpec: world.TileSpec{Solid: true, Tags: []string{"patterned"}}}
	if mode := drawModeOf(tile); mode != drawMasonry {
		t.Errorf("it is drawn in mode %d", mode)
	}
}
