package sim_test

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"colony/internal/sim"
	"colony/internal/sim/command"
	"colony/internal/sim/view"
	"colony/internal/tools/testgame"
	"colony/world"
)

// machineGame is a scenario with some buildings, each written as "gate 3,4" and then any other fields.
func machineGame(t testing.TB, picture, fields string, buildings ...string) *testgame.Game {
	t.Helper()
	return testgame.Scenario(t, picture, buildingsField(buildings)+fields)
}

func buildingsField(buildings []string) string {
	var entries []string
	for _, building := range buildings {
		words := strings.SplitN(building+" ", " ", 3)
		entries = append(entries, fmt.Sprintf("{ kind = %q, at = {%s}, %s }", words[0], words[1], words[2]))
	}
	return "buildings = {" + strings.Join(entries, ", ") + "}, "
}

func switchedOn(g *testgame.Game, x, y int) bool {
	return slices.ContainsFunc(g.View().Figures(world.Pt(x, y).Around(0)), func(f view.Figure) bool { return f.On })
}

func solidAt(g *testgame.Game, x, y int) bool { return g.View().BriefTile(world.Pt(x, y)).Tile.Solid }

func wantWhyAt(t *testing.T, g *testgame.Game, x, y int, want string) {
	t.Helper()
	if why, _ := g.View().Why(world.Pt(x, y)); !strings.Contains(why, want) {
		g.Failf("why %d,%d says %q, want %q", x, y, why, want)
	}
}

func pullNow(g *testgame.Game, x, y int, options string) {
	was := switchedOn(g, x, y)
	g.Order(fmt.Sprintf("pull %d,%d %s", x, y, options))
	g.Until("the lever is thrown", 200, func(testgame.Report) bool { return switchedOn(g, x, y) != was })
}

// wantPullWaits orders a pull, and fails unless it is held up for a reason.
func wantPullWaits(t *testing.T, g *testgame.Game, x, y int, reason string) {
	t.Helper()
	g.Order(fmt.Sprintf("pull %d,%d", x, y))
	if r := g.Wait(80); switchedOn(g, x, y) || r.OrderAt(x, y).Blocked != "would_trap" {
		g.Failf("the pull did not wait")
	}
	wantWhyAt(t, g, x, y, reason)
}

const gateHall = `
	XXXXXXXXXXXXXXXXXXXX
	X.........X........X
	X.........X........X
	X.A................X
	XXXXXXXXXXXXXXXXXXXX`

func TestWiresAreRefusedWithTheCause(t *testing.T) {
	t.Parallel()
	g := machineGame(t, gateHall, "", "lever 4,3", "bed 6,3", "gate 10,3", "plate 8,3")
	g.Order("wire 4,3 10,3", "build lever 1,3")
	for line, want := range map[string]string{
		"wire 5,3 10,3": "no building at 5,3",
		"wire 6,3 10,3": "the bed at 6,3 gives no signal",
		"wire 4,3 6,3":  "the bed at 6,3 takes no signal",
		"wire 10,3 4,3": "name the lever at 4,3 first",
		"wire 4,3 10,3": "already",
		"wire 4,3 99,3": "outside the map",
		"unwire 8,3":    "has no wires",
		"pull 8,3":      "not worked by hand",
		"pull 1,3":      "not been built",
	} {
		testgame.WantError(t, line, g.Try("%s", line), want)
	}
}

func TestWiresWorkAtOnceAndCanBeUndone(t *testing.T) {
	t.Parallel()
	g := machineGame(t, gateHall, "", "lever 4,3", "gate 10,3")
	wantWhyAt(t, g, 10, 3, "No wire leads to it")
	g.Order("wire 4,3 10,3 not")
	if wires := g.View().Wires(); len(wires) != 1 || !wires[0].On || solidAt(g, 10, 3) {
		g.Failf("an inverted wire from a lever that is off did not open the gate: %v", wires)
	}
	g.Order("wire 4,3 10,3", "unwire 10,3")
	g = g.Reloaded()
	g.Order("undo")
	g.Run(12)
	wantWhyAt(t, g, 10, 3, "It is off, since the lever at 4,3 is off.")
	g.Order("undo")
	if wires := g.View().Wires(); len(wires) != 1 || !wires[0].Inverted || solidAt(g, 10, 3) {
		g.Failf("undo did not bring back the inverted wire: %v", wires)
	}
	g.Order("pull 4,3", "erase 4,3")
	if r := g.Wait(12); len(g.View().Wires())+len(r.Orders) > 0 || !solidAt(g, 10, 3) {
		g.Failf("the wire or the order outlived its lever")
	}
}

