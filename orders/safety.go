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
	homes   []world.Point
	risks   map[*mark]*risk
	waits   map[*mark][]*mark
	measure map[world.Point]nav.Cost // travel times from home
}

// muster sorts the colonists for the check. It holds until one of them moves.
type muster struct {
	crews   []*crew
	passing []passer // those who are between one footing and the next
	hand    *crew    // whose reach stands for the colony's, when orders are weighed against each other
}

// crew is colonists who can all get to the same places.
type crew struct {
	profile nav.Profile
	members []world.ID
}

type passer struct {
	id   world.ID
	area world.Rect
}

func (o *Orders) takeMuster() *muster {
	m := &muster{}
	for id := range o.Colonists() {
		c := m.crewOf(o.walkers.Profile(id))
		if c == nil {
			c = &crew{profile: o.walkers.Profile(id)}
			m.crews = append(m.crews, c)
			// No class of profile may be new to the graph once a change is supposed.
			o.graph.For(c.profile)
		}
		c.members = append(c.members, id)
		if area, passing := o.walkers.Crossing(id); passing {
			m.passing = append(m.passing, passer{id, area})
		}
		if m.hand == nil && c.profile.Speed > 0 && o.trades(id)&^o.bit(Haul) != 0 {
			m.hand = c
		}
	}
	return m
}

func (m *muster) crewOf(profile nav.Profile) *crew {
	for _, c := range m.crews {
		if c.profile.Alike(profile) {
			return c
		}
	}
	return nil
}

func (o *Orders) newAudit(m *muster) *audit {
	return &audit{Orders: o, muster: m, homes: o.Homes(), risks: map[*mark]*risk{}, waits: map[*mark][]*mark{}}
}

func (a *audit) view(c *crew) nav.View { return a.graph.For(c.profile) }

// homely reports whether a tile can be reached from home, and home from it.
func (a *audit) homely(view nav.View, p world.Point) bool {
	return slices.ContainsFunc(a.homes, func(home world.Point) bool { return view.Reaches(home, p) }) && view.ReachesAny(p, a.homes)
}

// risk is what a mark's change would do, whoever makes it.
type risk struct {
	change    world.Change
	reshapes  bool        // it changes where anything can go
	harmless  []*crew     // those from whom it provably takes no route
	spoils    string      // what it would cut off or bring down, other than a creature
	leak      *world.Tile // the fluid that it would let in
	occupants []world.ID
	victims   []world.ID // who would be stranded, or fall too far
}

func (a *audit) riskOf(m *mark) *risk {
	if r := a.risks[m]; r != nil {
		return r
	}
	r := &risk{change: a.world.Foresee(m.at, a.outcome(m).Shape)}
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
		for _, c := range a.crews {
			a.assess(r, c)
		}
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
	kind := a.world.Kind(building)
	if spans(kind) {
		return "whoever depends on " + a.world.Title(building)
	}
	if !a.rules.buildings[kind.Index].home {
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

// assess adds what a change would do to one crew.
func (a *audit) assess(r *risk, c *crew) {
	before := a.view(c)
	after := before.Suppose(r.change)
	// The short cuts for a harmless change look only near its tile, and sand falls farther.
	harmless, suspects := r.change.Loose == 0 && after.Harmless(), c.members
	if harmless {
		r.harmless, suspects = append(r.harmless, c), a.beside(r.change.At, c)
	}
	for _, id := range suspects {
		if here := a.walkers.Whereabouts(id); !a.survives(after, c, here, harmless) && before.ReachesAny(here, a.homes) {
			r.victims = append(r.victims, id)
		}
	}
	if r.spoils == "" && (c == a.hand || a.hand == nil) {
		r.spoils = a.spoiled(r.change, before, after, harmless)
	}
}

// beside lists the members of a crew whose footing a tile could be.
func (a *audit) beside(p world.Point, c *crew) (near []world.ID) {
	area := world.Span(p.Shift(-1, -1), p.Shift(1, c.profile.Height))
	consider := func(id world.ID) {
		if a.colonists.Get(id) != nil && a.walkers.Profile(id).Alike(c.profile) && !slices.Contains(near, id) {
			near = append(near, id)
		}
	}
	for id := range a.world.Within(area) {
		consider(id)
	}
	for _, passer := range a.passing {
		if passer.area.Clip(area).Width() > 0 && passer.area.Clip(area).Height() > 0 {
			consider(passer.id)
		}
	}
	return near
}

// survives reports whether one who is at a tile, and can get home, still could
// after a change.
func (a *audit) survives(after nav.Outlook, c *crew, here world.Point, harmless bool) bool {
	landing, lands := after.Landing(here)
	return lands && landing.Y-here.Y <= c.profile.Fall && (harmless || after.ReachesAny(landing, a.homes))
}

// spoiled names a home, a building or a stockpile that a change would undermine
// or cut off.
func (a *audit) spoiled(change world.Change, before nav.View, after nav.Outlook, harmless bool) string {
	if !change.To.Has(world.Solid | world.Platform) {
		if id := a.bearing(change.At); id != 0 {
			return a.world.Title(id)
		}
		if above := change.At.Above(); a.stores.tiles.get(above) != nil && a.hasFloor(above) && before.Rests(above) {
			return "the stockpile"
		}
	}
	if slices.ContainsFunc(a.homes, func(home world.Point) bool { return before.Rests(home) && !after.Rests(home) }) {
		return "home"
	}
	if harmless {
		return ""
	}
	lost := func(p world.Point) bool { return p != change.At && a.homely(before, p) && !a.homely(after.View, p) }
	for id := range a.fixtures.All() {
		if a.rules.buildings[a.world.Kind(id).Index].vital && lost(a.spot(id)) {
			return a.world.Title(id)
		}
	}
	for p := range a.stores.tiles.all() {
		if lost(p) {
			return "the stockpile"
		}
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
	keepsRoutes := stranded || slices.Contains(r.harmless, c)
	if !r.reshapes || keepsRoutes && stand.X != m.at.X {
		return true
	}
	return a.survives(view.Suppose(r.change), c, stand, keepsRoutes)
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
