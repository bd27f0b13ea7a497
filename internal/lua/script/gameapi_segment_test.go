package script_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"colony/internal/sim"
	"colony/internal/tools/testgame"
	"colony/world"
)

// ticksUntilAt runs a game until Ada is in a tile.
func ticksUntilAt(g *testgame.Game, x, y, most int) int {
	start := g.Tick()
	for at := g.Wait(0).Who("Ada").Tile; at[0] != x || at[1] != y; at = g.Wait(1).Who("Ada").Tile {
		if g.Tick()-start > most {
			g.Failf("Ada has not got to %d,%d in %d ticks", x, y, most)
		}
	}
	return g.Tick() - start
}

func TestASegmentsExtraTicksAreSpent(t *testing.T) {
	t.Parallel()
	for _, way := range []string{"leap", "glide", "blink"} {
		t.Run(way, func(t *testing.T) {
			took := func(extra int) int {
				mod := strings.Replace(padMod(way, ""), "(x + 6, y)", fmt.Sprintf("(x + 6, y, %d)", extra), 1)
				g := modded(t, gulfMap, "", mod)
				g.Order("move Ada 8,4")
				g.Run(5)
				runTwins(t, g, 3, nil)
				return ticksUntilAt(g.Reloaded(), 8, 4, 200)
			}
			// A leap walks to its take-off from the middle of the tile, and not from where it entered.
			if more := took(120) - took(0); more < 119 || more > 121 {
				t.Errorf("120 extra ticks took %d", more)
			}
		})
	}
}

func TestAWaitGoesOnWhileTheGoalMoves(t *testing.T) {
	t.Parallel()
	g := modded(t, strings.Replace(gulfMap, "P", "#", 1), "", `
		colony.segment "cross" { way = "blink", generate = function(survey, x, y)
			if x == 2 or x == 8 then survey:add(10 - x, y, 60) end
		end }
		colony.action "chase" { rank = "survival", tree = function(self) return self:go(9 + math.floor(colony.tick() / 5) % 2, 4) end }
		colony.handler "begin" { on = "start", run = function() colony.entity("Ada"):grant "chase" end }`)
	if ticks := ticksUntilAt(g, 8, 4, 100); ticks < 60 {
		t.Errorf("she crossed in %d ticks", ticks)
	}
}

// The ledge at the top right can be reached only by the walls.
const cliffMap = `
	XXXXXXXXXXXX
	X..........X
	X..........X
	X......####X
	X......####X
	X......####X
	X......####X
	X......####X
	X......####X
	XA.....####X
	XXXXXXXXXXXX`

// clingMod lets whoever has the trait cling beside stone, and beside its corners.
const clingMod = `
	colony.trait "sticky" {}
	colony.segment "crawl" {
		way = "glide", users = { "sticky" },
		rests = function(survey, x, y)
			return survey:is(x + 1, y, "stone") or survey:is(x + 1, y + 1, "stone") and survey:tile(x + 1, y) == "air"
		end,
		generate = function(survey, x, y)
			for d = -1, 1, 2 do survey:add(x + d, y) survey:add(x, y + d) end
		end,
	}
	colony.handler "gift" { on = "start", run = function() colony.entity("Ada"):gain "sticky" end }`

// stayMod keeps Ada from wandering off, once she has no order.
const stayMod = `
	colony.action "stay" { rank = "work", tree = function() return "running" end }
	colony.handler "hold" { on = "start", run = function() colony.entity("Ada"):grant "stay" end }`

func clingingAt(t *testing.T, y int, mod string) *testgame.Game {
	t.Helper()
	g := modded(t, cliffMap, "", clingMod+stayMod+mod)
	g.Run(1)
	g.Order(fmt.Sprintf("move Ada 6,%d", y))
	ticksUntilAt(g, 6, y, 100)
	g.Run(10)
	return g
}

func TestARouteOverHoldsIsPerformed(t *testing.T) {
	t.Parallel()
	g := modded(t, strings.Replace(cliffMap, "XA.", "XAB", 1), "", clingMod)
	r := g.Wait(1)
	route, _ := g.View().Route(r.Who("Ada").ID, world.Pt(9, 2))
	if route == nil || !slices.Contains(route.Moves, "crawl") || len(slices.Compact(slices.Clone(route.Moves))) != len(route.Moves) {
		g.Failf("the route is %v", route)
	}
	if other, _ := g.View().Route(r.Creatures[1].ID, world.Pt(9, 2)); other != nil {
		g.Failf("one who cannot cling has the route %v", other)
	}
	g.Order("move Ada 9,2")
	g.Run(15)
	runTwins(t, g, 10, nil)
	if took := 25 + ticksUntilAt(g, 9, 2, 100); took > route.Ticks*5/4 {
		t.Errorf("a route of %d ticks took %d", route.Ticks, took)
	}
	wantNoFailures(t, g)
}

