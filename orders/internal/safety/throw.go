package safety

import (
	"cmp"
	"slices"

	"colony/ai/nav"
	"colony/internal/machinery"
	"colony/orders/internal/worksite"
	"colony/world"
)

// NoWiring is that of a colony with no wires.
type NoWiring struct{}

// ForeseeThrow foresees nothing.
func (NoWiring) ForeseeThrow(world.ID) machinery.Throw { return machinery.Throw{} }

// ForeseeBuilding foresees nothing.
func (NoWiring) ForeseeBuilding(*world.Kind, world.Point) machinery.Throw { return machinery.Throw{} }

// ForeseeRemoval foresees nothing.
func (NoWiring) ForeseeRemoval(world.ID) machinery.Throw { return machinery.Throw{} }

// The bounds of the forecast of floods.
const (
	floodTicks  = 120 * world.TicksPerSecond
	floodVisits = 30_000
)

// ThrowRisk returns the risk of a throw that takes no worker.
func ThrowRisk(colony Colony, throw machinery.Throw) *Risk {
	r := &Risk{}
	if !throw.Empty() {
		c := New(colony)
		c.Refresh()
		c.judgeThrow(r, throw, nil)
	}
	return r
}

// judgeThrow adds the whole risk of a throw, and of the work at a site that causes it, if any. Unlike
// a dig, it may cut off stores and other work: shutting the outside out is what a gate is for.
func (c *Check) judgeThrow(r *Risk, throw machinery.Throw, site *world.Point) {
	w := c.colony.World
	c.Charge(len(throw.Tiles))
	if throw.Empty() {
		return
	}
	r.Switches = true
	for _, tile := range throw.Tiles {
		change := w.Foresee(tile.At, tile.With.Shape)
		r.thrown = append(r.thrown, change)
		if r.Damage == "" {
			r.Damage = c.damageByOpening(change)
		}
	}
	if r.Damage == "" {
		r.Damage = c.damageToRoof(throw.Tiles)
	}
	changes := slices.Clone(r.thrown)
	if r.Reshapes {
		changes = append(changes, r.Change)
	}
	for _, flood := range c.floodsAfter(throw.Tiles) {
		r.Floods = flood.Fluid
		changes = append(changes, world.Change{At: flood.At, To: shapeAfter(w, throw, flood.At) | flood.Fluid.Shape})
	}
	swept := c.sweep(throw)
	colonists := slices.Collect(c.colony.Colonists.Living())
	for _, class := range c.Classes() {
		before := c.View(class)
		c.Charge(supposeEffort*len(throw.Tiles) + len(changes) + len(colonists))
		after := before.SupposeAll(changes, throw.ClosedLinks)
		for _, id := range colonists {
			if c.ClassOf(id) != class {
				continue
			}
			item := swept.meets(class, c.colony.Walkers.Whereabouts(id), c.colony.Walkers.Ahead(id))
			r.Rolls = cmp.Or(r.Rolls, item)
			if here := c.leftAt(id, throw); item != nil || c.flings(r, here) || c.harms(before, after, class, here) {
				r.Victims = append(r.Victims, id)
			}
		}
		if site != nil {
			c.judgeStands(r, before, after, class, *site, swept)
		}
	}
}

func (c *Check) damageByOpening(change world.Change) string {
	if id := c.colony.Buildings.SupportedBy(change.At); id != 0 && !change.To.Has(world.Floor) {
		return c.colony.World.Title(id)
	}
	return c.damageByLooseGround(change)
}

func shapeAfter(w *world.World, throw machinery.Throw, p world.Point) world.Shape {
	if i := slices.IndexFunc(throw.Tiles, func(tile world.Replacement) bool { return tile.At == p }); i >= 0 {
		return throw.Tiles[i].With.Shape
	}
	return w.Tile(p).Shape
}

// floodsAfter lists the tiles that would flood if some were set, and that will not anyway.
func (c *Check) floodsAfter(tiles []world.Replacement) []world.Flooding {
	if len(tiles) == 0 {
		return nil
	}
	w := c.colony.World
	floods, visits := c.forecaster.FloodsAfter(w, tiles, floodTicks, floodVisits)
	c.Charge(visits)
	if len(floods) == 0 {
		return nil
	}
	anyway, visits := c.forecaster.Floods(w, floodTicks, floodVisits)
	c.Charge(visits)
	doomed := map[world.Point]bool{}
	for _, flood := range anyway {
		doomed[flood.At] = true
	}
	return slices.DeleteFunc(floods, func(flood world.Flooding) bool { return doomed[flood.At] })
}

// leftAt returns where a colonist will be. One that is boarding a lift that stops goes nowhere.
func (c *Check) leftAt(id world.ID, throw machinery.Throw) world.Point {
	if step, taking := c.colony.Walkers.Taking(id); taking {
		if link, linked := c.colony.Graph.LinkOf(step); linked && slices.Contains(throw.ClosedLinks, link.ID) {
			return step.From
		}
	}
	return c.colony.Walkers.Whereabouts(id)
}

// harms reports whether a creature at a tile would lose its safe footing, or its way home.
func (c *Check) harms(before nav.View, after nav.Outlook, class *Class, here world.Point) bool {
	if before.ReachesAny(here, c.homes) {
		return !c.GetsHome(after, class, here)
	}
	_, safe := safeLanding(after, class, here)
	return !safe && before.Rests(here)
}

// flings reports whether a tile's floor is a span that would swing up. Nobody can tell where
// whoever stands there would land.
func (c *Check) flings(r *Risk, p world.Point) bool {
	span := c.colony.Buildings.At(p.Below())
	return span != 0 && c.colony.Buildings.Spans(span) && slices.ContainsFunc(r.thrown, func(change world.Change) bool {
		return change.At == p.Below() && !change.To.Has(world.Floor)
	})
}

// judgeStands answers for every tile that a switch is in reach of, so that nothing is supposed twice.
func (c *Check) judgeStands(r *Risk, before nav.View, after nav.Outlook, class *Class, site world.Point, swept swath) {
	var threat *world.Kind
	sheltered := false
	for stand := range before.Resting(site.Around(worksite.Reach)) {
		_, unhurt := safeLanding(after, class, stand)
		getsHome := before.ReachesAny(stand, c.homes) && c.GetsHome(after, class, stand)
		item := swept.meets(class, stand, nil)
		steady := item == nil && !c.flings(r, stand)
		sheltered = sheltered || item == nil
		threat = cmp.Or(threat, item)
		r.stands = append(r.stands,
			standAnswer{standQuestion{class: class, stand: stand, stranded: true}, steady && unhurt},
			standAnswer{standQuestion{class: class, stand: stand}, steady && getsHome},
		)
	}
	if !sheltered {
		r.Rolls = cmp.Or(r.Rolls, threat)
	}
}

// throwMustWait reports whether a colonist is jumping or climbing past a tile that would change.
func (c *Check) throwMustWait(r *Risk) bool {
	return slices.ContainsFunc(r.thrown, func(change world.Change) bool {
		return c.colonists.inTransit.anyThrough(change.At.Around(1))
	})
}
