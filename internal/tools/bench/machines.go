package bench

import (
	"fmt"
	"strings"

	"colony/internal/game/worldgen"
	"colony/world"
)

// machineFloor lies under each district of the mine of machines. A passage leads each way
// from each shaft, over three gates, to a basin. A pump drains that into the sealed sump beneath it.
var machineFloor = strings.Fields(`
	####...........H...........#########...........H...........#####
	####...##.#.#.#H#.#.#.##...#########...##.#.#.#H#.#.#.##...#####
	###############H###############################H################
	####...########H########...#########...########H########...#####
	###############H###############################H################`)

const (
	basinRow, sumpRow = 20, 22
	basinWidth        = 3
)

// A passage is one of the four on a machine floor. Its places are from the district's corner.
type passage struct {
	shaft   int
	side    int // -1 if it leads west, and 1 if east
	gallery int // the row of its tripwire
	plate   world.Point
}

// Raids come in at the west end of the hall, over the first two plates.
var passages = []passage{
	{shaft: westShaft, side: -1, gallery: 5, plate: world.Pt(1, hallRow)},
	{shaft: westShaft, side: 1, gallery: 9, plate: world.Pt(7, hallRow)},
	{shaft: eastShaft, side: -1, gallery: 13, plate: world.Pt(42, 9)},
	{shaft: eastShaft, side: 1, gallery: 17, plate: world.Pt(52, 13)},
}

// at returns the tile of a row that is some way along the passage.
func (p passage) at(distance, row int) world.Point { return world.Pt(p.shaft+p.side*distance, row) }

// pool formats the passage's basin or sump for a command.
func (p passage) pool(corner world.Point, row int) string {
	return area(within(corner, p.at(10, row)).Shift(-1, 0), basinWidth, 1)
}

// A circuit is a source of signals, and the gate that it opens.
type circuit struct {
	kind         string
	source, gate world.Point
}

func (p passage) circuits() []circuit {
	return []circuit{
		{"plate", p.plate, p.at(2, basinRow)},
		{"tripwire", p.at(3, p.gallery), p.at(4, basinRow)},
		{"float", p.at(10, sumpRow), p.at(6, basinRow)},
	}
}

func addMachines(plan *worldgen.Plan, corner world.Point) {
	place := func(kind string, at world.Point) {
		plan.Buildings = append(plan.Buildings, worldgen.Building{Kind: kind, At: within(corner, at)})
	}
	span := func(kind string, from, to world.Point) {
		plan.Buildings = append(plan.Buildings, worldgen.Building{Kind: kind, At: within(corner, from), To: new(within(corner, to))})
	}
	span("chute", world.Pt(westShaft, 5), world.Pt(westShaft, 17))
	span("hoist", world.Pt(eastShaft, 17), world.Pt(eastShaft, hallRow))
	for _, p := range passages {
		span("pump", p.at(9, basinRow), p.at(9, sumpRow))
		for _, c := range p.circuits() {
			place(c.kind, c.source)
			place("gate", c.gate)
		}
	}
}

// machineOrders sets the machines up, and keeps the pumps in work. In each district in
// turn, it fills the basins and empties the sumps.
func (m mine) machineOrders(tick int) (lines []string) {
	const interval = 100
	for district := range m.districts {
		corner := m.corner(district)
		if tick == 0 {
			lines = append(lines, machineSetup(corner)...)
		}
		if tick == 0 || (tick+district)%interval == 0 {
			for _, p := range passages {
				lines = append(lines, "set water "+p.pool(corner, basinRow), "set air "+p.pool(corner, sumpRow))
			}
		}
	}
	return lines
}

// machineSetup lays a district's wires, has its pumps come first, and puts its stockpiles where the conveyors end.
func machineSetup(corner world.Point) []string {
	lines := []string{
		"stockpile " + area(corner.Shift(westShaft-12, 17), 12, 1),
		"stockpile " + area(corner.Shift(westShaft+1, 17), 12, 1),
		"stockpile " + area(corner.Shift(eastShaft-10, hallRow), 10, 1),
	}
	for _, p := range passages {
		// At the priority of digging, the pumps would be too far off to get a worker.
		const raisePriority = 3
		lines = append(lines, fmt.Sprintf("press %v %d", within(corner, p.at(9, basinRow)), raisePriority))
		for _, c := range p.circuits() {
			lines = append(lines, fmt.Sprintf("wire %v %v", within(corner, c.source), within(corner, c.gate)))
		}
	}
	return lines
}

// within converts a place in a district to one in the mine.
func within(corner, place world.Point) world.Point { return corner.Shift(place.X, place.Y) }
