package steward_test

import (
	"colony/internal/sim/view"
	"slices"
	"testing"

	"colony/internal/sim"
	"colony/internal/tools/testgame"
	"colony/world"
)

func TestTheStewardFoundsAColony(t *testing.T) {
	g := testgame.New(t, sim.Options{Seed: 1, Size: world.Pt(128, 72)})
	g.CheckEvery = 500
	play(g, 6)
	twin := g.Reloaded()
	play(g, 8)
	play(twin, 8)

	r := g.Wait(0)
	for _, kind := range []string{"kitchen", "brewery", "smelter", "forge", "bed"} {
		if !slices.ContainsFunc(r.Buildings, func(b view.ReportedBuilding) bool { return b.Kind == kind }) {
			t.Errorf("it has built no %s", kind)
		}
	}
	openingGoals := []string{"dig", "ladder", "stockpile", "food", "workshop", "keep", "ale", "arms"}
	for _, goal := range g.Game.View().Overview().Goals {
		if !goal.Done && slices.Contains(openingGoals, goal.Name) {
			t.Errorf("it has not met the goal %q", goal.Text)
		}
	}
	for _, c := range g.Game.View().Colonists() {
		if len(c.Gear) == 0 || c.Stranded {
			t.Errorf("%s is unarmed or stranded", c.Name)
		}
	}
	if o := g.Game.View().Overview(); o.Population < 5 {
		t.Errorf("only %d dwarves live; the log is %v", o.Population, o.Log)
	}
	if twin.Digest() != g.Digest() {
		t.Error("it plays a loaded colony differently")
	}
}