func TestACreatureClingsUntilItLosesItsHold(t *testing.T) {
	t.Parallel()
	const lose = `colony.handler "lose" { on = "tile_change", run = function(_, event)
		if event.tile[1] == 1 then colony.entity("Ada"):lose "sticky" end end }`
	for _, c := range []struct {
		name, command string
		endsAt        int
	}{
		{"left alone", "set air 10,9", 4},
		{"dug away", "set air 7,4 7,6", 6},
		{"changed to a tile of the same shape", "set dirt 7,4 7,9", 9},
		{"knocked off", "push Ada 0,0", 9},
		{"no longer able", "set stone 1,1", 9},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := clingingAt(t, 4, lose)
			g.Order(c.command)
			runTwins(t, g, 6, nil)
			if at := g.Wait(10).Who("Ada").Tile; at[0] != 6 || at[1] != c.endsAt {
				g.Failf("Ada is at %v, not 6,%d", at, c.endsAt)
			}
		})
	}
}

func TestNobodyDigsAwayAHoldThatIsNeeded(t *testing.T) {
	t.Parallel()
	const picture = `
		XXXXXXXXXX
		X...B....X
		X...X#...X
		X...X....X
		X...X....X
		X...X....X
		X...X....X
		X...X....X
		X...X....X
		X...X....X
		X...X..A.X
		XXXXXXXXXX`
	const mod = `
		colony.trait "sticky" {}
		colony.segment "hang" {
			way = "blink", users = { "sticky" },
			rests = function(survey, x, y) return survey:is(x - 1, y, "stone") end,
			generate = function(survey, x, y) survey:add(4, 1) survey:add(6, 2) end,
		}
		colony.handler "gift" { on = "start", run = function()
			colony.entity("Ada"):gain "sticky"
			colony.entity("Ada"):teleport(6, 2)
		end }`
	const stay = `
		colony.action "stay" { rank = "survival", tree = function() return colony.tick() < 200 and "running" or "failure" end,
			considerations = { function() return colony.tick() < 200 end } }
		colony.handler "hold" { on = "start", run = function() colony.entity("Ada"):grant "stay" end }`
	g := modded(t, picture, `buildings = { { kind = "hearth", at = {4, 1} } }`, mod+stay)
	g.Run(2)
	g.Order("dig 5,2")
	if r := g.Wait(190); r.At(5, 2) != "#" || r.Who("Ada").Tile[1] != 2 {
		g.Failf("her hold has been dug away")
	}
	g.Until("it is dug once she can leave", 600, func(r testgame.Report) bool { return r.At(5, 2) != "#" })
	r := g.Wait(20)
	if r.Who("Ada").Health != 100 || r.Stranded() != "" {
		g.Failf("she has come to harm")
	}
}

func TestAStepIsSurveyedAgainWhenATileThatItReadChangesKind(t *testing.T) {
	t.Parallel()
	const mod = `
		colony.segment "sniff" { way = "blink", generate = function(survey, x, y)
			if x == 1 and y == 4 and survey:is(2, 5, "ore") and survey:tile(2, 5) == "gold_vein" and survey:tile(-1, 0) == "bedrock" then survey:add(9, 4) end
		end }`
	g := modded(t, strings.Replace(gulfMap, "P", "#", 1), "", strings.Replace(mod, "sniff", "cross", 1))
	for _, step := range []struct {
		tile string
		want bool
	}{{"stone", false}, {"gold_vein", true}, {"dirt", false}} {
		g.Order("set " + step.tile + " 2,5")
		if crosses(t, g, "Ada") != step.want {
			g.Failf("over %s, whether Ada can cross should be %t", step.tile, step.want)
		}
	}
	wantNoFailures(t, g)
}

