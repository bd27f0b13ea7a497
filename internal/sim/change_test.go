package sim_test

import (
	"flag"
	"fmt"
	"strings"
	"testing"

	"colony/internal/record"
	"colony/internal/sim"
	"colony/internal/tools/testgame"
	"colony/world"
)

var changeSeeds = flag.Int("change.seeds", testgame.Size(1, 2), "how many games are played with random changes of faction, kind and lock")

const twoRooms = `
	XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
	X.........X....................X
	X.........+....................X
	XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX`

// atTick returns a handler that runs some Lua once, with the creatures Ada and Rex.
func atTick(tick int, lua string) string {
	return fmt.Sprintf(`
		colony.handler "mod1:at%d" { on = "tick", run = function()
			local Ada, Rex = colony.entity("Ada"), colony.entity("Rex")
			if colony.tick() == %[1]d then %s end
		end }`, tick, lua)
}

// adaAndRex has Ada at home on the left of a door, and Rex on its right.
func adaAndRex(t *testing.T, rexKind, mod string) *testgame.Game {
	t.Helper()
	t.Parallel()
	g := testgame.Scenario(t, twoRooms, fmt.Sprintf(`home = {2, 2}, creatures = {
		{ kind = "dwarf", name = "Ada", at = {2, 2}, gear = { "spear" }, health = 80 }, { kind = %q, name = "Rex", at = {25, 2} } }`, rexKind), mod)
	t.Cleanup(func() { wantNoScriptFailure(t, g) })
	return g
}

func wantNoScriptFailure(t *testing.T, g *testgame.Game) {
	t.Helper()
	if failures := g.ScriptFailures(); len(failures) > 0 {
		t.Errorf("scripts failed: %q", failures)
	}
}

func TestATamedWolfTakesOrdersPassesDoorsAndFightsTheColonysFoes(t *testing.T) {
	g := adaAndRex(t, "wolf", atTick(2, `Rex:set_faction("colony")`))
	testgame.WantError(t, "move", g.Try("move Rex 3,2"), "takes no orders")
	g.Run(2)
	g = g.Reloaded()
	testgame.WantError(t, "attack", g.Try("attack Rex"), "not a foe")
	g.Order("move Rex 3,2")
	g.Until("Rex is by Ada", 100, func(r testgame.Report) bool { return r.Who("Rex").Tile[0] <= 4 })
	if r := g.Wait(50); r.Who("Rex").Faction != "colony" || r.Who("Rex").Health < 100 || r.Who("Ada").Health < 80 {
		g.Failf("they have fought")
	}
	g.Order("move Rex 20,2")
	g.Run(100)
	g.Order("spawn bat 28,2")
	g.Until("Rex kills the bat", 200, func(r testgame.Report) bool { return logged(r, "Rex slew a bat") })
	g.Order("spawn wolf 22,2")
	g.Until("Ada comes to help", 200, func(r testgame.Report) bool { return r.Who("Ada").Action == "attack" })
}

func TestAnAttackEndsWhenItsTargetIsTamed(t *testing.T) {
	g := adaAndRex(t, "boar", atTick(10, `Rex:set_faction("colony")`))
	g.Order("attack Rex")
	if r := g.Wait(200); r.Who("Rex").Health < 100 || r.Who("Ada").Action == "attack" || len(r.Alerts) > 0 {
		g.Failf("the fight goes on: %v", r.Alerts)
	}
}

func TestADwarfThatTurnsLeavesItsWorkAndFights(t *testing.T) {
	g := adaAndRex(t, "dwarf", atTick(12, `assert(#Rex:held("wood") == 1) Rex:set_faction("goblins")`))
	g.Order("work Ada build off", "spawn wood 25,2 3", "build kitchen 12,2", "squad Red Rex")
	g.Run(12)
	wantNoScriptFailure(t, g)
	g = g.Reloaded()
	r := g.Wait(20)
	if rex := r.Who("Rex"); rex.Squad != "" || r.OrderAt(12, 2).Worker != 0 || r.Count("wood", world.Span(world.Pt(11, 2), world.Pt(30, 2))) != 3 {
		g.Failf("Rex has kept its squad, its job or its load")
	}
	testgame.WantError(t, "move", g.Try("move Rex 3,2"), "takes no orders")
	g.Order("attack Rex")
	g.Until("Rex is hurt", 300, func(r testgame.Report) bool { return r.Who("Rex").Health < 100 })
}

func TestADwarfThatTurnsIsNoLongerLed(t *testing.T) {
	g := adaAndRex(t, "dwarf", atTick(5, `Rex:set_faction("goblins") assert(Rex:reaches(Ada))`)+
		atTick(6, `assert(Rex.faction == "goblins" and not Rex:reaches(Ada))`))
	g.Order("lead Rex")
	g.Run(6)
	if g.Try("step left") == nil {
		t.Error("it is still led")
	}
}

