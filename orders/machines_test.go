package orders_test

import (
	"strings"
	"testing"

	"colony/internal/sim"
	"colony/internal/tools/testgame"
	"colony/world"
)

// quernMod has a machine that makes a stone at each turn, and stops at the eighth.
const quernMod = `
colony.building "mod1:quern" {
  memory = { turns = 0 },
  worked = { work = 30, doing = "grinding" },
  on_spawn = function(self) self:call_worker() end,
  on_turn = function(self, event)
    assert(event.by == self:worker() and self:calling())
    colony.spawn("stone", self)
    self.memory.turns = self.memory.turns + 1
    if self.memory.turns == 8 then self:dismiss_worker() end
  end,
  buttons = {
    { text = "Stop", run = function(self) self:dismiss_worker() end },
    { text = "Urge", run = function(self) self:call_worker(9) end },
  },
}`

const quernHall = `
	XXXXXXXXXXXXXXXXXXXX
	X..................X
	#A.................X
	XXXXXXXXXXXXXXXXXXXX`

func quernGame(t *testing.T, picture, fields string) *testgame.Game {
	t.Helper()
	return testgame.Scenario(t, picture, `buildings = {{ kind = "mod1:quern", at = {15, 2} }}, `+fields, quernMod)
}

func wantQuernWhy(g *testgame.Game, want string) {
	if why, _ := g.View().Why(world.Pt(15, 2)); !strings.Contains(why, want) {
		g.Failf("why says %q, not %q", why, want)
	}
}

func TestAMachineIsWorkedUntilItDismissesItsWorker(t *testing.T) {
	g := quernGame(t, quernHall, "")
	g.Run(10)
	wantQuernWhy(g, "waits for Ada, who is on the way")
	r := g.Wait(70)
	wantQuernWhy(g, "is being worked by Ada")
	if why, _ := g.View().Reasoning(r.Who("Ada").ID); !strings.Contains(why.Text, "Ada is grinding at the quern") {
		g.Failf("of Ada, why says %q", why.Text)
	}
	twin := g.Reloaded()
	twin.Run(400)
	r = g.Wait(400)
	if r.Count("stone") != 8 || r.Who("Ada").Action != "idle" || g.Digest() != twin.Digest() {
		g.Failf("want 8 stones, Ada idle and a twin that agrees")
	}
}

func TestAMachineHasAPriority(t *testing.T) {
	for _, urged := range []bool{false, true} {
		g := quernGame(t, quernHall, "")
		g.Run(60)
		if urged {
			g.Order("press 15,2 2")
		}
		g.Order("dig 0,2", "priority 0,2 7")
		r := g.Wait(150)
		if left := r.Who("Ada").Action != "craft"; left == urged {
			g.Failf("urged: %t, and Ada left for the digging: %t", urged, left)
		}
	}
}

func TestAWorkerTurnsBackFromAMachineThatStopsOrGoes(t *testing.T) {
	for _, command := range []string{"press 15,2 1", "set stone 15,2"} {
		g := quernGame(t, quernHall, "")
		g.Run(15)
		g.Order(command)
		if r := g.Wait(5); r.Who("Ada").Action != "idle" {
			g.Failf("Ada goes on after %s", command)
		}
	}
}

func TestAWorkerLeavesAMachineInDanger(t *testing.T) {
	g := quernGame(t, quernHall, "")
	g.Run(60)
	g.Order("spawn troll 18,2")
	g.Until("Ada flees", 30, func(r testgame.Report) bool { return r.Who("Ada").Action == "flee" })
}

func TestAMachineIsNotWorkedFromWhereThereIsNoWayBack(t *testing.T) {
	g := testgame.Scenario(t, `
		XXXXXXXXXX
		XA.......X
		XXX......X
		XXX......X
		XXX......X
		XXXXXXXXXX`, `buildings = {{ kind = "mod1:quern", at = {8, 4} }}`, quernMod)
	r := g.Wait(200)
	why, _ := g.View().Why(world.Pt(8, 4))
	if r.Count("stone") > 0 || !strings.Contains(why, "Nobody can get to a dry place within 2 tiles of the quern, and home again") {
		g.Failf("why says %q", why)
	}
}

func TestACallEndsIfItsBuildingIsNoLongerWorked(t *testing.T) {
	options := sim.Options{
		Scenario: testgame.Write(t, "s.lua", `return { map = "XXXXXX\nX....X\nXXXXXX", creatures = {{ kind = "dwarf", name = "Ada", at = {1, 1} }},
			buildings = {{ kind = "mod1:quern", at = {4, 1} }} }`),
		Mods: []string{testgame.Write(t, "mod1.lua", quernMod)},
	}
	g := testgame.New(t, options)
	g.Run(20)
	options.Mods = []string{testgame.Write(t, "mod1.lua", `colony.building "mod1:quern" {}`)}
	var err error
	g.Game, err = g.Reload(options)
	if err != nil {
		t.Fatal(err)
	}
	if r := g.Wait(60); r.Who("Ada").Action != "idle" {
		g.Failf("Ada still works")
	}
}
