package bench

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"colony/internal/game/life"
	"colony/internal/game/worldgen"
	"colony/internal/sim"
	"colony/world"
	"colony/world/fixed"
)

// district is the home and the work of fifty dwarves: a hall, and four galleries
// whose ceilings are to be dug. Districts join on all four sides.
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

// MostDwarves is as many as the largest world has room for.
const MostDwarves = 100_000

// mine is districts in a grid that is about four times as wide as it is high.
type mine struct{ dwarves, columns, rows int }

func newMine(dwarves int) mine {
	districts := (dwarves + districtDwarves - 1) / districtDwarves
	columns := int(math.Ceil(math.Sqrt(float64(districts) * 4 * districtHeight / districtWidth)))
	return mine{dwarves, columns, (districts + columns - 1) / columns}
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

func (m mine) layout(catalog *world.Catalog) (plan worldgen.Plan, err error) {
	var tiles [math.MaxUint8]world.TileID
	for _, tile := range catalog.Tiles() {
		if len(tile.Letter) == 1 {
			tiles[tile.Letter[0]] = tile.ID
		}
	}
	plan = worldgen.Plan{Name: "Bench", Ground: world.Ground{Width: m.size().X, Height: m.size().Y}}
	for p := range world.Span(world.Point{}, m.size().Shift(-1, -1)).Points() {
		seen := false // as in a real game, only what lies open, and its walls
		for near := range p.Around(1).Points() {
			seen = seen || near.X >= 0 && strings.IndexByte(".H", m.letterAt(near)) >= 0
		}
		g := &plan.Ground
		g.Tiles, g.Backs, g.Seen = append(g.Tiles, tiles[m.letterAt(p)]), append(g.Backs, tiles['#']), append(g.Seen, seen)
	}
	for dwarf := range m.dwarves {
		corner, nth := m.corner(dwarf/districtDwarves), dwarf%districtDwarves
		if nth == 0 {
			furnish(&plan, corner)
		}
		at := corner.Shift(11+nth/5*4, append(galleryRows, hallRow)[nth%5])
		birth := life.Birth{Chance: true, Needs: []life.Factor{{Name: "hunger", Value: fixed.Int(dwarf * 7 % 56)}}}
		if nth%5 == 4 {
			birth.Gear = []string{"spear"}
		}
		plan.Creatures = append(plan.Creatures, worldgen.Creature{Kind: "dwarf", At: at, Birth: birth})
	}
	return plan, nil
}

func furnish(plan *worldgen.Plan, corner world.Point) {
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

// orders returns the commands that are given before a tick.
func (m mine) orders(tick int) (lines []string) {
	const pourTicks, firstRaid, raidTicks, dwarvesToARaider = 50, 150, 300, 100
	districts := (m.dwarves + districtDwarves - 1) / districtDwarves
	area := func(corner world.Point, x, y, width, height int) string {
		return fmt.Sprint(corner.Shift(x, y), " ", corner.Shift(x+width-1, y+height-1))
	}
	if tick == 0 {
		for number := range districts {
			corner := m.corner(number)
			for _, y := range galleryRows {
				lines = append(lines, "dig "+area(corner, 0, y-2, districtWidth, 2), "stockpile "+area(corner, 16, y, 6, 1), "stockpile "+area(corner, 48, y, 6, 1))
			}
			lines = append(lines, "stockpile "+area(corner, 16, hallRow, 13, 1))
		}
		for _, product := range []string{"block", "plank", "iron_bar", "meal"} {
			lines = append(lines, fmt.Sprint("craft ", product, " ", m.dwarves, " priority 6"))
		}
	}
	for column := range m.columns {
		if corner := m.channel().Min.Shift(column*districtWidth, 0); (tick+column)%pourTicks == 0 {
			lines = append(lines, "set water "+area(corner, 0, 0, 4, channelHeight), "set air "+area(corner, 24, 0, 16, channelHeight))
		}
	}
	if tick%raidTicks == firstRaid {
		// They come in bands of up to five, at the hall's end of one district in ten.
		for left, number := max(m.dwarves/dwarvesToARaider, 1), 0; left > 0; left, number = left-5, number+10 {
			lines = append(lines, fmt.Sprint("spawn goblin ", m.corner(number).Shift(0, hallRow), " ", min(left, 5)))
		}
	}
	return lines
}

// Colony is a working mine, with the orders that keep it so.
type Colony struct {
	*sim.Game
	mine mine
}

// NewColony lays out a mine for some dwarves. The options may add mods.
func NewColony(dwarves int, options sim.Options) (*Colony, error) {
	if dwarves < 1 || dwarves > MostDwarves {
		return nil, fmt.Errorf("there can be from 1 to %d dwarves, not %d", MostDwarves, dwarves)
	}
	m := newMine(dwarves)
	options.Seed, options.Layout = cmp.Or(options.Seed, 1), m.layout
	game, err := sim.New(options)
	return &Colony{game, m}, err
}

// Direct gives the orders that are due before the next tick.
func (c *Colony) Direct() error {
	for _, line := range c.mine.orders(c.Tick()) {
		command, err := sim.Parse(line)
		if err == nil {
			_, err = c.Do(command)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", line, err)
		}
	}
	return nil
}
