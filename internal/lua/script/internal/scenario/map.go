package scenario

import (
	"errors"
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"colony/internal/lua/script/internal/convert"
	"colony/internal/text"
	"colony/world"
)

// legend gives the tile that each letter of a map stands for.
type legend map[rune]world.TileID

// decodeLegend starts from each tile's own letter, and adds those of a table, which may be nil.
func decodeLegend(decoder *convert.Decoder, table *lua.LTable, catalog *world.Catalog) (legend, error) {
	letters := legend{}
	for _, tile := range catalog.Tiles() {
		letters[[]rune(tile.Letter)[0]] = tile.ID
	}
	if table == nil {
		return letters, nil
	}
	err := decoder.EachNamed(table, func(letter string, value lua.LValue) error {
		if len([]rune(letter)) != 1 || strings.TrimSpace(letter) == "" {
			return errors.New(`a key must be one character, as in { t = "tree" }`)
		}
		var name string
		if err := convert.Decode(decoder, value, &name); err != nil {
			return err
		}
		tile, err := catalog.Tile(name)
		if err != nil {
			return err
		}
		letters[[]rune(letter)[0]] = tile.ID
		return nil
	})
	return letters, err
}

// parseMap reads a picture with one letter for each tile. All of it is seen, and backed by stone.
func parseMap(picture string, letters legend, catalog *world.Catalog) (world.Ground, error) {
	var rows [][]rune
	for line := range strings.Lines(picture) {
		if row := strings.TrimSpace(line); row != "" {
			rows = append(rows, []rune(row))
		}
	}
	if len(rows) == 0 {
		return world.Ground{}, errors.New("it has no rows")
	}
	ground := world.Ground{Width: commonestLength(rows), Height: len(rows)}
	if err := world.CheckSize(ground.Width, ground.Height); err != nil {
		return ground, err
	}
	back, err := catalog.Tile("stone")
	if err != nil {
		return ground, err
	}
	for y, row := range rows {
		if len(row) != ground.Width {
			return ground, fmt.Errorf("row %d (y = %d, %q) has %d tiles, but others have %d",
				y+1, y, text.Clip(string(row)), len(row), ground.Width)
		}
		for x, letter := range row {
			tile, known := letters[letter]
			if !known {
				return ground, fmt.Errorf("%q at %d,%d is not in the legend", letter, x, y)
			}
			ground.Tiles = append(ground.Tiles, tile)
			ground.Backs = append(ground.Backs, back.ID)
			ground.Seen = append(ground.Seen, true)
		}
	}
	return ground, nil
}

// openSky takes away the wall behind each tile that has nothing solid over it.
func openSky(ground world.Ground, catalog *world.Catalog) {
	tiles := catalog.Tiles()
	air := airOf(catalog)
	for x := range ground.Width {
		for i := x; i < len(ground.Tiles) && !tiles[ground.Tiles[i]].Solid; i += ground.Width {
			ground.Backs[i] = air
		}
	}
}

func airOf(catalog *world.Catalog) world.TileID {
	air, _ := catalog.Tile("air") // every catalog has it
	return air.ID
}

// commonestLength returns the length that most rows have, so that an error names the
// row that differs even if that is the first.
func commonestLength(rows [][]rune) (commonest int) {
	counts := map[int]int{}
	for _, row := range rows {
		counts[len(row)]++
		if counts[len(row)] > counts[commonest] {
			commonest = len(row)
		}
	}
	return commonest
}
