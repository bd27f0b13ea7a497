package describe

import (
	"fmt"

	"colony/internal/text"
	"colony/ui/internal/mapview"
	"colony/world"
)

// Day returns the day of a tick, from 1.
func Day(tick int) int { return tick/world.TicksPerDay + 1 }

// DayAndHour is like "Day 3, dusk".
func DayAndHour(tick int) string {
	return fmt.Sprintf("Day %d, %s", Day(tick), mapview.TimeOfDay(tick))
}

// Duration is how long some ticks take at 1x, as 4:05 or 1:04:05.
func Duration(ticks int) string { return text.Duration(ticks / world.TicksPerSecond) }
