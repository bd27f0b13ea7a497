package orders_test

import (
	"colony/internal/sim/view"
	"fmt"
	"slices"
	"strings"
	"testing"

	"colony/internal/game/worldgen"
	"colony/internal/sim"
	"colony/internal/tools/testgame"
	"colony/world"
)

// hiddenHill is a game of which only the top two rows have been seen.
func hiddenHill(t *testing.T, picture string) *testgame.Game {
	rows := strings.Fields(picture)
	return testgame.New(t, sim.Options{Difficulty: "peaceful", Layout: func(catalog *world.Catalog) (worldgen.Plan, error) {
		plan := worldgen.Plan{
			Ground:    world.Ground{Width: len(rows[0]), Height: len(rows)},
			Creatures: []worldgen.Creature{{Kind: "dwarf", At: world.Pt(1, 0)}},
			Buildings: []worldgen.Building{{Kind: "hearth", At: world.Pt(0, 0)}},
			Items:     []worldgen.Item{{Kind: "wood", At: world.Pt(1, 0), Count: 20}},
		}
		for y, row := range rows {
			for _, letter := range row {
				tile := world.TileID(slices.IndexFunc(catalog.Tiles(), func(tile *world.Tile) bool { return tile.Letter == string(letter) }))
				g := &plan.Ground
				g.Tiles = append(g.Tiles, tile)
				g.Backs = append(g.Backs, 0)
				g.Seen = append(g.Seen, y < 2)
			}
		}
		return plan, nil
	}})
}

const hillWithBedrock = `
	............
	############
	############
	XXXXXXXXX###
	############
	############
	############`

func TestAConnectionThatMeetsBedrockIsPlannedAfreshAndLeavesNoMarks(t *testing.T) {
	g := hiddenHill(t, hillWithBedrock)
	g.Order("connect 3,5")
	g.Finish(2500)
	if route, _ := g.View().Route(g.Game.View().Colonists()[0].ID, world.Pt(3, 5)); route == nil {
		g.Failf("there is no way")
	}
}

func TestAConnectionThatProvesImpossibleIsGivenUpWithAMessage(t *testing.T) {
	g := hiddenHill(t, `
		......
		######
		######
		XXXXXX
		######
		######`)
	g.Order("connect 3,5")
	if r := g.Finish(2500); !slices.ContainsFunc(r.Log, func(e view.ReportedEntry) bool { return strings.Contains(e.Text, "connect is given up") }) {
		g.Failf("the log is %v", r.Log)
	}
}

func TestAConnectionThatIsPlannedAfreshLeavesTheOrdersThatItCountedOn(t *testing.T) {
	g := hiddenHill(t, hillWithBedrock)
	g.Order("dig 2,4 4,4", "priority 2,4 4,4 2", "connect 3,5")
	g.Until("bedrock is met", 600, func(r testgame.Report) bool {
		return slices.ContainsFunc(r.Orders, func(o view.ReportedOrder) bool { return o.Tile[0] > 4 })
	})
	for x, r := 2, g.Wait(0); x <= 4; x++ {
		if !slices.ContainsFunc(r.Orders, func(o view.ReportedOrder) bool { return o.Tile == view.Pair{x, 4} && o.Priority == 2 }) {
			g.Failf("the order at %d,4 is not as it was given", x)
		}
	}
	if r := g.Finish(3500); strings.Contains(r.Map[4][2:5], "#") {
		g.Failf("some of the room was never dug")
	}
}

func gravelHill(t *testing.T) *testgame.Game {
	g := hiddenHill(t, `
		..XXXXXXXXXXXXXXXXXX
		X#XXXXXXXXXXXXXXXXXX
		X#XXX;XXXXXXXXXXXXXX
		X#XXX;XXXXXXXXXXXXXX
		X###################
		X###################
		X###################
		X###################`)
	g.Order("connect 1,4")
	g.Finish(1000)
	g.Order("connect 18,4", "priority 0,0 19,7 8")
	return g
}

