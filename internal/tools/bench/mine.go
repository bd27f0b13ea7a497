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

// The mines. Each differs from the standard one only in what its comment says.
const (
	Standard    = "standard"
	FarFood     = "far_food"     // all the food is in the first district, at a corner, and the dwarves are hungrier
	Grapples    = "grapples"     // every dwarf wears a grapple
	SingleShaft = "single_shaft" // one shaft joins the rows of districts
	Machines    = "machines"     // each district has conveyors, pumps and wired gates at work
)

// Mines lists the names of the mines.
func Mines() []string { return []string{Standard, FarFood, Grapples, SingleShaft, Machines} }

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
	districtWidth        = 64
	districtDwarves      = 50
	hallRow              = 1
	westShaft, eastShaft = 15, 47
	// Under the districts is a sealed channel, where water runs.
	channelHeight = 5
)

var galleryRows = []int{5, 9, 13, 17}

// mine is a grid of districts that is about four times as wide as it is high.
type mine struct {
	name     string
	district []string // the map of each

	dwarves, districts, columns, rows int
}

func newMine(name string, dwarves int) mine {
	m := mine{name: name, district: district, dwarves: dwarves}
	if name == Machines {
		m.district = slices.Concat(district, machineFloor)
	}
	m.districts = (dwarves + districtDwarves - 1) / districtDwarves
	m.columns = int(math.Ceil(math.Sqrt(float64(m.districts) * 4 * float64(len(m.district)) / districtWidth)))
	m.rows = (m.districts + m.columns - 1) / m.columns
	return m
}

func (m mine) size() world.Point {
	return world.Pt(m.columns*districtWidth, m.rows*len(m.district)+channelHeight+4)
}

// corner returns the top left tile of a district.
func (m mine) corner(number int) world.Point {
	return world.Pt(number%m.columns*districtWidth, 1+number/m.columns*len(m.district))
}

func (m mine) channel() world.Rect {
	return world.Span(world.Pt(0, m.size().Y-channelHeight-1), m.size().Shift(-1, -2))
}

func (m mine) letterAt(p world.Point) byte {
	switch row := p.Y - 1; {
	case m.channel().Contains(p):
		return '.'
	case row < 0 || row >= m.rows*len(m.district):
		return 'X'
	case m.name == SingleShaft && row%len(m.district) == len(m.district)-1 && p.X != m.columns/2*districtWidth+westShaft:
		return '#'
	default:
		return m.district[row%len(m.district)][p.X%districtWidth]
	}
}

// layout returns the mine's starting world.
func (m mine) layout(catalog *world.Catalog) (worldgen.Plan, error) {
	plan := worldgen.Plan{Name: "Bench", Ground: m.ground(catalog)}
	for district := range m.districts {
		m.addBuildingsAndItems(&plan, m.corner(district))
	}
	if m.name == FarFood {
		m.addLarder(&plan)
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
	hunger := number * 7 % 56
	if m.name == FarFood {
		hunger += 10 // so that one in four is hungry within 500 ticks
	}
	birth := life.Birth{Randomize: true, Needs: []life.Factor{{Name: "hunger", Value: fixed.Int(hunger)}}}
	if y == hallRow {
		birth.Gear = []string{"spear"}
	}
	if m.name == Grapples {
		birth.Gear = append(birth.Gear, "grapple")
	}
	return worldgen.Creature{Kind: "dwarf", At: m.corner(number/districtDwarves).Shift(x, y), Birth: birth}
}

func (m mine) addBuildingsAndItems(plan *worldgen.Plan, corner world.Point) {
	for _, b := range []struct {
		kind string
		x    int
	}{{"mason", 2}, {"carpenter", 10}, {"hearth", 30}, {"kitchen", 34}, {"smelter", 50}, {"mason", 58}} {
		plan.Buildings = append(plan.Buildings, worldgen.Building{Kind: b.kind, At: corner.Shift(b.x, hallRow)})
	}
	if m.name == Machines {
		addMachines(plan, corner)
	}
	for i, kind := range []string{"wood", "stone", "mushroom", "meal", "meal", "ale", "iron_ore", "coal"} {
		if m.name == FarFood && (kind == "mushroom" || kind == "meal") {
			continue
		}
		plan.Items = append(plan.Items, worldgen.Item{Kind: kind, At: corner.Shift(18+i, hallRow), Count: 20})
	}
}

// addLarder spreads a meal for each dwarf over the stockpile in the first district's hall.
func (m mine) addLarder(plan *worldgen.Plan) {
	const firstTile, tiles = 26, 3
	for x := range tiles {
		at := m.corner(0).Shift(firstTile+x, hallRow)
		plan.Items = append(plan.Items, worldgen.Item{Kind: "meal", At: at, Count: m.dwarves/tiles + 1})
	}
}
