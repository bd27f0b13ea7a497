package command

import (
	"fmt"
	"slices"

	"colony/internal/machinery"
	"colony/internal/sim/command/arg"
	"colony/internal/sim/system"
	"colony/internal/stacks"
	"colony/physics"
	"colony/world"
	"colony/world/fixed"
)

// sandboxCommands change the world directly.
var sandboxCommands = Table[Game, Effect]{
	Declare(Usage{
		Verb:    "spawn",
		About:   "Make creatures, items or a building.",
		Sandbox: true,
		Control: Control{Label: "Spawn", Keys: "Z", Help: "Spawn creatures, items and buildings"},
	}, spawn),
	Declare(Usage{
		Verb:    "kill",
		About:   "Remove a creature, an item or a building.",
		Sandbox: true,
	}, kill),
	Declare(Usage{
		Verb:    "set",
		About:   "Change tiles.",
		Sandbox: true,
		Control: Control{
			Label:  "Set tiles",
			Keys:   "T",
			Help:   "Set the tiles or fluids of an area",
			Action: "set_tiles",
			Rank:   1,
		},
	}, setTiles),
	Declare(Usage{
		Verb:    "fill",
		About:   "Put fluid in the open tiles, N eighths deep.",
		Sandbox: true,
	}, fill),
	Declare(Usage{
		Verb:    "link",
		About:   "Make a building with two ends, from the first corner to the second.",
		Sandbox: true,
		Control: Control{Note: "It joins the two corners."},
	}, link),
	Declare(Usage{
		Verb:    "erase",
		About:   "Remove the creatures, items and buildings, with all that they hold.",
		Sandbox: true,
		Control: Control{
			Label:   "Erase",
			Keys:    "X",
			Help:    "Erase the creatures, items and buildings in an area",
			NoMarks: true,
		},
	}, erase),
	Declare(Usage{
		Verb:    "home",
		About:   "Move home, if there is no hearth.",
		Sandbox: true,
		Control: Control{Label: "Set home", Keys: "O", Help: "Move home", Action: "set_home", Once: true, NoMarks: true},
	}, moveHome),
	Declare(Usage{
		Verb:    "push",
		About:   "Set a velocity, in tiles a second.",
		Sandbox: true,
	}, push),
	Declare(Usage{
		Verb:    "fire",
		About:   "Have an event come, with its warning.",
		Sandbox: true,
	}, fire),
}

// maxSpawned is how many of a kind one command can make, by its class.
var maxSpawned = map[world.Class]int{world.Item: 100_000, world.Creature: 10_000, world.Building: 1}

var spawnableClasses = []world.Class{world.Creature, world.Item, world.Building}

type spawnArgs struct {
	kind  string
	at    world.Point
	count int
}

func (a *spawnArgs) Form() arg.Form {
	a.count = 1
	return arg.Form{arg.Name("KIND", &a.kind, spawnableNames), arg.Tile(&a.at), arg.Optional(arg.Integer(&a.count))}
}

func spawn(g Game, a spawnArgs) (Effect, error) {
	kind, err := g.World.Catalog().Kind(a.kind, spawnableClasses...)
	if err != nil {
		if _, notTile := g.World.Catalog().Tile(a.kind); notTile == nil {
			return Effect{}, fmt.Errorf("%s is a tile; use set %[1]s %v", a.kind, a.at)
		}
		return Effect{}, err
	}
	if err := checkSpawn(g, kind, a.at, a.count); err != nil {
		return Effect{}, err
	}
	apply := func() {
		if kind.Class == world.Item {
			stacks.Make(g.World, world.Stack{Kind: kind, Count: a.count}, a.at, "placed")
			return
		}
		for range a.count {
			g.Spawn(kind, a.at)
		}
	}
	return Effect{tiles: []world.Point{a.at}, apply: apply}, nil
}

func checkSpawn(g Game, kind *world.Kind, at world.Point, count int) error {
	if limit := maxSpawned[kind.Class]; count < 1 || count > limit {
		return fmt.Errorf("the number must be from 1 to %d, not %d", limit, count)
	}
	if machinery.HasEnds(kind) {
		return fmt.Errorf("a %s has two ends, so use link %s X,Y X,Y", kind.Label, kind.Name)
	}
	if err := checkRoom(g, kind, at); err != nil {
		return err
	}
	entities := g.Census(spawnableClasses...) + stacks.Count(kind, count)
	if err := system.CheckEntityCount(entities); err != nil {
		return err
	}
	return system.CheckHeap(kind, count)
}

func checkRoom(g Game, kind *world.Kind, at world.Point) error {
	if err := g.CheckRoom(kind, at); err != nil {
		return fmt.Errorf("no room for the %s: %w", kind.Label, err)
	}
	return nil
}

type killArgs struct{ who string }

func (a *killArgs) Form() arg.Form { return arg.Form{arg.Who(&a.who, colonistNames)} }

func kill(g Game, a killArgs) (Effect, error) {
	id, err := g.View.Find(a.who)
	if err != nil {
		return Effect{}, err
	}
	return Effect{apply: func() { g.World.Kill(id, 0, "was struck down") }}, nil
}

