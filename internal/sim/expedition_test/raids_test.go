package expedition_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"colony/internal/sim/view"
	"colony/internal/tools/testgame"
)

// raidField has home and a shaft in the west, and a pit at x=30 that a gate can close.
const raidField = `
	................................................
	................................................
	................................................
	................................................
	########H#####################.#################
	########H#####################.#################
	########H#####################.#################
	########H#####################.#################
	##......H#####################.#################
	########H#####################.#################
	########H#####################.#################
	########H#####################.#################
	########H#####################.#################
	########H#####################.#################
	########H#####################.#################
	########H#####################.#################
	########H#####################.#################
	##......H......###############.#################
	XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX`

// decoys is a mod with a settler who stands still and outlasts any raid.
const decoys = `colony.creature "test:decoy" { faction = "colony", tags = { "settler" }, toughness = 30000, glyph = "d" }`

const raidWarning = 1200

// newRaidField starts a game on raidField, with a decoy at home and a pit trap.
func newRaidField(t *testing.T, commands ...string) *testgame.Game {
	t.Helper()
	g := testgame.Scenario(t, raidField, `home = {4, 3}, creatures = { { kind = "test:decoy", name = "Ada", at = {4, 3} } }`, decoys)
	g.Order("spawn gate 30,4", "spawn plate 30,3", "wire 30,3 30,4")
	g.Order(commands...)
	return g
}

// awaitRaid fires a raid, and returns the game, reloaded, just after it has come.
func awaitRaid(g *testgame.Game, firing string) *testgame.Game {
	g.Order("fire " + firing)
	g.Run(raidWarning + 20)
	return g.Reloaded()
}

func reportedOfKind(r testgame.Report, kind string) []view.ReportedCreature {
	return slices.DeleteFunc(slices.Clone(r.Creatures), func(c view.ReportedCreature) bool { return c.Kind != kind })
}

func raiderIsAt(kind string, place func(x, y int) bool) func(testgame.Report) bool {
	return func(r testgame.Report) bool {
		return slices.ContainsFunc(reportedOfKind(r, kind), func(c view.ReportedCreature) bool { return place(c.Tile[0], c.Tile[1]) })
	}
}

func logHas(words string) func(testgame.Report) bool {
	return func(r testgame.Report) bool {
		return slices.ContainsFunc(r.Log, func(e view.ReportedEntry) bool { return strings.Contains(e.Text, words) })
	}
}

func TestAWarPartyWalksIntoAPitTrap(t *testing.T) {
	g := awaitRaid(newRaidField(t), "base:raid_war_party strength 130 at 44,3")
	came := len(g.Wait(0).Creatures) - 1
	r := g.Wait(600)
	if fell := int(r.Stats.Kills.Gravity); fell*2 < came {
		g.Failf("the pit killed %d of %d raiders", fell, came)
	}
}

func TestAWarPartyTramplesBarley(t *testing.T) {
	g := awaitRaid(newRaidField(t, "set barley_field 36,3 38,3"), "base:raid_war_party strength 20 at 44,3")
	g.Until("the barley is gone", 400, func(r testgame.Report) bool { return r.At(36, 3)+r.At(37, 3)+r.At(38, 3) == "..." })
}

func TestThievesPassADoorAndMakeOffWithBars(t *testing.T) {
	g := newRaidField(t, "unwire 30,3", "set door 6,8", "spawn iron_bar 3,8 7")
	g = awaitRaid(g, "base:raid_thieves strength 1 at 44,3")
	r := g.Until("the bars are stolen", 900, logHas("made off with 7 iron bars"))
	if r.Count("iron_bar") > 0 {
		g.Failf("the bars are still here")
	}
}

func TestSpikeTrapsStopThieves(t *testing.T) {
	g := newRaidField(t, "unwire 30,3", "spawn iron_bar 3,8 7", "spawn spike_trap 6,8", "spawn spike_trap 5,8")
	g = awaitRaid(g, "base:raid_thieves strength 1 at 44,3")
	g.Until("a thief dies on the spikes", 600, func(r testgame.Report) bool { return r.Stats.Kills.Machine > 0 })
	if g.Wait(0).Count("iron_bar") != 7 {
		g.Failf("the bars are gone")
	}
}

func TestSappersTunnelToTheBedsThoughTheWayIsOpen(t *testing.T) {
	g := awaitRaid(newRaidField(t, "spawn bed 3,8"), "base:raid_sappers strength 30 at 22,3")
	g.Until("the band is in the tunnel", 900, raiderIsAt("goblin", func(x, y int) bool { return y == 8 && x > 9 && x < 16 }))
	g.Until("the tunnel is through", 900, func(r testgame.Report) bool { return r.At(9, 8) == "." })
	g.Until("the band comes up the shaft", 900, raiderIsAt("goblin", func(x, y int) bool { return x < 8 && y == 3 }))
}

