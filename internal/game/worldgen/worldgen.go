// Package worldgen makes the world that a game starts in.
//
// It returns a [Plan], which is plain data and is also what a scenario file
// becomes. What the ground is made of, what grows on it and who arrives are all
// in a [Spec], so a mod can change them. Each feature draws from a random stream of its
// own, so adding one leaves the others where they were.
//
// A spec is validated whole before anything is drawn, so a misspelt name is refused on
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

// Generate makes the world of a seed. A size of zero means the spec's own. It places
// foePercent of the usual number of foes; at 0, nothing that fights the colony.
func Generate(catalog *world.Catalog, spec Spec, seed uint64, size world.Point, foePercent int) (Plan, error) {
	if size == (world.Point{}) {
		size = spec.Size
		if err := checkSize(size); err != nil {
			return Plan{}, spec.Blame(err)
		}
	}
	if err := cmp.Or(checkSize(size), spec.validate(catalog)); err != nil {
		return Plan{}, err
	}
	generateWith := func(additions []Addition) (Plan, error) {
		g := &generator{
			spec:       spec.with(additions),
			catalog:    catalog,
			seed:       seed,
			foePercent: foePercent,
			terrain:    newTerrain(catalog, size),
		}
		return g.generate()
	}
	plan, err := generateWith(spec.Additions)
	if err == nil {
		return plan, nil
	}
	// Blame the first addition that makes it fail, or the spec if that fails with none.
	culprit := spec.Declared
	for i, next := range spec.Additions {
		if _, err := generateWith(spec.Additions[:i]); err != nil {
			break
		}
		culprit = next.Declared
	}
	return Plan{}, culprit.Blame(err)
}

// generator holds one world while it is made.
type generator struct {
	spec       Spec // validated, and with its additions merged in
	catalog    *world.Catalog
	seed       uint64
	foePercent int

	terrain    *terrain
	hearth     world.Point
	surface    Surface // with its west side first; zero for plain hills
	strips     []strip
	bands      []band
	plots      []world.Rect // of the sites so far
	drawnTiles []string     // those that a Symbol's OneOf has chosen so far
	foeCredit  int          // the percentage of a foe that is still to be placed
	plan       Plan
}

// generate runs the passes. It fails only if the barriers or a goal site do not fit.
func (g *generator) generate() (Plan, error) {
	g.applyTwist()
	g.shapeSurface()
	g.placeCamp()
	if err := g.planBarriers(); err != nil {
		return Plan{}, err
	}
	g.outlineSides()
	g.fillLayers()
	g.ensureCave()
	g.buildBarriers()
	g.cutChasms()
	g.placePatches()
	if err := g.placeSites(); err != nil {
		return Plan{}, err
	}
	g.placeVeins()
	g.placePools()
	g.coverSurface()
	g.stabilizeLooseGround()
	g.plantStrips()
	g.placePlants()
	g.placeHerds()
	g.revealSurface()
	g.plan.Ground = g.terrain.ground
	return g.plan, nil
}

// applyTwist adds the features of a random twist. A world of less than half the usual size
// either way gets none, since it has no room for what replaces the veins that a twist removes.
func (g *generator) applyTwist() {
	spec := &g.spec
	if len(spec.Twists) == 0 || 2*g.terrain.width() < spec.Size.X || 2*g.terrain.height() < spec.Size.Y {
		return
	}
	twist := spec.Twists[g.dice("twist").Below(len(spec.Twists))]
	spec.Veins = slices.DeleteFunc(slices.Clone(spec.Veins), func(v Vein) bool {
		return slices.Contains(twist.Without, v.Tile)
	})
	spec.Features = spec.Features.plus(twist.Features)
	g.plan.Twist = twist.Text
}

// dice returns the random stream for a purpose and, optionally, the index of a feature.
func (g *generator) dice(purpose string, index ...int) *world.Dice {
	keys := make([]uint64, len(index))
	for i, n := range index {
		keys[i] = uint64(n)
	}
	return world.NewDice(g.seed, purpose, keys...)
}

// randomSign returns -1 or 1.
func randomSign(dice *world.Dice) int { return 2*dice.Below(2) - 1 }

func (g *generator) tileID(name string) world.TileID {
	tile, _ := g.catalog.Tile(name) // the spec has been validated
	return tile.ID
}

// layerIndex returns the index of the layer that is made of a tile.
func (g *generator) layerIndex(tile string) int {
	return slices.IndexFunc(g.spec.Layers, func(l Layer) bool { return l.Tile == tile })
}

// layerTile returns the tile that the layer at p is made of.
func (g *generator) layerTile(p world.Point) world.TileID {
	return g.tileID(g.spec.Layers[g.terrain.layer(p)].Tile)
}

// scaledCount returns how many of a feature this world has, if one of the usual size
// has count. Extra depth adds none, so that a vast world is not crowded with foes.
func (g *generator) scaledCount(count int) int {
	usual := g.spec.Size
	area := g.terrain.width() * min(g.terrain.height(), usual.Y)
	return count * area / max(usual.X*usual.Y, 1)
}

// scatter calls tryPlace with random natural tiles of a layer, until it has succeeded count
// times or the layer seems to have no room.
func (g *generator) scatter(layer, count int, dice *world.Dice, tryPlace func(world.Point) bool) {
	const triesForEach = 1500
	t := g.terrain
	for tries := count * triesForEach; count > 0 && tries > 0; tries-- {
		p := world.Pt(dice.Below(t.width()), dice.Below(t.height()))
		if !t.isNatural(p) || t.layer(p) != layer {
			continue
		}
		placed := tryPlace(p)
		if placed {
			count--
		}
	}
}

func overlap(a, b world.Rect) bool {
	shared := a.Clip(b)
	return shared.Width() > 0 && shared.Height() > 0
}

func abs(n int) int { return max(n, -n) }
