package declare

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"colony/internal/game/wind"
	"colony/internal/text"
	"colony/orders"
	"colony/world"
)

// The game itself puts air where a tile is dug, stone in unseen ground, and bedrock round the map.
var essentialTiles = []string{"air", "stone", "bedrock"}

type tileSpec struct {
	world.TileSpec
	orders.TileWork
	Wind *wind.Spec
}

func (b *builder) defaultTile(d world.Declared) tileSpec {
	letter, waits := b.wishedLetters[d.Name]
	if !waits {
		letter = b.letterFor(d.Name)
	}
	return tileSpec{TileSpec: world.TileSpec{Declared: d, Letter: letter}}
}

func (b *builder) addTile(tile tileSpec) error {
	_, waits := b.wishedLetters[tile.Name]
	visible := utf8.RuneCountInString(tile.Letter) == 1 && strings.TrimSpace(text.Clean(tile.Letter)) != ""
	if !visible && (!waits || tile.Letter != "") {
		return errors.New("letter must be one character that can be seen")
	}
	if waits {
		b.wishedLetters[tile.Name] = tile.Letter
		tile.Letter = ""
	} else if owner := tileWithLetter(b.rules.Tiles, tile.Letter); owner != "" && owner != tile.Name {
		return fmt.Errorf("the letter %q stands for %s already; %q is free", tile.Letter, owner, b.letterFor(tile.Name))
	}
	solid := tile.Name != "air"
	if slices.Contains(essentialTiles, tile.Name) && tile.Solid != solid {
		return fmt.Errorf("this tile must have solid = %t", solid)
	}
	if err := cleanLook(&tile.Look); err != nil {
		return err
	}
	if err := tile.Wind.Check(); err != nil {
		return err
	}
	put(&b.rules.Tiles, tile.TileSpec)
	b.rules.Winds.Tiles[tile.Name] = tile.Wind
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
	return b.freeLetter(name, "")
}

// finishLetters gives each tile that has waited the letter that it wished for, or else a free one.
func (b *builder) finishLetters() {
	// A site looks among the tiles before the keys of other worlds, so a tile could hide their letters.
	var inKeys string
	for _, spec := range b.rules.Worlds {
		for _, symbol := range spec.Key {
			inKeys += symbol.Letter
		}
	}
	tiles := b.rules.Tiles
	for i := range tiles {
		wish := b.wishedLetters[tiles[i].Name]
		if wish != "" && tileWithLetter(tiles, wish) == "" && !strings.Contains(inKeys, wish) {
			tiles[i].Letter = wish
		}
	}
	for i := range tiles {
		if tiles[i].Letter == "" {
			tiles[i].Letter = b.freeLetter(tiles[i].Name, inKeys)
		}
	}
}

// freeLetter returns a letter that is no tile's, and none of those reserved.
func (b *builder) freeLetter(name, reserved string) string {
	isFree := func(letter rune) bool {
		return unicode.IsLetter(letter) && !strings.ContainsRune(reserved, letter) && tileWithLetter(b.rules.Tiles, string(letter)) == ""
	}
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
