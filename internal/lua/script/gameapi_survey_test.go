package script_test

import (
	"fmt"
	"slices"
	"testing"

	"colony/internal/tools/testgame"
	"colony/world"
)

// No dwarf can cross this without a pad, the tile P.
const gulfMap = `
	XXXXXXXXXXXX
	X..........X
	X..........X
	X..........X
	XA.........X
	X#P.....###X
	X##.....###X
	X##.....###X
	X##.....###X
	XXXXXXXXXXXX`

func padMod(way, fields string) string {
	return fmt.Sprintf(`
		colony.tile "pad" { letter = "P", solid = true }
		colony.segment "cross" {
			way = %q, tiles = { "pad" }, generate = function(survey, x, y) survey:add(x + 6, y) end, %s
		}`, way, fields)
}

func crosses(t *testing.T, g *testgame.Game, name string) bool {
	t.Helper()
	route, err := g.View().Route(g.Wait(0).Who(name).ID, world.Pt(9, 4))
	if err != nil {
		t.Fatal(err)
	}
	return route != nil && slices.Contains(route.Moves, "cross")
}

func TestEachWayOfMovingGetsThere(t *testing.T) {
	t.Parallel()
	for _, way := range []string{"leap", "glide", "blink"} {
		t.Run(way, func(t *testing.T) {
			g := modded(t, gulfMap, "", padMod(way, ""))
			if !crosses(t, g, "Ada") {
				g.Failf("there is no route by the pad")
			}
			g.Order("move Ada 8,4")
			g.Run(2)
			runTwins(t, g, 12, nil)
			ada := g.Wait(20).Who("Ada")
			if ada.Tile[0] != 8 || ada.Tile[1] != 4 || ada.Health != 100 {
				g.Failf("Ada has not got across")
			}
		})
	}
}

func TestASegmentComesAndGoesWithItsTileAndItsUsers(t *testing.T) {
	t.Parallel()
	g := modded(t, gulfMap, "", padMod("glide", `users = { "agile" }`)+`
		colony.handler "gift" { on = "start", run = function() colony.entity("Ada"):gain "agile" end }`)
	for _, step := range []struct {
		command string
		want    bool
	}{
		{"", false},
		{"set pad 2,5", true},
		{"set stone 2,5", false},
		{"set pad 2,5", true},
		{"set stone 3,1 3,4", false},
	} {
		if step.command != "" {
			g.Order(step.command)
			g.Run(1)
		}
		if crosses(t, g, "Ada") != step.want {
			g.Failf("after %q, whether Ada can cross should be %t", step.command, step.want)
		}
	}
}

func TestASurveyReadsNothingButTiles(t *testing.T) {
	t.Parallel()
	mistakes := []mistake{
		{`return storage.open`, "not storage"},
		{`storage.open = true`, "not storage"},
		{`colony.tick()`, "nothing but its survey"},
		{`colony.random()`, "nothing but its survey"},
		{`survey:solid(x + 33, y)`, "at most 32 tiles"},
		{`survey.add(x, y)`, "with a colon"},
		{`survey:soldi(x, y)`, `did you mean "solid"?`},
		{`survey.kept = 1`, "no fields to set"},
		{`while true do end`, "endless loop"},
		{`error(tostring(survey:open(x, y)) .. tostring(survey:rests(x, y)) .. tostring(survey:solid(x, y + 1)))`, "truetruetrue"},
		{`error(tostring(survey:ladder(x, y) or survey:rope(x, y) or survey:own(x, y) or survey:add(x, -5) or next(storage)))`, "nil"},
	}
	const segment = `colony.segment "line%d" { way = "blink", generate = function(survey, x, y) %s end }`
	g := modded(t, hallMap, "", "storage.open = true"+onePerLine(segment, mistakes)+`
		colony.handler "look" { on = "start", run = function() say(colony.entity("Ada"):reaches(9, 4), storage.open) end }`)
	g.Order("dig 13,4")
	runTwins(t, g, 2, nil)
	g.CheckEvery = 50
	g.Finish(200)
	wantEachFailure(t, g, mistakes)
	if !slices.Equal(said(g), []string{"true true"}) {
		t.Errorf("a script that set off a survey said %q", said(g))
	}
}

func TestAMistakeInASegmentIsNamed(t *testing.T) {
	t.Parallel()
	segment := func(fields string) string {
		return `colony.segment "s" { generate = print, way = "leap", ` + fields + ` }`
	}
	wantEachRefused(t, []mistake{
		{segment(`way = "lepa"`), `did you mean "leap"?`},
		{segment(`tiles = { "ston" }`), `did you mean "stone"?`},
		{segment(`tiles = { "water" }`), "which is a fluid"},
		{segment(`users = { "dwraf" }`), `did you mean "dwarf"?`},
		{`for i = 1, 17 do colony.segment("s" .. i) { generate = print, way = "leap" } end`, "at most 16"},
	})
}