func finishConnection(g *testgame.Game) testgame.Report {
	r := g.Until("the way is made", 4000, func(r testgame.Report) bool {
		if slices.ContainsFunc(r.Orders, func(o view.ReportedOrder) bool { return o.Priority != 8 }) {
			g.Failf("the way has lost its priority")
		}
		return len(r.Orders) == 0
	})
	if route, _ := g.View().Route(g.Game.View().Colonists()[0].ID, world.Pt(18, 4)); route == nil || r.Stranded() != "" {
		g.Failf("there is no way")
	}
	return r
}

func TestAConnectionTurnsAsideFromLooseGroundThatItMeets(t *testing.T) {
	if g := gravelHill(t); finishConnection(g).At(5, 2) != ";" {
		g.Failf("the gravel has come down")
	}
}

func TestAConnectionThatIsBlockedBehindItsWorkIsRepaired(t *testing.T) {
	g := gravelHill(t)
	g.Until("the way is half made", 2000, func(r testgame.Report) bool { return r.At(10, 4) == "." })
	g.Order(fmt.Sprintf("move %d 1,0", g.Game.View().Colonists()[0].ID))
	g.Until("the dwarf is home", 200, func(r testgame.Report) bool { return r.Creatures[0].Tile[1] == 0 })
	g.Order("set stone 3,4")
	finishConnection(g)
}

func TestAConnectionThatIsPartlyCancelledIsNotRepaired(t *testing.T) {
	g := hiddenHill(t, `
		..XXXXXXXXXXXX
		X#XXXXXXXXXXXX
		X#############`)
	g.Order("connect 12,2", "cancel 6,2")
	if r := g.Wait(1000); r.At(5, 2) != "." || r.At(6, 2) != "#" {
		g.Failf("the way should end where it was cancelled")
	}
}

// ladderColumns orders a connection, and counts the ladders that it plans in each column.
func ladderColumns(g *testgame.Game, goal world.Point) map[int]int {
	g.Order(fmt.Sprintf("connect %v", goal))
	g.Run(20)
	columns := map[int]int{}
	scene := g.View().Scene(world.Span(world.Pt(0, 0), world.Pt(30, 20)))
	for p := range scene.Area.Points() {
		if planned := scene.At(p).Planned; planned != nil && planned.Label == "ladder" {
			columns[p.X]++
		}
	}
	return columns
}

func TestAConnectionClimbsInOneStraightRun(t *testing.T) {
	const wall = 14
	for name, fill := range map[string]string{"cave": ".", "rock": "#"} {
		t.Run(name, func(t *testing.T) {
			rows := []string{"XXXXXXXXXXXXXXXXXX", "X................X"}
			rows = append(rows, slices.Repeat([]string{"X" + strings.Repeat(fill, wall) + "XXX"}, 10)...)
			rows = append(rows, "X.A............XXX", "XXXXXXXXXXXXXXXXXX")
			g := testgame.Scenario(t, strings.Join(rows, "\n"), "")
			columns := ladderColumns(g, world.Pt(16, 1))
			if len(columns) != 1 || fill == "." && columns[wall] == 0 {
				g.Failf("the ladders in each column are %v; want one run, along a wall", columns)
			}
		})
	}
}

func TestAConnectionToMidairBuildsNoStaircase(t *testing.T) {
	rows := slices.Repeat([]string{"X" + strings.Repeat(".", 24) + "X"}, 16)
	rows[0] = strings.Repeat("X", 26)
	rows[3] = "X...............XXX......X"
	rows[14] = "X.A......................X"
	rows[15] = rows[0]
	g := testgame.Scenario(t, strings.Join(rows, "\n"), "")
	if columns := ladderColumns(g, world.Pt(17, 2)); len(columns) != 1 {
		g.Failf("the ladders in each column are %v; want one run", columns)
	}
}