func TestACreatureThatBecomesAnotherKeepsWhoItIs(t *testing.T) {
	g := adaAndRex(t, "deer", `
		colony.creature "mod1:bear" {
			faction = "colony", toughness = 400, move = { height = 2 }, actions = { "idle" }, memory = { mark = 0, ticks = 0 },
			on_tick = function(self) self.memory.ticks = self.memory.ticks + 1 end,
			on_spawn = function() error("spawned") end,
		}
		colony.creature "mod1:giant" { move = { height = 3 } }`+
		atTick(2, `
			storage.id = Ada.id
			Ada.memory.mark = 7
			assert(not Ada:become("mod1:giant") and Ada:become("mod1:bear"))
			assert(not Rex:rename("ADA") and Rex:rename("Bambi") and not colony.entity("Rex"))`)+
		atTick(30, `
			assert(Ada.kind == "mod1:bear" and Ada.id == storage.id and Ada:health() == 80 and Ada.action == "idle")
			assert(Ada.memory.mark == 7 and Ada.memory.ticks > 20 and #Ada:held("spear") == 1 and Ada:mood() == nil)
			assert(colony.count("dwarf") == 0 and colony.count("mod1:bear") == 1 and colony.entity("Bambi"))`))
	g.Run(5)
	twin := g.Reloaded()
	g.Run(25)
	twin.Run(25)
	wantNoScriptFailure(t, twin)
}

func TestWhatVanishesIsNoNews(t *testing.T) {
	g := adaAndRex(t, "dwarf", `colony.handler "mod1:death" { on = "death", run = function() error("heard") end }`+atTick(2, `Rex:despawn()`))
	if r := g.Wait(3); len(r.Creatures) != 1 || len(r.Log) > 0 {
		g.Failf("the log is %v", r.Log)
	}
}

func TestADwarfThatTurnsGivesUpItsBed(t *testing.T) {
	t.Parallel()
	g := testgame.Scenario(t, twoRooms, `needs = true, buildings = { { kind = "bed", at = {3, 2} } },
		creatures = { { kind = "dwarf", name = "Ada", at = {2, 2}, needs = { sleep = 95 } } }`, atTick(40, `Ada:set_faction("deer")`))
	bed := func() uint64 { return unpacked[record.Life](t, fileOf(t, g), "life").Creatures[0].Bed }
	g.Run(39)
	if bed() == 0 {
		g.Failf("Ada has taken no bed")
	}
	g.Run(60)
	if bed() != 0 {
		g.Failf("Ada has kept her bed")
	}
}

func TestARunIsLostWhenItsLastSettlerTurnsOrVanishes(t *testing.T) {
	t.Parallel()
	for _, change := range []string{`set_faction("goblins")`, `become("mule")`, `despawn()`} {
		mod := atTick(2, `for _, dwarf in ipairs(colony.all("dwarf")) do dwarf:`+change+` end`)
		g := testgame.New(t, sim.Options{Seed: 1, Size: world.Pt(80, 56), Mods: []string{testgame.Write(t, "mod1.lua", mod)}})
		if r := g.Wait(2); r.Outcome != "lost" || strings.Contains(fmt.Sprint(r.Chronicle), " .") {
			t.Errorf("after %s the run is %s: %q", change, r.Outcome, r.Chronicle)
		}
	}
}

func TestATamedRaiderDoesNotLeaveWithItsRaid(t *testing.T) {
	g := adaAndRex(t, "deer", `
		colony.event "mod1:stray" { first = 100000, warning = 10, warns = "Howls.", stays = 20, leaders = { wolf = 1 }, arrives = "A stray.", ends = "It is over." }`+
		atTick(1, `Rex:despawn() assert(colony.fire("mod1:stray", 1, {28, 2}))`)+
		atTick(25, `colony.all("wolf")[1]:set_faction("colony")`))
	if r := g.Wait(700); len(r.Creatures) != 2 || !logged(r, "It is over.") {
		g.Failf("the log is %v", r.Log)
	}
}

func TestMoodAndSkillAreReadAndSkillIsTrained(t *testing.T) {
	g := adaAndRex(t, "deer", atTick(1, `
		assert(Ada:mood() == 50 and Ada:skill("dig") == 0 and Rex:mood() == nil and Rex:skill("dig") == nil)
		Ada:train("dig", 180)
		assert(Ada:skill("dig") == 6 and Ada:skill("build") == 0)`))
	if r := g.Wait(1); !logged(r, "Ada has reached dig skill 6") {
		g.Failf("the log is %v", r.Log)
	}
}

