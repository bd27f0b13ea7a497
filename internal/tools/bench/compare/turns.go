package main

import (
	"context"
	"fmt"
	"time"

	"colony/internal/tools/bench/compare/probe"
)

// turnLength is what a turn should take on the slower side. No turn is shorter than a tick.
const turnLength = 150 * time.Millisecond

// A side is one of the two builds.
type side struct{ name, program string }

// A trial is one workload, and how it is run.
type trial struct {
	workload      probe.Workload
	oneCore       bool
	warmUp, ticks int
	rounds        int // each has new processes, and plays the same ticks
}

// A sample is what a trial measured on one side.
type sample struct {
	ticks  []probe.Tick // of all rounds
	totals probe.Totals // of the last
}

// An asker gives one side a turn.
type asker func(probe.Request) (probe.Reply, error)

func (t trial) run(ctx context.Context, sides [2]side) (samples [2]sample, err error) {
	for range t.rounds {
		if err := t.runRound(ctx, sides, &samples); err != nil {
			return samples, err
		}
	}
	for i, s := range samples {
		if s.totals.Over {
			return samples, fmt.Errorf("the game of %s ended before its last tick; try another -seed, or fewer ticks", sides[i].name)
		}
	}
	return samples, nil
}

func (t trial) runRound(ctx context.Context, sides [2]side, samples *[2]sample) error {
	var askers [2]asker
	for i, s := range sides {
		c, err := startChild(ctx, s, t)
		if err != nil {
			return err
		}
		defer c.end()
		askers[i] = c.ask
	}
	if _, err := takeTurns(askers, t.warmUp, false); err != nil {
		return err
	}
	ticks, err := takeTurns(askers, t.ticks, true)
	if err != nil {
		return err
	}
	for i, ask := range askers {
		reply, err := ask(probe.Request{Finish: true})
		if err != nil {
			return err
		}
		samples[i] = sample{ticks: append(samples[i].ticks, ticks[i]...), totals: reply.Totals}
	}
	return nil
}

// takeTurns runs some ticks on both sides, a few on one and then the same few on the other.
func takeTurns(askers [2]asker, count int, measure bool) (ticks [2][]probe.Tick, err error) {
	for turn := 1; count > 0; {
		turn = min(turn, count)
		longest := time.Nanosecond
		for i, ask := range askers {
			reply, err := ask(probe.Request{Ticks: turn, Measure: measure})
			if err != nil {
				return ticks, err
			}
			ticks[i] = append(ticks[i], reply.Ticks...)
			longest = max(longest, total(reply.Ticks, wholeTick))
		}
		count -= turn
		// A few quick ticks say little about the next, so a turn at most doubles.
		turn = max(1, int(float64(turn)*min(2, float64(turnLength)/float64(longest))))
	}
	return ticks, nil
}
