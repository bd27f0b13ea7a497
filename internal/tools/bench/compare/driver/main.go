// Driver is this checkout's side of a comparison. Its twin for release 1 is in ../testdata/release1.
package main

import (
	"colony/internal/app/hugepages"
	"colony/internal/sim"
	"colony/internal/tools/bench"
	"colony/internal/tools/bench/compare/probe"
	"colony/internal/tools/steward"
)

func main() {
	go hugepages.Watch() // as colony does
	probe.Main(start)
}

func start(workload probe.Workload) (probe.Game, error) {
	if workload.Dwarves > 0 {
		colony, err := bench.NewColony(workload.Dwarves, sim.Options{Seed: workload.Seed})
		if err != nil {
			return probe.Game{}, err
		}
		return probed(colony.Game, colony.GiveOrders), nil
	}
	game, err := sim.New(sim.Options{Seed: workload.Seed, Start: "classic"})
	if err != nil {
		return probe.Game{}, err
	}
	return probed(game, func() error {
		steward.GiveOrders(game)
		return nil
	}), nil
}

func probed(game *sim.Game, giveOrders func() error) probe.Game {
	return probe.Game{
		World:      game.World(),
		GiveOrders: giveOrders,
		Step:       game.Step,
		Dwarves:    func() int { return game.View().Overview().Population },
		Over:       func() bool { return game.View().Over() },
	}
}
