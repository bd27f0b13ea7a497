package view

import (
	"slices"

	"colony/orders"
	"colony/world"
)

const (
	spillTicks      = 60 * world.TicksPerSecond // how far ahead a spill is followed
	spillBudget     = 20_000                    // how many tiles its forecast may visit
	spillCacheTicks = 2 * world.TicksPerSecond
	maxSpillMarks   = 256 // how many marks are supposed to be done along with one
)

// spillCache keeps the last spill, which the screen asks for in every frame.
type spillCache struct {
	forecaster world.Forecaster
	changes    []world.Replacement
	spills     []world.Spill
	expires    int // a tick
}

// Spills returns where the fluid that the colony has seen would go, if some tiles were set.
func (r Reader) Spills(changes []world.Replacement) []world.Spill {
	if len(changes) == 0 {
		return nil
	}
	c := &r.cache.spill
	if r.Tick() >= c.expires || !slices.Equal(changes, c.changes) {
		c.changes = slices.Clone(changes)
		c.spills = c.forecaster.Spills(r.systems.World, changes, spillTicks, spillBudget)
		c.expires = r.Tick() + spillCacheTicks
	}
	return c.spills
}

// SpillsOfClearing is Spills for tiles that are dug or removed.
func (r Reader) SpillsOfClearing(tiles []PreviewTile) []world.Spill {
	changes := make([]world.Replacement, len(tiles))
	for i, tile := range tiles {
		changes[i] = world.Replacement{At: tile.At, With: r.systems.World.Air()}
	}
	return r.Spills(changes)
}

// SpillsOfPulling is Spills for throwing the source on a tile. One that only shuts things has
// none, or a forecast would lie over the very water that it has just let out.
func (r Reader) SpillsOfPulling(p world.Point) []world.Spill {
	changes := r.PullChanges(p)
	opens := func(c world.Replacement) bool { return !c.With.Shape.Has(world.Watertight) }
	if !slices.ContainsFunc(changes, opens) {
		return nil
	}
	return r.Spills(changes)
}

// SpillsAt is Spills for throwing the lever on a tile, or else for what is ordered there.
func (r Reader) SpillsAt(p world.Point) []world.Spill {
	if spills := r.SpillsOfPulling(p); len(spills) > 0 {
		return spills
	}
	return r.SpillsOfClearing(r.clearingsJoinedTo(p))
}

// clearingsJoinedTo lists the tiles that are marked to be dug or removed, and are joined to one by others.
func (r Reader) clearingsJoinedTo(start world.Point) (tiles []PreviewTile) {
	add := func(p world.Point) {
		if !r.systems.World.Contains(p) || slices.Contains(tiles, PreviewTile{At: p}) {
			return
		}
		mark, marked := r.systems.Orders.MarkAt(p)
		if marked && (mark.Labour == orders.Dig || mark.Labour == orders.Remove) {
			tiles = append(tiles, PreviewTile{At: p})
		}
	}
	add(start)
	for i := 0; i < len(tiles) && len(tiles) < maxSpillMarks; i++ {
		p := tiles[i].At
		for _, next := range [...]world.Point{p.Above(), p.Shift(-1, 0), p.Shift(1, 0), p.Below()} {
			add(next)
		}
	}
	// The same marks then make the same changes, wherever on them the cursor is.
	slices.SortFunc(tiles, func(a, b PreviewTile) int { return a.At.Compare(b.At) })
	return tiles
}
