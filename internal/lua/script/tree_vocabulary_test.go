package script_test

import "testing"

func TestNamedWordsTakeSettingsAndPorts(t *testing.T) {
	t.Parallel()
	g := modded(t, hallMap, "", `
		colony.sensor "my:ahead" { settings = { by = 1 }, run = function(self, board) return { self:tile()[1] + board.by, 4 } end }
		colony.input "my:column" { reads = { "of" }, run = function(_, board) return board.of[1] end }
		colony.leaf "my:double" { reads = { "n" }, writes = { "as" }, run = function(_, board) board.as = board.n * 2 end }
		colony.leaf "my:tell" {
			reads = { "what" }, settings = { word = "plain", loud = false },
			run = function(_, board) say(board.word, board.loud, board.what) end,
		}
		colony.creature "imp" { actions = { "near", "far" }, memory = { age = 7 } }
		colony.action "near" {
			sensor = colony.ahead { as = "spot" }, tree = colony.tell { what = "spot" },
			considerations = { { input = "my:column", of = "spot", max = 8, curve = "above" } },
		}
		colony.action "far" {
			cooldown = 99, sensor = colony.ahead { as = "spot", by = 3 },
			considerations = { { input = "my:column", of = "spot", max = 8, curve = "above" } },
			tree = colony.sequence {
				colony.tell { what = "spot", word = "far", loud = true },
				colony.double { n = 1.25, as = "twice" }, colony.tell { what = "twice" },
				colony.tell { what = "memory.age" }, colony["my:tell"] { what = "self" },
				colony.find { sensor = "my:ahead", by = -1, as = "behind" }, colony.tell { what = "behind" },
			},
		}`)
	g.Order("spawn imp 5,4")
	g.Run(5)
	wantSaid(t, g, "far true {8,4}", "plain false 2.5", "plain false 7", "plain false the imp", "plain false {4,4}")
}

func TestALeafIsHaltedOnlyIfItIsRunning(t *testing.T) {
	t.Parallel()
	g := modded(t, hallMap, "", `
		colony.leaf "busy" {
			settings = { name = "", result = "running" }, run = function(_, board) return board.result end,
			halt = function(self, board) storage.halted = (storage.halted or "") .. board.name .. " " end,
		}
		colony.creature "imp" { actions = { "toil" } }
		colony.action "toil" { tree = colony.sequence {
			colony.busy { name = "done", result = "success" },
			colony.invert { colony.timeout { ticks = 2, colony.busy { name = "late" } } },
			colony.busy { name = "dead" },
		} }
		colony.handler "look" { on = "tick", every = 7, run = function() say(storage.halted) end }`)
	g.Order("spawn imp 5,4")
	g.Run(5)
	g.Order("erase 5,4")
	g.Run(2)
	wantSaid(t, g, "late dead ")
}

func TestCurvesShapeAScore(t *testing.T) {
	t.Parallel()
	g := modded(t, hallMap, "", `
		colony.curve "hill" { points = { 0, 0, 5, 0, 0 } }
		colony.curve "rising" { shape = function(x) return x < 0.5 end }
		local tests = {}
		for _, curve in ipairs { "hill", "rising" } do
			for _, x in ipairs { 0.25, 0.3, 0.75, 1 } do
				tests[#tests + 1] = colony.selector {
					colony.invert { colony.condition { input = "value", of = x, curve = curve } }, function() say(curve, x) end,
				}
			end
		end
		colony.creature "imp" { actions = { "test" } }
		colony.action "test" { cooldown = 99, tree = colony.sequence(tests) }`)
	g.Order("spawn imp 5,4")
	g.Run(2)
	wantSaid(t, g, "hill 0.3", "rising 0.25", "rising 0.3")
}

func TestAModCanReplaceABuiltInWord(t *testing.T) {
	t.Parallel()
	g := modded(t, hallMap, "", `colony.input "sulking" { run = function() return colony.tick() < 100 end }`)
	g.CheckEvery = 1000
	g.Order("dig 13,4")
	r := g.Wait(99)
	if r.Who("Ada").Action != "idle" || len(r.Orders) != 1 {
		g.Failf("Ada works while she sulks")
	}
	g.Finish(200)
}

func TestTheDeadAreNothingToAPort(t *testing.T) {
	t.Parallel()
	g := modded(t, hallMap, "", `
		colony.creature "imp" { actions = { "sensed", "recalled" }, on_spawn = function(self)
			self.memory.prey = colony.spawn("deer", self)
			self.memory.prey:remove()
		end }
		colony.action "sensed" {
			sensor = colony.sense { as = "prey", function(self) return self.memory.prey end },
			tree = function() say "sensed" end,
		}
		colony.action "recalled" {
			considerations = { { input = "value", of = "memory.prey" } },
			tree = function() say "recalled" end,
		}`)
	g.Order("spawn imp 5,4")
	g.Run(12)
	wantSaid(t, g)
}

func TestAMistakeInAWordIsNamed(t *testing.T) {
	t.Parallel()
	const leaf = `colony.leaf "hum" { run = print, settings = { times = 1 } } `
	wantEachRefused(t, []mistake{
		{`colony.sensor "s" {}`, `"run" is missing`},
		{`colony.leaf "sequence" { run = print }`, "cannot be replaced"},
		{`colony.leaf "spawn" { run = print }`, "cannot be replaced"},
		{`colony.leaf "l" { run = print, settings = { at = {} } }`, "at: expected a number, text, true or false"},
		{leaf + `colony.action "a" { tree = colony.hum { time = 2 } }`, `did you mean "times"?`},
		{leaf + `colony.action "a" { tree = colony.hum { times = "two" } }`, "times must be a number"},
		{`colony.leaf "l" { run = print, reads = { "to" } } colony.action "a" { tree = colony.l {} }`, `unknown value "to"`},
		{`colony.leaf "l" { run = print, writes = { "as" } } colony.action "a" { tree = colony.l { as = "memory.x" } }`, "cannot be written"},
		{`colony.curve "c" { points = { 1 } }`, "at least two points"},
		{`colony.curve "c" { shape = function() return "high" end }`, "what shape returned"},
	})
}

func TestACurveTakesAShapeOrPointsAndNotBoth(t *testing.T) {
	t.Parallel()
	wantEachRefused(t, []mistake{{`colony.curve "c" { points = { 1 }, shape = function(x) return x end }`, "either a shape"}})
}
