package bench_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"colony/internal/game/worldgen"
	"colony/internal/sim"
	"colony/internal/tools/bench"
	"colony/internal/tools/testgame"
	"colony/saves"
	"colony/world"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func advance(t testing.TB, c *bench.Colony) {
	t.Helper()
	if err := c.GiveOrders(); err != nil {
		t.Fatal(err)
	}
	c.Step()
}

func TestTheMineHasEveryKindOfWork(t *testing.T) {
	t.Parallel()
	c := must(bench.NewColony(100, sim.Options{}))
	seen := map[string]bool{}
	for range 500 {
		advance(t, c)
		if c.Tick()%25 != 0 {
			continue
		}
		if err := c.Check(); err != nil {
			t.Fatalf("tick %d: %v", c.Tick(), err)
		}
		r := testgame.Report{Report: c.Game.View().Report()}
		for _, creature := range r.Creatures {
			seen[creature.Action] = true
		}
		if busy, all := c.Game.View().Busy(); r.Stranded() != "" || busy*100 < all*85 {
			t.Fatalf("at tick %d, %d of %d are busy, and %q is stranded", c.Tick(), busy, all, r.Stranded())
		}
		seen["block"] = r.Count("block") > 0
	}
	for _, work := range []string{"dig", "haul", "craft", "eat", "attack", "block"} {
		if !seen[work] {
			t.Errorf("there was no %s", work)
		}
	}
}

func TestACrowdIsTheSameWhenReloaded(t *testing.T) {
	t.Parallel()
	original := must(bench.NewColony(100, sim.Options{}))
	twin := must(bench.NewColony(100, sim.Options{}))
	for range testgame.Size(160, 400) {
		advance(t, original)
		advance(t, twin)
		if twin.Tick()%testgame.Size(53, 13) == 0 {
			twin.Game = must(sim.Open(must(twin.File()), sim.Options{}))
			if must(twin.Hash()) != must(original.Hash()) {
				t.Fatalf("they differ by tick %d", twin.Tick())
			}
		}
	}
}

func TestAResultAddsUp(t *testing.T) {
	r := must(must(bench.NewColony(10, sim.Options{})).Measure(20, func() {}))
	phases := 0.0
	for _, phase := range r.Phases {
		phases += phase.Mean
	}
	addsUp := 0.999*r.Mean <= phases && phases <= 1.001*r.Mean
	if !addsUp || r.P99 != r.Worst || !strings.Contains(r.String(), "  physics ") {
		t.Errorf("the phases come to %f in\n%v", phases, r)
	}
}

func BenchmarkNewWorld(b *testing.B) {
	for b.Loop() {
		g := must(sim.New(sim.Options{Seed: 1}))
		g.View().Scene(g.View().Overview().Home.Around(40))
	}
}

func BenchmarkSaveAndLoad(b *testing.B) {
	g := testgame.New(b, sim.Options{Seed: 1})
	path := filepath.Join(b.TempDir(), "a.save")
	for range 6000 {
		g.Step()
	}
	b.Run("save", func(b *testing.B) {
		for b.Loop() {
			if err := saves.Write(path, must(g.File())); err != nil {
				b.Fatal(err)
			}
		}
	})
	b.Run("load", func(b *testing.B) {
		for b.Loop() {
			loaded := must(sim.Load(path, sim.Options{}))
			loaded.View().Scene(loaded.View().Overview().Home.Around(40))
		}
	})
}

// mothsMod adds a creature whose sensor, considerations and movement are all Lua functions.
const mothsMod = `
	colony.creature "moth" { move = { fly = true }, memory = { trips = 0 }, actions = { "flit", "settle" } }
	colony.action "flit" {
		sensor = colony.sense { as = "spot", function(self)
			local x, y = unpack(self:tile())
			x = x + colony.random(-4, 4)
			return not colony.solid(x, y) and { x, y } or nil
		end },
		considerations = { function(self) return 1 / (1 + self.memory.trips % 3) end },
		tree = colony.sequence {
			function(self, board) return self:go(board.spot) end,
			function(self) self.memory.trips = self.memory.trips + 1 end,
		},
	}
	colony.action "settle" {
		considerations = { function(self) return self:health() / 200 end },
		tree = colony.wait { ticks = 5, vary = 5 },
	}`

