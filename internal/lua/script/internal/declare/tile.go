package declare

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"colony/internal/text"
	"colony/orders"
	"colony/world"
)

// The game itself puts air where a tile is dug, stone in unseen ground, and bedrock round the map.
var essentialTiles = []string{"air", "stone", "bedrock"}

type tileSpec struct {
	world.TileSpec
	orders.TileWork
}

func (b *builder) defaultTile(d world.Declared) tileSpec {
	return tileSpec{TileSpec: world.TileSpec{Declared: d, Letter: b.letterFor(d.Name)}}
}

func (b *builder) addTile(tile tileSpec) error {
	if utf8.RuneCountInString(tile.Letter) != 1 || strings.TrimSpace(text.Clean(tile.Letter)) == "" {
		return errors.New("letter must be one character that can be seen")
	}
	if owner := tileWithLetter(b.rules.Tiles, tile.Letter); owner != "" && owner != tile.Name {
		return fmt.Errorf("the letter %q stands for %s already; %q is free", tile.Letter, owner, b.letterFor(tile.Name))
	}
	solid := tile.Name != "air"
	if slices.Contains(essentialTiles, tile.Name) && tile.Solid != solid {
		return fmt.Errorf("this tile must have solid = %t", solid)
	}
	if err := cleanLook(&tile.Look); err != nil {
		return err
	}
	put(&b.rules.Tiles, tile.TileSpec)
	b.rules.Work.Tiles[tile.Name] = tile.TileWork
	return nil
}

// tileWithLetter returns the name of the tile that a letter stands for, or "".
func tileWithLetter(tiles []world.TileSpec, letter string) string {
	for i := range tiles {
		if tiles[i].Letter == letter {
			return tiles[i].Name
		}
	}
	return ""
}

// letterFor returns the letter that a tile has already, or else a free one: from
// its name if it can.
func (b *builder) letterFor(name string) string {
	tiles := b.rules.Tiles
	if i := indexOf(tiles, name); i >= 0 {
		return tiles[i].Letter
	}
	isFree := func(letter rune) bool { return unicode.IsLetter(letter) && tileWithLetter(tiles, string(letter)) == "" }
	for _, letter := range text.ShortName(name) + strings.ToUpper(text.ShortName(name)) {
		if isFree(letter) {
			return string(letter)
		}
	}
	letter := 'A'
	for !isFree(letter) {
		b.env.VM.Charge(1)
		letter++
	}
	return string(letter)
}
