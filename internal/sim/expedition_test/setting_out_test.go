package expedition_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"colony/internal/game/worldgen"
	"colony/internal/sim"
	"colony/internal/sim/command"
	"colony/internal/sim/view"
	"colony/internal/tools/testgame"
	"colony/world"
)

// seamMod declares a barrier that can be dug like any rock, a boon, and a dummy to strike.
const seamMod = `
colony.barrier "t:seam" { about = "It is odd.", answers = { "dig", "wait" }, maps = { "#" }, back = "stone" }
colony.boon "t:luck" { about = "It is lucky.", run = function() colony.log("Luck begins.") end }
colony.creature "t:dummy" { faction = "goblins", fights = { "colony" }, toughness = 1000 }
colony.creature "t:gnat" { faction = "goblins", fights = { "colony" }, toughness = 1 }
`

// flatLand is 48 by 32, with its ground from row 8, a seam in rows 14 and 15, and two dwarves at home.
func flatLand(catalog *world.Catalog) (worldgen.Plan, error) {
	const width, height = 48, 32
	stone, err := catalog.Tile("stone")
	air, _ := catalog.Tile("air")
	tiles := slices.Concat(slices.Repeat([]world.TileID{air.ID}, 8*width), slices.Repeat([]world.TileID{stone.ID}, (height-8)*width))
	home := world.Pt(24, 7)
	plan := worldgen.Plan{
		Name:      "Flat",
		Ground:    world.Ground{Width: width, Height: height, Tiles: tiles, Backs: slices.Clone(tiles), Seen: slices.Repeat([]bool{true}, width*height)},
		Home:      &home,
		Barriers:  []worldgen.Barrier{{Kind: "t:seam", Top: 14, Bottom: 15}},
		Buildings: []worldgen.Building{{Kind: "hearth", At: home}},
		Items:     []worldgen.Item{{Kind: "wood", At: home.Shift(-2, 0), Count: 20}},
	}
	for _, name := range []string{"Ada", "Bor"} {
		dwarf := worldgen.Creature{Kind: "dwarf", At: home.Shift(2, 0)}
		dwarf.Name = name
		plan.Creatures = append(plan.Creatures, dwarf)
	}
	return plan, err
}

func onFlatLand(t *testing.T, start string, rank int, mod string) *testgame.Game {
	t.Helper()
	mods := []string{testgame.Write(t, "t.lua", seamMod+mod)}
	g := testgame.New(t, sim.Options{Seed: 1, Start: start, Rank: rank, Layout: flatLand, Mods: mods})
	g.CheckEvery = 20
	return g
}

// hasLogged also fails the test if a script has.
func hasLogged(g *testgame.Game, words string) bool {
	if failures := g.ScriptFailures(); failures != nil {
		g.Failf("scripts failed: %q", failures)
	}
	return slices.ContainsFunc(g.Wait(0).Log, func(e view.ReportedEntry) bool { return strings.Contains(e.Text, words) })
}

func TestAClansWaysPassToEveryOtherNewcomer(t *testing.T) {
	for clan, trait := range map[string]string{"leapers": "agile", "wrights": "base:tinker", "wardens": "base:drilled"} {
		census := fmt.Sprintf(`colony.extend("trait", "agile", { chance = 0 })
			colony.handler "t:census" { on = "tick", every = 10, run = function() colony.log(#colony.all(%q) .. " have it") end }`, trait)
		g := onFlatLand(t, clan, 0, census)
		g.Run(20)
		founders := hasLogged(g, "2 have it")
		g.Order("spawn dwarf 20,7 3")
		g.Run(5)
		g = g.Reloaded()
		g.Order("spawn dwarf 20,7")
		g.Run(20)
		if !founders || !hasLogged(g, "4 have it") || hasLogged(g, "5 have it") {
			g.Failf("%s: both founders and two of four newcomers should be %s", clan, trait)
		}
	}
}

func TestWardensStrikeHarderThanDelversAndWrightsWeaker(t *testing.T) {
	left := map[string]int{}
	for _, clan := range []string{"wardens", "delvers", "wrights"} {
		g := onFlatLand(t, clan, 0, `colony.handler "t:blow" { on = "spawn", kind = "t:dummy",
			run = function(self) colony.entity("Ada"):strike(self, { damage = 300 }) end }`)
		g.Run(5)
		g.Order("spawn t:dummy 2,7")
		creatures := g.Wait(2).Creatures
		left[clan] = creatures[len(creatures)-1].Health
	}
	if left["wardens"] >= left["delvers"] || left["delvers"] >= left["wrights"] {
		t.Errorf("the health left after one blow is %v", left)
	}
}

