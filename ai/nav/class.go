package nav

import (
	"colony/ai/nav/internal/digraph"
	"colony/ai/nav/internal/landmark"
	"colony/ai/nav/internal/reach"
)

// class is what all the profiles of one [Class] share: the steps that they can take,
// and the indexes of those steps.
//
// A class is derived from another in two ways, which can be combined: withGrapple adds
// steps, and suppose puts the layer's overlay on it.
type class struct {
	id       Class // zero for a supposed class
	layer    *layer
	cache    *layerCache // of the reader that it belongs to
	flags    *tileFlags  // the layer's, or its overlay's
	limits   Demands
	immobile bool

	steps   digraph.Subgraph
	regions *reach.Index
	// longRoutes is nil for a derived class, as nothing reports the changes to its steps.
	// It is too large for any but the first reader to have.
	longRoutes *landmark.Cache

	grapples *grappleCache // nil without a grapple

	actual         *class // for a supposed class, the one without the overlay; else nil
	supposed       *class // the reverse, once it has been asked for
	overlayVersion int    // of the overlay that a supposed class is up to date with
}

func newClass(g *Graph, l *layer, limits Demands, immobile bool) *class {
	filter := g.demands.newFilter(limits)
	c := &class{layer: l, cache: g.perLayer[l.index], flags: &l.flags, limits: limits, immobile: immobile, steps: l.steps.Filtered(filter)}
	if immobile {
		c.steps = c.steps.WithoutEdges()
	} else if g == g.readers[0] {
		c.longRoutes = landmark.NewCache(l.steps, filter)
	}
	c.regions = reach.New(&c.steps)
	return c
}

// withGrapple returns a class that has c's steps, and grapples up to limits.Grapple.
func (c *class) withGrapple(limits Demands, filter *digraph.Filter) *class {
	extended := &class{layer: c.layer, cache: c.cache, flags: c.flags, limits: limits, immobile: c.immobile}
	extended.grapples = newGrappleCache(c, limits)
	extended.steps = c.steps.WithExtension(extended.grapples, filter)
	extended.regions = c.regions.Extended(&extended.steps)
	return extended
}

// suppose returns the class under its layer's overlay, which must be up to date.
func (c *class) suppose() *class {
	if c.supposed == nil {
		c.supposed = c.newSupposed()
	}
	s := c.supposed
	o := &c.cache.overlay
	if s.overlayVersion == o.version {
		return s
	}
	s.overlayVersion = o.version
	if s.grapples == nil {
		s.regions.NoteOverlay(o.steps.Nodes())
	} else {
		c.grapples.base.suppose()
		s.reset()
	}
	return s
}

func (c *class) newSupposed() *class {
	var s *class
	if c.grapples == nil {
		o := &c.cache.overlay
		s = &class{layer: c.layer, cache: c.cache, flags: &o.flags, limits: c.limits, immobile: c.immobile}
		s.steps = c.steps.WithOverlay(&o.steps)
		s.regions = c.regions.Overlaid(&s.steps)
	} else {
		s = c.grapples.base.suppose().withGrapple(c.limits, c.steps.Filter())
		s.grapples.actual = c.grapples
	}
	s.actual = c
	return s
}

// reset drops all that has been worked out from the steps.
func (c *class) reset() {
	c.regions.Reset()
	if c.longRoutes != nil {
		c.longRoutes.Reset()
	}
	if c.grapples != nil {
		c.grapples.clear()
	}
}
