package life

import (
	"colony/ai"
	"colony/world"
	"colony/world/fixed"
)

// creatureLeaf returns a leaf that fails for anything but a living creature.
func (l *Life) creatureLeaf(tick func(*ai.Context, *creature) ai.Status) ai.Leaf {
	return ai.LeafFunc(func(ctx *ai.Context) ai.Status {
		if c := l.creatures.Get(ctx.Self); c != nil {
			return tick(ctx, c)
		}
		return ai.Failure
	})
}

// creatureInput returns an input that is zero for anything but a living creature.
func (l *Life) creatureInput(read func(*ai.Context, *creature) fixed.Num) ai.Input {
	return ai.InputFunc(func(ctx *ai.Context) fixed.Num {
		if c := l.creatures.Get(ctx.Self); c != nil {
			return read(ctx, c)
		}
		return 0
	})
}

// setActionsGranted grants the named actions to a creature's mind, or revokes them.
func (l *Life) setActionsGranted(id world.ID, names []string, granted bool) {
	for _, name := range names {
		action := l.action(name)
		if l.minds.Has(id, action) == granted {
			continue
		}
		if granted {
			l.minds.Grant(id, action)
		} else {
			l.minds.Revoke(id, action)
		}
	}
}

// action looks up an action that a need, a wish, a thought, a trait or a tie names.
func (l *Life) action(name string) *ai.Action {
	action := l.actions[name]
	if action == nil {
		action, _ = l.minds.Action(name) // Begin has validated the name
		l.actions[name] = action
	}
	return action
}
