package steward

import (
	"slices"

	"colony/internal/sim/view"
	"colony/internal/tools/steward/internal/player"
	"colony/world"
)

// The columns of an outpost, from its ladder.
const (
	outpostLanding = 1 // for the ropeway
	outpostWood    = 2
	outpostFood    = 3 // and the next
	outpostHearth  = 5
	outpostDoor    = 6
	outpostTorch   = 7
	outpostLength  = 11 // beds fill the rest
)

// buildOutpost keeps a hearth, food, drink, wood and beds in the deepest layer, since the climb
// home would otherwise take most of a miner's day. The stores of those above it are given up.
func (e *expedition) buildOutpost() {
	rows := e.rowsOf(e.layer)
	sunk := len(e.barriers) > e.layer // the roots need none, as the Forge has a portal
	if e.layer == uplands || !sunk || e.hasHearthIn(rows) {
		return
	}
	ladder, side, found := e.outpostSite(rows)
	if !found {
		return
	}
	above := world.Span(world.Pt(0, e.base.bottomRow()+1), world.Pt(rows.Max.X, rows.Min.Y))
	for p := range above.Points() {
		if e.Colony.Cell(p).Stockpile {
			e.Order("cancel %v", p)
		}
	}
	at := func(column int) world.Point { return ladder.Shift(side*column, 0) }
	hall := world.Span(at(1), at(outpostLength))
	e.Order("dig %v", hall)
	e.Order("build hearth %v", at(outpostHearth))
	e.Order("build door %v", at(outpostDoor))
	e.Order("build torch %v", at(outpostTorch))
	e.Order("build bed %v %v", at(outpostTorch+1), at(outpostLength))
	e.Order("stockpile %v wood", at(outpostWood))
	e.Order("stockpile %v %v bread beer", at(outpostFood), at(outpostFood+1))
	e.Order("priority %v 6", hall)
}

// findOutpostLanding returns where the ropeway ends at the outpost in an area, once that has its hearth.
func (e *expedition) findOutpostLanding(area world.Rect) (landing world.Point, found bool) {
	for _, hearth := range e.Colony.Figures("hearth") {
		for _, side := range [...]int{-1, 1} {
			ladder := hearth.Tiles.Max.Shift(-side*outpostHearth, 0)
			if area.Contains(ladder) && player.IsLadder(e.Colony.Cell(ladder)) && e.isFloor(ladder.Shift(side, 0)) {
				return ladder.Shift(side*outpostLanding, 0), true
			}
		}
	}
	return landing, false
}

// hasHearthIn reports whether one is built or planned in an area.
func (e *expedition) hasHearthIn(area world.Rect) bool {
	built := slices.ContainsFunc(e.Colony.Figures("hearth"), func(f view.Figure) bool { return area.Contains(f.Tiles.Max) })
	return built || e.Colony.AnyCell(area, func(c view.Cell) bool { return c.Planned != nil && c.Planned.Label == "hearth" })
}

// outpostSite finds the ladder nearest to the foot of a layer's shaft that has plain rock to one side.
func (e *expedition) outpostSite(rows world.Rect) (ladder world.Point, side int, found bool) {
	foot := world.Pt(e.footColumn(), rows.Max.Y)
	for p := range rows.Points() {
		if !player.IsLadder(e.Colony.Cell(p)) || found && p.Distance(foot) >= ladder.Distance(foot) {
			continue
		}
		for _, way := range [...]int{-1, 1} {
			if e.isPlainRock(world.Span(p.Shift(way, 0), p.Shift(way*outpostLength, 1))) {
				ladder, side, found = p, way, true
			}
		}
	}
	return ladder, side, found
}

// isPlainRock reports whether an area is, as far as the colony knows, rock that is free to be dug.
func (e *expedition) isPlainRock(area world.Rect) bool {
	for p := range area.Points() {
		c := e.Colony.Cell(p)
		isRock := player.IsUnseen(c) || player.HasTag(c, "rock") && c.Tile.Name != "bedrock" && !c.Tile.Falls && !player.HasTag(c, "ward")
		inVault := c.Back != nil && slices.Contains(c.Back.Tags, "ward")
		if !isRock || inVault || c.Forbidden || player.HasOrder(c) || !e.isInOpenLayer(p) {
			return false
		}
	}
	return true
}
