package boss

import (
	"slices"
	"strings"

	"colony/internal/sim/view"
	"colony/internal/tools/steward/internal/player"
	"colony/world"
)

// Means says how a guardian may be killed.
type Means struct {
	Traps bool // by its own lair, which is tried first
	Force bool // the colony is armed for a fight
}

// Challenge works toward the death of the guardian that the colony knows of, and reports whether one lives.
func Challenge(t *player.Turn, means Means) (lives bool) {
	all := lairs(t)
	if len(all) == 0 {
		return false
	}
	l := all[0]
	means.Force = means.Force || l.isLeftBehind()
	if l.guardian.Foe || !means.Traps && !means.Force {
		return true
	}
	connected := l.connect()
	if !connected {
		return true
	}
	trapping := means.Traps && l.tryTrap()
	if means.Force && (!trapping || l.isOverdue()) {
		l.gather()
	}
	return true
}

// tryTrap gives the next orders for the lair's trap, unless that has been given up, and reports whether it may still work.
func (l lair) tryTrap() (hopeful bool) {
	plan := plans[strings.TrimSuffix(l.guardian.Kind.Name, "_elder")]
	isOpening := l.Colony.AnyCell(l.mouth(), func(c view.Cell) bool { return c.Order == "remove" })
	return plan != nil && l.isHome() && !l.isGathering() && !isOpening && plan(l)
}

// isOverdue reports whether the guardian is about to hunt, and no work on its trap is going ahead.
// It hunts again and again, so no trap is waited on for ever.
func (l lair) isOverdue() bool {
	isWarning := func(a view.Alert) bool {
		return strings.HasPrefix(a.Text, "A guardian hunts") && l.den().Contains(a.At)
	}
	if !slices.ContainsFunc(l.Colony.Alerts, isWarning) {
		return false
	}
	now := l.Game.View().Scene(world.Span(l.at(0, -1), l.at(lairLength, 2)).Clip(l.Colony.Bounds))
	isOpenWork := func(c view.Cell) bool { return IsInLair(c) && player.HasOrder(c) && c.Blocked == "" }
	isWorking := func(f view.Figure) bool { return f.Working }
	return !slices.ContainsFunc(now.Cells, isOpenWork) && !slices.ContainsFunc(now.Figures, isWorking)
}

// fightGuardian takes command while a guardian is awake, or the fighters are gathering for one.
func fightGuardian(t *player.Turn) (commanding bool) {
	for _, l := range lairs(t) {
		if l.guardian.Foe {
			l.fight()
			return true
		}
		if l.isGathering() && l.isFitToFight() && !isRaided(t) {
			l.callOut()
			return true
		}
	}
	return false
}
