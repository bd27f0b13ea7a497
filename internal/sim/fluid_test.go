package sim_test

import (
	"fmt"
	"strings"
	"testing"

	"colony/internal/sim"
	"colony/internal/sim/view"
	"colony/internal/tools/testgame"
	"colony/world"
)

// adaAt returns the fields of a scenario whose home is at 0,0, and whose one dwarf may start in a fluid.
func adaAt(x, y int) string {
	return fmt.Sprintf(`home = {0, 0}, creatures = {{ kind = "dwarf", name = "Ada", at = {%d, %d} }}`, x, y)
}

func TestRoutesWadeOnlyWhatIsShallowAndCool(t *testing.T) {
	for _, c := range []struct {
		kind, floor string
		passes      bool
	}{
		{"dwarf", "~....", true}, // it spreads out, and is shallow
		{"dwarf", "~~~~~", false},
		{"dwarf", "^....", false},
		{"troll", "~~~~~", true},
	} {
		const slowCreature = `creatures = {{ kind = %q, name = "Ada", at = {0, 1}, move = { speed = 0.1 } }}`
		g := testgame.Scenario(t, "......... ......... ##"+c.floor+"##", fmt.Sprintf(slowCreature, c.kind))
		id := g.Wait(80).Who("Ada").ID
		if route, err := g.View().Route(id, world.Pt(8, 1)); err != nil || (route != nil) != c.passes {
			g.Failf("a %s has the route %v (%v)", c.kind, route, err)
		}
	}
}

func TestAPlatformOverLavaIsSafeToCross(t *testing.T) {
	g := testgame.Scenario(t, "A...... #=====#", "")
	g.Order("set lava 1,1 5,1", "move Ada 6,0")
	g.Until("Ada is over, unhurt", 50, func(r testgame.Report) bool {
		ada := r.Who("Ada")
		return ada.Tile[0] == 6 && ada.Health == 100
	})
}

func TestACreatureSwimsOut(t *testing.T) {
	for name, picture := range map[string]string{
		"onto the bank":          "........ ##~~~~## ##~~~~## ##~~~~##",
		"up a high bank":         "........ ##....## ##....## ##~~~~##",
		"by a flooded tunnel":    "......## #~###### #~###~~# #~~~~~~#",
		"to a ladder":            "........ #H....## #H....## #H....## #H....## #~~~~~##",
		"to the side of home":    "......#. ##~~~~#. ##~~~~+. ##~~~~##",
		"from under an overhang": "........ #~###### #~~~~~~# #~~~~~~#",
	} {
		t.Run(name, func(t *testing.T) {
			bottom := len(strings.Fields(picture)) - 1
			g := testgame.Scenario(t, picture, adaAt(5, bottom))
			g.Run(80)
			g.Order("move Ada 0,0")
			g.Until("Ada is home", 100, func(r testgame.Report) bool { return r.Who("Ada").Tile == view.Pair{0, 0} })
		})
	}
}

func TestWithNoShoreASwimmerTreadsWater(t *testing.T) {
	g := testgame.Scenario(t, "..... #...# #...# #...# #...# #~~~# #~~~#", adaAt(2, 6))
	ada := g.Wait(600).Who("Ada")
	if ada.Health < 90 || !ada.Stranded {
		g.Failf("Ada should be afloat, and known to be stranded")
	}
}

func TestADeepPitOfLavaKills(t *testing.T) {
	g := testgame.Scenario(t, "..... #...# #...# #...# #...# #^^^#", adaAt(2, 5))
	ada := g.Wait(100).Who("Ada")
	if ada.ID != 0 {
		g.Failf("Ada has survived in a pit of lava")
	}
}

func TestACreatureClimbsOutOfLavaOntoALowBank(t *testing.T) {
	g := testgame.Scenario(t, "..... #^^^#", adaAt(2, 1))
	ada := g.Wait(100).Who("Ada")
	if ada.Health < 50 {
		g.Failf("Ada has not climbed out in time")
	}
}

func TestFluidsKillAfterAWarning(t *testing.T) {
	for _, c := range []struct {
		fluid, warning, death     string
		ticksSurvived, ticksToDie int
	}{
		{"water", "Ada is drowning.", "Ada drowned.", 200, 400},
		{"lava", "Ada is burning.", "Ada burned to death.", 20, 50},
	} {
		g := testgame.Scenario(t, "A.", "")
		g.Order("set " + c.fluid + " 0,0 1,0")
		r := g.Wait(c.ticksSurvived)
		if r.Who("Ada").ID == 0 || !logged(r, c.warning) {
			g.Failf("Ada should be alive in %s, and the log should warn of it", c.fluid)
		}
		r = g.Wait(c.ticksToDie)
		if r.Who("Ada").ID != 0 || !logged(r, c.death) {
			g.Failf("%s should have killed Ada", c.fluid)
		}
	}
}

func TestAKindCanBeImmune(t *testing.T) {
	g := testgame.Scenario(t, "^^",
		`creatures = {{ kind = "imp", name = "Ash", at = {0, 0} }}`,
		`colony.creature "imp" { immune = { "lava" } }`)
	imp := g.Wait(100).Who("Ash")
	if imp.Health != 100 {
		g.Failf("lava has hurt the imp")
	}
}