// newOpenGame returns a game with one dwarf, in a world whose top half is air and
// whose bottom half is stone. Each mod is Lua source.
func newOpenGame(b *testing.B, size world.Point, mods ...string) *testgame.Game {
	options := sim.Options{Difficulty: "peaceful", Layout: func(catalog *world.Catalog) (worldgen.Plan, error) {
		air, stone := must(catalog.Tile("air")).ID, must(catalog.Tile("stone")).ID
		tiles := slices.Repeat([]world.TileID{air}, size.X*size.Y/2)
		tiles = append(tiles, slices.Repeat([]world.TileID{stone}, size.X*size.Y/2)...)
		return worldgen.Plan{
			Ground: world.Ground{
				Width:  size.X,
				Height: size.Y,
				Tiles:  tiles,
				Backs:  slices.Clone(tiles),
				Seen:   slices.Repeat([]bool{true}, len(tiles)),
			},
			Creatures: []worldgen.Creature{{Kind: "dwarf", At: world.Pt(1, size.Y/2-1)}},
		}, nil
	}}
	for _, mod := range mods {
		options.Mods = append(options.Mods, testgame.Write(b, "mod.lua", mod))
	}
	return testgame.New(b, options)
}

func benchmarkTick(b *testing.B, g *testgame.Game) {
	for range 30 {
		g.Step()
	}
	for b.Loop() {
		g.Step()
	}
	if failures := g.ScriptFailures(); len(failures) > 0 {
		b.Fatal(failures)
	}
}

func BenchmarkTickOf1000CreaturesInLua(b *testing.B) {
	g := newOpenGame(b, world.Pt(256, 64), mothsMod)
	for i := range 1000 {
		g.Order(fmt.Sprintf("spawn moth %d,%d", 3+i%250, 4+i/250*6))
	}
	benchmarkTick(b, g)
}

func BenchmarkTickAtRest(b *testing.B) {
	largest := world.Pt(world.MaxWidth, world.MaxHeight)
	floor := largest.Y/2 - 1
	b.Run("empty", func(b *testing.B) { benchmarkTick(b, newOpenGame(b, largest)) })
	b.Run("100000 items", func(b *testing.B) {
		g := newOpenGame(b, largest)
		for x := range 4000 {
			g.Order(fmt.Sprintf("spawn stone %d,%d 500", x+10, floor)) // 25 stacks
		}
		benchmarkTick(b, g)
	})
	b.Run("100000 marks", func(b *testing.B) {
		g := newOpenGame(b, largest)
		g.Order(fmt.Sprintf("dig 0,%d 3999,%d", floor+10, floor+34))
		benchmarkTick(b, g)
	})
}

func TestAMineOfManyMarksStillShowsWhyEachWaits(t *testing.T) {
	t.Parallel()
	c := must(bench.NewColony(200, sim.Options{}))
	advance(t, c)
	c.Game.View().Overview()
	advance(t, c)
	r := c.Game.View().Report()
	scene := c.View().Scene(c.Game.View().Overview().Bounds)
	shown := 0
	for _, order := range r.Orders {
		if order.Blocked == "behind" && scene.At(world.Pt(order.Tile[0], order.Tile[1])).Blocked != "" {
			shown++
		}
	}
	// The scene's reasons are a tick older than the report's, so a few may differ.
	all := strings.Count(fmt.Sprint(r.Orders), "behind")
	if len(r.Orders) < 1500 || all == 0 || shown < all*9/10 {
		t.Errorf("of %d marks, %d are behind others, and the scene shows %d", len(r.Orders), all, shown)
	}
}
