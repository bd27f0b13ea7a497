package safety

import (
	"colony/ai/nav"
	"colony/internal/machinery"
	"colony/world"
)

// rollColumns is how far a roll is followed.
const rollColumns = 100

// swath is the tiles that something may roll or fall through, and what.
type swath map[world.Point]*world.Kind

// sweep finds where the rolls of a throw may go, whatever their speed: onward and down, until
// they meet a wall. A tile that the throw changes may be either way by then, so it counts as open.
func (c *Check) sweep(throw machinery.Throw) swath {
	if len(throw.Rolls) == 0 {
		return nil
	}
	w := c.colony.World
	thrown := map[world.Point]bool{}
	for _, tile := range throw.Tiles {
		thrown[tile.At] = true
	}
	stops := func(p world.Point, flags world.Shape) bool {
		return !w.Contains(p) || !thrown[p] && w.Tile(p).Shape.Has(flags)
	}
	swept := swath{}
	for _, roll := range throw.Rolls {
		seen := map[world.Point]bool{}
		for queue := []world.Point{roll.From}; len(queue) > 0; queue = queue[1:] {
			p := queue[0]
			if seen[p] || (p.X-roll.From.X)*roll.Direction > rollColumns {
				continue
			}
			seen[p] = true
			swept[p] = roll.Item
			if ahead := p.Shift(roll.Direction, 0); !stops(ahead, world.Solid) {
				queue = append(queue, ahead)
				if !stops(p.Below(), world.Floor) {
					queue = append(queue, p.Below())
				}
				continue
			}
			for below := p.Below(); !stops(below, world.Floor); below = below.Below() {
				swept[below] = roll.Item
			}
		}
		c.Charge(len(seen) / tilesSweptPerEffort)
	}
	return swept
}

const tilesSweptPerEffort = 8

// meets returns what may hit a creature at a tile or on its route from there, or nil.
func (s swath) meets(class *Class, here world.Point, route []nav.Step) *world.Kind {
	if len(s) == 0 {
		return nil
	}
	for up := range max(class.Profile.Height, 1) {
		if item := s[here.Shift(0, -up)]; item != nil {
			return item
		}
	}
	for _, step := range route {
		if item := s.meets(class, step.To, nil); item != nil {
			return item
		}
	}
	return nil
}