func TestWardensBeginWithAnArmedSquad(t *testing.T) {
	g := testgame.New(t, sim.Options{Seed: 2, Start: "wardens", Mods: []string{testgame.Write(t, "t.lua", `
		colony.handler "t:muster" { on = "tick", every = 50, run = function()
			local armed = 0
			for _, one in ipairs(colony.all("settler")) do armed = armed + #one:held("spear") end
			colony.log(armed .. " are armed")
		end }`)}})
	g.CheckEvery = 100
	g.Run(300)
	g = g.Reloaded()
	members := slices.DeleteFunc(g.Wait(0).Creatures, func(c view.ReportedCreature) bool { return c.Squad != "Watch" })
	if len(members) != 3 || !hasLogged(g, "3 are armed") {
		t.Errorf("the squad has %d members, and the log is %v", len(members), g.Wait(0).Log)
	}
}

func TestTheWrightsGolemDigsAndHaulsBesideTheExample(t *testing.T) {
	mods := []string{testgame.Write(t, "t.lua", seamMod), "../../../data/examples/golem"}
	g := testgame.New(t, sim.Options{Start: "wrights", Layout: flatLand, Mods: mods})
	g.Order("spawn base:clay_golem 20,7", "spawn golem:golem 2,7", "kill Bor", "work Ada dig off", "work Ada haul off")
	g.Order("dig 30,8", "stockpile 34,7 stone")
	g.Until("the stone is stored", 400, func(r testgame.Report) bool { return r.Count("stone", world.Pt(34, 7).Around(0)) == 1 })
}

func TestNothingComesFromAClosedSide(t *testing.T) {
	const mod = `colony.event "t:call" { first = 20, every = 10, arrives = "Called from the {side}." }
		colony.handler "t:tell" { on = "tick", every = 50, run = function()
			colony.log(colony.story().surface .. ", by the " .. (colony.story().road or "two roads"))
		end }`
	g := testgame.New(t, sim.Options{Seed: 4, Start: "delvers", Mods: []string{testgame.Write(t, "t.lua", mod)}}).Reloaded()
	g.CheckEvery = 100
	g.Run(200)
	if !hasLogged(g, "cliff, by the west") || !hasLogged(g, "Called from the west") || hasLogged(g, "Called from the east") {
		t.Errorf("the log is %v", g.Wait(0).Log)
	}
}

func TestEachRankAddsItsRule(t *testing.T) {
	early := func(event string) string { return fmt.Sprintf(`colony.extend("event", %q, { first = 10 })`, event) }
	descend := []string{"set ladder 26,8 26,17", "move Ada 26,17"}
	for i, c := range []struct {
		mod      string
		commands []string
		ticks    int
		want     string
	}{
		{mod: early("base:hungry_wolves"), want: "Wolves howl"},
		{mod: early("base:mould"), commands: []string{"spawn meal 20,7 20"}, want: "Mould has spoilt 6 "},
		{mod: `colony.handler "t:ouch" { on = "start", run = function() colony.entity("Ada"):hurt(55) end }`, want: "Ada will be two days in mending"},
		{
			commands: []string{"spawn smelter 27,7", "spawn gold_ore 26,7 3", "spawn coal 26,7 3", "craft gold_bar 3"},
			ticks:    600, want: "riches spreads",
		},
		{commands: []string{"set tree 27,7 29,7", "harvest 27,7 29,7"}, ticks: 200, want: "Blight has killed"},
		{commands: descend, ticks: 100, want: "The crossing has been seen"},
		{commands: []string{"spawn club 26,7"}, ticks: 200, want: "club has broken", mod: `
			colony.handler "t:swat" { on = "tick", every = 20, run = function()
				for _, one in ipairs(colony.all("settler")) do
					if #one:held("club") > 0 then one:strike(colony.spawn("t:gnat", { 2, 7 }), { damage = 9 }) end
				end
			end }`},
		{
			mod:      `colony.extend("tile", "stone", { dig = { work = 1 } })`,
			commands: []string{"set ladder 26,8 26,17", "dig 0,17 25,17", "dig 27,17 47,17", "dig 27,16 47,16"},
			ticks:    900, want: "The picks have woken",
		},
		{mod: `colony.handler "t:slay" { on = "start", run = function() colony.entity("Ada"):hurt(500, "fell", nil, "gravity") end }`, want: "The dead do not rest"},
		{mod: early("base:waking_king"), want: "each time he will send more"},
	} {
		for _, rank := range []int{i, i + 1} {
			g := onFlatLand(t, "delvers", rank, c.mod)
			g.Order(c.commands...)
			g = g.Reloaded()
			g.Run(cmp.Or(c.ticks, 30))
			if hasLogged(g, c.want) != (rank > i) {
				t.Errorf("at rank %d, of %q, the log is %v", rank, c.want, g.Wait(0).Log)
			}
		}
	}
}

