package safety

import (
	"iter"
	"slices"

	"colony/ai/nav"
	"colony/orders/internal/worksite"
	"colony/world"
)

// CanWorkFrom reports whether some work is within reach of a tile, and would not
// bury a worker who stands there.
func (c *Check) CanWorkFrom(terrain world.Terrain, class *Class, work Work, stand world.Point) bool {
	if work.Becomes.Solid && class.Profile.Figure().Overlaps(stand.Foot(), work.At) {
		return false
	}
	return stand.Distance(work.At) <= worksite.Reach &&
		!worksite.OffLimits(c.colony.World, &class.Profile, stand) &&
		world.ClearLine(terrain, stand, work.At)
}

// Stands yields the tiles where a worker can rest, and from which it can do some work.
func (c *Check) Stands(view nav.View, terrain world.Terrain, class *Class, work Work) iter.Seq[world.Point] {
	return func(yield func(world.Point) bool) {
		for p := range view.Resting(work.At.Around(worksite.Reach)) {
			if c.CanWorkFrom(terrain, class, work, p) && !yield(p) {
				return
			}
		}
	}
}

// SafeFrom reports whether a worker at a tile can get home, both if its work is
// called off and once it is done. One that is stranded already need only be unhurt.
func (c *Check) SafeFrom(class *Class, work Work, stand world.Point, stranded bool) bool {
	r := c.GroundRisk(work)
	if !c.standsForColony(class) {
		r = c.Risk(work)
	}
	question := standQuestion{class: class, stand: stand, stranded: stranded}
	for _, known := range r.stands {
		if known.question == question {
			return known.safe
		}
	}
	safe := !r.Switches && c.judgeStand(r, class, stand, stranded)
	r.stands = append(r.stands, standAnswer{question: question, safe: safe})
	return safe
}

type standQuestion struct {
	class    *Class
	stand    world.Point
	stranded bool
}

// standAnswer spares supposing a change again for each worker who asks about it.
type standAnswer struct {
	question standQuestion
	safe     bool
}

func (c *Check) judgeStand(r *Risk, class *Class, stand world.Point, stranded bool) bool {
	if stranded {
		return c.unhurt(class, r, stand)
	}
	view := c.View(class)
	if !view.ReachesAny(stand, c.homes) {
		return false
	}
	if !r.Reshapes {
		return true
	}
	// The cuts are not complete for a class with a grapple.
	if stand.X != r.Change.At.X && class.Profile.Grapple == 0 && !slices.Contains(r.Cuts, Cut{Class: class, At: stand}) {
		return true
	}
	return c.GetsHome(c.Suppose(view, r.Change), class, stand)
}

// GetsHome reports whether a creature at a tile lands unhurt after a change, and can then get home.
func (c *Check) GetsHome(after nav.Outlook, class *Class, here world.Point) bool {
	landing, safe := safeLanding(after, class, here)
	return safe && after.ReachesAny(landing, c.homes)
}

// unhurt reports whether a change leaves a creature its floor, or a safe landing.
func (c *Check) unhurt(class *Class, r *Risk, here world.Point) bool {
	if !r.Reshapes || here.X != r.Change.At.X && !c.clings(class, here) {
		return true
	}
	_, safe := safeLanding(c.Suppose(c.View(class), r.Change), class, here)
	return safe
}

// clings reports whether a creature is at a hold, which a change in another column can take away.
func (c *Check) clings(class *Class, here world.Point) bool {
	return c.colony.Graph.Clings(class.Profile) && c.View(class).Holds(here)
}

func safeLanding(after nav.Outlook, class *Class, here world.Point) (landing world.Point, safe bool) {
	landing, lands := after.Landing(here)
	return landing, lands && landing.Y-here.Y <= class.Profile.Fall
}

// Verdict is the result of the last check before a change.
type Verdict int

// The verdicts.
const (
	Safe   Verdict = iota
	Wait           // someone is in the way, and may pass
	Unsafe         // the worker must give it up
)

// Verdict judges work that a colonist is about to finish from where it stands.
func (c *Check) Verdict(work Work, worker world.ID) Verdict {
	class := c.ClassOf(worker)
	stand := c.colony.Walkers.Whereabouts(worker)
	r := c.Risk(work)
	switch {
	case class == nil || !c.CanWorkFrom(c.colony.World, class, work, stand):
		return Unsafe
	case len(r.Occupants) > 0:
		return Wait
	case work.Forced:
		return Safe
	case r.Reshapes && c.colonists.inTransit.anyThrough(work.At.Around(1)), c.throwMustWait(r):
		return Wait // a jump or a climb that is under way cannot allow for a change in its path
	case Other(r.Victims, worker) != 0:
		return Wait
	case len(r.Victims) > 0 || r.Vetoed() || !c.unhurt(class, r, stand):
		return Unsafe
	}
	return Safe
}
