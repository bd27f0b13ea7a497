package view

import (
	"colony/ai/nav"
	"colony/internal/sim/system"
	"colony/world"
	"colony/world/fixed"
)

// DebugScene is the navigation and physics behind a part of the map, for the debug overlay.
type DebugScene struct {
	Segments []nav.Segment // that the chosen creature, or else a colonist, can use
	Route    []nav.Step    // of the chosen creature
	Reach    []world.Point // of the chosen creature
	Bodies   []Box
	Contacts [][2]fixed.Vec // the positions of each pair that touches
}

// Box is a body's extent.
type Box struct {
	Min, Max fixed.Vec
	Asleep   bool
	Deck     bool
	Trigger  bool
}

// DebugScene returns the segments, routes and bodies in an area.
func (r Reader) DebugScene(area world.Rect, chosen world.ID) (scene DebugScene) {
	s := r.systems
	if isCreature(s, chosen) {
		scene.Route = s.Walkers.Ahead(chosen)
		scene.Reach, _ = r.Reach(chosen) // it fails only for what is not a creature
	} else {
		chosen = firstColonist(s)
	}
	if chosen != 0 {
		scene.Segments = s.Walkers.View(chosen).Segments(area)
	}
	scene.Bodies = boxes(s, area)
	for _, pair := range s.Physics.Contacts() {
		scene.Contacts = append(scene.Contacts, [2]fixed.Vec{s.World.Pos(pair[0]), s.World.Pos(pair[1])})
	}
	return scene
}

// firstColonist returns zero if there is none.
func firstColonist(s *system.Set) world.ID {
	for id := range s.Orders.Colonists() {
		return id
	}
	return 0
}

func boxes(s *system.Set, area world.Rect) (list []Box) {
	w := s.World
	for id := range w.Within(area.Grow(largestFigure)) {
		body, hasBody := s.Physics.State(id)
		if !hasBody || !w.Seen(w.Place(id)) {
			continue
		}
		list = append(list, Box{
			Min:     w.Pos(id).Sub(fixed.Vec{X: body.Figure.HalfWidth, Y: body.Figure.Height}),
			Max:     w.Pos(id).Add(fixed.Vec{X: body.Figure.HalfWidth}),
			Asleep:  body.Asleep,
			Deck:    body.Deck,
			Trigger: body.Trigger,
		})
	}
	return list
}
