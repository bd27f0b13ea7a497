package orders

import (
	"errors"
	"fmt"
	"slices"

	"colony/internal/record"
	"colony/orders/internal/marks"
	"colony/world"
)

// Snapshot returns the state of the colony's work.
func (o *Orders) Snapshot() record.Orders {
	conveyors, consigned := o.conveyors.Snapshot()
	return record.Orders{
		Camp:            o.homes.Camp().Record(),
		Rematch:         o.jobs.MatchSoon,
		Colonists:       o.colonists.Snapshot(),
		Marks:           o.marks.Snapshot(),
		Stockpiles:      o.stockpiles.Snapshot(),
		Standing:        o.standing.Snapshot(),
		Workshops:       o.workshops.Snapshot(),
		WorkerCalls:     o.calls.Snapshot(),
		Claims:          o.claims.Snapshot(),
		Planning:        o.connector.Snapshot(),
		Deferrals:       o.deferrals.Snapshot(),
		Stalls:          o.stalls.Snapshot(),
		Anchors:         o.buildings.Snapshot(),
		FarEnds:         o.buildings.SnapshotEnds(),
		Locks:           o.rules.SnapshotLocks(),
		Costs:           o.rules.SnapshotCosts(),
		Conveyors:       conveyors,
		Consignments:    consigned,
		Carriers:        o.items.Odometer.Snapshot(),
		HauledByHand:    o.items.Odometer.Total,
		HauledByMachine: o.conveyors.Moved,
	}
}

// Restore puts back the work of a restored world, whose links are restored already.
func (o *Orders) Restore(saved record.Orders) error {
	o.homes.MoveCamp(world.PointFrom(saved.Camp))
	o.jobs.MatchSoon = saved.Rematch
	o.buildings.Restore(o.links, saved.Anchors)
	for _, end := range saved.FarEnds {
		o.buildings.RestoreEnd(end)
	}
	o.items.Odometer.Total = saved.HauledByHand
	o.conveyors.Moved = saved.HauledByMachine
	return errors.Join(
		restoreEach("lock", saved.Locks, o.rules.RestoreLock),
		restoreEach("cost", saved.Costs, o.rules.RestoreCost),
		restoreEach("colonist", saved.Colonists, o.colonists.Restore),
		restoreEach("mark", saved.Marks, o.restoreMark),
		restoreEach("stockpile", saved.Stockpiles, o.stockpiles.Restore),
		restoreEach("standing order", saved.Standing, o.standing.Restore),
		restoreEach("workshop", saved.Workshops, o.workshops.Restore),
		restoreEach("call for a worker", saved.WorkerCalls, o.calls.Restore),
		restoreEach("conveyor", saved.Conveyors, o.conveyors.Restore),
		restoreEach("consignment", saved.Consignments, o.conveyors.RestoreConsignment),
		restoreEach("carrier", saved.Carriers, o.items.Odometer.Restore),
		restoreEach("claim", saved.Claims, o.claims.Restore),
		restoreEach("deferral", saved.Deferrals, o.deferrals.Restore),
		restoreEach("stall", saved.Stalls, o.stalls.Restore),
		o.connector.Restore(saved.Planning),
	)
}

func restoreEach[R any](what string, records []R, restore func(R) error) error {
	for i, r := range records {
		if err := restore(r); err != nil {
			return fmt.Errorf("%s %d: %w", what, i+1, err)
		}
	}
	return nil
}

func (o *Orders) restoreMark(r record.Mark) error {
	m, err := marks.FromRecord(r, o.world, o.rules)
	if err == nil {
		o.marks.Put(m)
	}
	return err
}

// Reconcile drops the work and the claims that a change of rules has made
// impossible. Call it once the minds have been restored.
func (o *Orders) Reconcile() {
	for _, p := range o.tilesInUse() {
		if o.world.Contains(p) {
			o.tileChanged(p, false)
		}
	}
	for id := range o.workshops.All() {
		if o.minds.Doing(id) == nil {
			o.scheduler.Clear(id)
		}
	}
	var owners []world.ID
	for owner := range o.claims.All() {
		owners = append(owners, owner)
	}
	for _, owner := range owners {
		if !o.mayHoldClaims(owner) || slices.ContainsFunc(o.claims.Of(owner), o.invalidClaim) {
			o.minds.Interrupt(owner)
			o.jobs.ReleaseClaims(owner)
		}
	}
	o.jobs.MatchSoon = true
}

// tilesInUse lists the tiles of marks, and those of buildings with their floors.
func (o *Orders) tilesInUse() (tiles []world.Point) {
	for p := range o.marks.All() {
		tiles = append(tiles, p)
	}
	for id := range o.buildings.All() {
		area := o.buildings.Footprint(id)
		area.Max.Y++
		tiles = slices.AppendSeq(tiles, area.Points())
	}
	return tiles
}
