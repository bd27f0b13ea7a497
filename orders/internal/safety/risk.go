package safety

import (
	"slices"

	"colony/world"
)

// Risk is what a change would do, whoever makes it. For forced work, only Change,
// Reshapes and Occupants are worked out.
type Risk struct {
	Change    world.Change // with the loose ground that it brings down
	Reshapes  bool         // it changes where anything can go
	Cuts      []Cut        // the tiles that it would cut off from home
	Damage    string       // what it would cut off or bring down, other than a creature
	Leak      *world.Tile  // the fluid that it would let in
	CavesIn   bool         // it would bring weak ground down
	Occupants []world.ID   // who would be inside the new tile
	Victims   []world.ID   // who would be stranded, or fall too far
	Floods    *world.Tile  // the fluid that throwing a switch would let loose
	Rolls     *world.Kind  // the item that it would set rolling at a colonist
	Switches  bool         // wires would change something, and stands has every answer

	thrown   []world.Change
	complete bool // see GroundRisk
	stands   []standAnswer
}

// Cut is a tile that one class would lose.
type Cut struct {
	Class *Class
	At    world.Point
}

// Vetoed reports whether a change must wait, whoever makes it and wherever everyone stands.
func (r *Risk) Vetoed() bool { return r.Leak != nil || r.CavesIn || r.Damage != "" }

// AffectsOthers reports whether a change would harm or bury anyone but its worker.
func (r *Risk) AffectsOthers(worker world.ID) bool {
	return Other(r.Occupants, worker) != 0 || Other(r.Victims, worker) != 0
}

// DependsOnWorker reports whether one creature is alone in a change's way. That
// creature may be able to do the work, since it would move to do so.
func (r *Risk) DependsOnWorker() bool { return len(r.Occupants) == 1 || len(r.Victims) == 1 }

// Other returns one of some creatures who is not the worker, or zero.
func Other(creatures []world.ID, worker world.ID) world.ID {
	for _, id := range creatures {
		if id != worker {
			return id
		}
	}
	return 0
}

// CachedRisk returns the risk of the work on a tile if it has been worked out, and otherwise nil.
func (c *Check) CachedRisk(at world.Point) *Risk {
	if r := c.risks[at]; r != nil && r.complete {
		return r
	}
	return nil
}

// Risk returns what some work would do. A tile has one piece of work until ForgetRisks.
func (c *Check) Risk(work Work) *Risk {
	r := c.GroundRisk(work)
	if r.complete {
		return r
	}
	r.complete = true
	if work.Forced || !r.Reshapes {
		return r
	}
	c.findVictimsInColumn(r)
	for _, class := range c.Classes() {
		if !c.standsForColony(class) {
			c.findCuts(r, class)
		}
		c.findVictimsAtCuts(r, class)
	}
	return r
}

func (c *Check) standsForColony(class *Class) bool { return class == c.Typical() || c.Typical() == nil }

// GroundRisk is the part of Risk that it takes to weigh orders against each other. It may
// lack the victims, and the cuts of any class but the typical one.
func (c *Check) GroundRisk(work Work) *Risk {
	if r := c.risks[work.At]; r != nil {
		return r
	}
	w := c.colony.World
	r := c.riskPool.Get()
	*r = Risk{Change: w.Foresee(work.At, work.Becomes.Shape), Cuts: r.Cuts[:0], stands: r.stands[:0]}
	c.risks[work.At] = r
	c.Charge(riskEffort)
	r.Reshapes = r.Change.To != w.KnownTile(work.At).Shape
	if r.Change.To.Has(world.Solid) {
		r.Occupants = c.colony.Physics.Occupants(work.At)
	}
	if work.Forced {
		return r
	}
	if work.Throws != 0 {
		c.judgeThrow(r, c.colony.Wiring.ForeseeThrow(work.Throws), &work.At)
		return r
	}
	r.Leak = c.leak(r.Change)
	r.CavesIn = cavesIn(w, work.At, work.Becomes)
	if work.Demolishes != 0 {
		r.Damage = c.damageByDemolishing(work.Demolishes)
	} else {
		r.Damage = c.damageByLooseGround(r.Change)
	}
	for _, class := range c.Classes() {
		if r.Reshapes && c.standsForColony(class) {
			c.findCuts(r, class)
		}
	}
	if work.Builds != nil {
		c.judgeThrow(r, c.colony.Wiring.ForeseeBuilding(work.Builds, work.At), &work.At)
	}
	return r
}