func TestPlansCanBeWired(t *testing.T) {
	t.Parallel()
	g := machineGame(t, gateHall, `items = { { kind = "wood", at = {3, 3}, count = 3 }, { kind = "stone", at = {3, 3}, count = 2 } }`)
	g.Order("build lever 4,3", "build gate 10,3", "wire 4,3 10,3 not", "cancel 10,3")
	if len(g.View().Wires()) != 0 {
		t.Fatal("a wire outlived its plan")
	}
	g.Order("undo")
	g = g.Reloaded()
	g.Until("both are built", 400, func(r testgame.Report) bool { return len(r.Buildings) == 2 })
	if !switchedOn(g, 10, 3) || solidAt(g, 10, 3) {
		g.Failf("the gate does not follow the wire that was planned")
	}
}

func TestAGateIsBuiltAndRemovedAsAWallIs(t *testing.T) {
	t.Parallel()
	g := machineGame(t, gateHall, `home = {2, 3}, items = { { kind = "wood", at = {16, 3}, count = 2 }, { kind = "stone", at = {16, 3} } }`)
	g.Order("build gate 10,3")
	g.Until("it is shut", 400, func(testgame.Report) bool { return solidAt(g, 10, 3) })
	if g.Wait(20).Stranded() != "" {
		g.Failf("the builder is walled in")
	}
	testgame.WantError(t, "building over it", g.Try("build lever 10,3"), "the gate is at 10,3")
	g.Order("dig 10,3", "set air 10,3")
	if r := g.Wait(2); len(r.Orders) > 0 || !solidAt(g, 10, 3) {
		g.Failf("its tile can be taken from it")
	}
	g.Order("remove 10,3")
	if r := g.Until("it is gone", 200, func(r testgame.Report) bool { return len(r.Buildings) == 0 }); r.At(10, 3) != "." {
		g.Failf("its tile has stayed")
	}
}

func TestRemovingAFloodgateWaits(t *testing.T) {
	t.Parallel()
	g := machineGame(t, gateHall, "", "gate 10,3")
	g.Order("set water 11,1 18,3", "remove 10,3")
	if g.Wait(60).OrderAt(10, 3).Blocked != "would_trap" {
		g.Failf("it did not wait")
	}
}

func TestAGateWaitsForACreatureAndDisplacesTheRest(t *testing.T) {
	t.Parallel()
	const mule = `creatures = { { kind = "mule", name = "Moll", at = {10, 3}, move = { speed = 0 } } }`
	g := machineGame(t, strings.Replace(gateHall, "A", ".", 1), mule, "gate 10,3")
	g.Order("spawn gem 10,3 3", "fill water 1,3 18,3 3")
	water := g.Wait(30).Fluids["water"]
	wantWhyAt(t, g, 10, 3, "is in the way")
	g.Order("kill Moll")
	if r := g.Wait(4); !solidAt(g, 10, 3) || r.Fluids["water"] != water || r.Count("gem") != 3 || r.Count("gem", world.Pt(10, 3).Around(0)) > 0 {
		g.Failf("it did not shut, or something was lost")
	}
}

func TestSandJamsAGate(t *testing.T) {
	t.Parallel()
	g := machineGame(t, gateHall, "", "lever 4,3", "gate 10,3")
	g.Order("set sand 10,2", "wire 4,3 10,3 not")
	g.Run(10)
	g.Order("unwire 4,3")
	wantWhyAt(t, g, 10, 3, "jammed by the sand")
	g.Order("dig 10,3")
	g.Until("it shuts", 200, func(testgame.Report) bool { return g.View().BriefTile(world.Pt(10, 3)).Tile.Name == "shut_gate" })
}

