package machinery

import (
	"slices"

	"colony/ai"
	"colony/world"
)

// EndsComponent marks the kinds of building that have an [EndsSpec].
const EndsComponent = "ends"

// EndsSpec defines a building that is built from one tile to another.
type EndsSpec struct {
	Way     string `lua:"required"`               // "down", "up", "level" or "any"
	Most    int    `lua:"required" range:"1,500"` // tiles apart, across or in height
	Between string // what it needs: "anything", which is the default, "open", "floor" or "passage"
}

// Fills names the tile that a building keeps in its place while it is off, and while it is
// on. Each is air by default. Orders only allows for them; signals set them.
type Fills struct{ Off, On string }

// HasEnds reports whether a kind is built from one tile to another: as a link, or by an [EndsSpec].
func HasEnds(kind *world.Kind) bool {
	return slices.Contains(kind.Components, ai.LinkComponent) || slices.Contains(kind.Components, EndsComponent)
}

// Buildings says which tiles buildings take up, and where their ends are.
type Buildings interface {
	// Anchor returns the bottom left tile of a building, as it was built.
	Anchor(id world.ID) world.Point
	// Footprint returns the tiles that a building takes up.
	Footprint(id world.ID) world.Rect
	// Ends returns the two ends of an entity, if it has two.
	Ends(id world.ID) ([2]world.Point, bool)
	// EndingAt returns the building, other than a link, whose far end is in a tile; or zero.
	EndingAt(p world.Point) world.ID
	// Spans reports whether an entity is a building that fills the tiles between its two ends.
	Spans(id world.ID) bool
	// ObstacleBetween returns a tile that is no longer as a building needs it between its ends.
	ObstacleBetween(id world.ID) (at world.Point, found bool)
	// WhyNoLanding says that the link with an end in a tile, built or planned, has an end that
	// nobody could get on or off at. Otherwise it returns "".
	WhyNoLanding(p world.Point) string
	// CheckEnds returns an error unless the ground, seen or not, lets a kind lead from one tile to another.
	CheckEnds(kind *world.Kind, from, to world.Point) error
	// SpawnBetween makes a building whose ends have passed CheckEnds.
	SpawnBetween(kind *world.Kind, from, to world.Point) world.ID
}
