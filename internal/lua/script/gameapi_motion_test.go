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

func onStart(body string) string {
	return `
		local function round(n) return math.floor(n * 100 + 0.5) / 100 end
		colony.handler "begin" { on = "start", run = function() local ada = colony.entity "Ada" ` + body + ` end }`
}

func TestACastFindsTheFirstThingOnItsLine(t *testing.T) {
	t.Parallel()
	g := modded(t, hallMap, "", `colony.creature "imp" {}`+onStart(`
		local misses = 0
		local function tell(hit)
			if not hit then misses = misses + 1 return say("miss", misses) end
			say({ round(hit.pos.x), round(hit.pos[2]) }, hit.tile, hit.normal, round(hit.distance), hit.entity)
		end
		local imp = colony.spawn("imp", { 6, 4 })
		tell(colony.raycast({ 1, 4 }, { 40, 4 }))
		tell(colony.raycast({ 1, 3 }, { 14, 3 }, ""))
		tell(colony.raycast({ 2.25, 2.5 }, { x = 2.25, y = 9 }))
		tell(colony.raycast({ x = 2, y = 3 }, { x = 6, y = -1 }))
		tell(colony.raycast(ada, { x = 14, y = 4.6 }, "creature"))
		tell(colony.raycast(ada, imp, "item"))
		tell(colony.raycast({ 13, 4 }, ada))
		tell(colony.boxcast({ 1, 3 }, { 14, 3 }, 1))
		tell(colony.boxcast({ 1, 3 }, { 14, 3 }, { 1, 2 }))
		tell(colony.boxcast({ 6, 1 }, { 6, 4 }, 0.5, "imp"))`))
	g.Run(1)
	wantSaid(t, g,
		"{13,4.5} {13,4} {-1,0} 11.5 nil",
		"miss 1",
		"{2.25,5} {2,5} {0,-1} 2.5 nil",
		"{4,1} {3,0} {0,1} 2.83 nil",
		"{6.2,4.6} {6,4} {-1,0} 4.7 the imp",
		"miss 2",
		"{13.5,4.5} {13,4} {0,0} 0 nil",
		"miss 3",
		"{12.5,3.5} {13,4} {-1,0} 11 nil",
		"{6.5,3.95} {6,4} {0,-1} 2.45 the imp",
	)
}

func TestAnImpulseMovesABodyByItsMass(t *testing.T) {
	t.Parallel()
	g := modded(t, hallMap, "", onStart(`
		local one, two = colony.spawn("stone", { 4, 2 }), colony.spawn("stone", { 8, 2 }, 2)
		local mass = one:mass()
		say(one:impulse(4 * mass, 0), two:impulse(4 * mass, 0), one:impulse(0, -mass))
		say(round(two:mass() / mass), round(one:velocity()[1]), round(one:velocity()[2]), round(two:velocity()[1]))
		say(ada:grounded(), one:grounded())`))
	g.Run(1)
	wantSaid(t, g, "true true true", "2 4 -1 2", "true false")
}

func TestAForceActsForItsTicks(t *testing.T) {
	t.Parallel()
	g := modded(t, hallMap, "", onStart(`
		storage.held, storage.nudged = colony.spawn("stone", { 3, 2 }), colony.spawn("gem", { 5, 4 })
		storage.shoved = colony.spawn("coal", { 7, 4 })
		storage.held:force(0, -30 * storage.held:mass(), 20)
		storage.nudged:force(storage.nudged:mass(), 0, 1000)
		storage.shoved:force(60 * storage.shoved:mass(), 0, 3)
		colony.after(19, "look")`)+`
		colony.handler "look" { on = "timer", run = function()
			say(round(storage.held:pos()[2]), storage.nudged:pos(), storage.shoved:tile()[1] > 8, storage.shoved:velocity())
		end }
		colony.handler "late" { on = "tick", every = 40, run = function() colony.after(1, "look") end }`)
	g.Run(1)
	runTwins(t, g, 22, nil)
	g.Run(20)
	wantSaid(t, g, "3 {5.5,5} true {0,0}", "5 {5.5,5} true {0,0}")
}

const raftMod = `
	colony.building "raft" {
		body = { kinematic = true, width = 3, height = 0.2 }, size = { 3, 1 },
		on_arrive = function(self, event) say("arrive", event.tile) end,
		on_blocked = function(self, event) say("blocked", event.tile, event.normal, event.other, self:pos()) end,
	}`

func TestADeckCarriesItsRidersWhereItIsSent(t *testing.T) {
	t.Parallel()
	const things = `buildings = { { kind = "raft", at = {2, 4} } }, items = { { kind = "gem", at = {2, 4} } }`
	g := modded(t, strings.Replace(gulfMap, "P", "#", 1), things, raftMod+stayMod+onStart(`
		local raft = colony.nearby(ada, 3, "raft")[1]
		say(raft:glide(raft, 1), raft:glide({ 2, 8 }, 1), raft:glide({ 6, 4 }, 4))`))
	g.Run(1)
	runTwins(t, g, 14, nil)
	wantSaid(t, g, "success failure running", "arrive {6,4}")
	r := g.Wait(5)
	if at := r.Who("Ada").Tile; at[0] != 5 || at[1] != 4 || r.Count("gem", world.Pt(6, 4).Around(0)) != 1 {
		g.Failf("its riders have not come with it")
	}
	for _, f := range g.View().Figures(world.Pt(6, 4).Around(0)) {
		if f.Deck && f.Tiles != world.Span(world.Pt(5, 4), world.Pt(7, 4)) {
			t.Errorf("the raft is shown over %v", f.Tiles)
		}
	}
	// The raft keeps the tiles where it was built, and Ada can walk off its far end.
	for _, twin := range []*testgame.Game{g, g.Reloaded()} {
		twin.Order("move Ada 10,4")
		ticksUntilAt(twin, 10, 4, 40)
		twin.Order("set air 2,5")
		if r := twin.Wait(1); len(r.Buildings) != 0 {
			twin.Failf("the raft has outlasted the floor that it was built on")
		}
	}
}

