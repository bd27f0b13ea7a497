package room_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"colony/internal/tools/testgame"
)

const minute = 600

var settlers = []string{"Ada", "Bor", "Cam", "Dun"}

// settle starts four dwarves in one long corridor, with plenty of some dishes and of ale at its left end. Each door has a wall above it.
func settle(t *testing.T, dishes []string, doors []int, orders ...string) *testgame.Game {
	t.Helper()
	const width = 64
	roof := strings.Repeat("X", width)
	upper, lower := []byte("X"+strings.Repeat(".", width-2)+"X"), []byte("X.....ABCD"+strings.Repeat(".", width-11)+"X")
	for _, x := range doors {
		upper[x], lower[x] = 'W', '+'
	}
	// Dishes come a few at a time and in turn, as they do from a kitchen.
	cook := fmt.Sprintf(`local dishes = { "%s" }
		colony.handler "test:cook" { on = "tick", every = 200, run = function()
			if colony.stock("dish") < 2 then colony.spawn(colony.pick(dishes), {2, 2}) end
			if colony.stock("ale") < 4 then colony.spawn("ale", {3, 2}, 4) end
		end }`, strings.Join(dishes, `", "`))
	g := testgame.Scenario(t, strings.Join([]string{roof, string(upper), string(lower), roof}, "\n"), "needs = true", cook)
	g.CheckEvery = 1000
	for _, order := range orders {
		kind, columns, _ := strings.Cut(order, " ")
		for x := range strings.FieldsSeq(columns) {
			g.Order(fmt.Sprintf("spawn %s %s,2", kind, x))
		}
	}
	return g
}

// moodAtAnHour is the mean over minutes 60 to 70.
func moodAtAnHour(g *testgame.Game) int {
	const samples = 20
	g.Run(60 * minute)
	sum := 0
	for range samples {
		g.Run(minute / 2)
		for _, name := range settlers {
			sum += creature(g, name).Mood
		}
	}
	return sum / samples / len(settlers)
}

func hasAlert(g *testgame.Game, words string) bool {
	return strings.Contains(fmt.Sprint(g.Wait(0).Alerts), words)
}

func TestMoodFollowsHowTheColonyIsBuilt(t *testing.T) {
	varied := []string{"meal", "pie"}
	for _, c := range []struct {
		name      string
		g         *testgame.Game
		low, high int
	}{
		{"bare", settle(t, []string{"meal"}, nil, "bed 20 21 22 23"), 33, 42},
		{"modest", settle(t, varied, []int{12, 24, 34}, "table 15 17", "torch 18 29", "bed 25 26 27 28"), 53, 62},
		{"fine", settle(t, varied, []int{12, 26, 32, 38, 44, 50},
			"table 14 15 16 17 28 34 40 46", "torch 19 29 35 41 47", "statue 21 23 30 36 42 48", "bed 27 33 39 45"), 75, 100},
	} {
		mood := moodAtAnHour(c.g)
		t.Logf("%s: %d %v", c.name, mood, creature(c.g, "Ada").Thoughts)
		if mood < c.low || mood > c.high {
			t.Errorf("a %s colony has a mood of %d, want %d to %d", c.name, mood, c.low, c.high)
		}
	}
}

func TestThePlayerIsWarnedBeforeALackIsFelt(t *testing.T) {
	g := settle(t, []string{"meal"}, nil, "bed 20 21 22 23")
	g.Run(14 * minute)
	if !hasAlert(g, "want a dining hall") || !hasAlert(g, "want rooms to sleep in") || thinks(g, "Ada", "has no") {
		g.Failf("the alerts are %v, and Ada thinks %v", g.Wait(0).Alerts, creature(g, "Ada").Thoughts)
	}
	g.Run(10 * minute)
	if !thinks(g, "Ada", "has no room to sleep in") || !thinks(g, "Ada", "has no hall to dine in") {
		g.Failf("Ada thinks %v", creature(g, "Ada").Thoughts)
	}
	g.Order("set wall 12,1", "set door 12,2", "spawn table 10,2", "spawn table 11,2")
	g.Run(10 * minute)
	if hasAlert(g, "Your people want") || thinks(g, "Ada", "has no") {
		g.Failf("the alerts are %v, and Ada thinks %v", g.Wait(0).Alerts, creature(g, "Ada").Thoughts)
	}
}

func TestAnIgnoredWishEndsInAProtest(t *testing.T) {
	g := settle(t, []string{"meal"}, nil, "bed 20 21 22 23")
	var warned, protested bool
	for g.Game.View().Tick() < 90*minute && !protested {
		g.Run(200)
		warned = warned || hasAlert(g, "longs for")
		protested = slices.ContainsFunc(settlers, func(name string) bool {
			return creature(g, name).Doing == "refusing to work, in protest" && thinks(g, name, "was never given a")
		})
	}
	if !warned || !protested {
		t.Errorf("warned: %t, protested: %t", warned, protested)
	}
}

func TestHighSpiritsSpeedWork(t *testing.T) {
	ticksToCraft := func(cheer int) int {
		g := newHouse(t, `items = { { kind = "stone", count = 20, at = {12, 8} } }`,
			fmt.Sprintf(`colony.thought "test:glad" { mood = %d }`, cheer)+atStart(`ada:feel("test:glad") bor:feel("test:glad")`))
		g.Order("spawn mason 9,8", "craft block 5")
		return g.Until("five blocks", 2000, func(r testgame.Report) bool { return r.Count("block") == 5 }).Tick
	}
	if content, joyful := ticksToCraft(24), ticksToCraft(25); joyful > content*9/10 {
		t.Errorf("five blocks took %d ticks at a mood of 74, and %d at 75", content, joyful)
	}
}
