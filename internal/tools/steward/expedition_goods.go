package steward

import (
	"slices"

	"colony/internal/sim/view"
	"colony/internal/tools/steward/internal/boss"
	"colony/internal/tools/steward/internal/player"
	"colony/world"
)

var ironWeapons = []string{"spear", "crossbow", "steel_spear", "mithril_spear"}

// expeditionRooms lists what the base of an expedition should have, the most urgent first.
func expeditionRooms(population int) []room {
	rooms := plannedRooms(population)
	// Barley is half of its food.
	rooms = slices.DeleteFunc(rooms, func(r room) bool { return r.build == "farm" })
	// The beds leave room for a torch by their door.
	beds := &rooms[slices.IndexFunc(rooms, func(r room) bool { return r.build == "bed" })]
	beds.from, beds.to = beds.from+1, min(beds.to+1, wingLength)
	return slices.Insert(rooms, 0, room{floor: 0, from: -10, to: -2, build: "farm"})
}

// sowBarley plants a field beside the hearth, since mushrooms alone soon pall.
func (e *expedition) sowBarley() {
	field := world.Span(e.Colony.Home.Shift(4, 0), e.Colony.Home.Shift(12, 0))
	if len(e.Colony.Figures("brewery")) > 0 && e.hasFreeTile(field) {
		e.Order("build barley_field %v", field)
	}
}

// plantCoppice grows wood by the top of the chute, on the side that the barley leaves free.
func (e *expedition) plantCoppice() {
	const spareWood = 12
	if len(e.Colony.Figures("brewery")) == 0 || e.Colony.InStock("wood") < spareWood {
		return
	}
	for x := 3; x < wingLength-1; x++ {
		plot := e.Colony.Home.Shift(-x, 0)
		if !e.isFloor(plot) || !e.hasFreeTile(plot.Around(0)) {
			continue
		}
		accepted := e.Order("build coppice %v", plot)
		if accepted {
			return
		}
	}
}

// stockTargets lists the goods to keep, from the metals that the open layers have.
func (e *expedition) stockTargets() []stockTarget {
	lacking := func(dwarves int, better ...string) int { return max(dwarves-e.owned(better...), 0) }
	everyone := e.Colony.Population
	diggers := min(everyone, 4)
	archers := 0
	if !e.plain {
		archers = everyone / 4
	}
	// Copper is not worth the work once iron is at hand.
	copperFor := func(dwarves int, better ...string) int {
		if e.layer > uplands {
			return 0
		}
		return lacking(dwarves, better...)
	}
	targets := []stockTarget{
		{item: "meal", count: everyone + 4, priority: 7},
		{item: "ale", count: everyone/2 + 3, priority: 7},
		{item: "bread", count: everyone, priority: 6},
		{item: "beer", count: everyone + 3, priority: 7},
		{item: "club", count: lacking(everyone, append([]string{"maul"}, ironWeapons...)...), priority: 7},
		{item: "copper_pick", count: copperFor(diggers, "pick", "steel_pick"), priority: 6},
		{item: "maul", count: copperFor(everyone/2, ironWeapons...), priority: 5},
		{item: "mail", count: copperFor(everyone, "armour", "steel_armour"), priority: 5},
	}
	if e.layer >= ironLayer {
		targets = append(targets,
			stockTarget{item: "block", count: 2, priority: 4}, // for the inspired
			stockTarget{item: "plank", count: 2, priority: 4},
			stockTarget{item: "pick", count: lacking(diggers, "steel_pick"), priority: 7},
			stockTarget{item: "crossbow", count: archers, priority: 5},
			stockTarget{item: "spear", count: lacking(everyone-archers, "steel_spear"), priority: 6},
			stockTarget{item: "armour", count: lacking(everyone, "steel_armour"), priority: 6},
		)
	}
	if e.layer >= caverns {
		targets = append(targets, stockTarget{item: "steel_spear", count: everyone - archers, priority: 6})
	}
	if e.layer >= caverns && 2*e.owned("steel_spear") >= everyone-archers {
		targets = append(targets, stockTarget{item: "steel_armour", count: everyone, priority: 5})
	}
	if e.layer == roots {
		targets = append(targets,
			stockTarget{item: "mithril_bar", count: 6, priority: 6},
			stockTarget{item: "gold_bar", count: 2, priority: 6},
		)
	}
	return targets
}

