package lead

import (
	"cmp"
	"slices"

	"colony/ai/nav"
	"colony/world"
)

// Direction is a way to move, as an offset of one tile.
type Direction world.Point

// The directions.
var (
	Left  = Direction{X: -1}
	Right = Direction{X: 1}
	Up    = Direction{Y: -1}
	Down  = Direction{Y: 1}
)

// String returns the direction's word in a command.
func (d Direction) String() string {
	switch d {
	case Left:
		return "left"
	case Right:
		return "right"
	case Up:
		return "up"
	}
	return "down"
}

// along returns how far a tile lies from another in the direction.
func (d Direction) along(from, to world.Point) int { return (to.X-from.X)*d.X + (to.Y-from.Y)*d.Y }

// aside returns how far it lies off that line.
func (d Direction) aside(from, to world.Point) int {
	off := (to.X-from.X)*d.Y + (to.Y-from.Y)*d.X
	return max(off, -off)
}

// checkReady returns an error unless there is a led colonist, and it can be given a move.
func (l *Lead) checkReady() error {
	switch {
	case l.Who() == 0:
		return ErrNobody
	case l.Current().Kind == Travel && !l.Waiting():
		return l.refuse("has not finished the last move")
	case nav.Swamped(l.World, l.Origin(), l.Walkers.Profile(l.who).Height):
		return l.refuse("is swimming for the shore")
	}
	return nil
}

// beside returns the tile that a step in a direction goes into, or that is overhead.
func (l *Lead) beside(d Direction) world.Point {
	here := l.Origin()
	if d == Up {
		return here.Shift(0, -l.Walkers.Profile(l.who).Height)
	}
	return here.Shift(d.X, d.Y)
}

// Step returns what a step in a direction does. In order of preference that is to strike
// a foe who is in the way, to go that way, to strike a foe at an angle, and to dig.
func (l *Lead) Step(d Direction) (Move, error) {
	if err := l.checkReady(); err != nil {
		return Move{}, err
	}
	here := l.Origin()
	strikes := l.strikes()
	if i := slices.IndexFunc(strikes, func(m Move) bool { return l.blocks(m, d) }); i >= 0 {
		return strikes[i], nil
	}
	if m, found := bestStep(l.travels(), here, d); found {
		return m, nil
	}
	atAnAngle := func(m Move) bool { return here.Distance(m.To) == 1 && d.along(here, m.To) > 0 }
	if i := slices.IndexFunc(strikes, atAnAngle); i >= 0 {
		return strikes[i], nil
	}
	site := l.beside(d)
	if !l.World.Contains(site) || !l.World.KnownTile(site).Solid {
		return Move{}, l.whyNoStep(d)
	}
	m, err := l.Dig(d)
	if err != nil {
		return Move{}, err
	}
	if risk := l.riskOfDigging(site); risk != "" {
		return Move{}, l.refuse("digs there only if told to dig, since %s", risk)
	}
	return m, nil
}

// blocks reports whether the foe of a strike is in the way of a step. One that shares the
// colonist's tile leaves a way to run: it is on one side only, and ahead if the two have
// walked into each other.
func (l *Lead) blocks(strike Move, d Direction) bool {
	here := l.Origin()
	if strike.To != here {
		return strike.To == here.Shift(d.X, d.Y)
	}
	side := (l.World.Pos(strike.Foe).X - l.World.Pos(l.who).X).Sign()
	if side == 0 {
		return d == Left && l.facesLeft || d == Right && !l.facesLeft
	}
	return d.X == side
}

// bestStep picks the travel that a step stands for: the nearest that keeps to the line,
// and failing that a ride, or with up a portal.
func bestStep(moves []Move, here world.Point, d Direction) (Move, bool) {
	const ride, portal, unsuitable = 1000, 2000, 3000
	rank := func(m Move) int {
		along, aside := d.along(here, m.To), d.aside(here, m.To)
		switch {
		case m.is(nav.Portal) && d == Up:
			return portal
		case m.is(nav.Portal, nav.Grapple, nav.Sprint) || along <= 0:
			return unsuitable
		case m.is(nav.Lift) && along > aside:
			return ride + aside
		case m.is(nav.Lift):
			return unsuitable
		case d.Y != 0 && aside == 0:
			return along
		case d.X != 0 && along == 1 && !m.is(nav.Jump):
			return aside
		case d.X != 0 && along == 1:
			return ride/2 + aside // onto a ledge, if there is no way past beneath it
		}
		return unsuitable
	}
	return least(moves, func(m Move) bool { return rank(m) < unsuitable }, func(a, b Move) int { return rank(a) - rank(b) })
}

// least returns the first, in some order, of the moves that suit.
func least(moves []Move, suits func(Move) bool, order func(a, b Move) int) (Move, bool) {
	moves = slices.DeleteFunc(moves, func(m Move) bool { return !suits(m) })
	if len(moves) == 0 {
		return Move{}, false
	}
	return slices.MinFunc(moves, order), true
}

// Dig returns the move that digs or harvests the next tile in a direction, whatever follows from that.
func (l *Lead) Dig(d Direction) (Move, error) {
	if err := l.checkReady(); err != nil {
		return Move{}, err
	}
	site := l.beside(d)
	if here := l.Origin(); d == Down && l.Labour(here) != "" {
		site = here // what it stands among comes before what it stands on
	}
	switch {
	case l.World.Contains(site) && l.World.Forbidden(site):
		return Move{}, l.refuse("does no work in a forbidden area")
	case l.Labour(site) != "":
		return Move{Kind: Clear, To: site}, nil
	case l.World.Contains(site) && l.World.KnownTile(site).Solid:
		return Move{}, l.refuse("cannot dig %s", l.World.KnownTile(site).Label)
	}
	return Move{}, l.refuse("has nothing to dig or harvest there")
}

// Leap returns the longest jump to one side, and of equals the highest.
func (l *Lead) Leap(d Direction) (Move, error) {
	if err := l.checkReady(); err != nil {
		return Move{}, err
	}
	here := l.Origin()
	isLeap := func(m Move) bool { return m.isLeap(here, d) }
	m, found := least(l.travels(), isLeap, func(a, b Move) int {
		return cmp.Or(d.along(a.To, b.To), a.To.Y-b.To.Y)
	})
	if !found {
		return Move{}, l.whyNoLeap(d)
	}
	return m, nil
}

// Grapple returns the pull to the highest ledge on one side, and of equals the farthest.
func (l *Lead) Grapple(d Direction) (Move, error) {
	if err := l.checkReady(); err != nil {
		return Move{}, err
	}
	reach := l.Walkers.Profile(l.who).Grapple
	if reach == 0 {
		return Move{}, l.refuse("has no grapple")
	}
	here := l.Origin()
	isPull := func(m Move) bool { return m.is(nav.Grapple) && d.along(here, m.To) > 0 }
	m, found := least(l.travels(), isPull, func(a, b Move) int {
		return cmp.Or(a.To.Y-b.To.Y, d.along(a.To, b.To))
	})
	if !found {
		return Move{}, l.refuse("has no ledge to hook on the %v, within %d tiles", d, reach)
	}
	return m, nil
}

// To returns the one of [Lead.Moves] that is for a tile.
func (l *Lead) To(p world.Point) (Move, error) {
	if err := l.checkReady(); err != nil {
		return Move{}, err
	}
	moves := l.Moves()
	if i := slices.IndexFunc(moves, func(m Move) bool { return m.To == p }); i >= 0 {
		return moves[i], nil
	}
	return Move{}, l.refuse("has no one move to %v", p)
}
