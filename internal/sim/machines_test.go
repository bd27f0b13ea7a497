package sim_test

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"colony/internal/sim"
	"colony/internal/tools/steward"
	"colony/internal/tools/testgame"
	"colony/world"
)

var update = flag.Bool("update", false, "rewrite testdata/hashes.txt")

// The file is the same for every processor and any number of cores. A change to
// it is a change of rules, and after a release needs a new rulesVersion.
func TestEveryMachineGetsTheSameHashes(t *testing.T) {
	const path = "testdata/hashes.txt"
	var got strings.Builder
	rules := fmt.Sprintln("rules", fileOf(t, busyGame(t)).Rules)
	got.WriteString(rules)
	play := func(name string, g *testgame.Game, ticks int, attend func()) {
		for range ticks {
			attend()
			g.Step()
		}
		fmt.Fprintln(&got, name, g.Tick(), g.Digest())
	}
	busy, modded := busyGame(t), testgame.New(t, zoo(t))
	play("busy", busy, 600, func() { busy.Order(busyScript[busy.Tick()]...) })
	play("mods", modded, 600, func() { modded.Order(zooScript[modded.Tick()]...) })
	colony := testgame.New(t, sim.Options{Seed: 5, Size: world.Pt(96, 64)})
	play("steward", colony, 5500, func() { steward.Attend(colony) })

	was, _ := os.ReadFile(path)
	if *update && strings.HasPrefix(string(was), rules) && string(was) != got.String() {
		t.Fatal("the same commands now give another game, so raise rulesVersion first")
	} else if *update {
		if err := os.WriteFile(path, []byte(got.String()), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if want, err := os.ReadFile(path); err != nil || strings.ReplaceAll(string(want), "\r", "") != got.String() {
		t.Errorf("the hashes are\n%sand not\n%s(%v)", &got, want, err)
	}
}