func TestShrikesFlyOverAPitTrap(t *testing.T) {
	g := awaitRaid(newRaidField(t), "base:raid_fliers strength 40 at 44,3")
	r := g.Until("they get home", 400, raiderIsAt("base:shrike", func(x, _ int) bool { return x < 8 }))
	if left := len(reportedOfKind(r, "base:shrike")); left != 4 {
		g.Failf("%d of 4 shrikes got past", left)
	}
}

func TestDrenchersFloodAShaftUnlessADoorHoldsTheWater(t *testing.T) {
	for _, door := range []bool{false, true} {
		g := newRaidField(t, "unwire 30,3", "spawn test:decoy 3,17")
		g = awaitRaid(g, "base:raid_flood strength 1 at 44,3")
		g.Until("a cask is emptied", 600, logHas("down the shaft"))
		if door {
			g.Order("set door 8,12")
		}
		r := g.Wait(200)
		if flooded := r.At(9, 17) == "~"; flooded == door || r.Fluids["water"] == 0 {
			g.Failf("with a door: %v; flooded: %v; eighths of water: %d", door, flooded, r.Fluids["water"])
		}
	}
}

func TestCrawlersClimbFromBelow(t *testing.T) {
	g := awaitRaid(newRaidField(t), "base:raid_from_below strength 30 at 13,17")
	g.Until("they get home", 400, raiderIsAt("base:crawler", func(_, y int) bool { return y == 3 }))
}

func TestARamSmashesAPlateAndAWall(t *testing.T) {
	g := awaitRaid(newRaidField(t, "set wall 20,0 20,3"), "base:raid_ram strength 20 at 44,3")
	g.Until("the plate is smashed", 400, logHas("smashed the pressure plate"))
	g.Until("the troll is through the wall", 600, raiderIsAt("base:ram_troll", func(x, _ int) bool { return x < 19 }))
}

func TestAPitThatALeverOpensStopsARam(t *testing.T) {
	g := newRaidField(t, "erase 30,3", "spawn lever 2,3", "wire 2,3 30,4 not")
	g = awaitRaid(g, "base:raid_ram strength 1 at 44,3")
	g.Wait(400)
	g.Until("the troll is still beyond the pit", 5, raiderIsAt("base:ram_troll", func(x, _ int) bool { return x > 30 }))
}

func TestARollingStoneTripsARam(t *testing.T) {
	g := newRaidField(t, "erase 30,3", "spawn chock 22,3", "spawn round_stone 21,3")
	g = awaitRaid(g, "base:raid_ram strength 1 at 44,3")
	g.Until("the troll is near", 400, raiderIsAt("base:ram_troll", func(x, _ int) bool { return x < 29 }))
	g.Order("press 22,3 1")
	r := g.Until("it has lost its ram", 100, raiderIsAt("troll", func(_, _ int) bool { return true }))
	if health := reportedOfKind(r, "troll")[0].Health; health > 40 {
		g.Failf("it has %d health", health)
	}
}

func TestARaidsWarningIsAnIncidentOnceAndNotAgainAfterLoading(t *testing.T) {
	incidents := func(g *testgame.Game) (found []view.Incident) {
		var watcher view.IncidentWatcher
		for range 5 {
			g.Run(1)
			found = append(found, watcher.Poll(g.View())...)
		}
		return found
	}
	g := newRaidField(t, "fire base:raid_thieves strength 1 at 44,3")
	if got := incidents(g); len(got) != 1 || got[0].Kind != view.Raid || !strings.HasPrefix(got[0].Text, "Thieves are coming from the east") {
		t.Errorf("the incidents are %v", got)
	}
	if got := incidents(g.Reloaded()); len(got) > 0 {
		t.Errorf("after loading, the incidents are %v", got)
	}
}

func TestATheftIsInTheAlertsForAMinute(t *testing.T) {
	alerted := func(r testgame.Report) bool {
		return slices.ContainsFunc(r.Alerts, func(a view.ReportedAlert) bool { return a.Text == "Stolen: the mithril bars" })
	}
	m := newMeadow(t, "normal")
	m.Order("spawn mithril_bar 3,3 3", "spawn base:thief 2,3")
	m.Until("the bar is stolen", 300, logHas("made off with 3 mithril bars"))
	if r := m.Wait(550); !alerted(r) {
		t.Errorf("the alerts are %v", r.Alerts)
	}
	if alerted(m.Wait(70)) {
		t.Error("the alert has outlasted its minute")
	}
}

