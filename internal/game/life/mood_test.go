package life_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"colony/internal/tools/testgame"
)

// withMoodHeld starts a game in which Ada's mood is held at a level for some ticks, or
// for ever if that is 0.
func withMoodHeld(t *testing.T, picture string, mood, ticks int) *testgame.Game {
	t.Helper()
	const neutralMood = 50
	mod := fmt.Sprintf(`colony.trait "sour" {
		mood = %d, lasts = %d, needs = { hunger = 0, thirst = 0, sleep = 0, company = 0 },
	}`, mood-neutralMood, ticks)
	g := testgame.Scenario(t, picture, "needs = true, "+creatures(dwarf("Ada", 10, `traits = { "sour" }`)), mod)
	g.CheckEvery = 50
	return g
}

func TestUnhappyDwarvesSlackAndThenRefuse(t *testing.T) {
	var dug []int
	for _, mood := range []int{50, 30, 15, 5} {
		g := withMoodHeld(t, hall(200), mood, 0)
		g.Order("set stone 12,2 200,2", "set bedrock 12,1 200,1", "dig 12,2 200,2")
		dug = append(dug, g.Wait(day-10).Count("stone"))
	}
	content, unhappy, miserable, despairing := dug[0], dug[1], dug[2], dug[3]
	if unhappy > content*4/5 || miserable > unhappy*3/5 || despairing > miserable*3/5 || despairing == 0 {
		t.Errorf("from content to despairing, they dug %v", dug)
	}
}

// openRoad runs off both edges of the map.
var openRoad = strings.ReplaceAll(hall(20), "X.", "..")

func TestNeglectDrivesADwarfAwayAfterWarnings(t *testing.T) {
	g := withNeeds(t, openRoad, dwarf("Ada", 10, `traits = { "gloomy" }, gear = { "pick" }`))
	g.CheckEvery = 500
	g.Order("spawn mushroom 12,2 40")
	warned := g.Until("the warning", 4*day, func(r testgame.Report) bool {
		return alerted(r, "Ada is in despair")
	}).Tick
	r := g.Until("Ada leaves", 3*day, func(r testgame.Report) bool { return len(r.Creatures) == 0 })
	if !logged(r, "Ada has left the colony.") || r.Tick-warned < day-20 || r.Count("pick") != 1 {
		g.Failf("warned at %d; the log is %v", warned, r.Log)
	}
}

func TestMiserableColonyCanWorkItsWayOut(t *testing.T) {
	g := withNeeds(t, openRoad, dwarf("Ada", 10, `traits = { "gloomy" }`))
	g.CheckEvery = 500
	g.Order("spawn mushroom 12,2 40", "spawn wood 12,2 10")
	g.Until("the warning", 4*day, func(r testgame.Report) bool {
		return alerted(r, "Ada is miserable") || alerted(r, "Ada is in despair")
	})
	g.Order("build brewery 3,2", "build kitchen 6,2", "build bed 15,2", "keep drink 3", "keep food 2")
	g.Until("Ada is content", 3*day, func(r testgame.Report) bool { return r.Who("Ada").Mood >= unhappy })
}

func TestDespairThatHasLiftedIsNotActedOn(t *testing.T) {
	g := withMoodHeld(t, openRoad, 0, 2*day)
	g.Order("set bedrock 5,1 5,2")
	g.Wait(2*day + 20)
	g.Order("set air 5,1 5,2", "spawn meal 12,2 5", "spawn ale 12,2 5")
	r := g.Wait(day)
	if r.Who("Ada").ID == 0 {
		g.Failf("Ada left, though content")
	}
}

func TestTalkMakesFriendsWhoAreMourned(t *testing.T) {
	g := withNeeds(t, hall(12), dwarf("Ada", 1, `traits = { "chatty" }`), dwarf("Bor", 9, ""))
	g.CheckEvery = 500
	g.Order("spawn meal 3,2 20", "spawn ale 4,2 20")
	g.Until("they are friends", 3*day, func(r testgame.Report) bool {
		return logged(r, "Ada and Bor have become friends.")
	})
	if friends := describe(g, "Bor").Friends; !slices.Equal(friends, []string{"Ada"}) {
		t.Errorf("Bor's friends are %v", friends)
	}
	g.Order("kill Ada")
	g.Wait(1)
	if !hasThought(g, "Bor", "lost a friend, Ada") || len(describe(g, "Bor").Friends) > 0 {
		t.Errorf("Bor is %+v", describe(g, "Bor"))
	}
}

func TestLonelyDwarfSeeksOutOneAtWork(t *testing.T) {
	g := withNeeds(t, hall(80), dwarf("Ada", 1, "needs = { company = 80 }"), dwarf("Bor", 50, ""))
	g.Order("set stone 52,1 80,2", "dig 52,1 80,2")
	g.Until("they talk", 300, func(r testgame.Report) bool { return r.Who("Ada").Needs["company"] < 50 })
}
