package sim_test

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"colony/internal/sim"
	"colony/internal/tools/bench"
	"colony/internal/tools/steward"
	"colony/internal/tools/testgame"
	"colony/world"
)

var update = flag.Bool("update", false, "rewrite testdata/hashes.txt")

// The file is the same for every processor and any number of cores. A change to
// it is a change of rules, which -update accepts only for a version that is not released.
func TestEveryMachineGetsTheSameHashes(t *testing.T) {
	const path = "testdata/hashes.txt"
	var got strings.Builder
	fmt.Fprintln(&got, "rules", sim.RulesVersion)
	play := func(name string, g *sim.Game, ticks int, attend func()) {
		for range ticks {
			attend()
			g.Step()
		}
		hash, err := g.Hash()
		if err != nil {
			t.Fatal(err)
		}
		fmt.Fprintln(&got, name, g.Tick(), hash)
	}
	busy := busyGame(t)
	modded := testgame.New(t, zoo(t))
	play("busy", busy.Game, 600, func() { busy.Order(busyScript[busy.Tick()]...) })
	play("mods", modded.Game, 600, func() { modded.Order(zooScript[modded.Tick()]...) })
	colony := testgame.New(t, sim.Options{Seed: 5, Size: world.Pt(96, 64)})
	play("steward", colony.Game, 5500, func() { steward.GiveOrders(colony) })

	// Only a crowd meets the budgets of a tick.
	mine, err := bench.NewColony(300, sim.Options{})
	if err != nil {
		t.Fatal(err)
	}
	play("crowd", mine.Game, 300, func() {
		if err := mine.GiveOrders(); err != nil {
			t.Fatal(err)
		}
	})

	want, err := os.ReadFile(path)
	if err == nil && strings.ReplaceAll(string(want), "\r", "") == got.String() {
		return
	}
	switch {
	case !*update:
		t.Errorf("the hashes are\n%sand not\n%s(%v)", &got, want, err)
	case sim.Released(sim.RulesVersion):
		t.Error("the same commands give another game than in the last release, so raise rulesVersion first")
	default:
		if err := os.WriteFile(path, []byte(got.String()), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}
