package view

import (
	"fmt"
	"slices"

	"colony/ai/nav"
	"colony/internal/game/lead"
	"colony/internal/sim/system"
	"colony/world"
	"colony/world/fixed"
)

// Led is the colonist that the player leads. Its ID is zero if there is none.
type Led struct {
	Figure
	Busy    bool    // it has a move to finish, or has yet to come to rest
	Waiting bool    // on a dig or a lift, which another move may replace
	Current LedMove // what it is doing; its Name is empty if nothing
	Moves   []LedMove
	Profile nav.Profile
}

// LedMove is a move of the led colonist.
type LedMove struct {
	Name     string   // walk, jump, strike, dig and so on
	Commands []string // each that gives it
	To       world.Point
	Subject  string      // what it strikes, digs or harvests
	Travels  bool        // the colonist ends up there
	Plain    bool        // it is a walk or a climb, or a jump up onto the next column
	OneWay   bool        // the colonist can get home now, and could not from there
	Path     []fixed.Vec // of its feet, if it goes through the air
}

// Move returns the move that a command would give.
func (l Led) Move(command string) (LedMove, bool) {
	for _, m := range l.Moves {
		if slices.Contains(m.Commands, command) {
			return m, true
		}
	}
	return LedMove{}, false
}

// LedBusy reports whether a colonist is led, and has a move to finish.
func (r Reader) LedBusy() bool { return r.systems.Lead.Busy() }

// Led describes the led colonist. It lists moves only if one can be given.
func (r Reader) Led() Led {
	s := r.systems
	id := s.Lead.Who()
	if id == 0 {
		return Led{}
	}
	led := Led{Figure: figureOf(s, id), Busy: s.Lead.Busy(), Waiting: s.Lead.Waiting(), Profile: s.Walkers.Profile(id)}
	if current := s.Lead.Current(); current.Kind != lead.NoMove {
		led.Current = ledMoveOf(s, current)
	}
	if !led.Busy || led.Waiting {
		led.Moves = ledMoves(s)
	}
	return led
}

func ledMoves(s *system.Set) (moves []LedMove) {
	var listed []lead.Move
	note := func(m lead.Move, command string) {
		i := slices.IndexFunc(listed, m.Same)
		if i < 0 {
			i = len(listed)
			listed = append(listed, m)
			moves = append(moves, ledMoveOf(s, m))
		}
		moves[i].Commands = append(moves[i].Commands, command)
	}
	try := func(verb string, choose func(lead.Direction) (lead.Move, error), directions ...lead.Direction) {
		for _, d := range directions {
			if m, err := choose(d); err == nil {
				note(m, verb+" "+d.String())
			}
		}
	}
	try("step", s.Lead.Step, lead.Left, lead.Right, lead.Up, lead.Down)
	for _, d := range [...]lead.Direction{lead.Left, lead.Right, lead.Up, lead.Down} {
		if m, err := s.Lead.Dig(d); err == nil {
			note(m, "step "+d.String()+" dig")
		}
	}
	try("leap", s.Lead.Leap, lead.Left, lead.Right)
	try("grapple", s.Lead.Grapple, lead.Left, lead.Right)
	for _, m := range s.Lead.Moves() {
		note(m, fmt.Sprintf("go %v", m.To))
	}
	return moves
}

func ledMoveOf(s *system.Set, m lead.Move) LedMove {
	shown := LedMove{To: m.To, Travels: m.Kind == lead.Travel}
	switch {
	case m.Kind == lead.Strike:
		shown.Name = "strike"
		if s.World.Alive(m.Foe) {
			shown.Subject = s.World.Kind(m.Foe).Label
		}
	case m.Kind == lead.Clear:
		shown.Name = string(s.Lead.Labour(m.To))
		shown.Subject = s.World.KnownTile(m.To).Label
	case len(m.Route) == 0:
		shown.Name = "set off"
	default:
		step := m.Step()
		graph := s.Walkers.View(s.Lead.Who())
		homes := s.Orders.Homes()
		shown.Name = step.Type.Shown
		shown.Plain = step.Reversible() || step.Type.Move == nav.Jump && step.To.Y < step.From.Y && step.From.Distance(step.To) == 1
		shown.OneWay = graph.ReachesAny(s.Lead.Origin(), homes) && !graph.ReachesAny(m.To, homes)
		shown.Path = pathOf(step, s.Physics.Gravity())
	}
	return shown
}

// pathOf returns positions along a step through the air, close enough together to draw it by.
func pathOf(step nav.Step, gravity fixed.Num) []fixed.Vec {
	from, to := step.From.Foot(), step.To.Foot()
	switch move := step.Type.Move; {
	case step.Reversible() || move == nav.Portal || move == nav.Lift:
		return nil
	case move == nav.Drop:
		return polyline(from, fixed.Vec{X: to.X, Y: from.Y}, to)
	case move == nav.Grapple:
		pull := step.Pull()
		return polyline(from, pull[0], pull[1], to)
	case move != nav.Jump && move != nav.Sprint:
		return polyline(from, to)
	case step.To.Y < step.From.Y && max(step.To.X-step.From.X, step.From.X-step.To.X) <= 1:
		return polyline(from, fixed.Vec{X: from.X, Y: to.Y}, to) // the wall keeps it in its column
	}
	leap := step.Leap(gravity)
	corners := []fixed.Vec{leap.From}
	speed := -leap.Launch
	for pos := leap.From; pos.X != leap.To.X; {
		fallen := gravity / world.TicksPerSecond
		pos = pos.Add(fixed.Vec{X: leap.Steer(pos), Y: (speed + fallen/2) / world.TicksPerSecond})
		speed += fallen
		corners = append(corners, pos)
	}
	return polyline(corners...)
}

// polyline joins some corners, with four positions or more to a tile.
func polyline(corners ...fixed.Vec) (path []fixed.Vec) {
	for i := 1; i < len(corners); i++ {
		way := corners[i].Sub(corners[i-1])
		count := max(1, (4 * way.Len()).Ceil())
		for part := range count {
			path = append(path, corners[i-1].Add(way.Scale(fixed.Int(part), fixed.Int(count))))
		}
	}
	return append(path, corners[len(corners)-1])
}
