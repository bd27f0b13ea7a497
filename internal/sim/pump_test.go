package sim_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"colony/internal/tools/testgame"
	"colony/world"
)

// cistern has a pool that nobody can get to, under a basin that holds more.
const cistern = `
	XXXXXXXXXXXXXXXXXX
	X....X.A.........X
	X....XXXXX.......X
	X....XXXXX.......X
	X~~~~XXXXXXXXXXXXX
	X~~~~XXXXXXXXXXXXX
	XXXXXXXXXXXXXXXXXX`

const cisternPump = `buildings = {{ kind = "pump", at = {4, 5}, to = {10, 1} }, { kind = "lever", at = {6, 1} }}`

func whyAt(g *testgame.Game, x, y int) string {
	why, _ := g.View().Why(world.Pt(x, y))
	return why
}

func untilWhy(g *testgame.Game, x, y int, want string, ticks int) testgame.Report {
	return g.Until("why says "+want, ticks, func(r testgame.Report) bool {
		if name := r.Stranded(); name != "" {
			g.Failf("%s is stranded", name)
		}
		return strings.Contains(whyAt(g, x, y), want)
	})
}

func eighthsIn(g *testgame.Game, x1, y1, x2, y2 int) (eighths int) {
	for _, cell := range g.View().Scene(world.Span(world.Pt(x1, y1), world.Pt(x2, y2))).Cells {
		eighths += cell.Fill.Level
	}
	return eighths
}

func TestAPumpDrawsAWholePoolAndWakesForMore(t *testing.T) {
	g := testgame.Scenario(t, cistern, cisternPump)
	untilWhy(g, 10, 1, "being worked by Ada", 50)
	g.Run(33)
	twin := g.Reloaded()
	untilWhy(g, 4, 5, "intake is dry", 400)
	if r := g.Wait(30); eighthsIn(g, 1, 1, 4, 5) != 0 || eighthsIn(g, 10, 1, 16, 3) != 64 || r.Who("Ada").Action != "idle" {
		g.Failf("want all 64 eighths in the basin, and Ada idle")
	}
	twin.Run(g.Tick() - twin.Tick())
	if g.Digest() != twin.Digest() {
		g.Failf("the twin differs")
	}
	g.Order("set water 1,5")
	g.Until("the new water is pumped", 200, func(testgame.Report) bool { return eighthsIn(g, 10, 1, 16, 3) == 72 })
}

func TestAPumpIsHeldByItsPanelOrAWire(t *testing.T) {
	for _, c := range []struct{ hold, why, release string }{
		{"press 4,5 1", "has been stopped", "press 4,5 2"},
		{"wire 6,1 4,5", "A wire holds the pump off", "unwire 6,1"},
	} {
		g := testgame.Scenario(t, cistern, cisternPump)
		g.Order(c.hold)
		g.Run(100)
		if eighthsIn(g, 1, 1, 4, 5) != 64 || !strings.Contains(whyAt(g, 4, 5), c.why) {
			g.Failf("after %s, why says %q", c.hold, whyAt(g, 4, 5))
		}
		g.Order(c.release)
		untilWhy(g, 4, 5, "intake is dry", 400)
	}
}

func TestAPumpMovesNoLava(t *testing.T) {
	g := testgame.Scenario(t, strings.ReplaceAll(cistern, "~", "^"), cisternPump)
	g.Run(100)
	if eighthsIn(g, 1, 1, 4, 5) != 64 || !strings.Contains(whyAt(g, 4, 5), "its intake is in lava") {
		g.Failf("why says %q", whyAt(g, 4, 5))
	}
}

func TestAPumpWaitsForRoomAtItsOutlet(t *testing.T) {
	g := testgame.Scenario(t, `
		XXXXXXXXXXXXXX
		X....X.A.....X
		X....XXXX..XXX
		X~~~~XXXX##XXX
		X~~~~XXXX..XXX
		XXXXXXXXXXXXXX`, `buildings = {{ kind = "pump", at = {4, 4}, to = {9, 2} }}`)
	untilWhy(g, 4, 4, "outlet is under water", 200)
	g.Run(50)
	g.Order("set air 9,3")
	g.Until("it fills the new room", 300, func(testgame.Report) bool { return eighthsIn(g, 9, 2, 10, 4) >= 36 })
}

func TestAPumpDoesNotPumpInACircle(t *testing.T) {
	g := testgame.Scenario(t, `
		XXXXXXXXXXXX
		X........A.X
		X....X..XXXX
		X....XXXXXXX
		X~~~~XXXXXXX
		X~~~~XXXXXXX
		XXXXXXXXXXXX`, `home = {10, 1}, buildings = {{ kind = "pump", at = {4, 5}, to = {6, 1} }}`)
	untilWhy(g, 4, 5, "would only run back", 400)
	if r := g.Wait(300); r.Who("Ada").Action != "idle" || eighthsIn(g, 6, 2, 7, 2) < 12 {
		g.Failf("want the basin full, and Ada idle")
	}
}

// dip has Bor beyond a low passage, into which a pump pours.
const dip = `
	XXXXXXXXXXXXXXXXXXXX
	X~~~~X.....XXX.....X
	X~~~~XXXXX.XXX.XXXXX
	X~~~~XXXXX.....XXXXX
	XXXXXXXXXXXXXXXXXXXX`

func dipGame(t *testing.T, bor, home string) *testgame.Game {
	t.Helper()
	return testgame.Scenario(t, dip, fmt.Sprintf(`home = {%s},
		buildings = {{ kind = "pump", at = {4, 3}, to = {10, 2} }, { kind = "lever", at = {6, 1} }},
		creatures = {{ kind = "dwarf", name = "Ada", at = {8, 1} }, { kind = "dwarf", name = "Bor", at = {%s}, move = { speed = 0.01 } }}`,
		home, bor))
}