func TestMistakesInFluidsAreNamed(t *testing.T) {
	const fluid = `every = 1, sign = "a", warning = "b", death = "c"`
	for source, want := range map[string]string{
		`colony.creature "imp" { immune = { "larva" } }`:                                           "lava",
		`colony.tile "oil" { solid = true, fluid = {` + fluid + `} }`:                              "cannot also be solid",
		`colony.tile "oil" { fluid = {` + fluid + `, meets = { fluid = "lava", into = "air" } } }`: "a solid tile",
		`colony.tile "dust" { falls = true }`:                                                      "only a solid tile",
	} {
		_, err := sim.New(sim.Options{Scenario: "gym", Mods: []string{testgame.Write(t, "mod.lua", source)}})
		testgame.WantError(t, source, err, want)
	}
}

func TestItemsFloatSinkAndBurn(t *testing.T) {
	g := testgame.Scenario(t, "..#.. ..#.. ~~#^^ ~~#^^ ~~#^^", "")
	g.Order("spawn wood 0,4", "spawn stone 1,0", "spawn wood 3,0", "spawn iron_bar 4,0")
	row := func(y int) world.Rect { return world.Span(world.Pt(0, y), world.Pt(4, y)) }
	r := g.Wait(80)
	if r.Count("wood") != 1 || r.Count("wood", row(2)) != 1 {
		g.Failf("wood should float on water and burn in lava: %+v", r.Items)
	}
	if r.Count("stone", row(4))+r.Count("iron_bar", row(4)) != 2 {
		g.Failf("stone and iron should sink: %+v", r.Items)
	}
	for _, body := range g.View().DebugScene(g.View().Overview().Bounds, 0).Bodies {
		if !body.Asleep {
			g.Failf("a body has not come to rest: %+v", body)
		}
	}
	g.Order("set air 0,2 1,3")
	r = g.Wait(40)
	if r.Count("wood", row(4)) != 1 {
		g.Failf("the wood has not gone down with the water: %+v", r.Items)
	}
}

func TestWaterBreaksAFall(t *testing.T) {
	healthAfterFall := func(bottom string) int {
		return testgame.Scenario(t, "A"+strings.Repeat(" .", 14)+bottom, "").Wait(40).Who("Ada").Health
	}
	dry := healthAfterFall(" .")
	wet := healthAfterFall(" ~")
	if dry > 50 || wet < 95 {
		t.Errorf("a fall onto rock leaves %d health, and into water %d", dry, wet)
	}
}

func TestSetFillsAndEmptiesATile(t *testing.T) {
	g := testgame.Scenario(t, "H#.", "")
	g.Order("set water 0,0 2,0")
	r := g.Wait(5)
	if r.Map[0] != "H~~" || g.View().Tile(world.Pt(0, 0)).Fill.Level != world.FullLevel {
		g.Failf("the row should be full, with its ladder under water")
	}
	g.Order("set air 0,0 2,0")
	r = g.Wait(5)
	if r.Map[0] != "..." {
		g.Failf("the row should be empty")
	}
}

func TestACreatureUnderFallingSandEndsUpOnTop(t *testing.T) {
	g := testgame.Scenario(t, "#:## #:## #:## #### #.## #A#.", "")
	g.Order("set air 1,3")
	r := g.Wait(30)
	if r.Who("Ada").Tile != (view.Pair{1, 2}) || r.At(1, 3) != ":" {
		g.Failf("Ada should stand on the heap")
	}
}

func TestTwinThroughAFlood(t *testing.T) {
	t.Parallel()
	newGame := func() *testgame.Game {
		return testgame.Scenario(t, `
			#~~~~~#...::...#^^#
			#~~~~~#...::...#^^#
			#~~~~~#...##...####
			#######H..........#
			#######H..A..B....#
			#######H###########
			#..C...H....D.....#
			###################`,
			`items = {{ kind = "wood", at = {2, 6}, count = 5 }, { kind = "stone", at = {9, 4}, count = 3 }}`)
	}
	script := map[int][]string{
		0:  {"set air 6,2", "stockpile 14,4 15,4", "dig 3,5 5,5", "build wall 16,6"},
		30: {"set air 16,2", "set air 10,2 11,2"},
		90: {"set water 12,0 14,2"},
	}
	straight := newGame()
	runTwins(t, straight, newGame(), 260, script, reloadEvery(testgame.Size(23, 1)))
	if r := straight.Wait(0); !strings.Contains(strings.Join(r.Map, ""), "O") || r.At(2, 6) != "~" || r.At(10, 4) != ":" {
		straight.Failf("the water, the lava or the sand has not moved, so the test shows nothing")
	}
}

// The test game checks every invariant after each tick, so this needs no assertions of its own.
func TestWorkAmongRandomFloods(t *testing.T) {
	t.Parallel()
	for seed := range uint64(testgame.Size(2, 6)) {
		dice := world.NewDice(seed, "floods")
		picture := "..A..B..C..D........ " + strings.Repeat("#################### ", 9)
		g := testgame.Scenario(t, picture, `items = {{ kind = "wood", at = {1, 0}, count = 20 }}`)
		for range 40 {
			at := world.Pt(dice.Below(18), 1+dice.Below(8))
			verbs := []string{"set water", "set water", "set lava", "set sand", "set air", "set air", "dig", "dig", "shaft"}
			// An order that finds nothing to work on is refused, which is no fault.
			_ = g.Try("%s %v %v", pick(dice, verbs...), at, at.Shift(dice.Below(3), dice.Below(2)))
			_ = g.Try("spawn %s %v", pick(dice, "wood", "stone", "goblin"), at)
			g.Run(15)
		}
	}
}
