package boss

import (
	"slices"
	"strings"

	"colony/internal/sim/view"
	"colony/internal/tools/steward/internal/player"
	"colony/world"
)

// Health, in percent.
const (
	healed           = 85
	wounded          = 50
	healthPerFighter = 20 // of the guardian's, that each can be expected to take
)

// No work is done while the fighters gather, so they do that by the clock, and toward the end make do with fewer.
const (
	minute      = 60 * world.TicksPerSecond
	gatherEvery = 6 * minute
	lastCall    = 3 * minute
	gatherEnds  = 4 * minute
)

// The tiles from the cairn within which fighters are gathered, and from the guardian within which they are in its fight.
const (
	gatheredWithin = 8
	fightWithin    = 24
)

func isArmed(c view.Creature) bool {
	return slices.ContainsFunc(c.Gear, func(gear string) bool {
		return strings.HasSuffix(gear, "spear") || slices.Contains([]string{"crossbow", "maul", "club"}, gear)
	})
}

// fighters counts the armed dwarves who have some health, and are within some tiles of a place.
func (l lair) fighters(health int, place world.Point, within int) (count int) {
	for _, c := range l.Colony.Colonists() {
		if isArmed(c) && !c.Stranded && c.Health >= health && c.Tiles.Max.Distance(place) <= within {
			count++
		}
	}
	return count
}

func (l lair) army(health int) int { return l.fighters(health, l.cairn, l.Colony.Bounds.Width()) }

// fightersNeeded is how many fighters it takes to begin: enough for what health the guardian has, or else nearly all.
func (l lair) fightersNeeded() int {
	const reserve = 3
	return max(min(l.guardian.Health/healthPerFighter+reserve, (l.army(0)*4+2)/5), 1)
}

func (l lair) isFitToFight() bool {
	return l.Game.Tick()%gatherEvery < gatherEnds && l.army(healed) >= l.fightersNeeded()
}

func (l lair) isShutIn() bool {
	return l.Colony.AnyCell(l.mouth(), func(c view.Cell) bool { return c.Tile != nil && c.Tile.Name == "wall" })
}

// isRaided reports whether the fighters are needed at home, or will be within the minute.
func isRaided(t *player.Turn) bool {
	return slices.ContainsFunc(t.Colony.Alerts, func(a view.Alert) bool {
		return a.Kind == "raid" || a.Kind == "coming" && !a.Good && strings.Contains(a.Text, " in 0:")
	})
}

// post is where the fighters gather. It is guarded from then until the fight is over, or broken off.
func (l lair) post() world.Rect { return world.Span(l.at(-1, 0), l.at(2, 0)) }

func (l lair) isGathering() bool { return l.Colony.Cell(l.cairn).Guarded }

// gather clears away what is left of a trap, and then posts the fighters in the porch, once they are healed.
func (l lair) gather() {
	if l.isGathering() || !l.isFitToFight() || isRaided(l.Turn) {
		return
	}
	for p := range l.den().Points() {
		if c := l.Colony.Cell(p); IsInLair(c) && (c.Forbidden || player.HasOrder(c) && c.Order != "remove") {
			l.Order("cancel %v", p)
		}
	}
	if l.isShutIn() {
		l.Order("remove %v", l.mouth())
		l.Order("priority %v %d", l.mouth(), urgent)
		return
	}
	l.Order("guard %v", l.post())
}

// callOut fetches the fighters, who would otherwise be forever off to eat or sleep, and wakes the guardian once most have come.
func (l lair) callOut() {
	const dire = 85 // a need that cannot wait
	enough := l.fightersNeeded()
	if l.Game.Tick()%gatherEvery >= lastCall {
		enough -= enough / 3
	}
	if l.fighters(healed, l.cairn, gatheredWithin) >= enough {
		l.shout()
		return
	}
	for _, c := range l.Colony.Colonists() {
		isAway := c.Action != "move" && c.Action != "guard" && c.Tiles.Max.Distance(l.cairn) > gatheredWithin
		isNeedy := slices.ContainsFunc(c.Needs, func(need view.Level) bool { return need.Value >= dire })
		if isArmed(c) && c.Health >= healed && isAway && !isNeedy {
			l.Order("move %d %v", c.ID, l.cairn)
		}
	}
}

// fight presses an attack that was planned while it goes well. Otherwise it gets everyone away.
func (l lair) fight() {
	fit := l.fighters(wounded, l.guardian.Tiles.Max, fightWithin)
	canWin := fit*healthPerFighter >= l.guardian.Health
	goesWell := fit > 0 && (canWin || fit >= l.fightersNeeded()*2/3)
	if l.isGathering() && goesWell {
		l.Order("attack %d", l.guardian.ID)
		return
	}
	if l.Game.View().Defending() {
		l.Order("dismiss")
	}
	if l.isGathering() || !l.isHome() {
		l.withdraw()
	}
}

func (l lair) withdraw() {
	for _, c := range l.Colony.Colonists() {
		if c.Action != "move" && c.Tiles.Max.Distance(l.guardian.Tiles.Max) <= world.SightRange {
			l.Order("move %d %v", c.ID, l.Colony.Home)
		}
	}
}
