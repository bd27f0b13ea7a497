package expedition_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"colony/internal/sim/view"
	"colony/internal/tools/testgame"
)

// boonCase is a scene in which something comes about only with a boon.
type boonCase struct {
	boon, picture string
	commands      []string // given once the boon has taken effect
	mod           string
	ticks         int
	shows         func(testgame.Report) bool
}

const (
	boonHall = `
		XXXXXXXXXXXXXXXXXXXX
		X..................X
		X..................X
		X..................X
		X..................X
		X..................X
		X..................X
		XXXXXXXXXXXXXXXXXXXX
		XA.................X
		XXXXXXXXXXXXXXXXXXXX`
	boonRoom = `
		XXXXXXXXXXXXXXXXXXXX
		X..................X
		X..................X
		XA.................X
		XXXXXXXXXXXXXXXXXXXX`
	boonLedge = `
		XXXXXXXXXXXX
		XA.........X
		XXXX.......X
		XXXX.......X
		XXXX.......X
		XXXX.......X
		XXXX.......X
		XXXX.......X
		XXXX.......X
		XXXXXXXXXXXX`
	boonShaft = `
		XXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
		XA...........................X
		XXXXX.XXXXXXXXXXXXXXXXXXXXXXHX
		XXXXX.XXXXXXXXXXXXXXXXXXXXXXHX
		XXXXX.XXXXXXXXXXXXXXXXXXXXXXHX
		XXXXX.XXXXXXXXXXXXXXXXXXXXXXHX
		XXXXX.XXXXXXXXXXXXXXXXXXXXXXHX
		XXXXX.XXXXXXXXXXXXXXXXXXXXXXHX
		XXXXX.XXXXXXXXXXXXXXXXXXXXXXHX
		X...........................HX
		X.B.........................HX
		XXXXXXXXXXXXXXXXXXXXXXXXXXXXXX`

	// A dummy is a foe that stands still, and takes many blows.
	boonDummy = `colony.creature "mod1:dummy" { faction = "goblins", fights = { "colony" }, toughness = 200,
		body = { material = "flesh" }, weapon = { damage = 0 } }
		colony.handler "mod1:see" { on = "start", run = function() colony.reveal(1, 1, 32) end }`
)

func creaturesOfKind(r testgame.Report, kind string) []view.ReportedCreature {
	return slices.DeleteFunc(slices.Clone(r.Creatures), func(c view.ReportedCreature) bool { return c.Kind != kind })
}

func someCreature(kind string, passes func(view.ReportedCreature) bool) func(testgame.Report) bool {
	return func(r testgame.Report) bool { return slices.ContainsFunc(creaturesOfKind(r, kind), passes) }
}

func dummyIsHurt(r testgame.Report) bool {
	return someCreature("mod1:dummy", func(c view.ReportedCreature) bool { return c.Health < 100 })(r)
}

func adaStandsAt(x, y int) func(testgame.Report) bool {
	return func(r testgame.Report) bool { return r.Who("Ada").Tile == view.Pair{x, y} }
}

func hasGoods(kind string, count int) func(testgame.Report) bool {
	return func(r testgame.Report) bool { return r.Count(kind) >= count }
}

func mapHolds(part string) func(testgame.Report) bool {
	return func(r testgame.Report) bool { return strings.Contains(strings.Join(r.Map, "\n"), part) }
}

// woundAda has Ada lose some health in the twentieth tick.
func woundAda(damage int) string {
	return fmt.Sprintf(`colony.handler "mod1:wound" { on = "tick", every = 20, run = function()
		if colony.tick() == 20 then colony.entity("Ada"):hurt(%d, "was killed", nil, "weapon") end
	end }`, damage)
}

// afterAPuddle dries the floors of boonRoom and boonHall in the fortieth tick, and then runs some Lua.
func afterAPuddle(code string) string {
	return `colony.handler "mod1:dry" { on = "tick", every = 40, run = function()
		if colony.tick() ~= 40 then return end
		for x = 1, 18 do colony.set_tile(x, colony.size()[2] == 5 and 3 or 6, "air") end
		` + code + `
	end }`
}

func boonCases() []boonCase {
	return slices.Concat(bodyBoonCases(), fallBoonCases(), stoneBoonCases(), fluidBoonCases(), machineBoonCases())
}

