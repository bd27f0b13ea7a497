package orders

import (
	"fmt"

	"colony/world"
)

// vetoed reports whether a change must wait, whoever makes it and wherever
// everyone stands.
func (r *risk) vetoed() bool { return r.leak != nil || r.spoils != "" }

func anywhere(world.Point) bool { return true }

// crushed names what falling ground would bury, or take the floor from.
func (a *audit) crushed(change world.Change) string {
	if change.Loose == 0 {
		return ""
	}
	top := change.Opened().Min
	if id := a.bearing(top); id != 0 {
		return a.world.Title(id)
	}
	if a.stores.tiles.get(top.Above()) != nil {
		return "the stockpile"
	}
	for p := range change.Heap().Points() {
		if id := a.covered.get(p); id != 0 {
			return a.world.Title(id)
		}
	}
	return ""
}

// explainHazard says what can be felt of the fluid or the loose ground that
// holds up a mark, if either does. It gives away no more than that.
func (q *inquiry) explainHazard(m *mark) (sentence string, hazardous bool) {
	r, what := q.riskOf(m), "rock"
	if m.clear == Remove {
		what = q.world.KnownTile(m.at).Label
	}
	switch {
	case r.leak != nil:
		return fmt.Sprintf("The %s is %s. Force the order to do it anyway.", what, r.leak.Fluid.Sign), true
	case r.change.Loose > 0:
		return "The ground over it is loose, and would not come down safely. Dig that out from above, or force the order.", true
	}
	return "", false
}

// flooded reports whether the colony has seen fluid at p that a dwarf cannot wade.
func (o *Orders) flooded(p world.Point) bool {
	return o.world.Known().Shape(p).Has(world.Deep | world.Hot)
}

// looksHazardous reports whether digging p would, from what has been seen, let
// fluid in or bring ground down.
func (o *Orders) looksHazardous(p world.Point) bool {
	w := o.world
	return w.KnownTile(p.Above()).Falls || w.Leak(world.Change{At: p}, w.Seen) != nil
}

// feelsHazardous reports whether p has been laid bare, and has loose ground over it
// or fluid behind it.
func (o *Orders) feelsHazardous(p world.Point) bool {
	change := o.world.Foresee(p, 0)
	return o.world.Seen(p) && (change.Loose > 0 || o.world.Leak(change, anywhere) != nil)
}
