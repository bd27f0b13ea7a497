package steward_test

import (
	"flag"
	"fmt"
	"testing"

	"colony/internal/sim"
	"colony/internal/tools/testgame"
)

var (
	crossingKind  = flag.String("crossings.kind", "", "the barrier that the steward is to cross")
	crossingSeeds = flag.Int("crossings.seeds", 4, "in how many worlds")
	crossingFirst = flag.Int("crossings.first", 1, "the first of their seeds")
	crossingSaves = flag.String("crossings.saves", "", "a folder to leave each world's last save in")
)

var clans = []string{"delvers", "leapers", "wrights", "wardens"}

// onlyFirst is a mod that has one kind of barrier, and no other, come first.
const onlyFirst = `
for _, id in ipairs(colony.ids("barrier")) do
  colony.extend("barrier", id, function(barrier) barrier.places = id == %q and { 1 } or { 2, 3 } end)
end`

// TestCrossings has the steward dig to one kind of barrier in peace, and cross it. It plays only when asked to.
func TestCrossings(t *testing.T) {
	const minutes = 40
	if *crossingKind == "" {
		t.Skip("give -crossings.kind to play crossings")
	}
	mod := testgame.Write(t, "first.lua", fmt.Sprintf(onlyFirst, *crossingKind))
	for seed := *crossingFirst; seed < *crossingFirst+*crossingSeeds; seed++ {
		clan := clans[seed%len(clans)]
		t.Run(fmt.Sprint(seed, "_", clan), func(t *testing.T) {
			g := testgame.New(t, sim.Options{Seed: uint64(seed), Start: clan, Difficulty: "peaceful", Mods: []string{mod}})
			g.CheckEvery = 5000
			reached, crossed, lost := 0, false, 0
			for minute := 1; minute <= minutes && !crossed; minute++ {
				lostNow, _ := playAs(g, styles["steward"], 1)
				lost += lostNow
				barriers := g.Game.View().Barriers()
				if len(barriers) == 0 {
					reached = minute + 1
				}
				crossed = len(barriers) > 0 && barriers[0].Crossed
			}
			if *crossingSaves != "" {
				g.SaveAs(fmt.Sprintf("%s/%d.save", *crossingSaves, seed))
			}
			t.Logf("reached in minute %d; crossed: %v, by minute %d; %d lost", reached, crossed, g.Tick()/ticksPerMinute, lost)
			if !crossed || lost > 0 {
				t.Error("it should be crossed, with nobody lost")
			}
		})
	}
}
