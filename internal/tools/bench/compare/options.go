package main

import (
	"errors"
	"flag"
	"fmt"
	"slices"
	"strings"

	"colony/internal/text"
	"colony/internal/tools/bench"
	"colony/internal/tools/bench/compare/probe"
)

// smallRounds makes up for how soon a small colony's ticks are over.
const smallRounds = 10

type options struct {
	rows     string
	release1 string
	self     bool
	seed     uint64
	rounds   int

	dwarves, smallDwarves, ticks int
	stewardWarmUp, stewardTicks  int
}

func (o *options) declare(flags *flag.FlagSet) {
	flags.StringVar(&o.rows, "rows", "crowd,one_core,small,steward", "the `NAMES` of the rows to measure")
	flags.StringVar(&o.release1, "release1", "", "take release 1 from `FOLDER`, and not from git")
	flags.BoolVar(&o.self, "self", false, "compare this checkout with itself, to show the noise")
	flags.Uint64Var(&o.seed, "seed", 1, "the seed `N` of every game")
	flags.IntVar(&o.rounds, "rounds", 1, "run each row `N` times, and pool the ticks")
	flags.IntVar(&o.dwarves, "dwarves", 10_000, "crowd and one_core have `N` dwarves")
	flags.IntVar(&o.smallDwarves, "small-dwarves", 200, "small has `N` dwarves")
	flags.IntVar(&o.ticks, "ticks", 400, "measure `N` ticks of a mine, after 100 to warm up")
	flags.IntVar(&o.stewardWarmUp, "steward-warm-up", 24_000, "the steward's colony first grows for `N` ticks")
	flags.IntVar(&o.stewardTicks, "steward-ticks", 6000, "measure `N` ticks of the steward's game")
}

// A row is a trial, and the figures that the table takes from it.
type row struct {
	name, label string
	trial
	figures []figure
}

func (o options) allRows() []row {
	mine := func(dwarves, rounds int, oneCore bool) trial {
		workload := probe.Workload{Dwarves: dwarves, Seed: o.seed}
		return trial{workload: workload, oneCore: oneCore, warmUp: bench.WarmUpTicks, ticks: o.ticks, rounds: rounds}
	}
	steward := trial{workload: probe.Workload{Seed: o.seed}, warmUp: o.stewardWarmUp, ticks: o.stewardTicks, rounds: o.rounds}
	crowd, small := fmt.Sprint(o.dwarves, " dwarves"), fmt.Sprint(o.smallDwarves, " dwarves")
	return []row{
		{"crowd", crowd, mine(o.dwarves, o.rounds, false), []figure{mean, p99, heap, tilesDug, goodsHauled, loadsHauled, batchesMade}},
		{"one_core", crowd + " on one core", mine(o.dwarves, o.rounds, true), []figure{mean}},
		{"small", small, mine(o.smallDwarves, o.rounds*smallRounds, false), []figure{mean, tilesDug, goodsHauled}},
		{"steward", "Steward", steward, []figure{rate, rateOfSteps, population, tilesDug, goodsHauled}},
	}
}

func (o options) chosenRows() (chosen []row, err error) {
	if err := o.check(); err != nil {
		return nil, err
	}
	rows := o.allRows()
	var names []string
	for _, r := range rows {
		names = append(names, r.name)
	}
	for name := range strings.SplitSeq(o.rows, ",") {
		i := slices.Index(names, strings.TrimSpace(name))
		if i < 0 {
			return nil, text.Unknown("row", name, names)
		}
		chosen = append(chosen, rows[i])
	}
	return chosen, nil
}

func (o options) check() error {
	switch {
	case o.self && o.release1 != "":
		return errors.New("-self does not use -release1")
	case min(o.dwarves, o.smallDwarves) < 1 || max(o.dwarves, o.smallDwarves) > bench.MaxDwarves:
		return fmt.Errorf("-dwarves and -small-dwarves take a number from 1 to %d", bench.MaxDwarves)
	case min(o.ticks, o.stewardTicks, o.rounds) < 1:
		return errors.New("-ticks, -steward-ticks and -rounds take a number from 1 up")
	case o.stewardWarmUp < 0:
		return errors.New("-steward-warm-up takes a number from 0 up")
	}
	return nil
}
