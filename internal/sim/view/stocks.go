package view

import (
	"slices"

	"colony/world"
)

// Stock is an item that the colony has, or lately had.
type Stock struct {
	world.Stack
	Earlier []int // its counts over the last two days, oldest first
}

// Stocks lists the items that the colony can get at, or has used up lately.
func (r Reader) Stocks() (stocks []Stock) {
	s := r.systems
	inquiry := newInquiry(s)
	for _, kind := range r.Catalog().Kinds() {
		if !kind.Storable() {
			continue
		}
		stock := Stock{Stack: world.Stack{Kind: kind, Count: inquiry.InStock(kind)}}
		// A trend counts the whole world, so take off what is out of reach now.
		outOfReach := s.World.Stock(kind) - stock.Count
		for _, count := range s.Colony.Trend(kind) {
			stock.Earlier = append(stock.Earlier, max(int(count)-outOfReach, 0))
		}
		if stock.Count > 0 || slices.ContainsFunc(stock.Earlier, func(count int) bool { return count > 0 }) {
			stocks = append(stocks, stock)
		}
	}
	return stocks
}

// Have counts an item as a keep order does.
func (r Reader) Have(item string) int { return newInquiry(r.systems).Have(item) }
