package steward

import (
	"colony/internal/sim/view"
	"colony/internal/tools/steward/internal/boss"
	"colony/internal/tools/steward/internal/player"
	"colony/world"
)

// outpostLength is the tiles from the shaft to the end of an outpost.
const outpostLength = 11

// buildOutpost keeps food, drink, wood and beds at the top of the deepest layer, since the climb
// home would otherwise take most of a miner's day. The stores of the one before are given up.
func (e *expedition) buildOutpost() {
	if e.layer == uplands {
		return
	}
	for layer := ironLayer; layer < e.layer; layer++ {
		outpost := e.outpost(layer)
		row := world.Span(outpost.base.tile(0, -outpostLength), outpost.base.tile(0, outpostLength))
		if e.Colony.AnyCell(row, func(c view.Cell) bool { return c.Stockpile }) {
			e.Order("cancel %v", row)
		}
	}
	outpost := e.outpost(e.layer)
	for _, side := range [...]int{1, -1} {
		if outpost.hasRoomOn(side) {
			outpost.buildBase(e.outpostRooms(side))
			return
		}
	}
}

// outpost returns a turn whose base is the top of a layer's shaft.
func (e *expedition) outpost(layer int) *turn {
	top := world.Pt(e.shaftColumn(layer), e.rowsOf(layer).Min.Y)
	return &turn{Turn: e.Turn, base: baseLayout{home: top.Shift(-2, -1)}}
}

func (t *turn) hasRoomOn(side int) bool {
	hall := world.Span(t.base.tile(0, side).Above(), t.base.tile(0, side*outpostLength).Below())
	return !t.Colony.AnyCell(hall, func(c view.Cell) bool {
		return c.Forbidden || boss.IsInLair(c) || c.Fill.Fluid != nil || player.HasTag(c, "ward") || c.Tile != nil && c.Tile.Name == "bedrock"
	})
}

func (e *expedition) outpostRooms(side int) []room {
	stretch := func(from, to int) room { return room{from: min(side*from, side*to), to: max(side*from, side*to)} }
	wood, food, hearth, beds := stretch(1, 1), stretch(2, 3), stretch(5, 5), stretch(6, outpostLength)
	wood.stockpile, wood.priority = "wood", 6
	food.stockpile, food.priority = "bread beer", 6
	hearth.build = "hearth"
	beds.build = "bed"
	if e.layer == ironLayer {
		return []room{wood, food}
	}
	return []room{wood, food, hearth, beds}
}
