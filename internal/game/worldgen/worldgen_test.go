package worldgen_test

import (
	"cmp"
	"colony/internal/sim/view"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"colony/internal/game/story"
	"colony/internal/game/worldgen"
	"colony/internal/lua/script"
	"colony/internal/sim"
	"colony/internal/tools/testgame"
	"colony/world"
)

func baseRules(t *testing.T) (*world.Catalog, worldgen.Spec) {
	t.Helper()
	scripts, err := script.Load(script.Options{})
	if err != nil {
		t.Fatal(err)
	}
	catalog, err := world.NewCatalog(scripts.Rules.Tiles, scripts.Rules.Kinds)
	if err != nil {
		t.Fatal(err)
	}
	return catalog, scripts.Rules.WorldOf(story.Opening{Start: scripts.Rules.Story.Starts[0]})
}

// generated is a generated world, with ways to look at it.
type generated struct {
	worldgen.Plan
	catalog *world.Catalog
}

func (w generated) bounds() world.Rect {
	return world.Rect{Max: world.Pt(w.Ground.Width-1, w.Ground.Height-1)}
}

func (w generated) cell(p world.Point) int { return p.Y*w.Ground.Width + p.X }

func (w generated) tile(p world.Point) *world.Tile {
	return w.catalog.Tiles()[w.Ground.Tiles[w.cell(p)]]
}

func (w generated) seen(p world.Point) bool { return w.Ground.Seen[w.cell(p)] }

func (w generated) surface(x int) (y int) {
	for !w.tile(world.Pt(x, y)).Solid {
		y++
	}
	return y
}

// features counts the tiles by name, and some by what they mean to a player.
func (w generated) features() map[string]int {
	counts := map[string]int{}
	for p := range w.bounds().Points() {
		tile := w.tile(p)
		counts[tile.Name]++
		if slices.Contains(tile.Tags, "ore") && w.seen(p) {
			counts["ore in view"]++
		}
		if !tile.Solid && !w.seen(p) {
			counts["cave"]++
		}
	}
	return counts
}

// check returns the first reason why the world is not fit to settle.
func (w generated) check() error {
	for x := range w.Ground.Width {
		if step := w.surface(x) - w.surface(max(x-1, 0)); step < -1 || step > 1 || w.surface(x) < 3 {
			return fmt.Errorf("the surface cannot be walked at x = %d", x)
		}
		if w.tile(world.Pt(x, w.Ground.Height-1)).Name != "bedrock" {
			return fmt.Errorf("the floor is open at x = %d", x)
		}
	}
	for p := range w.bounds().Points() {
		if w.tile(p).NeedsFloor && !w.tile(p.Below()).Solid {
			return fmt.Errorf("the %s at %v has no floor", w.tile(p).Name, p)
		}
		if w.tile(p).Solid || !w.seen(p) {
			continue
		}
		for q := range p.Around(1).Points() {
			if w.bounds().Contains(q) && !w.seen(q) {
				return fmt.Errorf("%v is unseen, beside the open tile %v", q, p)
			}
		}
	}
	features := w.features()
	for name, least := range map[string]int{
		"tree": 6, "berry_bush": 4, "dirt": 50, "stone": 200, "cave": 10, "ore in view": 2,
		"copper_vein": 1, "coal_vein": 1, "iron_vein": 1, "gold_vein": 1, "gem_vein": 1,
	} {
		if features[name] < least {
			return fmt.Errorf("it has %d of %s, and should have at least %d", features[name], name, least)
		}
	}
	return cmp.Or(w.checkAtRest(), w.checkSafeStart(), w.checkGoalsReachable())
}

func (w generated) String() string {
	var picture strings.Builder
	for p := range w.bounds().Points() {
		if p.X == 0 {
			picture.WriteByte('\n')
		}
		picture.WriteString(w.tile(p).Letter)
	}
	return picture.String()
}

