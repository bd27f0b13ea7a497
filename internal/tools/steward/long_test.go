package steward_test

import (
	"colony/internal/sim/command"
	"flag"
	"runtime"
	"strings"
	"testing"

	"colony/internal/sim"
	"colony/internal/tools/steward"
	"colony/internal/tools/testgame"
	"colony/world"
)

var (
	relaySeed = flag.Uint64("relay.seed", 0, "the seed of a whole game that is reloaded every 1,000 ticks")
	soakHours = flag.Int("soak.hours", 0, "the game hours for which one colony is played and checked")
)

func TestAWholeGameIsTheSameWhenReloaded(t *testing.T) {
	if *relaySeed == 0 {
		t.Skip("give -relay.seed to play a whole game twice")
	}
	original := testgame.New(t, sim.Options{Seed: *relaySeed})
	twin := testgame.New(t, sim.Options{Seed: *relaySeed})
	for loads := 1; !original.Game.View().Over() && original.Tick() < *runMinutes*ticksPerMinute; loads++ {
		for range 1000 {
			for _, g := range []*testgame.Game{original, twin} {
				steward.GiveOrders(g)
				g.Step()
			}
		}
		twin = twin.Reloaded()
		if twin.Digest() != original.Digest() {
			t.Fatalf("they differ after load %d", loads)
		}
	}
	replay, first, err := sim.OpenReplay(twin.Save(), sim.Options{})
	if err != nil {
		t.Fatal(err)
	}
	ticks, commands, err := replay.Verify(first)
	t.Logf("%s; %d ticks and %d commands replay", original.Game.View().Overview().Outcome, ticks, commands)
	if err != nil {
		t.Error(err)
	}
}

// endless is a game in which the Forge is never lit, so the steward never stops.
type endless struct{ *testgame.Game }

func (g endless) Do(c command.Command) (command.Outcome, error) {
	if strings.Contains(c.String(), "forgefire") {
		return command.Outcome{}, nil
	}
	return g.Game.Do(c)
}

func TestALongGameLevelsOff(t *testing.T) {
	if *soakHours == 0 {
		t.Skip("give -soak.hours to play a long game")
	}
	g := testgame.New(t, sim.Options{Seed: 2, Size: world.Pt(128, 72), Difficulty: "gentle"})
	g.CheckEvery = 100
	var heaps, entities []int
	for hour := 1; hour <= *soakHours; hour++ {
		for range 60 * ticksPerMinute {
			steward.GiveOrders(endless{g})
			g.Run(1)
		}
		var memory runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&memory)
		r := g.Game.View().Report()
		heaps = append(heaps, int(memory.HeapAlloc>>10))
		entities = append(entities, len(r.Creatures)+len(r.Items)+len(r.Buildings))
		t.Logf("hour %d: %s, %d dwarves, %d entities, heap %d KiB",
			hour, r.Outcome, g.Game.View().Overview().Population, entities[hour-1], heaps[hour-1])
	}
	if o := g.Game.View().Overview(); o.Outcome != "playing" {
		t.Errorf("the colony has %s, so it was not at work all the time", o.Outcome)
	}
	for what, counts := range map[string][]int{"the heap": heaps, "the count of entities": entities} {
		if middle, last := counts[len(counts)/2], counts[len(counts)-1]; last > middle*5/4 {
			t.Errorf("%s grew from %d to %d in the second half", what, middle, last)
		}
	}
}
