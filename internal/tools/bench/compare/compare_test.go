package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"colony/internal/sim"
	"colony/internal/tools/bench"
	"colony/internal/tools/bench/compare/probe"
)

func compare(t *testing.T, line string) (table string, err error) {
	t.Helper()
	var o options
	flags := flag.NewFlagSet("compare", flag.ContinueOnError)
	o.declare(flags)
	if err := flags.Parse(strings.Fields(line)); err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	err = run(t.Context(), o, flags.Args(), &out)
	return out.String(), err
}

func TestBothSidesDoTheWorkOfColonyBench(t *testing.T) {
	table, err := compare(t, "-self -rows crowd,one_core,steward -dwarves 20 -ticks 60 -steward-warm-up 10 -steward-ticks 50")
	if err != nil {
		t.Fatal(err)
	}
	colony, err := bench.NewColony(20, sim.Options{})
	if err == nil {
		err = colony.WarmUp(func() {})
	}
	if err != nil {
		t.Fatal(err)
	}
	r, err := colony.Measure(60, func() {})
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		"| Measure | Today | Today again | Ratio |\n|---|---|---|---|\n| 20 dwarves, mean | ",
		fmt.Sprintf("| 20 dwarves, tiles dug | %d | %[1]d | 100%% |", r.TilesDug),
		fmt.Sprintf("| 20 dwarves, goods hauled | %d | %[1]d | 100%% |", r.GoodsHauled),
		"| 20 dwarves on one core, mean | ",
		"| Steward, dwarves at the end | 5 | 5 | 100% |",
	} {
		if !strings.Contains(table, want) {
			t.Errorf("there is no %q in\n%s", want, table)
		}
	}
}

func TestTurnsAlternateAndAreShort(t *testing.T) {
	const slowTick = 10 * time.Millisecond
	var sides, turns []int
	fake := func(side int, tick time.Duration) asker {
		return func(r probe.Request) (probe.Reply, error) {
			sides = append(sides, side)
			turns = append(turns, r.Ticks)
			return probe.Reply{Ticks: slices.Repeat([]probe.Tick{{Step: tick}}, r.Ticks)}, nil
		}
	}
	ticks, err := takeTurns([2]asker{fake(0, time.Millisecond), fake(1, slowTick)}, 100, true)
	if err != nil || len(ticks[0]) != 100 || len(ticks[1]) != 100 {
		t.Fatalf("%d and %d ticks ran: %v", len(ticks[0]), len(ticks[1]), err)
	}
	for i, side := range sides {
		if side != i%2 || turns[i] != turns[i-side] {
			t.Fatalf("the sides %v took the turns %v", sides, turns)
		}
	}
	if longest := time.Duration(slices.Max(turns)) * slowTick; longest > turnLength || longest < turnLength/2 {
		t.Errorf("the longest turn took %v", longest)
	}
}

func TestTheTableGivesBothFiguresAndTheirRatio(t *testing.T) {
	var samples [2]sample
	for i := range 200 {
		samples[0].ticks = append(samples[0].ticks, probe.Tick{Step: time.Duration(200-i) * time.Millisecond})
		samples[1].ticks = append(samples[1].ticks, probe.Tick{Orders: 10 * time.Millisecond, Step: 40 * time.Millisecond})
	}
	const want = `| A, mean | 100.50 ms | 50.00 ms | 50% |
| A, 99th percentile | 198.00 ms | 50.00 ms | 25% |
| A, ticks a second | 10 | 20 | 201% |
| A, tiles dug | 0 | 0 | n/a |
`
	if got := tableLines(row{label: "A", figures: []figure{mean, p99, rate, tilesDug}}, samples); got != want {
		t.Errorf("the table is\n%s", got)
	}
}

func TestBadOptionsAreNamed(t *testing.T) {
	for line, want := range map[string]string{
		"-rows crowds":        `did you mean "crowd"`,
		"-ticks 0":            "-ticks",
		"-dwarves 0":          "-dwarves",
		"-steward-warm-up -1": "-steward-warm-up",
		"-self -release1 a":   "-release1",
		"crowd":               "-rows",
	} {
		if _, err := compare(t, line); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: the error is %v", line, err)
		}
	}
	if _, err := (builder{}).release1(t.Context(), t.TempDir()); err == nil || !strings.Contains(err.Error(), "not the source") {
		t.Errorf("for an empty folder, the error is %v", err)
	}
}

func TestTheFilesAddedToRelease1Exist(t *testing.T) {
	for _, source := range addedToRelease1 {
		if _, err := os.Stat(filepath.Join("../../../..", source)); err != nil {
			t.Error(err)
		}
	}
}
