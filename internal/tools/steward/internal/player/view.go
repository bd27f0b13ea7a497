package player

import (
	"colony/internal/sim/view"
	"iter"
	"slices"
	"sync"

	"colony/world"
)

// View is what the player could see at the start of a turn. Most turns need little of it, so
// the costly parts are read when they are first wanted, or else just before the first order.
type View struct {
	Home       world.Point
	Bounds     world.Rect
	Population int
	Alerts     []view.Alert
	Guarded    []world.Rect

	Colonists func() []view.Creature
	Stocks    func() []view.Stock
	scene     func() *view.Scene // of the whole map
}

func newView(game Game, overview view.Overview) *View {
	reader := game.View()
	return &View{
		Home:       overview.Home,
		Bounds:     overview.Bounds,
		Population: overview.Population,
		Alerts:     overview.Alerts,
		Guarded:    reader.GuardedAreas(),
		Colonists:  sync.OnceValue(reader.Colonists),
		Stocks:     sync.OnceValue(reader.Stocks),
		scene:      sync.OnceValue(func() *view.Scene { return new(reader.Scene(overview.Bounds)) }),
	}
}

// readAll keeps later orders from showing in the view.
func (v *View) readAll() {
	v.Colonists()
	v.Stocks()
	v.scene()
}

// Cell returns what is known of a tile. The outside of the map is unseen.
func (v *View) Cell(p world.Point) view.Cell {
	if !v.Bounds.Contains(p) {
		return view.Cell{}
	}
	return *v.scene().At(p)
}

// Marked yields the tiles that have an order, in reading order.
func (v *View) Marked() iter.Seq2[world.Point, view.Cell] {
	return func(yield func(world.Point, view.Cell) bool) {
		scene := v.scene()
		for p := range v.Bounds.Points() {
			if c := scene.At(p); c.Order != "" && !yield(p, *c) {
				return
			}
		}
	}
}

// CountMarked counts the tiles with an order that match.
func (v *View) CountMarked(matches func(view.Cell) bool) (count int) {
	for _, c := range v.Marked() {
		if matches(c) {
			count++
		}
	}
	return count
}

// AnyCell reports whether any tile of an area matches.
func (v *View) AnyCell(area world.Rect, matches func(view.Cell) bool) bool {
	for p := range area.Points() {
		if matches(v.Cell(p)) {
			return true
		}
	}
	return false
}

// CountCells counts the tiles of an area that match.
func (v *View) CountCells(area world.Rect, matches func(view.Cell) bool) (count int) {
	for p := range area.Points() {
		if matches(v.Cell(p)) {
			count++
		}
	}
	return count
}

// IsUnseen reports whether the colony has not seen a tile.
func IsUnseen(c view.Cell) bool { return c.Tile == nil }

// IsOpen reports whether a tile is known not to be solid.
func IsOpen(c view.Cell) bool { return c.Tile != nil && !c.Tile.Solid }

// IsLadder reports whether a tile is a ladder.
func IsLadder(c view.Cell) bool { return c.Tile != nil && c.Tile.Ladder }

// HasTag reports whether a tile is known, and has a tag.
func HasTag(c view.Cell, tag string) bool { return c.Tile != nil && slices.Contains(c.Tile.Tags, tag) }

// HasOrder reports whether a tile is marked.
func HasOrder(c view.Cell) bool { return c.Order != "" }

// AllFigures lists the creatures, items and buildings on the map.
func (v *View) AllFigures() []view.Figure { return v.scene().Figures }

// Figures lists those that have a name or a tag.
func (v *View) Figures(nameOrTag string) (found []view.Figure) {
	for _, f := range v.AllFigures() {
		if f.Kind.Is(nameOrTag) {
			found = append(found, f)
		}
	}
	return found
}

// FigureAt returns the one with a name or a tag that is in a tile.
func (v *View) FigureAt(nameOrTag string, p world.Point) (figure view.Figure, found bool) {
	for _, f := range v.Figures(nameOrTag) {
		if f.Tiles.Contains(p) {
			return f, true
		}
	}
	return view.Figure{}, false
}

// Locate returns the bottom right tile of the first figure that has a name or a tag.
func (v *View) Locate(nameOrTag string) (at world.Point, found bool) {
	if figures := v.Figures(nameOrTag); len(figures) > 0 {
		return figures[0].Tiles.Max, true
	}
	return world.Point{}, false
}

// InStock counts the items in stock that have any of some names or tags.
func (v *View) InStock(namesOrTags ...string) (count int) {
	for _, stack := range v.Stocks() {
		if slices.ContainsFunc(namesOrTags, stack.Kind.Is) {
			count += stack.Count
		}
	}
	return count
}

// Wearing counts the colonists who have gear with any of some labels.
func (v *View) Wearing(labels ...string) (count int) {
	for _, c := range v.Colonists() {
		if slices.ContainsFunc(c.Gear, func(gear string) bool { return slices.Contains(labels, gear) }) {
			count++
		}
	}
	return count
}
