package lead_test

import (
	"fmt"
	"slices"
	"testing"

	"colony/internal/sim"
	"colony/internal/sim/view"
	"colony/internal/tools/testgame"
	"colony/world"
	"colony/world/fixed"
)

// play gives each move, runs until it has ended, and returns the ticks that they took.
func play(g *testgame.Game, lines ...string) (ticks int) {
	for _, line := range lines {
		g.Order(line)
		for start := ticks; g.View().LedBusy(); ticks++ {
			if ticks-start > 400 {
				g.Failf("%q does not end", line)
			}
			g.Run(1)
		}
	}
	return ticks
}

func wantAt(g *testgame.Game, name string, x, y int) {
	if tile := g.Wait(0).Who(name).Tile; tile != (view.Pair{x, y}) {
		g.Failf("%s is at %v, want %d,%d", name, tile, x, y)
	}
}

func times(n int, line string) []string { return slices.Repeat([]string{line}, n) }

func TestLeadingThroughTheGym(t *testing.T) {
	t.Parallel()
	g := testgame.New(t, sim.Options{Scenario: "gym"})
	g.CheckEvery = 100
	// Each goes left until it is refused, makes one move of its own, and goes on to the gold.
	for _, lane := range []struct {
		name  string
		moves []string
	}{
		{"Rise", nil},
		{"Fall", nil},
		{"Rope", nil},
		{"Ferry", nil},
		{"Gap", []string{"leap left"}},
		{"Sprint", []string{"leap left"}},
		{"RunUp", []string{"leap left", "leap left"}},
		{"Hook", []string{"grapple left"}},
	} {
		play(g, "lead "+lane.name)
		moves := lane.moves
		for g.Wait(0).Who(lane.name).Tile[0] > 2 {
			if _, possible := g.View().Led().Move("step left"); possible {
				play(g, "step left")
				continue
			}
			if len(moves) == 0 {
				g.Failf("%s is stuck: %v", lane.name, g.Try("step left"))
			}
			play(g, moves[0])
			moves = moves[1:]
		}
		if who := g.Wait(0).Who(lane.name); len(moves) > 0 || who.Health != 100 {
			g.Failf("%s has %v left to do, and a health of %d", lane.name, moves, who.Health)
		}
	}
}

func TestLaddersPlatformsPortalsAndLifts(t *testing.T) {
	t.Parallel()
	g := testgame.Scenario(t, `
		XXXXXXXXXXXXXX
		X.......X....X
		X#H#==..X#.##X
		X.H.....X#.##X
		X.H..A..X...XX
		XXXXXXXXXXXXXX`,
		`buildings = { { kind = "portal", at = {7, 4}, to = {9, 4} }, { kind = "lift", at = {10, 4}, to = {10, 1} } }`)
	play(g, "lead Ada", "step left", "step left", "step left", "step up", "step up", "step up")
	wantAt(g, "Ada", 2, 1)
	play(g, "step right", "step right", "step down")
	wantAt(g, "Ada", 4, 4)
	play(g, "go 5,4", "step right", "step right", "step up")
	wantAt(g, "Ada", 9, 4)
	play(g, "step up")
	if tile := g.Wait(0).Who("Ada").Tile; tile[1] != 1 {
		g.Failf("the lift has left Ada at %v", tile)
	}
}

const gaps = `
	XXXXXXXXXXXXXXXX
	X..............X
	X..............X
	X####....######X
	X####~~~~######X
	XXXXXXXXXXXXXXXX`

func TestAnAgileDwarfLeapsWhatAStoutOneCannot(t *testing.T) {
	t.Parallel()
	g := testgame.Scenario(t, gaps, `creatures = {
		{ kind = "dwarf", name = "Ada", at = {4, 2}, traits = {"agile"} },
		{ kind = "dwarf", name = "Bor", at = {4, 2}, traits = {"stout"} } }`)
	play(g, "lead Bor")
	testgame.WantError(t, "Bor's leap", g.Try("leap right"), "clears a gap of 2")
	stout := play(g, "step down dig")

	g = testgame.Scenario(t, gaps, `creatures = { { kind = "dwarf", name = "Ada", at = {4, 2}, traits = {"agile"} } }`)
	play(g, "lead Ada")
	leap, _ := g.View().Led().Move("leap right")
	if leap.Name != "sprint" || !slices.ContainsFunc(leap.Path, func(p fixed.Vec) bool { return p.Y < fixed.Ratio(5, 2) }) {
		t.Errorf("her leap is shown as %+v, want a sprint that arcs through the row above", leap)
	}
	play(g, "leap right")
	wantAt(g, "Ada", 9, 2)
	if agile := play(g, "step right", "step down") - 3; agile <= stout {
		t.Errorf("she digs in %d ticks, and a stout dwarf in %d", agile, stout)
	}
}