func TestADeckStopsAtRockAndSaysSo(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ name, at, to, want string }{
		{"its side", "{ 6, 4 }", "{ 14, 4 }", "blocked {13,4} {-1,0} nil {11.5,5}"},
		{"a rider's head", "{ 2, 4 }", "{ 2, 0 }", "blocked {1,0} {0,1} Ada {2.5,1.8"},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := modded(t, hallMap, `buildings = { { kind = "raft", at = `+c.at+` } }`, raftMod+stayMod+`
				colony.action "sail" { rank = "work", cooldown = 1000, tree = colony.selector {
					function(self) return self:glide(`+c.to+`, 7) end,
					function() say "gave up" end,
				} }
				colony.extend("building", "raft", { actions = { "sail" } })`)
			g.Run(40)
			wantNoFailures(t, g)
			if got := said(g); len(got) != 2 || !strings.HasPrefix(got[0], c.want) || got[1] != "gave up" {
				g.Failf("the mod said %q", got)
			}
		})
	}
}

func TestAPushThatMovesNothingSaysWhyOnce(t *testing.T) {
	t.Parallel()
	var printed []string
	g := testgame.New(t, sim.Options{
		Scenario: testgame.Write(t, "s.lua", `return { map = "XXXXX\nX...X\nXXXXX", buildings = { { kind = "raft", at = {1, 1} } } }`),
		Mods: []string{testgame.Write(t, "m.lua", sayPrelude+raftMod+`
			colony.handler "shove" { on = "tick", kind = "raft", run = function(self)
				say(self:push(1, 0), self:impulse(1, 0), self:force(1, 0, 1))
			end }`)},
		Print: func(line string) { printed = append(printed, line) },
	})
	g.Run(2)
	wantSaid(t, g, slices.Repeat([]string{"nil nil nil"}, 2)...)
	if len(printed) != 1 || !strings.Contains(printed[0], "which is a deck; use glide") {
		t.Errorf("it printed %q", printed)
	}
}

func TestAMistakeInMovingABodyIsNamed(t *testing.T) {
	t.Parallel()
	mistakes := []mistake{
		{`ada:glide({ 3, 3 }, 1)`, "Ada has no kinematic body"},
		{`colony.nearby(ada, 9, "lift")[1]:glide({ 3, 3 }, 1)`, "only between its ends"},
		{`ada:force(1, 0)`, "expected a number"},
		{`ada:impulse(0 / 0, 0)`, "is outside"},
		{`colony.raycast(ada, "up")`, "a position such as"},
		{`colony.raycast(ada, { x = 1 })`, "expected a number"},
		{`colony.raycast(ada, { 3, 3 }, "dwraf")`, `did you mean "dwarf"?`},
		{`colony.boxcast(ada, { 3, 3 }, "dwarf")`, "expected a size"},
		{`colony.boxcast(ada, { 3, 3 }, { 1, 9 })`, "outside 0.01 to 8"},
	}
	const handler = `colony.handler "line%d" { on = "start", run = function() local ada = colony.entity "Ada" %s end }`
	g := modded(t, hallMap, `buildings = { { kind = "lift", at = {5, 4}, to = {5, 1} } }`, onePerLine(handler, mistakes))
	g.Run(1)
	wantEachFailure(t, g, mistakes)
}

func TestACourseAndAForceAreDroppedWhenTheirBodiesChange(t *testing.T) {
	t.Parallel()
	const kinds = `colony.building "raft" { %s } colony.building "barge" { body = { kinematic = true } } %s`
	mod := testgame.Write(t, "m.lua", fmt.Sprintf(kinds, "body = { kinematic = true }", `colony.item "kite" {}`+onStart(`
		colony.spawn("raft", 2, 1):glide({ 9, 1 }, 1)
		colony.spawn("barge", 4, 1):glide({ 7, 1 }, 5)
		colony.spawn("kite", 1, 1):force(0, -1, 100)`)))
	options := sim.Options{Scenario: testgame.Write(t, "s.lua", `return { map = "XXXXXXXXXXX\nX.........X\nXXXXXXXXXXX" }`), Mods: []string{mod}}
	g := testgame.New(t, options)
	g.Run(2)
	options.Mods = []string{testgame.Write(t, "m.lua", fmt.Sprintf(kinds, "", ""))}
	changed, err := g.Reload(options)
	if err != nil {
		t.Fatal(err)
	}
	g.Game = changed
	if b := g.Wait(20).Buildings; len(b) != 2 || b[0].Tile[0] != 2 || b[1].Tile[0] != 7 {
		g.Failf("only the barge should have gone on: %v", b)
	}
}