func TestCrawlersComeAFewAtATime(t *testing.T) {
	g := awaitRaid(newRaidField(t), "base:raid_from_below strength 200 at 13,17")
	count := func(r testgame.Report) int {
		return len(slices.DeleteFunc(r.Creatures, func(c view.ReportedCreature) bool { return c.Kind != "base:crawler" }))
	}
	if first, later := count(g.Wait(0)), count(g.Wait(480)); first > 3 || later <= first || later > 6 {
		g.Failf("%d come at first, and %d in all", first, later)
	}
}

func TestSaboteursRuinTheirAimUnlessSpikesStopThem(t *testing.T) {
	for _, c := range []struct{ event, target, logged string }{
		{"base:raid_on_machines", "link hoist 8,17 8,3", "destroyed the hoist"},
		{"base:raid_on_beds", "spawn bed 3,17", "destroyed the bed"},
		{"base:raid_on_stores", "spawn coal 3,17 12", "burnt 10 coal"},
	} {
		for _, spiked := range []bool{false, true} {
			g := newRaidField(t, c.target, "set stone 14,17")
			if spiked {
				g.Order("spawn spike_trap 9,17", "spawn spike_trap 10,17", "spawn spike_trap 11,17")
			}
			r := awaitRaid(g, c.event+" strength 1 at 14,17").Wait(300)
			if logHas(c.logged)(r) == spiked {
				g.Failf("%s, with spikes %v: the log is %v", c.event, spiked, r.Log)
			}
		}
	}
}

func TestOnlyARaidThatMetNobodyIsSaidToHaveFoundNobody(t *testing.T) {
	for _, blow := range []string{"", `self:hurt(1, "died", colony.all("settler")[1])`} {
		d := newDirectedRun(t, "harsh", `colony.handler "test:rout" { on = "tick", every = 10, kind = "creature", run = function(self)
			if not self.memory.raider then return end
			`+blow+`
			self:after(5, "test:leave")
		end }
		colony.handler "test:leave" { on = "timer", run = function(self) self:despawn() end }`)
		r := d.Wait(12 * directorMinute)
		if !logHas("The raid is over")(r) || logHas("found nobody to fight")(r) != (blow == "") {
			t.Errorf("with the blow %q, the log is %v", blow, r.Log)
		}
	}
}

func TestLateRaidsComeWithSaboteursAtAMarkedHole(t *testing.T) {
	d := newDirectedRun(t, "harsh", killRaiders("weapon"), atMinute("1", `colony.spawn("bed", colony.all("settler")[1])`))
	isSaboteurs := func(a view.ReportedAlert) bool { return strings.HasPrefix(a.Text, "Saboteurs") }
	r := d.Wait(0)
	for !slices.ContainsFunc(r.Alerts, isSaboteurs) && d.Tick() < 90*directorMinute {
		r = d.Wait(directorMinute)
	}
	hasRaid := slices.ContainsFunc(r.Alerts, func(a view.ReportedAlert) bool { return raidTactic(a.Text) != "" })
	hasHole := slices.ContainsFunc(r.Buildings, func(b view.ReportedBuilding) bool { return b.Kind == "base:bolt_hole" })
	if d.Tick() < 70*directorMinute || !hasRaid || !hasHole || !logHas("second squad")(r) {
		t.Errorf("at tick %d the alerts are %v, and the hole is marked: %v", d.Tick(), r.Alerts, hasHole)
	}
}

func TestAGuardKeepsItsPostUntilARaidHasHadTimeToReachIt(t *testing.T) {
	for action, c := range map[string]struct {
		need          string
		level, waited int
	}{"sleep": {"sleep", 41, 1700}, "drink": {"thirst", 63, 800}, "eat": {"hunger", 59, 800}} {
		t.Run(action, func(t *testing.T) {
			// The raider is walled in, as one that is still on its way might as well be.
			ada := fmt.Sprintf(`{ kind = "dwarf", name = "Ada", at = {7, 1}, needs = { %s = %d } }`, c.need, c.level)
			g := testgame.Scenario(t, `
				XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
				X........XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX...X
				XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX`, "home = {2, 1}, needs = true, creatures = {"+ada+"}", `
				colony.extend("event", "base:raid_war_party", { warning = 250, tracks = 0, leaders = { goblin = 1 } })
				for _, id in ipairs(colony.ids("need")) do colony.extend("need", id, { per_day = 1 }) end
				colony.extend("action", "sleep", function(a) table.remove(a.considerations, 1) end) -- it is always bedtime`)
			g.Order("spawn meal 2,1 3", "spawn ale 2,1 3", "squad red Ada", "guard 7,1 red", "fire base:raid_war_party strength 1 at 45,1")
			for range (250 + c.waited) / 10 {
				g.Run(10)
				if g.Wait(0).Who("Ada").Action == action {
					t.Fatalf("Ada leaves her post at tick %d", g.Tick())
				}
			}
			g.Until("Ada sees to her need", 300, func(r testgame.Report) bool { return r.Who("Ada").Action == action })
		})
	}
}
