package sim

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"colony/ai"
	"colony/ai/nav"
	"colony/internal/game/life"
	"colony/internal/game/worldgen"
	"colony/world"
)

func (g *Game) checkTile(p world.Point) error {
	if bounds := g.systems.World.Bounds(); !bounds.Contains(p) {
		return fmt.Errorf("%v is outside the map, which runs from 0,0 to %v", p, bounds.Max)
	}
	return nil
}

// mostEntities bounds what a scenario or a sandbox command can fill a world with.
const mostEntities = 250_000

func checkCrowd(entities int) error {
	if entities > mostEntities {
		return fmt.Errorf("that makes %d creatures, buildings and stacks of items, and the limit is %d", entities, mostEntities)
	}
	return nil
}

// entitiesFor returns how many entities it takes to hold a number of a kind.
func entitiesFor(kind *world.Kind, count int) int { return (count + kind.Stack - 1) / kind.Stack }

// checkHeap bounds one heap, since each stack is slower to add to a tile than the last.
func checkHeap(kind *world.Kind, count int) error {
	const mostStacks = 10_000
	if entitiesFor(kind, count) > mostStacks {
		return fmt.Errorf("the limit for one heap of %s is %d", kind.Plural, mostStacks*kind.Stack)
	}
	return nil
}

// checkRoom returns an error unless a kind, moving as it usually does, fits at a tile.
func (g *Game) checkRoom(kind *world.Kind, at world.Point) error {
	return g.checkFit(kind, g.systems.Scripts.Rules.Profiles[kind.Name], at)
}

func (g *Game) checkFit(kind *world.Kind, profile nav.Profile, at world.Point) error {
	if err := g.checkTile(at); err != nil {
		return err
	}
	for p := range space(kind, at, profile.Height).Points() {
		if !g.systems.World.Contains(p) {
			return errors.New("it would stick out of the map")
		}
		if profile.Figure().Blocked(g.systems.World.Shape(p)) {
			return fmt.Errorf("there is %s at %v", g.systems.World.Tile(p).Label, p)
		}
		if other := g.systems.Orders.BuildingAt(p); other != 0 && kind.Class == world.Building {
			return fmt.Errorf("%s is at %v", g.systems.World.Title(other), p)
		}
	}
	return nil
}

// space returns the tiles that a new entity takes up. Height is for creatures.
func space(kind *world.Kind, at world.Point, height int) world.Rect {
	if kind.Class == world.Building {
		return kind.Footprint(at)
	}
	return world.Span(at, at.Shift(0, 1-max(height, 1)))
}

// spawnPlain makes a building, or a creature with nothing to set it apart but its name.
func (g *Game) spawnPlain(kind *world.Kind, at world.Point) world.ID {
	id := g.systems.World.Spawn(kind, at.Foot())
	if kind.Class == world.Creature {
		_ = g.systems.Life.Bear(id, life.Birth{}) // a plain birth names nothing that could be wrong
		g.systems.Life.Christen(id)
	}
	return id
}

func (g *Game) placeCreature(c worldgen.Creature) error {
	kind, err := g.Catalog().Kind(c.Kind, world.Creature)
	if err != nil {
		return err
	}
	profile := g.systems.Scripts.Rules.Profiles[kind.Name]
	if c.Move != nil {
		profile = *c.Move
	}
	if err := g.checkFit(kind, profile, c.At); err != nil {
		return err
	}
	return g.systems.Life.Bear(g.systems.World.Spawn(kind, c.At.Foot()), c.Birth)
}

func (g *Game) placeItem(item worldgen.Item) error {
	kind, err := g.Catalog().Kind(item.Kind, world.Item)
	if err == nil {
		err = cmp.Or(checkHeap(kind, item.Count), g.checkRoom(kind, item.At))
	}
	if err == nil {
		g.heap(kind, item.At, max(item.Count, 1))
	}
	return err
}

func (g *Game) heap(kind *world.Kind, at world.Point, count int) {
	for ; count > 0; count -= kind.Stack {
		g.systems.World.Make(world.Stack{Kind: kind, Count: min(count, kind.Stack)}, at.Foot(), "placed")
	}
}

func (g *Game) placeBuilding(b worldgen.Building) error {
	kind, err := g.Catalog().Kind(b.Kind, world.Building)
	if err == nil {
		err = g.checkRoom(kind, b.At)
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
	err = g.checkTile(*b.To)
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
