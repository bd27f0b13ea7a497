package sim_test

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

// quietDifficulties put no foes in the world, so that every foe comes from the story.
const quietDifficulties = `colony.difficulty "quiet" { foes = 0 } colony.difficulty "double" { foes = 0, raids = 200 } `

// newRun starts a small run that takes sandbox commands, with level ground round its hearth.
func newRun(t *testing.T, difficulty, mod string) (g *testgame.Game, home world.Point) {
	t.Helper()
	g = testgame.New(t, sim.Options{
		Seed:       4,
		Size:       world.Pt(64, 48),
		Difficulty: difficulty,
		Mods:       []string{testgame.Write(t, "story.lua", quietDifficulties+mod)},
	})
	g.CheckEvery = 100
	home = g.View().Overview().Home
	g.OpenSandbox()
	g.Order(fmt.Sprintf("set air 0,0 63,%d", home.Y), fmt.Sprintf("set stone 0,%d 63,46", home.Y+1))
	return g, home
}

func ended(r testgame.Report) bool { return r.Outcome != "playing" }

const earlyRaid = `colony.event "raid" {
	first = 60, warning = 40, warns = "Drums.", alert = "A raid from the {side}", arrives = "Raiders.", ends = "Over.",
	strength = 20, per_wealth = 10, per_depth = 10, foes = { { kind = "goblin", cost = 10 } }, stays = 300,
}`

func TestARaidIsAnnouncedAndComesFromTheEdge(t *testing.T) {
	t.Parallel()
	g, _ := newRun(t, "quiet", earlyRaid)
	r := g.Wait(59)
	if loggedAt(r, "Drums") != 20 || len(ofKind(r, "goblin")) > 0 || r.Alerts[0].Kind != "coming" {
		g.Failf("the raid was not announced before it came: %v, %v", r.Log, r.Alerts)
	}
	west := strings.Contains(r.Alerts[0].Text, "west")
	goblins := ofKind(g.Wait(1), "goblin")
	if len(goblins) < 2 || west && goblins[0].Tile[0] > 5 || !west && goblins[0].Tile[0] < 58 {
		g.Failf("after %q, the goblins are %v", r.Alerts[0].Text, goblins)
	}
	g.Until("the raid ends", 1500, hasLogged("Over."))
}

func TestRaidsGrowWithWealthDepthAndDifficulty(t *testing.T) {
	t.Parallel()
	raiders := func(difficulty string, prepare ...string) int {
		g, _ := newRun(t, difficulty, earlyRaid)
		g.Order(prepare...)
		return len(ofKind(g.Wait(60), "goblin"))
	}
	_, home := newRun(t, "quiet", "")
	usual := raiders("quiet")
	for cause, count := range map[string]int{
		"wealth":     raiders("quiet", fmt.Sprintf("spawn gold_bar %v 20", home)),
		"depth":      raiders("quiet", "set air 5,40", "spawn dwarf 5,40"),
		"difficulty": raiders("double"),
	} {
		if count <= usual {
			t.Errorf("with more %s there are %d raiders, against %d", cause, count, usual)
		}
	}
	if count := raiders("peaceful"); count != 0 {
		t.Errorf("%d raiders came in peace", count)
	}
}

func TestAWallDelaysASapperButDoesNotStopIt(t *testing.T) {
	t.Parallel()
	g, home := newRun(t, "quiet", `colony.event "raid" {
		first = 20, warning = 10, warns = "Drums.", arrives = "Raiders.", leaders = { sapper = 1 } }`)
	for _, side := range []int{-1, 1} {
		g.Order(fmt.Sprintf("set wall %v %d,0", home.Shift(12*side, 0), home.X+13*side))
	}
	r := g.Until("the sapper is through", 1500, hasLogged("sapper has been seen"))
	if !logged(r, "heard digging") || r.Tick < 240 {
		g.Failf("the wall did not delay the sapper, or its digging was not heard: %v", r.Log)
	}
}

