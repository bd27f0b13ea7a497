package boss

import (
	"slices"

	"colony/internal/sim/view"
	"colony/internal/tools/steward/internal/player"
	"colony/world"
)

// The columns from a cairn at which a lair's porch ends, and the lair itself.
const (
	porchLength = 5
	lairLength  = 22
)

// IsInLair reports whether a tile has the back wall of a lair.
func IsInLair(c view.Cell) bool { return c.Back != nil && c.Back.Name == "base:lair_wall" }

// IsNearLair reports whether a tile is to be left alone, since work there could spoil a lair or wake its guardian.
func IsNearLair(colony *player.View, p world.Point) bool {
	return colony.AnyCell(p.Around(1), IsInLair)
}

// IsGuarded reports whether a tile is in the den of a guardian who lives.
func IsGuarded(t *player.Turn, p world.Point) bool {
	return IsInLair(t.Colony.Cell(p)) && slices.ContainsFunc(lairs(t), func(l lair) bool { return l.den().Contains(p) })
}

// lair is that of a guardian who lives.
type lair struct {
	*player.Turn
	guardian view.Figure
	cairn    world.Point
	inward   int // 1 if it lies east of its cairn, and otherwise -1
}

// lairs lists those that the colony knows of and has come down to, in the order in which they were made.
func lairs(t *player.Turn) (found []lair) {
	for _, guardian := range t.Colony.Figures("base:guardian") {
		row := guardian.Tiles.Max.Y
		isAbove := func(b view.Barrier) bool { return !b.Crossed && b.Bottom < row }
		cairns := t.Colony.Figures("base:cairn")
		if len(cairns) == 0 || slices.ContainsFunc(t.Game.View().Barriers(), isAbove) {
			continue
		}
		// The two layers are farther apart than a guardian roams up or down.
		cairn := slices.MinFunc(cairns, func(a, b view.Figure) int { return abs(a.Tiles.Max.Y-row) - abs(b.Tiles.Max.Y-row) })
		l := lair{Turn: t, guardian: guardian, cairn: cairn.Tiles.Max, inward: 1}
		if !IsInLair(t.Colony.Cell(l.at(porchLength, 0))) {
			l.inward = -1
		}
		found = append(found, l)
	}
	return found
}

func abs(n int) int { return max(n, -n) }

// at returns the tile that is some columns in from the cairn, and some rows below it.
func (l lair) at(in, down int) world.Point { return l.cairn.Shift(in*l.inward, down) }

// den returns all of the lair that is beyond the porch.
func (l lair) den() world.Rect { return world.Span(l.at(porchLength+1, -6), l.at(lairLength, 6)) }

func (l lair) isHome() bool { return l.den().Contains(l.guardian.Tiles.Max) }

// isLeftBehind reports whether the colony has gone on to a deeper layer, for which it has had to be armed.
func (l lair) isLeftBehind() bool {
	return slices.ContainsFunc(l.Game.View().Barriers(), func(b view.Barrier) bool { return b.Crossed && b.Top > l.cairn.Y })
}

// connect orders a way to the cairn, and reports whether there is one already.
func (l lair) connect() (connected bool) {
	for _, c := range l.Colony.Colonists() {
		if route, _ := l.Game.View().Route(c.ID, l.cairn); route != nil && !c.Stranded {
			return true
		}
	}
	way := l.Preview("connect %v", l.cairn).Tiles
	l.Order("connect %v", l.cairn)
	l.Order("priority %v %d", l.cairn, urgent) // that of a way which is still being planned
	for _, tile := range way {
		l.Order("priority %v %d", tile.At, urgent)
	}
	return false
}

// shout presses the button of the cairn that wakes the guardian.
func (l lair) shout() { l.Order("press %v 1", l.cairn) }
