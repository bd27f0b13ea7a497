package bench

import (
	"fmt"
	"strings"
	"time"

	"colony/world"
)

// String lays the result out as a table.
func (r Result) String() string {
	var table strings.Builder
	budget := milliseconds(time.Second / world.TicksPerSecond)
	row := func(name string, ms float64) {
		fmt.Fprintf(&table, "%-16s %8.2f ms %6.1f%%\n", name, ms, 100*ms/budget)
	}
	fmt.Fprintf(&table, "%d dwarves on %dx%d for %d ticks, %.0f%% busy. Shares are of a tick's %.0f ms.\n\n",
		r.Dwarves, r.Size[0], r.Size[1], r.Ticks, r.BusyPercent, budget)
	row("mean", r.Mean)
	for _, phase := range r.Phases {
		row("  "+phase.Name, phase.Mean)
	}
	row("99th percentile", r.P99)
	row("worst", r.Worst)
	fmt.Fprintf(&table, "\n%-16s %8.3f for each dwarf in each tick\n", "allocations", r.Allocations)
	fmt.Fprintf(&table, "%-16s %8.1f MB\n", "heap", r.HeapMB)
	fmt.Fprintf(&table, "%-16s %8d tiles\n", "dug", r.TilesDug)
	fmt.Fprintf(&table, "%-16s %8d goods in %d loads\n", "hauled", r.GoodsHauled, r.LoadsHauled)
	fmt.Fprintf(&table, "%-16s %8d batches\n", "crafted", r.BatchesCrafted)
	fmt.Fprintf(&table, "%-16s %s\n", "mine", r.Mine)
	fmt.Fprintf(&table, "%-16s %s\n", "hash", r.Hash)
	return table.String()
}
