package lead

import (
	"cmp"
	"slices"

	"colony/ai/nav"
	"colony/orders"
	"colony/world"
)

// Kind is what a move does. Its numbers are saved.
type Kind uint8

// The kinds of move.
const (
	NoMove Kind = iota
	Travel      // one step of a path segment
	Strike
	Clear // dig or harvest
)

// Move is one thing that the led colonist can be told to do.
type Move struct {
	Kind  Kind
	To    world.Point // where it ends, or the tile that is struck at or cleared
	Foe   world.ID    // of a Strike
	Way   string      // of a Travel: the name of its type of segment
	Route []nav.Step  // of a Travel: its step, after any walk back for a run-up

	cost nav.Cost
}

// Same reports whether two moves do the same thing.
func (m Move) Same(other Move) bool {
	return m.Kind == other.Kind && m.To == other.To && m.Foe == other.Foe && m.Way == other.Way
}

// Step returns the step that a Travel is made for.
func (m Move) Step() nav.Step { return m.Route[len(m.Route)-1] }

// is reports whether a move is a Travel by any of some ways of moving.
func (m Move) is(ways ...nav.Move) bool {
	return m.Kind == Travel && slices.Contains(ways, m.Step().Type.Move)
}

// isLeap reports whether a move is a jump from a tile in a direction.
func (m Move) isLeap(from world.Point, d Direction) bool {
	return m.is(nav.Jump, nav.Sprint) && d.along(from, m.To) > 0
}

// maxBackUp is how many tiles a sprinter walks back for its run-up.
const maxBackUp = 2

// Origin returns the tile that the led colonist's next move starts from.
func (l *Lead) Origin() world.Point { return l.Walkers.Whereabouts(l.who) }

// Moves lists the blows that the led colonist can strike, and then its quickest way to each other
// tile that is one move off. There is one move for a tile.
func (l *Lead) Moves() []Move {
	if l.Who() == 0 {
		return nil
	}
	var moves []Move
	for _, m := range slices.Concat(l.strikes(), l.travels()) {
		if !slices.ContainsFunc(moves, func(other Move) bool { return other.To == m.To }) {
			moves = append(moves, m)
		}
	}
	return moves
}

// strikes aims at the part of each foe that is nearest to the colonist's own level.
func (l *Lead) strikes() (moves []Move) {
	here := l.Origin()
	for _, foe := range l.FoesInReach(l.who) {
		at := l.World.Place(foe)
		at.Y = min(max(here.Y, at.Y-l.Walkers.Profile(foe).Height+1), at.Y)
		moves = append(moves, Move{Kind: Strike, To: at, Foe: foe})
	}
	return moves
}

// travels lists the moves to other tiles, the quickest first.
func (l *Lead) travels() []Move { return travelsFrom(l.Walkers.View(l.who), l.Origin()) }

func travelsFrom(view nav.View, here world.Point) (moves []Move) {
	add := func(route []nav.Step, cost nav.Cost) {
		last := route[len(route)-1]
		moves = append(moves, Move{Kind: Travel, To: last.To, Way: last.Type.Name, Route: route, cost: cost})
	}
	for step, cost := range view.Steps(here) {
		add([]nav.Step{step}, cost)
	}
	// A sprint starts where its run-up does, but a player stops at the edge.
	for _, side := range [...]int{-1, 1} {
		var back []nav.Step
		var backCost nav.Cost
		for at := here; len(back) < maxBackUp; at = at.Shift(-side, 0) {
			walk, cost, found := walkBetween(view, at, at.Shift(-side, 0))
			if !found {
				break
			}
			back = append(back, walk)
			backCost += cost
			for step, cost := range view.Steps(walk.To) {
				if step.Type.Move == nav.Sprint && (step.To.X-here.X)*side > 0 {
					add(append(slices.Clone(back), step), backCost+cost)
				}
			}
		}
	}
	slices.SortStableFunc(moves, func(a, b Move) int { return cmp.Compare(a.cost, b.cost) })
	return moves
}

func walkBetween(view nav.View, from, to world.Point) (nav.Step, nav.Cost, bool) {
	for step, cost := range view.Steps(from) {
		if step.To == to && step.Type.Move == nav.Walk {
			return step, cost, true
		}
	}
	return nav.Step{}, 0, false
}

// Labour returns the work that clears a tile, or "" if none does.
func (l *Lead) Labour(p world.Point) orders.Labour {
	if !l.World.Contains(p) {
		return ""
	}
	for _, labour := range [...]orders.Labour{orders.Dig, orders.Harvest} {
		if len(l.Orders.DraftClearing(labour, p.Around(0), true).Tiles()) > 0 {
			return labour
		}
	}
	return ""
}