func bodyBoonCases() []boonCase {
	return []boonCase{
		{
			boon: "boulder_born", picture: boonLedge, commands: []string{"spawn mod1:dummy 6,8", "move Ada 5,8"},
			shows: func(r testgame.Report) bool {
				return r.Who("Ada").Health == 100 && someCreature("mod1:dummy", func(c view.ReportedCreature) bool { return c.Health < 80 })(r)
			},
		},
		{
			boon: "long_stride", commands: []string{"move Ada 12,3"}, shows: adaStandsAt(12, 3), picture: `
				XXXXXXXXXXXXXXXXXX
				X................X
				X................X
				XA...............X
				XXXXXX....XXXXXXXX
				XXXXXX^^^^XXXXXXXX
				XXXXXXXXXXXXXXXXXX`,
		},
		{
			boon: "goat_legs", commands: []string{"move Ada 5,2"}, shows: adaStandsAt(5, 2), picture: `
				XXXXXXX
				X.....X
				X.....X
				X...XXX
				X...XXX
				X...XXX
				XA..XXX
				XXXXXXX`,
		},
		{
			boon: "hook_hands", commands: []string{"move Ada 5,2"}, shows: adaStandsAt(5, 2), picture: `
				XXXXXXX
				X.....X
				X.....X
				X...XXX
				X...XXX
				X...XXX
				X...XXX
				XA..XXX
				XXXXXXX`,
		},
		{
			boon: "heavy_hands", picture: boonRoom, commands: []string{"spawn mod1:dummy 4,3", "attack mod1:dummy"},
			shows: someCreature("mod1:dummy", func(c view.ReportedCreature) bool { return c.Tile[0] > 6 }),
		},
		{
			boon: "hearth_call", picture: boonRoom, mod: woundAda(90), commands: []string{"spawn hearth 17,3", "spawn ale 9,3 5"},
			shows: func(r testgame.Report) bool {
				return r.Who("Ada").Health > 40 && r.Who("Ada").Tile[0] > 14 && r.Count("ale") == 0
			},
		},
		{
			boon: "stone_ancestors", picture: boonRoom, mod: woundAda(200), commands: []string{"spawn dwarf 1,3", "spawn mod1:dummy 9,3"},
			shows: func(r testgame.Report) bool { return len(creaturesOfKind(r, "base:ancestor")) == 1 && dummyIsHurt(r) },
		},
	}
}

func fallBoonCases() []boonCase {
	return []boonCase{
		{boon: "leaden_foes", picture: boonHall, commands: []string{"spawn mod1:dummy 9,3"}, shows: dummyIsHurt},
		{boon: "anvil_walls", picture: boonHall, commands: []string{"spawn mod1:dummy 18,6", "push 2 8,-4"}, shows: dummyIsHurt},
		{
			boon: "wergild", picture: boonLedge, commands: []string{"spawn mod1:frail 9,1"}, shows: hasGoods("copper_bar", 1),
			mod: `colony.creature "mod1:frail" { faction = "goblins", fights = { "colony" }, toughness = 5 }`,
		},
		{
			boon: "second_thoughts", picture: boonLedge, commands: []string{"spawn goblin 9,1"},
			shows: someCreature("goblin", func(c view.ReportedCreature) bool { return c.Faction == "colony" && c.Tile[1] == 1 }),
		},
	}
}

func stoneBoonCases() []boonCase {
	return []boonCase{
		{
			boon: "round_rock", commands: []string{"spawn chock 9,1", "dig 11,1 15,1"}, ticks: 500, picture: `
				XXXXXXXXXXXXXXXXX
				XA.........#####X
				XXXXXXXXXXXXXXXXX`,
			shows: func(r testgame.Report) bool {
				return slices.ContainsFunc(r.Items, func(i view.ReportedItem) bool { return i.Kind == "round_stone" && i.Tile[0] == 8 })
			},
		},
		{boon: "hungry_stones", picture: boonHall, commands: []string{"spawn round_stone 4,6", "spawn mod1:dummy 10,6"}, shows: dummyIsHurt},
		{
			boon: "stone_rain", commands: []string{"spawn stone 1,1 2", "spawn mod1:dummy 2,6"}, picture: `
				XXXXX
				XA..X
				X===X
				X...X
				X...X
				X...X
				X...X
				XXXXX`,
			shows: func(r testgame.Report) bool { return dummyIsHurt(r) && r.Count("stone") < 2 },
		},
	}
}

