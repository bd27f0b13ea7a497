package story

import (
	"strings"

	"colony/internal/text"
	"colony/orders"
	"colony/world"
)

// forge is the building that a run is won at. It is one kind of building while it is cold,
// and is replaced by another when it is lit.
type forge struct {
	world *world.World
	spec  ForgeSpec // zero if the saga has none

	id     world.ID    // zero in a world that has none
	at     world.Point // its bottom left
	found  bool
	lit    bool
	litAt  int
	damage int // out of spec.Strength
}

func (f *forge) coldKind() *world.Kind { return knownKind(f.world, f.spec.Cold) }

// subject returns its name for the start of a sentence.
func (f *forge) subject() string { return "The " + f.coldKind().Label }

// shortName returns the last word of its name, for an alert.
func (f *forge) shortName() string {
	label := f.coldKind().Label
	return text.Capital(label[strings.LastIndex(label, " ")+1:])
}

// middle returns the tile that besiegers go to.
func (f *forge) middle() world.Point { return f.at.Shift((f.coldKind().Size.X-1)/2, 0) }

// heldAt returns the tick at which the run is won, if the forge still stands.
func (f *forge) heldAt() int { return f.litAt + f.spec.Hold }

func (f *forge) percentLeft() int { return 100 * (f.spec.Strength - f.damage) / f.spec.Strength }

func (f *forge) hasFallen() bool { return f.damage >= f.spec.Strength || !f.world.Alive(f.id) }

// inReachOf reports whether a besieger is near enough to damage it.
func (f *forge) inReachOf(besieger world.ID) bool {
	p := f.world.Place(besieger)
	middle := f.middle()
	return p.Distance(middle) <= f.spec.Reach && world.ClearLine(f.world, p, middle)
}

// onSpawned takes a new cold forge as the run's forge, and lays its footing.
func (f *forge) onSpawned(e world.Event) {
	w := f.world
	if f.lit || !w.Alive(e.Who) || w.Kind(e.Who).Name != f.spec.Cold {
		return
	}
	f.id = e.Who
	f.at = e.At
	footing, _ := w.Catalog().Tile(f.spec.Footing) // New has validated the name
	for x := range w.Kind(e.Who).Size.X {
		if p := e.At.Shift(x, 1); w.Contains(p) {
			w.SetTile(p, footing)
		}
	}
}

// burnSparks removes the sparks that lie in the forge, and reports whether there were any.
func (f *forge) burnSparks() (burnt bool) {
	for id := range f.world.Within(f.coldKind().Footprint(f.at)) {
		if f.world.Kind(id).Name == f.spec.Spark {
			f.world.Remove(id, "burnt")
			burnt = true
		}
	}
	return burnt
}

// light replaces the cold building with the lit one.
func (f *forge) light() {
	f.lit = true
	f.litAt = f.world.Tick()
	f.world.Remove(f.id, "relit")
	f.id = f.world.Spawn(knownKind(f.world, f.spec.Lit), f.at.Foot())
}

// respawnIfClear brings back a cold forge that was buried, once its tiles have been dug
// out. Without this, a run could become impossible to win.
func (f *forge) respawnIfClear(o *orders.Orders) {
	for p := range f.coldKind().Footprint(f.at).Points() {
		if f.world.Shape(p).Has(world.Solid) || o.BuildingAt(p) != 0 {
			return
		}
	}
	f.world.Spawn(f.coldKind(), f.at.Foot())
}
