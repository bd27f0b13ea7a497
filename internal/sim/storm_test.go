package sim_test

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"colony/internal/sim"
	"colony/internal/sim/view"
	"colony/internal/tools/testgame"
	"colony/world"
)

var (
	stormSeeds = flag.Int("storm.seeds", testgame.Size(2, 3), "how many worlds are given random orders")
	stormFirst = flag.Int("storm.first", 1, "the first of their seeds")
	stormTicks = flag.Int("storm.ticks", 2000, "how long each storm lasts")
)

// storm gives random orders, cancellations and deaths to a generated world. It
// never uses force or move, which are allowed to strand a dwarf.
type storm struct {
	*testgame.Game
	dice     *world.Dice
	machines bool
}

func newStorm(t *testing.T, seed int) storm {
	t.Helper()
	g := testgame.New(t, sim.Options{Seed: uint64(seed), Size: world.Pt(80, 56), Difficulty: "peaceful"})
	g.OpenSandbox()
	g.CheckEvery = 50
	home := g.View().Overview().Home
	g.Order(fmt.Sprintf("spawn wood %v 100", home), fmt.Sprintf("spawn stone %v 60", home))
	g.Order(fmt.Sprintf("spawn grapple %v", home))
	if seed%3 == 0 {
		g.Order(fmt.Sprintf("spawn mule %v", home))
	}
	dice := world.NewDice(uint64(seed), "storm")
	if hasMachines(seed) {
		supplyMachines(g, dice)
	}
	return storm{g, dice, hasMachines(seed)}
}

func pick[T any](dice *world.Dice, from ...T) T { return from[dice.Below(len(from))] }

// randomCommand draws one command. Most are aimed near a dwarf, where they can do harm.
func (s storm) randomCommand() string {
	d := s.dice
	who := pick(d, s.View().Colonists()...)
	at := world.TileAt(who.Pos).Shift(d.Between(-6, 6), d.Between(-3, 5))
	area := func(width, height int) world.Rect {
		return world.Span(at, at.Shift(d.Between(-width, width), d.Below(height+1)))
	}
	if s.machines && d.Chance(45) {
		return machineCommand(s.View(), d, world.TileAt(who.Pos).Shift(d.Between(-5, 5), pick(d, 0, 0, 0, 1, -1)))
	}
	switch roll := d.Below(100); {
	case roll < 26:
		return fmt.Sprintf("dig %v", pick(d, area(8, 0), area(0, 8), area(4, 3)))
	case roll < 36:
		return fmt.Sprintf("shaft %v", area(0, 12))
	case roll < 46:
		return fmt.Sprintf("build wall %v", pick(d, area(3, 0), area(0, 4), area(2, 2)))
	case roll < 56:
		vertical := fmt.Sprintf("build ladder %v", area(0, 5))
		horizontal := fmt.Sprintf("build %s %v", pick(d, "platform", "rope", "door"), area(4, 0))
		return pick(d, vertical, horizontal)
	case roll < 60:
		return fmt.Sprintf("build %s %v", pick(d, "bed", "farm", "kitchen", "mason", "hearth", "torch"), area(2, 3))
	case roll < 70:
		return fmt.Sprintf("remove %v", area(4, 8))
	case roll < 78:
		return fmt.Sprintf("cancel %v", area(6, 6))
	case roll < 82:
		return fmt.Sprintf("stockpile %v %s", area(3, 3), pick(d, "", "stone", "food", "wood ore"))
	case roll < 85:
		return fmt.Sprintf("priority %v %d", area(5, 5), d.Between(1, 9))
	case roll < 90:
		return fmt.Sprintf("connect %v", at.Shift(d.Between(-10, 10), d.Below(14)))
	case roll < 92:
		return fmt.Sprintf("%s %v", pick(d, "harvest", "forbid"), area(4, 2))
	case roll < 94:
		return fmt.Sprintf("vein %v", at)
	case roll < 96:
		return fmt.Sprintf("%s %s %d", pick(d, "craft", "keep"), pick(d, "block", "meal", "pick"), d.Below(4))
	case roll < 98:
		return fmt.Sprintf("work %d %s %s", who.ID, pick(d, "dig", "build", "haul"), pick(d, "on", "on", "off"))
	case len(s.View().Colonists()) > 3:
		return fmt.Sprintf("kill %d", who.ID)
	}
	return fmt.Sprintf("spawn dwarf %v", s.View().Overview().Home)
}

