package edit

import (
	"slices"

	"colony/internal/text"
	"colony/orders/internal/claims"
	"colony/orders/internal/marks"
	"colony/orders/internal/rules"
	"colony/world"
)

// Review drops the work that a tile turns out not to need, or not to allow.
func (e *Editor) Review(p world.Point) {
	if m := e.Marks.At(p); m != nil && m.Clear != "" && !e.Forecast.CanClear(p, m.Clear) {
		// A connection finds a way round by itself. Any other tunnel would just stop.
		if tile := e.World.Tile(p); m.Clear == rules.Dig && tile.Solid && !m.Connects && e.recorder == nil {
			e.World.Logf(world.Bad, p, "The digging has met %s, which cannot be dug.", tile.Label)
		}
		e.Claims.Evict(claims.OnSite(p))
		e.Marks.Edit(p, (*marks.Mark).EndClearing)
	}
	e.reviewPlans(p)
}

// reviewPlans drops the plans for a tile, and for the one over it, that have no room.
func (e *Editor) reviewPlans(p world.Point) {
	for _, m := range [...]*marks.Mark{e.Marks.PlannedOver(p), e.Marks.PlannedOver(p.Above())} {
		if m == nil || m.Build == nil {
			continue
		}
		problem := e.Drafter.CheckRoom(m.Build, m.At)
		if problem == nil {
			continue
		}
		// The player is not told of what their own command has done, or of work that is done already.
		if e.recorder == nil && e.World.Tile(m.At) != m.Build.Tile {
			e.World.Logf(world.Bad, m.At, "The plan for %s is given up: %v.", text.Indefinite(m.Build.Look.Label), problem)
		}
		e.dropPlan(m)
	}
}

func (e *Editor) dropPlan(m *marks.Mark) {
	if m.Clear == "" {
		e.Unmark(m.At)
		return
	}
	e.Marks.Edit(m.At, func(m *marks.Mark) {
		m.Build = nil
		m.ForceBuild = false
	})
}

// DropRemoval removes the order to take down a building that is going anyway, or to throw its switch.
func (e *Editor) DropRemoval(anchor world.Point) {
	m := e.Marks.At(anchor)
	if m == nil {
		return
	}
	if kind := e.Rules.OrderKind(m.Clear); m.Clear == rules.Remove || kind != nil && kind.Throws != "" {
		e.Unmark(anchor)
	}
}

// UpdateWaitReasons asks the marks of declared kinds what they wait for, a few in each tick.
func (e *Editor) UpdateWaitReasons() {
	const period = 20 // ticks
	if !slices.ContainsFunc(e.Rules.OrderKinds, func(kind *rules.OrderKind) bool { return kind.Waits != nil }) {
		return
	}
	for p, m := range e.Marks.All() {
		if (p.X+p.Y+e.World.Tick())%period != 0 {
			continue
		}
		kind := e.Rules.OrderKind(m.Clear)
		if kind == nil || kind.Waits == nil {
			continue
		}
		m.WaitReason = kind.Waits(p)
		if m.WaitReason != "" {
			e.Claims.Evict(claims.OnSite(p))
		}
	}
}
