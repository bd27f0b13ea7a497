package testworld

import (
	"fmt"
	"slices"
	"strings"

	"colony/world"
)

// Ground returns the map in a drawing, all of it seen. Rows are set apart by
// white space, and each letter is a tile of [Catalog].
func Ground(drawing string) world.Ground {
	rows := strings.Fields(drawing)
	catalog := Catalog()
	g := world.Ground{Width: len(rows[0]), Height: len(rows)}
	for y, row := range rows {
		if len(row) != g.Width {
			panic(fmt.Sprintf("row %d has %d tiles, not %d", y, len(row), g.Width))
		}
		for _, letter := range row {
			g.Tiles = append(g.Tiles, tileOf(catalog, letter).ID)
		}
	}
	g.Backs = make([]world.TileID, len(g.Tiles))
	g.Seen = slices.Repeat([]bool{true}, len(g.Tiles))
	return g
}

// Draw returns a world with the map in a drawing, all of it seen.
func Draw(drawing string) *world.World {
	return world.New(world.Options{Catalog: Catalog(), Ground: Ground(drawing)})
}

// DrawUnseen returns a world with the map in a drawing, none of it seen.
func DrawUnseen(drawing string) *world.World {
	ground := Ground(drawing)
	clear(ground.Seen)
	return world.New(world.Options{Catalog: Catalog(), Ground: ground})
}

// Hall returns a drawing of empty space.
func Hall(width, height int) string { return strings.Repeat(strings.Repeat(".", width)+"\n", height) }

// Paint sets the tiles between two corners to the kind that a letter stands for.
func Paint(w *world.World, letter rune, a, b world.Point) {
	for p := range world.Span(a, b).Clip(w.Bounds()).Points() {
		w.SetTile(p, tileOf(w.Catalog(), letter))
	}
}

func tileOf(catalog *world.Catalog, letter rune) *world.Tile {
	for _, tile := range catalog.Tiles() {
		if tile.Letter == string(letter) {
			return tile
		}
	}
	panic(fmt.Sprintf("no tile is drawn as %q", letter))
}

// Picture draws a world for a failing test to print, with A, B and so on at the
// marked tiles.
func Picture(w *world.World, marks ...world.Point) string {
	var picture, legend strings.Builder
	for p := range w.Bounds().Points() {
		if p.X == 0 {
			fmt.Fprintf(&picture, "\n%3d ", p.Y)
		}
		letter := w.Substance(p).Letter
		if i := slices.Index(marks, p); i >= 0 {
			letter = string(rune('A' + i))
			fmt.Fprintf(&legend, "\n    %s is the %s at %v", letter, w.Tile(p).Name, p)
		}
		picture.WriteString(letter)
	}
	return picture.String() + legend.String()
}
