package orders

import (
	"slices"

	"colony/ai/nav"
	"colony/world"
)

// audit is the safety check at one moment. It remembers what it works out, so
// it must not be kept once tiles change.
type audit struct {
	*Orders
	*muster
	homes      []world.Point
	risks      map[*mark]*risk
	waits      map[*mark][]*mark
	distances  map[*mark]nav.Cost
	severed    []world.Point
	near       []*mark
	spareRisks pool[risk]
}

func (o *Orders) newAudit(m *muster) *audit {
	a := &audit{Orders: o, muster: m, risks: map[*mark]*risk{}, waits: map[*mark][]*mark{}, distances: map[*mark]nav.Cost{}}
	a.begin()
	return a
}

// auditNow returns the tick's own audit, begun afresh.
func (o *Orders) auditNow() *audit {
	if o.audit == nil {
		o.audit = o.newAudit(new(muster))
	}
	o.takeMuster(o.audit.muster)
	o.audit.begin()
	return o.audit
}

// begin forgets all that has been worked out, for when tiles have changed.
func (a *audit) begin() {
	a.homes = a.Homes()
	a.spareRisks.reset()
	clear(a.risks)
	clear(a.waits)
	clear(a.distances)
}

func (a *audit) view(c *crew) nav.View { return a.graph.For(c.profile) }

// homely reports whether a tile can be reached from home, and home from it.
func (a *audit) homely(view nav.View, p world.Point) bool {
	return view.ReachedFromAny(a.homes, p) && view.ReachesAny(p, a.homes)
}

// risk is what a mark's change would do, whoever makes it.
type risk struct {
	change    world.Change
	reshapes  bool        // it changes where anything can go
	cuts      []cut       // tiles that it would cut off from home
	spoils    string      // what it would cut off or bring down, other than a creature
	leak      *world.Tile // the fluid that it would let in
	occupants []world.ID
	victims   []world.ID // who would be stranded, or fall too far
}

// cut is a tile that one crew would lose.
type cut struct {
	crew *crew
	at   world.Point
}

func (a *audit) riskOf(m *mark) *risk {
	if r := a.risks[m]; r != nil {
		return r
	}
	r := a.spareRisks.get()
	*r = risk{change: a.world.Foresee(m.at, a.outcome(m).Shape), cuts: r.cuts[:0]}
	a.risks[m] = r
	r.reshapes = r.change.To != a.world.KnownTile(m.at).Shape
	if r.change.To.Has(world.Solid) {
		r.occupants = a.occupantsOf(m.at)
	}
	if m.forced() {
		return r
	}
	r.leak, r.spoils = a.world.Leak(r.change, anywhere), a.crushed(r.change)
	if id := a.covered.get(m.at); m.clear == Remove && id != 0 {
		r.spoils = a.lossOf(id)
	}
	if r.reshapes {
		a.assessAll(r)
	}
	return r
}

func (o *Orders) occupantsOf(p world.Point) (occupants []world.ID) {
	const tallest = 4
	for id := range o.world.Within(world.Span(p.Shift(-1, 0), p.Shift(1, tallest))) {
		if body, ok := o.physics.State(id); ok && o.world.Kind(id).Class == world.Creature && body.Figure.Overlaps(o.world.Pos(id), p) {
			occupants = append(occupants, id)
		}
	}
	return occupants
}

// lossOf says what taking down a building would put at risk, if anything.
func (a *audit) lossOf(building world.ID) string {
	if spans(a.world.Kind(building)) {
		return "whoever depends on " + a.world.Title(building)
	}
	if !a.isHearth(building) {
		return ""
	}
	others := slices.DeleteFunc(slices.Clone(a.homes), func(p world.Point) bool { return p == a.spot(building) })
	for _, c := range a.crews {
		if !a.view(c).ReachesAny(a.spot(building), others) {
			return "the only hearth in reach"
		}
	}
	return ""
}

// assessAll adds whom and what a change would harm. Only one who is at a tile that
// changes, or at one that is cut off, can come to harm.
func (a *audit) assessAll(r *risk) {
	column := r.change.Opened()
	if r.change.Loose > 0 {
		column = column.Union(r.change.Heap())
	}
	a.eachAt(world.Span(column.Min.Shift(-1, -1), column.Max.Shift(1, a.tallest)), func(id world.ID) {
		if a.colonists.Get(id) != nil && a.walkers.Whereabouts(id).X == r.change.At.X {
			a.suspect(r, id)
		}
	})
	for _, c := range a.crews {
		a.assess(r, c)
	}
}

// assess adds what a change would cut off from one crew.
func (a *audit) assess(r *risk, c *crew) {
	guides, profile := c == a.typical || a.typical == nil, c.profile
	if !guides {
		// Whoever gets home without a grapple is safe unless that way is cut.
		profile = withoutGrapple(profile)
	}
	before := a.graph.For(profile)
	after := before.Suppose(r.change)
	a.severed = after.Severed(a.homes, a.severed[:0])
	for _, id := range c.hanging {
		a.suspect(r, id)
	}
	for _, p := range a.severed {
		r.cuts = append(r.cuts, cut{c, p})
		a.eachAt(p.Around(1), func(id world.ID) {
			if a.colonists.Get(id) != nil && a.walkers.Profile(id).Class() == c.key && a.walkers.Whereabouts(id) == p {
				a.suspect(r, id)
			}
		})
	}
	if r.spoils == "" && guides {
		r.spoils = a.spoiled(r.change, before, after, a.severed)
	}
}

