package steward

import (
	"slices"

	"colony/internal/sim/view"
	"colony/internal/tools/steward/internal/boss"
	"colony/internal/tools/steward/internal/crossing"
	"colony/internal/tools/steward/internal/player"
	"colony/world"
)

const (
	expeditionSaga = "base:expedition"
	ticksPerMinute = 60 * world.TicksPerSecond
)

// The layers of an expedition, by the number of barriers above each.
const (
	uplands = iota
	ironLayer
	caverns
	roots
)

// expedition is a turn in a run that has barriers.
type expedition struct {
	*turn
	plain      bool // see GivePlainOrders
	barriers   []view.Barrier
	layer      int // the deepest that is open
	craftables []view.Craftable
}

func newExpedition(t *turn, plain bool) *expedition {
	e := &expedition{turn: t, plain: plain, barriers: t.Game.View().Barriers()}
	for _, barrier := range e.barriers {
		if barrier.Crossed {
			e.layer++
		}
	}
	return e
}

func (e *expedition) takeTurn(planning bool) {
	if !e.plain && len(e.Game.View().Questions()) > 0 {
		e.answerQuestions()
		e.Turn = player.NewTurn(e.Game, e.Game.View().Overview()) // an answer can change anything
	}
	commanded := boss.Fight(e.Turn)
	if !commanded {
		e.defendCamp()
	}
	e.craftables = e.Game.View().Craftables()
	e.cross()
	if !planning {
		return
	}
	e.rescueStranded()
	e.rejoinHearths()
	e.bypassFloodedCrossing()
	e.harvest()
	e.buildBase(append(expeditionRooms(e.Colony.Population), e.livingRooms()...))
	e.careForPeople()
	e.sowBarley()
	e.plantCoppice()
	e.buildOutpost()
	e.keep(e.stockTargets())
	e.clearBlockedOrders()
	if !e.plain {
		e.buildPitTraps()
		e.buildConveyors()
	}
	e.advance()
	e.mineOres()
}

// advance takes the next step down, once the colony is ready for it.
func (e *expedition) advance() {
	if e.layer == roots {
		e.approachForge()
		return
	}
	// The shaft comes first, since ore is sought from it.
	if len(e.barriers) == e.layer {
		e.sinkShaft()
	}
	boss.Challenge(e.Turn, boss.Means{Traps: !e.plain, Force: e.isEquipped()})
}

// cross works on the next barrier. Only one or two dwarves can work there, so it begins while the rest are still arming.
func (e *expedition) cross() {
	earliest := [...]int{uplands: 10, ironLayer: 30, caverns: 50, roots: 0} // in minutes
	if e.Game.Tick() >= earliest[min(e.layer, roots)]*ticksPerMinute || e.isEquipped() {
		crossing.Attempt(e.Turn, e.shaftColumn(e.layer))
	}
}

// isEquipped reports whether the colony has what its layer can give, and so may go on.
func (e *expedition) isEquipped() bool {
	colony := e.Colony
	most := 2 * colony.Population / 3
	switch e.layer {
	case uplands:
		return len(colony.Figures("forge")) > 0 && armedCount(colony) >= most && e.owned("mail", "armour") >= most/2
	case ironLayer:
		return e.owned(ironWeapons...) >= most && e.owned("armour", "steel_armour") >= most
	case caverns:
		return e.owned("steel_spear") >= most/2
	}
	return e.owned("steel_spear", "mithril_spear") >= most && e.owned("steel_armour", "mithril_armour") >= most
}

func (e *expedition) owned(items ...string) int { return countOwned(e.Colony, e.craftables, items...) }

func (e *expedition) approachForge() {
	if _, lit := e.Colony.Locate(litForge); lit {
		return
	}
	forge, found := e.Colony.Locate(coldForge)
	if !found {
		return
	}
	if way := e.Preview("connect %v", forge).Tiles; len(way) > 0 || !e.anyoneReaches(forge) {
		e.Order("connect %v", forge)
		for _, tile := range way {
			e.Order("priority %v 7", tile.At)
		}
		return
	}
	e.settleAtForge()
	prepared := e.plain || boss.Prepare(e.Turn)
	guarded := boss.Challenge(e.Turn, boss.Means{Traps: !e.plain, Force: true})
	if prepared && !guarded && e.isEquipped() {
		e.relightForge()
	}
}

func (e *expedition) anyoneReaches(p world.Point) bool {
	return slices.ContainsFunc(e.Colony.Colonists(), func(c view.Creature) bool {
		route, _ := e.Game.View().Route(c.ID, p)
		return route != nil
	})
}

// rejoinHearths mends the way to any hearth that a flood or a fall of rock has cut off.
func (e *expedition) rejoinHearths() {
	for _, hearth := range e.Colony.Figures("hearth") {
		if at := hearth.Tiles.Max; !e.anyoneReaches(at) {
			e.Order("connect %v", at)
		}
	}
}

