package bench

import (
	"cmp"
	"fmt"
	"slices"

	"colony/internal/sim"
	"colony/internal/sim/command"
	"colony/internal/text"
)

// MaxDwarves is as many dwarves as the largest world has room for.
const MaxDwarves = 100_000

// Colony is a game in the benchmark's mine. Call GiveOrders before each tick to keep it busy.
type Colony struct {
	*sim.Game
	mine mine
}

// NewColony lays out the standard mine for some dwarves. The options may add mods.
func NewColony(dwarves int, options sim.Options) (*Colony, error) {
	return NewColonyIn(Standard, dwarves, options)
}

// NewColonyIn is [NewColony] for any of the [Mines].
func NewColonyIn(name string, dwarves int, options sim.Options) (*Colony, error) {
	if !slices.Contains(Mines(), name) {
		return nil, text.Unknown("mine", name, Mines())
	}
	if dwarves < 1 || dwarves > MaxDwarves {
		return nil, fmt.Errorf("there can be from 1 to %d dwarves, not %d", MaxDwarves, dwarves)
	}
	m := newMine(name, dwarves)
	options.Seed = cmp.Or(options.Seed, 1)
	options.Layout = m.layout
	game, err := sim.New(options)
	return &Colony{game, m}, err
}

// GiveOrders gives the orders that are due before the next tick.
func (c *Colony) GiveOrders() error {
	for _, line := range c.mine.orders(c.Tick()) {
		parsed, err := command.Parse(line)
		if err == nil {
			_, err = c.Do(parsed)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", line, err)
		}
	}
	return nil
}