func TestADeepFoeComesOnlyToADeepColonyAndNotBesideADwarf(t *testing.T) {
	t.Parallel()
	g, _ := newRun(t, "quiet", `colony.event "troll" {
		from = "depths", depth = 50, warning = 30, warns = "Steps.", arrives = "Troll.", leaders = { troll = 1 } }`)
	r := g.Wait(100)
	if logged(r, "Steps") {
		g.Failf("a colony on the surface was warned")
	}
	g.Order("set air 2,39 40,40", "spawn dwarf 5,40")
	r = g.Until("the troll comes", 50, hasLogged("Troll."))
	trolls := ofKind(r, "troll")
	if len(trolls) != 1 || trolls[0].Tile[1] != 40 || trolls[0].Tile[0] < 12 || r.Count("gem") < 2 {
		g.Failf("the trolls are %v, and the geode left %d gems", trolls, r.Count("gem"))
	}
}

func TestMigrantsNeedBothBedsAndWealth(t *testing.T) {
	t.Parallel()
	g, home := newRun(t, "peaceful", `colony.event "migrants" {
		first = 20, every = 20, migrants = { dwarf = 3 }, lodging = "bed", wealth_each = 100,
		arrives = "Migrants.", declines = "Passed by." }`)
	for x := range 7 {
		g.Order(fmt.Sprintf("spawn bed %v", home.Shift(4+x, 0)))
	}
	r := g.Wait(20)
	if len(ofKind(r, "dwarf")) != 5 || !logged(r, "Passed by") {
		g.Failf("a poor colony drew migrants")
	}
	g.Order(fmt.Sprintf("spawn gold_bar %v 100", home))
	dwarves := ofKind(g.Wait(60), "dwarf")
	namelessOrStranded := func(c view.ReportedCreature) bool { return c.Name == "" || c.Stranded }
	if len(dwarves) != 7 || slices.ContainsFunc(dwarves, namelessOrStranded) {
		g.Failf("seven beds drew %v", dwarves)
	}
}

func TestTheOpeningGoalsAreMetByDoingThem(t *testing.T) {
	t.Parallel()
	g, home := newRun(t, "quiet", "")
	met := func(r testgame.Report) (names []string) {
		for _, goal := range r.Goals {
			if goal.Done {
				names = append(names, goal.Name)
			}
		}
		return names
	}
	if r := g.Wait(0); r.Goals[0].Name != "dig" || met(r) != nil {
		g.Failf("the goals begin as %v", r.Goals)
	}
	g.Order(
		fmt.Sprintf("shaft %v %v", home.Shift(-3, 1), home.Shift(-3, 4)),
		fmt.Sprintf("stockpile %v %v", home.Shift(-9, 0), home.Shift(-6, 0)),
		fmt.Sprintf("set dirt %v %v", home.Shift(4, 1), home.Shift(6, 1)),
		fmt.Sprintf("build farm %v %v", home.Shift(4, 0), home.Shift(6, 0)),
		fmt.Sprintf("build kitchen %v", home.Shift(8, 0)),
		"keep meal 10",
	)
	g.Until("six goals are met", 1500, func(r testgame.Report) bool {
		return slices.Equal(met(r), []string{"dig", "ladder", "stockpile", "food", "workshop", "keep"})
	})
	g.Run(9000 - g.Tick())
	r := g.Wait(0)
	for words, tick := range map[string]int{
		"A scout is a minute away": 4200,
		"scout creeps in":          4800,
		"wanderer":                 5850,
		"Word comes":               6000,
		"on the prowl":             8100,
	} {
		if loggedAt(r, words) != tick {
			t.Errorf("%q is logged at %d, not %d", words, loggedAt(r, words), tick)
		}
	}
}

