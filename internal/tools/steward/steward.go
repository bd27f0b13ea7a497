// Package steward is a bot that plays whole runs.
//
// It has only what a player has: the views that the screen is drawn from, and the
// player's commands. It keeps no state. On each turn it works out from the map what is
// missing and orders that, so it can take over any colony, and a saved game goes on as
// it would have.
package steward

import (
	"colony/internal/tools/steward/internal/boss"
	"colony/internal/tools/steward/internal/crossing"
	"colony/internal/tools/steward/internal/player"
)

// Game is what a player can see of a game, and do to it.
type Game = player.Game

// The steward attends to defence every five seconds, and plans work every fifteen.
const (
	defendTicks = 50
	planTicks   = 150
)

// GiveOrders gives whatever orders are due. Call it before every tick.
func GiveOrders(game Game) {
	if game.Tick()%defendTicks != 0 {
		return
	}
	overview := game.View().Overview()
	if overview.Outcome == "lost" {
		return
	}
	t := &turn{Turn: player.NewTurn(game, overview), base: baseLayout{home: overview.Home}}
	if !boss.Fight(t.Turn) {
		t.defend()
	}
	if game.Tick()%planTicks == 0 {
		t.rescueStranded()
		t.harvest()
		t.buildBase()
		t.orderGoods()
		t.clearBlockedOrders()
		t.mine()
		crossing.Attempt(t.Turn, t.base.shaftTop().X)
	}
}

// turn gives one round of orders.
type turn struct {
	*player.Turn
	base baseLayout
}

func abs(n int) int { return max(n, -n) }
