package planfile_test

import (
	"slices"
	"strings"
	"testing"

	"colony/internal/app/planfile"
	"colony/internal/sim/command"
	"colony/internal/tools/testgame"
	"colony/world"
)

// site is a passage over solid stone, whose floor is at y = 3.
func site(t *testing.T) *testgame.Game {
	rock := strings.Repeat("X########################X\n", 14)
	g := testgame.Scenario(t, `
		XXXXXXXXXXXXXXXXXXXXXXXXXX
		X........................X
		X.ABC....................X
		`+rock+`
		XXXXXXXXXXXXXXXXXXXXXXXXXX`,
		`items = { { kind = "wood", at = {1, 2}, count = 40 }, { kind = "stone", at = {1, 2}, count = 5 } }`)
	g.CheckEvery = 50
	return g
}

func stamp(t *testing.T, g *testgame.Game, line string) command.Outcome {
	t.Helper()
	c, err := command.Parse("stamp " + line)
	must(t, err)
	c, err = c.WithPlan(planfile.Library("").Open)
	must(t, err)
	outcome, err := g.Do(c)
	must(t, err)
	return outcome
}

// build has a plan built to its end, with nothing left out.
func build(t *testing.T, g *testgame.Game, line string) {
	t.Helper()
	if outcome := stamp(t, g, line); outcome.Tiles == 0 || outcome.Warning != "" {
		g.Failf("%s: %+v", line, outcome)
	}
	g.Finish(6000)
	if outcome := stamp(t, g, line); outcome.Tiles != 0 || outcome.Warning != "" {
		g.Failf("%s is not all built: %+v", line, outcome)
	}
}

func wantRooms(g *testgame.Game, want ...string) {
	var labels []string
	for _, room := range g.View().Rooms(world.Span(world.Pt(0, 0), world.Pt(25, 17))) {
		labels = append(labels, strings.ToLower(room.Label))
	}
	slices.Sort(labels)
	if !slices.Equal(labels, want) {
		g.Failf("the rooms are %q, want %q", labels, want)
	}
}

func walk(g *testgame.Game, x, y int) {
	g.Order("move Ada " + world.Pt(x, y).String())
	g.Until("Ada arrives", 300, func(r testgame.Report) bool { return r.Who("Ada").Tile == [2]int{x, y} })
}

var trials = map[string]func(*testing.T, *testgame.Game){
	"shaft": func(t *testing.T, g *testgame.Game) {
		build(t, g, "5,3 shaft")
		walk(g, 9, 14)
	},
	"bedrooms": func(t *testing.T, g *testgame.Game) {
		build(t, g, "8,3 bedrooms")
		build(t, g, "3,3 flip bedrooms")
		wantRooms(g, slices.Repeat([]string{"bedroom"}, 6)...)
	},
	"starter_base": func(t *testing.T, g *testgame.Game) {
		build(t, g, "1,3 starter base")
		wantRooms(g, "dormitory", "workshop")
		g.Order("craft plank 1")
		g.Until("a plank is sawn", 1000, func(r testgame.Report) bool { return r.Count("plank") > 0 })
	},
	"kitchen_floor": func(t *testing.T, g *testgame.Game) {
		build(t, g, "1,3 kitchen_floor")
		wantRooms(g, "workshop")
		g.Order("spawn mushroom 2,2 10", "craft meal 1", "craft ale 1")
		larder := world.Span(world.Pt(14, 5), world.Pt(17, 5))
		g.Until("both are in the larder", 2000, func(r testgame.Report) bool { return r.Count("meal", larder) > 0 && r.Count("ale", larder) > 0 })
	},
	"pit_trap": func(t *testing.T, g *testgame.Game) {
		build(t, g, "9,2 pit_trap")
		walk(g, 15, 2)
		walk(g, 2, 2)
		g.Order("alarm on")
		g.Run(100)
		for killed := range int64(2) {
			g.Order("spawn goblin 15,2")
			g.Until("the goblin falls to its death", 300, func(r testgame.Report) bool { return r.Stats.Kills.Gravity > killed })
			g.Until("the gate shuts", 100, func(r testgame.Report) bool { return r.At(10, 3) == "]" })
		}
	},
	"water_lock": func(t *testing.T, g *testgame.Game) {
		build(t, g, "10,3 water_lock")
		g.Order("set air 6,4 9,5", "set air 16,6 22,7", "fill water 6,4 9,5 8")
		water := func(area world.Rect) (eighths int) {
			scene := g.View().Scene(area)
			for at := range area.Points() {
				eighths += scene.At(at).Fill.Level
			}
			return eighths
		}
		chamber, beyond := world.Span(world.Pt(11, 5), world.Pt(13, 5)), world.Span(world.Pt(15, 5), world.Pt(22, 7))
		pull := func() {
			g.Order("pull 14,3")
			g.Finish(300)
			g.Run(200)
		}
		g.Run(100)
		if water(chamber)+water(beyond) > 0 {
			g.Failf("the shut lock leaks")
		}
		pull()
		held := water(chamber)
		if held < 20 || water(beyond) > 0 {
			g.Failf("the first pull leaves %d eighths in the chamber, and %d beyond", held, water(beyond))
		}
		pull()
		if passed := water(beyond); passed < held/2 || passed > 4*world.FullLevel {
			g.Failf("the second pull lets %d eighths through, of %d", passed, held)
		}
	},
}

func TestEveryPlanOfTheGameIsBuiltAndDoesItsJob(t *testing.T) {
	entries, err := planfile.Library("").List()
	must(t, err)
	if len(entries) != len(trials) {
		t.Fatalf("there are %d plans and %d trials", len(entries), len(trials))
	}
	for _, entry := range entries {
		t.Run(entry.Name, func(t *testing.T) { trials[entry.Name](t, site(t)) })
	}
}