func TestEveryWorldIsFitToSettle(t *testing.T) {
	catalog, spec := baseRules(t)
	for _, sample := range []struct {
		size  world.Point
		seeds uint64
	}{
		{world.Pt(worldgen.MinWidth, worldgen.MinHeight), 300},
		{world.Pt(49, 33), 50},
		{world.Pt(96, 64), 60},
		{world.Pt(128, 72), 30},
		{world.Pt(48, 400), 10},
		{world.Pt(700, 32), 10},
		{world.Point{}, 30}, // the usual size
	} {
		for seed := range sample.seeds / testgame.Size[uint64](5, 1) {
			plan, err := worldgen.Generate(catalog, spec, seed, sample.size, 100)
			if err != nil {
				t.Fatal(err)
			}
			w := generated{plan, catalog}
			if err := w.check(); err != nil {
				t.Errorf("seed %d, size %v: %v%v", seed, sample.size, err, w)
				break
			}
		}
	}
}

func TestFiveNamedDwarvesCanWalkTheWholeSurface(t *testing.T) {
	for seed := range uint64(testgame.Size(3, 8)) {
		g := testgame.New(t, sim.Options{Seed: seed, Size: world.Pt(48+20*int(seed), 32+5*int(seed))})
		r := g.Wait(5)
		r.Creatures = slices.DeleteFunc(r.Creatures, func(c view.ReportedCreature) bool { return c.Kind != "dwarf" })
		if len(r.Creatures) != 5 || r.Buildings[0].Kind != "hearth" || r.Buildings[0].Tile != r.Home {
			g.Failf("seed %d: there are not five dwarves and a hearth", seed)
		}
		for _, c := range r.Creatures {
			if c.Name == "" || c.Stranded || c.Tile[1] != r.Home[1] {
				g.Failf("seed %d: %+v is not a named dwarf at home", seed, c)
			}
		}
		tiles, err := g.View().Reach(r.Creatures[0].ID)
		for x := range len(r.Map[0]) {
			if !slices.ContainsFunc(tiles, func(p world.Point) bool { return p.X == x }) {
				g.Failf("seed %d: column %d is out of reach (%v)", seed, x, err)
			}
		}
	}
}

func TestASeedAloneDecidesTheWorld(t *testing.T) {
	catalog, spec := baseRules(t)
	generate := func(seed uint64) worldgen.Plan {
		plan, err := worldgen.Generate(catalog, spec, seed, world.Pt(64, 48), 100)
		if err != nil {
			t.Fatal(err)
		}
		return plan
	}
	first := generate(7)
	if slices.Equal(first.Ground.Tiles, generate(8).Ground.Tiles) || !reflect.DeepEqual(first, generate(7)) {
		t.Error("a world must be the same for the same seed, and differ for another")
	}
}

func TestBadSizesAndSpecsAreNamed(t *testing.T) {
	catalog, spec := baseRules(t)
	tiny, misspelt, noLayers := spec, spec, spec
	ragged, unknownLetter, unknownLayer, tooWide := spec, spec, spec, spec
	ragged.Sites = []worldgen.Site{{Map: "... ..", Layer: "stone"}}
	unknownLetter.Sites = []worldgen.Site{{Map: ".§.", Layer: "stone"}}
	unknownLayer.Sites = []worldgen.Site{{Map: "...", Layer: "stoen"}}
	tooWide.Sites = []worldgen.Site{{Map: strings.Repeat(".", 60), Layer: "stone", Goal: true}}
	tiny.Size = world.Pt(5, 5)
	misspelt.Floor = "bedrok"
	noLayers.Layers = nil
	for _, c := range []struct {
		spec worldgen.Spec
		size world.Point
		want string
	}{
		{spec, world.Pt(47, 32), "the least is 48x32"},
		{spec, world.Pt(4097, 32), "4096x1024"},
		{tiny, world.Point{}, spec.Source + ": mountain: a world of 5x5"},
		{misspelt, world.Pt(48, 32), `did you mean "bedrock"?`},
		{ragged, world.Pt(48, 32), "sites: entry 1: its map needs rows"},
		{unknownLetter, world.Pt(48, 32), "'§' is in no key"},
		{unknownLayer, world.Pt(48, 32), `did you mean "stone"?`},
		{tooWide, world.Pt(48, 32), "no room for a goal of 60x1"},
		{noLayers, world.Pt(48, 32), "needs a layer"},
	} {
		_, err := worldgen.Generate(catalog, c.spec, 1, c.size, 100)
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}