// briefSiege has one wave of a kind of foe, and a forge that is quickly lit.
func briefSiege(foe string, strength int) string {
	return fmt.Sprintf(`
		colony.saga "brief" { difficulty = "quiet", forge = {
			cold = "deep_forge", lit = "lit_forge", spark = "forgefire", footing = "bedrock",
			strength = %d, reach = 3, hold = 3000 } }
		colony.recipe "forgefire" {
			workshop = "deep_forge", makes = { forgefire = 1 }, takes = { coal = 2 }, work = 10 }
		colony.event "first_wave" {
			from = "forge", first = 30, warning = 30, warns = "Fire wakes.", arrives = "Fire comes.", leaders = { %s = 1 } }
		for _, name in ipairs { "second_wave", "last_wave" } do
			colony.event(name) { from = "forge", arrives = "Silence." }
		end`, strength, foe)
}

type supply struct {
	item  string
	count int
}

// orderForgefire puts a Deep Forge and some supplies by the hearth, and orders the forge to be lit.
func orderForgefire(g *testgame.Game, home world.Point, supplies ...supply) {
	g.Order(fmt.Sprintf("spawn deep_forge %v", home.Shift(4, 0)), "craft forgefire 1")
	for _, s := range supplies {
		g.Order(fmt.Sprintf("spawn %s %v %d", s.item, home, s.count))
	}
}

func TestRelightingTakesMetalAndFuelAndWinsInPeace(t *testing.T) {
	t.Parallel()
	g, home := newRun(t, "peaceful", "")
	orderForgefire(g, home, supply{"mithril_bar", 6}, supply{"gold_bar", 2}, supply{"coal", 15})
	r := g.Wait(1200)
	if ended(r) || !logged(r, "Deep Forge is found") {
		g.Failf("short of one coal, the log is %v", r.Log)
	}
	g.Order(fmt.Sprintf("spawn coal %v", home))
	r = g.Until("the run ends", 2500, ended)
	unused := r.Count("mithril_bar") + r.Count("coal") + r.Count("forgefire")
	if r.Outcome != "won" || unused > 0 || !strings.Contains(r.Chronicle[0], "won on day") {
		g.Failf("the run is %s: %q", r.Outcome, r.Chronicle)
	}
}

func TestAGiantMeltsItsWayToTheForgeAndBringsItDown(t *testing.T) {
	t.Parallel()
	g, home := newRun(t, "quiet", briefSiege("cinder_giant", 5))
	orderForgefire(g, home, supply{"coal", 2})
	g.Until("it is lit", 500, hasLogged("burns again"))
	// One dwarf is kept safe in the rock, and the forge is walled in with nobody by it.
	for _, dwarf := range ofKind(g.Wait(0), "dwarf")[1:] {
		g.Order("kill " + dwarf.Name)
	}
	g.Order("set air 1,45", "spawn dwarf 1,45", "kill "+ofKind(g.Wait(0), "dwarf")[0].Name)
	g.Order(
		fmt.Sprintf("set wall %v %v", home.Shift(3, 0), home.Shift(3, -2)),
		fmt.Sprintf("set wall %v %v", home.Shift(7, 0), home.Shift(7, -2)),
		fmt.Sprintf("set wall %v %v", home.Shift(3, -2), home.Shift(7, -2)),
	)
	r := g.Until("the run ends", 2900, ended)
	forgeFell := logged(r, "being torn down") && logged(r, "Deep Forge has fallen")
	if r.Outcome != "lost" || !forgeFell || len(ofKind(r, "dwarf")) != 1 {
		g.Failf("the run is %s: %v", r.Outcome, r.Log)
	}
}

func TestABuriedForgeCanBeDugOut(t *testing.T) {
	t.Parallel()
	g, home := newRun(t, "peaceful", "")
	forges := func() int {
		return len(slices.DeleteFunc(g.Wait(20).Buildings, func(b view.ReportedBuilding) bool {
			return b.Kind != "deep_forge" || b.Tile != view.Pair{home.X + 4, home.Y}
		}))
	}
	g.Order(fmt.Sprintf("spawn deep_forge %v", home.Shift(4, 0)), fmt.Sprintf("set stone %v", home.Shift(5, -1)))
	buried := forges()
	g.Order(fmt.Sprintf("set air %v", home.Shift(5, -1)))
	cleared := forges()
	if buried != 0 || cleared != 1 {
		g.Failf("there were %d forges under the rock, and %d once it was cleared", buried, cleared)
	}
}

