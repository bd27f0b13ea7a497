// Driver is release 1's side of a comparison. It is compiled in that release's tree.
package main

import (
	"colony/internal/bench"
	"colony/internal/hugepages"
	"colony/internal/sim"
	"colony/internal/steward"
	"colony/internal/tools/bench/compare/probe"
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
		return probed(colony.Game, colony.Direct), nil
	}
	game, err := sim.New(sim.Options{Seed: workload.Seed})
	if err != nil {
		return probe.Game{}, err
	}
	return probed(game, func() error {
		steward.Attend(game)
		return nil
	}), nil
}

func probed(game *sim.Game, giveOrders func() error) probe.Game {
	return probe.Game{
		World:      game.World(),
		GiveOrders: giveOrders,
		Step:       game.Step,
		Dwarves:    func() int { return game.Overview().Population },
		Over:       game.Over,
	}
}
