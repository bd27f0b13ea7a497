package boss

import (
	"slices"
	"strings"

	"colony/internal/tools/steward/internal/player"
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
	if l.guardian.Foe || !means.Traps && !means.Force || !l.connect() {
		return true
	}
	plan := plans[strings.TrimSuffix(l.guardian.Kind.Name, "_elder")]
	// A trap that has not worked by the time that its guardian is restless never will.
	isOverdue := means.Force && l.isRestless()
	if means.Traps && plan != nil && l.isHome() && !l.isMustering() && !isOverdue && plan(l) {
		return true
	}
	if means.Force {
		l.muster()
	}
	return true
}

func (l lair) isRestless() bool {
	panel, _ := l.Game.View().Panel(l.guardian.ID)
	return slices.ContainsFunc(panel.Lines, func(line string) bool { return strings.Contains(line, "restless") })
}

// fightGuardian takes command while a guardian is awake, or the fighters are gathering for one.
func fightGuardian(t *player.Turn) (commanding bool) {
	for _, l := range lairs(t) {
		if l.guardian.Foe {
			l.fight()
			return true
		}
		if l.isMustering() && l.isFitToFight() && !isRaided(t) {
			l.callOut()
			return true
		}
	}
	return false
}
