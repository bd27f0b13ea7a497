package command

import (
	"errors"
	"slices"
	"strings"

	"colony/internal/game/combat"
	"colony/internal/game/signal"
	"colony/internal/plan"
	"colony/internal/record"
	"colony/world"
)

var undoCommands = Table[Game, Effect]{
	Declare(Usage{
		Verb:    "undo",
		About:   "Take back the last of the orders above. What has been done stays done.",
		Control: Control{Label: "Undo", Keys: "U Ctrl-U", Help: "Take back the last order"},
	}, undo),
}

// The oldest steps are dropped beyond either of these.
const (
	maxUndoSteps   = 20
	maxUndoChanges = 20_000 // in all the steps together
)

func undo(g Game, _ NoArgs) (Effect, error) {
	steps := g.Colony.Undo
	if len(steps) == 0 {
		return Effect{}, errors.New("there is no order to take back")
	}
	last := steps[len(steps)-1]
	rewire := func(n *signal.Network) { n.Revert(last.Wires) }
	apply := func() {
		g.Colony.Undo = steps[:len(steps)-1]
		g.Orders.Revert(last.Orders)
		rewire(g.Signals)
		if !last.KeptPosts {
			g.Combat.SetGuardPosts(guardPostsOf(last, g.World))
		}
	}
	return Effect{apply: apply, skipUndo: true, rewires: rewire}, nil
}

// guardPostsOf returns the guard posts as they were before a step. A save can hold
// any corners, so it drops those that are off the map.
func guardPostsOf(step record.Undo, w *world.World) (posts []combat.GuardPost) {
	for _, saved := range step.GuardPosts {
		post := combat.GuardPostFrom(saved)
		if w.Contains(post.Area.Min) && w.Contains(post.Area.Max) {
			posts = append(posts, post)
		}
	}
	return posts
}

// recordUndo makes a command's change, and records how to reverse it if it changed any order.
func recordUndo(g Game, c Command, change func()) {
	posts := g.Combat.GuardPosts()
	step := record.Undo{Command: strings.ToLower(plan.WithoutSource(c.String()))}
	step.Wires = g.Signals.Record(func() { step.Orders = g.Orders.Revise(change) })
	step.KeptPosts = slices.Equal(posts, g.Combat.GuardPosts())
	if changesIn(step) == 0 && step.KeptPosts {
		return
	}
	if !step.KeptPosts {
		step.GuardPosts = combat.RecordGuardPosts(posts)
	}
	g.Colony.Undo = dropOldest(append(g.Colony.Undo, step))
}

// dropOldest keeps the latest step, and as many before it as are within the limits.
func dropOldest(steps []record.Undo) []record.Undo {
	first := len(steps) - 1
	changes := changesIn(steps[first])
	for first > 0 && len(steps)-first < maxUndoSteps {
		changes += changesIn(steps[first-1])
		if changes > maxUndoChanges {
			break
		}
		first--
	}
	return slices.Delete(steps, 0, first)
}

func changesIn(step record.Undo) int {
	o := step.Orders
	return len(o.Marks) + len(o.Stockpiles) + len(o.Toggled) + len(o.Standing) + len(o.Connections) + len(step.Wires)
}
