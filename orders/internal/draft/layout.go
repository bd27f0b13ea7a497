package draft

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"colony/internal/plan"
	"colony/internal/text"
	"colony/orders/internal/marks"
	"colony/orders/internal/rules"
	"colony/world"
)

// LayoutDraft is what it takes to bring the map to a layout.
type LayoutDraft struct {
	Marks   []marks.Mark        // only those that are new or changed
	Anchors map[int]world.Point // by its place in the layout, of each thing that is built or will be
	LeftOut []plan.Omission
	Flaw    string
}

// Layout plans the open space and the things of a layout. It takes down nothing that is built, and
// replaces no other plan. Each part needs room among those before it, so it places the marks, and
// then takes them back.
func (d *Drafter) Layout(layout plan.Layout) LayoutDraft {
	t := trial{Drafter: d, result: LayoutDraft{Anchors: map[int]world.Point{}}}
	for _, p := range layout.Open {
		if err := t.open(p); err != nil {
			t.leaveOut("open space", p, err)
		}
	}
	for _, i := range buildingOrder(layout.Things) {
		thing := layout.Things[i]
		b, _ := d.Rules.Blueprint(thing.Name) // a layout has only the names of its rules
		anchor, err := t.add(b, thing)
		if err != nil {
			t.leaveOut(b.Look.Label, thing.At, err)
			continue
		}
		t.result.Anchors[i] = anchor
	}
	changed := make([]world.Point, len(t.replaced))
	for i, was := range t.replaced {
		changed[i] = was.At
	}
	slices.SortFunc(changed, world.Point.Compare)
	for _, p := range slices.Compact(changed) {
		m := d.Marks.Copy(p)
		t.result.Marks = append(t.result.Marks, m)
		t.result.Flaw = cmp.Or(t.result.Flaw, d.WhyMarkHasNoLanding(&m))
	}
	t.takeBackTo(0)
	return t.result
}

// buildingOrder puts floors before what stands on them, and last the machines, which need their way to be planned.
func buildingOrder(things []plan.Thing) []int {
	var plain, machines []int
	for i, thing := range things {
		if thing.HasEnds {
			machines = append(machines, i)
		} else {
			plain = append(plain, i)
		}
	}
	slices.SortStableFunc(plain, func(a, b int) int { return things[b].At.Y - things[a].At.Y })
	return append(plain, machines...)
}

// trial is the marks of a layout while they are on the map.
type trial struct {
	*Drafter
	replaced []marks.Mark
	result   LayoutDraft
}

func (t *trial) put(m marks.Mark) {
	t.replaced = append(t.replaced, t.Marks.Copy(m.At))
	t.Marks.Put(m)
}

func (t *trial) takeBackTo(count int) {
	for _, was := range slices.Backward(t.replaced[count:]) {
		t.Marks.Put(was)
	}
	t.replaced = t.replaced[:count]
}

func (t *trial) leaveOut(what string, at world.Point, cause error) {
	t.result.LeftOut = append(t.result.LeftOut, plan.NewOmission(what, at, cause.Error()))
}

func offMapError(p world.Point) error { return fmt.Errorf("%v is off the map", p) }

// open sees to it that a tile will not be solid.
func (t *trial) open(p world.Point) error {
	if !t.World.Contains(p) {
		return offMapError(p)
	}
	if planned := t.Marks.PlannedOver(p); planned != nil && planned.Build.Solid() {
		return plannedError(planned.Build, p)
	}
	if !t.Forecast.FinalTile(p).Solid {
		return nil
	}
	if above := t.Marks.PlannedOver(p.Above()); above != nil && above.At.Y == p.Y-1 && above.Build.NeedsFloor() {
		return fmt.Errorf("%v is the floor of %s that is planned", p, text.Indefinite(above.Build.Look.Label))
	}
	t.clear(p)
	if t.Forecast.FinalTile(p).Solid {
		return errors.New(t.describe(p))
	}
	return nil
}

// clear marks whatever grew or lay in a tile, and keeps things from being built there.
func (t *trial) clear(p world.Point) {
	m := t.Marks.Copy(p)
	tile := t.World.KnownTile(p)
	isBuilt := t.World.Seen(p) && (t.Buildings.At(p) != 0 || t.BlueprintOf(tile) != nil || slices.Contains(tile.Tags, rules.BuiltTag))
	switch {
	case m.HasWork() || isBuilt || t.canBuildOver(tile):
		return
	case t.Forecast.CanClear(p, rules.Dig):
		m.Clear = rules.Dig
	case t.Forecast.CanClear(p, rules.Harvest) && !rules.IsOffer(tile):
		m.Clear = rules.Harvest
	default:
		return
	}
	t.put(m)
}