func TestHurtAndDeathSayWhoDidItAndOnlyTheVictimHears(t *testing.T) {
	g := adaAndRex(t, "deer", `
		local function tell(self, event)
			assert(event.other == nil)
			colony.log(event.name .. " " .. self.kind .. " by " .. (event.by and event.by.kind or "nobody"))
		end
		for _, kind in ipairs { "deer", "dwarf", "goblin" } do
			colony.handler("mod1:hurt_" .. kind) { on = "hurt", kind = kind, run = tell }
			colony.handler("mod1:death_" .. kind) { on = "death", kind = kind, run = tell }
		end`+
		atTick(1, `Rex:hurt(1)`)+
		atTick(2, `Ada:strike(Rex, { damage = 1 })`)+
		atTick(3, `colony.spawn("bed", {22, 2}):strike(Rex, { damage = 500, missile = "quarrel" })`))
	g.Run(30)
	g.Order("spawn spike_trap 25,2", "spawn goblin 25,2")
	r := g.Wait(20)
	for _, line := range []string{"hurt deer by nobody", "hurt deer by dwarf", "hurt deer by bed", "death deer by bed", "hurt goblin by spike_trap"} {
		if !logged(r, line) || logged(r, "hurt dwarf") {
			t.Errorf("the log lacks %q, or Ada has heard: %v", line, r.Log)
		}
	}
}

func TestMovedFluidIsNeitherMadeNorMixed(t *testing.T) {
	t.Parallel()
	g := testgame.Scenario(t, "XXXXXXXXX\nX.X.X.X.X\nXXXXXXXXX", `commands = { "fill water 1,1 1,1 8", "fill water 3,1 3,1 6", "fill lava 5,1 5,1 2" }`, atTick(1, `
		for _, to in ipairs { {5, 1}, {2, 1}, {1, 1}, {99, 1} } do assert(colony.move_fluid({1, 1}, to, 3) == 0) end
		assert(colony.move_fluid({7, 1}, {3, 1}, 3) == 0 and colony.fluid_at({7, 1}) == nil)
		assert(colony.move_fluid({1, 1}, {3, 1}, 5) == 2 and colony.move_fluid({1, 1}, {7, 1}, 1) == 1)
		assert(colony.move_fluid({1, 1}, {7, 1}, 50) == 5)
		local fluid = colony.fluid_at({7, 1})
		assert(fluid.id == "water" and fluid.eighths == 6 and colony.fluid_at({1, 1}) == nil)`))
	if fluids := g.Wait(5).Fluids; fluids["water"] != 14 || fluids["lava"] != 2 {
		t.Errorf("the fluids are %v", fluids)
	}
	wantNoScriptFailure(t, g)
}

func TestAMistakeInAChangeIsNamed(t *testing.T) {
	t.Parallel()
	for lua, want := range map[string]string{
		`Ada:set_faction("gobins")`:                `unknown faction "gobins"`,
		`Ada:become("wood")`:                       `unknown creature "wood"`,
		`colony.spawn("wood", Ada):become("wolf")`: "only a creature can change",
		`Ada:rename("two words")`:                  "not one word",
		`Ada:take(1)`:                              "only items can be taken",
		`Ada:skill("digg")`:                        `unknown labour "digg"`,
		`colony.stock("dwarf")`:                    `unknown item "dwarf"`,
		`colony.lock("item", "wood")`:              "only a recipe, building, tile or order can be locked",
		`colony.unlock("building", "ladder")`:      `unknown building to build "ladder"`,
	} {
		g := testgame.Scenario(t, "XXX\nXAX\nXXX", "", atTick(1, lua))
		g.Run(1)
		if failures := fmt.Sprint(g.ScriptFailures()); !strings.Contains(failures, want) {
			t.Errorf("%s: got %s, want %s", lua, failures, want)
		}
	}
}