func fluidBoonCases() []boonCase {
	const basin = `
		XXXXXXXXXXXXXX
		X............X
		XA...........X
		XXXX....XX..XX
		XXXXXXXXXXXXXX`
	const lavaPool = `
		XXXXXXXXXXXX
		X..........X
		XA.........X
		XXXXX^^^^XXX
		XXXXXXXXXXXX`
	return []boonCase{
		{
			boon: "gills", mod: woundAda(30), commands: []string{"fill water 1,1 2,2 8"}, ticks: 300, picture: `
				XXXX
				X..X
				XA.X
				XXXX`,
			shows: func(r testgame.Report) bool { return r.Tick > 30 && r.Who("Ada").Health == 100 },
		},
		{
			boon: "gills", picture: boonRoom, mod: afterAPuddle(`colony.entity("Ada"):hurt(50)`), commands: []string{"fill water 1,3 18,3 2"}, ticks: 300,
			shows: func(r testgame.Report) bool { return r.Tick > 50 && r.Who("Ada").Health > 62 },
		},
		{
			boon: "bitter_water", picture: boonHall, mod: afterAPuddle(`colony.all("mod1:dummy")[1]:heal(100)`), ticks: 200,
			commands: []string{"fill water 1,6 18,6 2", "spawn mod1:dummy 9,6"},
			shows:    func(r testgame.Report) bool { return r.Tick > 100 && dummyIsHurt(r) },
		},
		{boon: "bitter_water", picture: boonHall, commands: []string{"fill water 1,6 18,6 2", "spawn mod1:dummy 9,6"}, shows: dummyIsHurt},
		{
			boon: "tireless_pumps", commands: []string{"link pump 2,1 6,1"}, picture: `
				XXXXXXXXXX
				X~~XX....X
				XXXXXXXXXX
				XXXXXXXXXX
				XXXXXXXXXX
				XA.......X
				XXXXXXXXXX`,
			shows: func(r testgame.Report) bool { return r.At(6, 1) == "~" },
		},
		{boon: "weeping_statues", picture: basin, commands: []string{"spawn statue 5,3", "spawn statue 2,2"}, shows: mapHolds("XXXX~~~~XX..XX")},
		{
			boon: "lava_smelting", picture: lavaPool, ticks: 500, shows: hasGoods("copper_bar", 2),
			commands: []string{"spawn smelter 1,2", "spawn copper_ore 1,2", "spawn wood 1,2", "craft copper_bar 1"},
		},
		{
			boon: "watchfires", picture: boonHall, commands: []string{"spawn torch 6,6", "spawn mod1:dummy 9,6"},
			shows: func(r testgame.Report) bool { return dummyIsHurt(r) && len(r.Buildings) == 0 },
		},
	}
}

func machineBoonCases() []boonCase {
	return []boonCase{
		{
			boon: "gust_plates", picture: boonHall, commands: []string{"spawn plate 9,6", "spawn mod1:dummy 9,6"},
			shows: someCreature("mod1:dummy", func(c view.ReportedCreature) bool { return c.Tile[0] > 13 }),
		},
		{
			boon: "gust_plates", picture: boonHall, commands: []string{"spawn plate 9,6", "spawn mod1:dummy 11,6", "spawn mod1:dummy 9,6"},
			shows: func(r testgame.Report) bool {
				return !someCreature("mod1:dummy", func(c view.ReportedCreature) bool { return c.Health == 100 })(r)
			},
		},
		{
			boon: "biting_gates", picture: boonHall, shows: dummyIsHurt,
			commands: []string{"spawn gate 9,6", "spawn plate 10,6", "wire 10,6 9,6 not", "spawn mod1:dummy 10,6"},
		},
		{
			boon: "splinters", picture: boonHall, commands: []string{"spawn spike_trap 9,6", "spawn mod1:dummy 9,6", "spawn mod1:dummy 11,6"},
			shows: someCreature("mod1:dummy", func(c view.ReportedCreature) bool { return c.Tile[0] == 11 && c.Health < 100 }),
		},
		{
			boon: "thunder_bells", picture: boonHall, commands: []string{"spawn bell 6,6", "spawn plate 9,6", "wire 9,6 6,6", "spawn mod1:dummy 9,6"},
			shows: func(r testgame.Report) bool { return dummyIsHurt(r) && r.Creatures[1].Tile[0] > 10 },
		},
		{
			boon: "stamp_mill", picture: boonShaft, ticks: 400, shows: hasGoods("copper_ore", 2),
			commands: []string{"link chute 5,1 5,10", "spawn stone 3,1 8", "stockpile 6,10 8,10 stone"},
		},
	}
}