func TestTheLastDeathLosesAndTheChronicleNamesEveryone(t *testing.T) {
	t.Parallel()
	g, home := newRun(t, "harsh", "")
	dwarves := ofKind(g.Wait(5), "dwarf")
	for _, dwarf := range dwarves {
		if r := g.Wait(0); ended(r) || len(r.Chronicle) > 0 {
			g.Failf("the run ended while %s lived", dwarf.Name)
		}
		g.Order("kill " + dwarf.Name)
	}
	g.Order(fmt.Sprintf("spawn dwarf %v", home))
	r := g.Reloaded().Wait(20)
	chronicle := strings.Join(r.Chronicle, "\n")
	if r.Outcome != "lost" || r.Difficulty != "harsh" || !strings.Contains(chronicle, "lost on day 1 (harsh, seed 4)") {
		t.Errorf("the %s run is %s:\n%s", r.Difficulty, r.Outcome, chronicle)
	}
	for _, dwarf := range dwarves {
		if !strings.Contains(chronicle, "Day 1: "+dwarf.Name+" ") {
			t.Errorf("%s is not in:\n%s", dwarf.Name, chronicle)
		}
	}
}

func TestAScenarioHasNoStory(t *testing.T) {
	t.Parallel()
	g := testgame.Scenario(t, "XXXXX X.A.X XXXXX", "", earlyRaid)
	g.Order("kill Ada")
	r := g.Wait(100)
	if ended(r) || len(r.Creatures)+len(r.Goals) > 0 || logged(r, "Drums") {
		g.Failf("the scenario has an outcome, a goal or a raid: %v", r.Log)
	}
}

func TestTwinThroughARaidAndTheSiege(t *testing.T) {
	t.Parallel()
	newGame := func() *testgame.Game {
		g, home := newRun(t, "quiet", earlyRaid+briefSiege("imp", 500))
		orderForgefire(g, home, supply{"coal", 2}, supply{"crossbow", 5})
		return g
	}
	straight := newGame()
	runTwins(t, straight, newGame(), 900, nil, func(g *testgame.Game) *testgame.Game {
		if g.Tick()%testgame.Size(167, 13) == 0 {
			g.View().Report()
			return g.Reloaded()
		}
		return g
	})
	r := straight.Wait(0)
	warningTicks := loggedAt(r, "Fire comes") - loggedAt(r, "Fire wakes")
	if r.Outcome != "won" || !logged(r, "Raiders") || warningTicks < 30 {
		straight.Failf("the run is %s: %v", r.Outcome, r.Log)
	}
}

func TestMistakesInAStoryAreNamed(t *testing.T) {
	t.Parallel()
	for source, want := range map[string]string{
		`colony.event "e" { arrives = "Boo.", leaders = { goblin = 1 } }`:       `needs "warns"`,
		`colony.event "e" { arrives = "Boo.", from = "depth" }`:                 `"depths"`,
		`colony.event "e" { arrives = "Boo.", migrants = { dwarv = 1 } }`:       `"dwarf"`,
		`colony.goal "g" { text = "Climb", needs = { built_lader = 1 } }`:       `"built_ladder"`,
		`colony.event "e" { arrives = "Boo.", foes = { { kind = "goblin" } } }`: `"cost" is missing`,
	} {
		_, err := sim.New(sim.Options{Scenario: "gym", Mods: []string{testgame.Write(t, "mod.lua", source)}})
		testgame.WantError(t, source, err, want)
		testgame.WantError(t, source, err, "mod.lua:1")
	}
	_, err := sim.New(sim.Options{Difficulty: "harhs"})
	testgame.WantError(t, "a misspelt difficulty", err, `"harsh"`)
}
