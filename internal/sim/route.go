package sim

import (
	"fmt"
	"slices"

	"colony/ai/nav"
	"colony/world"
)

// Route is the quickest way for a creature to get to a tile.
type Route struct {
	Ticks int      `json:"ticks"`
	Moves []string `json:"moves"` // one for each run of the same move
}

// Route finds a creature's way to a tile, with no thought for the way back. It
// returns nil if there is none.
func (g *Game) Route(id world.ID, to world.Point) (*Route, error) {
	if err := g.checkWalks(id); err != nil {
		return nil, err
	}
	steps, cost, found := g.systems.Walkers.View(id).Route(g.systems.Walkers.Whereabouts(id), to, nil)
	if !found {
		return nil, g.systems.CheckTile(to)
	}
	return &Route{Ticks: cost.Ticks(), Moves: nav.Moves(steps)}, nil
}

// Reach lists every tile where a creature could come to rest, in reading order.
func (g *Game) Reach(id world.ID) (tiles []world.Point, err error) {
	if err := g.checkWalks(id); err != nil {
		return nil, err
	}
	for p := range g.systems.Walkers.View(id).Explore(g.systems.Walkers.Whereabouts(id)) {
		tiles = append(tiles, p)
	}
	slices.SortFunc(tiles, world.Point.Compare)
	return tiles, nil
}

func (g *Game) checkWalks(id world.ID) error {
	if !g.systems.Walkers.Walks(id) {
		return fmt.Errorf("%s is not a creature", g.systems.World.Title(id))
	}
	return nil
}

// Access is how a place to stand is joined to the colony, from worst to best.
type Access uint8

// The kinds of access.
const (
	NoWay Access = iota + 1
	OneWay
	ThereAndBack
)

// Access rates every seen place to stand in an area. It is for one creature from
// where it is or, given none, for the ablest of the colonists from home.
func (g *Game) Access(area world.Rect, who world.ID) map[world.Point]Access {
	var views []nav.View
	start := g.systems.Orders.Homes()[0]
	if g.systems.World.Alive(who) && g.systems.Walkers.Walks(who) {
		views, start = append(views, g.systems.Walkers.View(who)), g.systems.Walkers.Whereabouts(who)
	} else {
		for id := range g.systems.Orders.Colonists() {
			if view := g.systems.Walkers.View(id); !slices.Contains(views, view) {
				views = append(views, view)
			}
		}
	}
	rated := map[world.Point]Access{}
	for p := range area.Clip(g.systems.World.Bounds()).Points() {
		if !g.systems.World.Seen(p) || g.systems.World.Tile(p).Solid {
			continue
		}
		for _, view := range views {
			switch {
			case rated[p] == ThereAndBack || !view.Rests(p):
			case !view.Reaches(start, p):
				rated[p] = max(rated[p], NoWay)
			case view.Reaches(p, start):
				rated[p] = ThereAndBack
			default:
				rated[p] = OneWay
			}
		}
	}
	return rated
}
