package sim

import (
	"errors"
	"fmt"
	"slices"

	"colony/ai"
	"colony/internal/worldgen"
	"colony/world"
)

func (g *Game) checkTile(p world.Point) error {
	if bounds := g.world.Bounds(); !bounds.Contains(p) {
		return fmt.Errorf("%v is outside the map, which runs from 0,0 to %v", p, bounds.Max)
	}
	return nil
}

// checkRoom returns an error unless every tile of an area is open to a kind.
func (g *Game) checkRoom(kind *world.Kind, area world.Rect) error {
	figure := g.scripts.Rules.Profiles[kind.Name].Figure()
	if err := g.checkTile(world.Pt(area.Min.X, area.Max.Y)); err != nil {
		return err
	}
	for p := range area.Points() {
		if figure.Blocked(g.world.Shape(p)) {
			return fmt.Errorf("there is %s at %v", g.world.Tile(p).Label, p)
		}
		if other := g.orders.BuildingAt(p); other != 0 && kind.Class == world.Building {
			return fmt.Errorf("%s is at %v", g.world.Title(other), p)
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

func (g *Game) placeCreature(c worldgen.Creature) error {
	kind, err := g.Catalog().Kind(c.Kind, world.Creature)
	if err != nil {
		return err
	}
	height := g.scripts.Rules.Profiles[kind.Name].Height
	if c.Move != nil {
		height = c.Move.Height
	}
	if err := g.checkRoom(kind, space(kind, c.At, height)); err != nil {
		return err
	}
	return g.life.Bear(g.world.Spawn(kind, c.At.Foot()), c.Birth)
}

func (g *Game) placeItem(item worldgen.Item) error {
	kind, err := g.Catalog().Kind(item.Kind, world.Item)
	if err == nil {
		err = g.checkRoom(kind, item.At.Around(0))
	}
	if err == nil {
		g.heap(kind, item.At, max(item.Count, 1))
	}
	return err
}

func (g *Game) heap(kind *world.Kind, at world.Point, count int) {
	for ; count > 0; count -= kind.Stack {
		g.world.Make(world.Stack{Kind: kind, Count: min(count, kind.Stack)}, at.Foot(), "placed")
	}
}

func (g *Game) placeBuilding(b worldgen.Building) error {
	kind, err := g.Catalog().Kind(b.Kind, world.Building)
	if err == nil {
		err = g.checkRoom(kind, kind.Footprint(b.At))
	}
	switch {
	case err != nil:
		return err
	case b.To == nil && slices.Contains(kind.Components, ai.LinkComponent):
		return errors.New(`the field "to" is missing`)
	case b.To == nil:
		g.world.Spawn(kind, b.At.Foot())
		return nil
	}
	if err := g.checkRoom(kind, b.To.Around(0)); err != nil && g.orders.BuildingAt(*b.To) == 0 {
		return fmt.Errorf("to: %w", err)
	}
	if err := g.links.Join(g.world.Spawn(kind, b.At.Foot()), *b.To); err != nil {
		return fmt.Errorf("to: %w", err)
	}
	return nil
}