func TestAPumpStopsShortOfHarm(t *testing.T) {
	for _, c := range []struct{ bor, home, harm string }{
		{"18, 1", "7, 1", "cut Bor off from home"},
		{"13, 3", "7, 1", "Bor"},
		{"7, 1", "10, 3", "flood home"},
	} {
		t.Run(c.harm, func(t *testing.T) {
			g := dipGame(t, c.bor, c.home)
			untilWhy(g, 4, 3, c.harm, 400)
			if r := g.Wait(400); r.Stranded() != "" || r.Who("Bor").Health < 100 || eighthsIn(g, 10, 2, 14, 3) < 10 {
				g.Failf("want the passage part full, and nobody harmed")
			}
		})
	}
}

func TestAPumpGoesOnOnceItsWaterHarmsNobodyAndNoWireHurriesIt(t *testing.T) {
	g := dipGame(t, "18, 1", "7, 1")
	untilWhy(g, 4, 3, "cut Bor off", 400)
	g.Order("wire 6,1 4,3 not")
	if stranded := g.Wait(400).Stranded(); stranded != "" {
		g.Failf("the wired pump has stranded %s", stranded)
	}
	g.Order("kill Bor")
	g.Until("the passage is full", 3000, func(testgame.Report) bool { return eighthsIn(g, 10, 3, 14, 3) == 40 })
}

func TestAPumpIsBuiltAtWhicheverEndIsInReach(t *testing.T) {
	g := testgame.Scenario(t, `
		XXXXXXXXXXXXXX
		X...X..A.....X
		X~~~XXXXXX...X
		X~~~XXXXXX...X
		XXXXXXXXXXXXXX`, "")
	g.Order("spawn plank 6,1 2", "spawn wood 6,1 2", "spawn stone 6,1 1", "build pump 3,3 11,1")
	g = g.Reloaded()
	g.Finish(200)
	g = g.Reloaded()
	untilWhy(g, 3, 3, "intake is dry", 400)
	if eighthsIn(g, 10, 1, 12, 3) != 48 {
		g.Failf("the water has not come out at the second corner")
	}
}

func TestAPumpWithNeitherEndInReachIsBuiltAtTheDryOne(t *testing.T) {
	g := testgame.Scenario(t, `
		XXXXXXXXXXXXXXXX
		X...X..A.X.....X
		X~~~XXXXXXXXX..X
		X~~~XXXXXXXXX..X
		XXXXXXXXXXXXXXXX`, "")
	g.Order("spawn plank 6,1 2", "spawn wood 6,1 2", "spawn stone 6,1 1", "build pump 3,3 13,1")
	g.Run(20)
	g.Order("set air 9,1")
	g.Finish(300)
	g.Until("water comes out at the second corner", 400, func(testgame.Report) bool { return eighthsIn(g, 13, 1, 14, 3) > 0 })
}

// roughGround returns a tank beside a hall with an uneven floor, and a function that draws a tile on that floor.
func roughGround(random *rand.Rand) (picture string, onFloor func(lastColumn int) string) {
	const width, height, first = 26, 13, 8
	floors := make([]int, width)
	floor := 6
	for x := first; x < width-1; x++ {
		if random.IntN(2) == 0 {
			floor = min(max(floor+random.IntN(5)-2, 4), 10)
		}
		floors[x] = floor
	}
	for y := range height {
		for x := range width {
			switch {
			case y > 0 && y <= floors[x]:
				picture += "."
			case y > 0 && y < height-1 && x > 0 && x < first-1:
				picture += "~"
			default:
				picture += "X"
			}
		}
		picture += " "
	}
	return picture, func(lastColumn int) string {
		x := first + random.IntN(lastColumn-first+1)
		return fmt.Sprintf("{%d, %d}", x, floors[x])
	}
}

func TestAnUnwiredPumpStrandsAndDrownsNobody(t *testing.T) {
	for seed := range uint64(testgame.Size(5, 30)) {
		picture, onFloor := roughGround(rand.New(rand.NewPCG(seed, 0)))
		g := testgame.Scenario(t, picture, fmt.Sprintf(`home = %s, buildings = {{ kind = "pump", at = {6, 11}, to = %s }},
			creatures = {{ kind = "dwarf", name = "Ada", at = %s }, { kind = "dwarf", name = "Bor", at = %s }}`,
			onFloor(24), onFloor(17), onFloor(24), onFloor(24)))
		g.CheckEvery = 100
		for range 30 {
			if r := g.Wait(20); r.Stranded() != "" || r.Who("Ada").Health < 100 || r.Who("Bor").Health < 100 {
				g.Failf("seed %d: someone is stranded or hurt", seed)
			}
		}
	}
}

// BenchmarkMachinesAtRest runs a tick with 1,000 dry pumps and 1,000 drawbridges, and one with none.
func BenchmarkMachinesAtRest(b *testing.B) {
	for _, count := range []int{0, 1000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			var buildings []string
			for i := range count {
				x, y := i%40*5, 1+i/40
				buildings = append(buildings, fmt.Sprintf(
					`{ kind = "pump", at = {%d, %d}, to = {%d, %[2]d} }, { kind = "drawbridge", at = {%[4]d, %[2]d}, to = {%[5]d, %[2]d} }`,
					x, y, x+1, x+2, x+4))
			}
			picture := strings.Repeat(strings.Repeat(".", 200)+" ", 28) + "A" + strings.Repeat(".", 199)
			g := testgame.Scenario(b, picture, "buildings = {"+strings.Join(buildings, ",")+"}")
			g.Run(20)
			for b.Loop() {
				g.Step()
			}
		})
	}
}
