package sim

import (
	"errors"
	"slices"
	"strings"

	"colony/internal/record"
	"colony/world"
)

// The older commands are forgotten beyond either of these.
const (
	undoDepth = 20
	undoTiles = 20_000
)

// undoable applies a command, and notes how to reverse it if it changed any order.
func (g *Game) undoable(c Command, apply func()) {
	wards := g.systems.Combat.Wards()
	step := record.Undo{Command: strings.ToLower(c.String()), Orders: g.systems.Orders.Revise(apply)}
	if sizeOf(step) == 0 && slices.Equal(wards, g.systems.Combat.Wards()) {
		return
	}
	for _, ward := range wards {
		step.Wards = append(step.Wards, ward.Min.Record(), ward.Max.Record())
	}
	first, tiles := len(g.systems.Colony.Undo), sizeOf(step)
	for ; first > 0 && len(g.systems.Colony.Undo)-first < undoDepth-1; first-- {
		tiles += sizeOf(g.systems.Colony.Undo[first-1])
		if tiles > undoTiles {
			break
		}
	}
	g.systems.Colony.Undo = append(slices.Delete(g.systems.Colony.Undo, 0, first), step)
}

func sizeOf(step record.Undo) int {
	r := step.Orders
	return len(r.Marks) + len(r.Stores) + len(r.Toggled) + len(r.Standing)
}

// Undoable returns the command that undo would take back, or "".
func (g *Game) Undoable() string {
	if len(g.systems.Colony.Undo) == 0 {
		return ""
	}
	return g.systems.Colony.Undo[len(g.systems.Colony.Undo)-1].Command
}

// UndoableTiles counts the tiles whose orders undo would change.
func (g *Game) UndoableTiles() int {
	if len(g.systems.Colony.Undo) == 0 {
		return 0
	}
	r := g.systems.Colony.Undo[len(g.systems.Colony.Undo)-1].Orders
	return max(len(r.Marks), len(r.Stores), len(r.Toggled))
}

func (g *Game) takeBack(Command) (effect, error) {
	if len(g.systems.Colony.Undo) == 0 {
		return effect{}, errors.New("there is no order to take back")
	}
	last := len(g.systems.Colony.Undo) - 1
	step := g.systems.Colony.Undo[last]
	var wards []world.Rect
	for i := 1; i < len(step.Wards); i += 2 {
		if from, to := world.PointFrom(step.Wards[i-1]), world.PointFrom(step.Wards[i]); g.systems.World.Contains(from) && g.systems.World.Contains(to) {
			wards = append(wards, world.Span(from, to))
		}
	}
	return effect{apply: func() {
		g.systems.Colony.Undo = g.systems.Colony.Undo[:last]
		g.systems.Orders.Revert(step.Orders)
		g.systems.Combat.SetWards(wards)
	}}, nil
}