func TestAWalkerWhoseGateShutsGoesRound(t *testing.T) {
	t.Parallel()
	g := machineGame(t, `
		XXXXXXXXXXXXXXXXXXXX
		X..................X
		X......H#####H.....X
		X......H#####H.....X
		X.A....H.....H.....X
		XXXXXXXXXXXXXXXXXXXX`, "", "lever 1,4", "gate 10,4")
	g.Order("wire 1,4 10,4 not", "move Ada 17,4")
	g.Run(8)
	g.Order("unwire 1,4")
	g.Until("she is there", 150, func(r testgame.Report) bool { return r.Who("Ada").Tile[0] == 17 })
	if !solidAt(g, 10, 4) {
		g.Failf("the gate never shut")
	}
}

const gatePit = `
	XXXXXXXXXXXXXXXXXXXX
	X..................X
	X..................X
	X.A................X
	XXXXXXXXXX.XXXXXXXXX
	XXXXXXXXXX.XXXXXXXXX
	XXXXXXXXXX.XXXXXXXXX
	XXXXXXXXXX.XXXXXXXXX
	XXXXXXXXXX.XXXXXXXXX
	XXXXXXXXXX.XXXXXXXXX
	XXXXXXXXXX.XXXXXXXXX
	XXXXXXXXXXXXXXXXXXXX`

func TestAPitTrapTakesAFoeInMidStrideAndResets(t *testing.T) {
	t.Parallel()
	for _, foe := range []string{"goblin", "wolf", "troll"} {
		for x := 12; x <= 15; x++ {
			g := machineGame(t, gatePit, "", "gate 10,4", "plate 10,3")
			g.Order("wire 10,3 10,4", "lead Ada", fmt.Sprintf("spawn %s %d,3", foe, x))
			g.Until("the "+foe+" falls", 150, func(r testgame.Report) bool { return len(r.Creatures) == 1 || r.Creatures[1].Tile[1] > 6 })
			g.Run(20)
			if !solidAt(g, 10, 4) || switchedOn(g, 10, 3) {
				g.Failf("the trap did not reset")
			}
		}
	}
}

func TestATripwireFeelsADwarfAndAPlateDoesNot(t *testing.T) {
	t.Parallel()
	g := machineGame(t, gateHall, "", "plate 5,3", "tripwire 8,3", "bell 3,1", "bell 4,1")
	g.Order("wire 5,3 3,1", "wire 8,3 4,1", "move Ada 14,3")
	g.Until("she is past the plate", 50, func(r testgame.Report) bool { return r.Who("Ada").Tile[0] == 6 })
	if g.View().Overview().Alarm {
		g.Failf("she pressed the plate")
	}
	g.Until("the alarm sounds", 20, func(testgame.Report) bool { return g.View().Overview().Alarm })
	g.Run(25)
	if !switchedOn(g, 8, 3) {
		g.Failf("the tripwire did not stay on")
	}
	g.Until("it goes off", 60, func(testgame.Report) bool { return !switchedOn(g, 8, 3) })
}

func TestAFloatFollowsTheWater(t *testing.T) {
	t.Parallel()
	g := machineGame(t, gatePit, "", "float 10,8")
	for _, step := range []struct {
		line string
		on   bool
	}{{"set water 10,9 10,10", false}, {"set water 10,5", true}, {"set air 10,8", false}} {
		g.Order(step.line)
		g.Run(40)
		if switchedOn(g, 10, 8) != step.on {
			g.Failf("after %s, on is not %t", step.line, step.on)
		}
	}
}

func TestARelayTakesAllOfItsWiresAndWaits(t *testing.T) {
	t.Parallel()
	g := machineGame(t, gateHall, "", "lever 4,3", "lever 5,3", "relay 6,1", "gate 10,3")
	g.Order("press 6,1 1", "press 6,1 2", "press 6,1 2", "press 6,1 2", "press 6,1 3", "wire 5,3 6,1", "wire 4,3 6,1 not", "wire 6,1 10,3")
	g.Run(30)
	if switchedOn(g, 10, 3) {
		g.Failf("one wire of two was enough")
	}
	g.Order("wire 5,3 6,1 not", "wire 5,3 6,1") // a pulse
	g = g.Reloaded()
	wantWhyAt(t, g, 6, 1, "It goes on in")
	var on []int
	for tick := 1; tick <= 60; tick++ {
		g.Run(1)
		if switchedOn(g, 10, 3) {
			on = append(on, tick)
		}
	}
	if len(on) != 20 || on[0] != 20 {
		t.Errorf("the gate was on in the ticks %v, want 20 to 39", on)
	}
}

