package crossing

import (
	"slices"
	"strings"

	"colony/internal/sim/view"
	"colony/internal/tools/steward/internal/player"
	"colony/world"
)

// pumpReach is how far apart the ends of a pump can be.
const pumpReach = 12

// tile returns the tile in a column and a row, which is counted from the barrier's top.
func (s site) tile(x, row int) world.Point { return world.Pt(x, s.Top+row) }

func (s site) cell(x, row int) view.Cell { return s.Colony.Cell(s.tile(x, row)) }

func (s site) hasTile(x, row int, name string) bool {
	c := s.cell(x, row)
	return c.Tile != nil && c.Tile.Name == name
}

func (s site) hasFluid(x, row int, fluid string) bool {
	fill := s.cell(x, row).Fill
	return fill.Level > 0 && fill.Fluid.Name == fluid
}

// nearestColumn returns the column nearest to the main shaft that suits a plan, and has a way out below.
func (s site) nearestColumn(suits func(x int) bool) (column int, found bool) {
	for distance := range s.Colony.Bounds.Width() {
		for _, x := range [...]int{s.column - distance, s.column + distance} {
			if suits(x) && s.hasExit(x) {
				return x, true
			}
		}
	}
	return 0, false
}

// approach orders a way to the tile over the barrier in a column, and reports whether there is one.
func (s site) approach(x int) (done bool) {
	p := s.tile(x, -1)
	c := s.Colony.Cell(p)
	if c.Forbidden {
		s.Order("cancel %v", p)
	}
	if player.HasOrder(c) {
		return false
	}
	if player.IsOpen(c) && len(s.Preview("connect %v", p).Tiles) <= 1 {
		return true
	}
	s.Order("connect %v", p)
	return false
}

// descend orders a way to a column, and then a shaft from the barrier's top to a row. It reports whether both are done.
func (s site) descend(x, row int) (done bool) {
	reached := s.approach(x)
	if !reached {
		return false
	}
	return s.orderDig("shaft", world.Span(s.tile(x, 0), s.tile(x, row)))
}

// orderDig orders a dig or a shaft on each tile of an area that lacks it, and reports whether none does.
func (s site) orderDig(verb string, area world.Rect) (done bool) {
	finished := player.IsOpen
	if verb == "shaft" {
		finished = player.IsLadder
	}
	done = true
	for p := range area.Points() {
		c := s.Colony.Cell(p)
		if finished(c) {
			continue
		}
		done = false
		if c.Forbidden {
			s.Order("cancel %v", p)
		}
		if !player.HasOrder(c) {
			s.Order("%s %v", verb, p)
			s.Order("priority %v 7", p)
		}
	}
	return done
}

// sinkThrough sinks a shaft from a row to the far side, and then sends a dwarf down it.
func (s site) sinkThrough(x, row int) {
	foot := world.Pt(x, s.Bottom+1)
	shaft := world.Span(s.tile(x, row), foot)
	if s.meetsFluid(foot) || s.meetsFluid(foot.Above()) {
		// A forbidden foot has the next turn choose another place.
		s.Order("cancel %v", shaft)
		s.Order("forbid %v", foot)
		return
	}
	sunk := s.orderDig("shaft", shaft)
	if !sunk {
		return
	}
	settlers := s.Colony.Figures("settler")
	slices.SortStableFunc(settlers, func(a, b view.Figure) int { return b.Tiles.Max.Y - a.Tiles.Max.Y })
	for _, settler := range settlers {
		accepted := s.Order("move %d %v", settler.ID, foot)
		if accepted {
			return
		}
	}
}

// meetsFluid reports whether a tile is flooded, or its dig waits for fluid that lies beside it.
func (s site) meetsFluid(p world.Point) bool {
	c := s.Colony.Cell(p)
	if c.Blocked == "would_trap" && player.IsOpen(s.Colony.Cell(p.Above())) && s.Colony.Cell(p.Above()).Fill.Level == 0 {
		return strings.HasPrefix(s.Game.View().Tile(p).Why, "The rock is")
	}
	return c.Fill.Level == world.FullLevel && s.Colony.Cell(p.Shift(1, 0)).Fill.Level+s.Colony.Cell(p.Shift(-1, 0)).Fill.Level > 0
}

// pump orders a pump and its planks, unless it is there or planned.
func (s site) pump(intake, outlet world.Point) {
	const planks = 2
	if slices.ContainsFunc(s.Colony.Figures("pump"), func(f view.Figure) bool { return slices.Contains(f.Ends, outlet) }) {
		return
	}
	if s.Colony.InStock("plank") < planks && !s.IsCrafting("plank") {
		s.Order("craft plank %d priority 7", planks)
	}
	if !player.HasOrder(s.Colony.Cell(outlet)) {
		s.Order("build pump %v %v", intake, outlet)
		s.Order("priority %v 7", outlet)
	}
}

// hasExit reports whether a shaft in a column has not been given up, just under the barrier.
func (s site) hasExit(x int) bool { return !s.Colony.Cell(world.Pt(x, s.Bottom+1)).Forbidden }

// send moves the first colonist who can get to a tile, and reports whether any can.
func (s site) send(to world.Point) bool {
	return slices.ContainsFunc(s.Colony.Colonists(), func(c view.Creature) bool {
		return c.Kind.Is("settler") && s.Order("move %d %v", c.ID, to)
	})
}

// hasBackWall reports whether the wall behind a tile is of some kind.
func (s site) hasBackWall(x, row int, name string) bool {
	wall := s.cell(x, row).Back
	return wall != nil && wall.Name == name
}

// orderTile orders a tile to be built, unless it is there or planned.
func (s site) orderTile(name string, x, row int) {
	if !s.hasTile(x, row, name) && s.cell(x, row).Planned == nil {
		s.Order("build %s %v", name, s.tile(x, row))
		s.Order("priority %v 7", s.tile(x, row))
	}
}
