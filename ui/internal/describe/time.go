package describe

import (
	"fmt"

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
func Duration(ticks int) string {
	seconds := ticks / world.TicksPerSecond
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
