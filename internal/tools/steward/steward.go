// Package steward is a bot that plays whole runs.
//
// It has only what a player has: the views that the screen is drawn from, and the
// player's commands. It keeps no state. On each turn it works out from the map what is
// missing and orders that, so it can take over any colony, and a saved game goes on as
// it would have. Like a player, it knows the base game's content by name.
package steward

import (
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
func GiveOrders(game Game) { takeTurn(game, false) }

// GivePlainOrders plays an expedition in the way that wins a classic run: with ladders and spears,
// no traps or conveyors, and no answers to questions. It does cross the barriers, or it could not even try.
func GivePlainOrders(game Game) { takeTurn(game, true) }

func takeTurn(game Game, plain bool) {
	if game.Tick()%defendTicks != 0 {
		return
	}
	overview := game.View().Overview()
	if overview.Outcome == "lost" {
		return
	}
	t := &turn{Turn: player.NewTurn(game, overview), base: baseLayout{home: overview.Home}}
	planning := game.Tick()%planTicks == 0
	if game.View().Saga() == expeditionSaga {
		newExpedition(t, plain).takeTurn(planning)
		return
	}
	t.defend()
	if planning {
		t.rescueStranded()
		t.harvest()
		t.buildBase(plannedRooms(t.Colony.Population))
		t.orderGoods()
		t.clearBlockedOrders()
		t.mine()
	}
}

// turn gives one round of orders.
type turn struct {
	*player.Turn
	base baseLayout
}

func abs(n int) int { return max(n, -n) }
