// Package scenario converts between a scenario and a game's systems: [Populate] puts a
// scenario's things into a new world, and [Write] describes a world as a scenario file.
// A generated world starts as a scenario too.
package scenario

import (
	"cmp"
	"errors"
	"fmt"

	"colony/internal/game/signal"
	"colony/internal/game/story"
	"colony/internal/game/worldgen"
	"colony/internal/lua/script"
	"colony/internal/machinery"
	"colony/internal/sim/system"
	"colony/internal/stacks"
	"colony/internal/text"
	"colony/world"
)

// classicStart keeps the founders that each seed had in release 1, since scripts name them.
const classicStart = "classic"

// Camp returns a plan's home, or else where its first dwarf is.
func Camp(plan worldgen.Plan, catalog *world.Catalog) world.Point {
	if plan.Home != nil {
		return *plan.Home
	}
	for _, c := range plan.Creatures {
		kind, err := catalog.Kind(c.Kind)
		if err == nil && kind.Faction == world.Colony && kind.Is(story.SettlerTag) {
			return c.At
		}
	}
	return world.Point{}
}

// Populate places a scenario's buildings, creatures and items in a world that has its ground.
func Populate(s *system.Set, start script.Scenario) error {
	plan := start.Plan
	if plan.Home != nil {
		if err := s.CheckTile(*plan.Home); err != nil {
			return fmt.Errorf("home: %w", err)
		}
	}
	if err := system.CheckEntityCount(entitiesIn(plan, s.World.Catalog())); err != nil {
		return err
	}
	for _, b := range plan.Buildings {
		if err := placeBuilding(s, start, b); err != nil {
			return fmt.Errorf("the %s at %v: %w", printable(b.Kind), b.At, err)
		}
	}
	for _, c := range plan.Creatures {
		if err := placeCreature(s, c); err != nil {
			return fmt.Errorf("%s at %v: %w", printable(cmp.Or(c.Name, "the "+c.Kind)), c.At, err)
		}
	}
	// Names are made up last, so that none takes one that the plan gives.
	if s.Story.Start() == classicStart {
		for id := range s.World.All(world.Creature) {
			s.Life.NameAsInRelease1(id)
		}
	}
	s.NameCreatures()
	for _, item := range plan.Items {
		if err := placeItem(s, item); err != nil {
			return fmt.Errorf("the %s at %v: %w", printable(item.Kind), item.At, err)
		}
	}
	s.Settle()
	return nil
}

func printable(name string) string { return text.Clean(text.Clip(name)) }

func entitiesIn(plan worldgen.Plan, catalog *world.Catalog) int {
	entities := len(plan.Buildings) + len(plan.Creatures)
	for _, item := range plan.Items {
		if kind, err := catalog.Kind(item.Kind); err == nil {
			entities += stacks.Count(kind, max(item.Count, 1))
		}
	}
	return entities
}

func placeCreature(s *system.Set, c worldgen.Creature) error {
	kind, err := s.World.Catalog().Kind(c.Kind, world.Creature)
	if err != nil {
		return err
	}
	profile := s.Scripts.Rules.Profiles[kind.Name]
	if c.Move != nil {
		profile = *c.Move
	}
	if err := s.CheckFit(kind, profile, c.At); err != nil {
		return err
	}
	id := s.World.Spawn(kind, c.At.Foot())
	return s.Life.ApplyBirth(id, c.Birth)
}

func placeItem(s *system.Set, item worldgen.Item) error {
	kind, err := s.World.Catalog().Kind(item.Kind, world.Item)
	if err != nil {
		return err
	}
	if err := cmp.Or(system.CheckHeap(kind, item.Count), s.CheckRoom(kind, item.At)); err != nil {
		return err
	}
	stacks.Make(s.World, world.Stack{Kind: kind, Count: max(item.Count, 1)}, item.At, "placed")
	return nil
}

func placeBuilding(s *system.Set, start script.Scenario, b worldgen.Building) error {
	kind, err := s.World.Catalog().Kind(b.Kind, world.Building)
	if err != nil {
		return err
	}
	if err := s.CheckRoom(kind, b.At); err != nil {
		return err
	}
	switch {
	case b.To != nil:
		if err := placeLink(s, kind, b.At, *b.To); err != nil {
			return fmt.Errorf("to: %w", err)
		}
	case machinery.HasEnds(kind):
		return errors.New(`the field "to" is missing`)
	default:
		s.World.Spawn(kind, b.At.Foot())
	}
	id := s.Orders.BuildingAt(b.At)
	if err := s.Scripts.ImportMemory(id, start, b.At); err != nil {
		return fmt.Errorf("memory: %w", err)
	}
	return setSignal(s, id, b)
}

func setSignal(s *system.Set, id world.ID, b worldgen.Building) error {
	spec := s.Signals.Spec(s.World.Kind(id))
	tuned := b.Tuning != signal.Tuning{}
	switch {
	case b.On && !spec.Source:
		return errors.New("on: only a source of signals can start on")
	case tuned && !spec.Target:
		return errors.New("tuning: only a target of signals has one")
	}
	if tuned {
		s.Signals.Tune(id, b.Tuning)
	}
	if b.On {
		s.Signals.Switch(id, true)
	}
	return nil
}

func placeLink(s *system.Set, kind *world.Kind, from, to world.Point) error {
	if err := s.CheckTile(to); err != nil {
		return err
	}
	if err := s.Orders.Buildings().CheckEnds(kind, from, to); err != nil {
		return err
	}
	s.Orders.Buildings().SpawnBetween(kind, from, to)
	return nil
}
