// Package flood foresees where fluid is going, and finds colonists a way out of it.
//
// While fluid in sight is moving, a forecast says which tiles it will flood. Those are
// cordoned off: routes keep out of them as they do of a forbidden area, so nobody sets
// out for a job in or beyond them. For those who are there already, the package gives
// sensors, and the actions that use them are data. Fluid at rest costs nothing.
package flood

import (
	"slices"

	"colony/ai"
	"colony/internal/parallel"
	"colony/orders"
	"colony/world"
)

const (
	horizonTicks = 120 * world.TicksPerSecond // how far a forecast looks ahead
	visitBudget  = 30_000                     // how many tiles it may visit
	// A larger space than maxCisternTiles is taken to have someone in it.
	maxCisternTiles = 10_000
	// The next forecast waits forecastTicks, or longer if that would be over visitsPerTick.
	forecastTicks = world.TicksPerSecond
	visitsPerTick = 2000
	// lingerTicks is how long a tile stays cordoned after the last forecast that flooded it.
	// Without it, a flood that comes in gushes would let everyone back between them.
	lingerTicks = 5 * world.TicksPerSecond
)

// Options describe the flood watch of one world.
type Options struct {
	World   *world.World
	Walkers *ai.Walkers
	Minds   *ai.Minds
	Orders  *orders.Orders
}

// Watch is what the colony expects of the fluid that it sees.
type Watch struct {
	world   *world.World
	walkers *ai.Walkers
	minds   *ai.Minds
	orders  *orders.Orders

	cordon       []threat // sorted by tile
	nextForecast int      // the earliest tick for it

	forecaster   world.Forecaster
	latestEscape Escape
	readers      [parallel.MaxWorkers]*Watch
}

// Escape is a colonist's start to run from a flood. It is kept only to be shown, and so is not saved.
type Escape struct {
	world.Flooding
	Who  world.ID
	Tick int
}

// LatestEscape returns the zero Escape if there has been none.
func (w *Watch) LatestEscape() Escape { return w.latestEscape }

// threat is a tile that is expected to flood.
type threat struct {
	world.Flooding
	foreseenAt int // the tick of the last forecast that said so
}

// New returns a watch that expects nothing. It adds its words to the minds' library.
func New(options Options) *Watch {
	w := &Watch{world: options.World, walkers: options.Walkers, minds: options.Minds, orders: options.Orders}
	w.registerWords(&options.Minds.Library)
	return w
}

// Upkeep makes a forecast, if one is due, and moves the cordon to suit it.
func (w *Watch) Upkeep() {
	now := w.world.Tick()
	if now < w.nextForecast {
		return
	}
	floods, visits := w.forecast()
	if visits == 0 && len(w.cordon) == 0 {
		return
	}
	w.nextForecast = now + max(forecastTicks, visits/visitsPerTick)

	var cordon []threat
	for _, flooding := range floods {
		if w.hasFooting(flooding.At) {
			cordon = append(cordon, threat{flooding, now})
		}
	}
	for _, old := range w.cordon {
		if now < old.foreseenAt+lingerTicks {
			cordon = append(cordon, old)
		}
	}
	// The sort is stable, so a new threat replaces an old one to the same tile.
	slices.SortStableFunc(cordon, func(a, b threat) int { return a.At.Compare(b.At) })
	cordon = slices.CompactFunc(cordon, func(a, b threat) bool { return a.At == b.At })
	grown := slices.ContainsFunc(cordon, func(t threat) bool { return !w.world.Cordoned(t.At) })
	w.setCordon(cordon)
	if grown {
		w.warnColonists()
	}
}

// forecast lists the coming floods, unless all the fluid that moves is walled in where nobody
// is or can go, as in a cistern. It also returns how many tiles it has visited.
func (w *Watch) forecast() (floods []world.Flooding, visits int) {
	if w.world.Still() {
		return nil, 0
	}
	var ends map[world.Point]bool
	for p := range w.forecaster.Basin(w.world) {
		if visits == 0 {
			ends = w.buildingEnds()
		}
		if visits == maxCisternTiles || ends[p] || w.isOccupied(p) {
			return w.forecaster.Floods(w.world, horizonTicks, visitBudget)
		}
		visits++
	}
	return nil, visits
}

// buildingEnds returns the ends of the buildings that have two, since a portal leads through walls.
func (w *Watch) buildingEnds() map[world.Point]bool {
	tiles := map[world.Point]bool{}
	for _, kind := range w.world.Catalog().Kinds() {
		if kind.Class != world.Building {
			continue
		}
		for id := range w.world.OfKind(kind) {
			if ends, has := w.orders.Buildings().Ends(id); has {
				tiles[ends[0]], tiles[ends[1]] = true, true
			}
		}
	}
	return tiles
}

// isOccupied reports whether a tile holds anything but items.
func (w *Watch) isOccupied(p world.Point) bool {
	for range w.world.NonItemsWithin(p.Around(0)) {
		return true
	}
	return false
}

// hasFooting reports whether anything could stand or hang in a tile. No route stops in the others.
func (w *Watch) hasFooting(p world.Point) bool {
	return w.world.Shape(p).Has(world.Ladder|world.Rope) ||
		w.world.Shape(p.Below()).Has(world.Solid|world.Ladder|world.Rope|world.Platform|world.Door)
}

func (w *Watch) setCordon(cordon []threat) {
	old := w.cordon
	w.cordon = cordon
	for _, t := range old {
		if w.threatAt(t.At) == nil {
			w.world.Cordon(t.At, false)
		}
	}
	for _, t := range cordon {
		w.world.Cordon(t.At, true)
	}
}

// threatAt returns nil for a tile that is not expected to flood.
func (w *Watch) threatAt(p world.Point) *threat {
	i, found := slices.BinarySearchFunc(w.cordon, p, func(t threat, p world.Point) int { return t.At.Compare(p) })
	if !found {
		return nil
	}
	return &w.cordon[i]
}

// warnColonists has everyone think again at once. A crowd does so in its own time.
func (w *Watch) warnColonists() {
	if w.orders.Crowded() {
		return
	}
	for id := range w.orders.Colonists() {
		w.orders.CallRoll(id)
		w.minds.Nudge(id)
	}
}
