package expedition_test

import (
	"fmt"
	"slices"
	"testing"

	"colony/internal/sim/view"
	"colony/internal/tools/testgame"
	"colony/world"
)

// hallGame is some dwarves in steel at the cold Forge.
type hallGame struct {
	*testgame.Game
	middle world.Point
}

func inHall(t *testing.T, dwarves int, difficulty string, mods ...string) *hallGame {
	t.Helper()
	g, corner := testgame.AtSite(t, testgame.Site{
		Seed: 2, Mods: mods, Difficulty: difficulty, Holds: "deep_forge", Camp: "deep_forge", Dwarves: dwarves, Gear: []string{"steel_spear", "steel_armour"},
		Goods: map[string]int{"wood": 20, "stone": 40, "plank": 16, "winch": 4, "meal": 40, "ale": 40, "mithril_bar": 6, "gold_bar": 2, "coal": 16},
	})
	g.CheckEvery = 100
	return &hallGame{Game: g, middle: corner.Shift(1, 0)}
}

// eachSide gives an order for a tile on both sides of the Forge.
func (g *hallGame) eachSide(order string, out, down int) {
	g.Order(fmt.Sprintf("%s %v", order, g.middle.Shift(-out, down)), fmt.Sprintf("%s %v", order, g.middle.Shift(out, down)))
}

func (g *hallGame) wireCisterns() {
	g.eachSide("build plate", 7, 0)
	for _, out := range []int{-7, 7} {
		g.Order(fmt.Sprintf("wire %v %v", g.middle.Shift(out, 0), g.middle.Shift(out, -6)))
	}
}

// await runs until a line has been logged so many times.
func (g *hallGame) await(text string, times, ticks int) testgame.Report {
	for end := g.Tick() + ticks; g.Tick() < end; {
		if r := g.Wait(20); timesLogged(r, text) >= times {
			return r
		}
	}
	g.Failf("%q is not logged", text)
	return testgame.Report{}
}

// light has the Forge lit, and gives its first heat to the option with some text.
func (g *hallGame) light(gift string) {
	g.Finish(1500)
	g.Order("craft forgefire 1")
	r := g.await("glows red", 1, 2000)
	card := r.Questions[slices.IndexFunc(r.Questions, func(q view.Question) bool { return q.Title == "The Forge burns" })]
	option := slices.IndexFunc(card.Options, func(c view.Choice) bool { return c.Text == gift })
	g.Order(fmt.Sprintf("answer %d %d", card.ID, option+1), fmt.Sprintf("guard %v %v", g.middle.Shift(-2, 0), g.middle.Shift(2, 0)))
}

// fightOn plays to the end, and attacks the King whenever he is bare.
func (g *hallGame) fightOn() {
	for end := g.Tick() + 9*600; !g.View().Over() && g.Tick() < end; g.Run(50) {
		if g.Try("attack base:bare_king") != nil {
			g.Order("dismiss", fmt.Sprintf("guard %v %v", g.middle.Shift(-2, 0), g.middle.Shift(2, 0)))
		}
	}
}

func TestAPreparedHallBeatsTheCinderKing(t *testing.T) {
	g := inHall(t, 12, "")
	g.wireCisterns()
	for _, out := range []int{3, 9, 12, 15} {
		g.eachSide("build rock_trap", out, 0)
	}
	g.eachSide("build ballista", 2, 0)
	g.eachSide("build ballista", 6, 0)
	g.light("The machines")
	lit := g.Tick()
	g.await("Rock cracks", 1, 1000)
	twin := g.Reloaded()
	twin.CheckEvery = 100
	g.Run(100)
	twin.Run(100)
	if twin.Digest() != g.Digest() {
		t.Error("a reloaded fight goes another way")
	}
	g.fightOn()

	r := g.Wait(0)
	isFoe := func(c view.ReportedCreature) bool { return c.Faction == "fire" }
	if r.Outcome != "won" || g.Tick()-lit < 5*600 || slices.ContainsFunc(r.Creatures, isFoe) {
		g.Failf("the run is %s after %d ticks, or foes are left", r.Outcome, g.Tick()-lit)
	}
	for _, c := range g.View().Colonists() {
		if !slices.ContainsFunc(c.Thoughts, func(l view.Level) bool { return l.Name == "saw the Cinder King fall" }) {
			t.Errorf("%s takes no joy in it", c.Name)
		}
	}
	for _, text := range []string{"The wall bursts", "The roof falls in", "Lava wells up", "Water quenches"} {
		if timesLogged(r, text) == 0 {
			t.Errorf("%q is not logged", text)
		}
	}
}

