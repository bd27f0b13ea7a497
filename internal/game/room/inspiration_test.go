package room_test

import (
	"fmt"
	"strings"
	"testing"

	"colony/internal/tools/testgame"
)

// inspired returns a colony in which somebody has just been inspired, and who that is.
func inspired(t *testing.T) (g *testgame.Game, maker string) {
	t.Helper()
	g = settle(t, []string{"meal"}, nil, "bed 20 21 22 23", "mason 12")
	for g.Game.View().Tick() < 60*minute {
		g.Run(minute)
		for _, name := range settlers {
			if thinks(g, name, "is inspired, and has claimed the mason") {
				return g, name
			}
		}
	}
	g.Failf("nobody was inspired in an hour")
	return nil, ""
}

func TestInspirationMakesAnArtifactOfWhatItDemands(t *testing.T) {
	g, maker := inspired(t)
	if !hasAlert(g, maker+" is inspired, and needs") {
		g.Failf("the alerts are %v", g.Wait(0).Alerts)
	}
	g.Order("spawn block 30,2 5", "spawn wood 31,2 5", "spawn stone 32,2 5", "spawn plank 33,2 5")
	g.Run(300)
	twin := g.Reloaded()
	g.Run(4 * minute)
	twin.Run(4 * minute)
	if g.Digest() != twin.Digest() {
		t.Error("a reloaded game went another way")
	}
	made := creature(g, maker)
	if story := strings.Join(made.Story, " "); !strings.Contains(story, "and 2 blocks.") || g.Wait(0).Count("block") != 3 || hasAlert(g, "inspired") {
		g.Failf("%s has the story %q, and the alerts are %v", maker, story, g.Wait(0).Alerts)
	}
	var said []string
	for _, figure := range g.Game.View().Figures(g.Game.View().Overview().Bounds) {
		inspection, _ := g.Game.View().Inspect(figure.ID)
		said = append(said, inspection.Lines...)
	}
	t.Log(said)
	if !strings.Contains(fmt.Sprint(said), "Made by "+maker) {
		t.Errorf("the inspector says %q", said)
	}
}

func TestInspirationThatIsNotSuppliedHauntsItsBearer(t *testing.T) {
	g, maker := inspired(t)
	g.Run(8 * minute)
	failed := creature(g, maker)
	if !strings.Contains(fmt.Sprint(failed.Traits, failed.Story), "haunted") || !thinks(g, maker, "lost a vision") || hasAlert(g, "inspired") {
		g.Failf("%s is %+v", maker, failed)
	}
}

func TestEachArtifactHasItsPower(t *testing.T) {
	const wear = `ada:hurt(70) bor:hurt(30) ada:relieve("sleep", -25) `
	for kind, holds := range map[string]func(*testgame.Game) bool{
		"heartstone":      func(g *testgame.Game) bool { return g.Wait(0).Who("Ada").Health == 100 },
		"mercy_bell":      func(g *testgame.Game) bool { return g.Wait(0).Who("Bor").Health > 78 },
		"cloud_shoes":     func(g *testgame.Game) bool { return creature(g, "Ada").Profile.Fall == 30 },
		"bottomless_horn": func(g *testgame.Game) bool { return creature(g, "Ada").Needs[0].Value == 0 },
		"seekers_lens":    func(g *testgame.Game) bool { return g.Wait(0).Count("gem") == 1 },
		"singing_harp":    func(g *testgame.Game) bool { return thinks(g, "Ada", "heard the singing harp") },
		"dream_lantern":   func(g *testgame.Game) bool { return creature(g, "Ada").Needs[2].Value < 5 },
		"feast_cauldron":  func(g *testgame.Game) bool { return g.Wait(0).Count("feast") == 2 },
	} {
		gear, items := fmt.Sprintf(`"base:%s"`, kind), ""
		if strings.Contains("singing_harp dream_lantern feast_cauldron", kind) {
			gear, items = "", fmt.Sprintf(`{ kind = "base:%s", at = {1, 2} }`, kind)
		}
		g := testgame.Scenario(t, "XXXXXXXXX X....##XX X....##+X XXXXXXXXX", fmt.Sprintf(`needs = true, items = { %s }, creatures = {
			{ kind = "dwarf", name = "Ada", at = {2, 2}, gear = { %s } }, { kind = "dwarf", name = "Bor", at = {3, 2} } }`, items, gear), atStart(wear))
		g.Order("spawn table 2,2", "spawn table 3,2", "set door 1,1", "work Bor dig off", "dig 5,1 6,2")
		g.Run(300)
		if !holds(g) || hasAlert(g, ".lua") {
			t.Errorf("the %s has not worked: %+v %v", kind, creature(g, "Ada"), g.Wait(0).Alerts)
		}
	}
}
