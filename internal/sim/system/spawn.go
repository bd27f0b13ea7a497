package system

import (
	"errors"
	"fmt"
	"slices"

	"colony/ai/nav"
	"colony/internal/game/life"
	"colony/internal/stacks"
	"colony/world"
)

// Limits on what can be spawned.
const (
	maxEntities     = 250_000 // in a world that a scenario, a sandbox command or a script fills
	maxStacksInHeap = 10_000  // all of them may fall at once

	// A script has lower limits, since one that runs away will go right up to them.
	maxScriptActive = 20_000 // creatures and buildings
	maxScriptOnTile = 100
)

// CheckEntityCount returns an error if a world may not be filled with so many entities.
func CheckEntityCount(entities int) error {
	if entities > maxEntities {
		return fmt.Errorf("that makes %d creatures, buildings and stacks of items, and the limit is %d",
			entities, maxEntities)
	}
	return nil
}

// CheckHeap returns an error if one tile may not be given so many of a kind.
func CheckHeap(kind *world.Kind, count int) error {
	if stacks.Count(kind, count) > maxStacksInHeap {
		return fmt.Errorf("the limit for one heap of %s is %d", kind.Plural, maxStacksInHeap*kind.Stack)
	}
	return nil
}

// Space returns the tiles that an entity takes up. Height is for creatures.
func Space(kind *world.Kind, at world.Point, height int) world.Rect {
	if kind.Class == world.Building {
		return kind.Footprint(at)
	}
	return world.Span(at, at.Shift(0, 1-max(height, 1)))
}

// Census counts the entities of some classes.
func (s *Set) Census(classes ...world.Class) (count int) {
	for _, kind := range s.World.Catalog().Kinds() {
		if slices.Contains(classes, kind.Class) {
			count += s.World.Census(kind)
		}
	}
	return count
}

// CheckTile returns an error if a tile is outside the map.
func (s *Set) CheckTile(p world.Point) error {
	if bounds := s.World.Bounds(); !bounds.Contains(p) {
		return fmt.Errorf("%v is outside the map, which runs from 0,0 to %v", p, bounds.Max)
	}
	return nil
}

// CheckRoom returns an error unless a kind, moving as it usually does, fits at a tile.
func (s *Set) CheckRoom(kind *world.Kind, at world.Point) error {
	return s.CheckFit(kind, s.Scripts.Rules.Profiles[kind.Name], at)
}

// CheckFit returns an error unless a kind, with a given way of moving, fits at a tile.
func (s *Set) CheckFit(kind *world.Kind, profile nav.Profile, at world.Point) error {
	if err := s.CheckTile(at); err != nil {
		return err
	}
	for p := range Space(kind, at, profile.Height).Points() {
		if !s.World.Contains(p) {
			return errors.New("it would stick out of the map")
		}
		if profile.Figure().Blocked(s.World.Shape(p)) {
			return fmt.Errorf("there is %s at %v", s.World.Tile(p).Label, p)
		}
		if other := s.Orders.BuildingAt(p); other != 0 && kind.Class == world.Building {
			return fmt.Errorf("%s is at %v", s.World.Title(other), p)
		}
	}
	return nil
}

// Spawn makes a building, or a creature with nothing to set it apart but its name.
func (s *Set) Spawn(kind *world.Kind, at world.Point) world.ID {
	id := s.World.Spawn(kind, at.Foot())
	if kind.Class == world.Creature {
		_ = s.Life.ApplyBirth(id, life.Birth{}) // an empty Birth names nothing that could be wrong
		s.Life.EnsureName(id)
	}
	return id
}

// ScriptMaySpawn reports whether the world has room for a script to add an entity.
func (s *Set) ScriptMaySpawn() bool {
	var entities, active int
	for _, kind := range s.World.Catalog().Kinds() {
		count := s.World.Census(kind)
		entities += count
		if kind.Class != world.Item {
			active += count
		}
	}
	return entities < maxEntities && active < maxScriptActive
}

func (s *Set) fitsForScript(kind *world.Kind, at world.Point) bool {
	return s.CheckRoom(kind, at) == nil && s.ScriptMaySpawn() && len(slices.Collect(s.World.At(at))) < maxScriptOnTile
}

// SpawnForScript makes an entity, or returns zero if there is no room for it.
func (s *Set) SpawnForScript(kind *world.Kind, at world.Point, count int) world.ID {
	if !s.fitsForScript(kind, at) {
		return 0
	}
	if kind.Class == world.Item {
		// Scripts can read the cause of a Made event, so the word is part of the Lua API.
		return s.World.Make(world.Stack{Kind: kind, Count: count}, at.Foot(), "conjured")
	}
	return s.Spawn(kind, at)
}

// NameCreatures makes up a name for each creature that should have one and has none.
func (s *Set) NameCreatures() {
	for id := range s.World.All(world.Creature) {
		s.Life.EnsureName(id)
	}
}
