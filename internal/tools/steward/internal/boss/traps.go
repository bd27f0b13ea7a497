package boss

import (
	"colony/internal/sim/view"
	"colony/internal/tools/steward/internal/player"
	"colony/world"
)

// plans holds, for each guardian, what gives the next orders to turn its lair against it. Each reports whether
// there is more to wait for. If not, the guardian is called out: into the trap, or else to be fought.
var plans = map[string]func(lair) (pending bool){
	"base:worm":         drown,
	"base:brood_mother": undermine,
	"base:troll_king":   layTimber,
	"base:lake_warden":  drain,
}

// shutIn walls up the mouth of the lair.
func (l lair) shutIn() (pending bool) {
	return raise(l.Turn, "wall", l.at(porchLength+1, 0)) || raise(l.Turn, "wall", l.at(porchLength+1, -1))
}

func drown(l lair) (pending bool) {
	gate, lever := l.at(12, -1), l.at(2, 0)
	walling := l.shutIn()
	if raise(l.Turn, "lever", lever) || walling {
		return true
	}
	built, found := standsAt(l.Turn, "lever", lever)
	if !found || built.On {
		return false
	}
	join(l.Turn, lever, gate)
	return player.HasOrder(l.Colony.Cell(lever)) || l.Order("pull %v", lever)
}

func undermine(l lair) (pending bool) {
	footing := l.at(15, 1)
	if player.IsOpen(l.Colony.Cell(footing)) {
		return l.Colony.AnyCell(world.Span(footing, l.at(15, -6)), func(c view.Cell) bool { return c.Overhung })
	}
	for _, tunnel := range []world.Rect{world.Span(l.at(3, 1), l.at(4, 1)), world.Span(l.at(4, 2), l.at(14, 2))} {
		if l.Colony.AnyCell(tunnel, func(c view.Cell) bool { return !player.IsOpen(c) }) {
			l.Order("dig %v", tunnel)
			l.Order("priority %v %d", tunnel, urgent)
			return true
		}
	}
	return player.HasOrder(l.Colony.Cell(footing.Below())) || l.Order("dig %v force", footing.Below())
}

// layTimber replaces the masonry over the shaft a tile at a time, so that no hole is left open.
func layTimber(l lair) (pending bool) {
	for in := 9; in >= 7; in-- {
		floor := l.at(in, 1)
		if cell := l.Colony.Cell(floor); !player.IsOpen(cell) {
			return player.HasOrder(cell) || l.Order("dig %v", floor) && l.Order("priority %v %d", floor, urgent)
		}
		if raise(l.Turn, "platform", floor) {
			return true
		}
	}
	l.Order("forbid %v", world.Span(l.at(porchLength+1, 0), l.at(9, -1))) // or the bold would meet him on it
	return false
}

func drain(l lair) (pending bool) {
	intake, outlet := l.at(12, 2), l.at(4, 0)
	if l.shutIn() {
		return true
	}
	planned := player.HasOrder(l.Colony.Cell(outlet)) || player.HasOrder(l.Colony.Cell(intake))
	for _, pump := range l.Colony.Figures("pump") {
		if pump.Ends[0] == intake {
			return true
		}
	}
	procure(l.Turn, "plank", 2)
	return planned || l.Order("build pump %v %v", intake, outlet)
}
