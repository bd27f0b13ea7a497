package nav

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"slices"
)

// Check returns an error if any step differs from a fresh survey's, or any region
// is not strongly connected.
func (g *Graph) Check() error {
	g.Repair()
	for _, l := range g.layers {
		if l.needsRepair() {
			l.repair()
		}
		fresh := newLayer(g, l.build, l.most)
		fresh.rebuild()
		if !slices.Equal(l.chart.cells, fresh.chart.cells) {
			return errors.New("a chart of the map is out of date")
		}
		for n := range l.nodesOf(fresh) {
			if got, want := l.vertex(n), fresh.vertex(n); !slices.Equal(got.out(), want.out()) || !slices.Equal(got.in(), want.in()) {
				return fmt.Errorf("the path segments at %v are out of date", g.grid.point(n))
			}
		}
		for _, r := range l.classes {
			if err := r.check(); err != nil {
				return err
			}
		}
	}
	return nil
}

// nodesOf yields the nodes of the blocks that either of two layers has.
func (l *layer) nodesOf(other *layer) iter.Seq[node] {
	return func(yield func(node) bool) {
		for i := range l.blocks {
			for local := 0; local < blockTiles && (l.blocks[i] != nil || other.blocks[i] != nil); local++ {
				if !yield(node(i*blockTiles + local)) {
					return
				}
			}
		}
	}
}

func (r *regions) check() error {
	r.catchUp()
	if r.plain != nil {
		return r.checkHooks()
	}
	fresh, truth := newRegions(r.mesh), make([]Region, len(r.merged))
	for n := range r.layer.nodesOf(r.layer) {
		region := r.regionOf(n)
		if region == 0 {
			continue
		}
		truth[region] = cmp.Or(truth[region], fresh.label(n))
		if truth[region] != fresh.label(n) {
			return fmt.Errorf("%v is in a region that it is not joined to", r.layer.graph.grid.point(n))
		}
	}
	return nil
}

func (r *regions) checkHooks() error {
	l := r.layer
	for n := range l.nodesOf(l) {
		h := r.hooked.get(n)
		if p := l.graph.grid.point(n); h.version != 0 && h.version >= l.touched[n.block()] {
			s := l.graph.surveyHooks(r.chart, r.limits, p)
			grapples(s)
			if !slices.Equal(h.edges, slices.Concat(r.plain.edges(n), s.found)) {
				return fmt.Errorf("the grapples from %v are out of date", p)
			}
		}
	}
	return nil
}