// suspect adds a colonist to a change's victims, if it would be one.
func (a *audit) suspect(r *risk, id world.ID) {
	c, here := a.crewOf(a.walkers.Profile(id)), a.walkers.Whereabouts(id)
	if c == nil || slices.Contains(r.victims, id) {
		return
	}
	if before := a.view(c); !a.survives(before.Suppose(r.change), c, here, false) && before.ReachesAny(here, a.homes) {
		r.victims = append(r.victims, id)
	} else if c.profile.Grapple > 0 && !slices.Contains(c.hanging, id) {
		c.hanging = append(c.hanging, id) // as it may be, once the change is made
	}
}

// eachAt visits whatever is in an area, and the colonists who are passing through it.
func (a *audit) eachAt(area world.Rect, visit func(world.ID)) {
	for id := range a.world.Within(area) {
		visit(id)
	}
	for p := range a.passing.through(area) {
		visit(p)
	}
}

// survives reports whether one who is at a tile, and can get home, still could
// after a change. If it need only land, it is enough that it does so unhurt.
func (a *audit) survives(after nav.Outlook, c *crew, here world.Point, needOnlyLand bool) bool {
	landing, lands := after.Landing(here)
	return lands && landing.Y-here.Y <= c.profile.Fall && (needOnlyLand || after.ReachesAny(landing, a.homes))
}

// spoiled names a home, a building or a stockpile that a change would undermine
// or cut off.
func (a *audit) spoiled(change world.Change, before nav.View, after nav.Outlook, severed []world.Point) string {
	if !change.To.Has(world.Solid | world.Platform) {
		if id := a.bearing(change.At); id != 0 {
			return a.world.Title(id)
		}
		if above := change.At.Above(); a.stores.tiles.get(above) != nil && a.hasFloor(above) && before.Rests(above) {
			return "the stockpile"
		}
	}
	if slices.ContainsFunc(a.homes, func(home world.Point) bool { return home.X == change.At.X && before.Rests(home) && !after.Rests(home) }) {
		return "home"
	}
	lost := func(p world.Point) bool { return p != change.At && a.homely(before, p) && !a.homely(after.View, p) }
	for _, p := range severed {
		if id := a.covered.get(p); id != 0 && a.rules.buildings[a.world.Kind(id).Index].vital && a.spot(id) == p && lost(p) {
			return a.world.Title(id)
		}
	}
	if slices.ContainsFunc(severed, func(p world.Point) bool { return a.stores.tiles.get(p) != nil && lost(p) }) {
		return "the stockpile"
	}
	return ""
}

// other returns one of some creatures who is not the worker, or zero.
func other(creatures []world.ID, worker world.ID) world.ID {
	for _, id := range creatures {
		if id != worker {
			return id
		}
	}
	return 0
}

// canWorkFrom reports whether a mark is within reach of a tile, and not in the way
// of a body that stands there.
func (o *Orders) canWorkFrom(terrain world.Terrain, c *crew, m *mark, stand world.Point) bool {
	if o.outcome(m).Solid && c.profile.Figure().Overlaps(stand.Foot(), m.at) {
		return false
	}
	return stand.Distance(m.at) <= armsReach && !o.shuns(c.profile, stand) && world.ClearLine(terrain, stand, m.at)
}

// safeFrom reports whether a worker that does a mark's work from a tile can get
// home, both if the work is called off and once it is done. A worker that is
// stranded already need only not be hurt.
func (a *audit) safeFrom(c *crew, m *mark, stand world.Point, stranded bool) bool {
	view, r := a.view(c), a.riskOf(m)
	if !stranded && !view.ReachesAny(stand, a.homes) {
		return false
	}
	if !r.reshapes || stand.X != m.at.X && (stranded || c.profile.Grapple == 0 && !slices.Contains(r.cuts, cut{c, stand})) {
		return true
	}
	return a.survives(view.Suppose(r.change), c, stand, stranded)
}

// ready reports whether the site of a mark has been cleared for its next labour.
func (o *Orders) ready(m *mark) bool { return m.held == "" && o.obstruction(m) == nil }

// obstruction returns a mark that must be done before something can be built.
func (o *Orders) obstruction(m *mark) *mark {
	b := m.building()
	if b == nil {
		return nil
	}
	for p := range b.footprint(m.at).Points() {
		if earlier := o.marks.tiles.get(p); earlier != nil && earlier.clear != "" {
			return earlier
		}
		if floor := o.marks.tiles.get(p.Below()); p.Y == m.at.Y && b.needsFloor() && floor != nil {
			return floor
		}
	}
	return nil
}
