package sim

import (
	"colony/internal/sim/system"
	"colony/world"
)

// TrendTicks is the time between two counts of the stocks.
const TrendTicks = system.TrendTicks

// Stock is an item that the colony has, or lately had.
type Stock struct {
	world.Stack
	Earlier []int // its counts over the last two days, oldest first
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
		for _, count := range g.systems.Colony.Trend(kind) {
			stock.Earlier, had = append(stock.Earlier, max(int(count)-elsewhere, 0)), had || int(count) > elsewhere
		}
		if had {
			stocks = append(stocks, stock)
		}
	}
	return stocks
}