func TestARankThatDoesNotExistIsRefused(t *testing.T) {
	for want, options := range map[string]sim.Options{
		"there is no rank 11; they go from 0 to 10": {Start: "delvers", Rank: 11},
		"there is no rank -1":                       {Start: "delvers", Rank: -1},
		"the start classic has no ranks":            {Rank: 1},
	} {
		_, err := sim.New(options)
		testgame.WantError(t, want, err, want)
	}
}

func TestTheChronicleNamesTheClanAndTheRank(t *testing.T) {
	g := onFlatLand(t, "leapers", 3, `colony.handler "t:end" { on = "start", run = function() colony.win("Done.") end }`)
	chronicle := strings.Join(g.Wait(2).Chronicle, "\n")
	if !strings.Contains(chronicle, "(Leapers, rank 3, normal, seed 1)") || !strings.Contains(chronicle, "--start leapers --difficulty normal --size 48x32 --rank 3") {
		t.Errorf("the chronicle is:\n%s", chronicle)
	}
}

func TestAModsTestCanHaveARank(t *testing.T) {
	test := testgame.Write(t, "test_rank.lua", `return { start = "delvers", rank = 2, expect = function(report) return report.rank == 2 end }`)
	if _, err := sim.PlayTest(test, "t", sim.Options{Mods: []string{testgame.Write(t, "t.lua", "")}}); err != nil {
		t.Error(err)
	}
}

func TestConnectStopsAboveABarrierAndSaysWhy(t *testing.T) {
	g := onFlatLand(t, "delvers", 0, "")
	connect, err := command.Parse("connect 28,20")
	if err != nil {
		t.Fatal(err)
	}
	outcome, err := g.Do(connect)
	if want := "The way stops at the seam. It is odd. You might dig or wait."; err != nil || outcome.Warning != want {
		t.Errorf("got %+v, %v", outcome, err)
	}
	r := g.Finish(1500)
	if r.At(28, 13) == "#" || strings.Trim(r.Map[14], "#") != "" || hasLogged(g, "wires") {
		g.Failf("the way should end on the barrier, with no word of wires")
	}
}

func TestBarriersBoonsAndRanksAreSavedAndAdapted(t *testing.T) {
	const rank = `
		colony.rank "t:doom" { about = "It is hard.", sagas = { "base:expedition" } }
		colony.handler "t:gift" { on = "start", run = function() colony.gain_boon("t:luck") end }`
	state := func(g *testgame.Game) string {
		r := g.Wait(0)
		return fmt.Sprint(r.Barriers, len(g.View().Barriers()), slices.Contains(r.Boons, "t:luck"), r.Rank)
	}
	g := onFlatLand(t, "delvers", 11, rank)
	g.Run(1)
	twin := g.Reloaded() // while the boon has yet to begin
	for _, game := range []*testgame.Game{g, twin} {
		game.Order("set ladder 26,8 26,17", "move Ada 26,17")
		game.Run(100)
	}
	if g.Digest() != twin.Digest() || !hasLogged(twin, "Luck begins") {
		twin.Failf("the twin differs")
	}
	if got, want := state(twin.Reloaded()), "[{t:seam 14 15 true}] 1 true 11"; got != want {
		t.Errorf("after a reload: got %s, want %s", got, want)
	}

	file, err := g.File()
	if err != nil {
		t.Fatal(err)
	}
	const renamed = `
		colony.barrier "t:band" { formerly = "t:seam", about = "Odd.", answers = { "dig" }, maps = { "#" }, back = "stone" }
		colony.boon "t:luck" { about = "It is lucky." }
		colony.rank "t:fate" { formerly = "t:doom", about = "Hard.", sagas = { "base:expedition" } }`
	for mod, want := range map[string]string{renamed: "[{t:band 14 15 true}] 1 true 11", "-- nothing": "[] 0 false 10"} {
		twin.Game, err = sim.Open(file, sim.Options{Mods: []string{testgame.Write(t, "t.lua", mod)}})
		if err != nil {
			t.Fatal(err)
		}
		twin.Run(20)
		if got := state(twin); got != want {
			t.Errorf("after a change of the mod: got %s, want %s", got, want)
		}
	}
}
