package colonists

import (
	"fmt"

	"colony/ai"
	"colony/world"
	"colony/world/fixed"
)

// moveAction is the action that a move order grants.
const moveAction = "move"

// CheckMove returns an error unless a creature can be ordered to a tile.
func (r *Roster) CheckMove(id world.ID, to world.Point) error {
	if err := r.Check(id); err != nil {
		return err
	}
	if !r.FearlessView(id).Reaches(r.Walkers.Whereabouts(id), to) {
		return fmt.Errorf("%s has no route to %v%s", r.World.Title(id), to, r.perilOnTheWay(id, to))
	}
	_, err := r.Minds.Action(moveAction)
	return err
}

// perilOnTheWay ends a refusal with where the way to a tile is about to flood or cave in, if it is.
func (r *Roster) perilOnTheWay(id world.ID, to world.Point) string {
	heedless := r.Walkers.Profile(id)
	heedless.Obeys, heedless.Wary = false, false
	route, _, _ := r.Graph.For(heedless).Route(r.Walkers.Whereabouts(id), to, nil)
	for _, step := range route {
		if r.World.Overhung(step.To) {
			return fmt.Sprintf(": the roof is about to fall at %v", step.To)
		}
		if r.World.Cordoned(step.To) {
			return fmt.Sprintf(": a flood is coming to %v", step.To)
		}
	}
	return ""
}

// Move orders a colonist to a tile that CheckMove has passed.
func (r *Roster) Move(id world.ID, to world.Point) {
	action, _ := r.Minds.Action(moveAction)
	c := r.members.Get(id)
	c.hasMove = true
	c.destination = to
	r.UpdateAccess(id)
	if r.Minds.Doing(id) == action {
		r.Minds.Interrupt(id)
	}
	r.Minds.Grant(id, action)
}

// HasMove reports whether a creature has yet to carry out a move order.
func (r *Roster) HasMove(id world.ID) bool {
	c := r.members.Get(id)
	return c != nil && c.hasMove
}

// LogDisobedience tells the player if an action that has begun puts off a move order.
func (r *Roster) LogDisobedience(id world.ID, action *ai.Action) {
	if c := r.members.Get(id); c != nil && c.hasMove && action.Rank > ai.Order && action.Shown != moveAction {
		r.World.LogAbout(id, world.Bad, r.World.Place(id), "puts off the order to move, and is %s.", action.Doing)
	}
}

// RegisterWords adds the words that show a move order, and the leaf that ends it.
func (r *Roster) RegisterWords(library *ai.Library) {
	library.Sensors.Add("ordered_tile", func(*ai.Binder) ai.Sensor { return ai.SensorFunc(r.senseDestination) })
	library.Inputs.Add("ordered_to_move", func(args *ai.Binder) ai.Input {
		args.Pure()
		return ai.InputFunc(func(c *ai.Context) fixed.Num { return ai.Truth(r.HasMove(c.Self)) })
	})
	library.Leaves.Add("dismiss", func(*ai.Binder) ai.Leaf { return ai.LeafFunc(r.dismiss) })
}

func (r *Roster) senseDestination(c *ai.Context) ai.Value {
	if member := r.members.Get(c.Self); member != nil && member.hasMove {
		return ai.Tile(member.destination)
	}
	return ai.Value{}
}

func (r *Roster) dismiss(c *ai.Context) ai.Status {
	if member := r.members.Get(c.Self); member != nil {
		if here := r.Walkers.Whereabouts(c.Self); member.hasMove && here.Distance(member.destination) > 1 {
			r.World.LogAbout(c.Self, world.Bad, here, "gives up the order to move to %v.", member.destination)
		}
		member.hasMove = false
		member.destination = world.Point{}
	}
	r.Minds.Revoke(c.Self, r.Minds.Doing(c.Self))
	return ai.Success
}
