package boss

import (
	"slices"

	"colony/internal/sim/view"
	"colony/internal/tools/steward/internal/player"
	"colony/world"
)

// The columns, on each side of the middle of the Forge, at which the hall is armed.
var (
	rockTrapColumns = []int{3, 9, 12, 15}
	ballistaColumns = []int{2, 6}
)

// The gate of each cistern is so many columns from the middle of the Forge, and so many rows above it.
const (
	cisternColumn = 7
	cisternRows   = 6
)

// bellowsRows is how far the bellows are above the floor.
const bellowsRows = 2

// middleOf returns the middle of the bottom row of a kind of Forge.
func middleOf(t *player.Turn, kind string) (middle world.Point, found bool) {
	corner, found := t.Colony.Locate(kind)
	return corner.Shift(-1, 0), found
}

// Prepare builds the defences of the Deep Forge's hall, and reports whether they stand, or as many as can.
func Prepare(t *player.Turn) (ready bool) {
	middle, found := middleOf(t, "deep_forge")
	if !found {
		return false
	}
	ready = true
	orderMissing := func(kind string, columns ...int) (count int) {
		for _, column := range columns {
			for _, side := range []int{-1, 1} {
				pending := orderBuild(t, kind, middle.Shift(side*column, 0))
				if pending {
					count++
					ready = false
				}
			}
		}
		return count
	}
	orderMissing("rock_trap", rockTrapColumns...)
	plates := orderMissing("plate", cisternColumn)
	if plates == 0 {
		for _, column := range []int{-cisternColumn, cisternColumn} {
			orderWire(t, middle.Shift(column, 0), middle.Shift(column, -cisternRows))
		}
	}
	ballistas := orderMissing("ballista", ballistaColumns...)
	orderCraft(t, "winch", ballistas)
	orderCraft(t, "plank", 4*ballistas)
	return ready || hasGivenUp(t, middle)
}

// hasGivenUp reports whether all the work that is left in the hall is blocked. It looks only now and then,
// which gives the workshops time to make what is lacking.
func hasGivenUp(t *player.Turn, middle world.Point) bool {
	const every, window = 8 * minute, minute / 2
	reach := slices.Max(rockTrapColumns)
	floor := world.Span(middle.Shift(-reach, 0), middle.Shift(reach, 0))
	isBlocked := func(c view.Cell) bool { return c.Blocked != "" }
	goesAhead := func(c view.Cell) bool { return player.HasOrder(c) && c.Blocked == "" }
	return t.Game.Tick()%every >= every-window && t.Colony.AnyCell(floor, isBlocked) && !t.Colony.AnyCell(floor, goesAhead)
}

// fightKing keeps the guards at the Forge, where they dodge his blows, and sends them in while he is bare.
func fightKing(t *player.Turn) (commanding bool) {
	middle, lit := middleOf(t, "lit_forge")
	if !lit || t.Game.View().Over() {
		return false
	}
	if bare := t.Colony.Figures("base:bare_king"); len(bare) > 0 {
		t.Order("attack %d", bare[0].ID)
		return true
	}
	atForge := world.Span(middle.Shift(-4, -1), middle.Shift(4, 0))
	if king, found := t.Colony.Locate("base:cinder_king"); found && atForge.Contains(king) {
		t.Order("press %v 1", middle.Shift(0, -bellowsRows))
	}
	post := world.Span(middle.Shift(-2, 0), middle.Shift(2, 0))
	isPosted := t.Colony.AnyCell(post, func(c view.Cell) bool { return c.Guarded })
	mayHaveTarget := len(t.Colony.Figures("base:king")) > 0
	if mayHaveTarget || !isPosted {
		t.Order("dismiss")
		t.Order("guard %v", post)
	}
	return true
}
