package boss

import (
	"slices"
	"strings"

	"colony/internal/sim/view"
	"colony/internal/tools/steward/internal/player"
	"colony/world"
)

// The columns from a cairn at which a lair's porch ends, and the lair itself.
const (
	porchLength = 5
	lairLength  = 22
)

// lair is that of a guardian who lives.
type lair struct {
	*player.Turn
	guardian view.Figure
	cairn    world.Point
	inward   int // 1 if it lies east of its cairn, and otherwise -1
}

// at returns the tile that is some columns in from the cairn, and some rows below it.
func (l lair) at(in, down int) world.Point { return l.cairn.Shift(in*l.inward, down) }

// isHome reports whether the guardian is in the lair, and beyond the porch.
func (l lair) isHome() bool {
	return world.Span(l.at(porchLength+1, -6), l.at(lairLength, 6)).Contains(l.guardian.Tiles.Max)
}

// lairs lists those that the colony knows of and has come down to, in the order in which they were made.
func lairs(t *player.Turn) (found []lair) {
	for _, guardian := range t.Colony.Figures("base:guardian") {
		isAbove := func(b view.Barrier) bool { return !b.Crossed && b.Bottom < guardian.Tiles.Max.Y }
		if slices.ContainsFunc(t.Game.View().Barriers(), isAbove) {
			continue
		}
		l := lair{Turn: t, guardian: guardian, inward: 1}
		nearest := t.Colony.Bounds.Width()
		for _, cairn := range t.Colony.Figures("base:cairn") {
			// The two layers are farther apart than a guardian roams up or down.
			if rows := abs(cairn.Tiles.Max.Y - guardian.Tiles.Max.Y); rows < nearest {
				l.cairn, nearest = cairn.Tiles.Max, rows
			}
		}
		if back := t.Colony.Cell(l.at(porchLength+4, 0)).Back; back == nil || back.Name != "obsidian" {
			l.inward = -1
		}
		found = append(found, l)
	}
	return found
}

func abs(n int) int { return max(n, -n) }

// Challenge works toward the death of the guardian that the colony knows of, and reports whether one lives.
func Challenge(t *player.Turn) (lives bool) {
	all := lairs(t)
	if len(all) == 0 {
		return false
	}
	l := all[0]
	plan := plans[strings.TrimSuffix(l.guardian.Kind.Name, "_elder")]
	switch {
	case l.guardian.Foe && l.isHome(): // it has been roused, and the trap is at work
	case !l.isHome() && l.connect(l.guardian.Tiles.Max):
		t.Order("attack %d", l.guardian.ID)
	case l.isHome() && l.connect(l.at(1, 0)) && (plan == nil || !plan(l)):
		l.shout()
	}
	return true
}

// connect orders a way to a tile, and reports whether there is one already.
func (l lair) connect(p world.Point) (connected bool) {
	for _, c := range l.Colony.Colonists {
		if route, _ := l.Game.View().Route(c.ID, p); route != nil && !c.Stranded {
			return true
		}
	}
	if !l.Colony.AnyCell(p.Around(porchLength+1), player.HasOrder) {
		l.Order("connect %v", p)
	}
	return false
}

func (l lair) shout() { l.Order("press %v 1", l.cairn) }

// fightGuardian sends everyone against a guardian that has come out. It holds them back from one that is
// awake in its lair, where its trap is.
func fightGuardian(t *player.Turn) (commanding bool) {
	for _, l := range lairs(t) {
		if !l.guardian.Foe {
			continue
		}
		if !l.isHome() || l.isAtBlows() {
			t.Order("attack %d", l.guardian.ID)
		}
		return true
	}
	return false
}

// isAtBlows reports whether the guardian has caught a colonist.
func (l lair) isAtBlows() bool {
	const reach = 2
	isCaught := func(c view.Creature) bool { return c.Tiles.Max.Distance(l.guardian.Tiles.Max) <= reach }
	return l.guardian.Action == "attack" && slices.ContainsFunc(l.Colony.Colonists, isCaught)
}
