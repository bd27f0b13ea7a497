package room_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"colony/internal/sim"
	"colony/internal/sim/view"
	"colony/internal/tools/testgame"
	"colony/world"
)

// house has a room of 12 tiles on each side of a hall that is open to a great cave.
var house = strings.Repeat("X"+strings.Repeat(".", 22)+"X\n", 6) + `
	XXXXXXXX........XXXXXXXX
	X......X........X......X
	X......+..A..B..+......X
	XXXXXXXXXXXXXXXXXXXXXXXX`

func newHouse(t *testing.T, fields string, mods ...string) *testgame.Game {
	t.Helper()
	return testgame.Scenario(t, house, "needs = true, "+fields, mods...)
}

func wantWhy(g *testgame.Game, x int, want string) {
	why, err := g.Game.View().Why(world.Pt(x, 8))
	if err != nil || !strings.Contains(why, want) {
		g.Failf("why %d,8 says %q, %v; want %q", x, why, err, want)
	}
}

func creature(g *testgame.Game, name string) view.Creature {
	id, _ := g.Game.View().Find(name)
	c, _ := g.Game.View().Creature(id)
	return c
}

func thinks(g *testgame.Game, name, words string) bool {
	return slices.ContainsFunc(creature(g, name).Thoughts, func(l view.Level) bool { return strings.Contains(l.Name, words) })
}

// atStart is a mod that runs some Lua in the first tick, with ada and bor at hand.
func atStart(lua string) string {
	return `colony.handler "test:start" { on = "start", run = function()
		local ada, bor = colony.entity("Ada"), colony.entity("Bor")
		` + lua + ` end }`
}

func TestARoomFollowsWhatIsInItAndAroundIt(t *testing.T) {
	g := newHouse(t, "")
	wantWhy(g, 3, "A room with no use. It needs 1 bed for a bedroom")
	g.Order("spawn bed 1,8", "spawn bed 12,8")
	wantWhy(g, 12, "It is in no room")
	wantWhy(g, 3, "A bare bedroom, of quality 20. Nobody owns it yet. Wounds mend 20% faster. It wants light (+15)")
	g.Order("spawn torch 3,8", "spawn statue 5,8")
	wantWhy(g, 6, "A fine bedroom, of quality 50")
	g.Order("spawn bed 2,8", "spawn bed 4,8")
	wantWhy(g, 6, "A modest dormitory")
	g.Order("set air 7,7")
	wantWhy(g, 1, "It is in no room")
}

func TestAModsSortOfRoomComesFirst(t *testing.T) {
	g := newHouse(t, "", `colony.room "test:cell" { needs = { bed = 1 }, comforts = { { of = "bedrock", adds = 10, most = 8 } } }`)
	g.Order("spawn bed 1,8")
	wantWhy(g, 3, "A splendid cell, of quality 80")
}

func TestAMisspeltFurnishingIsNamed(t *testing.T) {
	for _, fields := range []string{`needs = { bedd = 1 }`, `needs = { bed = 1 }, comforts = { { of = "bedd" } }`} {
		mod := testgame.Write(t, "cell.lua", `colony.room "cell:cell" { `+fields+` }`)
		_, err := sim.New(sim.Options{Scenario: testgame.Write(t, "s.lua", `return { map = "XXX\nX.X\nXXX" }`), Mods: []string{mod}})
		testgame.WantError(t, fields, err, `"bedd"`)
	}
}

func TestASleeperTakesTheBetterRoomAndIsRestedSooner(t *testing.T) {
	g := newHouse(t, "", atStart(`ada:relieve("sleep", -90) bor:relieve("sleep", -90)`))
	g.Order("spawn bed 17,8", "spawn bed 1,8", "spawn torch 3,8", "spawn statue 4,8")
	// Bor chooses first, and is nearer to the bare room.
	g.Until("one wakes", 600, func(testgame.Report) bool { return thinks(g, "Ada", "slept") || thinks(g, "Bor", "slept") })
	rooms := []string{creature(g, "Ada").Room, creature(g, "Bor").Room}
	if !slices.Equal(rooms, []string{"a bare bedroom", "a fine bedroom"}) || thinks(g, "Ada", "slept") {
		g.Failf("the rooms are %q, and Ada thinks %v", rooms, creature(g, "Ada").Thoughts)
	}
}

