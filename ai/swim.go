package ai

import (
	"colony/ai/nav"
	"colony/physics"
	"colony/world"
	"colony/world/fixed"
)

const (
	// A swimmer looks through this many tiles for a shore.
	mostSwum = 4096
	// It goes this many tiles past the nearest shore to reach a haven.
	havenDetour = 12
	// It clambers at most this many tiles above the surface.
	mostClamber = 3
	// One that treads water looks for a shore only this often.
	breathTicks = 10
)

// Prefer sets the test of the shores that a swimmer would rather come out on.
func (ws *Walkers) Prefer(haven func(world.ID, world.Point) bool) { ws.haven = haven }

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
	if w.committed || w.profile.Fly || !ws.inReachOfFluid(here, w.profile) {
		return false
	}
	body, _ := ws.physics.State(id)
	if body.Grounded {
		// A flooded floor that it only overhangs is no footing.
		return nav.Swamped(ws.world, ws.physics.Footing(id), w.profile.Height)
	}
	return body.Velocity.Y == 0
}

// inReachOfFluid reports whether a swimmer can hold itself up in p: in the
// fluid, just over one that is cool, or a little higher against a wall.
func (ws *Walkers) inReachOfFluid(p world.Point, profile nav.Profile) bool {
	w := ws.world
	for depth := 0; depth <= min(profile.Rise+1, mostClamber); depth++ {
		switch shape := w.Shape(p.Shift(0, depth)); {
		case shape.Has(world.Solid):
			return false
		case shape.Has(world.Deep | world.Hot):
			walled := func(row world.Point) bool {
				return (w.Shape(row.Shift(-1, 0)) | w.Shape(row.Shift(1, 0))).Has(world.Solid)
			}
			return depth == 0 || depth == 1 && !shape.Has(world.Hot) || walled(p) || walled(p.Below())
		}
	}
	return false
}

// swim makes one tick's way toward a shore, or else toward air.
func (m *motion) swim() {
	m.stride = stride{}
	m.route, m.next = m.route[:0], 0
	here := world.TileAt(m.pos)
	if m.pos == here.Foot() && m.treads(here) && !m.world.Due(m.id, breathTicks) {
		m.physics.Glide(m.id, fixed.Vec{})
		return
	}
	next, found := m.strokeFrom(here)
	if !found {
		return
	}
	// Each axis has its own limit, so that it lines up with an opening as it goes.
	way, pace := next.Foot().Sub(m.pos), m.pace().Div(nav.ClimbLength)
	m.physics.Glide(m.id, fixed.Vec{X: way.X.Limit(pace), Y: way.Y.Limit(pace)})
}

// treads reports whether a swimmer in p is afloat with its head clear.
func (m *motion) treads(p world.Point) bool {
	return m.world.Shape(p.Below())&(world.Deep|world.Hot) == world.Deep && !nav.Swamped(m.world, p, m.profile.Height)
}

// stroke is a tile that a swimmer can get to.
type stroke struct {
	at, first world.Point // first is the tile to make for now
	distance  int
}

// strokeFrom returns the next tile on the way out, if there is any way.
func (m *motion) strokeFrom(start world.Point) (world.Point, bool) {
	view, figure := m.View(m.id), m.profile.Figure()
	var shore, air *stroke
	queue, queued := []stroke{{at: start, first: start}}, map[world.Point]bool{start: true}
	for i := 0; i < min(len(queue), mostSwum); i++ {
		s := queue[i]
		if shore != nil && s.distance > shore.distance+havenDetour {
			break
		}
		if view.Rests(s.at) {
			if m.haven(m.id, s.at) {
				return s.first, true
			}
			if shore == nil {
				shore = &queue[i]
			}
			continue
		}
		if air == nil && m.treads(s.at) {
			air = &queue[i]
		}
		for _, p := range [...]world.Point{s.at.Above(), s.at.Shift(-1, 0), s.at.Shift(1, 0), s.at.Below()} {
			if !queued[p] && m.swimmable(view, figure, start, p) {
				next := stroke{at: p, first: s.first, distance: s.distance + 1}
				if i == 0 {
					next.first = p
				}
				queue, queued[p] = append(queue, next), true
			}
		}
	}
	for _, goal := range [...]*stroke{shore, air} {
		if goal != nil {
			return goal.first, true
		}
	}
	return start, false
}

// swimmable reports whether the way out can lead through p. It leads into hot
// fluid only if it starts there.
func (m *motion) swimmable(view nav.View, figure physics.Figure, start, p world.Point) bool {
	if m.world.Shape(p).Has(world.Hot) && !m.world.Shape(start).Has(world.Hot) {
		return false
	}
	return figure.Fits(m.world, p) && (view.Rests(p) || m.inReachOfFluid(p, m.profile) || nav.Swamped(m.world, p, m.profile.Height))
}