func TestWiredTrapsFollowTheSignal(t *testing.T) {
	t.Parallel()
	const goblin = `creatures = { { kind = "goblin", name = "Gob", at = {14, 3}, move = { speed = 0 } } }`
	for _, trap := range []string{"spike_trap 14,3", "rock_trap 14,3", "ballista 17,3"} {
		_, at, _ := strings.Cut(trap, " ")
		g := machineGame(t, strings.Replace(gateHall, "A", ".", 1), goblin+`, commands = { "wire 4,3 `+at+`" }`, "lever 4,3", trap)
		if g.Wait(60).Who("Gob").Health < 100 {
			g.Failf("the %s went off while it was off", trap)
		}
		g.Order("wire 4,3 " + at + " not")
		g.Until("the "+trap+" goes off", 60, func(r testgame.Report) bool { return r.Who("Gob").Health < 100 })
	}
}

func TestAWiredRockTrapNeedsNoFoe(t *testing.T) {
	t.Parallel()
	const mod = `colony.handler "boom" { on = "spawn", kind = "boulder", run = function() colony.log("Boom.") end }`
	g := testgame.Scenario(t, gateHall, buildingsField([]string{"lever 4,3", "rock_trap 14,3"}), mod)
	g.Order("wire 4,3 14,3 not")
	g.Until("a boulder falls", 20, func(r testgame.Report) bool {
		return slices.ContainsFunc(r.Log, func(e view.ReportedEntry) bool { return e.Text == "Boom." })
	})
}

const liftPit = `
	XXXXXXXXXXXX
	X..........X
	X.A........X
	XXXXXXX.XXXX
	XXXXXXX.XXXX
	XXXXXXX.XXXX
	XXXXXXX.XXXX
	XXXXXXX.XXXX
	XXXXXXX.XXXX
	X.....B....X
	XXXXXXXXXXXX`

func TestAWiredLiftRunsOnlyWhileOn(t *testing.T) {
	t.Parallel()
	g := machineGame(t, liftPit, "home = {2, 2}", "lever 4,2", "lift 7,9 to = {7, 2}")
	g.Order("wire 4,2 7,9")
	g = g.Reloaded()
	if r := g.Wait(60); !r.Who("Bor").Stranded || r.Buildings[1].Tile[1] != 9 {
		g.Failf("it is off, yet it moves or counts as a way home")
	}
	g.Order("wire 4,2 7,9 not", "move Bor 3,2")
	g.Until("he is half way", 200, func(r testgame.Report) bool { return r.Who("Bor").Tile[1] < 7 })
	g.Order("wire 4,2 7,9")
	g.Until("he is let off at the top", 100, func(r testgame.Report) bool { return r.Who("Bor").Tile[0] < 5 && r.Who("Bor").Tile[1] == 2 })
	if g.Wait(60).Buildings[1].Tile[1] != 2 {
		g.Failf("it has gone on")
	}
}

func TestAPullWaitsForWhoeverNeedsTheLift(t *testing.T) {
	t.Parallel()
	g := machineGame(t, liftPit, "home = {2, 2}", "lever 4,2", "lift 7,9 to = {7, 2}")
	g.Order("wire 4,2 7,9 not", "lead Bor", "work Bor pull off")
	wantPullWaits(t, g, 4, 2, "Bor would be cut off")
	g.Order("lead off", "move Bor 3,2")
	g.Until("it is pulled", 300, func(testgame.Report) bool { return switchedOn(g, 4, 2) })
	if g.Wait(40).Stranded() != "" {
		g.Failf("he was left below")
	}
}

func TestAPullIsJudgedThroughRelaysAndForAllItsGates(t *testing.T) {
	t.Parallel()
	const twoWays = `
		XXXXXXXXXXXXXXXXXXXX
		X..................X
		X......H#####H.....X
		X......H#####H.....X
		X.A....H.....H..B..X
		XXXXXXXXXXXXXXXXXXXX`
	g := machineGame(t, twoWays, "home = {2, 4}", "lever 4,4", "gate 10,4", "gate 10,1", "relay 1,1 tuning = { delay = 30 }")
	g.Order("wire 4,4 10,4 not", "wire 4,4 1,1", "wire 1,1 10,1 not", "lead Bor", "work Bor pull off")
	if changes := g.View().PullChanges(world.Pt(4, 4)); len(changes) != 2 {
		t.Errorf("the pull would change %v, want both gates", changes)
	}
	wantPullWaits(t, g, 4, 4, "Bor would be cut off")
	g.Order("wire 1,1 10,1")
	g.Until("one way is enough", 200, func(testgame.Report) bool { return switchedOn(g, 4, 4) })
}