func TestAStepTakesNoLongerThanItsWalk(t *testing.T) {
	t.Parallel()
	g := testgame.Scenario(t, "XXXXXXXXXXXXX XA..........X XXXXXXXXXXXXX", "")
	play(g, "lead Ada")
	if ticks := play(g, times(10, "step right")...); ticks > 30 {
		t.Errorf("ten steps of 2.5 ticks took %d", ticks)
	}
	wantAt(g, "Ada", 11, 1)
}

func TestDiggingAndHarvesting(t *testing.T) {
	t.Parallel()
	g := testgame.Scenario(t, `
		XXXXXXXX
		X..#...X
		X.A$#..X
		X######X
		XXXXXXXX`, "")
	play(g, "set guild_apron_pedestal 1,2", "lead Ada", "dig 3,2", "step right")
	if r := g.Wait(0); r.At(3, 2) != "." || r.Count("gold_ore") != 1 || len(r.Orders) > 0 {
		g.Failf("the ore is not dug, or its mark is left")
	}
	play(g, "step left dig")
	if ada, _ := g.View().Creature(g.Wait(0).Who("Ada").ID); !slices.Contains(ada.Gear, "guild apron") {
		g.Failf("the relic is not taken and worn")
	}

	// Another move ends a dig, and the same one again does not set it back.
	g.Order("step down")
	g.Run(20)
	play(g, "step right")
	wantAt(g, "Ada", 3, 2)
	g.Order("step down")
	g.Run(20)
	if ticks := play(g, "step down"); ticks > 20 || g.Wait(0).At(2, 3) != "#" {
		g.Failf("the rest of the dig took %d ticks, or the first was finished", ticks)
	}
	wantAt(g, "Ada", 3, 3)
}

func TestRefusalsSayWhy(t *testing.T) {
	t.Parallel()
	const picture = `
		XXXXXXXXXXXXXX
		X............X
		XA...B..C..D.X
		X##.##~~###~#X
		X##.#########X
		X##.#########X
		X##.#########X
		X##.#########X
		XXXXXXXXXXXXXX`
	for _, c := range []struct {
		before     []string
		line, want string
	}{
		{nil, "step left", "nobody is being led"},
		{[]string{"spawn goblin 12,1"}, "lead goblin", "goblin"},
		{[]string{"lead Ada"}, "step left", "Ada cannot dig bedrock"},
		{[]string{"lead Ada"}, "step up", "nothing to climb"},
		{[]string{"lead Ada"}, "step right dig", "nothing to dig"},
		{[]string{"lead Ada"}, "leap right", "go to the edge first"},
		{[]string{"lead Ada"}, "leap left", "no ledge on the left"},
		{[]string{"lead Ada"}, "grapple right", "Ada has no grapple"},
		{[]string{"lead Ada"}, "go 9,2", "no one move to 9,2"},
		{[]string{"lead Ada"}, "move Ada 2,2", "Ada is being led"},
		{[]string{"lead Ada", "forbid 2,2"}, "step right", "forbidden area"},
		{[]string{"lead Ada", "step right"}, "step right", "the drop is 5, and 4 is safe"},
		{[]string{"lead Bor"}, "step right", "leads into water"},
		{[]string{"lead Bor"}, "step down", "lets in water"},
	} {
		g := testgame.Scenario(t, picture, "")
		play(g, c.before...)
		before := g.Digest()
		testgame.WantError(t, fmt.Sprint(c.before, c.line), g.Try("%s", c.line), c.want)
		if g.Digest() != before {
			t.Errorf("%q was refused, and changed the game", c.line)
		}
	}
	g := testgame.Scenario(t, picture, "")
	g.Order("lead Ada", "step right")
	testgame.WantError(t, "a second step", g.Try("step right"), "has not finished the last move")
}

const hall = `
	XXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
	X............................X
	X.AB.........................X
	XXXXXXXXXXXXXXXXXXXXXXXXXXXXXX`

func TestALedDwarfFightsOnlyWhenTold(t *testing.T) {
	t.Parallel()
	g := testgame.Scenario(t, "XXXXXXXXXXXX X....A.....X XXXXXXXXXXXX", "")
	play(g, "lead Ada", "spawn goblin 6,1")
	r := g.Wait(25)
	wantAt(g, "Ada", 5, 1)
	if r.Who("Ada").Health == 100 || r.Who("").Health != 100 {
		g.Failf("the goblin has not struck, or Ada has")
	}
	play(g, "step right")
	if g.Wait(0).Who("").Health == 100 {
		g.Failf("a step into the goblin did not strike it")
	}
	g.Until("she is down", 600, func(r testgame.Report) bool { return r.Who("Ada").Action != "led" })
	if g.View().Led().ID != 0 || g.Wait(1).Who("Ada").Action != "downed" {
		g.Failf("she is still led, or is not lying helpless")
	}
	testgame.WantError(t, "leading her again", g.Try("lead Ada"), "Ada is down")
}

