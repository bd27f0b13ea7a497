package sim

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"colony/ai/nav"
	"colony/internal/game/worldgen"
	"colony/internal/lua/script"
	"colony/world"
)

// WriteScenario writes a sandbox's map, and the things on it, as a scenario file.
func (g *Game) WriteScenario(path string) error {
	source, err := g.scenarioSource()
	if err == nil {
		err = os.WriteFile(path, source, 0o666)
	}
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		err = failed.Err
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return nil
}

func (g *Game) scenarioSource() ([]byte, error) {
	if !g.systems.Colony.Sandbox {
		return nil, errors.New("writing a scenario works only in a scenario")
	}
	w := g.systems.World
	s := script.Scenario{Seed: w.Seed(), Gravity: g.systems.Physics.Gravity(), Needs: g.systems.Life.Needs, Commands: g.fillCommands()}
	s.Home, s.Ground = new(g.systems.Orders.Camp()), world.Ground{Width: w.Bounds().Width(), Height: w.Bounds().Height()}
	for p := range w.Bounds().Points() {
		s.Ground.Tiles = append(s.Ground.Tiles, w.Substance(p).ID)
	}
	for _, add := range []func(*worldgen.Plan) error{g.planBuildings, g.planCreatures, g.planItems} {
		if err := add(&s.Plan); err != nil {
			return nil, err
		}
	}
	return g.systems.Scripts.ScenarioSource(s, g.Catalog())
}

// fillCommands gives the fluid that a map's letters cannot: in a tile that is not
// full, or that holds something else too.
func (g *Game) fillCommands() (commands []string) {
	w := g.systems.World
	unwritten := func(p world.Point) world.Fill {
		if !w.Contains(p) || w.Fill(p).Level == world.FullLevel && w.Tile(p) == w.Air() {
			return world.Fill{}
		}
		return w.Fill(p)
	}
	for from := range w.Bounds().Points() {
		if fill, to := unwritten(from), from; fill.Level > 0 && fill != unwritten(from.Shift(-1, 0)) {
			for unwritten(to.Shift(1, 0)) == fill {
				to.X++
			}
			commands = append(commands, fmt.Sprintf("fill %s %v %v %d", fill.Fluid.Name, from, to, fill.Level))
		}
	}
	return commands
}

func (g *Game) planBuildings(plan *worldgen.Plan) error {
	for id := range g.systems.World.All(world.Building) {
		kind := g.systems.World.Kind(id)
		b := worldgen.Building{Kind: kind.Name, At: g.systems.World.Place(id)}
		if ends, linked := g.systems.Links.Ends(id); linked {
			b.At, b.To = ends[0], &ends[1]
			if g.systems.World.Tile(*b.To).Solid {
				return g.buried(id, *b.To)
			}
		}
		for p := range kind.Footprint(b.At).Points() {
			if (nav.Profile{}).Figure().Blocked(g.systems.World.Shape(p)) {
				return g.buried(id, p)
			}
		}
		plan.Buildings = append(plan.Buildings, b)
	}
	return nil
}

func (g *Game) planCreatures(plan *worldgen.Plan) error {
	for id := range g.systems.World.All(world.Creature) {
		birth := g.systems.Life.Likeness(id)
		at, err := g.roomFor(id, *birth.Move)
		if err != nil {
			return err
		}
		plan.Creatures = append(plan.Creatures, worldgen.Creature{Birth: birth, Kind: g.systems.World.Kind(id).Name, At: at})
	}
	return nil
}

// planItems makes one heap of each kind on a tile. What is carried or stored lies
// where its holder is.
func (g *Game) planItems(plan *worldgen.Plan) error {
	const mostInHeap = 10_000
	heaps := map[worldgen.Item]int{} // without its count: the index of the last such
	for id := range g.systems.World.All(world.Item) {
		if g.systems.World.Worn(id) {
			continue
		}
		at, err := g.roomFor(id, nav.Profile{})
		if err != nil {
			return err
		}
		heap := worldgen.Item{Kind: g.systems.World.Kind(id).Name, At: at}
		if i, begun := heaps[heap]; !begun || plan.Items[i].Count+g.systems.World.Count(id) > mostInHeap {
			heaps[heap], plan.Items = len(plan.Items), append(plan.Items, heap)
		}
		plan.Items[heaps[heap]].Count += g.systems.World.Count(id)
	}
	return nil
}

// roomFor returns an entity's tile or, if a scenario could not start it there, as
// in a doorway, a neighbour.
func (g *Game) roomFor(id world.ID, profile nav.Profile) (world.Point, error) {
	at := g.systems.World.Place(id)
	for _, p := range []world.Point{at, at.Shift(-1, 0), at.Shift(1, 0), at.Above(), at.Below()} {
		if g.systems.CheckFit(g.systems.World.Kind(id), profile, p) == nil {
			return p, nil
		}
	}
	return at, g.buried(id, at)
}

func (g *Game) buried(id world.ID, at world.Point) error {
	return fmt.Errorf("%s has no room at %v; clear the tiles there, or erase it", g.systems.World.Title(id), at)
}
