package orders

import (
	"colony/ai"
	"colony/orders/internal/claims"
	"colony/orders/internal/worksite"
	"colony/world"
)

// subscribe has the colony's work follow what happens in the world and in minds.
func (o *Orders) subscribe() {
	o.world.On(world.TileChanged, func(e world.Event) { o.tileChanged(e.At, false) })
	o.world.On(world.Revealed, func(e world.Event) { o.tileChanged(e.At, true) })
	o.world.On(world.Undermined, func(e world.Event) { o.builder.Salvage(e.At, e.Word) })
	o.world.On(world.Spawned, func(e world.Event) { o.spawned(e.Who) })
	o.world.On(world.Removed, func(e world.Event) { o.removed(e.Who) })
	o.world.On(WorkDone, func(e world.Event) { o.deferrals.Wake(e.At.Around(2 * worksite.Reach)) })
	o.world.On(claims.Lost, func(e world.Event) { o.minds.Interrupt(e.Who) })
	o.minds.OnStart(o.actionStarted)
	o.minds.OnEnd(o.actionEnded)
	o.walkers.Guard(o.colonists.MayGoNow)
	o.walkers.Prefer(o.colonists.GetsHomeFrom)
	o.buildings.OnVacate = o.editor.DropRemoval
}

func (o *Orders) tileChanged(p world.Point, revealed bool) {
	o.forager.TileChanged(p)
	o.builder.CollapseAt(p)
	var invalidated []world.Point
	if revealed {
		invalidated = o.connector.Invalidated(p) // before Review drops the marks that it reads
	}
	o.editor.Review(p)
	for _, goal := range invalidated {
		o.connector.Replan(goal)
	}
}

// spawned drops the work that a building is in the way of, if it came unplanned.
func (o *Orders) spawned(id world.ID) {
	if !o.buildings.Contains(id) {
		return
	}
	for p := range o.buildings.Footprint(id).Points() {
		o.editor.Review(p)
	}
}

func (o *Orders) removed(id world.ID) {
	o.calls.Close(id)
	o.claims.Evict(claims.OnEntity(id))
	o.items.Odometer.Forget(id)
	o.conveyors.Removed(id)
	if o.buildings.Contains(id) {
		o.buildings.Vacate(id)
	}
}

func (o *Orders) actionStarted(id world.ID, action *ai.Action) {
	if action.Rank != ai.Work {
		o.jobs.Withdraw(id)
	}
	o.colonists.LogDisobedience(id, action)
}

func (o *Orders) actionEnded(id world.ID, action *ai.Action) {
	o.walkers.Stop(id)
	o.jobs.ReleaseClaims(id)
	if o.workshops.Contains(id) {
		o.scheduler.EndAction(id)
	}
	if action.Rank > ai.Leisure && o.colonists.Contains(id) {
		o.jobs.MatchSoon = true
	}
}