func TestFactionsLocksAndNamedRecipesFollowAChangedMod(t *testing.T) {
	t.Parallel()
	const source = `
		colony.creature "rich:imp" { faction = "imps" }
		colony.recipe "rich:buy" { workshop = "mason", makes = { plank = 1 } }
		colony.recipe "rich:lore" { workshop = "mason" }
		colony.handler "rich:begin" { on = "start", run = function()
			colony.entity("Bor"):set_faction("imps")
			colony.spawn("wolf", {1, 1}):set_faction("colony")
			colony.lock("recipe", "rich:buy", "No credit.")
			colony.lock("building", "bed")
		end }`
	options := edited(t, source)
	options.Scenario = testgame.Write(t, "hall.lua", `return { map = "XXXXX\nX...X\nXXXXX", creatures = { { kind = "dwarf", name = "Bor", at = {2, 1} } } }`)
	g := testgame.New(t, options)
	g.Order("craft plank 1 by buy", "craft lore 1")
	g.Run(2)

	renamed := openSave(t, fileOf(t, g), edited(t, renameEverything(source), `"rick:`, `"rich:new_`))
	r := renamed.Wait(1)
	if len(r.Standing) != 2 || r.Standing[0].Recipe != "rich:new_buy" || !r.Standing[0].Locked || r.Standing[1].Item != "rich:new_lore" || r.Who("Bor").Faction != "imps" {
		renamed.Failf("the orders are %+v", r.Standing)
	}

	emptied := openSave(t, fileOf(t, g), edited(t, "-- Nothing is left."))
	r = emptied.Wait(0)
	if len(r.Standing) != 0 || r.Who("Bor").Faction != "colony" || len(emptied.View().Colonists()) != 2 || !logged(r, "the faction imps") {
		emptied.Failf("the orders are %+v, and the log is %v", r.Standing, r.Log)
	}
	testgame.WantError(t, "build", emptied.Try("build bed 2,1"), "locked")
	wantPlaysOn(t, emptied)
	emptied.Order("move Bor 3,1")
}

// meddler changes something at random, both from a handler and from within a creature's own tree.
const meddler = `
	colony.recipe "mod1:crush" { workshop = "mason", takes = { stone = 1 }, tools = { plank = 1 }, makes = { gem = 1, coal = 1 }, work = 9 }
	colony.recipe "mod1:lore" { workshop = "carpenter", takes = { wood = 1 }, work = 9 }
	local locks = { { "recipe", "mod1:crush" }, { "recipe", "mod1:lore" }, { "recipe", "plank" }, { "tile", "ladder" }, { "building", "bed" } }
	local function meddle(who)
		local roll, lock = colony.random(12), colony.pick(locks)
		if roll <= 3 then who:set_faction(colony.pick { "colony", "colony", "colony", "goblins", "deer" })
		elseif roll <= 6 then who:become(colony.pick { "dwarf", "dwarf", "dwarf", "mule", "bat", "troll", "archer", "wolf" })
		elseif roll == 7 then colony.lock(lock[1], lock[2])
		elseif roll <= 9 then colony.unlock(lock[1], lock[2])
		elseif roll == 10 then colony.take(colony.pick { "wood", "stone", "plank" }, 3)
		elseif roll == 11 then colony.pick(colony.all("item")):take(2)
		elseif colony.count("creature") < 8 then colony.spawn("dwarf", {2, 3})
		else who:despawn() end
	end
	colony.action "mod1:whim" { rank = "need", weight = 5, cooldown = 150, tree = colony.sequence { meddle, colony.wait { ticks = 2 } } }
	colony.extend("creature", "dwarf", { actions = { "mod1:whim" } })
	colony.handler "mod1:meddle" { on = "tick", every = 7, run = function()
		meddle(colony.pick(colony.all("creature")) or colony.spawn("dwarf", {2, 3}))
	end }`

func TestRandomChangesKeepEveryInvariantAndTwinsAlike(t *testing.T) {
	t.Parallel()
	const mine = `
		XXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
		X........X...................X
		X........X.............H.....X
		X.ABCD...+.............H.....X
		X####H###############..H#####X
		X####H.........########H#####X
		XXXXXXXXXXXXXXXXXXXXXXXXXXXXXX`
	opening := []string{
		"spawn mason 11,3", "spawn carpenter 15,3", "spawn bed 7,3", "spawn wood 3,3 60", "spawn stone 4,3 60", "spawn meal 6,3 20",
		"spawn spear 6,3 2", "craft gem 40", "craft lore 20", "stockpile 8,5 12,5", "dig 24,5 28,5", "shaft 2,4 2,5", "build bed 26,3",
		"squad Red Ada Bor", "guard 18,3 20,3 Red", "lead Cam",
	}
	for seed := 1; seed <= *changeSeeds; seed++ {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			fields := fmt.Sprintf("seed = %d, needs = true", seed)
			straight, twin := testgame.Scenario(t, mine, fields, meddler), testgame.Scenario(t, mine, fields, meddler)
			script := map[int][]string{0: opening, 300: {"alarm on"}, 400: {"alarm off"}}
			runTwins(t, straight, twin, 800, script, func(g *testgame.Game) *testgame.Game {
				if g.Tick()%testgame.Size(97, 7) != 0 {
					return g
				}
				g.Wait(0)
				return g.Reloaded()
			})
			wantNoScriptFailure(t, straight)
		})
	}
}
