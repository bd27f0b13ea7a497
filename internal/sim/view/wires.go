package view

import (
	"cmp"
	"slices"
	"strings"

	"colony/internal/sim/system"
	"colony/world"
)

// Wire leads from the bottom left tile of a source to that of a target. Either may be only planned.
type Wire struct {
	From, To world.Point
	Inverted bool // it is on while its source is off
	On       bool
}

// Wires lists them all, by source.
func (r Reader) Wires() (wires []Wire) {
	signals := r.systems.Signals
	for _, wire := range signals.Wires() {
		wires = append(wires, Wire{From: wire.From, To: wire.To, Inverted: wire.Inverted, On: signals.Carries(wire)})
	}
	return wires
}

// PullChanges lists the tiles that throwing the source at a tile would set, once its relays had followed.
func (r Reader) PullChanges(p world.Point) []world.Replacement {
	s := r.systems
	id := s.Orders.BuildingAt(p)
	if id == 0 || !s.World.Seen(p) {
		return nil
	}
	return s.Signals.ForeseeThrow(id).Tiles
}

// whyMachine says what a living building's script, its worker and its wires have to say of it, if anything.
func whyMachine(s *system.Set, id world.ID) string {
	if s.World.Kind(id).Class != world.Building {
		return s.Scripts.Panels().Why(id)
	}
	sentences := []string{s.Scripts.Panels().Why(id), s.Orders.Conveyors().Why(id), s.Signals.Why(id)}
	if machine, _ := s.Orders.Machines().Get(id); machine.Priority != 0 {
		sentences = slices.Insert(sentences, 0, newInquiry(s).WhyMachine(id))
	}
	return joinSentences(sentences...)
}

// joinSentences leaves out those that are empty.
func joinSentences(sentences ...string) string {
	return strings.Join(slices.DeleteFunc(sentences, func(sentence string) bool { return sentence == "" }), " ")
}

// whyMachineAt is whyMachine for the building that has been seen at a tile, or else one that ends there.
func whyMachineAt(s *system.Set, p world.Point) string {
	if id := cmp.Or(s.Orders.BuildingAt(p), s.Orders.Buildings().EndingAt(p)); id != 0 && s.World.Seen(p) {
		return whyMachine(s, id)
	}
	return ""
}

// Terminals lists the buildings in sight that a wire can lead from or to.
func (r Reader) Terminals() (figures []Figure) {
	s := r.systems
	for id := range s.World.All(world.Building) {
		if f := figureOf(s, id); (f.Source || f.Target) && s.World.Seen(s.World.Place(id)) {
			figures = append(figures, f)
		}
	}
	return figures
}

// PlannedTerminals lists the buildings that are only planned, and that a wire can already lead from or to.
// Each has only its kind, its tiles and its part in signals.
func (r Reader) PlannedTerminals() (figures []Figure) {
	for mark := range r.systems.Orders.Marks() {
		if mark.Planned == nil || mark.Planned.Building() == nil {
			continue
		}
		kind := mark.Planned.Building()
		if spec := r.systems.Signals.Spec(kind); spec.Source || spec.Target {
			figures = append(figures, Figure{Kind: kind, Tiles: kind.Footprint(mark.At), Source: spec.Source, Target: spec.Target})
		}
	}
	return figures
}

// Levers lists the tiles of the sources in sight that can be pulled.
func (r Reader) Levers() (tiles []world.Point) {
	for _, f := range r.Terminals() {
		_, anchor, err := r.systems.Signals.ThrowOrder(world.Pt(f.Tiles.Min.X, f.Tiles.Max.Y))
		if err == nil {
			tiles = append(tiles, anchor)
		}
	}
	return tiles
}