// bypassFloodedCrossing sinks a second shaft beside the way through the last barrier, if water has gathered at its foot.
func (e *expedition) bypassFloodedCrossing() {
	const aside = 3
	if e.layer == uplands {
		return
	}
	bottom := e.barriers[e.layer-1].Bottom
	for x := range e.Colony.Bounds.Width() {
		dry := world.Pt(x, bottom+1)
		for isFloodedLadder(e.Colony.Cell(dry)) {
			dry = dry.Above()
		}
		bypass := world.Span(dry.Shift(aside, 0), world.Pt(x+aside, bottom+2))
		if dry.Y <= bottom && player.IsLadder(e.Colony.Cell(dry)) && e.needsOrder(bypass, player.IsLadder) {
			e.Order("dig %v %v", dry.Shift(1, -1), dry.Shift(aside, -1))
			e.Order("shaft %v", bypass)
		}
	}
}

func isFloodedLadder(c view.Cell) bool { return player.IsLadder(c) && c.Fill.Fluid != nil }

// rowsOf returns what is known to be a layer, without the margin of the barrier under it.
func (e *expedition) rowsOf(layer int) world.Rect {
	rows := e.Colony.Bounds
	rows.Min.Y = e.base.bottomRow() + 2
	if layer > uplands {
		rows.Min.Y = e.barriers[layer-1].Bottom + 1
	}
	if layer < len(e.barriers) {
		rows.Max.Y = e.barriers[layer].MarginTop() - 1
	}
	return rows
}

// layerOf returns the open layer that a tile is in, or else the one above it.
func (e *expedition) layerOf(p world.Point) (layer int) {
	for layer < e.layer && p.Y > e.barriers[layer].Bottom {
		layer++
	}
	return layer
}

// isInOpenLayer reports whether a tile can be dug without disturbing a barrier.
func (e *expedition) isInOpenLayer(p world.Point) bool {
	inBarrier := func(b view.Barrier) bool { return p.Y >= b.MarginTop() && (p.Y <= b.Bottom || !b.Crossed) }
	return !slices.ContainsFunc(e.barriers, inBarrier) && !boss.IsNearLair(e.Colony, p)
}

// shaftColumn returns where the way down comes into a layer.
func (e *expedition) shaftColumn(layer int) int {
	main := e.base.shaftTop().X
	if layer == uplands {
		return main
	}
	best := -1
	for x := range e.Colony.Bounds.Width() {
		p := world.Pt(x, e.barriers[layer-1].Bottom)
		under := e.Colony.Cell(p.Below())
		opens := player.IsOpen(e.Colony.Cell(p)) && player.IsOpen(under) && under.Fill.Fluid == nil
		if opens && (best < 0 || abs(x-main) < abs(best-main)) {
			best = x
		}
	}
	if best < 0 {
		return main
	}
	return best
}

// footColumn returns where the way down comes to the barrier under the deepest layer.
func (e *expedition) footColumn() int {
	column := e.shaftColumn(e.layer)
	row := e.rowsOf(e.layer).Max.Y + 1
	for away := range e.Colony.Bounds.Width() {
		for _, x := range [...]int{column - away, column + away} {
			if player.IsOpen(e.Colony.Cell(world.Pt(x, row))) {
				return x
			}
		}
	}
	return column
}

// sinkShaft carries the way down a few rows farther: straight, so that a hoist can use it, unless something is in the way.
func (e *expedition) sinkShaft() {
	const step = 6
	rows := e.rowsOf(e.layer)
	foot := world.Pt(e.shaftColumn(e.layer), rows.Min.Y)
	if e.layer == uplands {
		foot.Y = e.base.shaftTop().Y
	}
	for player.IsLadder(e.Colony.Cell(foot)) {
		foot = foot.Below()
	}
	next := world.Span(foot, foot.Shift(0, step-1))
	if foot.Y <= e.base.bottomRow()-1 || e.Colony.AnyCell(next, player.HasOrder) {
		return
	}
	obstructs := func(c view.Cell) bool {
		return c.Forbidden || c.Fill.Fluid != nil || player.HasTag(c, "ward") || c.Tile != nil && c.Tile.Falls
	}
	isClear := !e.Colony.AnyCell(world.Span(foot, foot.Below()), obstructs) && !e.Colony.AnyCell(next, boss.IsInLair)
	if isClear && e.Preview("shaft %v", foot).Danger == "" {
		accepted := e.Order("shaft %v", next)
		if accepted && len(e.Game.View().Scene(next).Cells[0].Order) > 0 {
			e.Order("priority %v 7", next)
			return
		}
	}
	e.detour(foot.X)
}

// detour digs a way to the top of the next barrier, whose back wall shows through the rock. It aims at
// another column each minute, since one may lie under a lake.
func (e *expedition) detour(column int) {
	const spacing, tries = 6, 9
	below := e.Colony.Bounds
	below.Min.Y = max(e.deepestLadderRow(), e.rowsOf(e.layer).Min.Y) + 1
	if e.Colony.AnyCell(below, player.HasOrder) {
		return
	}
	try := e.Game.Tick() / ticksPerMinute % tries
	goal := world.Pt(column+spacing*(try-tries/2), below.Min.Y)
	for below.Contains(goal.Below()) && !isBarrier(e.Colony.Cell(goal.Below())) {
		goal = goal.Below()
	}
	accepted := e.Order("connect %v", goal)
	if accepted {
		e.Order("priority %v 7", below)
	}
}

func isBarrier(c view.Cell) bool { return c.Back != nil && slices.Contains(c.Back.Tags, "barrier") }
