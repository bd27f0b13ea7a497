// Package steward is a bot that plays whole runs.
//
// It has only what a player has: the views that the screen is drawn from, and the
// player's commands. It keeps no state. On each turn it works out from the map what is
// missing and orders that, so it can take over any colony, and a saved game goes on as
// it would have.
package steward

import (
	"colony/internal/sim/command"
	"colony/internal/sim/view"
	"fmt"
)

// Game is what a player can see of a game, and do to it.
type Game interface {
	Tick() int
	View() view.Reader
	Preview(command.Command) view.Preview
	Do(command.Command) (command.Outcome, error)
}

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
	t := &turn{game: game, colony: newColonyView(game, overview), base: baseLayout{home: overview.Home}}
	t.defend()
	if game.Tick()%planTicks == 0 {
		t.rescueStranded()
		t.harvest()
		t.buildBase()
		t.orderGoods()
		t.clearBlockedOrders()
		t.mine()
	}
}

// turn gives one round of orders.
type turn struct {
	game   Game
	colony *colonyView // as it was before those orders
	base   baseLayout
}

// order gives a command, and reports whether it was accepted. A refusal is not an
// error: it is how a player, too, finds out that something cannot be done yet.
func (t *turn) order(format string, args ...any) (accepted bool) {
	parsed, err := command.Parse(fmt.Sprintf(format, args...))
	if err == nil {
		_, err = t.game.Do(parsed)
	}
	return err == nil
}

func (t *turn) preview(format string, args ...any) view.Preview {
	parsed, err := command.Parse(fmt.Sprintf(format, args...))
	if err != nil {
		return view.Preview{Refusal: err.Error()}
	}
	return t.game.Preview(parsed)
}

func abs(n int) int { return max(n, -n) }
