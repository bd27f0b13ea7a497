package nav

import (
	"colony/world"
	"colony/world/fixed"
)

// Move names a way of performing a step.
type Move string

// The built-in moves.
const (
	Walk    Move = "walk"
	Climb   Move = "climb"
	Rope    Move = "rope"
	Drop    Move = "drop"
	Jump    Move = "jump"
	Sprint  Move = "sprint"
	Grapple Move = "grapple"
	Portal  Move = "portal"
	Lift    Move = "lift"
	Fly     Move = "fly"
	Glide   Move = "glide" // in a straight line through the air; no built-in segment uses it
)

// Generator is a type of segment. Generate must read the world only through the
// survey, and must add the same segments, less those that demand more, when the
// survey's Most is lower.
type Generator struct {
	Name     string
	Move     Move
	Generate func(*Survey)
	Shown    string // what a route calls its steps; by default, their move

	// Rests, if it is set, adds resting places: it says whether a creature can cling in an open
	// tile that has no floor. It must read only the ground that it is given. Up to 32 types can have it.
	Rests    func(Ground, world.Point) bool
	Requires Knacks // the abilities that a creature needs in order to use those places

	builtin bool
}

// Terms are what each step of a segment demands and costs.
type Terms struct {
	Demands Demands
	Length  fixed.Num // the part that depends on speed, in tiles of walking
	Ticks   int       // the part that does not
	Variant uint8     // which form of the move works, such as the arc of a jump
}

// Segment is a run of tiles that are joined by one type of move. Segments
// connect where they share a tile.
type Segment struct {
	Terms
	Type   *Generator
	Tiles  []world.Point
	TwoWay bool
}

// Step is one move of a route.
type Step struct {
	Type     *Generator
	From, To world.Point
	Variant  uint8 // as in its segment's Terms
}

// Reversible reports whether a step can be stopped half-way, and taken back.
func (step Step) Reversible() bool {
	move := step.Type.Move
	return move == Walk || move == Climb || move == Rope || move == Fly
}

// Moves names the moves of a route. A run of walking, climbing or flying is named once,
// and so is a run of any type that has been registered.
func Moves(route []Step) []string {
	moves := []string{}
	for i, step := range route {
		if i == 0 || step.Type != route[i-1].Type || step.Type.builtin && !step.Reversible() {
			moves = append(moves, step.Type.Shown)
		}
	}
	return moves
}
