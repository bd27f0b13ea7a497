package worldgen

import (
	"cmp"
	"fmt"
	"slices"

	"colony/world"
)

// The letters that mean the same in the map of every site.
const (
	letterUntouched = '?' // whatever is there already
	letterRock      = '#' // the rock of the layer
	letterDoorway   = '>' // open; on the edge of the map, a passage leads out from it
)

// findSymbol looks a letter up in the site's key, in the world's, among the tiles, and last in its spare key.
func (s Site) findSymbol(letter rune, worldKey []Symbol, catalog *world.Catalog) (Symbol, bool) {
	hasLetter := func(symbol Symbol) bool { return symbol.Letter == string(letter) }
	for _, key := range [...][]Symbol{s.Key, worldKey} {
		if i := slices.IndexFunc(key, hasLetter); i >= 0 {
			return key[i], true
		}
	}
	if letter == letterUntouched || letter == letterRock || letter == letterDoorway {
		return Symbol{}, true
	}
	for _, tile := range catalog.Tiles() {
		if tile.Letter == string(letter) {
			return Symbol{OneOf: []string{tile.Name}}, true
		}
	}
	if i := slices.IndexFunc(s.spareKey, hasLetter); i >= 0 {
		return s.spareKey[i], true
	}
	return Symbol{}, false
}

func (g *generator) placeSites() error {
	g.placeGroups()
	for i, site := range g.spec.Sites {
		if site.Group != "" {
			continue
		}
		b := g.newSiteBuilder(site, g.dice("site", i))
		if !site.Goal {
			b.scatter()
			continue
		}
		if err := b.buildAtBottom(); err != nil {
			return err
		}
	}
	return nil
}

// siteBuilder builds the sites of one kind.
type siteBuilder struct {
	gen      *generator
	site     Site
	rows     [][]rune
	size     world.Point
	dice     *world.Dice
	openLink *Building // a linked building that has no far end yet

	ofBarrier bool // it is built whole even near the hearth, or it would have a hole
}

func (g *generator) newSiteBuilder(site Site, dice *world.Dice) *siteBuilder {
	rows := site.rows()
	return &siteBuilder{gen: g, site: site, rows: rows, size: world.Pt(len(rows[0]), len(rows)), dice: dice}
}

// scatter builds the sites at random places in their layer.
func (b *siteBuilder) scatter() {
	g := b.gen
	count := g.scaledCount(b.site.Count)
	if b.site.Once {
		count = 1
	}
	g.scatter(g.layerIndex(b.site.Layer), count, b.dice, func(centre world.Point) bool {
		plot := b.plotAt(centre.Shift(-b.size.X/2, -b.size.Y/2))
		if g.touchesSafeZone(plot) || !b.fits(plot) {
			return false
		}
		b.build(plot)
		return true
	})
}

// buildAtBottom builds a goal site on the bottom row, toward the middle.
func (b *siteBuilder) buildAtBottom() error {
	t := b.gen.terrain
	if spare := t.width() - b.size.X; spare >= 0 {
		left := b.dice.Between(spare/4, spare-spare/4)
		if plot := b.plotAt(world.Pt(left, t.height()-1-b.size.Y)); b.fits(plot) {
			b.build(plot)
			return nil
		}
	}
	const advice = "it should come first, and fit the least world"
	return fmt.Errorf("sites: there is no room for a goal of %dx%d tiles; %s", b.size.X, b.size.Y, advice)
}

func (b *siteBuilder) plotAt(topLeft world.Point) world.Rect {
	return world.Span(topLeft, topLeft.Shift(b.size.X-1, b.size.Y-1))
}

// fits reports whether a plot is inside the map, well buried, and clear of the others.
func (b *siteBuilder) fits(plot world.Rect) bool {
	const gap = 3
	t := b.gen.terrain
	if !t.bounds().Contains(plot.Min.Shift(-1, 0)) || !t.bounds().Contains(plot.Max.Shift(1, 1)) {
		return false
	}
	lowestSurface := slices.Max(t.surface[plot.Min.X-1 : plot.Max.X+2])
	if plot.Min.Y < lowestSurface+minFeatureDepth {
		return false
	}
	return !slices.ContainsFunc(b.gen.plots, func(other world.Rect) bool { return overlap(other, plot.Grow(gap)) })
}

