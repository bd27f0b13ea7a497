package sim

import (
	"slices"

	"colony/internal/record"
	"colony/world"
)

const (
	// TrendTicks is the time between two counts of the stocks.
	TrendTicks   = world.TicksPerDay / 10
	trendSamples = 20
)

// Stock is an item that the colony has, or lately had.
type Stock struct {
	world.Stack
	Earlier []int // its counts over the last two days, oldest first
}

// sampleStocks counts every item in the world, which is free, where counting
// those in reach would take a search.
func (g *Game) sampleStocks() {
	if g.Tick()%TrendTicks != 1 {
		return
	}
	var trends []record.Trend
	for _, kind := range g.Catalog().Kinds() {
		counts := g.trendOf(kind)
		counts = append(counts[max(0, len(counts)+1-trendSamples):], int32(g.systems.World.Stock(kind)))
		if kind.Class == world.Item && (slices.Max(counts) > 0 || g.had(kind)) {
			trends = append(trends, record.Trend{Item: kind.Name, Counts: counts})
		}
	}
	g.trends = trends
}

// had reports whether there has ever been any of a kind.
func (g *Game) had(kind *world.Kind) bool {
	return slices.ContainsFunc(g.trends, func(trend record.Trend) bool { return trend.Item == kind.Name })
}

// beginTrend notes a new kind of item at once, since it may be used up before the next count.
func (g *Game) beginTrend(made world.Event) {
	if !g.systems.World.Alive(made.Who) {
		return
	}
	if kind := g.systems.World.Kind(made.Who); !g.had(kind) {
		g.trends = append(slices.Clip(g.trends), record.Trend{Item: kind.Name, Counts: g.trendOf(kind)})
	}
}

// trendOf returns a kind's counts. Only those of kinds that there have been are kept.
func (g *Game) trendOf(kind *world.Kind) []int32 {
	samples := 0
	for _, trend := range g.trends {
		samples = len(trend.Counts)
		if trend.Item == kind.Name {
			return trend.Counts
		}
	}
	return make([]int32, samples)
}

// Stocks lists the items that the colony can get at, or has used up lately.
func (g *Game) Stocks() (stocks []Stock) {
	q := g.inquire()
	for _, kind := range g.Catalog().Kinds() {
		if kind.Class != world.Item {
			continue
		}
		stock := Stock{Stack: world.Stack{Kind: kind, Count: q.InStock(kind)}}
		elsewhere, had := g.systems.World.Stock(kind)-stock.Count, stock.Count > 0
		for _, count := range g.trendOf(kind) {
			stock.Earlier, had = append(stock.Earlier, max(int(count)-elsewhere, 0)), had || int(count) > elsewhere
		}
		if had {
			stocks = append(stocks, stock)
		}
	}
	return stocks
}
