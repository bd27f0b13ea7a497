package match

import "testing"

// UseTinyBudget makes every round run out of budget almost at once, until a test ends.
func UseTinyBudget(t *testing.T) {
	usual := searchLimits
	searchLimits = limits{minTiles: 1, shortSearch: 3}
	t.Cleanup(func() { searchLimits = usual })
}
