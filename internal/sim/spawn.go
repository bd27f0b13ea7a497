package sim

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"colony/ai"
	"colony/internal/game/worldgen"
	"colony/internal/sim/system"
	"colony/world"
)

func (g *Game) placeCreature(c worldgen.Creature) error {
	kind, err := g.Catalog().Kind(c.Kind, world.Creature)
	if err != nil {
		return err
	}
	profile := g.systems.Scripts.Rules.Profiles[kind.Name]
	if c.Move != nil {
		profile = *c.Move
	}
	if err := g.systems.CheckFit(kind, profile, c.At); err != nil {
		return err
	}
	return g.systems.Life.Bear(g.systems.World.Spawn(kind, c.At.Foot()), c.Birth)
}

func (g *Game) placeItem(item worldgen.Item) error {
	kind, err := g.Catalog().Kind(item.Kind, world.Item)
	if err == nil {
		err = cmp.Or(system.CheckHeap(kind, item.Count), g.systems.CheckRoom(kind, item.At))
	}
	if err == nil {
		g.systems.SpawnHeap(kind, item.At, max(item.Count, 1))
	}
	return err
}

func (g *Game) placeBuilding(b worldgen.Building) error {
	kind, err := g.Catalog().Kind(b.Kind, world.Building)
	if err == nil {
		err = g.systems.CheckRoom(kind, b.At)
	}
	switch {
	case err != nil:
		return err
	case b.To == nil && slices.Contains(kind.Components, ai.LinkComponent):
		return errors.New(`the field "to" is missing`)
	case b.To == nil:
		g.systems.World.Spawn(kind, b.At.Foot())
		return nil
	}
	err = g.systems.CheckTile(*b.To)
	if err == nil && g.systems.World.Tile(*b.To).Solid {
		err = fmt.Errorf("there is %s at %v", g.systems.World.Tile(*b.To).Label, *b.To)
	}
	if err == nil {
		err = g.systems.Links.Join(g.systems.World.Spawn(kind, b.At.Foot()), *b.To)
	}
	if err != nil {
		return fmt.Errorf("to: %w", err)
	}
	return nil
}
