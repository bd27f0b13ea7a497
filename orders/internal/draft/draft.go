// Package draft works out the marks that an order would place. It changes nothing,
// so a draft is also the order's preview.
package draft

import (
	"fmt"
	"slices"

	"colony/orders/internal/buildings"
	"colony/orders/internal/marks"
	"colony/orders/internal/rules"
	"colony/orders/internal/worksite"
	"colony/world"
)

// Drafter makes drafts. It has no state of its own.
type Drafter struct {
	World     *world.World
	Rules     *rules.Set
	Buildings *buildings.Index
	Marks     *marks.Book
	Forecast  *marks.Forecast

	// InReach reports whether some colonist could get to work on a tile now.
	InReach func(world.Point) bool
	// Ends returns the two ends of a building, if it has two.
	Ends func(world.ID) ([2]world.Point, bool)
}

// Clearing plans a labour wherever it can be done in an area.
func (d *Drafter) Clearing(labour rules.Labour, area world.Rect, force bool) (draft []marks.Mark) {
	var demolished []world.ID
	for p := range area.Points() {
		if id := d.demolished(labour, p); id != 0 {
			if slices.Contains(demolished, id) {
				continue
			}
			demolished = append(demolished, id)
			p = d.Buildings.Anchor(id)
		}
		// Taking an offer costs the others beside it, so it must be named alone.
		if labour == rules.Harvest && area.Min != area.Max && rules.IsOffer(d.World.KnownTile(p)) {
			continue
		}
		if d.Forecast.CanClear(p, labour) {
			m := d.Marks.Copy(p)
			m.Clear = labour
			m.ForceClear = force
			m.WaitReason = ""
			draft = append(draft, m)
		}
	}
	return draft
}

// demolished returns the building that a labour on a tile would take down, or zero.
// What is built in the tile of a far end goes before the building that ends there.
func (d *Drafter) demolished(labour rules.Labour, p world.Point) world.ID {
	if labour != rules.Remove {
		return 0
	}
	if id := d.Buildings.At(p); id != 0 || d.Forecast.CanClear(p, labour) {
		return id
	}
	return d.Buildings.EndingAt(p)
}

// Declared plans a declared kind of order wherever it applies in an area.
func (d *Drafter) Declared(kind *rules.OrderKind, area world.Rect, force bool) ([]marks.Mark, error) {
	const maxJudged = 10_000 // each is a call into a script
	if err := kind.Lock.Check(); err != nil {
		return nil, err
	}
	candidates := d.Clearing(kind.Labour, area, force)
	for i := range candidates {
		// A switch takes a moment to throw, and is nearly always wanted at once.
		if kind.Throws != "" && d.Marks.At(candidates[i].At) == nil {
			candidates[i].Priority = rules.HighestPriority
		}
	}
	if kind.Judge == nil {
		return candidates, nil
	}
	if len(candidates) > maxJudged {
		return nil, fmt.Errorf("%s can be ordered on at most %d tiles at once", kind.Label, maxJudged)
	}
	var draft []marks.Mark
	for _, m := range candidates {
		applies, waitReason, err := kind.Judge(m.At)
		if err != nil {
			return nil, err
		}
		if applies {
			m.WaitReason = waitReason
			draft = append(draft, m)
		}
	}
	return draft, nil
}

// Vein plans to dig an ore, and whatever more of it the digging lays bare.
func (d *Drafter) Vein(p world.Point) ([]marks.Mark, error) {
	if !d.World.Seen(p) || !rules.IsOre(d.World.Tile(p)) || !d.Forecast.CanClear(p, rules.Dig) {
		return nil, fmt.Errorf("no vein of ore has been seen at %v", p)
	}
	draft := d.Clearing(rules.Dig, p.Around(0), false)
	draft[0].FollowsVein = true
	return draft, nil
}

// Shaft plans to dig an area and fill it with ladders.
func (d *Drafter) Shaft(area world.Rect, force bool) (draft []marks.Mark) {
	ladder := d.Rules.BlueprintShaped(world.Ladder)
	for p := range area.Points() {
		if m, possible := d.Passage(p, ladder); possible && m.HasWork() {
			m.ForceClear, m.ForceBuild = force, force
			draft = append(draft, m)
		}
	}
	return draft
}

// Passage returns the mark that opens a tile and then, unless blueprint is nil,
// builds in it. The mark has no work if none is needed.
func (d *Drafter) Passage(p world.Point, blueprint *rules.Blueprint) (m marks.Mark, possible bool) {
	m = d.Marks.Copy(p)
	tile := d.World.KnownTile(p)
	builds := blueprint != nil
	if planned := d.Marks.PlannedOver(p); planned != nil && planned.Build != blueprint && (builds || planned.Build.Solid()) {
		return m, false
	}
	tileRules := d.Rules.Tiles[tile.ID]
	switch {
	case worksite.Flooded(d.World, p), builds && d.unbuildable(blueprint, p):
		return m, false
	case !builds && !tile.Solid, builds && tile == blueprint.Tile:
		return m, m.Clear != rules.Remove
	case d.Forecast.CanClear(p, rules.Dig):
		m.Clear = rules.Dig
		m.WaitReason = ""
	case d.Forecast.CanClear(p, rules.Harvest) && tileRules.Blueprint == nil && !tileRules.Crop:
		m.Clear = rules.Harvest
		m.WaitReason = ""
	case tile.Solid || !d.canBuildOver(tile) || d.Buildings.At(p) != 0:
		return m, false
	}
	if builds && blueprint.Lock.Locked && m.Build != blueprint {
		return m, false
	}
	if builds {
		m.Build = blueprint
	}
	return m, true
}

// Storable lists the tiles of an area that can be a stockpile: those that are
// open and have a floor, or will once their marks are done.
func (d *Drafter) Storable(area world.Rect) (tiles []world.Point) {
	for p := range area.Points() {
		open := !d.World.KnownTile(p).Solid && !worksite.Flooded(d.World, p)
		if m := d.Marks.At(p); !open && m != nil && m.Clear != "" {
			open = !d.Forecast.NextTile(m).Solid
		}
		if open && d.Forecast.WillHaveFloor(p, false) && d.Buildings.At(p) == 0 {
			tiles = append(tiles, p)
		}
	}
	return tiles
}
