package view

import (
	"slices"

	"colony/ai/nav"
	"colony/internal/game/life"
	"colony/internal/sim/system"
	"colony/world"
	"colony/world/fixed"
)

// Figure is a creature, a loose stack of items or a building in a scene.
type Figure struct {
	ID      world.ID
	Kind    *world.Kind
	Name    string
	Faction string
	Color   int        // the number of a colonist's own colour, from 1 to [ColonistColors]; otherwise zero
	Pos     fixed.Vec  // its bottom centre
	Tiles   world.Rect // those that it fills
	Count   int
	Action  string        // as in a report
	Load    *world.Kind   // what it carries, if anything
	Health  int           // percent
	Foe     bool          // it is at war with the colony
	Hook    *world.Point  // the ledge that its grapple is in, if any
	Ends    []world.Point // of a building that has two
	Trail   []fixed.Vec   // where a missile has lately been, oldest first
	Deck    bool          // it is a kinematic body, which is centred on Pos
	Working bool          // a workshop is making something, or a machine is being worked

	Posture
	Outfit
	Fighting

	Source, Target bool // of signals
	On             bool

	Worked bool      // it is a machine that can call for a worker
	Span   bool      // it fills the tiles between its ends
	Raised fixed.Num // how far a span has swung up, from zero to one
}

// BadlyHurt reports whether a creature has too little health to look for a fight.
func (f *Figure) BadlyHurt() bool { return f.Health < badlyHurtBelow }

const badlyHurtBelow = 40 // percent

// ColonistColors is how many colours there are for colonists.
const ColonistColors = life.Colors

// largestFigure is how many tiles an entity can reach from its feet.
const largestFigure = 8

// drawingOrder lists the classes of entity from back to front.
var drawingOrder = []world.Class{world.Building, world.Item, world.Creature, world.Missile}

func depthOf(kind *world.Kind) int { return slices.Index(drawingOrder, kind.Class) }

// Figures lists the seen entities that reach into an area, in the order to draw them in.
func (r Reader) Figures(area world.Rect) (figures []Figure) {
	s := r.systems
	w := s.World
	var near []world.ID
	for id := range w.Within(area.Grow(largestFigure)) {
		if w.Seen(w.Place(id)) {
			near = append(near, id)
		}
	}
	// Figures are large, so they are made in the order that they will have, and with room for all.
	slices.SortStableFunc(near, func(a, b world.ID) int { return depthOf(w.Kind(a)) - depthOf(w.Kind(b)) })
	figures = slices.Grow(figures, len(near))
	for _, id := range near {
		f := figureOf(s, id)
		overlap := f.Tiles.Clip(area)
		if overlap.Width() > 0 && overlap.Height() > 0 {
			f.On = f.On || f.Kind.Class == world.Building && r.cache.looksOn(s, id)
			figures = append(figures, f)
		}
	}
	inSight := func(p world.Point) bool { return w.Seen(p) && area.Contains(p) }
	// The far end of a portal is in sight even when the portal is not.
	for id := range w.All(world.Building) {
		ends, linked := s.Orders.Buildings().Ends(id)
		if !linked || !slices.ContainsFunc(ends[:], inSight) {
			continue
		}
		if !slices.ContainsFunc(figures, func(f Figure) bool { return f.ID == id }) {
			figures = append(figures, figureOf(s, id))
		}
	}
	slices.SortStableFunc(figures, func(a, b Figure) int { return depthOf(a.Kind) - depthOf(b.Kind) })
	return figures
}

func figureOf(s *system.Set, id world.ID) Figure {
	w := s.World
	f := Figure{
		ID:      id,
		Kind:    w.Kind(id),
		Name:    w.Name(id),
		Faction: w.Faction(id),
		Pos:     w.Pos(id),
		Tiles:   w.Footprint(id),
		Count:   w.Count(id),
		Trail:   s.Combat.MissileTrail(id),
		Working: s.Orders.Making(id) != nil,
	}
	f.Fighting = fightingOf(s, id)
	spec := s.Signals.Spec(f.Kind)
	f.Source = spec.Source
	f.Target = spec.Target
	f.On = s.Signals.On(id)
	if ends, linked := s.Orders.Buildings().Ends(id); linked {
		f.Ends = ends[:]
	}
	if machine, worked := s.Orders.Machines().Get(id); worked {
		f.Worked = true
		f.Working = machine.Running
	}
	if s.Orders.Buildings().Spans(id) {
		f.Span = true
		f.Raised = s.Signals.Raised(id)
		f.Tiles = s.Orders.Buildings().Footprint(id)
	}
	if body, _ := s.Physics.State(id); body.Deck {
		f.Deck = true
		left := world.TileAt(f.Pos.Sub(fixed.Vec{X: fixed.Ratio(f.Kind.Size.X-1, 2)}))
		f.Tiles = f.Kind.Footprint(left)
	}
	if !s.Walkers.Walks(id) {
		f.Posture = postureOfThing(s, &f)
		return f
	}
	f.Tiles = system.Space(f.Kind, w.Place(id), s.Walkers.Profile(id).Height)
	f.Action = shownAction(s, id)
	f.Health = s.Life.Health(id)
	f.Color = s.Life.Color(id)
	f.Foe = s.Combat.HostileToColony(id)
	for _, item := range w.Held(id) {
		if !w.Worn(item) {
			f.Load = w.Kind(item)
		}
	}
	if step, taking := s.Walkers.Taking(id); taking && step.Type.Move == nav.Grapple && f.Pos != step.To.Foot() {
		f.Hook = &step.To
	}
	f.Posture = postureOfCreature(s, &f)
	f.Outfit = outfitOf(s, &f)
	return f
}
