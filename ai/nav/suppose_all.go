package nav

import (
	"slices"

	"colony/world"
)

// SupposeAll is [View.Suppose] for several changes at once, and for the closing of some
// links. Where two changes touch one tile, the later counts. Nothing of it is cached.
func (v View) SupposeAll(changes []world.Change, closedLinks []world.ID) Outlook {
	if v.class.actual != nil {
		v.class = v.class.actual
	}
	v.class.cache.overlay.updateAll(v.class.layer, changes, closedLinks)
	v.class = v.class.suppose()
	return Outlook{v}
}

// reshaped is some terrain, but for a few tiles.
type reshaped struct {
	base   world.Terrain
	shapes map[world.Point]world.Shape
}

func (r *reshaped) Shape(p world.Point) world.Shape {
	if shape, differs := r.shapes[p]; differs {
		return shape
	}
	return r.base.Shape(p)
}

// reshape returns the terrain after some changes, and areas that cover them. There is an
// area for each block, so that neither scattered changes nor a whole flood costs too much.
func (l *layer) reshape(changes []world.Change) (terrain *reshaped, areas []world.Rect) {
	terrain = &reshaped{base: l.terrain, shapes: map[world.Point]world.Shape{}}
	areaOf := map[int]int{} // by block, an index into areas
	for _, change := range changes {
		supposed := l.graph.world.Suppose(change, l.build.known)
		for p := range supposed.Area().Points() {
			if shape := supposed.Shape(p); shape != l.terrain.Shape(p) || p == change.At {
				terrain.shapes[p] = shape
			}
		}
		area := l.flags.affectedBy(supposed.Area())
		block := l.graph.grid.Node(change.At).Block()
		if i, begun := areaOf[block]; begun {
			areas[i] = areas[i].Union(area)
		} else {
			areaOf[block] = len(areas)
			areas = append(areas, area)
		}
	}
	return terrain, areas
}

func (o *overlay) updateAll(l *layer, changes []world.Change, closedLinks []world.ID) {
	o.layerVersion = -1 // so that no single change is taken to be this
	o.version++
	o.steps.Reset(l.steps)
	o.dependents = o.dependents[:0]

	terrain, areas := l.reshape(changes)
	var whole world.Rect
	for i, area := range areas {
		if i == 0 {
			whole = area
		}
		whole = whole.Union(area)
	}
	o.flags.patch(&l.flags, whole)
	// The flags of one area can depend on the shapes of the next, so it takes two passes.
	for _, area := range slices.Concat(areas, areas) {
		changed, found := o.flags.refresh(area, terrain)
		if found {
			o.dependents = l.dependencies.appendDependents(o.dependents, changed)
		}
	}
	for _, link := range l.graph.links {
		if slices.Contains(closedLinks, link.ID) {
			o.dependents = l.graph.appendLandings(o.dependents, link)
		}
	}
	o.surveyor.survey.closedLinks = closedLinks
	o.resurvey(l)
	o.surveyor.survey.closedLinks = nil
}
