// Package player holds what a player can see of a game, and the commands that it can give.
package player

import (
	"fmt"
	"slices"

	"colony/internal/sim/command"
	"colony/internal/sim/view"
)

// Game is what a player can see of a game, and do to it.
type Game interface {
	Tick() int
	View() view.Reader
	Preview(command.Command) view.Preview
	Do(command.Command) (command.Outcome, error)
}

// Turn is one round of orders.
type Turn struct {
	Game   Game
	Colony *View // as it was before those orders
}

// NewTurn looks at a game.
func NewTurn(game Game, overview view.Overview) *Turn {
	return &Turn{Game: game, Colony: newView(game, overview)}
}

// Order gives a command, and reports whether it was accepted. A refusal is not an
// error: it is how a player, too, finds out that something cannot be done yet.
func (t *Turn) Order(format string, args ...any) (accepted bool) {
	t.Colony.readAll()
	parsed, err := command.Parse(fmt.Sprintf(format, args...))
	if err == nil {
		_, err = t.Game.Do(parsed)
	}
	return err == nil
}

// Preview says what a command would do, without giving it.
func (t *Turn) Preview(format string, args ...any) view.Preview {
	parsed, err := command.Parse(fmt.Sprintf(format, args...))
	if err != nil {
		return view.Preview{Refusal: err.Error()}
	}
	return t.Game.Preview(parsed)
}

// IsCrafting reports whether there is a craft order for an item.
func (t *Turn) IsCrafting(item string) bool {
	return slices.ContainsFunc(t.Game.View().StandingOrders(), func(o view.StandingOrder) bool { return o.Verb == "craft" && o.Item == item })
}
