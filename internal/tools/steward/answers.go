package steward

import (
	"fmt"
	"strings"

	"colony/internal/sim/view"
)

// answerQuestions takes the first option of each question that the colony can comfortably afford.
func (e *expedition) answerQuestions() {
	for _, q := range e.Game.View().Questions() {
		for i, option := range q.Options {
			if option.WhyNot != "" || !e.canSpare(option.Cost) {
				continue
			}
			amounts := e.pick(option)
			if len(option.List) > 0 && amounts == "" {
				continue
			}
			accepted := e.Order("answer %d %d%s", q.ID, i+1, amounts)
			if accepted {
				break
			}
		}
	}
}

// canSpare reports whether a cost is at most half of what is in stock.
func (e *expedition) canSpare(cost map[string]int) bool {
	for _, stock := range e.Colony.Stocks() {
		for _, word := range append([]string{stock.Kind.Name}, stock.Kind.Tags...) {
			if 2*cost[word] > e.Colony.InStock(word) {
				return false
			}
		}
	}
	return true
}

// holding is how many of some item the steward likes to have.
type holding struct {
	item  string
	count int
}

// What it sells beyond these counts, and buys up to them, the most wanted first.
var (
	surplus  = []holding{{"stone", 25}, {"gem", 0}, {"gold_ore", 4}, {"gold_bar", 3}, {"copper_ore", 10}}
	shopping = []holding{{"meal", 12}, {"ale", 10}, {"wood", 30}, {"steel_bar", 6}, {"iron_bar", 8}, {"coal", 30}}
)

// pick returns the amounts to take from an option's list, as the end of a command, or "" if it wants nothing.
func (e *expedition) pick(option view.Choice) string {
	amounts := make([]int, len(option.List))
	funds := option.Budget
	for _, held := range surplus {
		for i, row := range option.List {
			if each := row.Cost[held.item]; each > 0 && row.Price < 0 {
				amounts[i] = min(row.Most, max(row.Have-held.count, 0)/each)
				funds -= amounts[i] * row.Price
			}
		}
	}
	bought := 0
	buy := func(i, wanted int) {
		row := option.List[i]
		amounts[i] = min(row.Most, max(wanted, 0), funds/row.Price)
		funds -= amounts[i] * row.Price
		bought += amounts[i]
	}
	for _, held := range shopping {
		for i, row := range option.List {
			if each := row.Gives[held.item]; each > 0 && row.Price > 0 {
				buy(i, (held.count-row.Have)/each)
			}
		}
	}
	// A row that is not goods is a migrant, or the like.
	for i, row := range option.List {
		if len(row.Gives) == 0 && row.Price > 0 && e.canSpare(row.Cost) {
			buy(i, 1)
		}
	}
	if bought == 0 {
		return ""
	}
	return " " + strings.Trim(fmt.Sprint(amounts), "[]")
}
