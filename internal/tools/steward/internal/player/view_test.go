package player_test

import (
	"testing"

	"colony/internal/tools/steward/internal/player"
	"colony/internal/tools/testgame"
	"colony/world"
)

func TestAnOrderShowsOnlyInTheViewOfALaterTurn(t *testing.T) {
	g := testgame.Scenario(t, `
		XXXXX
		XA.#X
		XXXXX`, "")
	first := player.NewTurn(g.Game, g.View().Overview())
	if !first.Order("dig 3,1") {
		t.Fatal("the order was refused")
	}
	second := player.NewTurn(g.Game, g.View().Overview())
	before, after := first.Colony.Cell(world.Pt(3, 1)), second.Colony.CountMarked(player.HasOrder)
	if player.HasOrder(before) || after != 1 {
		t.Errorf("its own turn sees the order %q, and the next sees %d marks", before.Order, after)
	}
}
