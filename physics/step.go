package physics

import (
	"colony/internal/parallel"
	"colony/world"
	"colony/world/fixed"
)

// Moves are planned in chunks of chunkBodies. It takes minChunks to be worth a core.
const chunkBodies, minChunks = 64, 4

// plannedMove is one tick of a body, whose new state is set but for its position.
type plannedMove struct {
	id      world.ID
	planned bool // if not, the rest is unset
	from    fixed.Vec
	motion  motion
	settles bool // it will have come to rest, with nothing asked of it
}

// Step runs one tick: decks, then every other body that is awake.
func (e *Engine) Step() {
	e.steps++
	e.room.noteChanges()
	for id := range e.decks.All() {
		e.moveDeck(id)
	}
	e.beginForces()
	e.wakeInCurrents()
	e.moveAwake()
	e.endForces()
	e.endSeparatedContacts()
}

// moveAwake runs one tick for each body that is awake. No body blocks another, so all the
// moves can be planned at once. They are then made, and reported, in the order of ids.
func (e *Engine) moveAwake() {
	e.plans = e.plans[:0]
	for id := range e.awake.All() {
		e.plans = append(e.plans, plannedMove{id: id})
	}
	chunks := parallel.Chunks(len(e.plans), chunkBodies)
	parallel.Run(parallel.Workers(chunks/minChunks), chunks, e.planChunk)
	for i := range e.plans {
		e.move(&e.plans[i])
	}
}

func (e *Engine) planMoves(_, chunk int) {
	plans := parallel.Chunk(e.plans, chunkBodies, chunk)
	for i := range plans {
		b := e.bodies.Get(plans[i].id)
		b.startVel = b.vel
		b.plannedAt = e.steps
		// Holds may be any code, and must be asked from one goroutine.
		if e.world.OnMap(plans[i].id) && b.isDynamic() && b.holds == nil {
			e.plan(&plans[i], b)
		}
	}
}

// plan works out a body's move. It changes that body alone.
func (e *Engine) plan(p *plannedMove, b *body) {
	p.planned = true
	p.from = e.world.Pos(p.id)
	drift := e.yieldToCurrent(b, p.from)
	requested := b.request != request{}
	p.motion = e.advance(b, p.from)
	drifted := false
	if drift != (fixed.Vec{}) {
		unaided := p.motion.to
		p.motion = e.addDrift(b, p.motion, drift)
		drifted = p.motion.to != unaided
	}
	hangs := false
	if !requested && !drifted {
		p.motion.to, hangs = e.hangingPoint(b, p.from, p.motion)
	}
	if hangs {
		b.vel = fixed.Vec{}
	}
	b.request = request{}
	b.initialized = true
	p.settles = (b.grounded || hangs) && b.vel == (fixed.Vec{}) && !requested && !drifted
}

// move makes a body's move, and emits its events.
func (e *Engine) move(p *plannedMove) {
	id, b := p.id, e.bodies.Get(p.id)
	e.noteMove(id)
	if !e.world.OnMap(id) || !b.isDynamic() {
		e.awake.Delete(id)
		return
	}
	if !p.planned {
		e.plan(p, b)
	}
	e.world.SetPos(id, p.motion.to)
	e.reportTerrainContacts(id, b, p.motion)
	e.reportBodyContacts(id, b, p.from, p.motion)
	if p.settles && !e.hangsByHold(id, b) {
		e.sleep(id, b)
	}
	e.burnIfInHotFluid(id, b, p.motion.to)
}

// velocityAtPos returns the velocity that goes with a body's position. During a step, a body whose
// move is planned and not yet made has its new velocity, and its old position.
func (e *Engine) velocityAtPos(id world.ID, b *body) fixed.Vec {
	if b.plannedAt == e.steps && !e.hasMoved(id) {
		return b.startVel
	}
	return b.vel
}

// noteMove has the contacts of a body looked at again in this tick.
func (e *Engine) noteMove(id world.ID) { *e.movedAt.Add(id) = e.steps }

func (e *Engine) hasMoved(id world.ID) bool {
	at := e.movedAt.Get(id)
	return at != nil && *at == e.steps
}