func TestNobodyShutsItselfOut(t *testing.T) {
	t.Parallel()
	g := machineGame(t, gateHall, "home = {2, 3}", "lever 16,3", "gate 10,3")
	g.Order("wire 16,3 10,3 not")
	wantPullWaits(t, g, 16, 3, "Ada would be cut off")
	pullNow(g, 16, 3, "force")
}

func TestAPullMayShutOutStoresAndWork(t *testing.T) {
	t.Parallel()
	g := machineGame(t, gateHall, "home = {2, 3}", "lever 4,3", "gate 10,3", "bed 14,3")
	g.Order("wire 4,3 10,3 not", "stockpile 16,3", "build torch 17,3", "press 4,3 1")
	g.Until("the button has it pulled", 100, func(testgame.Report) bool { return solidAt(g, 10, 3) })
}

func TestAPullDropsNobody(t *testing.T) {
	t.Parallel()
	for name, wires := range map[string][]string{
		"for good":    {"wire 4,3 10,4"},
		"for a while": {"wire 4,3 2,1", "wire 4,3 1,1", "wire 1,1 2,1 not", "wire 2,1 10,4"},
	} {
		t.Run(name, func(t *testing.T) {
			const two = `creatures = { { kind = "dwarf", name = "Ada", at = {2, 3} }, { kind = "dwarf", name = "Bor", at = {10, 3} } }`
			g := machineGame(t, strings.Replace(gatePit, "A", ".", 1), two,
				"lever 4,3", "gate 10,4", "relay 1,1 tuning = { delay = 30 }", "relay 2,1 tuning = { all = true }")
			g.Order("lead Bor", "work Bor pull off")
			g.Order(wires...)
			wantPullWaits(t, g, 4, 3, "fall too far")
		})
	}
}

func TestAPullDrownsNobody(t *testing.T) {
	t.Parallel()
	const cellar = `
		XXXXXXXXXXXXXXXXXXXX
		X.A................X
		XXXXXXXXXXXXHXXXXXXX
		X~~~~~~~~XXXHXXXXXXX
		X~~~~~~~~X..H......X
		X~~~~~~~~...H......X
		XXXXXXXXXX..H.....BX
		XXXXXXXXXXXXXXXXXXXX`
	g := machineGame(t, cellar, "home = {2, 1}", "lever 4,1", "gate 9,5")
	g.Order("wire 4,1 9,5", "lead Bor", "work Bor pull off")
	wantPullWaits(t, g, 4, 1, "Bor would be caught by the water")
	g.Order("lead off", "move Bor 6,1")
	g.Until("it is pulled", 200, func(testgame.Report) bool { return switchedOn(g, 4, 1) })
}

func TestAScenarioFileKeepsMachines(t *testing.T) {
	t.Parallel()
	g := machineGame(t, gateHall, "", "lever 4,3 on = true", "relay 6,1 tuning = { all = true, delay = 20 }", "gate 10,3", "gate 14,3")
	g.Order("wire 4,3 6,1", "wire 6,1 10,3", "wire 4,3 14,3 not")
	path := filepath.Join(t.TempDir(), "machines.lua")
	if err := g.WriteScenario(path); err != nil {
		t.Fatal(err)
	}
	twin := testgame.New(t, sim.Options{Scenario: path})
	for range 2 {
		want, got := g.Wait(15), twin.Wait(15)
		if !slices.Equal(want.Map, got.Map) || !slices.Equal(g.View().Wires(), twin.View().Wires()) {
			twin.Failf("it differs from:\n%v", want)
		}
	}
	if solidAt(twin, 10, 3) {
		twin.Failf("the gate never opened")
	}
}