func TestAGivenRoomIsKeptThoughABetterIsFree(t *testing.T) {
	g := newHouse(t, "", atStart(`ada:relieve("sleep", -80)`))
	g.Order("spawn bed 1,8", "spawn bed 22,8", "spawn torch 20,8", "assign Bor 3,8", "assign Ada 3,7")
	if !thinks(g, "Bor", "was turned out of their room for Ada") {
		g.Failf("Bor thinks %v", creature(g, "Bor").Thoughts)
	}
	twin := g.Reloaded()
	g.Run(900)
	twin.Run(900)
	wantWhy(twin, 3, "It belongs to Ada.")
	if g.Digest() != twin.Digest() || !thinks(twin, "Ada", "room of their own") {
		twin.Failf("the twins differ, or Ada has not slept there")
	}
	testgame.WantError(t, "the hall", g.Try("assign Ada 12,8"), "is in no room")
	g.Order("spawn bed 21,8", "spawn bed 19,8")
	testgame.WantError(t, "a dormitory", g.Try("assign Ada 21,8"), "dormitory, which nobody can own")
}

func TestOnlyACoupleOwnsARoomWithTwoBeds(t *testing.T) {
	for tie, want := range map[string]string{"base:spouse": "a bare bedroom", "base:friend": ""} {
		g := newHouse(t, "", atStart(fmt.Sprintf(`ada:tie(bor, %q) bor:relieve("sleep", -90)`, tie)))
		g.Order("spawn bed 1,8", "spawn bed 2,8", "assign Ada 1,8")
		g.Run(100)
		if ada, bor := creature(g, "Ada").Room, creature(g, "Bor").Room; ada != want || bor != want {
			t.Errorf("with %s their rooms are %q and %q", tie, ada, bor)
		}
	}
}

func TestAGoodRoomSpeedsCraftsAndMending(t *testing.T) {
	ticksToCraft := func(furnish ...string) int {
		g := newHouse(t, `items = { { kind = "stone", count = 20, at = {5, 8} } }`)
		g.Order(append(furnish, "spawn mason 1,8", "craft block 5")...)
		return g.Until("five blocks", 2000, func(r testgame.Report) bool { return r.Count("block") == 5 }).Tick
	}
	if bare, fine := ticksToCraft(), ticksToCraft("spawn torch 4,8", "spawn gold_statue 6,8"); fine > bare*9/10 {
		t.Errorf("five blocks took %d ticks in a bare workshop, and %d in a fine one", bare, fine)
	}
	healthAfterRest := func(furnish ...string) int {
		g := newHouse(t, "", atStart(`ada:hurt(50) ada:relieve("sleep", -90)`))
		g.Order(append(furnish, "spawn bed 6,8")...)
		return g.Wait(280).Who("Ada").Health
	}
	if bare, fine := healthAfterRest(), healthAfterRest("spawn torch 4,8", "spawn gold_statue 2,8"); fine <= bare {
		t.Errorf("health came to %d in a bare room, and %d in a fine one", bare, fine)
	}
}

func TestOneWhoIsLowRecoversInTheirOwnRoom(t *testing.T) {
	g := newHouse(t, "", `colony.thought "test:blue" { mood = -20 }`+atStart(`ada:feel("test:blue")`))
	g.Order("spawn bed 1,8", "assign Ada 1,8")
	g.Until("Ada withdraws", 1200, func(testgame.Report) bool { return creature(g, "Ada").Doing == "recovering in their own room" })
	reasoning, _ := g.Game.View().Reasoning(creature(g, "Ada").ID)
	if said := fmt.Sprint(reasoning); !strings.Contains(said, "Ada is low, and wants the quiet of their own room") {
		t.Errorf("why says %s", said)
	}
	g.Until("Ada recovers", 300, func(testgame.Report) bool { return thinks(g, "Ada", "found peace") })
}

func TestAFineTombComfortsMourners(t *testing.T) {
	g := newHouse(t, "", atStart(`ada:tie(bor, "base:friend")`))
	g.Order("spawn grave 1,8", "spawn torch 3,8", "spawn statue 5,8")
	g.Run(2)
	g.Order("kill Bor")
	g.Until("Ada is comforted", 4000, func(testgame.Report) bool { return thinks(g, "Ada", "mourned in a fine tomb") })
}
