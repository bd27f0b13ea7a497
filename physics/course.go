package physics

import (
	"colony/world"
	"colony/world/fixed"
)

// course is where a deck has been sent.
type course struct {
	to    fixed.Vec
	speed fixed.Num // tiles a second
}

// Send has a deck (a kinematic body) go in a straight line to a position, at a speed in tiles
// a second, in place of any earlier course. It ends with the event [Arrived], or with [Blocked]
// where the deck or a rider meets terrain.
//
// Send reports whether the deck sets out. If it is there already or cannot move that
// way at all, it stops, and there is no event.
func (e *Engine) Send(deck world.ID, to fixed.Vec, speed fixed.Num) (underWay bool) {
	c := course{to: to, speed: min(max(speed, minCourseSpeed), MaxSpeed)}
	if by, _ := e.nextMove(deck, c); by == (fixed.Vec{}) {
		e.endCourse(deck)
		return false
	}
	e.courses.Delete(deck)
	*e.courses.Add(deck) = c
	return true
}

const minCourseSpeed = fixed.One / 100

// UnderWay reports whether a deck is on a course that [Engine.Send] has given it.
func (e *Engine) UnderWay(deck world.ID) bool { return e.courses.Get(deck) != nil }

// nextMove returns a deck's next move on a course. If that is cut short, it also returns
// the event that says so.
func (e *Engine) nextMove(deck world.ID, c course) (by fixed.Vec, blocked *world.Event) {
	top := e.world.Pos(deck)
	by = c.to.Sub(top).Limit(c.speed / ticksPerSecond)
	if hit, found := e.bodies.Get(deck).figure.hitTerrain(e.world, top, by); found {
		by = hit.Pos.Sub(top)
		blocked = &world.Event{Kind: Blocked, Who: deck, At: hit.Tile, Normal: hit.Normal}
	}
	rider := e.riderInTheWay(deck, by)
	if rider == 0 {
		return by, blocked
	}
	hit, _ := e.bodies.Get(rider).figure.hitTerrain(e.world, e.world.Pos(rider), by)
	by = hit.Pos.Sub(e.world.Pos(rider))
	if e.riderInTheWay(deck, by) != 0 {
		by = fixed.Vec{}
	}
	return by, &world.Event{Kind: Blocked, Who: deck, Other: rider, At: hit.Tile, Normal: hit.Normal}
}

// followCourse moves a deck for one tick.
func (e *Engine) followCourse(deck world.ID, c course, settingOut bool) {
	if settingOut {
		e.takeAboard(deck)
	}
	by, blocked := e.nextMove(deck, c)
	e.carry(deck, by)
	switch {
	case blocked != nil:
		e.endCourse(deck)
		e.world.Emit(*blocked)
	case e.world.Pos(deck) == c.to:
		e.endCourse(deck)
		e.world.Emit(world.Event{Kind: Arrived, Who: deck, At: e.world.Place(deck)})
	}
}

// takeAboard makes riders of the bodies that stand still over a deck, on a floor that is
// level with it.
func (e *Engine) takeAboard(deck world.ID) {
	top := e.world.Pos(deck)
	figure := e.bodies.Get(deck).figure
	for id := range e.world.Within(figure.tiles(top)) {
		b := e.bodies.Get(id)
		if b == nil || !b.isDynamic() || b.figure.Hovers || e.Asked(id) || !e.Resting(id) {
			continue
		}
		if pos := e.world.Pos(id); pos.Y == top.Y && (pos.X-top.X).Abs() <= figure.HalfWidth {
			b.carrier = deck
		}
	}
}

// endCourse stops a deck, and sets down the riders that have a floor where they are.
func (e *Engine) endCourse(deck world.ID) {
	if !e.UnderWay(deck) {
		return
	}
	e.courses.Delete(deck)
	e.bodies.Get(deck).vel = fixed.Vec{}
	for _, rider := range e.riders(deck) {
		if _, borne := e.bodies.Get(rider).figure.footing(e.world, e.world.Pos(rider)); borne {
			e.Alight(rider)
		}
	}
}
