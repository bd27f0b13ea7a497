package story

import (
	"slices"

	"colony/world"
)

// forge is the building that a run is about.
type forge struct {
	id    world.ID    // zero in a world that has none
	at    world.Point // its bottom left
	found bool
	lit   bool
	litAt int
	harm  int
}

// forgeMiddle returns the tile that besiegers make for.
func (s *Story) forgeMiddle() world.Point {
	return s.forge.at.Shift((s.kind(s.rules.Saga.Forge.Cold).Size.X-1)/2, 0)
}

func (s *Story) adoptForge(e world.Event) {
	w, spec := s.world, s.rules.Saga.Forge
	if s.forge.lit || !w.Alive(e.Who) || w.Kind(e.Who).Name != spec.Cold {
		return
	}
	s.forge.id, s.forge.at = e.Who, e.At
	footing, _ := w.Catalog().Tile(spec.Footing) // checkRules has passed it
	for x := range w.Kind(e.Who).Size.X {
		if p := e.At.Shift(x, 1); w.Contains(p) {
			w.SetTile(p, footing)
		}
	}
}

// kindle lights the forge once it has made its spark.
func (s *Story) kindle(e world.Event) {
	w, f, spec := s.world, &s.forge, s.rules.Saga.Forge
	if e.Who != f.id || f.lit {
		return
	}
	for id := range w.Within(s.kind(spec.Cold).Footprint(f.at)) {
		if w.Kind(id).Name == spec.Spark {
			w.Remove(id, "burnt")
			f.lit = true
		}
	}
	if !f.lit {
		return
	}
	w.Remove(f.id, "relit")
	f.id, f.litAt = w.Spawn(s.kind(spec.Lit), f.at.Foot()), w.Tick()
	s.did(forgeLit)
	s.proclaim(world.Good, f.at, "The "+s.kind(spec.Cold).Label+" burns again.")
	for i := range s.events {
		if wave := &s.events[i]; wave.From == fromForge {
			wave.due = f.litAt + wave.First
		}
	}
}

func (s *Story) tendForge() {
	w, f, cold := s.world, &s.forge, s.kind(s.rules.Saga.Forge.Cold)
	switch {
	case f.id == 0:
	case f.lit:
		s.besiege()
	case !w.Alive(f.id):
		// A cold forge that was buried can be dug out, so that a run can always be won.
		for p := range cold.Footprint(f.at).Points() {
			if w.Shape(p).Has(world.Solid) || s.orders.BuildingAt(p) != 0 {
				return
			}
		}
		w.Spawn(cold, f.at.Foot())
	case !f.found && w.Seen(s.forgeMiddle()):
		f.found = true
		s.did(forgeFound)
		s.proclaim(world.Good, f.at, "The "+cold.Label+" is found, cold and whole.")
	}
}

func (s *Story) besiege() {
	w, f, spec := s.world, &s.forge, s.rules.Saga.Forge
	name, middle := "The "+s.kind(spec.Cold).Label, s.forgeMiddle()
	blows, foesLeft := 0, slices.ContainsFunc(s.events, func(e event) bool { return e.hostile() && e.From == fromForge && s.expected(&e) })
	for _, b := range s.bands {
		if b.event.From != fromForge {
			continue
		}
		foesLeft = true
		for _, id := range b.members {
			if w.Place(id).Distance(middle) <= spec.Reach && world.ClearLine(w, w.Place(id), middle) {
				blows++
			}
		}
	}
	f.harm += blows
	if blows > 0 {
		w.Logf(world.Bad, middle, "%s is being torn down.", name)
	}
	switch {
	case f.harm >= spec.Strength || !w.Alive(f.id):
		w.Remove(f.id, "has fallen")
		s.end(Lost, name+" has fallen.")
	case !foesLeft || w.Tick() >= f.litAt+spec.Hold:
		s.did(forgeHeld)
		s.routBesiegers()
		s.end(Won, name+" is held, and will not go out again.")
	}
}

func (s *Story) routBesiegers() {
	for _, b := range s.bands {
		for _, id := range b.members {
			if b.event.From == fromForge {
				s.world.Remove(id, "has gone")
			}
		}
	}
}
