// Package worldgen makes the world that a game starts in.
//
// It returns a [Plan], which is plain data and is also what a scenario file
// becomes. What the ground is made of, what grows on it and who arrives are all
// in a [Spec], so a mod can change them. Each feature draws from a stream of its
// own, so adding one leaves the others where they were.
package worldgen

import (
	"errors"
	"fmt"
	"slices"

	"colony/internal/life"
	"colony/world"
)

// The least size that has room for a camp and some depth.
const (
	MinWidth  = 48
	MinHeight = 32
)

// Plan is a world before its first tick.
type Plan struct {
	Name      string
	Twist     string // a sentence on what sets this world apart, if anything does
	Ground    world.Ground
	Home      *world.Point // by default, where the first colonist is
	Buildings []Building
	Creatures []Creature
	Items     []Item
}

// Creature is a creature that a world starts with.
type Creature struct {
	life.Birth
	Kind string      `lua:"required"`
	At   world.Point `lua:"required"`
}

// Item is a heap of items that a world starts with.
type Item struct {
	Kind  string      `lua:"required"`
	At    world.Point `lua:"required"`
	Count int         `range:"1,100000"`
}

// Building is a building that a world starts with.
type Building struct {
	Kind string      `lua:"required"`
	At   world.Point `lua:"required"`
	To   *world.Point
}

type generator struct {
	Spec
	catalog  *world.Catalog
	seed     uint64
	foes     int
	ground   world.Ground
	air      world.TileID
	surface  []int // by column: the first row of ground
	hearth   world.Point
	layers   []int  // by cell: the index of its stratum
	claimed  []bool // by cell: a site or a vein has it
	plots    []world.Rect
	drawn    []string // the tiles that have come up in a lottery
	foeDue   int      // the percentage of a foe that is owed
	plan     Plan
	problems []error
}

// Generate makes the world of a seed. A size of zero is the spec's own. Foes is the
// percentage of the usual number to place; 0 places nothing that fights the colony.
func Generate(catalog *world.Catalog, spec Spec, seed uint64, size world.Point, foes int) (Plan, error) {
	plan, err := generate(catalog, spec.with(spec.Additions), seed, size, foes)
	if err == nil {
		return plan, nil
	}
	// The first addition that it cannot be made with is to blame.
	for i := range len(spec.Additions) + 1 {
		fewer := spec.with(spec.Additions[:i])
		if i > 0 {
			fewer.Declared = spec.Additions[i-1].Declared
		}
		if _, err := generate(catalog, fewer, seed, size, foes); err != nil {
			return plan, err
		}
	}
	return plan, err
}

func generate(catalog *world.Catalog, spec Spec, seed uint64, size world.Point, foes int) (Plan, error) {
	if size == (world.Point{}) {
		if size = spec.Size; checkSize(size) != nil {
			return Plan{}, spec.Blame(checkSize(size))
		}
	}
	if err := checkSize(size); err != nil {
		return Plan{}, err
	}
	if len(spec.Strata) == 0 || len(spec.Names.First) == 0 || len(spec.Names.Last) == 0 {
		return Plan{}, spec.Blame(errors.New("it needs a stratum, and both parts of a name"))
	}
	cells := size.X * size.Y
	g := &generator{Spec: spec, catalog: catalog, seed: seed, foes: foes, ground: world.Ground{
		Width: size.X, Height: size.Y, Tiles: make([]world.TileID, cells), Backs: make([]world.TileID, cells), Seen: make([]bool, cells),
	}}
	g.air, g.layers, g.claimed = g.tile("air"), make([]int, cells), make([]bool, cells)
	g.twist()
	g.raiseHills()
	g.settle()
	g.layStrata()
	g.ensureCave()
	g.splitChasms()
	g.layPatches()
	g.buildSites()
	g.layVeins()
	g.pourPools()
	g.shoreUp()
	g.sow()
	g.releaseHerds()
	g.lookAround()
	return g.plan, spec.Blame(errors.Join(g.problems...))
}

