package declare

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"colony/internal/lua/script/internal/convert"
	"colony/internal/text"
	"colony/world"
)

// The largest picture that fits the reference on a small screen.
const (
	maxPictureWidth  = 32
	maxPictureHeight = 12
)

// Picture shows how something is built, in the reference.
type Picture struct {
	world.Declared
	Of      []string // the tiles and kinds in whose entries it is shown
	Title   string
	Caption string
	Rows    [][]string // the id of a tile or a kind, for each square
}

type pictureSpec struct {
	world.Declared
	Of      []string `lua:"required"`
	Title   string
	Caption string
	Map     string `lua:"required"`
	Legend  *lua.LTable
}

// picture is a Picture whose letters are yet to be looked up.
type picture struct {
	Picture
	letters []string
	legend  map[string]string
}

func defaultPicture(d world.Declared) pictureSpec {
	return pictureSpec{Declared: d, Title: text.Capital(d.Spoken())}
}

func (b *builder) newPicture(spec pictureSpec) (picture, error) {
	p := picture{
		Picture: Picture{Declared: spec.Declared, Of: spec.Of, Title: convert.Phrase(spec.Title), Caption: text.Clean(spec.Caption)},
		letters: strings.Fields(spec.Map),
		legend:  map[string]string{},
	}
	tooWide := func(row string) bool { return len([]rune(row)) > maxPictureWidth }
	if len(p.letters) > maxPictureHeight || slices.ContainsFunc(p.letters, tooWide) {
		return p, fmt.Errorf("map: a picture is at most %d by %d", maxPictureWidth, maxPictureHeight)
	}
	if spec.Legend == nil {
		return p, nil
	}
	return p, b.env.Decoder.EachNamed(spec.Legend, func(letter string, value lua.LValue) error {
		id, err := convert.Expect[lua.LString](value, "the id of a tile or a kind")
		p.legend[letter] = string(id)
		return err
	})
}

// finishPictures looks up the letters of each picture, once every tile has its own.
func (b *builder) finishPictures() error {
	var known []string
	for _, tile := range b.rules.Tiles {
		known = append(known, tile.Name)
	}
	for _, kind := range b.rules.Kinds {
		known = append(known, kind.Name)
	}
	for _, p := range b.pictures {
		named := slices.Clone(p.Of)
		for _, letters := range p.letters {
			var row []string
			for _, letter := range letters {
				id, inLegend := p.legend[string(letter)]
				if !inLegend {
					id = tileWithLetter(b.rules.Tiles, string(letter))
				}
				if id == "" {
					return p.Blame(errors.New("map: nothing has the letter " + string(letter) + "; give it one in legend"))
				}
				row = append(row, id)
			}
			p.Rows = append(p.Rows, row)
			named = append(named, row...)
		}
		for _, id := range named {
			if !slices.Contains(known, id) {
				return p.Blame(text.Unknown("tile or kind", id, known))
			}
		}
		b.rules.Pictures = append(b.rules.Pictures, p.Picture)
	}
	return nil
}
