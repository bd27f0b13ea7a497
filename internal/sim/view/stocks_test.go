package view_test

import (
	"reflect"
	"testing"

	"colony/internal/sim/system"
	"colony/internal/tools/testgame"
)

func TestStocksRememberTheirCounts(t *testing.T) {
	g := testgame.Scenario(t, `
		XXXXXXXXXXXXXXXX
		X..............X
		X......T.......X
		X.A......##$$#.X
		X####H#########X
		X##############X
		XXXXXXXXXXXXXXXX`, `items = { { kind = "wood", at = {1, 3}, count = 2 } }`)
	g.CheckEvery = 100
	g.Run(1)
	g.Order("build ladder 3,2 3,3", "dig 9,3")
	g.Run(2 * system.TrendTicks)
	got := map[string][]int{}
	for _, stock := range g.Reloaded().View().Stocks() {
		got[stock.Kind.Name] = append(stock.Earlier, stock.Count)
	}
	want := map[string][]int{"wood": {2, 0, 0, 0}, "stone": {0, 1, 1, 1}}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("the stocks are %v", got)
	}
}