// seam is a kind of vein, and the layer to seek it in.
type seam struct {
	vein  string
	layer int
}

// wantedSeams lists the ores that the colony is short of, the most urgent first.
func (e *expedition) wantedSeams() (seams []seam) {
	colony := e.Colony
	want := func(vein string, layer, count int, items ...string) {
		if e.layer >= layer && colony.InStock(items...) < count {
			seams = append(seams, seam{vein: vein, layer: layer})
		}
	}
	if e.layer == uplands {
		want("copper_vein", uplands, 8, "copper_ore", "copper_bar")
	}
	want("mithril_vein", roots, 6, "mithril_ore", "mithril_bar")
	want("gold_vein", caverns, 2, "gold_ore", "gold_bar")
	if e.owned("steel_armour") < colony.Population {
		want("iron_vein", ironLayer, 14, "iron_ore", "iron_bar")
	}
	want("coal_vein", ironLayer, 20+10*(e.layer-ironLayer), "coal")
	return seams
}

// mineOres digs the ore that is short, if any has been seen, and otherwise looks for it.
func (e *expedition) mineOres() {
	const minWood = 6 // for ladders
	pending := e.Colony.CountMarked(func(c view.Cell) bool { return c.Order == "dig" && c.Blocked != "unreachable" })
	if pending > 4*e.Colony.Population || e.Colony.InStock("wood") < minWood {
		return
	}
	sought := map[int]bool{}
	for _, s := range e.wantedSeams() {
		column := e.shaftColumn(s.layer)
		unseen := e.prospects(s.layer)
		distance := func(p world.Point) int { return abs(p.X - column) }
		// All that is mined must be carried to the shaft, so the rock near that is searched before a far vein is dug.
		reach := e.Colony.Bounds.Width()
		for _, p := range unseen {
			reach = min(reach, distance(p)+prospectSpacing)
		}
		isNear := func(p world.Point) bool { return abs(p.X-e.shaftColumn(e.layerOf(p))) <= reach && e.isInOpenLayer(p) }
		// A vein has room for only one or two miners, so one is worked on each side of the shaft.
		west := e.digVein(s.vein, func(p world.Point) bool { return p.X < column && isNear(p) })
		east := e.digVein(s.vein, func(p world.Point) bool { return p.X >= column && isNear(p) })
		if !west && !east && !sought[s.layer] && e.Colony.CountCells(e.rowsOf(s.layer), player.HasOrder) <= maxProspectMarks {
			sought[s.layer] = true
			e.connectToBest(unseen, func(p world.Point) int { return distance(p) + p.Y/2 })
		}
	}
}

const (
	prospectSpacing  = 12 // columns
	maxProspectMarks = 30
)

// prospects lists the unseen points of a coarse grid in a layer, little deeper than the ladders go.
func (e *expedition) prospects(layer int) (points []world.Point) {
	const spacingY = 3
	rows := e.rowsOf(layer)
	column := e.shaftColumn(layer)
	for y := rows.Min.Y + 2; y <= min(rows.Max.Y, max(e.deepestLadderRow(), rows.Min.Y)+2*spacingY); y += spacingY {
		for x := column % prospectSpacing; x <= rows.Max.X; x += prospectSpacing {
			p := world.Pt(x, y)
			if c := e.Colony.Cell(p); player.IsUnseen(c) && !player.HasOrder(c) && !c.Forbidden && !e.isNearVault(p) && !boss.IsNearLair(e.Colony, p) {
				points = append(points, p)
			}
		}
	}
	return points
}
