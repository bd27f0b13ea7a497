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
	"colony/world"
)

var update = flag.Bool("update", false, "rewrite the seed catalogue")

func surveys(t *testing.T, seeds uint64, foes int) (all []survey) {
	t.Helper()
	catalog, spec := baseRules(t)
	for seed := range seeds {
		plan, err := worldgen.Generate(catalog, spec, seed, world.Point{}, foes)
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, survey{plan, catalog})
	}
	return all
}

// spread returns a test of which tiles are joined to the hearth by those that pass.
func (s survey) spread(passes func(*world.Tile) bool) func(world.Point) bool {
	found := make([]bool, len(s.Ground.Tiles))
	for queue := []world.Point{*s.Home}; len(queue) > 0; queue = queue[1:] {
		p := queue[0]
		for _, q := range [...]world.Point{p.Above(), p.Below(), p.Shift(-1, 0), p.Shift(1, 0)} {
			if cell := q.Y*s.Ground.Width + q.X; s.bounds().Contains(q) && !found[cell] && passes(s.tile(q)) {
				found[cell], queue = true, append(queue, q)
			}
		}
	}
	return func(p world.Point) bool { return found[p.Y*s.Ground.Width+p.X] }
}

// unrest finds what would move in the first ticks of the real world.
func (s survey) unrest() error {
	ground := s.Ground
	ground.Tiles = slices.Clone(ground.Tiles)
	w := world.New(world.Options{Catalog: s.catalog, Ground: ground})
	var moved error
	for _, kind := range []world.EventKind{world.FillChanged, world.TileChanged} {
		w.On(kind, func(e world.Event) { moved = fmt.Errorf("what is at %v is not at rest", e.At) })
	}
	for range 10 {
		w.BeginTick()
		w.Flow()
		w.Dispatch()
	}
	if moved == nil && !w.Still() {
		return errors.New("the fluids are still being looked at")
	}
	return moved
}

func (s survey) danger() error {
	const calm = 25
	for p := range s.Home.Around(calm).Clip(s.bounds()).Points() {
		if tile := s.tile(p); tile.Fluid != nil || tile.Falls {
			return fmt.Errorf("the %s at %v is near the hearth", tile.Name, p)
		}
	}
	outdoors := s.spread(func(t *world.Tile) bool { return !t.Solid })
	for _, c := range s.Creatures {
		roams := c.Kind == "deer" || c.Kind == "boar"
		if c.Kind != "dwarf" && (c.At.Distance(*s.Home) <= calm || outdoors(c.At) != roams) {
			return fmt.Errorf("the %s at %v is near the hearth, or on the wrong side of the ground", c.Kind, c.At)
		}
	}
	return nil
}

func (s survey) buildings(kind string) []worldgen.Building {
	return slices.DeleteFunc(slices.Clone(s.Buildings), func(b worldgen.Building) bool { return b.Kind != kind })
}

// deadEnd finds a forge or a vault to which no dry way can be dug.
func (s survey) deadEnd() error {
	reached := s.spread(func(t *world.Tile) bool { return t.Fluid == nil && t.Name != "bedrock" && t.Name != "vault_wall" })
	forges := s.buildings("deep_forge")
	if len(forges) != 1 || !reached(forges[0].At) {
		return fmt.Errorf("there is not one Deep Forge with a way to it: %v", forges)
	}
	for dx := range 3 {
		if !s.tile(forges[0].At.Shift(dx, 1)).Solid {
			return errors.New("the Deep Forge has no floor")
		}
	}
	for p := range s.bounds().Points() {
		if slices.Contains(s.tile(p).Tags, "offer") && !reached(p) {
			return fmt.Errorf("the vault at %v is sealed", p)
		}
	}
	return nil
}

func TestAWorldOfTheUsualSizeHasEverything(t *testing.T) {
	twists := map[string]bool{}
	for seed, s := range surveys(t, 40, 100) {
		twists[s.Twist] = true
		features, relics := s.features(), 0
		for name, least := range map[string]int{
			"slate": 3000, "basalt": 3000, "water": 80, "lava": 60, "sand": 50, "gravel": 50, "cave_fungus": 30,
			"mithril_vein": 40, "gold_vein": 40, "iron_vein": 40, "coal_vein": 200,
		} {
			if features[name] < least {
				t.Errorf("seed %d has %d of %s, and should have at least %d", seed, features[name], name, least)
			}
		}
		for _, tile := range s.catalog.Tiles() {
			if slices.Contains(tile.Tags, "offer") && features[tile.Name] == 1 {
				relics++
			}
		}
		if portals := len(s.buildings("portal")); relics != 12 || portals == 0 || len(s.Creatures) < 35 || len(s.Creatures) > 60 {
			t.Errorf("seed %d has %d different relics, %d portals and %d creatures", seed, relics, portals, len(s.Creatures))
		}
		if strings.Contains(s.Twist, "ironless") && features["scrap_heap"] < 12 {
			t.Errorf("seed %d is ironless, with only %d heaps of scrap", seed, features["scrap_heap"])
		}
	}
	if len(twists) != 3 || twists[""] {
		t.Errorf("the twists are %v", twists)
	}
}

func TestTheShareOfFoesChangesNothingElse(t *testing.T) {
	foes := func(s survey) int {
		return len(slices.DeleteFunc(slices.Clone(s.Creatures), func(c worldgen.Creature) bool { return c.Kind == "dwarf" || c.Kind == "deer" }))
	}
	usual := surveys(t, 3, 100)
	for _, share := range []int{0, 50, 150} {
		for seed, s := range surveys(t, 3, share) {
			if want := foes(usual[seed]) * share / 100; foes(s) != want || !slices.Equal(s.Ground.Tiles, usual[seed].Ground.Tiles) {
				t.Errorf("seed %d at %d%%: %d foes, want %d on the same ground", seed, share, foes(s), want)
			}
		}
	}
}

// Players share seeds, so a change to what one makes should be a deliberate one.
func TestSeedCatalogue(t *testing.T) {
	const path = "testdata/seeds.txt"
	var catalogue strings.Builder
	for seed, s := range surveys(t, 12, 100) {
		f, twist := s.features(), strings.FieldsFunc(s.Twist, func(r rune) bool { return r == ':' || r == ',' })[0]
		fmt.Fprintf(&catalogue, "seed %d: %s. %s.\n  hearth %v, forge %v, creatures %d, cave %d, water %d, lava %d, iron %d, mithril %d, map %08x\n",
			seed, s.Name, twist, *s.Home, s.buildings("deep_forge")[0].At, len(s.Creatures),
			f["cave"], f["water"], f["lava"], f["iron_vein"], f["mithril_vein"], crc32.ChecksumIEEE([]byte(s.String())))
	}
	if *update {
		if err := os.WriteFile(path, []byte(catalogue.String()), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if want, err := os.ReadFile(path); err != nil || string(want) != catalogue.String() {
		t.Errorf("the seeds have changed (%v); if that is meant, run this test with -update. They are now:\n%s", err, &catalogue)
	}
}