// Random wiring has loops of every length. Each tick must end, keep the invariants, and survive a reload.
func TestTangledWiresSettleInEachTickAndAreSaved(t *testing.T) {
	t.Parallel()
	for seed := range uint64(testgame.Size(1, 4)) {
		random := rand.New(rand.NewPCG(seed, 1))
		buildings := []string{"lever 4,3", "gate 10,3", "gate 12,3", "float 14,3"}
		for x := 1; x <= 8; x++ {
			buildings = append(buildings, fmt.Sprintf("relay %d,1 tuning = { all = %t, delay = %d }", x, random.IntN(3) == 0, random.IntN(4)))
		}
		ends := []string{"4,3", "10,3", "12,3", "14,3", "1,1", "2,1", "3,1", "4,1", "5,1", "6,1", "7,1", "8,1"}
		straight, twin := machineGame(t, gateHall, "", buildings...), machineGame(t, gateHall, "", buildings...)
		flips := 0
		for tick := range 80 {
			from, to := ends[random.IntN(len(ends))], ends[random.IntN(len(ends))]
			wire := "wire " + from + " " + to
			lines := []string{wire, wire, wire + " not", wire + " not", wire + " not", "undo", "unwire " + from, "pull 4,3", "fill water 14,3 14,3 4"}
			line := lines[random.IntN(len(lines))]
			if (straight.Try("%s", line) == nil) != (twin.Try("%s", line) == nil) {
				t.Fatalf("seed %d: only one twin took %q", seed, line)
			}
			if tick%testgame.Size(8, 4) == 0 {
				twin = twin.Reloaded()
			}
			before := straight.View().Wires()
			straight.Run(1)
			twin.Step()
			if twin.Digest() != straight.Digest() {
				straight.Failf("seed %d: the twins differ after %q", seed, line)
			}
			if !slices.Equal(before, straight.View().Wires()) {
				flips++
			}
		}
		if flips < 3 {
			t.Errorf("seed %d: the wires changed in only %d ticks", seed, flips)
		}
	}
}

func TestAScriptThatSwitchesItselfIsStopped(t *testing.T) {
	t.Parallel()
	const mod = `colony.building "buzzer" { signal = { source = true },
		on_spawn = function(self) self:switch(true) end, on_switch = function(self) self:switch(not self.on) end }`
	g := testgame.Scenario(t, gateHall, "", mod)
	g.Order("spawn buzzer 5,3")
	g.Step()
	if g.Tick() != 1 {
		t.Error("the tick did not end")
	}
}

func BenchmarkSignals(b *testing.B) {
	const count = 1000
	wall := strings.Repeat("X", 102) + "\n"
	picture := wall + strings.Repeat("X"+strings.Repeat(".", 100)+"X\n"+wall, count/100)
	place := func(i int) string { return fmt.Sprintf("%d,%d", 1+i%100, 1+i/100*2) }
	for _, mode := range []string{"none", "at_rest", "oscillating"} {
		b.Run(mode, func(b *testing.B) {
			kinds := map[string][]string{"at_rest": {"lever", "gate", "plate", "relay", "float", "bell", "tripwire", "gate"}, "oscillating": {"relay"}}[mode]
			var buildings []string
			for i := 0; i < count && kinds != nil; i++ {
				buildings = append(buildings, kinds[i%len(kinds)]+" "+place(i))
			}
			g := machineGame(b, picture, "", buildings...)
			for i := range buildings {
				if mode == "oscillating" {
					g.Order(fmt.Sprintf("wire %s %[1]s not", place(i)))
				} else if i%2 == 0 {
					g.Order(fmt.Sprintf("wire %s %s", place(i), place(i+1)))
				}
			}
			for b.Loop() {
				g.Step()
			}
		})
	}
}

func TestASourceThatHoldsAGateOpenIsNotRemovedUnasked(t *testing.T) {
	g := testgame.Scenario(t, "XXXXXXXXXXXX X..........X XXXXXXXXXXXX", `creatures = { { kind = "dwarf", name = "Ada", at = {1, 1} } },
		buildings = { { kind = "gate", at = {5, 1} }, { kind = "lever", at = {9, 1}, on = true } }, commands = { "wire 9,1 5,1" }`)
	g.Order("remove 9,1")
	if r := g.Wait(300); len(r.Buildings) != 2 || r.OrderAt(9, 1).Blocked != "would_trap" {
		g.Failf("the lever was not left standing")
	}
	g.Order("remove 9,1 force")
	g.Until("the lever is gone", 300, func(r testgame.Report) bool { return len(r.Buildings) == 1 })
}

