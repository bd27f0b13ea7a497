package worldgen

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"colony/world"
)

// BarrierSpec defines a band across the whole world, which lies between two layers.
type BarrierSpec struct {
	world.Declared
	Label   string
	About   string   `lua:"required"` // the problem that it sets
	Answers []string `lua:"required"` // what might cross it
	Rumour  string   // what is said of it at the surface
	Places  []int    // which of a world's barriers it can be, from 1; any, if empty
	Maps    []string `lua:"required"` // pieces of one height, which are laid side by side
	Back    string   `lua:"required"`
	Key     []Symbol
}

// Barrier is one that a world has.
type Barrier struct {
	Kind        string
	Top, Bottom int // rows
}

// The rows of plain rock above and below a barrier, so that a way through starts and ends on dry ground.
const (
	barrierMargin  = 3
	barrierFooting = 3
)

// MarginTop returns the first of the rows of plain rock above a barrier. From there the miners can tell what it is.
func (b Barrier) MarginTop() int { return b.Top - barrierMargin }

// band is a barrier of the world that is being made.
type band struct {
	Barrier
	spec  BarrierSpec
	layer int // the index of the one under it
}

func (s BarrierSpec) piece(i int) Site { return Site{Map: s.Maps[i], Key: s.Key} }

func (s BarrierSpec) height() int { return len(s.piece(0).rows()) }

func (v validator) checkBarrier(s BarrierSpec) error {
	if len(s.Maps) == 0 {
		return errors.New("it needs a map")
	}
	for i := range s.Maps {
		if err := v.checkMap(s.piece(i)); err != nil {
			return fmt.Errorf("maps: entry %d: %w", i+1, err)
		}
		if len(s.piece(i).rows()) != s.height() {
			return fmt.Errorf("maps: entry %d is not as high as the first", i+1)
		}
	}
	return v.checkTile(s.Back)
}

// planBarriers draws a different barrier for each layer that is to lie under one, and gives it its rows.
func (g *generator) planBarriers() error {
	dice := g.dice("barriers")
	groundHeight := g.terrain.height() - g.terrain.surface[g.hearth.X]
	for i, layer := range g.spec.Layers {
		if !layer.Barrier {
			continue
		}
		place := len(g.bands) + 1
		suitable := slices.DeleteFunc(slices.Clone(g.spec.Barriers), func(s BarrierSpec) bool {
			drawn := slices.ContainsFunc(g.bands, func(b band) bool { return b.Kind == s.Name })
			return drawn || len(s.Places) > 0 && !slices.Contains(s.Places, place)
		})
		if len(suitable) == 0 {
			return fmt.Errorf("layers: entry %d: no barrier is left that can have the place %d", i+1, place)
		}
		spec := suitable[dice.Below(len(suitable))]
		g.bands = append(g.bands, band{Barrier: Barrier{Kind: spec.Name}, spec: spec, layer: i})
		groundHeight -= spec.height()
	}

	row := g.terrain.surface[g.hearth.X]
	above := 0 // the first layer that has no rows yet
	for i := range g.bands {
		b := &g.bands[i]
		for _, layer := range g.spec.Layers[above:b.layer] {
			row += max(layer.Thickness, groundHeight*layer.Share/100)
		}
		b.Top = row
		b.Bottom = row + b.spec.height() - 1
		row = b.Bottom + 1
		above = b.layer
		g.plan.Barriers = append(g.plan.Barriers, b.Barrier)
	}
	if needed := row + g.spec.Layers[above].Thickness; len(g.bands) > 0 && needed > g.terrain.height() {
		return fmt.Errorf("a world %d tiles high has no room for its barriers and layers; use its usual height, %d",
			g.terrain.height(), g.spec.Size.Y)
	}
	return nil
}

// betweenBarriers returns the layer nearest to a given one that can lie in a row.
func (g *generator) betweenBarriers(layer, row int) int {
	least, most := 0, len(g.spec.Layers)-1
	for _, b := range g.bands {
		if row > b.Bottom {
			least = b.layer
		} else {
			most = min(most, b.layer-1)
		}
	}
	return min(max(layer, least), most)
}

// buildBarriers lays each barrier, and keeps every later pass out of it and its margin.
func (g *generator) buildBarriers() {
	t := g.terrain
	for i, b := range g.bands {
		area := world.Span(world.Pt(0, b.MarginTop()), world.Pt(t.width()-1, b.Bottom+barrierFooting)).Clip(t.bounds())
		for p := range area.Points() {
			if p.Y < b.Top || p.Y > b.Bottom {
				t.set(p, g.layerTile(p))
			} else {
				t.set(p, g.tileID(g.spec.Floor)) // what the pieces leave over, at each end
				t.setBack(p, g.tileID(b.spec.Back))
			}
		}
		g.layPieces(b, g.dice("barrier", i))
		for p := range area.Points() {
			t.setReserved(p, true)
		}
		g.plots = append(g.plots, world.Span(area.Min, world.Pt(area.Max.X, b.Bottom))) // sites keep their own distance
	}
}

// layPieces lays as many whole pieces as fit, in rounds of a random order, so that each comes up.
func (g *generator) layPieces(b band, dice *world.Dice) {
	var builders []*siteBuilder
	var round []Site
	spare := g.terrain.width()
	for {
		if len(round) == 0 {
			for i := range b.spec.Maps {
				round = append(round, b.spec.piece(i))
			}
		}
		next := dice.Below(len(round))
		builder := g.newSiteBuilder(round[next], dice)
		builder.ofBarrier = true
		round = slices.Delete(round, next, next+1)
		if builder.size.X > spare {
			break
		}
		spare -= builder.size.X
		builders = append(builders, builder)
	}
	left := spare / 2
	for _, builder := range builders {
		builder.build(builder.plotAt(world.Pt(left, b.Top)))
		left += builder.size.X
	}
}

// validateBarriers checks those that a world can draw.
func (v validator) validateBarriers(s Spec) (err error) {
	if s.Layers[0].Barrier {
		return s.Blame(errors.New("layers: entry 1: no barrier can lie above the first"))
	}
	if !slices.ContainsFunc(s.Layers, func(l Layer) bool { return l.Barrier }) {
		return nil
	}
	for _, barrier := range s.Barriers {
		err = cmp.Or(err, barrier.Blame(v.checkBarrier(barrier)))
	}
	return err
}

// rowsOf returns the first and the last row that a layer has in a column.
func (g *generator) rowsOf(layer, x int) (top, bottom int) {
	t := g.terrain
	top = t.height()
	for y := t.surface[x]; y < t.height(); y++ {
		inBarrier := slices.ContainsFunc(g.bands, func(b band) bool { return b.Top <= y && y <= b.Bottom })
		if t.layer(world.Pt(x, y)) == layer && !inBarrier {
			top = min(top, y)
			bottom = y
		}
	}
	return top, max(top, bottom)
}
