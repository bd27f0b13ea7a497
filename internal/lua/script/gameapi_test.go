package script_test

import (
	"fmt"
	"testing"
)

const roomsMap = `
	XXXXXXXXXXXXXX
	X.......#....X
	X.......#....X
	XA..B...#....X
	X######~#####X
	XXXXXXXXXXXXXX`

func TestWhatEachFunctionAndMethodGives(t *testing.T) {
	t.Parallel()
	// These run in order, so those that change the world come last.
	cases := []struct{ lua, want string }{
		{`colony.tick(), colony.size(), colony.home()`, "1 {14,6} {1,3}"},
		{`colony.tile_at(8, 1), colony.tile_at { 7, 4 }, colony.tile_at(ada), colony.tile_at(-1, 99)`, "stone water air bedrock"},
		{`colony.solid(8, 1), colony.solid(ada), colony.solid(-1, 0), colony.seen(9, 1)`, "true false true true"},
		{`colony.clear_line(ada, bor), colony.clear_line(ada, 10, 3), colony.clear_line(ada, { -5, 3 })`, "true false false"},
		{`colony.nearby({ 5, 3 }, 9, "dwarf"), ada:nearby(2), #colony.nearby(-99, -99, 64)`, "{Bor,Ada} {the wood} 0"},
		{`colony.count "dwarf", colony.count "wood", colony.count "item", colony.count "deer", colony.count()`, "2 5 5 0 7"},
		{`colony.entity "ada" == ada, colony.entity(bor.id), colony.entity "Nobody", colony.entity(0)`, "true Bor nil nil"},
		{`colony.random(1), colony.random(-4, -4), colony.random() < 1`, "1 -4 true"},
		{`colony.pick { "a" }, colony.pick { a = 0, b = 2 }, colony.pick { a = 0 }, colony.pick {}`, "a b nil nil"},
		{`ada.kind, ada.name, ada.title, ada.faction, ada.alive, ada.action, wood.count`, "dwarf Ada Ada colony true nil 5"},
		{`ada:tile(), ada:pos(), ada:velocity(), ada:health(), wood:health()`, "{1,3} {1.5,4} {0,0} 100 nil"},
		{`ada:is "settler", ada:is "creature", ada:is "agile", wood:is "dwarf"`, "true true false false"},
		{`ada:foe(), wood:holder(), ada:held(), ada:distance(bor), ada:sees(bor), ada:sees(10, 3)`, "nil nil {} 3 true false"},
		{`ada:nearest "dwarf", ada:nearest("dwarf", 1), wood:nearest "dwarf"`, "Bor nil nil"},
		{`ada:reaches(bor), ada:reaches(10, 3), ada:reaches(-9, -9), wood:reaches(bor)`, "true false false false"},
		{`ada:route(bor).tiles, ada:route(bor).moves, ada:route(bor).ticks, ada:route(10, 3)`, "{{2,3},{3,3},{4,3}} {walk} 8 nil"},
		{`ada:hurt(30), ada:heal(5), ada:health(), wood:hurt(999), wood:heal(5), wood.alive`, "nil nil 75 nil nil true"},
		{`ada:relieve("hunger", -40), ada:need "hunger", wood:need "hunger", ada:feel "hurt"`, "nil 40 0 nil"},
		{`ada:gain "agile", ada:is "agile", ada:lose "agile", ada:is "agile"`, "nil true nil false"},
		{`ada:strike(bor, { damage = 10 }), bor:health() < 95, ada:rally(9)`, "nil true 0"},
		{`bor:teleport(8, 3), bor:teleport(-1, 3), bor:teleport(10, 3), bor:tile()`, "false false true {10,3}"},
		{`wood:push(2, -3), wood:velocity()`, "true {2,-3}"},
		{`colony.set_tile(5, 1, "ladder"), colony.tile_at(5, 1), colony.set_tile(-1, 1, "air")`, "true ladder false"},
		{`colony.set_tile(7, 4, "air"), colony.tile_at(7, 4)`, "true air"},
		{`colony.spawn("stone", 3, 3, 4).count, colony.spawn("deer", 8, 3), colony.spawn("deer", 99, 3)`, "4 nil nil"},
		{`colony.spawn("bed", 6, 3):teleport(5, 3), colony.spawn("bed", 6, 3)`, "false nil"},
		{`colony.nearby(6, 3, 0, "bed")[1]:remove(), colony.spawn("table", 6, 3)`, "nil the table"},
		{`wood:remove(), wood.alive, colony.count "wood"`, "nil false 0"},
	}
	var body string
	var want []string
	for i, c := range cases {
		body += fmt.Sprintf("\nsay(%d, %s)", i, c.lua)
		want = append(want, fmt.Sprint(i, " ", c.want))
	}
	const fields = `needs = true, items = { { kind = "wood", at = {2, 3}, count = 5 } }`
	g := modded(t, roomsMap, fields, `colony.handler "ask" { on = "start", run = function()
		local ada, bor, wood = colony.entity "Ada", colony.entity "Bor", colony.nearby(2, 3, 0)[1]`+body+` end }`)
	g.Run(1)
	wantNoFailures(t, g)
	for i, got := range said(g) {
		if got != want[i] {
			t.Errorf("%s gave %q, not %q", cases[i].lua, got, want[i])
		}
	}
	if len(said(g)) != len(want) {
		t.Errorf("%d of %d cases ran", len(said(g)), len(want))
	}
}

