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

func (s site) look(x, row int) view.Cell { return s.Colony.Cell(s.tile(x, row)) }

func (s site) isA(x, row int, name string) bool {
	c := s.look(x, row)
	return c.Tile != nil && c.Tile.Name == name
}

func (s site) holds(x, row int, fluid string) bool {
	fill := s.look(x, row).Fill
	return fill.Level > 0 && fill.Fluid.Name == fluid
}

// nearestColumn returns the column nearest to the main shaft that suits a plan, and has a way out below.
func (s site) nearestColumn(suits func(x int) bool) (column int, found bool) {
	for distance := range s.Colony.Bounds.Width() {
		for _, x := range [...]int{s.column - distance, s.column + distance} {
			if suits(x) && !s.Colony.Cell(world.Pt(x, s.Bottom+1)).Forbidden {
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

// carve orders a dig or a shaft on each tile of an area that lacks it, and reports whether none does.
func (s site) carve(verb string, area world.Rect) (done bool) {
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
	if !s.carve("shaft", shaft) {
		return
	}
	settlers := s.Colony.Figures("settler")
	slices.SortStableFunc(settlers, func(a, b view.Figure) int { return b.Tiles.Max.Y - a.Tiles.Max.Y })
	for _, settler := range settlers {
		if s.Order("move %d %v", settler.ID, foot) {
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
	sawing := slices.ContainsFunc(s.Game.View().StandingOrders(), func(o view.StandingOrder) bool {
		return o.Verb == "craft" && o.Item == "plank"
	})
	if s.Colony.InStock("plank") < planks && !sawing {
		s.Order("craft plank %d priority 7", planks)
	}
	if !player.HasOrder(s.Colony.Cell(outlet)) {
		s.Order("build pump %v %v", intake, outlet)
		s.Order("priority %v 7", outlet)
	}
}
