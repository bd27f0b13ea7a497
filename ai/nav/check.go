package nav

import (
	"errors"
	"fmt"
	"slices"
)

// Check returns an error if any step differs from a fresh survey's, or any region is not
// strongly connected. It surveys the whole map again for each build, so it is slow.
func (g *Graph) Check() error {
	g.Repair()
	for _, l := range g.layers {
		if l.needsRepair() {
			l.repair()
		}
		if err := l.check(); err != nil {
			return err
		}
		for _, c := range l.classes {
			if err := c.check(g.reader); err != nil {
				return err
			}
		}
	}
	return nil
}

func (l *layer) check() error {
	fresh := newLayer(l.graph, l.build, l.limits)
	fresh.rebuild()
	if !slices.Equal(l.flags.cells, fresh.flags.cells) {
		return errors.New("the flags of a tile are out of date")
	}
	if n, differs := l.steps.Differs(fresh.steps); differs {
		return fmt.Errorf("the path segments at %v are out of date", l.graph.grid.Point(n))
	}
	return nil
}

func (c *class) check(r *reader) error {
	if c.grapples != nil {
		return c.grapples.check() // its regions are those of its base class
	}
	return c.regions.Check(r.probe)
}