func TestAMistakenCallNamesItsLineAndCause(t *testing.T) {
	t.Parallel()
	mistakes := []mistake{
		{`colony.spwan("deer", ada)`, `did you mean "spawn"?`},
		{`colony.spawn("dere", ada)`, `did you mean "deer"?`},
		{`colony.spawn("deer")`, "colony.spawn: expected a tile such as {3, 5}, or an entity, not nil"},
		{`colony.spawn("wood", ada, 999)`, "999 is outside 1 to"},
		{`colony.spawn("portal", ada)`, "has two ends"},
		{`colony.set_tile(ada, "ston")`, `did you mean "stone"?`},
		{`colony.tile_at(ada:pos())`, "expected a whole number, not 1.5"},
		{`colony.tile_at { x = 1, y = 2 }`, "two numbers, with no names"},
		{`colony.nearby(ada, 65)`, "outside 0 to 64"},
		{`colony.count "dwraf"`, `did you mean "dwarf"?`},
		{`colony.pick { a = "many" }`, "expected a number"},
		{`colony.log(nil)`, "expected text"},
		{`colony.log("x", "god")`, `did you mean "good"?`},
		{`colony.after(0, "ring")`, "0 is outside 1 to"},
		{`colony.after(1, "rign")`, `did you mean "ring"?`},
		{`colony.after(1, function() end)`, "expected text, not a function"},
		{`colony.depends "base"`, "only while a mod loads"},
		{`ada:go(3, 3)`, "only a function in a tree"},
		{`ada:push(0 / 0, 1)`, "outside -200 to 200"},
		{`ada:hurt(-1)`, "outside 0 to"},
		{`ada:need "hungr"`, `did you mean "hunger"?`},
		{`ada:gain "agil"`, `did you mean "agile"?`},
		{`colony.count "agile"`, "cannot be counted"},
		{`ada:feel "hrut"`, `did you mean "hurt"?`},
		{`ada:grant "haull"`, `did you mean "haul"?`},
		{`ada:strike("Bor", {})`, "expected a creature"},
		{`ada:strike(ada, { damge = 1 })`, `did you mean "damage"?`},
		{`ada:strike(ada, { missile = "arow" })`, `did you mean "arrow"?`},
		{`storage[ada] = true`, "use its .id"},
	}
	g := modded(t, roomsMap, "", `colony.handler "ring" { on = "timer", run = print }`+
		onePerLine(`colony.handler "line%d" { on = "start", run = function() local ada = colony.entity "Ada" %s end }`, mistakes))
	g.Run(1)
	wantEachFailure(t, g, mistakes)
}

func TestASensorCannotChangeTheWorld(t *testing.T) {
	t.Parallel()
	var mistakes []mistake
	for _, change := range []string{
		`colony.log "x"`, `colony.set_tile(self, "air")`, `colony.spawn("deer", self)`,
		`colony.after(1, "x")`, `colony.cancel_timer "x"`,
		`self:go(1, 1)`, `self:teleport(1, 1)`, `self:after(1, "x")`, `self:cancel_timer "x"`,
		`self:rally(1)`, `self:push(1, 1)`, `self:heal(1)`,
		`self:hurt(1)`, `self:strike(self, {})`, `self:remove()`,
		`self:relieve("hunger", 1)`, `self:feel "hurt"`, `self:gain "agile"`,
		`self:lose "agile"`, `self:grant "idle"`, `self:revoke "idle"`,
	} {
		mistakes = append(mistakes, mistake{change, "cannot change the world"})
	}
	mistakes = append(mistakes, mistake{`board.x = 1`, "cannot be set here"}, mistake{`return board.y`, `unknown value "y"`})
	g := modded(t, roomsMap, "", `local sensors = {}`+
		onePerLine(`sensors[%d - 1] = colony.sense { as = "x" .. #sensors, function(self, board) %s end }`, mistakes)+`
		colony.action "pry" { sensors = sensors, tree = colony.wait {} }
		colony.creature "imp" { actions = { "pry" } }`)
	g.Order("spawn imp 5,3")
	g.Run(1)
	wantEachFailure(t, g, mistakes)
}

func TestGrantAndRevokeChangeWhatAMindCanChoose(t *testing.T) {
	t.Parallel()
	g := modded(t, roomsMap, "", `
		colony.action "sing" { rank = "order", tree = function(self) say(self, self.action) self:revoke "sing" end }
		colony.handler "cue" { on = "start", run = function() colony.entity("Bor"):grant "sing" end }`)
	g.Run(20)
	wantSaid(t, g, "Bor sing")
}

func TestSpawningStopsAtItsLimits(t *testing.T) {
	t.Parallel()
	g := modded(t, roomsMap, "", `
		colony.building "post" {}
		colony.missile "mote" {}
		colony.creature "imp" {}
		colony.handler "heap" { on = "start", run = function()
			local made = 0
			while colony.spawn("stone", 10, 3) do made = made + 1 end
			say(made)
		end }
		colony.handler "crowd" { on = "death", run = function(self)
			self:strike(colony.entity "Ada", { missile = "mote" })
			say(colony.spawn("post", 11, 3), colony.count "mote")
		end }`)
	g.Run(1)
	g.Order("spawn imp 9,1 5000", "spawn imp 10,1 5000", "spawn imp 11,1 5000", "spawn imp 12,1 5000", "kill Bor")
	wantSaid(t, g, "100", "nil 0")
}
