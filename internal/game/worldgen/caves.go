package worldgen

import (
	"cmp"
	"slices"

	"colony/world"
	"colony/world/fixed"
)

// caveShape decides which tiles of one layer are open.
type caveShape struct {
	layer      Layer
	coarse     noise // the caves themselves
	fine       noise // the bumps in their walls
	warp       noise // shifts coarse sideways
	tunnelPath noise
	tunnelMask noise
}

func (g *generator) newCaveShape(layer Layer) caveShape {
	field := func(purpose string, spacing world.Point) noise {
		return g.newNoise(purpose+layer.Tile, max(spacing.X, 1), max(spacing.Y, 1))
	}
	// The purposes seed the noise, so renaming one would change every world.
	return caveShape{
		layer:      layer,
		coarse:     field("halls", cmp.Or(layer.Cave, world.Pt(17, 7))),
		fine:       field("nooks", cmp.Or(layer.Grain, world.Pt(6, 4))),
		warp:       field("lean", world.Pt(9, 5)),
		tunnelPath: field("course", world.Pt(30, 13)),
		tunnelMask: field("gate", world.Pt(26, 16)),
	}
}

func (c *caveShape) isOpen(p world.Point) bool {
	fine := c.fine.at(p.X, p.Y)
	return c.layer.Hollow > 0 && c.inCave(p, fine) || c.layer.Tunnels && c.inTunnel(p, fine)
}

func (c *caveShape) inCave(p world.Point, fine fixed.Num) bool {
	// Without the warp, the lattice of the noise would show as vertical walls.
	x := max(p.X-c.warp.at(p.X, p.Y).Of(9), 0)
	y := max(p.Y-fine.Of(3), 0)
	density := (3*c.coarse.at(x, y) + fine) / 4
	// A blend of two fields clusters around a half, so the threshold starts well above 0.
	return density < fixed.Ratio(20+c.layer.Hollow*2/3, 100)
}

// inTunnel reports whether p is near the contour at a half of one field, in the places that
// a second field allows. The second breaks the contour into separate tunnels.
func (c *caveShape) inTunnel(p world.Point, fine fixed.Num) bool {
	offset := (7*c.tunnelPath.at(p.X, p.Y)+fine)/8 - fixed.Half
	return max(offset, -offset) < fixed.Ratio(4, 100) && c.tunnelMask.at(p.X, p.Y) < fixed.Ratio(45, 100)
}

// ensureCave hollows out one oval cave if the layers call for caves and chance has left
// almost none, as it can in a small world.
func (g *generator) ensureCave() {
	const (
		minOpenTiles     = 20
		radiusX, radiusY = 6, 2
	)
	t := g.terrain
	openTiles := 0
	for p := range t.bounds().Points() {
		if t.depth(p) > 0 && !t.isSolid(p) {
			openTiles++
		}
	}
	wantsCaves := slices.ContainsFunc(g.spec.Layers, func(l Layer) bool { return l.Hollow > 0 })
	if openTiles >= minOpenTiles || !wantsCaves {
		return
	}
	centre := world.Pt(g.dice("cave").Between(radiusX, t.width()-1-radiusX), t.height()-3-radiusY)
	for p := range world.Span(centre.Shift(-radiusX, -radiusY), centre.Shift(radiusX, radiusY)).Points() {
		dx, dy := (p.X-centre.X)*radiusY, (p.Y-centre.Y)*radiusX
		if dx*dx+dy*dy < radiusX*radiusX*radiusY*radiusY {
			t.set(p, t.air)
		}
	}
}

func (g *generator) cutChasms() {
	for i, layer := range g.spec.Layers {
		dice := g.dice("chasm", i)
		g.scatter(i, g.scaledCount(layer.Chasms), dice, func(middle world.Point) bool {
			g.cutChasm(middle, dice)
			return true
		})
	}
}

// cutChasm cuts a tall, crooked rift, which tapers at both ends.
func (g *generator) cutChasm(middle world.Point, dice *world.Dice) {
	const minWidth = 2
	t := g.terrain
	halfHeight := dice.Between(12, 20)
	bulge := dice.Between(5, 8)
	x := middle.X
	for dy := -halfHeight; dy <= halfHeight; dy++ {
		x += dice.Between(-2, 2) / 2
		width := minWidth + bulge*(halfHeight*halfHeight-dy*dy)/(halfHeight*halfHeight)
		for dx := range width {
			if p := world.Pt(x+dx-width/2, middle.Y+dy); t.isNatural(p) && t.depth(p) >= minCaveDepth {
				t.set(p, t.air)
			}
		}
	}
}
