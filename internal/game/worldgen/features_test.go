package worldgen_test

import (
	"errors"
	"flag"
	"fmt"
	"hash/crc32"
	"os"
	"slices"
	"strings"
	"testing"

	"colony/internal/game/worldgen"
	"colony/internal/tools/testgame"
	"colony/world"
)

var update = flag.Bool("update", false, "rewrite the seed catalogue")

// generateWorlds makes worlds of the usual size, for the seeds from 0 up.
func generateWorlds(t *testing.T, seeds uint64, foePercent int) (all []generated) {
	t.Helper()
	catalog, spec := baseRules(t)
	for seed := range seeds {
		plan, err := worldgen.Generate(catalog, spec, seed, world.Point{}, foePercent)
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, generated{plan, catalog})
	}
	return all
}

// floodFill returns a test of whether a tile is joined to the hearth by tiles that pass.
func (w generated) floodFill(passes func(*world.Tile) bool) func(world.Point) bool {
	found := make([]bool, len(w.Ground.Tiles))
	queue := []world.Point{*w.Home}
	for len(queue) > 0 {
		p := queue[0]
		queue = queue[1:]
		for _, q := range [...]world.Point{p.Above(), p.Below(), p.Shift(-1, 0), p.Shift(1, 0)} {
			if w.bounds().Contains(q) && !found[w.cell(q)] && passes(w.tile(q)) {
				found[w.cell(q)] = true
				queue = append(queue, q)
			}
		}
	}
	return func(p world.Point) bool { return found[w.cell(p)] }
}

// checkAtRest checks that nothing flows or falls in the first ticks.
func (w generated) checkAtRest() error {
	ground := w.Ground
	ground.Tiles = slices.Clone(ground.Tiles)
	running := world.New(world.Options{Catalog: w.catalog, Ground: ground})
	var moved error
	for _, kind := range []world.EventKind{world.FillChanged, world.TileChanged} {
		running.On(kind, func(e world.Event) { moved = fmt.Errorf("what is at %v is not at rest", e.At) })
	}
	for range 10 {
		running.BeginTick()
		running.Flow()
		running.Dispatch()
	}
	if moved == nil && !running.Still() {
		return errors.New("the fluids are still being looked at")
	}
	return moved
}

// checkSafeStart checks that nothing dangerous is near the hearth, and that only deer and
// boars are outdoors.
func (w generated) checkSafeStart() error {
	const safeRadius = 25
	for p := range w.Home.Around(safeRadius).Clip(w.bounds()).Points() {
		if tile := w.tile(p); tile.Fluid != nil || tile.Falls {
			return fmt.Errorf("the %s at %v is near the hearth", tile.Name, p)
		}
	}
	outdoors := w.floodFill(func(t *world.Tile) bool { return !t.Solid })
	for _, c := range w.Creatures {
		roams := c.Kind == "deer" || c.Kind == "boar"
		if c.Kind != "dwarf" && (c.At.Distance(*w.Home) <= safeRadius || outdoors(c.At) != roams) {
			return fmt.Errorf("the %s at %v is near the hearth, or on the wrong side of the ground", c.Kind, c.At)
		}
	}
	return nil
}

func (w generated) buildings(kind string) []worldgen.Building {
	return slices.DeleteFunc(slices.Clone(w.Buildings), func(b worldgen.Building) bool { return b.Kind != kind })
}

// checkGoalsReachable checks that a dry way can be dug to the forge, and to every vault.
func (w generated) checkGoalsReachable() error {
	reached := w.floodFill(func(t *world.Tile) bool {
		return t.Fluid == nil && t.Name != "bedrock" && t.Name != "vault_wall"
	})
	forges := w.buildings("deep_forge")
	if len(forges) != 1 || !reached(forges[0].At) {
		return fmt.Errorf("there is not one Deep Forge with a way to it: %v", forges)
	}
	for dx := range 3 {
		if !w.tile(forges[0].At.Shift(dx, 1)).Solid {
			return errors.New("the Deep Forge has no floor")
		}
	}
	for p := range w.bounds().Points() {
		if slices.Contains(w.tile(p).Tags, "offer") && !reached(p) {
			return fmt.Errorf("the vault at %v is sealed", p)
		}
	}
	return nil
}

