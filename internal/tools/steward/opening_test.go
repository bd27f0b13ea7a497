package steward_test

import (
	"testing"

	"colony/internal/sim"
	"colony/internal/tools/testgame"
)

func TestTheStewardCrossesAnExpeditionsFirstBarrierAndATwinAgrees(t *testing.T) {
	g := testgame.New(t, sim.Options{Seed: 5, Start: "leapers"})
	g.CheckEvery = 2000
	for g.Tick() < 25*ticksPerMinute && len(g.Game.View().Boons()) == 0 {
		play(g, 1)
	}
	twin := g.Reloaded()
	play(g, 1)
	play(twin, 1)
	barriers := g.Game.View().Barriers()
	if len(barriers) == 0 || !barriers[0].Crossed || len(g.Game.View().Boons()) == 0 {
		t.Errorf("it should be through its first barrier, with a boon: %+v", barriers)
	}
	if g.Digest() != twin.Digest() {
		t.Error("the twin has gone another way")
	}
}
