package steward_test

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"colony/internal/sim"
	"colony/internal/sim/view"
	"colony/internal/tools/testgame"
	"colony/world"
)

var (
	runRank = flag.Int("runs.rank", 0, "the rank of the expeditions")
	runMod  = flag.String("runs.mod", "", "a mod to play them with, so as to try a change of the rules")
)

// outcome is what was measured of one expedition.
type outcome struct {
	clan       string
	result     string
	minutes    int
	stats      view.Stats
	longestGap int   // in ticks, with no question, threat or discovery
	healthLost []int // by all dwarves in each minute, in percent of one
	litAt      int   // the minute when the Forge was lit, or 0
	milestones []string
	moods      []int // the mean, every moodMinutes
}

// finaleWasCostliest reports whether no ten minutes before the lighting cost as much health as the ten that followed it.
func (o *outcome) finaleWasCostliest() bool {
	const window = 10
	cost := func(from, to int) (sum int) {
		for _, lost := range o.healthLost[max(from, 0):min(to, len(o.healthLost))] {
			sum += lost
		}
		return sum
	}
	for end := 1; end <= o.litAt; end++ {
		if cost(end-window, end) >= cost(o.litAt, o.litAt+window) {
			return false
		}
	}
	return o.litAt > 0
}

// observer watches an expedition from the player's side.
type observer struct {
	outcome
	health    map[world.ID]int
	lastBeat  int // the tick of the latest question, threat or discovery
	questions []int
	warnings  int      // of foes that are coming
	found     []string // the discoveries so far
}

// look is called every second, before the player acts.
func (o *observer) look(game view.Reader) {
	const overviewTicks = 50 // when the steward looks too, so that the view is made only once
	o.minutes = game.Tick() / ticksPerMinute
	colonists := game.Colonists()
	o.countWounds(colonists)
	if game.Tick()%overviewTicks != 0 {
		return
	}

	overview := game.Overview()
	isThreat := func(a view.Alert) bool { return slices.Contains([]string{"foe", "raid", "siege"}, a.Kind) }
	isNew := func(id int) bool { return !slices.Contains(o.questions, id) }
	if game.Tick()%(moodMinutes*ticksPerMinute) == 0 {
		o.moods = append(o.moods, meanMood(colonists))
	}
	discovered := o.noteDiscoveries(game, overview)
	warnings := slices.DeleteFunc(slices.Clone(overview.Alerts), func(a view.Alert) bool { return a.Kind != "coming" || a.Good })
	warned := len(warnings) > o.warnings
	o.warnings = len(warnings)
	if discovered || warned || slices.ContainsFunc(overview.Alerts, isThreat) || slices.ContainsFunc(overview.Questions, isNew) {
		o.lastBeat = overview.Tick
	}
	o.questions = overview.Questions
	o.longestGap = max(o.longestGap, overview.Tick-o.lastBeat)
	if o.litAt == 0 && slices.ContainsFunc(overview.Alerts, func(a view.Alert) bool { return a.Kind == "siege" }) {
		o.litAt = o.minutes
		o.milestones = append(o.milestones, fmt.Sprintf("lit %d (%d)", o.minutes, overview.Population))
	}
}

const moodMinutes = 20

func meanMood(colonists []view.Creature) int {
	var sum, persons int
	for _, c := range colonists {
		if c.MoodWord != "" {
			sum += c.Mood
			persons++
		}
	}
	return sum / max(persons, 1)
}

// countWounds adds the health lost since the last look. One who is gone has lost all that it had.
func (o *observer) countWounds(colonists []view.Creature) {
	for len(o.healthLost) <= o.minutes {
		o.healthLost = append(o.healthLost, 0)
	}
	now := map[world.ID]int{}
	for _, c := range colonists {
		now[c.ID] = c.Health
	}
	for id, before := range o.health {
		o.healthLost[o.minutes] += max(before-now[id], 0)
	}
	o.health = now
}