func TestTheLitForgeSustainsThoseInItsHall(t *testing.T) {
	g := inHall(t, 1, "")
	g.light("The machines")
	needs := g.Wait(500).Creatures[0].Needs
	if needs["hunger"]+needs["thirst"]+needs["sleep"] > 3 {
		t.Errorf("the needs are %v", needs)
	}
}

func TestSpearsAloneLoseTheForge(t *testing.T) {
	g := inHall(t, 12, "")
	g.light("The dwarves")
	g.fightOn()
	if outcome := g.View().Outcome(); outcome != "lost" {
		g.Failf("the run is %s", outcome)
	}
}

func TestAPitBaresTheKingAndHoldsHimForAWhile(t *testing.T) {
	g := inHall(t, 1, "")
	g.eachSide("dig", 14, 1)
	g.eachSide("dig", 14, 2)
	g.Finish(1500)
	g.eachSide("build gate", 14, 1)
	g.Finish(1500)
	g.eachSide("build plate", 14, 0)
	for _, out := range []int{-14, 14} {
		g.Order(fmt.Sprintf("wire %v %v", g.middle.Shift(out, 0), g.middle.Shift(out, 1)))
	}
	g.light("The dwarves")
	g.await("The fall splits", 1, 1200)
	g.await("melts his way onward", 1, 200)
}

func TestARoundStoneBaresTheKing(t *testing.T) {
	g := inHall(t, 1, "")
	g.eachSide("build chock", 12, 0)
	g.light("The machines")
	for _, c := range g.await("The wall bursts", 1, 800).Creatures {
		if c.Kind == "imp" { // one in the way would slow the stone
			g.Order(fmt.Sprintf("kill %d", c.ID))
		}
	}
	g.eachSide("spawn round_stone", 11, 0)
	g.Run(10)
	for _, out := range []int{-12, 12} {
		g.Order(fmt.Sprintf("press %v 1", g.middle.Shift(out, 0)))
	}
	g.await("Rock cracks", 1, 60)
}

func TestTheForgesHeatCanFillTheCisterns(t *testing.T) {
	g := inHall(t, 1, "")
	g.Order(fmt.Sprintf("set air %v %v", g.middle.Shift(6, -8), g.middle.Shift(8, -7)))
	drained := g.Wait(0).Fluids["water"]
	g.light("The cisterns")
	if gained := g.Wait(20).Fluids["water"] - drained; gained != 6*8 {
		t.Errorf("%d eighths have come", gained)
	}
}

func TestInPeaceTheLightingWins(t *testing.T) {
	g := inHall(t, 3, "peaceful")
	g.Order("craft forgefire 1")
	g.await("The colony has won", 1, 2000)
}

func TestTheKingsWoundsDoNotMend(t *testing.T) {
	g := testgame.Scenario(t, `
		XXXXXX
		X....X
		X....X
		XXXXXX`, `needs = true, creatures = {
			{ kind = "base:cinder_king", name = "King", at = {1, 2}, health = 50 },
			{ kind = "cinder_giant", name = "Giant", at = {4, 2}, health = 50 },
		}`)
	if r := g.Wait(300); r.Who("King").Health != 50 || r.Who("Giant").Health <= 50 {
		g.Failf("the King has mended, or the giant has not")
	}
}

