package life_test

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"colony/internal/sim"
	"colony/internal/sim/view"
	"colony/internal/tools/testgame"
	"colony/world"
)

var (
	colonySeeds = flag.Int("colony.seeds", 1, "how many worlds a colony is left to run itself in")
	colonyFarms = flag.Int("colony.farms", 4, "how many mushroom farms it has, up to 6")
)

const (
	day = world.TicksPerDay
	// Moods below this slow the work.
	unhappy   = 35
	miserable = 20
)

func newColony(t *testing.T, seed int) *testgame.Game {
	// The mod keeps newcomers away, since these tests are of how the five founders are fed.
	noNewcomers := testgame.Write(t, "alone.lua", `colony.event "newcomer" { arrives = "Nobody comes." }`)
	g := testgame.New(t, sim.Options{
		Seed:       uint64(seed),
		Size:       world.Pt(64, 32),
		Difficulty: "peaceful",
		Mods:       []string{noNewcomers},
	})
	g.CheckEvery = 100
	return g
}

// giveOpeningOrders lays out the level ground on each side of the hearth.
func giveOpeningOrders(g *testgame.Game) {
	home := g.Game.View().Overview().Home
	row := func(from, to int) world.Rect { return world.Span(home.Shift(from, 0), home.Shift(to, 0)) }
	g.Order(
		fmt.Sprintf("harvest %v", row(-12, 12)),
		fmt.Sprintf("build farm %v", row(-6-*colonyFarms, -7)),
		fmt.Sprintf("build kitchen %v", row(-6, -6)),
		fmt.Sprintf("build brewery %v", row(-3, -3)),
		fmt.Sprintf("stockpile %v", row(1, 7)),
		fmt.Sprintf("build bed %v", row(8, 12)),
		"keep food 10", "keep drink 10",
	)
}

// isTrouble is false for the alerts that ask for more than food and beds, which is all that this colony has.
func isTrouble(alert view.ReportedAlert) bool {
	return alert.Kind != "wish" && alert.Kind != view.QuestionAlert &&
		!strings.HasPrefix(alert.Text, "Your people want") && !strings.Contains(alert.Text, "is inspired")
}

func TestColonyWithStandingOrdersLivesTwentyDays(t *testing.T) {
	for seed := 1; seed <= *colonySeeds; seed++ {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			g := newColony(t, seed)
			giveOpeningOrders(g)
			var hungriest, thirstiest int
			saddest := 100
			var moods, looks int
			var r testgame.Report
			for g.Tick() < testgame.Size(3, 20)*day {
				r = g.Wait(50)
				if alerted(r, "Bad blood") {
					g.Order(fmt.Sprintf("answer %d 3", r.Questions[0].ID)) // let the rivals have it out
					r = g.Wait(1)
				}
				if len(r.Creatures) != 5 || slices.ContainsFunc(r.Alerts, isTrouble) {
					g.Failf("%d dwarves are left, and the alerts are %v", len(r.Creatures), r.Alerts)
				}
				for _, c := range r.Creatures {
					hungriest = max(hungriest, c.Needs["hunger"])
					thirstiest = max(thirstiest, c.Needs["thirst"])
					saddest = min(saddest, c.Mood)
					moods += c.Mood
					looks++
				}
			}
			t.Logf("worst hunger %d, thirst %d, mood %d; mean mood %d; left with %d meals, %d ale, %d mushrooms",
				hungriest, thirstiest, saddest, moods/looks, r.Count("meal"), r.Count("ale"), r.Count("mushroom"))
			if hungriest >= 85 || saddest < miserable || moods/looks < unhappy || r.Count("meal") < 5 {
				g.Failf("the colony was not fed, or was miserable")
			}
		})
	}
}

func TestColonyWithNoOrdersIsWarnedAndStarves(t *testing.T) {
	for seed := 1; seed <= *colonySeeds; seed++ {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			g := newColony(t, seed)
			var warned, ranOut int // ticks
			r := g.Wait(0)
			for r.Outcome == "playing" && r.Tick < 10*day {
				if warned == 0 && alerted(r, "Food is running out") {
					warned = r.Tick
				}
				if ranOut == 0 && r.Count("meal") == 0 {
					ranOut = r.Tick
				}
				r = g.Wait(50)
			}
			t.Logf("warned at tick %d, the last meal eaten at %d, lost at %d", warned, ranOut, r.Tick)
			starved := r.Outcome == "lost" && logged(r, "has starved")
			warnedInTime := 0 < warned && warned < ranOut
			if !starved || !warnedInTime || ranOut < 10_000 || ranOut > 14_000 {
				g.Failf("the outcome is %q, and the log is %v", r.Outcome, r.Log)
			}
		})
	}
}
