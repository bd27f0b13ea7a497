package view

import (
	"fmt"
	"slices"

	"colony/ai/nav"
	"colony/internal/sim/system"
	"colony/world"
)

// Route is the quickest way for a creature to get to a tile.
type Route struct {
	Ticks int      `json:"ticks"`
	Moves []string `json:"moves"` // one for each run of the same move
}

// Route finds a creature's way to a tile, and ignores the way back. It returns nil if there is none.
func (r Reader) Route(id world.ID, to world.Point) (*Route, error) {
	s := r.systems
	if err := checkWalks(s, id); err != nil {
		return nil, err
	}
	steps, cost, found := s.Walkers.View(id).Route(s.Walkers.Whereabouts(id), to, nil)
	if !found {
		return nil, s.CheckTile(to)
	}
	return &Route{Ticks: cost.Ticks(), Moves: nav.Moves(steps)}, nil
}

// Reach lists every tile where a creature could come to rest, in reading order.
func (r Reader) Reach(id world.ID) (tiles []world.Point, err error) {
	s := r.systems
	if err := checkWalks(s, id); err != nil {
		return nil, err
	}
	for p := range s.Walkers.View(id).Explore(s.Walkers.Whereabouts(id)) {
		tiles = append(tiles, p)
	}
	slices.SortFunc(tiles, world.Point.Compare)
	return tiles, nil
}

func checkWalks(s *system.Set, id world.ID) error {
	if !s.World.Alive(id) {
		return fmt.Errorf("%d is gone", id)
	}
	if !s.Walkers.Walks(id) {
		return fmt.Errorf("%s is not a creature", s.World.Title(id))
	}
	return nil
}

// Access is how a place to stand is joined to the colony, from worst to best.
type Access uint8

// The kinds of access. Zero is for a tile that is no place to stand.
const (
	NoWay Access = iota + 1
	OneWay
	ThereAndBack
)

// Access rates every seen place to stand in an area. It is for one creature from
// where it is or, given none, for the ablest of the colonists from home.
func (r Reader) Access(area world.Rect, who world.ID) map[world.Point]Access {
	s := r.systems
	var graphs []nav.View
	var start world.Point
	if isCreature(s, who) {
		graphs = []nav.View{s.Walkers.View(who)}
		start = s.Walkers.Whereabouts(who)
	} else {
		graphs = colonistGraphs(s)
		start = home(s)
	}
	rated := map[world.Point]Access{}
	for p := range area.Clip(s.World.Bounds()).Points() {
		if !s.World.Seen(p) || s.World.Tile(p).Solid {
			continue
		}
		if access := bestAccess(graphs, start, p); access != 0 {
			rated[p] = access
		}
	}
	return rated
}

// colonistGraphs returns the navigation graph as each group of colonists sees it.
func colonistGraphs(s *system.Set) (graphs []nav.View) {
	for id := range s.Orders.Colonists() {
		if graph := s.Walkers.View(id); !slices.Contains(graphs, graph) {
			graphs = append(graphs, graph)
		}
	}
	return graphs
}

func bestAccess(graphs []nav.View, start, p world.Point) (best Access) {
	for _, graph := range graphs {
		if !graph.Rests(p) {
			continue
		}
		switch {
		case !graph.Reaches(start, p):
			best = max(best, NoWay)
		case graph.Reaches(p, start):
			return ThereAndBack
		default:
			best = OneWay
		}
	}
	return best
}
