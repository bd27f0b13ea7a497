package world_test

import (
	"testing"

	"colony/internal/tools/testworld"
	"colony/world"
)

func TestASupposedChangeHasTheBadgesThatTheRealOneLeaves(t *testing.T) {
	var tiles []world.TileSpec
	for _, tile := range testworld.Catalog().Tiles() {
		spec := tile.TileSpec
		spec.Badged = spec.Name != "air"
		tiles = append(tiles, spec)
	}
	catalog := testworld.Must(world.NewCatalog(tiles, nil))
	w := world.New(world.Options{Catalog: catalog, Ground: testworld.Ground(`
		T.T
		s.T
		#.#
		...
		###`)})
	for _, dug := range []world.Point{{X: 0, Y: 2}, {X: 2, Y: 2}} {
		supposed := w.Suppose(w.Foresee(dug, 0), true)
		var want []world.Shape
		for p := range w.Bounds().Points() {
			want = append(want, supposed.Shape(p))
			if supposed.Shape(p) != w.Shape(p) && !supposed.Area().Contains(p) {
				t.Errorf("%v changes, and is outside the supposed area", p)
			}
		}
		w.SetTile(dug, w.Air())
		for range 10 {
			w.BeginTick()
			w.Flow()
		}
		for p := range w.Bounds().Points() {
			if w.Shape(p) != want[w.Cell(p)] {
				t.Errorf("digging %v leaves %s at %v, which was not supposed", dug, w.Tile(p).Name, p)
			}
		}
	}
}
