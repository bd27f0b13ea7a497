package nav

import (
	"errors"
	"fmt"
	"slices"

	"colony/world"
)

// Check returns an error if any step differs from a fresh survey's, or any region is not
// strongly connected. It surveys the whole map again for each build whose ground has changed, so it is slow.
func (g *Graph) Check() error {
	g.Repair()
	for _, l := range g.layers {
		if l.needsRepair() {
			l.repair()
		}
		if err := l.check(); err != nil {
			return err
		}
		for c := range l.classes {
			if err := c.check(g.scratch); err != nil {
				return err
			}
		}
	}
	return nil
}

// checkedState is all that a layer's check depends on. One that has passed need not be repeated.
type checkedState struct {
	version int
	shapes  []world.Shape
	tiles   []world.TileID
	links   []Link
}

func (l *layer) currentState() checkedState {
	w := l.graph.world
	state := checkedState{version: l.version, links: slices.Clone(l.graph.links)}
	for p := range w.Bounds().Points() {
		state.shapes = append(state.shapes, l.terrain.Shape(p))
		state.tiles = append(state.tiles, w.Tile(p).ID)
	}
	return state
}

func (s checkedState) equal(other checkedState) bool {
	return s.version == other.version && slices.Equal(s.links, other.links) &&
		slices.Equal(s.shapes, other.shapes) && slices.Equal(s.tiles, other.tiles)
}

func (l *layer) check() error {
	state := l.currentState()
	if state.equal(l.checked) {
		return nil
	}
	fresh := newLayer(l.graph, l.build, l.limits)
	fresh.surveyor.uncached = true
	fresh.rebuild()
	if !slices.Equal(l.flags.cells, fresh.flags.cells) {
		return errors.New("the flags of a tile are out of date")
	}
	if n, differs := l.steps.Differs(fresh.steps); differs {
		return fmt.Errorf("the path segments at %v are out of date", l.graph.grid.Point(n))
	}
	l.checked = state
	return nil
}

func (c *class) check(r *scratch) error {
	if c.grapples != nil {
		return c.grapples.check() // its regions are those of its base class
	}
	return c.regions.Check(r.probe)
}