type setArgs struct {
	tile string
	area arg.Corners
}

func (a *setArgs) Form() arg.Form {
	return arg.Form{arg.Name("TILE", &a.tile, tileNames), arg.Area(&a.area)}
}

func setTiles(g Game, a setArgs) (Effect, error) {
	w := g.World
	tile, err := w.Catalog().Tile(a.tile)
	if err != nil {
		return Effect{}, err
	}
	full := world.Fill{Fluid: tile, Level: world.FullLevel}
	tiles := tilesWhere(a.area.Rect(), func(p world.Point) bool {
		drains := tile == w.Air() && w.Fill(p).Level > 0
		return w.Fill(p) != full && (w.Tile(p) != tile || drains)
	})
	apply := func() {
		for _, p := range tiles {
			if tile.Fluid != nil && !w.Shape(p).Has(world.Watertight) {
				w.SetFill(p, full) // a ladder stays, under the fluid
				continue
			}
			w.SetTile(p, tile)
			if tile == w.Air() {
				w.SetFill(p, world.Fill{})
			}
		}
	}
	whyNone := fmt.Sprintf("all of that is %s already", tile.Label)
	return Effect{tiles: tiles, whyNone: whyNone, apply: apply}, nil
}

type fillArgs struct {
	fluid string
	area  arg.Corners
	depth int
}

func (a *fillArgs) Form() arg.Form {
	return arg.Form{arg.Name("FLUID", &a.fluid, fluidNames), arg.Area(&a.area), arg.Count(&a.depth, 1, world.FullLevel)}
}

func fill(g Game, a fillArgs) (Effect, error) {
	fluid, err := g.World.Catalog().Fluid(a.fluid)
	if err != nil {
		return Effect{}, err
	}
	tiles := tilesWhere(a.area.Rect(), func(p world.Point) bool { return !g.World.Shape(p).Has(world.Watertight) })
	apply := func() {
		for _, p := range tiles {
			g.World.SetFill(p, world.Fill{Fluid: fluid, Level: a.depth})
		}
	}
	return Effect{tiles: tiles, whyNone: "no tile there can hold " + fluid.Label, apply: apply}, nil
}

type linkArgs struct {
	kind string
	ends arg.Corners
}

func (a *linkArgs) Form() arg.Form {
	return arg.Form{arg.Name("KIND", &a.kind, linkNames), arg.Area(&a.ends)}
}

func link(g Game, a linkArgs) (Effect, error) {
	from, to := a.ends.From, a.ends.To
	kind, err := g.World.Catalog().Kind(a.kind, world.Building)
	switch {
	case err != nil:
		return Effect{}, err
	case !machinery.HasEnds(kind):
		return Effect{}, fmt.Errorf("a %s has one end; use spawn %s %v", kind.Label, kind.Name, from)
	}
	if err := g.Orders.Buildings().CheckEnds(kind, from, to); err != nil {
		return Effect{}, err
	}
	if err := checkRoom(g, kind, from); err != nil {
		return Effect{}, err
	}
	apply := func() { g.Orders.Buildings().SpawnBetween(kind, from, to) }
	return Effect{tiles: []world.Point{from, to}, apply: apply}, nil
}

func erase(g Game, a areaArgs) (Effect, error) {
	figures := g.View.Figures(a.area.Rect())
	var tiles []world.Point
	for _, f := range figures {
		tiles = slices.AppendSeq(tiles, f.Tiles.Points())
	}
	slices.SortFunc(tiles, world.Point.Compare)
	apply := func() {
		for _, f := range figures {
			// What it holds goes first, or it would be left lying there.
			for _, id := range append(slices.Clone(g.World.Held(f.ID)), f.ID) {
				g.World.Remove(id, "was erased")
			}
		}
	}
	const whyNone = "there is nothing to erase: no creature, item or building is there"
	return Effect{tiles: slices.Compact(tiles), whyNone: whyNone, apply: apply}, nil
}

func moveHome(g Game, a tileArgs) (Effect, error) {
	if err := g.Orders.CheckCamp(a.at); err != nil {
		return Effect{}, err
	}
	return Effect{tiles: []world.Point{a.at}, apply: func() { g.Orders.MoveCamp(a.at) }}, nil
}

type pushArgs struct {
	who      string
	velocity fixed.Vec
}

func (a *pushArgs) Form() arg.Form {
	return arg.Form{arg.Who(&a.who, colonistNames), arg.Velocity(&a.velocity, physics.MaxSpeed)}
}

func push(g Game, a pushArgs) (Effect, error) {
	id, err := g.View.Find(a.who)
	switch {
	case err != nil:
		return Effect{}, err
	case g.World.Kind(id).Class == world.Building || g.World.Holder(id) != 0:
		return Effect{}, fmt.Errorf("%s is not loose, and cannot be pushed", g.World.Title(id))
	}
	return Effect{apply: func() { g.Physics.Push(id, a.velocity) }}, nil
}
