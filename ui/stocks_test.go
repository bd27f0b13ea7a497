package ui

import (
	"testing"

	"colony/internal/sim/command"
	"colony/internal/sim/system"
)

func TestAnOrderIsTakenBack(t *testing.T) {
	p := inHall(t)
	p.aim(9, 3)
	p.press("d Enter Enter U")
	p.sees("Taken back: Dig, ")
	if p.tile(9, 3).Order != "" {
		t.Error("the mark is still there")
	}
	p.press("U")
	p.sees("no order to take back")
}

func TestStocksShowTheirTrend(t *testing.T) {
	game := scenario(t, hall)
	game.Step()
	for _, line := range []string{"build ladder 6,3", "dig 9,3"} {
		parsed, _ := command.Parse(line)
		if _, err := game.Do(parsed); err != nil {
			t.Fatal(err)
		}
	}
	for range system.TrendTicks {
		game.Step()
	}
	p := playing(t, 256, Options{Game: game})
	p.press("i")
	p.sees("1 ↓1", "1 ↑1", "Lately", "█")
}