// findVictimsInColumn judges the colonists who are at the tiles that change. The
// only others who can come to harm are at tiles that are cut off.
func (c *Check) findVictimsInColumn(r *Risk) {
	column := r.Change.Opened()
	if r.Change.Loose > 0 {
		column = column.Union(r.Change.Heap())
	}
	area := world.Span(column.Min.Shift(-1, -1), column.Max.Shift(1, c.colonists.tallest))
	c.eachColonistIn(area, func(id world.ID) {
		if c.colony.Walkers.Whereabouts(id).X == r.Change.At.X {
			c.addIfVictim(r, id)
		}
	})
}

// findCuts adds the tiles that a change would cut off from one class.
func (c *Check) findCuts(r *Risk, class *Class) {
	typical := c.standsForColony(class)
	profile := class.Profile
	if !typical {
		// Grapple moves are slow to suppose. Whoever gets home without one is safe unless
		// that way is cut, and the rest are judged one by one.
		profile = withoutGrapple(profile)
	}
	before := c.colony.Graph.For(profile)
	after := c.Suppose(before, r.Change)
	c.severed = after.Severed(c.homes, c.severed[:0])
	c.Charge(len(c.severed))
	for _, p := range c.severed {
		r.Cuts = append(r.Cuts, Cut{Class: class, At: p})
	}
	if r.Damage == "" && typical {
		r.Damage = c.damageByReshaping(r.Change, before, after, c.severed)
	}
}

// findVictimsAtCuts judges the colonists of one class who are at the tiles that it would lose.
func (c *Check) findVictimsAtCuts(r *Risk, class *Class) {
	for _, id := range class.needGrapple {
		c.addIfVictim(r, id)
	}
	for _, id := range c.mayNeedGrapple {
		if c.ClassOf(id) == class {
			c.addIfVictim(r, id)
		}
	}
	walkers := c.colony.Walkers
	for _, cut := range r.Cuts {
		if cut.Class != class {
			continue
		}
		c.eachColonistIn(cut.At.Around(1), func(id world.ID) {
			if walkers.Profile(id).Class() == class.key && walkers.Whereabouts(id) == cut.At {
				c.addIfVictim(r, id)
			}
		})
	}
}

func (c *Check) addIfVictim(r *Risk, id world.ID) {
	class := c.ClassOf(id)
	if class == nil || slices.Contains(r.Victims, id) {
		return
	}
	here := c.colony.Walkers.Whereabouts(id)
	before := c.View(class)
	if !c.GetsHome(c.Suppose(before, r.Change), class, here) && before.ReachesAny(here, c.homes) {
		r.Victims = append(r.Victims, id)
	} else if class.Profile.Grapple > 0 && !slices.Contains(class.needGrapple, id) && !slices.Contains(c.mayNeedGrapple, id) {
		c.mayNeedGrapple = append(c.mayNeedGrapple, id)
	}
}

// eachColonistIn visits the colonists who are in an area or passing through it, some maybe twice.
func (c *Check) eachColonistIn(area world.Rect, visit func(world.ID)) {
	for id := range c.colony.World.NonItemsWithin(area) {
		if c.colony.Colonists.Contains(id) {
			visit(id)
		}
	}
	for id := range c.colonists.inTransit.through(area) {
		if c.colony.Colonists.Contains(id) {
			visit(id)
		}
	}
}
