package worldgen_test

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"testing"

	"colony/internal/game/story"
	"colony/internal/game/worldgen"
	"colony/internal/lua/script"
	"colony/internal/sim"
	"colony/internal/tools/testgame"
	"colony/world"
)

func TestEveryExpeditionsWorldCanBeWon(t *testing.T) {
	scripts, err := script.Load(script.Options{})
	if err != nil {
		t.Fatal(err)
	}
	catalog, _ := baseRules(t)
	start, err := scripts.Rules.Story.Start("delvers")
	if err != nil {
		t.Fatal(err)
	}
	spec := scripts.Rules.WorldOf(story.Opening{Start: start})
	surfaces := map[string]int{}
	for seed := range uint64(48) {
		plan, err := worldgen.Generate(catalog, spec, seed, world.Point{}, 100)
		if err != nil {
			t.Fatal(err)
		}
		w := generated{plan, catalog}
		for _, b := range plan.Buildings { // as a gate does, once it is in a game
			if fills := scripts.Rules.Work.Buildings[b.Kind].Fills; fills != nil && fills.Off != "" {
				shut, _ := catalog.Tile(fills.Off)
				w.Ground.Tiles[w.cell(b.At)] = shut.ID
			}
		}
		surfaces[plan.Landscape.Name]++
		if err := cmp.Or(w.checkBarriers(), w.checkCamp(), w.checkRoads(), w.checkRiches(), w.checkAtRest()); err != nil {
			t.Errorf("seed %d, %s: %v", seed, plan.Landscape.Name, err)
		}
	}
	for _, name := range []string{"valley", "cliff", "lake", "peak"} {
		if surfaces[name] < 4 {
			t.Errorf("%s is rare: %v", name, surfaces)
		}
	}
}

// checkBarriers wants three kinds, each with no natural ground from edge to edge, under plain rock.
func (w generated) checkBarriers() error {
	kinds := map[string]bool{}
	for _, b := range w.Barriers {
		kinds[b.Kind] = true
		for x := range w.Ground.Width {
			for y := b.Top - 3; y < b.Top; y++ {
				if tile := w.tile(world.Pt(x, y)); !tile.Solid || tile.Falls {
					return fmt.Errorf("there is %s at %d,%d, over %s", tile.Name, x, y, b.Kind)
				}
			}
			barred := false
			for y := b.Top; y <= b.Bottom; y++ {
				p := world.Pt(x, y)
				back := w.catalog.Tiles()[w.Ground.Backs[w.cell(p)]]
				barred = barred || slices.Contains(back.Tags, "barrier") || w.tile(p).Name == "bedrock"
			}
			if !barred {
				return fmt.Errorf("%s has a hole at x = %d", b.Kind, x)
			}
		}
	}
	if len(kinds) != 3 || len(w.Barriers) != 3 {
		return fmt.Errorf("its barriers are %v", w.Barriers)
	}
	return nil
}

func (w generated) checkCamp() error {
	home := *w.Home
	for dx := -12; dx <= 12; dx++ {
		if w.surface(home.X+dx) != home.Y+1 {
			return fmt.Errorf("the camp is not level at x = %d", home.X+dx)
		}
	}
	for p := range world.Span(home.Shift(-20, 1), world.Pt(home.X+20, w.Barriers[0].Top-1)).Points() {
		tile := w.tile(p)
		isSky := p.Y < w.surface(p.X)
		if isSky || tile.Fluid != nil || tile.Falls || tile.Name == "bedrock" || slices.Contains(tile.Tags, "ward") {
			return fmt.Errorf("there is %s at %v, under the camp", tile.Name, p)
		}
	}
	return nil
}

// walk returns the tiles of the surface that lead from the camp toward one edge, in steps of one row at most.
func (w generated) walk(side int) (path []world.Point) {
	floor := func(x int) (y int) {
		for tile := w.tile(world.Pt(x, y)); !tile.Solid && !tile.Platform; tile = w.tile(world.Pt(x, y)) {
			y++
		}
		return y - 1
	}
	for p := *w.Home; ; {
		path = append(path, p)
		if !w.bounds().Contains(p.Shift(side, 0)) {
			return path
		}
		next := world.Pt(p.X+side, floor(p.X+side))
		if next.Distance(p) > 1 || w.tile(next).Fluid != nil {
			return path
		}
		p = next
	}
}

// checkRoads wants each side that is not closed, and no other, to be walked to its edge, past enough trees.
func (w generated) checkRoads() error {
	trees := 0
	for i, closed := range []bool{w.Landscape.WestClosed, w.Landscape.EastClosed} {
		path := w.walk(2*i - 1)
		end := path[len(path)-1]
		if open := end.X == 0 || end.X == w.Ground.Width-1; open == closed {
			return fmt.Errorf("the way ends at %v, on a side for which closed is %t", end, closed)
		}
		for _, p := range path {
			if w.tile(p).Name == "tree" {
				trees++
			}
		}
	}
	if trees < 18 {
		return fmt.Errorf("only %d trees can be walked to", trees)
	}
	return nil
}

func (w generated) checkRiches() error {
	if !slices.ContainsFunc(w.Buildings, func(b worldgen.Building) bool { return b.Kind == "deep_forge" }) {
		return errors.New("it has no forge")
	}
	b := w.Barriers
	for _, want := range []struct {
		ore                string
		top, bottom, least int
	}{
		{"copper_vein", 0, b[0].Top, 60},
		{"iron_vein", b[0].Bottom, b[1].Top, 60},
		{"coal_vein", b[0].Bottom, b[1].Top, 60},
		{"gold_vein", b[1].Bottom, w.Ground.Height - 1, 20},
		{"mithril_vein", b[2].Bottom, w.Ground.Height - 1, 12},
	} {
		count := 0
		for p := range world.Span(world.Pt(0, want.top), world.Pt(w.Ground.Width-1, want.bottom)).Points() {
			if w.tile(p).Name == want.ore {
				count++
			}
		}
		if count < want.least {
			return fmt.Errorf("it has %d of %s in its layer, and should have %d", count, want.ore, want.least)
		}
	}
	return nil
}

// The real flow and the real rule for weak ground judge a few of the worlds too.
func TestAnExpeditionsWorldStartsAtRest(t *testing.T) {
	for seed := range uint64(testgame.Size(2, 8)) {
		g := testgame.New(t, sim.Options{Seed: seed, Start: "delvers", Difficulty: "peaceful"})
		g.CheckEvery = 80
		before := g.Wait(0)
		for y, row := range g.Wait(80).Map {
			if row != before.Map[y] {
				t.Errorf("seed %d: row %d has changed:\n%s\n%s", seed, y, before.Map[y], row)
				break
			}
		}
	}
}

func TestAMistakeInASurfaceIsNamed(t *testing.T) {
	for sides, want := range map[string]string{
		`{ {} }`: "two sides",
		`{ { closed = true }, { closed = true } }`:                            "one at most is closed",
		`{ {}, { stretches = { { length = 3, fluid = "water" } } } }`:         "needs a dip",
		`{ {}, { stretches = { { length = 3, dip = 1, fluid = "sand" } } } }`: "sand is not a fluid",
		`{ {}, { stretches = { { length = 3, plants = { tre = 1 } } } } }`:    "tre",
	} {
		mod := fmt.Sprintf(`colony.extend("world", "mountain", { surfaces = { { name = "s", sky = 9, sides = %s } } })`, sides)
		_, err := sim.New(sim.Options{Mods: []string{testgame.Write(t, "m.lua", mod)}})
		testgame.WantError(t, sides, err, want)
	}
}