// add plans a thing unless it is there already, and returns its anchor.
func (t *trial) add(b *rules.Blueprint, thing plan.Thing) (anchor world.Point, err error) {
	for _, p := range []world.Point{thing.At, thing.Footprint().Min, thing.Footprint().Max, thing.To} {
		if !t.World.Contains(p) {
			return anchor, offMapError(p)
		}
	}
	if anchor, found := t.find(b, thing); found {
		return anchor, nil
	}
	before := len(t.replaced)
	for p := range thing.Footprint().Points() {
		t.clear(p)
	}
	m, err := t.markFor(b, thing)
	if err == nil {
		t.put(m)
	} else if b.Leaves() != nil && b.Leaves().Shape.Has(world.Watertight) || b.Solid() {
		t.takeBackTo(before) // or there would be a hole in place of a wall
	}
	return m.At, err
}

func (t *trial) markFor(b *rules.Blueprint, thing plan.Thing) (marks.Mark, error) {
	if err := b.Lock.Check(); err != nil {
		return marks.Mark{}, err
	}
	m := marks.Mark{At: thing.At, Goal: thing.To}
	m.Swapped = t.builtAtSecondEnd(b, thing.At, thing.To) || t.fitsOnlyAtSecondEnd(b, thing)
	if m.Swapped {
		m.At, m.Goal = m.Goal, m.At
	}
	if err := t.checkSite(b, m.At); err != nil {
		return m, err
	}
	placed := t.Marks.Copy(m.At)
	placed.Build = b
	if !b.HasEnds() {
		return placed, nil
	}
	placed.Connects, placed.Goal, placed.Swapped = false, m.Goal, m.Swapped
	return placed, t.checkWay(b, m.At, m.Goal, t.Forecast)
}

func (t *trial) fitsOnlyAtSecondEnd(b *rules.Blueprint, thing plan.Thing) bool {
	return b.Ends != nil && b.Ends.Way == rules.AnyWay && t.checkSite(b, thing.At) != nil && t.checkSite(b, thing.To) == nil
}

func (t *trial) checkSite(b *rules.Blueprint, at world.Point) error {
	if planned := t.Marks.PlannedOver(at); planned != nil {
		if planned.Build.Tile != nil && b.Spares(planned.Build.Tile) {
			return fmt.Errorf("the %s at %v must be built first; stamp the plan again then", planned.Build.Look.Label, at)
		}
		return plannedError(planned.Build, at)
	}
	if cause, p := t.findObstacle(b, at); cause == otherBuilding && !t.World.Seen(p) {
		return errors.New(t.describe(p))
	}
	return t.CheckRoom(b, at)
}

// find returns the anchor of a thing that is planned already, or is built and is to stay.
func (t *trial) find(b *rules.Blueprint, thing plan.Thing) (anchor world.Point, found bool) {
	if t.has(b, thing.At, thing.To, false) {
		return thing.At, true
	}
	return thing.To, thing.HasEnds && t.has(b, thing.To, thing.At, true)
}

func (t *trial) has(b *rules.Blueprint, anchor, farEnd world.Point, swapped bool) bool {
	m := t.Marks.Copy(anchor)
	if m.Build == b {
		return !b.HasEnds() || m.Goal == farEnd && m.Swapped == swapped
	}
	if !t.World.Seen(anchor) || m.Clear == rules.Remove || m.Clear == rules.Dig {
		return false
	}
	if b.Tile != nil {
		return t.BlueprintOf(t.World.Tile(anchor)) == b
	}
	id := t.Buildings.At(anchor)
	if !t.World.Alive(id) || t.World.Kind(id) != b.Kind || t.Buildings.Anchor(id) != anchor {
		return false
	}
	ends, _ := t.Ends(id)
	if swapped {
		return ends == [2]world.Point{farEnd, anchor}
	}
	return !b.HasEnds() || ends == [2]world.Point{anchor, farEnd}
}

// BlueprintOf returns what a tile was built as, which a crop may have grown from since; or nil.
func (d *Drafter) BlueprintOf(tile *world.Tile) *rules.Blueprint {
	const maxStages = 8
	if b := d.Rules.Tiles[tile.ID].Blueprint; b != nil || !slices.Contains(tile.Tags, rules.BuiltTag) {
		return b
	}
	for _, b := range d.Rules.Blueprints {
		stage := b.Tile
		for i := 0; i < maxStages && stage != nil && stage.Grows != nil; i++ {
			stage, _ = d.World.Catalog().Tile(stage.Grows.Into) // the catalog has checked it
			if stage == tile {
				return b
			}
		}
	}
	return nil
}