func TestAWorldOfTheUsualSizeHasEverything(t *testing.T) {
	twists := map[string]bool{}
	for seed, w := range generateWorlds(t, testgame.Size[uint64](12, 40), 100) {
		twists[w.Twist] = true
		features := w.features()
		for name, least := range map[string]int{
			"slate": 3000, "basalt": 3000, "water": 80, "lava": 60, "sand": 50, "gravel": 50, "cave_fungus": 30,
			"mithril_vein": 40, "gold_vein": 40, "iron_vein": 40, "coal_vein": 200,
		} {
			if features[name] < least {
				t.Errorf("seed %d has %d of %s, and should have at least %d", seed, features[name], name, least)
			}
		}
		relics := 0
		for _, tile := range w.catalog.Tiles() {
			if slices.Contains(tile.Tags, "offer") && features[tile.Name] == 1 {
				relics++
			}
		}
		portals := len(w.buildings("portal"))
		if relics != 12 || portals == 0 || len(w.Creatures) < 35 || len(w.Creatures) > 60 {
			t.Errorf("seed %d has %d different relics, %d portals and %d creatures",
				seed, relics, portals, len(w.Creatures))
		}
		if strings.Contains(w.Twist, "ironless") && features["scrap_heap"] < 12 {
			t.Errorf("seed %d is ironless, with only %d heaps of scrap", seed, features["scrap_heap"])
		}
	}
	if len(twists) != 3 || twists[""] {
		t.Errorf("the twists are %v", twists)
	}
}

func TestTheShareOfFoesChangesNothingElse(t *testing.T) {
	foes := func(w generated) (count int) {
		for _, c := range w.Creatures {
			if c.Kind != "dwarf" && c.Kind != "deer" {
				count++
			}
		}
		return count
	}
	usual := generateWorlds(t, 3, 100)
	for _, share := range []int{0, 50, 150} {
		for seed, w := range generateWorlds(t, 3, share) {
			want := foes(usual[seed]) * share / 100
			if foes(w) != want || !slices.Equal(w.Ground.Tiles, usual[seed].Ground.Tiles) {
				t.Errorf("seed %d at %d%%: %d foes, want %d on the same ground", seed, share, foes(w), want)
			}
		}
	}
}

// Players share seeds, so a change to what one makes should be a deliberate one.
func TestSeedCatalogue(t *testing.T) {
	const path = "testdata/seeds.txt"
	var catalogue strings.Builder
	for seed, w := range generateWorlds(t, 12, 100) {
		f := w.features()
		twist := strings.FieldsFunc(w.Twist, func(r rune) bool { return r == ':' || r == ',' })[0]
		fmt.Fprintf(&catalogue, "seed %d: %s. %s.\n", seed, w.Name, twist)
		fmt.Fprintf(&catalogue, "  hearth %v, forge %v, creatures %d, ",
			*w.Home, w.buildings("deep_forge")[0].At, len(w.Creatures))
		fmt.Fprintf(&catalogue, "cave %d, water %d, lava %d, iron %d, mithril %d, map %08x\n",
			f["cave"], f["water"], f["lava"], f["iron_vein"], f["mithril_vein"], crc32.ChecksumIEEE([]byte(w.String())))
	}
	if *update {
		if err := os.WriteFile(path, []byte(catalogue.String()), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if want, err := os.ReadFile(path); err != nil || string(want) != catalogue.String() {
		t.Errorf("the seeds have changed (%v); if that is meant, run this test with -update. They are now:\n%s",
			err, &catalogue)
	}
}
