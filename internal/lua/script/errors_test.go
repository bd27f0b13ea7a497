package script_test

import "testing"

func TestAnErrorListsWhatThereIsOrNamesItsLimit(t *testing.T) {
	mistakes := []mistake{
		{`return colony.entity("Ada").happiness`, "tile, title"},
		{`return colony.entity("Ada"):tilee()`, `did you mean "tile"? It can be action, `},
		{`colony.entity("Ada"):strike(colony.entity "Ada", { oomph = 1 })`, "expected damage, knock, "},
		{`return colony.weather()`, "spawn, "},
		{`while true do end`, "the limit of 100000 steps"},
	}
	g := modded(t, market, marketGoods, onePerLine(`colony.handler "h%d" { on = "start", run = function() %s end }`, mistakes))
	g.Run(1)
	wantEachFailure(t, g, mistakes)
}
