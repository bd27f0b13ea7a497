package main

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"colony/internal/tools/bench/compare/probe"
)

// A figure is one line of the table.
type figure struct {
	label  string
	format string
	of     func(sample) float64
}

var (
	mean = figure{"mean", "%.2f ms", func(s sample) float64 {
		return 1000 * total(s.ticks, wholeTick).Seconds() / float64(len(s.ticks))
	}}
	p99         = figure{"99th percentile", "%.2f ms", percentile99}
	rate        = figure{"ticks a second", "%.0f", rateOf(wholeTick)}
	rateOfSteps = figure{"ticks a second, without the steward's own time", "%.0f", rateOf(stepAlone)}
	heap        = figure{"heap", "%.1f MB", func(s sample) float64 { return float64(s.totals.HeapBytes) / 1e6 }}
	population  = figure{"dwarves at the end", "%.0f", func(s sample) float64 { return float64(s.totals.Dwarves) }}
	tilesDug    = figure{"tiles dug", "%.0f", func(s sample) float64 { return float64(s.totals.TilesDug) }}
	goodsHauled = figure{"goods hauled", "%.0f", func(s sample) float64 { return float64(s.totals.GoodsHauled) }}
	loadsHauled = figure{"loads hauled", "%.0f", func(s sample) float64 { return float64(s.totals.LoadsHauled) }}
	batchesMade = figure{"batches crafted", "%.0f", func(s sample) float64 { return float64(s.totals.BatchesCrafted) }}
)

func wholeTick(t probe.Tick) time.Duration { return t.Orders + t.Step }
func stepAlone(t probe.Tick) time.Duration { return t.Step }

func total(ticks []probe.Tick, part func(probe.Tick) time.Duration) (sum time.Duration) {
	for _, tick := range ticks {
		sum += part(tick)
	}
	return sum
}

func rateOf(part func(probe.Tick) time.Duration) func(sample) float64 {
	return func(s sample) float64 { return float64(len(s.ticks)) / total(s.ticks, part).Seconds() }
}

// percentile99 is in milliseconds, and takes the same rank as colony bench.
func percentile99(s sample) float64 {
	var times []time.Duration
	for _, tick := range s.ticks {
		times = append(times, wholeTick(tick))
	}
	slices.Sort(times)
	return 1000 * times[(len(times)*99+99)/100-1].Seconds()
}

func tableHead(sides [2]side) string {
	return fmt.Sprintf("| Measure | %s | %s | Ratio |\n|---|---|---|---|\n", sides[0].name, sides[1].name)
}

// tableLines gives each ratio as the second side's figure over the first's.
func tableLines(r row, samples [2]sample) string {
	var lines strings.Builder
	for _, f := range r.figures {
		first, second := f.of(samples[0]), f.of(samples[1])
		ratio := "n/a"
		if first > 0 {
			ratio = fmt.Sprintf("%.0f%%", 100*second/first)
		}
		fmt.Fprintf(&lines, "| %s, %s | %s | %s | %s |\n",
			r.label, f.label, fmt.Sprintf(f.format, first), fmt.Sprintf(f.format, second), ratio)
	}
	return lines.String()
}