func checkSize(size world.Point) error {
	if err := world.CheckSize(size.X, size.Y); err != nil {
		return err
	}
	if size.X < MinWidth || size.Y < MinHeight {
		return fmt.Errorf("a world of %dx%d tiles is too small; the least is %dx%d", size.X, size.Y, MinWidth, MinHeight)
	}
	return nil
}

func (g *generator) tile(name string) world.TileID {
	tile, err := g.catalog.Tile(name)
	if err != nil {
		g.problems = append(g.problems, err)
		return 0
	}
	return tile.ID
}

// checkCreature notes a misspelt name here, where its feature can still be blamed.
func (g *generator) checkCreature(name string) {
	if _, err := g.catalog.Kind(name, world.Creature); err != nil {
		g.problems = append(g.problems, err)
	}
}

func (g *generator) dice(purpose string, index ...int) *world.Dice {
	keys := make([]uint64, len(index))
	for i, n := range index {
		keys[i] = uint64(n)
	}
	return world.NewDice(g.seed, purpose, keys...)
}

func (g *generator) cell(p world.Point) int { return p.Y*g.ground.Width + p.X }

func (g *generator) bounds() world.Rect {
	return world.Rect{Max: world.Pt(g.ground.Width-1, g.ground.Height-1)}
}

func (g *generator) solid(p world.Point) bool {
	return !g.bounds().Contains(p) || g.catalog.Tiles()[g.ground.Tiles[g.cell(p)]].Solid
}

// twist adds the features of one twist. A world of less than half the usual size
// each way has no room for what would make up for it, and gets none.
func (g *generator) twist() {
	if len(g.Twists) == 0 || 2*g.ground.Width < g.Size.X || 2*g.ground.Height < g.Size.Y {
		return
	}
	twist := g.Twists[g.dice("twist").Below(len(g.Twists))]
	kept := slices.DeleteFunc(slices.Clone(g.Veins), func(v Vein) bool { return slices.Contains(twist.Without, v.Tile) })
	g.plan.Twist = twist.Text
	g.Features = Features{
		Veins: slices.Concat(kept, twist.Veins), Patches: slices.Concat(g.Patches, twist.Patches), Pools: slices.Concat(g.Pools, twist.Pools),
		Sites: slices.Concat(g.Sites, twist.Sites), Plants: slices.Concat(g.Plants, twist.Plants),
	}
}

// scaled returns how many of a feature this world has, if one of the usual size
// has count. Extra depth adds none, so that a vast world is not crowded with foes.
func (g *generator) scaled(count int) int {
	return count * g.ground.Width * min(g.ground.Height, g.Size.Y) / max(g.Size.X*g.Size.Y, 1)
}

// calm reports whether any of an area is so near the hearth that it must be safe.
func (g *generator) calm(area world.Rect) bool { return overlap(area, g.hearth.Around(calmRadius)) }

func overlap(a, b world.Rect) bool {
	shared := a.Clip(b)
	return shared.Width() > 0 && shared.Height() > 0
}

// settle places the hearth, with the founders on one side and their goods on the other.
func (g *generator) settle() {
	dice := g.dice("name")
	plan := &g.plan
	plan.Name = g.Names.First[dice.Below(len(g.Names.First))] + g.Names.Last[dice.Below(len(g.Names.Last))]
	plan.Ground, plan.Home, plan.Buildings = g.ground, &g.hearth, []Building{{Kind: g.Hearth, At: g.hearth}}
	for _, founders := range g.Founders {
		for range founders.Count {
			at := g.hearth.Shift(2+len(plan.Creatures)%(campRadius-1), 0)
			plan.Creatures = append(plan.Creatures, Creature{Birth: life.Birth{Chance: true}, Kind: founders.Kind, At: at})
		}
	}
	for i, goods := range g.Supplies {
		plan.Items = append(plan.Items, Item{Kind: goods.Kind, At: g.hearth.Shift(-2-i%(campRadius-1), 0), Count: goods.Count})
	}
}