// noteDiscoveries reports whether a barrier has just been reached or crossed.
func (o *observer) noteDiscoveries(game view.Reader, overview view.Overview) (discovered bool) {
	for _, barrier := range game.Barriers() {
		name := barrier.Kind
		if barrier.Crossed {
			name = "crossed " + name
		}
		if !slices.Contains(o.found, name) {
			o.found = append(o.found, name)
			o.milestones = append(o.milestones, fmt.Sprintf("%s %d (%d)", name, o.minutes, overview.Population))
			discovered = true
		}
	}
	return discovered
}

func playExpedition(t *testing.T, seed int) outcome {
	o := observer{outcome: outcome{clan: clans[seed%len(clans)]}}
	g := testgame.New(t, sim.Options{Seed: uint64(seed), Start: o.clan, Rank: *runRank, Mods: strings.Fields(*runMod)})
	g.CheckEvery = 10_000
	watched := func(g *testgame.Game) {
		if g.Tick()%world.TicksPerSecond == 0 {
			o.look(g.Game.View())
		}
		styles[*runStyle](g)
	}
	lost, unwarned := playAs(g, watched, min(*runMinutes, 180))
	if len(unwarned) > 0 {
		t.Errorf("no warning came before the loss of %v", unwarned)
	}
	if failures := g.Game.ScriptFailures(); len(failures) > 0 {
		t.Errorf("scripts failed: %v", failures)
	}
	o.result = g.Game.View().Outcome()
	o.stats = g.Game.View().Report().Stats
	t.Logf("seed %d, %s: %s at minute %d, with %d alive and %d lost; %s; %+v; longest lull %d s; mood %v",
		seed, o.clan, o.result, o.minutes, g.Game.View().Population(), lost, strings.Join(o.milestones, ", "), o.stats, o.longestGap/world.TicksPerSecond, o.moods)
	if *runSaves != "" {
		g.SaveAs(fmt.Sprintf("%s/%d.save", *runSaves, seed))
	}
	return o.outcome
}

// TestExpeditions measures whole expeditions, with the clans in turn. It plays only when -runs.seeds asks it to.
func TestExpeditions(t *testing.T) {
	if *runSeeds == 0 || styles[*runStyle] == nil {
		t.Skip("give -runs.seeds, and a style that exists, to play expeditions")
	}
	var outcomes []outcome
	var mutex sync.Mutex
	t.Run("seeds", func(t *testing.T) {
		for seed := *runFirst; seed < *runFirst+*runSeeds; seed++ {
			t.Run(fmt.Sprint(seed), func(t *testing.T) {
				t.Parallel()
				played := playExpedition(t, seed)
				mutex.Lock()
				defer mutex.Unlock()
				outcomes = append(outcomes, played)
			})
		}
	})
	t.Log("\n" + summary(outcomes))
}

func summary(outcomes []outcome) string {
	results, winsByClan := map[string]int{}, map[string]int{}
	var winMinutes []int
	var longestGap, costliest int
	var armed, unarmed, hand, machine int64
	for _, o := range outcomes {
		results[o.result]++
		kills := o.stats.Kills
		armed += kills.Weapon
		unarmed += kills.Gravity + kills.Fluid + kills.Machine
		hand += o.stats.Hauled.Hand
		machine += o.stats.Hauled.Machine
		longestGap = max(longestGap, o.longestGap)
		if o.result != "won" {
			continue
		}
		winsByClan[o.clan]++
		winMinutes = append(winMinutes, o.minutes)
		if o.finaleWasCostliest() {
			costliest++
		}
	}
	slices.Sort(winMinutes)
	return strings.Join([]string{
		fmt.Sprintf("Runs: %v; wins by clan: %v", results, winsByClan),
		fmt.Sprintf("Minutes of each win: %v", winMinutes),
		fmt.Sprintf("Foes killed by gravity, fluid or machines: %d%%", 100*unarmed/max(armed+unarmed, 1)),
		fmt.Sprintf("Hauling done by machines: %d%%", 100*machine/max(hand+machine, 1)),
		fmt.Sprintf("Longest stretch with no question, threat or discovery: %d s", longestGap/world.TicksPerSecond),
		fmt.Sprintf("Wins whose finale was the costliest ten minutes: %d", costliest),
	}, "\n")
}
