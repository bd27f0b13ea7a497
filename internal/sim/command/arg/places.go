package arg

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"colony/internal/text"
	"colony/world"
)

// Tile is "X,Y".
func Tile(p *world.Point) Arg {
	return Arg{usage: "X,Y", role: TileRole, parse: func(in *Input) (err error) {
		*p, err = parseTile(in.next())
		in.Tiles = append(in.Tiles, *p)
		return err
	}}
}

// Corners are those of an area, in the order that they were given.
type Corners struct{ From, To world.Point }

// Rect returns the tiles between the corners.
func (c Corners) Rect() world.Rect { return world.Span(c.From, c.To) }

// Area is "AREA": one tile, or two opposite corners.
func Area(c *Corners) Arg {
	second := Optional(Tile(&c.To))
	second.matches = looksLikeTile
	return Arg{usage: "AREA", role: AreaRole, parse: func(in *Input) error {
		if err := Tile(&c.From).parse(in); err != nil {
			return err
		}
		c.To = c.From
		return second.read(in)
	}}
}

// TileOr is a tile or else another argument, as in "WHO|X,Y".
func TileOr(p *world.Point, other Arg) Arg {
	tile := Tile(p)
	return Arg{
		usage:   other.usage + "|" + tile.usage,
		role:    TileRole,
		suggest: other.suggest,
		parse: func(in *Input) error {
			if looksLikeTile(in.peek()) {
				return tile.parse(in)
			}
			return other.parse(in)
		},
	}
}

// looksLikeTile tells a tile, even a mistyped one, from a name or a list of items.
func looksLikeTile(word string) bool {
	first, _, paired := strings.Cut(word, ",")
	return paired && !strings.ContainsFunc(first, unicode.IsLetter)
}

func parseTile(word string) (world.Point, error) {
	first, second, _ := strings.Cut(word, ",")
	x, errX := strconv.ParseInt(first, 10, 32)
	y, errY := strconv.ParseInt(second, 10, 32)
	err := errors.Join(errX, errY)
	switch {
	case errors.Is(err, strconv.ErrRange):
		return world.Point{}, fmt.Errorf("%s is outside any map", text.Clip(word))
	case err != nil:
		return world.Point{}, fmt.Errorf("%q is not a tile, such as 12,5", text.Clip(word))
	}
	return world.Pt(int(x), int(y)), nil
}