func TestUnseenGroundIsUnknownToAColonistsSurvey(t *testing.T) {
	t.Parallel()
	g := testgame.New(t, sim.Options{Seed: 1, Mods: []string{testgame.Write(t, "m.lua", sayPrelude+`
		colony.creature "imp" { move = { speed = 1 } }
		colony.segment "peek" { way = "blink", tiles = { "rope" }, generate = function(survey, x, y)
			if survey:tile(x, y + 32) or survey:is(x, y + 32, "stone") then survey:add(x, y - 2) end
		end }
		colony.handler "ask" { on = "start", run = function()
			local x, y = colony.home()[1], colony.home()[2] - 6
			colony.set_tile({ x, y }, "rope")
			colony.set_tile({ x, y + 1 }, "platform")
			colony.set_tile({ x, y - 1 }, "stone")
			local dwarf, imp = colony.spawn("dwarf", x, y), colony.spawn("imp", x, y)
			say(colony.seen(x, y + 32), dwarf:route(x, y - 2) ~= nil, imp:route(x, y - 2).moves)
		end }`)}})
	g.Run(1)
	wantSaid(t, g, "false false {peek}")
}

func TestAMistakeInARestsFunctionIsNamed(t *testing.T) {
	t.Parallel()
	mistakes := []mistake{
		{`survey:add(x, y + 1)`, "only generate can call this"},
		{`survey:rests(x, y + 1)`, "only generate can call this"},
		{`survey:solid(x + 5, y)`, "at most 4 tiles"},
		{`survey:is(x, y, "ston")`, `did you mean "stone"?`},
		{`survey:is(x, y, "water")`, "water is a fluid"},
		{`return storage.open`, "not storage"},
	}
	const segment = `colony.segment "line%d" { way = "blink", generate = function() end, rests = function(survey, x, y) %s end }`
	g := modded(t, hallMap, "", onePerLine(segment, mistakes))
	g.Order("move Ada 9,4")
	g.Run(2)
	wantEachFailure(t, g, mistakes)
}

func TestAStrandedClimberDoesNotDigItsOwnHoldAway(t *testing.T) {
	t.Parallel()
	picture := "XXXXXXX\nX.X#..X\n" + strings.Repeat("XXX...X\n", 8) + "XXX.A.X\nXXXXXXX"
	g := modded(t, picture, `buildings = { { kind = "hearth", at = {1, 1} } }`, `
		colony.segment "hang" {
			way = "blink", generate = function() end,
			rests = function(survey, x, y) return survey:is(x - 1, y, "stone") end,
		}
		colony.handler "lift" { on = "start", run = function() colony.entity("Ada"):teleport(4, 1) end }`)
	g.Run(2)
	g.Order("dig 3,1")
	if r := g.Wait(150); r.At(3, 1) != "#" || r.Who("Ada").Health != 100 {
		g.Failf("she has dug her hold away")
	}
}

func TestAJobIsDoneBeyondALongWait(t *testing.T) {
	t.Parallel()
	g := modded(t, "XXXXXXXXXX\nXA.XX...#X\nXXXXXXXXXX", "", `
		colony.segment "burrow" { way = "blink", generate = function(survey, x, y)
			if x == 2 or x == 5 then survey:add(7 - x, y, 700) end
		end }`)
	g.CheckEvery = 50
	g.Order("dig 8,1")
	if g.Wait(700).At(8, 1) != "#" || g.Wait(100).At(8, 1) == "#" {
		g.Failf("the dig should be done just after the wait")
	}
}

func TestConnectBuildsLaddersThoughSurveysTellTilesApart(t *testing.T) {
	t.Parallel()
	g := modded(t, cliffMap, `items = { { kind = "wood", at = {2, 9}, count = 10 } }`,
		`colony.segment "any" { way = "blink", tiles = { "ladder" }, generate = function() end }`)
	g.Order("connect 1,1")
	if orders := g.Wait(1).Orders; len(orders) == 0 {
		g.Failf("nothing has been planned")
	}
}

func TestAClimberWithstandsAForceUpToItsWeight(t *testing.T) {
	t.Parallel()
	for weights, endsAt := range map[string]int{"0.9": 4, "1.1": 9} {
		g := clingingAt(t, 4, `colony.handler "gust" { on = "tile_change", run = function()
			local ada = colony.entity "Ada"
			ada:force(0, `+weights+` * 30 * ada:mass(), 3)
		end }`)
		g.Order("set air 10,9")
		if at := g.Wait(15).Who("Ada").Tile; at[1] != endsAt {
			g.Failf("under %s times her weight, Ada is at %v", weights, at)
		}
	}
}
