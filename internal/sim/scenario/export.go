package scenario

import (
	"errors"
	"fmt"
	"os"
	"slices"

	"colony/ai/nav"
	"colony/internal/filename"
	"colony/internal/game/worldgen"
	"colony/internal/lua/script"
	"colony/internal/sim/system"
	"colony/world"
)

// Write writes a sandbox's map, and the things on it, as a scenario file.
func Write(s *system.Set, path string) error {
	lua, err := source(s)
	if err == nil {
		err = os.WriteFile(path, lua, 0o666)
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, filename.WithoutPath(err))
	}
	return nil
}

func source(s *system.Set) ([]byte, error) {
	if !s.Colony.Sandbox {
		return nil, errors.New("writing a scenario works only in a scenario")
	}
	w := s.World
	scenario := script.Scenario{
		Seed:     w.Seed(),
		Gravity:  s.Physics.Gravity(),
		Needs:    s.Life.NeedsEnabled,
		Commands: slices.Concat(jamCommands(s), fillCommands(w), wireCommands(s)),
	}
	scenario.Home = new(s.Orders.Camp())
	scenario.Ground = world.Ground{Width: w.Bounds().Width(), Height: w.Bounds().Height()}
	for p := range w.Bounds().Points() {
		tile := w.Substance(p)
		if tile == w.Tile(p) && s.Signals.Keeps(p) {
			tile = w.Air() // its building puts it back, or else a command does
		}
		scenario.Ground.Tiles = append(scenario.Ground.Tiles, tile.ID)
		scenario.Ground.Backs = append(scenario.Ground.Backs, w.Back(p).ID)
	}
	if err := addBuildings(s, &scenario); err != nil {
		return nil, err
	}
	for _, add := range []func(*system.Set, *worldgen.Plan) error{addCreatures, addItems} {
		if err := add(s, &scenario.Plan); err != nil {
			return nil, err
		}
	}
	return s.Scripts.ScenarioSource(scenario, w.Catalog())
}

// jamCommands gives what has taken the place of a building's own tiles, such as sand in a gate.
// The map cannot, as a building needs room to be placed.
func jamCommands(s *system.Set) (commands []string) {
	for p := range s.World.Bounds().Points() {
		if s.Signals.Keeps(p) && !s.Signals.Filled(p) {
			commands = append(commands, fmt.Sprintf("set %s %v", s.World.Tile(p).Name, p))
		}
	}
	return commands
}

// fillCommands gives the fluid that a map's letters cannot: in a tile that is not
// full, or that holds something else too. There is a command for each run in a row.
func fillCommands(w *world.World) (commands []string) {
	unwritten := func(p world.Point) world.Fill {
		if !w.Contains(p) || w.Fill(p).Level == world.FullLevel && w.Tile(p) == w.Air() {
			return world.Fill{}
		}
		return w.Fill(p)
	}
	for from := range w.Bounds().Points() {
		fill := unwritten(from)
		if fill.Level == 0 || fill == unwritten(from.Shift(-1, 0)) {
			continue
		}
		to := from
		for unwritten(to.Shift(1, 0)) == fill {
			to.X++
		}
		commands = append(commands, fmt.Sprintf("fill %s %v %v %d", fill.Fluid.Name, from, to, fill.Level))
	}
	return commands
}

// wireCommands gives the wires between buildings. A scenario has no plans, and so none of theirs.
func wireCommands(s *system.Set) (commands []string) {
	for _, wire := range s.Signals.Wires() {
		if s.Orders.BuildingAt(wire.From) == 0 || s.Orders.BuildingAt(wire.To) == 0 {
			continue
		}
		command := fmt.Sprintf("wire %v %v", wire.From, wire.To)
		if wire.Inverted {
			command += " not"
		}
		commands = append(commands, command)
	}
	return commands
}

func addBuildings(s *system.Set, scenario *script.Scenario) error {
	w := s.World
	for id := range w.All(world.Building) {
		kind := w.Kind(id)
		b := worldgen.Building{Kind: kind.Name, At: w.Place(id), Tuning: s.Signals.Tuning(id)}
		if _, _, err := s.Signals.ThrowOrder(b.At); err == nil {
			b.On = s.Signals.On(id) // any other source finds its own state
		}
		keeps := func(p world.Point) bool { return s.Orders.BuildingAt(p) == id && s.Signals.Keeps(p) }
		if ends, linked := s.Orders.Buildings().Ends(id); linked {
			b.At = ends[0]
			b.To = &ends[1]
			if w.Tile(*b.To).Solid && !keeps(*b.To) {
				return noRoom(w, id, *b.To)
			}
			if at, blocked := s.Orders.Buildings().ObstacleBetween(id); blocked && !keeps(at) {
				return noRoom(w, id, at)
			}
		}
		for p := range kind.Footprint(b.At).Points() {
			if other := s.Orders.BuildingAt(p); other != 0 && other != id {
				return fmt.Errorf("%s has moved in front of %s at %v, and a scenario cannot have both there", w.Title(id), w.Title(other), p)
			}
			if (nav.Profile{}).Figure().Blocked(w.Shape(p)) && !keeps(p) {
				return noRoom(w, id, p)
			}
		}
		scenario.Buildings = append(scenario.Buildings, b)
		s.Scripts.ExportMemory(id, scenario, b.At)
	}
	return nil
}

func addCreatures(s *system.Set, plan *worldgen.Plan) error {
	for id := range s.World.All(world.Creature) {
		birth := s.Life.ExportBirth(id)
		at, err := findRoom(s, id, *birth.Move)
		if err != nil {
			return err
		}
		plan.Creatures = append(plan.Creatures, worldgen.Creature{Birth: birth, Kind: s.World.Kind(id).Name, At: at})
	}
	return nil
}

// addItems makes one heap of each kind on a tile. What is carried or stored lies
// where its holder is.
func addItems(s *system.Set, plan *worldgen.Plan) error {
	const maxInHeap = 10_000
	w := s.World
	latest := map[worldgen.Item]int{} // for a kind and a tile, the index of its latest heap
	for id := range w.All(world.Item) {
		if w.Worn(id) {
			continue
		}
		at, err := findRoom(s, id, nav.Profile{})
		if err != nil {
			return err
		}
		heap := worldgen.Item{Kind: w.Kind(id).Name, At: at}
		i, begun := latest[heap]
		if !begun || plan.Items[i].Count+w.Count(id) > maxInHeap {
			i = len(plan.Items)
			latest[heap] = i
			plan.Items = append(plan.Items, heap)
		}
		plan.Items[i].Count += w.Count(id)
	}
	return nil
}

// findRoom returns an entity's tile or, if a scenario could not start it there, as
// in a doorway, a neighbour.
func findRoom(s *system.Set, id world.ID, profile nav.Profile) (world.Point, error) {
	at := s.World.Place(id)
	for _, p := range []world.Point{at, at.Shift(-1, 0), at.Shift(1, 0), at.Above(), at.Below()} {
		if s.CheckFit(s.World.Kind(id), profile, p) == nil {
			return p, nil
		}
	}
	return at, noRoom(s.World, id, at)
}

func noRoom(w *world.World, id world.ID, at world.Point) error {
	return fmt.Errorf("%s has no room at %v; clear the tiles there, or erase it", w.Title(id), at)
}
