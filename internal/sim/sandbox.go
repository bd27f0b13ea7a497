package sim

import (
	"cmp"
	"fmt"
	"slices"

	"colony/ai"
	"colony/internal/sim/system"
	"colony/physics"
	"colony/world"
)

func (g *Game) spawn(c Command) (effect, error) {
	kind, err := g.Catalog().Kind(c.Words[0], world.Creature, world.Item, world.Building)
	if _, notTile := g.Catalog().Tile(c.Words[0]); err != nil && notTile == nil {
		return effect{}, fmt.Errorf("%s is a tile; use set %[1]s %v", c.Words[0], c.From)
	} else if err != nil {
		return effect{}, err
	}
	most := map[world.Class]int{world.Item: 100_000, world.Creature: 10_000, world.Building: 1}[kind.Class]
	if c.Count < 1 || c.Count > most {
		return effect{}, fmt.Errorf("the number must be from 1 to %d, not %d", most, c.Count)
	}
	if slices.Contains(kind.Components, ai.LinkComponent) {
		return effect{}, fmt.Errorf("a %s has two ends, so use link %s X,Y X,Y", kind.Label, kind.Name)
	}
	if err := g.systems.CheckRoom(kind, c.From); err != nil {
		return effect{}, fmt.Errorf("no room for the %s: %w", kind.Label, err)
	}
	entities := system.EntitiesFor(kind, c.Count)
	for _, class := range [...]world.Class{world.Creature, world.Item, world.Building} {
		for range g.systems.World.All(class) {
			entities++
		}
	}
	if err := cmp.Or(system.CheckEntityCount(entities), system.CheckHeap(kind, c.Count)); err != nil {
		return effect{}, err
	}
	return effect{tiles: []world.Point{c.From}, apply: func() {
		if kind.Class == world.Item {
			g.systems.SpawnHeap(kind, c.From, c.Count)
			return
		}
		for range c.Count {
			g.systems.Spawn(kind, c.From)
		}
	}}, nil
}

func (g *Game) kill(c Command) (effect, error) {
	id, err := g.Find(c.Who)
	return effect{apply: func() { g.systems.World.Remove(id, "was struck down") }}, err
}

func (g *Game) set(c Command) (effect, error) {
	tile, err := g.Catalog().Tile(c.Words[0])
	if err != nil {
		return effect{}, err
	}
	w, full := g.systems.World, world.Fill{Fluid: tile, Level: world.FullLevel}
	tiles := tilesWhere(c, func(p world.Point) bool {
		return w.Fill(p) != full && (w.Tile(p) != tile || tile == w.Air() && w.Fill(p).Level > 0)
	})
	return effect{tiles: tiles, apply: func() {
		for _, p := range tiles {
			if tile.Fluid != nil && !w.Shape(p).Has(world.Watertight) {
				w.SetFill(p, full) // a ladder stays, under it
				continue
			}
			w.SetTile(p, tile)
			if tile == w.Air() {
				w.SetFill(p, world.Fill{})
			}
		}
	}}, nil
}

func (g *Game) push(c Command) (effect, error) {
	id, err := g.Find(c.Who)
	switch {
	case err != nil:
		return effect{}, err
	case g.systems.World.Kind(id).Class == world.Building || g.systems.World.Holder(id) != 0:
		return effect{}, fmt.Errorf("%s is not loose, and cannot be pushed", g.systems.World.Title(id))
	case max(c.Velocity.X.Abs(), c.Velocity.Y.Abs()) > physics.MaxSpeed:
		return effect{}, fmt.Errorf("the limit is %v tiles a second", physics.MaxSpeed)
	}
	return effect{apply: func() { g.systems.Physics.Push(id, c.Velocity) }}, nil
}

func (g *Game) fill(c Command) (effect, error) {
	fluid, err := g.Catalog().Fluid(c.Words[0])
	if err != nil {
		return effect{}, err
	}
	if c.Count < 1 || c.Count > world.FullLevel {
		return effect{}, fmt.Errorf("the depth must be from 1 to %d, not %d", world.FullLevel, c.Count)
	}
	tiles := tilesWhere(c, func(p world.Point) bool { return !g.systems.World.Shape(p).Has(world.Watertight) })
	return effect{tiles: tiles, apply: func() {
		for _, p := range tiles {
			g.systems.World.SetFill(p, world.Fill{Fluid: fluid, Level: c.Count})
		}
	}}, nil
}

func (g *Game) link(c Command) (effect, error) {
	kind, err := g.Catalog().Kind(c.Words[0], world.Building)
	switch {
	case err != nil:
		return effect{}, err
	case !slices.Contains(kind.Components, ai.LinkComponent):
		return effect{}, fmt.Errorf("a %s has one end; use spawn %s %v", kind.Label, kind.Name, c.From)
	case c.From == c.To:
		return effect{}, fmt.Errorf("a %s must lead to another tile", kind.Label)
	case g.systems.World.Tile(c.To).Solid:
		return effect{}, fmt.Errorf("there is %s at %v", g.systems.World.Tile(c.To).Label, c.To)
	}
	if err := g.systems.CheckRoom(kind, c.From); err != nil {
		return effect{}, fmt.Errorf("no room for the %s: %w", kind.Label, err)
	}
	return effect{tiles: []world.Point{c.From, c.To}, apply: func() {
		_ = g.systems.Links.Join(g.systems.World.Spawn(kind, c.From.Foot()), c.To) // both ends have been checked
	}}, nil
}

func (g *Game) erase(c Command) (effect, error) {
	figures := g.figures(c.Area())
	var tiles []world.Point
	for _, f := range figures {
		tiles = slices.AppendSeq(tiles, f.Tiles.Points())
	}
	slices.SortFunc(tiles, world.Point.Compare)
	return effect{tiles: slices.Compact(tiles), apply: func() {
		for _, f := range figures {
			// What it holds goes first, or it would be left lying there.
			for _, id := range append(slices.Clone(g.systems.World.Held(f.ID)), f.ID) {
				g.systems.World.Remove(id, "was erased")
			}
		}
	}}, nil
}

func (g *Game) moveHome(c Command) (effect, error) {
	return effect{tiles: []world.Point{c.From}, apply: func() { g.systems.Orders.MoveCamp(c.From) }}, g.systems.Orders.CheckCamp(c.From)
}
