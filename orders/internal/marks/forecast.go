package marks

import (
	"slices"

	"colony/orders/internal/buildings"
	"colony/orders/internal/rules"
	"colony/orders/internal/safety"
	"colony/world"
)

// Forecast says what marked work takes, and what it will do to the map, as far as
// the colony knows. It changes nothing.
type Forecast struct {
	World     *world.World
	Rules     *rules.Set
	Buildings *buildings.Index
	Marks     *Book
}

// CanClear reports whether a labour can be done on a tile.
func (f *Forecast) CanClear(p world.Point, labour rules.Labour) bool {
	tile := f.World.KnownTile(p)
	switch labour {
	case rules.Dig:
		return f.Rules.Tiles[tile.ID].Dig != nil && f.World.Contains(p)
	case rules.Harvest:
		return f.Rules.Tiles[tile.ID].Harvest != nil
	case rules.Remove:
		if id := f.Buildings.At(p); id != 0 {
			return f.World.Seen(p) && f.Buildings.Anchor(id) == p && f.Buildings.Blueprint(id) != nil
		}
		return slices.Contains(tile.Tags, rules.BuiltTag) || f.Rules.Tiles[tile.ID].Blueprint != nil
	default:
		kind := f.Rules.OrderKind(labour)
		return f.World.Seen(p) && kind.Suits(tile) && (kind.Throws == "" || f.switchAt(p, kind) != 0)
	}
}

// switchAt returns the building that a kind of order would throw at a tile, or zero.
func (f *Forecast) switchAt(p world.Point, kind *rules.OrderKind) world.ID {
	if id := f.Buildings.At(p); f.World.Alive(id) && f.Buildings.Anchor(id) == p && f.World.Kind(id).Is(kind.Throws) {
		return id
	}
	return 0
}

// Throws returns the building whose switch a mark's next labour throws, or zero.
func (f *Forecast) Throws(m *Mark) world.ID {
	if kind := f.Rules.OrderKind(m.Clear); kind != nil && kind.Throws != "" {
		return f.switchAt(m.At, kind)
	}
	return 0
}

// Task returns the task of a mark's clearing, or nil if it removes or builds.
func (f *Forecast) Task(m *Mark) *rules.Task {
	switch m.Clear {
	case rules.Dig:
		return f.Rules.Tiles[f.World.KnownTile(m.At).ID].Dig
	case rules.Harvest:
		return f.Rules.Tiles[f.World.KnownTile(m.At).ID].Harvest
	case "", rules.Remove:
		return nil
	default:
		return f.Rules.OrderKind(m.Clear).Task
	}
}

// Ticks returns the work that a mark's next labour takes.
func (f *Forecast) Ticks(m *Mark) int {
	const removal = 15
	if b := m.NextBlueprint(); b != nil {
		return b.Work
	}
	if task := f.Task(m); task != nil {
		return task.Work
	}
	return removal
}

// Backlog estimates the ticks of a labour that are marked, from a sample of the marks.
func (f *Forecast) Backlog(labour rules.Labour) int64 {
	const maxSample = 256
	var ticks, sampled int64
	for _, m := range f.Marks.All() {
		if m.NextLabour() == labour {
			ticks += int64(f.Ticks(m))
		} else if labour == rules.Build && m.Build != nil {
			ticks += int64(m.Build.Work)
		}
		sampled++
		if sampled == maxSample {
			return ticks * int64(f.Marks.Len()) / maxSample
		}
	}
	return ticks
}

// Demolishes returns the building that a mark's next labour takes down, or zero.
func (f *Forecast) Demolishes(m *Mark) world.ID {
	if m.Clear != rules.Remove {
		return 0
	}
	return f.Buildings.At(m.At)
}

// NextTile returns the tile that a mark's next labour leaves.
func (f *Forecast) NextTile(m *Mark) *world.Tile {
	blueprint, task := m.NextBlueprint(), f.Task(m)
	switch {
	case blueprint != nil && blueprint.Leaves() != nil:
		return blueprint.Leaves()
	case f.Demolishes(m) != 0 && f.Buildings.Fills(f.Demolishes(m)):
		return f.World.Air()
	case blueprint != nil || f.Demolishes(m) != 0:
		return f.World.KnownTile(m.At)
	}
	return f.leftBy(task, m.At)
}

// leftBy returns the tile that a task, which may be nil, leaves in a place.
func (f *Forecast) leftBy(task *rules.Task, p world.Point) *world.Tile {
	switch {
	case task != nil && task.Becomes != nil:
		return task.Becomes
	case task != nil && task.KeepsTile:
		return f.World.KnownTile(p)
	}
	return f.World.Air()
}

// Work describes a mark's next labour to the safety check.
func (f *Forecast) Work(m *Mark) safety.Work {
	work := safety.Work{At: m.At, Becomes: f.NextTile(m), Demolishes: f.Demolishes(m), Throws: f.Throws(m), Forced: m.Forced()}
	if blueprint := m.NextBlueprint(); blueprint != nil {
		work.Builds = blueprint.Kind
	}
	return work
}

// FinalTile returns what a tile will be once all the work on it is done.
func (f *Forecast) FinalTile(p world.Point) *world.Tile {
	switch {
	case !f.Marks.marked.has(p):
		return f.World.KnownTile(p)
	case f.Marks.digs.has(p):
		return f.leftBy(f.Rules.Tiles[f.World.KnownTile(p).ID].Dig, p)
	}
	m := f.Marks.At(p)
	if m.Build != nil && m.Build.Leaves() != nil {
		return m.Build.Leaves()
	}
	return f.NextTile(m)
}

// Shape makes a forecast a [world.Terrain]: the map once every mark is done.
func (f *Forecast) Shape(p world.Point) world.Shape { return f.FinalTile(p).Shape }

// WillHaveFloor reports whether things will be able to lie in a tile. A platform
// does not count if the floor must be solid.
func (f *Forecast) WillHaveFloor(p world.Point, mustBeSolid bool) bool {
	below := f.FinalTile(p.Below())
	return below.Solid || below.Platform && !mustBeSolid
}

// Ready reports whether a mark is neither on hold nor locked, and has no prerequisite.
func (f *Forecast) Ready(m *Mark) bool {
	return m.WaitReason == "" && f.Lock(m) == nil && f.Prerequisite(m) == nil
}

// Lock returns the lock that holds up a mark's next labour, or nil.
func (f *Forecast) Lock(m *Mark) *rules.Lock {
	if blueprint := m.NextBlueprint(); blueprint != nil && blueprint.Lock.Locked {
		return blueprint.Lock
	}
	if kind := f.Rules.OrderKind(m.Clear); kind != nil && kind.Lock.Locked {
		return kind.Lock
	}
	return nil
}

// Prerequisite returns a mark on the site or the floor of what m builds next, which
// must be done first; or nil.
func (f *Forecast) Prerequisite(m *Mark) *Mark {
	blueprint := m.NextBlueprint()
	if blueprint == nil {
		return nil
	}
	for p := range blueprint.Footprint(m.At).Points() {
		if other := f.Marks.At(p); other != nil && other.Clear != "" {
			return other
		}
		if floor := f.Marks.At(p.Below()); floor != nil && p.Y == m.At.Y && blueprint.NeedsFloor() {
			return floor
		}
	}
	return nil
}
