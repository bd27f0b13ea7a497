package lead

import (
	"fmt"
	"slices"

	"colony/world"
)

// forbiddenWay reports whether the led colonist would have a move that suits, but for a forbidden
// or cordoned area.
func (l *Lead) forbiddenWay(d Direction, suits func([]Move) bool) bool {
	here := l.Origin()
	profile := l.Walkers.Profile(l.who)
	reach := max(profile.Gap, profile.Sprint, profile.Rise) + maxBackUp + 1
	for p := range here.Shift(d.X, d.Y).Around(reach).Clip(l.World.Bounds()).Points() {
		if l.World.Forbidden(p) || l.World.Cordoned(p) || l.World.Overhung(p) { // otherwise the graph need not make another class
			profile.Obeys = false
			return suits(travelsFrom(l.Walkers.Graph().For(profile), here))
		}
	}
	return false
}

// refuseEntry names the area that forbiddenWay has found, going by the nearer kind.
func (l *Lead) refuseEntry(d Direction) error {
	const maxRadius = world.SightRange
	for radius := range maxRadius {
		for p := range l.beside(d).Around(radius).Points() {
			if l.World.Forbidden(p) {
				return l.refuse("does not enter a forbidden area")
			}
			if l.World.Overhung(p) {
				return l.refuse("does not go where the roof is about to fall")
			}
			if l.World.Cordoned(p) {
				return l.refuse("does not go where a flood is coming")
			}
		}
	}
	return l.refuse("does not enter a forbidden area")
}

// whyNoStep explains the refusal of a step into a tile that is not solid.
func (l *Lead) whyNoStep(d Direction) error {
	here, site := l.Origin(), l.beside(d)
	hasStep := func(moves []Move) bool {
		_, found := bestStep(moves, here, d)
		return found
	}
	switch {
	case !l.World.Contains(site):
		return l.refuse("is at the edge of the world")
	case l.forbiddenWay(d, hasStep):
		return l.refuseEntry(d)
	case d == Up && l.World.Shape(site).Has(world.Ladder) && !l.Walkers.Profile(l.who).Climb:
		return l.refuse("cannot climb")
	case d == Up:
		return l.refuse("has nothing to climb here")
	}
	if peril := l.perilOfFalling(site); peril != "" {
		return l.refuse("will not step %v: %s", d, peril)
	}
	return l.refuse("has no room to step %v", d)
}

// perilOfFalling says what is wrong with a fall from the colonist's level through a tile, if anything is.
func (l *Lead) perilOfFalling(top world.Point) string {
	w := l.World
	for p := top; w.Contains(p); p = p.Below() {
		switch shape := w.Shape(p); {
		case !w.Seen(p):
			return "the bottom is out of sight"
		case shape.Has(world.Deep | world.Hot):
			return "that leads into " + w.Fill(p).Fluid.Label
		case p != top && shape.Has(world.Solid|world.Platform|world.Ladder|world.Rope):
			return tooFar(p.Y-1-l.Origin().Y, l.Walkers.Profile(l.who).Fall)
		}
	}
	return ""
}

// whyNoLeap explains the refusal of a leap.
func (l *Lead) whyNoLeap(d Direction) error {
	here := l.Origin()
	profile := l.Walkers.Profile(l.who)
	figure := profile.Figure()
	hasLeap := func(moves []Move) bool {
		return slices.ContainsFunc(moves, func(m Move) bool { return m.isLeap(here, d) })
	}
	switch next := l.beside(d); {
	case profile.Fly || profile.Rise == 0 && profile.Gap == 0:
		return l.refuse("cannot jump")
	case l.forbiddenWay(d, hasLeap):
		return l.refuseEntry(d)
	case !figure.Stands(l.World, here):
		return l.refuse("needs a floor to leap from")
	case !figure.Fits(l.World, next):
		return l.refuse("has no ledge on the %v within a jump of %d", d, profile.Rise)
	case figure.Stands(l.World, next):
		return l.refuse("has no gap to leap: go to the edge first")
	case profile.Sprint > profile.Gap:
		return l.refuse("has no safe landing: clears a gap of %d, or %d with a run-up", profile.Gap, profile.Sprint)
	}
	return l.refuse("has no safe landing: clears a gap of %d", profile.Gap)
}

// riskOfDigging says what harm the player can see coming from a dig, if any.
func (l *Lead) riskOfDigging(site world.Point) string {
	w := l.World
	for _, p := range [...]world.Point{site.Above(), site.Shift(-1, 0), site.Shift(1, 0)} {
		if w.Contains(p) && w.Seen(p) && w.Shape(p).Has(world.Deep|world.Hot) {
			return "it lets in " + w.Fill(p).Fluid.Label
		}
	}
	if building := l.Orders.BuildingAt(site.Above()); building != 0 {
		return w.Title(building) + " stands on it"
	}
	if site == l.Origin().Below() && w.Seen(site.Below()) {
		return l.perilOfFalling(site)
	}
	return ""
}

// tooFar describes a drop that is longer than is safe, and is otherwise empty.
func tooFar(drop, safe int) string {
	if drop <= safe {
		return ""
	}
	return fmt.Sprintf("the drop is %d, and %d is safe", drop, safe)
}
