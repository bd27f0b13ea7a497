package ai

import (
	"cmp"
	"slices"

	"colony/ai/nav"
	"colony/physics"
	"colony/world"
	"colony/world/fixed"
)

const (
	// maxShoreSearch is how many tiles a swimmer looks through for a shore.
	maxShoreSearch = 4096
	// shoreSearchBudget is how many all the swimmers look through in a tick, in equal shares.
	shoreSearchBudget = 64 * maxShoreSearch
	// minShoreSearch is the least share.
	minShoreSearch = 64
	// maxShoreDetour is how many tiles farther than the nearest it goes for a preferred shore.
	maxShoreDetour = 12
	// maxClimbOut is how many tiles above the surface it can climb.
	maxClimbOut = 3
	// shoreSearchTicks is how often one that is treading water looks for a shore.
	shoreSearchTicks = 10
)

// swimScratch is memory that swimming reuses. Nothing in it outlasts a tick.
type swimScratch struct {
	swimmers  []world.ID
	queue     swimQueue
	liftStops []liftStop // of the swimmer that is being moved
}

// Prefer sets the test of the shores that a swimmer would rather come out on.
func (ws *Walkers) Prefer(shore func(world.ID, world.Point) bool) { ws.preferredShore = shore }

// swimming reports whether a walker is where no route leads, because of fluid:
// in it, or on its way out. Swimming keeps no state. The way is found afresh
// on every tick, since the fluid moves.
func (ws *Walkers) swimming(id world.ID, w *walker) bool {
	here := ws.world.Place(id)
	if w.profile.Speed == 0 {
		return false
	}
	if nav.Swamped(ws.world, here, w.profile.Height) {
		return true
	}
	if w.step.committed || w.profile.Fly || !ws.inReachOfFluid(here, &w.profile) {
		return false
	}
	body, _ := ws.physics.State(id)
	if body.Carrier != 0 {
		return false
	}
	if body.Grounded {
		// A flooded floor that it only overhangs is no footing.
		return nav.Swamped(ws.world, ws.physics.Footing(id), w.profile.Height)
	}
	return body.Velocity.Y == 0
}

// inReachOfFluid reports whether a swimmer can hold itself up in p: in the
// fluid, just over one that is cool, or a little higher against a wall.
func (ws *Walkers) inReachOfFluid(p world.Point, profile *nav.Profile) bool {
	w := ws.world
	for depth := 0; depth <= min(profile.Rise+1, maxClimbOut); depth++ {
		switch shape := w.Shape(p.Shift(0, depth)); {
		case shape.Has(world.Solid):
			return false
		case shape.Has(world.Deep | world.Hot):
			walled := func(row world.Point) bool {
				return (w.Shape(row.Shift(-1, 0)) | w.Shape(row.Shift(1, 0))).Has(world.Solid)
			}
			overCoolFluid := depth == 1 && !shape.Has(world.Hot)
			return depth == 0 || overCoolFluid || walled(p) || walled(p.Below())
		}
	}
	return false
}

// swim makes one tick's way toward a shore or a lift, or else toward air.
func (m *motion) swim() {
	m.step.clear()
	m.trip.clearRoute()
	here := world.TileAt(m.pos)
	if m.physics.Sinks(m.id) && !m.canClamber(here) {
		return
	}
	treading := m.pos == here.Foot() && m.afloat(here)
	if treading && !m.world.Due(m.id, shoreSearchTicks) && !m.walkers.links.deckNear(m.pos) {
		m.physics.Glide(m.id, fixed.Vec{})
		return
	}
	stops := m.findLiftStops(m.view())
	next, found := m.findWayOut(here, stops)
	if !found {
		return
	}
	for _, stop := range stops {
		if next != here || stop.at != here {
			continue
		}
		caught := m.catchLift(stop)
		if caught {
			return
		}
	}
	// Each axis has its own limit, so that it lines up with an opening as it goes.
	way := next.Foot().Sub(m.pos)
	pace := m.pace().Div(nav.ClimbLength)
	m.physics.Glide(m.id, fixed.Vec{X: way.X.Limit(pace), Y: way.Y.Limit(pace)})
}