// runSecond runs a second, perhaps after a command, and fails if anyone is stranded.
func (s storm) runSecond(t *testing.T) {
	if s.dice.Chance(25) {
		line := s.randomCommand()
		err := s.Try("%s", line)
		if err == nil {
			t.Logf("tick %d: %s", s.Tick(), line)
		}
	}
	s.Run(world.TicksPerSecond)
	for _, c := range s.View().Colonists() {
		if c.Stranded {
			s.Failf("%s (%s %d) is stranded", c.Name, c.Kind.Name, c.ID)
		}
	}
}

// checkUnharmed fails if anyone has fallen or is starving needlessly, or a building has collapsed.
func (s storm) checkUnharmed() testgame.Report {
	r := s.Wait(0)
	for _, entry := range r.Log {
		says := func(word string) bool { return strings.Contains(entry.Text, word) }
		if says("fall") || says("fell") || says("collapsed") {
			s.Failf("at tick %d: %s", entry.Tick, entry.Text)
		}
	}
	for _, c := range r.Creatures {
		if c.Needs["hunger"] >= 95 && c.Action != "eat" && s.foodInReach(c.ID, r) {
			s.Failf("%s is starving, with food in reach", c.Name)
		}
	}
	return r
}

// foodInReach reports whether a creature has a route to food from which it could
// walk home, were nothing forbidden. It tries that in a copy of the game.
func (s storm) foodInReach(id world.ID, r testgame.Report) bool {
	reach, _ := s.View().Reach(id)
	return slices.ContainsFunc(r.Items, func(item view.ReportedItem) bool {
		at := pointOf(item.Tile)
		kind, _ := s.Catalog().Kind(item.Kind)
		if !kind.Is("food") || !slices.Contains(reach, at) || s.View().Tile(at).Forbidden {
			return false
		}
		trial := s.Reloaded()
		trial.Order(fmt.Sprintf("spawn dwarf %v", at))
		return trial.Wait(world.TicksPerSecond).Stranded() == ""
	})
}

// unattendedOrders returns the orders that have no worker and no reason to wait.
func unattendedOrders(r testgame.Report) (tiles []view.Pair) {
	for _, o := range r.Orders {
		if o.Worker == 0 && o.Blocked == "" {
			tiles = append(tiles, o.Tile)
		}
	}
	return tiles
}

func isBusy(c view.ReportedCreature) bool { return c.Action != "idle" && c.Action != "chat" }

func countChangedTiles(before, after []string) (changed int) {
	for y, row := range after {
		for x := range row {
			if row[x] != before[y][x] {
				changed++
			}
		}
	}
	return changed
}

func TestStormOfOrdersBreaksNoPromise(t *testing.T) {
	const checkTicks, maxStalledTicks = 50, 400
	for seed := *stormFirst; seed < *stormFirst+*stormSeeds; seed++ {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			s := newStorm(t, seed)
			stalled := 0
			before := s.View().Report()
			for s.Tick() < *stormTicks {
				for range checkTicks / world.TicksPerSecond {
					s.runSecond(t)
				}
				r := s.checkUnharmed()
				// With every dwarf idle, an order that is not blocked must be taken up.
				stalled += checkTicks
				if slices.ContainsFunc(r.Creatures, isBusy) || len(unattendedOrders(r)) == 0 {
					stalled = 0
				}
				if stalled > maxStalledTicks {
					s.Failf("everyone is idle, and the orders at %v wait for no reason", unattendedOrders(r))
				}
			}
			changed := countChangedTiles(before.Map, s.View().Report().Map)
			t.Logf("%d tiles changed", changed)
			if changed == 0 {
				s.Failf("the storm changed no tile, so it has shown nothing")
			}
		})
	}
}