func (b *siteBuilder) build(plot world.Rect) {
	g := b.gen
	g.plots = append(g.plots, plot)
	mirrored := b.dice.Chance(50)
	for p := range plot.Points() {
		column := p.X - plot.Min.X
		if mirrored {
			column = plot.Max.X - p.X
		}
		letter := b.rows[p.Y-plot.Min.Y][column]
		if letter == letterUntouched {
			continue
		}
		symbol, _ := b.site.findSymbol(letter, g.spec.Key, g.catalog) // the spec has been validated
		b.placeTile(p, letter, symbol)
		switch {
		case symbol.Foe != "" && symbol.Single:
			g.addSingleFoe(Creature{Kind: symbol.Foe, At: p})
		case symbol.Foe != "" && !g.inSafeZone(p):
			g.addFoe(Creature{Kind: symbol.Foe, At: p})
		case symbol.Building != "":
			b.placeBuilding(symbol, p, mirrored)
		case letter == letterDoorway && p.X == plot.Min.X:
			b.digPassage(p, -1)
		case letter == letterDoorway && p.X == plot.Max.X:
			b.digPassage(p, 1)
		}
	}
}

func (b *siteBuilder) placeTile(p world.Point, letter rune, symbol Symbol) {
	g := b.gen
	t := g.terrain
	tile := b.chooseTile(symbol.OneOf)
	isRock := letter == letterRock
	if isRock || !b.ofBarrier && g.inSafeZone(p) && t.tileTypes[tile].Fluid != nil {
		tile = g.layerTile(p)
	}
	t.set(p, tile)
	// Veins may run through the plain rock, so that a site does not show as a bare box.
	t.setReserved(p, !isRock)
	if back := cmp.Or(symbol.Back, b.site.Back); back != "" && !isRock {
		t.setBack(p, g.tileID(back))
	}
}

// chooseTile picks one of some tiles, or air if there are none. It prefers those that have
// not been picked before in this world.
func (b *siteBuilder) chooseTile(names []string) world.TileID {
	g := b.gen
	switch len(names) {
	case 0:
		return g.terrain.air
	case 1:
		return g.tileID(names[0])
	}
	unused := slices.DeleteFunc(slices.Clone(names), func(name string) bool {
		return slices.Contains(g.drawnTiles, name)
	})
	if len(unused) > 0 {
		names = unused
	}
	name := names[b.dice.Below(len(names))]
	g.drawnTiles = append(g.drawnTiles, name)
	return g.tileID(name)
}

// placeBuilding adds a symbol's building to the plan. A linked one is added only when a
// later site gives it its far end.
func (b *siteBuilder) placeBuilding(symbol Symbol, at world.Point, mirrored bool) {
	if mirrored {
		// A building is placed by its left tile, and the letter is now at its right.
		kind, _ := b.gen.catalog.Kind(symbol.Building, world.Building) // the spec has been validated
		at.X -= kind.Size.X - 1
	}
	plan := &b.gen.plan
	building := Building{Kind: symbol.Building, At: at}
	switch {
	case !symbol.Linked:
		plan.Buildings = append(plan.Buildings, building)
	case b.openLink == nil:
		b.openLink = &building
	default:
		b.openLink.To = &at
		plan.Buildings = append(plan.Buildings, *b.openLink)
		b.openLink = nil
	}
}

// digPassage digs sideways from a doorway to a cave, if one is near. Side is -1 or 1.
func (b *siteBuilder) digPassage(door world.Point, side int) {
	const maxLength = 14
	t := b.gen.terrain
	for length := 1; length <= maxLength; length++ {
		end := door.Shift(side*length, 0)
		if !t.isNatural(end) || t.depth(end) < minCaveDepth {
			return
		}
		if !t.isSolid(end) {
			for p := range world.Span(door, end).Points() {
				t.set(p, t.air)
			}
			return
		}
	}
}