// canClamber reports whether a creature that sinks has a floor, a wall or a ledge to hold on to in p.
func (m *motion) canClamber(p world.Point) bool {
	for near := range world.Span(p.Shift(-1, 0), p.Shift(1, 1)).Points() {
		if m.world.Shape(near).Has(world.Watertight | world.Ladder | world.Rope | world.Platform) {
			return true
		}
	}
	return false
}

// afloat reports whether a swimmer in p is over deep, cool fluid, with its head clear.
func (m *motion) afloat(p world.Point) bool {
	overCoolFluid := m.world.Shape(p.Below())&(world.Deep|world.Hot) == world.Deep
	return overCoolFluid && !nav.Swamped(m.world, p, m.profile.Height)
}

// swimTile is a tile that a swimmer can get to.
type swimTile struct {
	at       world.Point
	first    world.Point // the first tile on the way there
	distance int
}

// swimQueue is the tiles of one search for a way out. Its memory serves every search.
type swimQueue struct {
	tiles  []swimTile
	queued []bool // by cell
}

func (q *swimQueue) restart(w *world.World, start world.Point) {
	if q.queued == nil {
		q.queued = make([]bool, w.Cells())
	}
	for _, tile := range q.tiles {
		q.queued[w.Cell(tile.at)] = false
	}
	q.tiles = q.tiles[:0]
	q.add(w, swimTile{at: start, first: start})
}

func (q *swimQueue) add(w *world.World, tile swimTile) {
	q.tiles = append(q.tiles, tile)
	q.queued[w.Cell(tile.at)] = true
}

// findWayOut returns the next tile on the way out, if there is any way. It searches
// breadth first for a preferred shore, or else the nearest shore, or else air. If
// all are too far to find, the way is up. The stop of a lift is a shore, but for the wait.
func (m *motion) findWayOut(start world.Point, stops []liftStop) (world.Point, bool) {
	view := m.view()
	figure := m.profile.Figure()
	var preferredStop, shore, stop, air *swimTile // the nearest of each
	queue := &m.walkers.swim.queue
	queue.restart(m.world, start)
	limit := min(max(shoreSearchBudget/len(m.walkers.swim.swimmers), minShoreSearch), maxShoreSearch)
	for i := 0; i < min(len(queue.tiles), limit); i++ {
		s := queue.tiles[i]
		if nearest := cmp.Or(shore, preferredStop); nearest != nil && s.distance > nearest.distance+maxShoreDetour {
			break
		}
		if view.Rests(s.at) {
			if m.walkers.preferredShore(m.id, s.at) {
				return s.first, true
			}
			if shore == nil {
				shore = &queue.tiles[i]
			}
			continue
		}
		if j := slices.IndexFunc(stops, func(l liftStop) bool { return l.at == s.at }); j >= 0 {
			stop = cmp.Or(stop, &queue.tiles[i])
			if preferredStop == nil && m.walkers.preferredShore(m.id, stops[j].landing) {
				preferredStop = &queue.tiles[i]
			}
		}
		if air == nil && m.afloat(s.at) {
			air = &queue.tiles[i]
		}
		for _, p := range [...]world.Point{s.at.Above(), s.at.Shift(-1, 0), s.at.Shift(1, 0), s.at.Below()} {
			if m.world.Contains(p) && !queue.queued[m.world.Cell(p)] && m.swimmable(view, figure, start, p) {
				next := swimTile{at: p, first: s.first, distance: s.distance + 1}
				if i == 0 {
					next.first = p
				}
				queue.add(m.world, next)
			}
		}
	}
	for _, goal := range [...]*swimTile{preferredStop, shore, stop, air} {
		if goal != nil {
			return goal.first, true
		}
	}
	tooFar := len(queue.tiles) > limit
	return start.Above(), tooFar && m.swimmable(view, figure, start, start.Above())
}

// swimmable reports whether the way out can lead through p. It leads into hot
// fluid only if it starts there.
func (m *motion) swimmable(view nav.View, figure physics.Figure, start, p world.Point) bool {
	if m.world.Shape(p).Has(world.Hot) && !m.world.Shape(start).Has(world.Hot) {
		return false
	}
	if !figure.Fits(m.world, p) || m.physics.Sinks(m.id) && !m.canClamber(p) {
		return false
	}
	return m.walkers.inReachOfFluid(p, m.profile) || view.Rests(p) || nav.Swamped(m.world, p, m.profile.Height)
}
