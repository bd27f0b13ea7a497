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
func (l *Lines) trouble(id world.ID) (fault, world.Point) {
	lanes := l.lanesOf(id)
	if lanes == nil {
		return unjoined, world.Point{}
	}
	if cause, p := l.trackTrouble(id); cause != none {
		return cause, p
	}
	for _, lane := range lanes {
		exits := l.Exits(lane)
		if _, outlet := l.Ends(lane); exits == nil {
			return noExit, outlet
		}
		if !slices.ContainsFunc(exits, func(p world.Point) bool { return !l.flooded(p) }) {
			return flooded, exits[0]
		}
	}
	if l.HeldOff(id) {
		return switchedOff, world.Point{}
	}
	return none, world.Point{}
}

func (l *Lines) trackTrouble(id world.ID) (fault, world.Point) {
	if l.winds(id) {
		return l.courseTrouble(id)
	}
	from, to := l.Ends(Lane{Conveyor: id})
	if p, found := l.Buildings.EndRules(id).Obstacle(l.World, from, to); found && l.open(p) {
		return floorless, p
	} else if found {
		return blocked, p
	}
	for p := range world.Span(from, to).Points() {
		if l.flooded(p) {
			return flooded, p
		}
	}
	return none, world.Point{}
}

func (l *Lines) flooded(p world.Point) bool { return l.World.Shape(p).Has(world.Deep | world.Hot) }

// Runs reports whether a conveyor would move what it is given.
func (l *Lines) Runs(id world.ID) bool {
	cause, _ := l.trouble(id)
	return cause == none
}

// Why says what a conveyor is doing, or why it is not used.
func (l *Lines) Why(id world.ID) string {
	subject := l.World.Subject(id)
	count := 0
	for _, p := range l.Parcels(id) {
		count += l.World.Count(p.Item)
	}
	if stop := l.whyStopped(id); stop != "" && count > 0 {
		return fmt.Sprintf("%s %s. It keeps %s until it runs again, or is removed.", subject, stop, goods(count))
	} else if stop != "" {
		return fmt.Sprintf("%s %s.", subject, stop)
	}
	if count > 0 {
		return fmt.Sprintf("%s is carrying %s.", subject, goods(count))
	}
	return fmt.Sprintf("%s is not in use: %s.", subject, l.whyUnused(id))
}

func goods(count int) string {
	if count == 1 {
		return "1 item"
	}
	return fmt.Sprintf("%d items", count)
}

func (l *Lines) whyStopped(id world.ID) string {
	switch cause, p := l.trouble(id); cause {
	case unjoined:
		return "has no far end, and must be built again"
	case unlaid:
		return "waits for an open, dry way between its ends"
	case switchedOff:
		return "is switched off"
	case blocked:
		return fmt.Sprintf("is blocked by %s at %v", l.World.Tile(p).Label, p)
	case floorless:
		return fmt.Sprintf("has lost its floor at %v", p)
	case flooded:
		return fmt.Sprintf("is flooded with %s at %v", l.World.Fill(p).Fluid.Label, p)
	case noExit:
		return fmt.Sprintf("has no floor beside its outlet at %v to set goods on", p)
	default:
		return ""
	}
}

func (l *Lines) whyUnused(id world.ID) string {
	lane := Lane{Conveyor: id}
	inlet, outlet := l.Ends(lane)
	exits := slices.DeleteFunc(l.Exits(lane), l.World.Forbidden)
	var hauls, loads bool
	for worker := range l.Colonists.Living() {
		if !l.Rules.Includes(l.Jobs.EnabledLabours(worker), rules.Haul) {
			continue
		}
		hauls = true
		view, here := l.Colonists.Walkers.View(worker), l.Colonists.Walkers.Whereabouts(worker)
		joined := func(p world.Point) bool { return view.Joined(here, p) }
		if !slices.ContainsFunc(l.Stands(lane, view), joined) {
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
