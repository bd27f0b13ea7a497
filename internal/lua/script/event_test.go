package script_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

const hallMap = `
	XXXXXXXXXXXXXXXX
	X..............X
	X..............X
	X..............X
	XA...........#$X
	XXXXXXXXXXXXXXXX`

func TestEveryEventIsHeardWithItsFields(t *testing.T) {
	t.Parallel()
	const hungryAda = `needs = true, creatures = { { kind = "dwarf", name = "Ada", at = {1, 4}, needs = { hunger = 80 } } }`
	g := modded(t, strings.Replace(hallMap, "A", ".", 1), hungryAda, `
		colony.creature "imp" {}
		local function hear(on, kind, fields)
			colony.handler(on) { on = on, kind = kind, run = function(self, event)
				if not storage[on] then storage[on] = true say(event and event.name or on, self, fields(event)) end
			end }
		end
		hear("start", nil, function(e) return colony.tick(), e.tile end)
		hear("tick", "imp", function(e) return e end)
		hear("spawn", "imp", function(e) colony.after(3, "timer", { 2, 2 }) return e.tile end)
		hear("timer", nil, function(e) return colony.tick(), e.tile end)
		hear("contact", "imp", function(e) return e.other, e.normal, e.tile, e.force > 0 end)
		hear("land", "imp", function(e) colony.nearby(e.tile, 0, "imp")[1]:hurt(25) return e.tile, math.floor(e.height + 0.5) end)
		hear("hurt", "imp", function(e) colony.nearby(e.tile, 0, "imp")[1]:push(0, -15) return e.percent end)
		hear("contact_end", "imp", function(e) return e.normal end)
		hear("trigger", "tripwire", function(e) return e.other end)
		hear("trigger_end", "imp", function(e) colony.nearby(e.tile, 1, "imp")[1]:remove("popped") return e.other end)
		hear("death", "imp", function(e) return e.cause end)
		hear("consume", "dwarf", function(e) return e.other.kind end)
		hear("work", nil, function(e) return e.labour, e.tile end)
		hear("tile_change", nil, function(e) return e.tile, colony.tile_at(e.tile) end)
		hear("craft", "workshop", function(e) return e.recipe end)`)
	g.CheckEvery = 10
	g.Order("spawn tripwire 11,4", "spawn imp 11,1", "spawn meal 2,4", "dig 13,4")
	g.Finish(400)
	g.Order("spawn carpenter 7,4", "spawn wood 7,4 5", "craft plank 1")
	g.Run(300)
	wantNoFailures(t, g)
	for _, want := range []string{
		"start nil 1 {1,4}",
		"tick the imp nil",
		"spawn the imp {11,1}",
		"timer nil 3 {2,2}",
		"contact the imp nil {0,-1} {11,5} true",
		"land the imp {11,4} 3",
		"hurt the imp 25",
		"contact_end the imp {0,-1}",
		"trigger the tripwire the imp",
		"trigger_end the imp the tripwire",
		"death the imp popped",
		"consume Ada meal",
		"work Ada dig {13,4}",
		"tile_change nil {13,4} air",
		"craft the carpenter plank",
	} {
		if !slices.Contains(said(g), want) {
			t.Errorf("%q is not among %q", want, said(g))
		}
	}
}

func TestAKindHearsBeforeItsComponentsAndThenTheHandlers(t *testing.T) {
	t.Parallel()
	g := modded(t, hallMap, "", `
		local function saying(word) return function(self) if self.kind ~= "dwarf" then say(word, self.kind) end end end
		colony.handler "anyone" { on = "spawn", run = saying "replaced" }
		colony.handler "anyone" { on = "spawn", run = saying "anyone" }
		colony.handler "tagged" { on = "spawn", kind = "small", run = saying "tagged" }
		colony.component "part" { on_spawn = saying "part" }
		colony.creature "imp" { tags = { "small" }, components = { "part" }, on_spawn = saying "own" }
		colony.item "bead" { on_spawn = saying "own" }`)
	g.Order("spawn imp 5,4", "spawn bead 5,4")
	wantSaid(t, g, "own imp", "part imp", "tagged imp", "anyone imp", "own bead")
}

func TestTickHandlersKeepTheirPeriod(t *testing.T) {
	t.Parallel()
	g := modded(t, hallMap, "", `
		colony.item "bead" { every = 4, on_tick = function() say "bead" end }
		colony.handler "clock" { on = "tick", every = 10, run = function() say "clock" end }`)
	g.Order("spawn bead 5,4")
	r := g.Wait(20)
	if logged(r, "bead") != 5 || logged(r, "clock") != 2 {
		t.Errorf("in 20 ticks it said %q", said(g))
	}
}

func TestATriggerHearsThatTheDeadHaveLeft(t *testing.T) {
	t.Parallel()
	g := modded(t, hallMap, "", `
		colony.creature "imp" {}
		colony.building "plate" {
			body = { trigger = true, width = 1, height = 1, touches = { "creature" } },
			on_trigger = function(self, event) say "down" event.other:remove() end,
			on_trigger_end = function(self, event) say("up", event.other.alive) end,
		}`)
	g.Order("spawn plate 9,4", "spawn imp 9,4")
	g.Run(3)
	wantSaid(t, g, "down", "up false")
}

