package sim

import (
	"cmp"
	"fmt"
	"slices"

	"colony/ai"
	"colony/internal/life"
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
		return effect{}, fmt.Errorf("a %s has two ends, so it belongs in the scenario file", kind.Label)
	}
	if err := g.checkRoom(kind, c.From); err != nil {
		return effect{}, fmt.Errorf("no room for the %s: %w", kind.Label, err)
	}
	entities := entitiesFor(kind, c.Count)
	for _, class := range [...]world.Class{world.Creature, world.Item, world.Building} {
		for range g.world.All(class) {
			entities++
		}
	}
	if err := cmp.Or(checkCrowd(entities), checkHeap(kind, c.Count)); err != nil {
		return effect{}, err
	}
	return effect{tiles: []world.Point{c.From}, apply: func() {
		if kind.Class == world.Item {
			g.heap(kind, c.From, c.Count)
			return
		}
		for range c.Count {
			if id := g.world.Spawn(kind, c.From.Foot()); kind.Class == world.Creature {
				_ = g.life.Bear(id, life.Birth{}) // a plain birth names nothing that could be wrong
				g.life.Christen(id)
			}
		}
	}}, nil
}

func (g *Game) kill(c Command) (effect, error) {
	id, err := g.Find(c.Who)
	return effect{apply: func() { g.world.Remove(id, "was struck down") }}, err
}

func (g *Game) set(c Command) (effect, error) {
	tile, err := g.Catalog().Tile(c.Words[0])
	if err != nil {
		return effect{}, err
	}
	w, full := g.world, world.Fill{Fluid: tile, Level: world.FullLevel}
	tiles := tilesWhere(c, func(p world.Point) bool {
		return w.Fill(p) != full && (w.Tile(p) != tile || tile == w.Air() && w.Fill(p).Level > 0)
	})
	return effect{tiles: tiles, apply: func() {
		for _, p := range tiles {
			if tile.Fluid != nil && !w.Shape(p).Has(world.Watertight) {
				w.SetFill(p, full) // a ladder stays, under it
			} else if w.SetTile(p, tile); tile == w.Air() {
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
	case g.world.Kind(id).Class == world.Building || g.world.Holder(id) != 0:
		return effect{}, fmt.Errorf("%s is not loose, and cannot be pushed", g.world.Title(id))
	case max(c.Velocity.X.Abs(), c.Velocity.Y.Abs()) > physics.MaxSpeed:
		return effect{}, fmt.Errorf("the limit is %v tiles a second", physics.MaxSpeed)
	}
	return effect{apply: func() { g.physics.Push(id, c.Velocity) }}, nil
}
