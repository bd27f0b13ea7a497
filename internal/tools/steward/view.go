package steward

import (
	"colony/internal/sim/view"
	"slices"

	"colony/world"
)

// The two kinds of building that the Deep Forge can be.
const (
	coldForge = "deep_forge"
	litForge  = "lit_forge"
)

// siegeArmySize is how many dwarves are armed in steel for the siege.
const siegeArmySize = 10

// colonyView is what the player could see at the start of a turn.
type colonyView struct {
	home       world.Point
	bounds     world.Rect
	population int
	alerts     []view.Alert
	scene      view.Scene // of the whole map
	colonists  []view.Creature
	stocks     []view.Stock
}

func newColonyView(game Game, overview view.Overview) *colonyView {
	return &colonyView{
		home:       overview.Home,
		bounds:     overview.Bounds,
		population: overview.Population,
		alerts:     overview.Alerts,
		scene:      game.View().Scene(overview.Bounds),
		colonists:  game.View().Colonists(),
		stocks:     game.View().Stocks(),
	}
}

// cell returns what is known of a tile. The outside of the map is unseen.
func (v *colonyView) cell(p world.Point) view.Cell {
	if !v.bounds.Contains(p) {
		return view.Cell{}
	}
	return *v.scene.At(p)
}

// anyCell reports whether any tile of an area matches.
func (v *colonyView) anyCell(area world.Rect, matches func(view.Cell) bool) bool {
	for p := range area.Points() {
		if matches(v.cell(p)) {
			return true
		}
	}
	return false
}

// countCells counts the tiles of an area that match.
func (v *colonyView) countCells(area world.Rect, matches func(view.Cell) bool) (count int) {
	for p := range area.Points() {
		if matches(v.cell(p)) {
			count++
		}
	}
	return count
}

func isUnseen(c view.Cell) bool { return c.Tile == nil }

func isOpen(c view.Cell) bool { return c.Tile != nil && !c.Tile.Solid }

func isLadder(c view.Cell) bool { return c.Tile != nil && c.Tile.Ladder }

func hasTag(c view.Cell, tag string) bool { return c.Tile != nil && slices.Contains(c.Tile.Tags, tag) }

func hasOrder(c view.Cell) bool { return c.Order != "" }

// figures lists the creatures, items and buildings on the map that have a name or a tag.
func (v *colonyView) figures(nameOrTag string) (found []view.Figure) {
	for _, f := range v.scene.Figures {
		if f.Kind.Is(nameOrTag) {
			found = append(found, f)
		}
	}
	return found
}

// locate returns the bottom right tile of the first figure that has a name or a tag.
func (v *colonyView) locate(nameOrTag string) (at world.Point, found bool) {
	if figures := v.figures(nameOrTag); len(figures) > 0 {
		return figures[0].Tiles.Max, true
	}
	return world.Point{}, false
}

// inStock counts the items in stock that have any of some names or tags.
func (v *colonyView) inStock(namesOrTags ...string) (count int) {
	for _, stack := range v.stocks {
		if slices.ContainsFunc(namesOrTags, stack.Kind.Is) {
			count += stack.Count
		}
	}
	return count
}

// wearing counts the colonists who have gear with any of some labels.
func (v *colonyView) wearing(labels ...string) (count int) {
	for _, c := range v.colonists {
		if slices.ContainsFunc(c.Gear, func(gear string) bool { return slices.Contains(labels, gear) }) {
			count++
		}
	}
	return count
}

func (v *colonyView) armedCount() int {
	return v.wearing("club", "maul", "spear", "steel spear", "mithril spear")
}

// equippedInIron reports whether three quarters of the colony have weapons and armour of
// iron or better, and so can go deep.
func (v *colonyView) equippedInIron() bool {
	enough := (3*v.population + 3) / 4
	return v.wearing("spear", "steel spear", "mithril spear") >= enough &&
		v.wearing("suit of armour", "suit of steel armour") >= enough
}

// equippedForSiege reports whether nearly all of the siege army is in steel.
func (v *colonyView) equippedForSiege() bool {
	const enough = siegeArmySize - 2
	return v.wearing("steel spear", "mithril spear") >= enough && v.wearing("suit of steel armour") >= enough
}
