package safety

import (
	"fmt"
	"slices"

	"colony/ai/nav"
	"colony/internal/support"
	"colony/orders/internal/worksite"
	"colony/world"
)

// The functions here name what a change would damage, as the end of the sentence
// "It would cut off or undermine ...". They return "" if there is nothing.

const theStockpile = "the stockpile"

// damageByDemolishing is about those who depend on a building.
func (c *Check) damageByDemolishing(building world.ID) string {
	buildings := c.colony.Buildings
	if buildings.IsLink(building) || buildings.Spans(building) {
		return "whoever depends on " + c.colony.World.Title(building)
	}
	// Its wires go with it, which may switch what they lead to.
	wiring := c.colony.Wiring
	if throw := wiring.ForeseeThrow(building); len(throw.Tiles)+len(throw.ClosedLinks) > 0 || !wiring.ForeseeRemoval(building).Empty() {
		return "whoever depends on the wires of " + c.colony.World.Title(building)
	}
	if !buildings.IsHearth(building) {
		return ""
	}
	hearth := buildings.UseTile(building)
	others := slices.DeleteFunc(slices.Clone(c.homes), func(p world.Point) bool { return p == hearth })
	for _, class := range c.Classes() {
		if !c.View(class).ReachesAny(hearth, others) {
			return "the only hearth in reach"
		}
	}
	return ""
}

// damageByLooseGround is about what falling ground would bury, or take the floor from.
func (c *Check) damageByLooseGround(change world.Change) string {
	if change.Loose == 0 {
		return ""
	}
	top := change.Opened().Min
	if id := c.colony.Buildings.SupportedBy(top); id != 0 {
		return c.colony.World.Title(id)
	}
	if c.colony.Stockpiles.Contains(top.Above()) {
		return theStockpile
	}
	for p := range change.Heap().Points() {
		if id := c.colony.Buildings.At(p); id != 0 {
			return c.colony.World.Title(id)
		}
	}
	return ""
}

// damageToRoof is about the weak ground that rests on some tiles.
func (c *Check) damageToRoof(tiles []world.Replacement) string {
	w := c.colony.World
	switch falls := support.Falls(w, 1, tiles...); {
	case len(falls) == 0:
		return ""
	case w.Seen(falls[0]):
		return fmt.Sprintf("the %s at %v", w.Tile(falls[0]).Label, falls[0])
	}
	return "the roof"
}

// damageByReshaping is about a home, a building or a stockpile that would lose its
// floor or its way home.
func (c *Check) damageByReshaping(change world.Change, before nav.View, after nav.Outlook, severed []world.Point) string {
	w := c.colony.World
	buildings := c.colony.Buildings
	stockpiles := c.colony.Stockpiles
	if !change.To.Has(world.Floor) {
		if id := buildings.SupportedBy(change.At); id != 0 {
			return w.Title(id)
		}
		if above := change.At.Above(); stockpiles.Contains(above) && worksite.HasFloor(w, above) && before.Rests(above) {
			return theStockpile
		}
	}
	for _, home := range c.homes {
		if home.X == change.At.X && before.Rests(home) && !after.Rests(home) {
			return "home"
		}
	}
	cutOff := func(p world.Point) bool {
		return p != change.At && c.ConnectedToHome(before, p) && !c.ConnectedToHome(after.View, p)
	}
	for _, p := range severed {
		if id := buildings.At(p); id != 0 && buildings.IsVital(id) && buildings.UseTile(id) == p && cutOff(p) {
			return w.Title(id)
		}
	}
	for _, p := range severed {
		if stockpiles.Contains(p) && cutOff(p) {
			return theStockpile
		}
	}
	return ""
}
