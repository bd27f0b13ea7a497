package bench

import (
	"fmt"

	"colony/world"
)

// orders returns the commands to give before a tick.
func (m mine) orders(tick int) (lines []string) {
	const firstRaid, raidInterval = 150, 300
	if tick == 0 {
		lines = m.workOrders()
	}
	lines = append(lines, m.waterOrders(tick)...)
	if m.name == Machines {
		lines = append(lines, m.machineOrders(tick)...)
	}
	if tick%raidInterval == firstRaid {
		lines = append(lines, m.raidOrders()...)
	}
	return lines
}

func (m mine) workOrders() (lines []string) {
	for district := range m.districts {
		corner := m.corner(district)
		for _, y := range galleryRows {
			lines = append(lines, "dig "+area(corner.Shift(0, y-2), districtWidth, 2))
			if m.name != Machines { // which has its stockpiles at the ends of its conveyors
				lines = append(lines, "stockpile "+area(corner.Shift(16, y), 6, 1), "stockpile "+area(corner.Shift(48, y), 6, 1))
			}
		}
		lines = append(lines, "stockpile "+area(corner.Shift(16, hallRow), 13, 1))
	}
	for _, product := range []string{"block", "plank", "iron_bar", "meal"} {
		lines = append(lines, fmt.Sprintf("craft %s %d priority 6", product, m.dwarves))
	}
	return lines
}

// waterOrders keeps water flowing in the channel. Under each column of districts in
// turn, it fills one stretch and drains another.
func (m mine) waterOrders(tick int) (lines []string) {
	const interval = 50
	for column := range m.columns {
		if (tick+column)%interval == 0 {
			corner := m.channel().Min.Shift(column*districtWidth, 0)
			lines = append(lines,
				"set water "+area(corner, 4, channelHeight),
				"set air "+area(corner.Shift(24, 0), 16, channelHeight),
			)
		}
	}
	return lines
}

// raidOrders spawns goblins in bands, at the end of the hall of one district in ten.
func (m mine) raidOrders() (lines []string) {
	const dwarvesPerGoblin, bandSize, districtsPerBand = 100, 5, 10
	remaining := max(m.dwarves/dwarvesPerGoblin, 1)
	for district := 0; remaining > 0; district += districtsPerBand {
		at := m.corner(district).Shift(0, hallRow)
		lines = append(lines, fmt.Sprintf("spawn goblin %v %d", at, min(remaining, bandSize)))
		remaining -= bandSize
	}
	return lines
}

// area formats a rectangle for a command.
func area(topLeft world.Point, width, height int) string {
	return fmt.Sprint(topLeft, " ", topLeft.Shift(width-1, height-1))
}
