package sim_test

import (
	"fmt"
	"slices"

	"colony/internal/sim/view"
	"colony/internal/tools/testgame"
	"colony/world"
)

// hasMachines says which storms include them. The others show that nothing depends on that.
func hasMachines(seed int) bool { return seed%2 == 0 }

// supplyMachines gives a storm the parts for machines, and lays shale where it is buried and holds.
func supplyMachines(g *testgame.Game, dice *world.Dice) {
	home := g.View().Overview().Home
	for _, supply := range []string{"wood %v 100", "stone %v 100", "plank %v 40", "copper_bar %v 6", "mushroom %v 30"} {
		g.Order("spawn " + fmt.Sprintf(supply, home))
	}
	r := g.Wait(0)
	for range 12 {
		corner := home.Shift(dice.Between(-16, 8), dice.Between(3, 12))
		bed := world.Span(corner, corner.Shift(10, 1))
		isOpen := func(p world.Point) bool { return r.At(p.X, p.Y) != "#" && r.At(p.X, p.Y) != "%" }
		if !slices.ContainsFunc(slices.Collect(bed.Grow(1).Points()), isOpen) {
			g.Order(fmt.Sprintf("set shale %v", bed))
		}
	}
}

// machineCommand draws an order for a machine near a tile. A wire leads only from a lever, and
// is never inverted, since a machine that the player has automated is allowed to strand a dwarf.
func machineCommand(r view.Reader, d *world.Dice, at world.Point) string {
	var levers, targets []world.Point
	for _, f := range r.Terminals() {
		tile := world.TileAt(f.Pos)
		if f.Kind.Name == "lever" {
			levers = append(levers, tile)
		} else if f.Target {
			targets = append(targets, tile)
		}
	}
	switch roll := d.Below(100); {
	case roll < 20 && len(levers) > 0 && len(targets) > 0:
		lever := pick(d, levers...)
		isOn := func(f view.Figure) bool { return f.On }
		if !slices.ContainsFunc(r.Figures(lever.Around(0)), isOn) { // or the wire would switch at once, unchecked
			return fmt.Sprintf("wire %v %v", lever, pick(d, targets...))
		}
		return fmt.Sprintf("pull %v", lever)
	case roll < 40 && len(levers) > 0:
		return fmt.Sprintf("pull %v", pick(d, levers...))
	case roll < 65:
		return fmt.Sprintf("build %s %v", pick(d, "lever", "lever", "gate", "gate", "vent", "plate", "chock"), at)
	case roll < 80:
		return fmt.Sprintf("build %s %v", pick(d, "prop", "springboard", "bouncy_cap", "glazed_floor"), world.Span(at, at.Shift(d.Below(3), 0)))
	}
	length := d.Between(2, 7)
	return pick(d,
		fmt.Sprintf("build chute %v %v", at.Shift(0, -length), at),
		fmt.Sprintf("build hoist %v %v", at, at.Shift(0, -length)),
		fmt.Sprintf("build cart_line %v %v", at, at.Shift(length, 0)),
		fmt.Sprintf("build ropeway %v %v", at, at.Shift(length, -d.Below(5))),
		fmt.Sprintf("build drawbridge %v %v", at, at.Shift(length, 0)),
		fmt.Sprintf("build pump %v %v", at, at.Shift(d.Between(-6, 6), -d.Below(5))),
	)
}

// defenceCommands draws a machine against foes, which stands at once at a tile that a dwarf can get to.
func defenceCommands(d *world.Dice, at world.Point) []string {
	target := pick(d, "spike_trap", "bell", "chock", "vent")
	beside := at.Shift(pick(d, -2, 2), 0)
	return pick(d,
		[]string{fmt.Sprintf("spawn plate %v", at), fmt.Sprintf("spawn %s %v", target, beside), fmt.Sprintf("wire %v %v", at, beside)},
		[]string{fmt.Sprintf("set air %v", world.Span(at.Below(), at.Shift(0, 2))), fmt.Sprintf("spawn gate %v", at.Below()),
			fmt.Sprintf("spawn plate %v", at), fmt.Sprintf("wire %v %v", at, at.Below())},
		[]string{fmt.Sprintf("set %s %v", pick(d, "glazed_floor", "bouncy_cap"), world.Span(at.Below(), at.Shift(3, 1)))},
		[]string{fmt.Sprintf("set springboard %v", at)},
	)
}
