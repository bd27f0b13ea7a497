package sim_test

import (
	"slices"
	"testing"

	"colony/internal/sim"
	"colony/internal/tools/testgame"
)

func TestInspectingChangesNothingNowOrLater(t *testing.T) {
	watched, plain := busyGame(t), busyGame(t)
	scored := 0
	for range 100 {
		for _, c := range watched.Report().Creatures {
			inside, _ := watched.Inspect(c.ID)
			for _, o := range inside.Options {
				if slices.ContainsFunc(o.Considerations, func(k sim.Score) bool { return k.Score != nil }) {
					scored++
				}
			}
		}
		watched.Run(1)
		plain.Run(1)
	}
	if scored == 0 || watched.Digest() != plain.Digest() {
		t.Errorf("after %d scores were seen, the hashes are %s and %s", scored, watched.Digest(), plain.Digest())
	}
}

func TestMemoryIsShownAsLua(t *testing.T) {
	g := testgame.Scenario(t, sandboxRoom, "", `
		colony.creature "owl" { on_spawn = function(self)
			local m = self.memory
			m.perch, m["two words"], m.nest = {3, 1}, "a\nb", { eggs = 2 }
			m.nest.loop = m.nest
		end }`)
	g.Order("spawn owl 4,2")
	inside, _ := g.Inspect(ofKind(g.Wait(0), "owl")[0].ID)
	want := []sim.Datum{
		{Name: "perch", Value: "{3, 1}"}, {Name: `["two words"]`, Value: `"a\nb"`},
		{Name: "nest.eggs", Value: "2"}, {Name: "nest.loop", Value: "the same table as nest"},
	}
	if !slices.Equal(inside.Memory, want) {
		t.Errorf("got %q", inside.Memory)
	}
}