func TestAPlannedSourceWaitsIfItsWireWouldDoHarmAtOnce(t *testing.T) {
	t.Parallel()
	const goods = `items = { { kind = "wood", at = {2, 1} }, { kind = "stone", at = {2, 1} } }, `
	slowBor := func(at string) string {
		return `creatures = { { kind = "dwarf", name = "Ada", at = {1, 1} },
			{ kind = "dwarf", name = "Bor", at = {` + at + `}, move = { speed = 0.1 } } }, `
	}
	const hall = "XXXXXXXXXXXX X..........X XXXXXXXXXXXX"
	for name, test := range map[string]struct {
		picture, fields string
		buildings       []string
		orders          []string
	}{
		"an inverted wire raises a bridge": {
			"XXXXXXXXXXXX X..........X XXXXX...XXXX " + strings.Repeat("XXXXX...XXXX ", 8) + "XXXXXXXXXXXX", slowBor("10, 1"),
			[]string{"drawbridge 5,2 to = {7, 2}"}, []string{"build lever 3,1", "wire 3,1 5,2 not"},
		},
		"a relay goes on, and shuts a gate": {
			hall, slowBor("10, 1") + `commands = { "wire 1,1 6,1" }`,
			[]string{"lever 1,1 on = true", "gate 6,1 tuning = { all = true }"},
			[]string{"build relay 3,1", "wire 1,1 3,1", "wire 3,1 6,1 not"},
		},
		"a first wire stops a lift": {
			"XXXXXXXX X......X XXXXX.XX " + strings.Repeat("XXXXX.XX ", 6) + "X......X XXXXXXXX", slowBor("1, 9"),
			[]string{"lift 5,9 to = {5, 1}"}, []string{"build lever 3,1", "wire 3,1 5,9"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			g := machineGame(t, test.picture, goods+"home = {1, 1}, "+test.fields, test.buildings...)
			g.Order("work Bor build off", "work Bor remove off")
			g.Order(test.orders...)
			if r := g.Wait(100); r.OrderAt(3, 1).Blocked != "would_trap" || r.Stranded() != "" {
				g.Failf("the plan did not wait")
			}
			wantWhyAt(t, g, 3, 1, "Its wires would work as soon as it was built. Bor would be cut off")
			g.Order("unwire 3,1")
			g.Until("it is built", 300, func(r testgame.Report) bool { return len(r.Orders) == 0 })
		})
	}
}

func TestARelayThatHoldsAGateOpenIsNotRemovedUnasked(t *testing.T) {
	t.Parallel()
	g := machineGame(t, gateHall, `commands = { "wire 4,3 14,3", "wire 14,3 10,3" }`, "lever 4,3 on = true", "relay 14,3", "gate 10,3")
	g.Order("remove 14,3")
	if r := g.Wait(150); len(r.Buildings) != 3 || r.OrderAt(14, 3).Blocked != "would_trap" {
		g.Failf("the relay was not left standing")
	}
}

func TestAChangeOfWiresWarnsOfItsHarmAndIsMade(t *testing.T) {
	t.Parallel()
	for _, line := range []string{"wire 1,1 4,1 not", "unwire 4,1", "undo"} {
		g := machineGame(t, "XXXXXXXXXXXX X.A.......BX XXXXXXXXXXXX", "home = {2, 1}", "lever 1,1 on = true", "gate 4,1")
		warning := func(line string) string {
			parsed, _ := command.Parse(line)
			before := g.Digest()
			preview := g.Preview(parsed)
			if g.Digest() != before {
				t.Errorf("the preview of %s changed the game", line)
			}
			outcome, err := g.Game.Do(parsed)
			if err != nil || outcome.Warning != preview.Danger {
				t.Fatalf("%s: %v; it warns %q, and its preview %q", line, err, outcome.Warning, preview.Danger)
			}
			g.Run(12)
			return outcome.Warning
		}
		if got := warning("wire 1,1 4,1"); got != "" {
			t.Errorf("opening the gate warns %q", got)
		}
		if got := warning(line); !strings.Contains(got, "Bor would be cut off") || !solidAt(g, 4, 1) {
			g.Failf("%s warns %q, or has left the gate open", line, got)
		}
	}
}
