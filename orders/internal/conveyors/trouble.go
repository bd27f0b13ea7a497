package conveyors

import (
	"fmt"
	"slices"

	"colony/orders/internal/rules"
	"colony/world"
)

// fault is a reason for a conveyor to stand still.
type fault uint8

const (
	none fault = iota
	unjoined
	unlaid
	switchedOff
	blocked
	floorless
	flooded
	noExit
)

// trouble returns what stops a conveyor, and where that is.
func (n *Network) trouble(id world.ID) (fault, world.Point) {
	lanes := n.lanesOf(id)
	if lanes == nil {
		return unjoined, world.Point{}
	}
	if cause, p := n.trackTrouble(id); cause != none {
		return cause, p
	}
	for _, lane := range lanes {
		exits := n.Exits(lane)
		if _, outlet := n.Ends(lane); exits == nil {
			return noExit, outlet
		}
		if !slices.ContainsFunc(exits, func(p world.Point) bool { return !n.flooded(p) }) {
			return flooded, exits[0]
		}
	}
	if n.HeldOff(id) {
		return switchedOff, world.Point{}
	}
	return none, world.Point{}
}

// trackTrouble is trouble for the tiles from one end to the other.
func (n *Network) trackTrouble(id world.ID) (fault, world.Point) {
	if n.winds(id) {
		course := n.all.Get(id).course
		if course == nil {
			return unlaid, world.Point{}
		}
		if i := slices.IndexFunc(course, n.impassable); i >= 0 {
			return n.faultAt(course[i]), course[i]
		}
		return none, world.Point{}
	}
	from, to := n.Ends(Lane{Conveyor: id})
	if p, found := n.Buildings.EndRules(id).Obstacle(n.World, from, to); found && n.open(p) {
		return floorless, p
	} else if found {
		return blocked, p
	}
	for p := range world.Span(from, to).Points() {
		if n.impassable(p) {
			return n.faultAt(p), p
		}
	}
	return none, world.Point{}
}

func (n *Network) impassable(p world.Point) bool { return !n.open(p) || n.flooded(p) }

// faultAt says what is wrong with an impassable tile.
func (n *Network) faultAt(p world.Point) fault {
	if n.open(p) {
		return flooded
	}
	return blocked
}

func (n *Network) flooded(p world.Point) bool { return n.World.Shape(p).Has(world.Deep | world.Hot) }

// Runs reports whether a conveyor would move what it is given.
func (n *Network) Runs(id world.ID) bool {
	cause, _ := n.trouble(id)
	return cause == none
}

// Why says what a conveyor is doing, or why it is not used.
func (n *Network) Why(id world.ID) string {
	subject := n.World.Subject(id)
	count := 0
	for _, p := range n.Parcels(id) {
		count += n.World.Count(p.Item)
	}
	if stop := n.whyStopped(id); stop != "" && count > 0 {
		return fmt.Sprintf("%s %s. It keeps %s until it runs again, or is removed.", subject, stop, goods(count))
	} else if stop != "" {
		return fmt.Sprintf("%s %s.", subject, stop)
	}
	if count > 0 {
		return fmt.Sprintf("%s is carrying %s.", subject, goods(count))
	}
	return fmt.Sprintf("%s is not in use: %s.", subject, n.whyUnused(id))
}

func goods(count int) string {
	if count == 1 {
		return "1 item"
	}
	return fmt.Sprintf("%d items", count)
}

func (n *Network) whyStopped(id world.ID) string {
	switch cause, p := n.trouble(id); cause {
	case unjoined:
		return "has no far end, and must be built again"
	case unlaid:
		return "waits for an open, dry way between its ends"
	case switchedOff:
		return "is switched off"
	case blocked:
		return fmt.Sprintf("is blocked by %s at %v", n.World.Tile(p).Label, p)
	case floorless:
		return fmt.Sprintf("has lost its floor at %v", p)
	case flooded:
		return fmt.Sprintf("is flooded with %s at %v", n.World.Fill(p).Fluid.Label, p)
	case noExit:
		return fmt.Sprintf("has no floor beside its outlet at %v to set goods on", p)
	default:
		return ""
	}
}

func (n *Network) whyUnused(id world.ID) string {
	lane := Lane{Conveyor: id}
	inlet, outlet := n.Ends(lane)
	exits := slices.DeleteFunc(n.Exits(lane), n.World.Forbidden)
	var hauls, loads bool
	for worker := range n.Colonists.Living() {
		if !n.Jobs.IsSetTo(worker, rules.Haul) {
			continue
		}
		hauls = true
		view, here := n.Colonists.Walkers.View(worker), n.Colonists.Walkers.Whereabouts(worker)
		joined := func(p world.Point) bool { return view.Joined(here, p) }
		if !slices.ContainsFunc(n.Stands(lane, view), joined) {
			continue
		}
		loads = true
		if slices.ContainsFunc(exits, joined) {
			return "it shortens no haul that is now needed"
		}
	}
	switch {
	case !hauls:
		return "nobody is set to haul"
	case !loads:
		return fmt.Sprintf("no hauler can get to its inlet at %v", inlet)
	}
	return fmt.Sprintf("no hauler can get to its outlet at %v, and back", outlet)
}
