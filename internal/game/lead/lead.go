// Package lead lets the player lead one colonist, a move at a time.
//
// A move is a step of the colonist's own path segments, a blow, or the clearing of a
// tile beside it. moves.go lists those that it has, and choose.go picks the one that a
// direction stands for. [Lead.Order] only notes the move. The action "base:led", in the
// game's data, carries it out with the words of words.go.
package lead

import (
	"errors"
	"fmt"

	"colony/ai"
	"colony/ai/nav"
	"colony/orders"
	"colony/physics"
	"colony/world"
)

// ledAction is the action that leading grants.
const ledAction = "base:led"

// ErrNobody is the refusal of a move while nobody is led.
var ErrNobody = errors.New("nobody is being led; give lead WHO first")

// Options describe the leading in one world.
type Options struct {
	World   *world.World
	Physics *physics.Engine
	Walkers *ai.Walkers
	Minds   *ai.Minds
	Orders  *orders.Orders

	Downed      func(world.ID) bool
	FoesInReach func(world.ID) []world.ID
}

// Lead is who is led, and what it has been told to do.
type Lead struct {
	Options

	who       world.ID // zero if nobody is led
	pending   Move     // until a blow or a dig ends, or a walker sets off; it has no Route
	facesLeft bool     // its last move to either side was to the left

	action *ai.Action
}

// New returns leading with nobody led. It adds its words to the minds' library; call
// Begin once the actions have been compiled.
func New(options Options) *Lead {
	l := &Lead{Options: options}
	l.registerWords(&l.Minds.Library)
	l.World.On(world.Removed, func(e world.Event) {
		if e.Who == l.who {
			l.forget()
		}
	})
	return l
}

// Begin looks up the action that leading grants.
func (l *Lead) Begin() (err error) {
	l.action, err = l.Minds.Action(ledAction)
	return err
}

// Who returns the colonist that is led, or zero.
func (l *Lead) Who() world.ID {
	if !l.World.Alive(l.who) {
		return 0
	}
	return l.who
}

// Check returns an error unless a creature can be led.
func (l *Lead) Check(id world.ID) error {
	switch title := l.World.Title(id); {
	case !l.Orders.Commands(id):
		return fmt.Errorf("%s takes no orders from the colony", title)
	case l.Downed(id):
		return fmt.Errorf("%s is down, and cannot be led", title)
	}
	return nil
}

// Start leads a colonist that Check has passed, in place of any other.
func (l *Lead) Start(id world.ID) {
	if id == l.who {
		return
	}
	l.Stop()
	l.who = id
	l.Minds.Interrupt(id)
	l.Walkers.Stop(id)
	l.Minds.Grant(id, l.action)
	l.Orders.CallRoll(id) // it is no longer timid
}

// Stop lets the led colonist, if there is one, go back to its own life.
func (l *Lead) Stop() {
	id := l.Who()
	l.forget()
	if id == 0 {
		return
	}
	l.Minds.Revoke(id, l.action)
	if l.Minds.Doing(id) == l.action {
		l.Minds.Interrupt(id)
	}
	l.Orders.CallRoll(id)
}

func (l *Lead) forget() {
	l.who = 0
	l.facesLeft = false
	l.pending = Move{}
}

// Order has the led colonist make a move that [Lead.Step] or its like has just returned.
func (l *Lead) Order(m Move) {
	if m.Same(l.pending) {
		return // a dig keeps its progress
	}
	if l.pending.Kind != NoMove {
		l.Minds.Interrupt(l.who)
	}
	l.Walkers.Stop(l.who)
	if dx := m.To.X - l.Origin().X; dx != 0 {
		l.facesLeft = dx < 0
	}
	l.pending = Move{Kind: m.Kind, To: m.To, Foe: m.Foe, Way: m.Way}
}

// Upkeep follows the motion of each tick. It ends a move that has arrived or gone wrong,
// where a walker would look for another way.
func (l *Lead) Upkeep() {
	id := l.Who()
	if id == 0 {
		return
	}
	body, _ := l.Physics.State(id)
	goal, going := l.Walkers.Goal(id)
	if going && (l.Walkers.At(id, goal) || body.Reeling || len(l.Walkers.Ahead(id)) == 0) {
		l.Walkers.Stop(id)
	}
	if l.settled() {
		l.World.LookFrom(l.World.Place(id)) // the player chooses the next move before another tick
	}
}

// StopIfDowned lets go of a colonist who lies helpless.
func (l *Lead) StopIfDowned() {
	if l.Downed(l.Who()) {
		l.Stop()
	}
}

// Current returns the move that the led colonist is making or about to make, if any.
func (l *Lead) Current() Move {
	if l.Who() == 0 {
		return Move{}
	}
	if goal, going := l.Walkers.Goal(l.who); going {
		return Move{Kind: Travel, To: goal, Route: l.Walkers.Ahead(l.who)}
	}
	return l.pending
}

// Busy reports whether the led colonist has a move to finish, or has yet to come to rest.
func (l *Lead) Busy() bool { return l.Who() != 0 && (l.Current().Kind != NoMove || !l.settled()) }

// Waiting reports whether the led colonist's move is a long one in one place, which
// another may replace: a dig, or the wait for a lift.
func (l *Lead) Waiting() bool {
	current := l.Current()
	if len(current.Route) == 0 {
		return current.Kind == Clear
	}
	_, aboard := l.Walkers.Crossing(l.who)
	return current.Route[0].Type.Move == nav.Lift && !aboard
}

// settled reports whether the led colonist is at rest in the middle of a tile.
func (l *Lead) settled() bool { return l.Walkers.At(l.who, l.Walkers.Whereabouts(l.who)) }

// refuse returns an error that follows the led colonist's name.
func (l *Lead) refuse(format string, args ...any) error {
	return fmt.Errorf("%s %s", l.World.Title(l.who), fmt.Sprintf(format, args...))
}
