package testworld

import (
	"flag"
	"fmt"
	"strings"
	"testing"

	"colony/ai/nav"
	"colony/world"
	"colony/world/fixed"
)

var effort = flag.Int("effort", 1, "how many times the usual number of seeds the property tests try")

// Random maps are three blocks each way, the last of them partial.
const randomWidth, randomHeight = 41, 37

// EachSeed runs a property as a subtest for each of some seeds, and stops at the
// first that fails. The flag -effort multiplies their number.
func EachSeed(t *testing.T, seeds int, property func(*testing.T, *world.Dice)) {
	for seed := range uint64(seeds * *effort) {
		if !t.Run(fmt.Sprint(seed), func(t *testing.T) { property(t, world.NewDice(seed, "test")) }) {
			t.FailNow()
		}
	}
}

// Pick returns one of some choices.
func Pick[T any](dice *world.Dice, choices ...T) T { return choices[dice.Below(len(choices))] }

// RandomPoint returns a tile of a world.
func RandomPoint(dice *world.Dice, w *world.World) world.Point {
	return w.PointOf(dice.Below(w.Cells()))
}

// RandomProfile returns the movement of any sort of creature.
func RandomProfile(dice *world.Dice) nav.Profile {
	speeds := []fixed.Num{
		fixed.Half, fixed.Ratio(13, 10), fixed.Int(4), fixed.Int(4), fixed.Int(7), fixed.Int(11), fixed.Int(20),
	}
	return nav.Profile{
		Speed:   Pick(dice, speeds...),
		Height:  Pick(dice, 1, 1, 2),
		Rise:    dice.Below(5),
		Gap:     dice.Below(5),
		Sprint:  Pick(dice, 0, 4, 6),
		Fall:    Pick(dice, 0, 2, 4, 4, 9, 40),
		Grapple: Pick(dice, 0, 0, 8),
		Climb:   dice.Chance(70),
		Fly:     dice.Chance(12),
		Doors:   dice.Chance(50),
	}
}

// RandomDrawing returns a random mix of every shape of tile.
func RandomDrawing(dice *world.Dice) string {
	w := Draw(Hall(randomWidth, randomHeight))
	for range dice.Between(40, 220) {
		PaintRandom(dice, w)
	}
	return drawTiles(w)
}

func drawTiles(w *world.World) string {
	var drawing []byte
	for p := range w.Bounds().Points() {
		if p.X == 0 {
			drawing = append(drawing, '\n')
		}
		drawing = append(drawing, w.Tile(p).Letter...)
	}
	return string(drawing)
}

// PaintRandom fills a small rectangle somewhere with one kind of tile.
func PaintRandom(dice *world.Dice, w *world.World) {
	patches := []struct {
		letter              rune
		maxWidth, maxHeight int
	}{
		{'#', 9, 1}, {'#', 9, 1}, {'#', 5, 4}, {'#', 1, 1}, {'.', 7, 2}, {'.', 2, 9},
		{'H', 1, 9}, {'H', 2, 3}, {'-', 7, 1}, {'=', 5, 1}, {'+', 1, 2}, {'~', 2, 2},
	}
	patch := Pick(dice, patches...)
	at := RandomPoint(dice, w)
	Paint(w, patch.letter, at, at.Shift(dice.Below(patch.maxWidth), dice.Below(patch.maxHeight)))
}

// Random returns a game on random terrain, under one of three gravities, with
// portals and with lifts that run in any direction.
func Random(dice *world.Dice) *Game {
	g := Must(Start(Draw(RandomDrawing(dice)), Options{Gravity: fixed.Int(Pick(dice, 10, 30, 100))}))
	for range 3 {
		AddRandomLink(dice, g)
	}
	for range 10 {
		PaintRandom(dice, g.World)
	}
	g.Settle()
	return g
}

// AddRandomLink builds a portal or a lift, and clears its way.
func AddRandomLink(dice *world.Dice, g *Game) world.ID {
	from := RandomPoint(dice, g.World)
	to := from
	for to == from || !g.Contains(to) {
		to = from.Shift(Pick(dice, 0, dice.Between(-9, 9)), Pick(dice, 0, dice.Between(-9, 9), dice.Between(-9, 9)))
	}
	kind := Pick(dice, "portal", "lift", "lift")
	if kind == "lift" {
		Paint(g.World, '.', from, to)
	}
	for _, end := range [...]world.Point{from, to} {
		landing := end
		if kind == "lift" {
			landing.X += dice.Between(-1, 1)
		}
		Paint(g.World, '.', landing.Above(), end)
		Paint(g.World, Pick(dice, '#', '='), landing.Below(), landing.Below())
	}
	return g.PutLink(kind, from, to)
}

// RestingTiles lists the tiles where a view's creature can stay.
func RestingTiles(w *world.World, view nav.View) (tiles []world.Point) {
	for p := range w.Bounds().Points() {
		if view.Rests(p) {
			tiles = append(tiles, p)
		}
	}
	return tiles
}

// LivelyDrawing returns a random drawing that is dry, and has much ice, with caps and springs.
func LivelyDrawing(dice *world.Dice) string {
	w := Draw(strings.ReplaceAll(RandomDrawing(dice), "~", "."))
	for p := range w.Bounds().Points() {
		onFloor := w.Tile(p) == w.Air() && w.Tile(p.Below()).Solid
		switch {
		case w.Tile(p).Letter == "#" && dice.Chance(70):
			Paint(w, 'I', p, p)
		case onFloor && dice.Chance(25), w.Tile(p).Platform && dice.Chance(50):
			Paint(w, 'n', p, p)
		case onFloor && dice.Chance(20):
			Paint(w, '/', p, p)
		}
	}
	return drawTiles(w)
}