func TestLeadingEndsWithDeathOrAnotherLead(t *testing.T) {
	t.Parallel()
	g := testgame.Scenario(t, hall, "")
	play(g, "lead Ada", "step left", "lead Bor")
	if r := g.Wait(2); r.Who("Ada").Action == "led" || r.Who("Bor").Action != "led" {
		g.Failf("Bor has not taken Ada's place")
	}
	g.Order("step right", "kill Bor")
	g = g.Reloaded()
	testgame.WantError(t, "a step", g.Try("step left"), "nobody is being led")
}

func TestAPushEndsAMove(t *testing.T) {
	t.Parallel()
	g := testgame.Scenario(t, hall, "")
	play(g, "lead Bor")
	g.Order("step left")
	g.Run(1)
	play(g, "push Bor 12,-4")
	if g.Wait(50).Who("Bor").Tile[0] <= 3 {
		g.Failf("Bor has walked back by himself")
	}
}

func TestTheSquadFollows(t *testing.T) {
	t.Parallel()
	g := testgame.Scenario(t, hall, "")
	play(g, "squad red Ada Bor", "lead Ada")
	play(g, times(24, "step right")...)
	if g.Wait(20).Who("Bor").Tile[0] < 22 {
		g.Failf("Bor has not followed")
	}
}

func TestTwinThatIsLed(t *testing.T) {
	t.Parallel()
	start := func() *testgame.Game {
		return testgame.Scenario(t, gaps, `creatures = {
			{ kind = "dwarf", name = "Ada", at = {3, 2}, traits = {"agile"}, gear = {"grapple", "steel_pick"} } }`)
	}
	straight, twin := start(), start()
	for _, line := range []string{
		"lead Ada", "step right", "leap right", "grapple left", "step left", "step down", "step right",
		"spawn goblin 5,2", "step right", "step right", "lead off",
	} {
		straight.Order(line)
		twin.Order(line)
		for busy := true; busy; busy = straight.View().LedBusy() {
			twin = twin.ReloadedEvery(testgame.Size(5, 1))
			twin.View().Led() // a view changes nothing
			straight.Run(1)
			twin.Step()
			if straight.Digest() != twin.Digest() {
				straight.Failf("after %q the twin differs:\n%v", line, twin.Wait(0))
			}
		}
	}
	if straight.Wait(0).Count("stone") != 1 {
		straight.Failf("nothing was dug")
	}
}

func TestEveryMoveOnOfferEndsWhereItSays(t *testing.T) {
	t.Parallel()
	for seed := range uint64(testgame.Size(1, 3)) {
		g := testgame.New(t, sim.Options{Seed: seed + 1, Size: world.Pt(64, 48), Difficulty: "peaceful"})
		g.CheckEvery = 200
		play(g, fmt.Sprint("lead ", g.View().Colonists()[0].ID))
		dice := world.NewDice(seed, "moves")
		for range 120 {
			moves := g.View().Led().Moves
			if len(moves) == 0 {
				break // it has dug itself into water, or worse
			}
			move := moves[dice.Below(len(moves))]
			play(g, move.Commands[dice.Below(len(move.Commands))])
			led := g.View().Led()
			if at := world.TileAt(led.Pos); move.Travels && led.ID != 0 && at != move.To {
				g.Failf("seed %d: %s to %v ended at %v", seed+1, move.Name, move.To, at)
			}
		}
	}
}

func TestAFoeOnTheSameTileIsAheadAndLeavesAWayBack(t *testing.T) {
	t.Parallel()
	for ahead, back := range map[string]string{"step left": "step right", "step right": "step left"} {
		g := testgame.Scenario(t, "XXXXXXXXX X...A...X XXXXXXXXX", "")
		play(g, "lead Ada", ahead)
		g.Order(fmt.Sprint("spawn goblin ", world.TileAt(g.View().Led().Pos)))
		led := g.Reloaded().View().Led()
		forward, _ := led.Move(ahead)
		if backward, _ := led.Move(back); forward.Name != "strike" || backward.Name != "walk" {
			t.Errorf("after %s, the same again is a %q, and the other way a %q", ahead, forward.Name, backward.Name)
		}
	}
}
