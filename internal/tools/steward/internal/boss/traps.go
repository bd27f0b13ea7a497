package boss

import (
	"slices"

	"colony/internal/sim/view"
	"colony/internal/tools/steward/internal/player"
	"colony/world"
)

// plans holds, for each guardian, what gives the next orders to turn its lair against it. Each reports whether
// the trap may still work.
var plans = map[string]func(lair) (hopeful bool){
	"base:worm":         drown,
	"base:brood_mother": undermine,
	"base:troll_king":   layTimber,
	"base:lake_warden":  drain,
}

// mouth returns the tiles between the porch and the den.
func (l lair) mouth() world.Rect { return world.Span(l.at(porchLength+1, 0), l.at(porchLength+1, -1)) }

// shutIn walls up the mouth of the lair.
func (l lair) shutIn() (pending bool) {
	lower, upper := orderBuild(l.Turn, "wall", l.mouth().Max), orderBuild(l.Turn, "wall", l.mouth().Min)
	return lower || upper
}

// dig orders an area to be dug soon, and reports whether it is to be.
func (l lair) dig(area world.Rect) (accepted bool) {
	return l.Order("dig %v", area) && l.Order("priority %v %d", area, urgent)
}

// drown walls the worm in, and opens the gate of the cistern over it.
func drown(l lair) (hopeful bool) {
	gate, lever := l.at(12, -1), l.at(2, 0)
	if l.Colony.Cell(gate.Above()).Fill.Fluid == nil {
		return false
	}
	walling := l.shutIn()
	building := orderBuild(l.Turn, "lever", lever)
	if building || walling {
		return true
	}
	built, found := l.Colony.FigureAt("lever", lever)
	if !found {
		return false
	}
	orderWire(l.Turn, lever, gate)
	return built.On || player.HasOrder(l.Colony.Cell(lever)) || l.Order("pull %v", lever) && l.Order("priority %v %d", lever, urgent)
}

// undermine tunnels under the brood mother's lair, and digs away what holds up its roof.
func undermine(l lair) (hopeful bool) {
	footing := l.at(15, 1)
	if player.IsOpen(l.Colony.Cell(footing)) {
		return l.Colony.AnyCell(world.Span(footing, l.at(15, -6)), func(c view.Cell) bool { return c.Overhung })
	}
	steps, tunnel := world.Span(l.at(3, 1), l.at(4, 1)), world.Span(l.at(4, 2), l.at(14, 2))
	if l.Colony.AnyCell(tunnel, func(c view.Cell) bool { return !player.IsOpen(c) }) {
		l.dig(steps)
		return l.dig(tunnel)
	}
	last := footing.Below()
	return player.HasOrder(l.Colony.Cell(last)) || l.Order("dig %v force", last) && l.Order("priority %v %d", last, urgent)
}

// layTimber puts a platform in place of the masonry over the shaft, and calls the troll king out over it.
func layTimber(l lair) (hopeful bool) {
	floor, passage := l.at(7, 1), world.Span(l.at(porchLength+1, 0), l.at(9, -1))
	wasCalled := l.Colony.Cell(passage.Max).Forbidden
	if wasCalled || l.guardian.Health < 100 {
		return false
	}
	if !player.IsOpen(l.Colony.Cell(floor)) {
		l.Order("dig %v", floor)
		l.Order("build platform %v", floor)
		return l.Order("priority %v %d", floor, urgent)
	}
	isInDen := func(c view.Creature) bool {
		return IsInLair(l.Colony.Cell(c.Tiles.Max)) && l.den().Contains(c.Tiles.Max)
	}
	pending := orderBuild(l.Turn, "platform", floor)
	if !pending && !slices.ContainsFunc(l.Colony.Colonists(), isInDen) {
		l.Order("forbid %v", passage) // or the bold would meet him on it
		l.shout()
	}
	return true
}

// drain walls the warden in, and pumps its lake dry.
func drain(l lair) (hopeful bool) {
	intake, outlet := l.at(12, 2), l.at(4, 0)
	for _, pump := range l.Colony.Figures("pump") {
		if pump.Ends[0] == intake {
			return l.isShutIn() || l.Colony.AnyCell(l.mouth(), player.HasOrder)
		}
	}
	l.shutIn()
	if l.Colony.AnyCell(l.mouth(), func(c view.Cell) bool { return c.Blocked == "no_material" }) {
		return true
	}
	planned := player.HasOrder(l.Colony.Cell(outlet)) || player.HasOrder(l.Colony.Cell(intake))
	orderCraft(l.Turn, "plank", 2)
	return planned || l.Order("build pump %v %v", intake, outlet) && l.Order("priority %v %d", world.Span(intake, outlet), urgent)
}
