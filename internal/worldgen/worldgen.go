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

// Spec defines a kind of world.
type Spec struct {
	world.Declared
	Size     world.Point `lua:"required"`
	Names    life.Names  `lua:"required"` // for the colony
	Strata   []Stratum   `lua:"required"` // from the surface down
	Floor    string      `lua:"required"` // the bottom row
	Veins    []Vein
	Plants   []Plant
	Hearth   string         `lua:"required"`
	Founders []world.Amount `lua:"required"`
	Supplies []world.Amount
}

// Stratum is one layer of the ground. The last goes on to the bottom.
type Stratum struct {
	Tile      string `lua:"required"`
	Thickness int    `range:"1,1024"`
	Hollow    int    `range:"0,60"` // roughly the percentage that is cave
}

// Vein is a kind of seam in the ground.
type Vein struct {
	Tile     string `lua:"required"`
	From, To int    `range:"0,100"`  // depths, as percentages of the way down
	Count    int    `range:"0,1000"` // in every hundred columns
	Length   int    `range:"1,200"`
	InView   bool   // one lies in sight of the hearth
}

// Plant is something that grows on floors.
type Plant struct {
	Tile        string `lua:"required"`
	Chance      int    `range:"0,100"` // on each floor tile, as a percentage
	Underground bool
	AtLeast     int `range:"0,12"` // this many are near the hearth
}

type generator struct {
	Spec
	catalog  *world.Catalog
	seed     uint64
	ground   world.Ground
	air      world.TileID
	surface  []int // by column: the first row of ground
	hearth   world.Point
	problems []error
}

// Generate makes the world of a seed. A size of zero is the spec's own.
func Generate(catalog *world.Catalog, spec Spec, seed uint64, size world.Point) (Plan, error) {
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
	g := &generator{Spec: spec, catalog: catalog, seed: seed, ground: world.Ground{
		Width: size.X, Height: size.Y, Tiles: make([]world.TileID, cells), Backs: make([]world.TileID, cells), Seen: make([]bool, cells),
	}}
	g.air = g.tile("air")
	g.raiseHills()
	g.layStrata()
	g.ensureCave()
	g.layVeins()
	g.sow()
	g.lookAround()
	return g.settle(), spec.Blame(errors.Join(g.problems...))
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

func (g *generator) dice(purpose string) *world.Dice { return world.NewDice(g.seed, purpose) }

func (g *generator) cell(p world.Point) int { return p.Y*g.ground.Width + p.X }

func (g *generator) bounds() world.Rect {
	return world.Rect{Max: world.Pt(g.ground.Width-1, g.ground.Height-1)}
}

func (g *generator) solid(p world.Point) bool {
	return !g.bounds().Contains(p) || g.catalog.Tiles()[g.ground.Tiles[g.cell(p)]].Solid
}

// settle places the hearth, with the founders on one side and their goods on the other.
func (g *generator) settle() Plan {
	dice := g.dice("name")
	plan := Plan{
		Name:      g.Names.First[dice.Below(len(g.Names.First))] + g.Names.Last[dice.Below(len(g.Names.Last))],
		Ground:    g.ground,
		Home:      &g.hearth,
		Buildings: []Building{{Kind: g.Hearth, At: g.hearth}},
	}
	for _, founders := range g.Founders {
		for range founders.Count {
			at := g.hearth.Shift(2+len(plan.Creatures)%(campRadius-1), 0)
			plan.Creatures = append(plan.Creatures, Creature{Birth: life.Birth{Chance: true}, Kind: founders.Kind, At: at})
		}
	}
	for i, goods := range g.Supplies {
		plan.Items = append(plan.Items, Item{Kind: goods.Kind, At: g.hearth.Shift(-2-i%(campRadius-1), 0), Count: goods.Count})
	}
	return plan
}