func TestAHandleOutlivesItsEntity(t *testing.T) {
	t.Parallel()
	g := modded(t, hallMap, "", `
		colony.creature "imp" {
			memory = { age = 3 },
			on_spawn = function(self) if not storage.first then storage.first = self self:remove() end end,
			on_death = function(self)
				say(self.alive, self.kind, self:health(), self.memory.age, self:tile())
				storage.kept = self.memory
			end,
		}
		colony.handler "later" { on = "start", run = function()
			local gone, heir = storage.first, colony.nearby({ 5, 4 }, 0, "imp")[1]
			gone:hurt(500)
			say(gone, gone.alive, gone.kind, gone.memory, gone:tile(), gone == heir,
				heir:reaches(gone), heir:sees(gone), colony.entity(gone.id), storage.kept.age)
		end }`)
	g.Order("spawn imp 5,4", "spawn imp 5,4")
	g = g.Reloaded()
	g.Run(1)
	wantSaid(t, g, "false imp 0 3 {5,4}", "something that is gone false nil nil nil false false false nil 3")
}

func TestEventsThatSetEachOtherOffAreEnded(t *testing.T) {
	t.Parallel()
	for name, mod := range map[string]string{
		"hurt": `colony.creature "imp" { on_spawn = function(self) self:hurt(0) end,` +
			` on_hurt = function(self) colony.nearby(self, 64) self:hurt(0) end }`,
		"birth": `colony.creature "imp" { on_spawn = function(self) colony.spawn("imp", self) self:remove() end }`,
		"tiles": `colony.creature "imp" { on_spawn = function() colony.set_tile(9, 4, "stone") end }` +
			` colony.handler "flip" { on = "tile_change",` +
			` run = function(_, event) colony.set_tile(event.tile, colony.solid(event.tile) and "air" or "stone") end }`,
	} {
		t.Run(name, func(t *testing.T) {
			g := modded(t, hallMap, "", "\n"+mod+`
				colony.handler "bystander" { on = "tick", run = function() say "spared" end }`)
			twin := g.Reloaded()
			g.Order("spawn imp 5,4")
			twin.Order("spawn imp 5,4")
			twin.Run(1)
			g.Run(1)
			wantFailure(t, g, 2, "does it set itself off?")
			if len(g.ScriptFailures()) != 1 || !slices.Contains(said(g), "spared") || twin.Digest() != g.Digest() {
				g.Failf("the failures are %q, or the twin differs", g.ScriptFailures())
			}
		})
	}
}

func TestTheBudgetOfATurnIsRenewed(t *testing.T) {
	t.Parallel()
	g := modded(t, hallMap, "",
		`colony.item "bead" { stack = 1, on_tick = function(self) for _ = 1, 40 do colony.set_tile(5, 1, "air") end end }`)
	g.Order("spawn bead 5,4 40")
	g.Run(5)
	wantNoFailures(t, g)
	g.Order("spawn bead 5,4 40")
	g.Run(1)
	wantFailure(t, g, 1, "scripts ran too long in one tick")
}

func TestEachCallInATickDrawsAfresh(t *testing.T) {
	t.Parallel()
	g := modded(t, hallMap, "", `
		colony.creature "imp" { on_hurt = function() say(colony.random(1000000000)) end }
		colony.handler "blows" { on = "start", run = function()
			local a, b = colony.spawn("imp", 5, 4), colony.spawn("imp", 6, 4)
			a:hurt(1) b:hurt(1) a:hurt(1)
		end }`)
	g.Run(1)
	if rolls := slices.Compact(said(g)); len(rolls) != 3 {
		t.Errorf("three blows drew %q", said(g))
	}
}

func TestAMistakeInAHandlerIsNamed(t *testing.T) {
	t.Parallel()
	handler := func(fields string) string { return fmt.Sprintf(`colony.handler "h" { run = print, %s }`, fields) }
	wantEachRefused(t, []mistake{
		{handler(`on = "deth"`), `did you mean "death"?`},
		{handler(`on = "death", every = 2`), `only for on = "tick"`},
		{handler(`on = "timer", kind = "dwarf"`), "not an event of any one kind"},
		{handler(`on = "death", kind = "dwraf"`), `did you mean "dwarf"?`},
		{handler(`on = "death", kind = "agile"`), `ask self:is("agile")`},
		{`colony.handler "h" { on = "death" }`, `"run" is missing`},
		{`colony.creature "imp" { on_deth = print }`, `did you mean "on_death"?`},
		{`colony.creature "imp" { every = 5 }`, "there is no on_tick"},
	})
}

func TestTwinsWithHandlersAndTimers(t *testing.T) {
	t.Parallel()
	g := modded(t, hallMap, "", `
		colony.component "fuse" {
			memory = { lit = false },
			on_land = function(self) self:after(colony.random(3), "bang") end,
			on_death = function(self) storage.last = self say "gone" end,
		}
		colony.item "bomb" { components = { "fuse" }, every = 2, on_tick = function(self) self.memory.lit = storage.last end }
		colony.handler "bang" { on = "timer", run = function(self)
			for _, near in ipairs(self:nearby(9, "creature")) do near:hurt(1) near:push(1, -5) end
			colony.after(2, "mend", self:tile())
			colony.spawn("bomb", colony.random(2, 12), 3)
			self:remove()
		end }
		colony.handler "mend" { on = "timer", run = function(_, event)
			colony.set_tile(event.tile, colony.pick { "sand", "ladder" })
		end }`)
	runTwins(t, g, 20, map[int][]string{0: {"spawn bomb 5,3", "spawn bomb 9,3", "dig 13,4"}})
	wantNoFailures(t, g)
	if strings.Count(fmt.Sprint(said(g)), "gone") < 3 {
		t.Errorf("too little happened: %q", said(g))
	}
}
