package sim

import (
	"slices"

	"colony/internal/game/combat"
	"colony/internal/game/story"
	"colony/internal/record"
	"colony/physics"
	"colony/world"
)

func (a *adaptation) adaptTerrain() {
	t := &a.terrain
	tiles := make([]*world.Tile, len(t.Names))
	for i, name := range t.Names {
		if tile, err := a.catalog.Tile(name); err != nil || tile.Fluid != nil {
			a.drop("tile", name)
			t.Names[i] = "air"
			if slices.Contains(a.before.Solid, name) {
				t.Names[i] = "stone"
			}
		}
		tiles[i], _ = a.catalog.Tile(t.Names[i]) // every catalog has air and stone
	}
	// A map that is damaged is left for the world to refuse.
	cellIs := func(cell int, test func(*world.Tile) bool) bool {
		return 0 <= cell && cell < len(t.Tiles) && int(t.Tiles[cell]) < len(tiles) && test(tiles[t.Tiles[cell]])
	}
	keep(&t.Growing, func(s *record.Sprout) bool {
		return cellIs(int(s.At.Y)*int(t.Width)+int(s.At.X), func(tile *world.Tile) bool { return tile.Grows != nil })
	})
	keep(&t.Fluids, func(fluid *record.Fluid) bool {
		if _, err := a.catalog.Fluid(fluid.Name); err != nil {
			a.drop("fluid", fluid.Name)
			return false
		}
		for cell := range fluid.Levels {
			if cellIs(cell, func(tile *world.Tile) bool { return tile.Shape.Has(world.Watertight) }) {
				fluid.Levels[cell] = 0
			}
		}
		return true
	})
}

func (a *adaptation) adaptEntities() {
	places := map[uint64]record.Point{}
	for _, e := range a.world.Entities {
		places[e.ID] = e.Pos
		if kind := a.successor(e.Kind); kind != nil {
			a.kinds[e.ID] = kind
		} else {
			a.drop(a.oldKinds[e.Kind].Class, e.Kind)
		}
	}
	for _, missile := range a.combat.Missiles {
		if a.successor(missile.Shooter) == nil {
			delete(a.kinds, missile.ID)
		}
	}
	a.dropOutgrownBuildings()
	keep(&a.world.Entities, func(e *record.Entity) bool {
		if e.Holder != 0 && (a.gone(e.ID) || e.Worn && a.rules.Life.Items[e.Kind].Gear == nil) {
			e.Worn, a.upset = false, append(a.upset, e.Holder)
		}
		if a.gone(e.ID) {
			a.world.Free = append(a.world.Free, uint64(world.ID(e.ID).Next()))
			return false
		}
		if e.Holder != 0 && (a.gone(e.Holder) || a.diminished(a.kinds[e.Holder])) {
			a.loosened, a.upset = append(a.loosened, e.ID), append(a.upset, e.Holder)
			e.Pos, e.Holder, e.Worn = places[e.Holder], 0, false
		}
		return true
	})
}

// successor returns what a saved kind is now, or nil. A creature that has become
// an item is not the same thing.
func (a *adaptation) successor(name string) *world.Kind {
	kind, _ := a.catalog.Kind(name, world.Class(a.oldKinds[name].Class))
	return kind
}

// diminished reports whether a kind has lost a component, and with it perhaps
// the means ever to put down what it holds.
func (a *adaptation) diminished(kind *world.Kind) bool {
	return slices.ContainsFunc(a.oldKinds[kind.Name].Components, func(c string) bool { return !slices.Contains(kind.Components, c) })
}

func (a *adaptation) grown(kind *world.Kind) bool {
	old := world.PointFrom(a.oldKinds[kind.Name].Size)
	return kind.Size.X > old.X || kind.Size.Y > old.Y
}

// dropOutgrownBuildings drops those that now reach off the map or into another.
func (a *adaptation) dropOutgrownBuildings() {
	bounds := world.Span(world.Point{}, world.Pt(int(a.terrain.Width)-1, int(a.terrain.Height)-1))
	buildings := slices.Clone(a.world.Entities)
	keep(&buildings, func(e *record.Entity) bool { return !a.gone(e.ID) && a.kinds[e.ID].Class == world.Building })
	footprint := func(e record.Entity) world.Rect { return a.kinds[e.ID].Footprint(world.TileAt(world.VecFrom(e.Pos))) }
	for _, e := range buildings {
		if !a.grown(a.kinds[e.ID]) {
			continue
		}
		for p := range footprint(e).Points() {
			covers := func(other record.Entity) bool {
				return other.ID != e.ID && !a.gone(other.ID) && footprint(other).Contains(p)
			}
			if !bounds.Contains(p) || slices.ContainsFunc(buildings, covers) {
				a.drop("outgrown", e.Kind)
				delete(a.kinds, e.ID)
				break
			}
		}
	}
}

func (a *adaptation) adaptBodies() {
	keep(&a.physics.Bodies, func(b *record.Body) bool {
		if a.gone(b.Carrier) || !a.rules.Bodies[a.kinds[b.Carrier].Name].Kinematic {
			b.Carrier = 0
		}
		return a.has(b.ID, physics.Component) && !slices.Contains(a.loosened, b.ID)
	})
	keep(&a.physics.Contacts, func(pair *[2]uint64) bool {
		return a.has(pair[0], physics.Component) && a.has(pair[1], physics.Component)
	})
}

func (a *adaptation) adaptCombat() {
	keep(&a.combat.Fighters, func(f *record.Fighter) bool {
		if a.gone(f.Foe) {
			f.Foe = 0
		}
		if a.gone(f.Mark) {
			f.Mark = 0
		}
		return a.has(f.ID, combat.FighterComponent)
	})
	keep(&a.combat.Missiles, func(m *record.Missile) bool { return !a.gone(m.ID) })
	keep(&a.combat.Sightings, func(s *record.Sighting) bool { return !a.gone(s.Foe) })
}

func (a *adaptation) adaptStory() {
	s, rules := &a.story, a.rules.Story
	if s.Difficulty != "" && !survives(a, "difficulty", s.Difficulty, rules.Difficulties) {
		s.Difficulty = rules.Saga.Difficulty
	}
	keep(&s.Events, func(e *record.StoryEvent) bool { return survives(a, "event", e.Name, rules.Events) })
	keep(&s.Goals, func(g *record.StoryGoal) bool { return survives(a, "goal", g.Name, rules.Goals) })
	for i := range s.Bands {
		keep(&s.Bands[i].Members, func(id *uint64) bool { return !a.gone(*id) })
	}
	// The story puts a cold forge back, whereas the loss of a lit one would end the run.
	if a.gone(s.Forge.ID) && story.Outcome(s.Outcome) == story.Playing {
		s.Forge.Lit, s.Forge.LitAt, s.Forge.Harm = false, 0, 0
	}
}