// gaining returns a mod that gives the colony a boon at the start.
func gaining(boon string) string {
	return fmt.Sprintf(`colony.handler "mod1:gain" { on = "start", run = function() colony.gain_boon(%q) end }`, boon)
}

// play reports whether the scene shows what it is for. The game is saved and loaded on the way.
func (c boonCase) play(t *testing.T, withBoon bool) (*testgame.Game, bool) {
	mod := boonDummy + "\n" + c.mod
	if withBoon {
		mod += "\n" + gaining(c.boon)
	}
	g := testgame.Scenario(t, c.picture, "", mod)
	g.Run(15)
	for _, line := range c.commands {
		if withBoon {
			g.Order(line)
		} else if err := g.Try("%s", line); err != nil && !strings.HasPrefix(line, "move") {
			t.Fatalf("%q was refused: %v", line, err)
		}
	}
	g.Run(2)
	if withBoon {
		g = g.Reloaded()
	}
	shown := false
	for end := max(c.ticks, 150); g.Tick() < end && !shown; {
		shown = c.shows(g.Wait(3))
	}
	if failures := g.ScriptFailures(); len(failures) > 0 {
		t.Fatalf("scripts failed: %q", failures)
	}
	return g, shown
}

func TestEachBoonChangesItsRule(t *testing.T) {
	for _, c := range testgame.Sample(boonCases(), 4) {
		t.Run(c.boon, func(t *testing.T) {
			t.Parallel()
			if g, shown := c.play(t, true); !shown {
				g.Failf("the boon has not acted")
			}
			if g, shown := c.play(t, false); shown {
				g.Failf("it came about without the boon")
			}
		})
	}
}

func TestHearthCallSavesEachOnlyOnce(t *testing.T) {
	g := testgame.Scenario(t, boonRoom, "", gaining("hearth_call")+`
		colony.handler "mod1:wound" { on = "tick", every = 20, run = function()
			local ada = colony.entity("Ada")
			if colony.tick() == 20 or colony.tick() == 40 then ada:hurt(ada:health() - 10) end
			if colony.tick() == 60 and ada:is("base:hearth_called") then colony.log("She is the weaker.") end
		end }`)
	g.Order("spawn hearth 17,3", "spawn ale 9,3 10")
	if r := g.Wait(65); r.Who("Ada").Health > 15 || r.Count("ale") != 5 || !logHas("She is the weaker")(r) {
		g.Failf("she was not called just once, and weakened")
	}
}

func TestBoonsOfWaterAndLavaWaitForTheMeans(t *testing.T) {
	g := testgame.Scenario(t, boonRoom, "", `colony.handler "mod1:list" { on = "tick", every = 10, run = function()
		for _, boon in ipairs(colony.open_boons()) do
			if ("gills bitter_water lava_smelting"):find(boon.id) then colony.log("Open: " .. boon.id) end
		end
	end }`)
	if logHas("Open:")(g.Wait(15)) {
		g.Failf("one is offered with no pump and no lava")
	}
	g.Order("link pump 5,3 8,3")
	if r := g.Wait(15); !logHas("Open: gills")(r) || !logHas("Open: bitter_water")(r) || logHas("Open: lava")(r) {
		g.Failf("a pump should open those of water alone")
	}
}

func TestLavaSmeltingPassesOverARecipeThatMakesNothing(t *testing.T) {
	c := boonCase{
		boon: "lava_smelting", picture: boonRoom, ticks: 300, shows: logHas("Assayed."),
		commands: []string{"spawn smelter 3,3", "craft mod1:assay 1"},
		mod: `colony.recipe "mod1:assay" { workshop = "smelter", work = 10 }
			colony.handler "mod1:assayed" { on = "craft", run = function() colony.log("Assayed.") end }`,
	}
	if g, shown := c.play(t, true); !shown {
		g.Failf("the recipe was not run")
	}
}
