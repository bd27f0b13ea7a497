package bench

import (
	"math"
	"slices"
	"strings"

	"colony/internal/game/life"
	"colony/internal/game/worldgen"
	"colony/world"
	"colony/world/fixed"
)

// district is the map for fifty dwarves: a hall, and four galleries whose ceilings
// are to be dug. Districts join on all four sides.
var district = strings.Fields(`
	...............H...............................H................
	...............H...............................H................
	###############H###############################H################
	####iii########H##########k####################H#######$$#######
	#####ii########H#########kkk###################H########$#######
	...............H...............................H................
	########..#####H###################..##########H################
	###############H######%%%%#####################H##kk############
	###############H#####%%%%%%####################H###k############
	...............H...............................H................
	###############H#########..####################H#########..#####
	##cc###########H###############iii#############H################
	###cc##########H################i##############H################
	...............H...............................H................
	####..#########H########################..#####H################
	###############H####$##########################H######%%%#######
	###############H###$$##########################H#####%%%%%######
	...............H...............................H................
	###############H###############################H################`)

const (
	districtWidth, districtHeight = 64, 19
	districtDwarves               = 50
	hallRow                       = 1
	// Under the districts is a sealed channel, where water runs.
	channelHeight = 5
)

var galleryRows = []int{5, 9, 13, 17}

// mine is a grid of districts that is about four times as wide as it is high.
type mine struct{ dwarves, districts, columns, rows int }

func newMine(dwarves int) mine {
	districts := (dwarves + districtDwarves - 1) / districtDwarves
	columns := int(math.Ceil(math.Sqrt(float64(districts) * 4 * districtHeight / districtWidth)))
	return mine{dwarves: dwarves, districts: districts, columns: columns, rows: (districts + columns - 1) / columns}
}

func (m mine) size() world.Point {
	return world.Pt(m.columns*districtWidth, m.rows*districtHeight+channelHeight+4)
}

// corner returns the top left tile of a district.
func (m mine) corner(number int) world.Point {
	return world.Pt(number%m.columns*districtWidth, 1+number/m.columns*districtHeight)
}

func (m mine) channel() world.Rect {
	return world.Span(world.Pt(0, m.size().Y-channelHeight-1), m.size().Shift(-1, -2))
}

func (m mine) letterAt(p world.Point) byte {
	switch row := p.Y - 1; {
	case m.channel().Contains(p):
		return '.'
	case row < 0 || row >= m.rows*districtHeight:
		return 'X'
	default:
		return district[row%districtHeight][p.X%districtWidth]
	}
}

// layout returns the mine's starting world.
func (m mine) layout(catalog *world.Catalog) (worldgen.Plan, error) {
	plan := worldgen.Plan{Name: "Bench", Ground: m.ground(catalog)}
	for district := range m.districts {
		addBuildingsAndItems(&plan, m.corner(district))
	}
	for number := range m.dwarves {
		plan.Creatures = append(plan.Creatures, m.dwarf(number))
	}
	return plan, nil
}

func (m mine) ground(catalog *world.Catalog) world.Ground {
	var byLetter [math.MaxUint8]world.TileID
	for _, tile := range catalog.Tiles() {
		if len(tile.Letter) == 1 {
			byLetter[tile.Letter[0]] = tile.ID
		}
	}
	g := world.Ground{Width: m.size().X, Height: m.size().Y}
	for p := range world.Span(world.Point{}, m.size().Shift(-1, -1)).Points() {
		g.Tiles = append(g.Tiles, byLetter[m.letterAt(p)])
		g.Backs = append(g.Backs, byLetter['#'])
		g.Seen = append(g.Seen, m.seen(p))
	}
	return g
}

// seen reports whether p is open or next to an open tile. As in a real game, the
// rest starts unseen.
func (m mine) seen(p world.Point) bool {
	for near := range p.Around(1).Points() {
		if near.X >= 0 && strings.IndexByte(".H", m.letterAt(near)) >= 0 {
			return true
		}
	}
	return false
}

// dwarf spreads a district's dwarves over its galleries and hall. Those in the hall are armed.
func (m mine) dwarf(number int) worldgen.Creature {
	rows := append(slices.Clone(galleryRows), hallRow)
	nth := number % districtDwarves
	x, y := 11+nth/len(rows)*4, rows[nth%len(rows)]
	birth := life.Birth{Randomize: true, Needs: []life.Factor{{Name: "hunger", Value: fixed.Int(number * 7 % 56)}}}
	if y == hallRow {
		birth.Gear = []string{"spear"}
	}
	return worldgen.Creature{Kind: "dwarf", At: m.corner(number/districtDwarves).Shift(x, y), Birth: birth}
}

func addBuildingsAndItems(plan *worldgen.Plan, corner world.Point) {
	for _, b := range []struct {
		kind string
		x    int
	}{{"mason", 2}, {"carpenter", 10}, {"hearth", 30}, {"kitchen", 34}, {"smelter", 50}, {"mason", 58}} {
		plan.Buildings = append(plan.Buildings, worldgen.Building{Kind: b.kind, At: corner.Shift(b.x, hallRow)})
	}
	for i, kind := range []string{"wood", "stone", "mushroom", "meal", "meal", "ale", "iron_ore", "coal"} {
		plan.Items = append(plan.Items, worldgen.Item{Kind: kind, At: corner.Shift(18+i, hallRow), Count: 20})
	}
}
