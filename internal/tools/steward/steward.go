// Package steward is a bot that plays whole runs.
//
// It has only what a player has: the views that the screen is drawn from, and the
// player's commands. It remembers nothing. Each time that it looks, it works out
// from the map what is missing and orders that, so it can take over any colony, and
// a saved game goes on as it would have.
package steward

import (
	"fmt"
	"slices"

	"colony/internal/sim"
	"colony/world"
)

// Game is what a player can see of a game, and do to it.
type Game interface {
	Tick() int
	Overview() sim.Overview
	Scene(world.Rect) sim.Scene
	Tile(world.Point) sim.TileInfo
	Colonists() []sim.Creature
	Stocks() []sim.Stock
	Craftables() []sim.Craftable
	StandingOrders() []sim.StandingOrder
	Preview(sim.Command) sim.Preview
	Do(sim.Command) (applied int, err error)
}

// The steward glances at danger every five seconds, and plans every fifteen.
const (
	glanceTicks = 50
	planTicks   = 150
)

// GiveOrders gives whatever orders are due. Call it before every tick.
func GiveOrders(game Game) {
	if game.Tick()%glanceTicks != 0 {
		return
	}
	t := &turn{Game: game, Overview: game.Overview()}
	if t.Outcome != "playing" {
		return
	}
	t.scene, t.colonists, t.stocks = game.Scene(t.Bounds), game.Colonists(), game.Stocks()
	t.defend()
	if game.Tick()%planTicks == 0 {
		t.harvest()
		t.buildBase()
		t.orderGoods()
		t.unstick()
		t.mine()
	}
}

// turn is one look at the colony.
type turn struct {
	Game
	sim.Overview
	scene     sim.Scene
	colonists []sim.Creature
	stocks    []sim.Stock
	recipes   []sim.Craftable
}

// order gives a command, and reports whether it was accepted. A refusal is no
// fault: it is how a player, too, finds out that something cannot be done yet.
func (t *turn) order(format string, args ...any) bool {
	command, err := sim.Parse(fmt.Sprintf(format, args...))
	if err == nil {
		_, err = t.Do(command)
	}
	return err == nil
}

func (t *turn) preview(format string, args ...any) sim.Preview {
	command, err := sim.Parse(fmt.Sprintf(format, args...))
	if err != nil {
		return sim.Preview{Refusal: err.Error()}
	}
	return t.Preview(command)
}

// cell returns what is known of a tile. The outside of the map is unseen.
func (t *turn) cell(p world.Point) sim.Cell {
	if !t.Bounds.Contains(p) {
		return sim.Cell{}
	}
	return *t.scene.At(p)
}

func (t *turn) open(p world.Point) bool { return t.cell(p).Tile != nil && !t.cell(p).Tile.Solid }

// have counts the items in stock that have some names or tags.
func (t *turn) have(words ...string) (count int) {
	for _, stack := range t.stocks {
		if slices.ContainsFunc(words, stack.Kind.Is) {
			count += stack.Count
		}
	}
	return count
}

// seen lists the figures in sight that have a name or a tag.
func (t *turn) seen(word string) (figures []sim.Figure) {
	for _, f := range t.scene.Figures {
		if f.Kind.Is(word) {
			figures = append(figures, f)
		}
	}
	return figures
}