func TestACisternDoesNotDriveOffTheGuards(t *testing.T) {
	// Home is at one end of the hall, beyond a dip in the floor where water would gather.
	game, home := testgame.AtSite(t, testgame.Site{
		Seed: 2, Holds: "deep_forge", Camp: "deep_forge", CampShift: 18, Dwarves: 12, Gear: []string{"steel_spear", "steel_armour"},
	})
	g := &hallGame{Game: game, middle: home.Shift(-17, 0)}
	g.Order(fmt.Sprintf("set air %v %v", g.middle.Shift(9, 1), g.middle.Shift(13, 1)))
	g.Order(fmt.Sprintf("guard %v %v", g.middle.Shift(-2, 0), g.middle.Shift(2, 0)))
	full := g.Wait(150).Fluids["water"]
	plate := g.middle.Shift(7, 0)
	g.Order(fmt.Sprintf("spawn plate %v", plate), fmt.Sprintf("wire %v %v", plate, plate.Shift(0, -6)), fmt.Sprintf("spawn goblin %v", plate))
	r := g.Wait(200)
	if fled := timesLogged(r, "way of the water"); fled > 0 || r.Fluids["water"] >= full {
		g.Failf("%d run from the water, and %d eighths of %d are left", fled, r.Fluids["water"], full)
	}
}

func TestTheKingWrecksMachinesAndTheBellowsThrowHimBackOnce(t *testing.T) {
	g := inHall(t, 3, "")
	g.eachSide("build rock_trap", 15, 0)
	g.light("The dwarves")
	blow := fmt.Sprintf("press %v 1", g.middle.Shift(0, -2))
	testgame.WantError(t, "too soon", g.Try("%s", blow), "not here")
	g.await("Wrecked by the Cinder King", 1, 800)
	g.Run(200)
	g.Order(blow)
	r := g.Wait(1)
	king := slices.IndexFunc(r.Creatures, func(c view.ReportedCreature) bool { return c.Kind == "base:bare_king" })
	if king < 0 || max(r.Creatures[king].Tile[0]-g.middle.X, g.middle.X-r.Creatures[king].Tile[0]) < 15 {
		g.Failf("he is not bare, and far away")
	}
	testgame.WantError(t, "again", g.Reloaded().Try("%s", blow), "spent")
}

func TestAKingWhomNothingHurtsEndsItAfterAWarning(t *testing.T) {
	g := inHall(t, 1, "")
	g.light("The machines")
	g.Order("dismiss", fmt.Sprintf("set air %v", g.middle.Shift(0, -12)), fmt.Sprintf("spawn dwarf %v", g.middle.Shift(0, -12)))
	g.await("gathers himself", 1, 1600)
	g.Game = g.Reloaded()
	g.Order(fmt.Sprintf("press %v 1", g.middle.Shift(0, -2)))
	g.Run(350)
	if g.View().Over() {
		g.Failf("the bellows have not put it off")
	}
	g.await("gathers himself", 2, 600)
	g.Run(320)
	if outcome := g.View().Outcome(); outcome != "lost" {
		g.Failf("the run is %s", outcome)
	}
}

func TestAKingWhoIsKeptWaitingBringsGiants(t *testing.T) {
	t.Parallel()
	const untroubled = `colony.handler "test:peace" { on = "tick", every = 50, kind = "creature", run = function(self)
		if self:is("settler") then
			for _, need in ipairs { "hunger", "thirst", "sleep", "company" } do self:relieve(need, 100) end
			self:heal(100)
		elseif colony.deed_count("forge_lit") == 0 or self.faction ~= "fire" then
			self:despawn()
		end
	end }`
	g := inHall(t, 1, "", testgame.Write(t, "peace.lua", untroubled))
	g.CheckEvery = 10_000
	g.Run(85 * 600)
	g.await("From day 21 the Cinder King will make two giants a day", 1, 700)
	g.Run(20 * 600)
	g.Game = g.Reloaded()
	g.await("He will bring 3 to the Forge", 1, 700)
	g.Order("craft forgefire 1")
	r := g.await("The wall bursts", 1, 4000)
	if !slices.ContainsFunc(r.Creatures, func(c view.ReportedCreature) bool { return c.Kind == "cinder_giant" }) {
		g.Failf("no giant came with the first assault")
	}
}
