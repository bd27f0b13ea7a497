package ui

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"colony/ui/internal/mapview"
	"colony/world"
)

func dayOf(tick int) int { return tick/world.TicksPerDay + 1 }

func dayAndHour(tick int) string {
	return fmt.Sprintf("Day %d, %s", dayOf(tick), mapview.TimeOfDay(tick))
}

// clockTime is how long some ticks take at 1x, as 4:05 or 1:04:05.
func clockTime(ticks int) string {
	seconds := ticks / world.TicksPerSecond
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

var errNotATime = errors.New(`a time is like 12:30, 1:02:30, "day 3", "tick 450", "start" or "end"`)

// parseTime returns the tick that a player means. One past the end stands for the end.
func parseTime(typed string, end int) (tick int, err error) {
	typed = strings.ToLower(strings.TrimSpace(typed))
	var total float64 // which no typed number overflows
	number := func(digits string) float64 {
		n, notWhole := strconv.ParseUint(strings.TrimSpace(digits), 10, 64)
		if notWhole != nil {
			err = errNotATime
		}
		return float64(n)
	}
	switch parts := strings.Split(typed, ":"); {
	case typed == "start":
	case typed == "end":
		return end, nil
	case strings.HasPrefix(typed, "day"):
		total = (number(typed[len("day"):]) - 1) * world.TicksPerDay
	case strings.HasPrefix(typed, "tick"):
		total = number(typed[len("tick"):])
	case len(parts) == 2 || len(parts) == 3:
		for _, part := range parts {
			total = total*60 + number(part)*world.TicksPerSecond
		}
	default:
		err = errNotATime
	}
	return int(min(max(total, 0), float64(end))), err
}
