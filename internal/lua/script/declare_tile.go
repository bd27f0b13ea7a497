package script

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	lua "github.com/yuin/gopher-lua"

	"colony/internal/text"
	"colony/orders"
	"colony/world"
)

func (r *Runtime) declareTile(d world.Declared, value lua.LValue) error {
	tile := struct {
		world.TileSpec
		orders.TileWork
	}{TileSpec: world.TileSpec{Declared: d, Letter: r.letterFor(d.Name)}}
	if err := decode(r, value, &tile); err != nil {
		return err
	}
	if utf8.RuneCountInString(tile.Letter) != 1 || strings.TrimSpace(text.Clean(tile.Letter)) == "" {
		return errors.New("letter must be one character that can be seen")
	}
	if i := r.lettered(tile.Letter); i >= 0 && r.Rules.Tiles[i].Name != d.Name {
		return fmt.Errorf("the letter %q stands for %s already; %q is free", tile.Letter, r.Rules.Tiles[i].Name, r.letterFor(d.Name))
	}
	// The game itself puts these where a tile goes, in unseen ground, and round the map.
	if solid := d.Name != "air"; slices.Contains([]string{"air", "stone", "bedrock"}, d.Name) && tile.Solid != solid {
		return fmt.Errorf("this tile must have solid = %t", solid)
	}
	err := checkLook(&tile.Look)
	put(&r.Rules.Tiles, tile.TileSpec)
	r.Rules.Work.Tiles[d.Name] = tile.TileWork
	return err
}

// lettered returns the index of the tile that a letter stands for, or -1.
func (r *Runtime) lettered(letter string) int {
	return slices.IndexFunc(r.Rules.Tiles, func(t world.TileSpec) bool { return t.Letter == letter })
}

// letterFor returns the letter that a tile has already, or else a free one: from
// its name if it can.
func (r *Runtime) letterFor(name string) string {
	if i := indexOf(r.Rules.Tiles, name); i >= 0 {
		return r.Rules.Tiles[i].Letter
	}
	free := func(letter rune) bool { return unicode.IsLetter(letter) && r.lettered(string(letter)) < 0 }
	for _, letter := range text.ShortName(name) + strings.ToUpper(text.ShortName(name)) {
		if free(letter) {
			return string(letter)
		}
	}
	letter := 'A'
	for !free(letter) {
		r.vm.Charge(1)
		letter++
	}
	return string(letter)
}
