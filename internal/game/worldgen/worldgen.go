// Package worldgen makes the world that a game starts in.
//
// It returns a [Plan], which is plain data and is also what a scenario file
// becomes. What the ground is made of, what grows on it and who arrives are all
// in a [Spec], so a mod can change them. Each feature draws from a stream of its
// own, so adding one leaves the others where they were.
//
// A spec is checked whole before anything is drawn, so a misspelt name is refused on
// every seed, and not only on those that would have used it.
package worldgen

import (
	"cmp"
	"slices"

	"colony/world"
)

// The least size that has room for a camp and some depth.
const (
	MinWidth  = 48
	MinHeight = 32
)

// generator is one world while it is made.
type generator struct {
	Spec
	catalog *world.Catalog
	seed    uint64
	foes    int // the percentage of the usual number
	ground  world.Ground
	air     world.TileID
	surface []int // by column: the first row of ground
	hearth  world.Point
	layerOf []int  // by cell: the index of its layer
	claimed []bool // by cell: a site or a vein has it
	plots   []world.Rect
	drawn   []string // the tiles that have come up in a lottery
	foeDue  int      // the percentage of a foe that is owed
	plan    Plan
}

// Generate makes the world of a seed. A size of zero is the spec's own. Foes is the
// percentage of the usual number to place; 0 places nothing that fights the colony.
func Generate(catalog *world.Catalog, spec Spec, seed uint64, size world.Point, foes int) (Plan, error) {
	if size == (world.Point{}) {
		size = spec.Size
		if err := checkSize(size); err != nil {
			return Plan{}, spec.Blame(err)
		}
	}
	if err := cmp.Or(checkSize(size), spec.check(catalog)); err != nil {
		return Plan{}, err
	}
	plan, err := generate(catalog, spec.with(spec.Additions), seed, size, foes)
	if err == nil {
		return plan, nil
	}
	// The first addition that it cannot be made with is to blame.
	culprit := spec.Declared
	for i, next := range spec.Additions {
		if _, err := generate(catalog, spec.with(spec.Additions[:i]), seed, size, foes); err != nil {
			break
		}
		culprit = next.Declared
	}
	return Plan{}, culprit.Blame(err)
}

// generate takes a spec that has been checked. It fails only if a goal does not fit.
func generate(catalog *world.Catalog, spec Spec, seed uint64, size world.Point, foes int) (Plan, error) {
	cells := size.X * size.Y
	g := &generator{Spec: spec, catalog: catalog, seed: seed, foes: foes, ground: world.Ground{
		Width: size.X, Height: size.Y, Tiles: make([]world.TileID, cells), Backs: make([]world.TileID, cells), Seen: make([]bool, cells),
	}}
	g.air, g.layerOf, g.claimed = g.tile("air"), make([]int, cells), make([]bool, cells)
	g.twist()
	g.raiseHills()
	g.settle()
	g.stackLayers()
	g.ensureCave()
	g.splitChasms()
	g.layPatches()
	if err := g.buildSites(); err != nil {
		return Plan{}, err
	}
	g.layVeins()
	g.pourPools()
	g.shoreUp()
	g.sow()
	g.releaseHerds()
	g.lookAround()
	return g.plan, nil
}

func (g *generator) tile(name string) world.TileID {
	tile, _ := g.catalog.Tile(name) // the spec has been checked
	return tile.ID
}

// layer returns the index of the layer that is made of a tile.
func (g *generator) layer(tile string) int {
	return slices.IndexFunc(g.Layers, func(l Layer) bool { return l.Tile == tile })
}

func (g *generator) dice(purpose string, index ...int) *world.Dice {
	keys := make([]uint64, len(index))
	for i, n := range index {
		keys[i] = uint64(n)
	}
	return world.NewDice(g.seed, purpose, keys...)
}

func (g *generator) cell(p world.Point) int { return p.Y*g.ground.Width + p.X }

func (g *generator) at(p world.Point) world.TileID { return g.ground.Tiles[g.cell(p)] }

func (g *generator) set(p world.Point, tile world.TileID) { g.ground.Tiles[g.cell(p)] = tile }

func (g *generator) bounds() world.Rect {
	return world.Rect{Max: world.Pt(g.ground.Width-1, g.ground.Height-1)}
}

func (g *generator) solid(p world.Point) bool {
	return !g.bounds().Contains(p) || g.catalog.Tiles()[g.at(p)].Solid
}

// twist adds the features of one twist. A world of less than half the usual size
// each way has no room for what would make up for it, and gets none.
func (g *generator) twist() {
	if len(g.Twists) == 0 || 2*g.ground.Width < g.Size.X || 2*g.ground.Height < g.Size.Y {
		return
	}
	twist := g.Twists[g.dice("twist").Below(len(g.Twists))]
	g.Veins = slices.DeleteFunc(slices.Clone(g.Veins), func(v Vein) bool { return slices.Contains(twist.Without, v.Tile) })
	g.Features, g.plan.Twist = g.plus(twist.Features), twist.Text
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

// rock returns the tile of the layer at p.
func (g *generator) rock(p world.Point) world.TileID {
	return g.tile(g.Layers[g.layerOf[g.cell(p)]].Tile)
}

// natural reports whether p is underground, above the floor, and part of no site or vein.
func (g *generator) natural(p world.Point) bool {
	return g.bounds().Contains(p.Below()) && p.Y >= g.surface[p.X] && !g.claimed[g.cell(p)]
}

// scatter offers random tiles of a layer to place, until it has taken count of them
// or seems to have no room.
func (g *generator) scatter(layer, count int, dice *world.Dice, place func(world.Point) bool) {
	const triesForEach = 1500
	for tries := count * triesForEach; count > 0 && tries > 0; tries-- {
		p := world.Pt(dice.Below(g.ground.Width), dice.Below(g.ground.Height))
		if g.natural(p) && g.layerOf[g.cell(p)] == layer && place(p) {
			count--
		}
	}
}
