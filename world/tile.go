package world

import "slices"

const (
	airName     = "air"
	rockName    = "stone"
	outsideName = "bedrock"
)

// TileID is a kind of tile's place in its catalog.
type TileID uint8

// TileSpec defines a kind of tile.
type TileSpec struct {
	Declared
	Look
	Letter     string // stands for the tile in scenarios and reports
	Tags       []string
	Material   string // what it is to a body that slides or bounces on it
	Solid      bool
	Ladder     bool
	Rope       bool
	Platform   bool       // a floor that can be jumped up through, and dropped from
	Door       bool       // solid to fluid, and to whatever cannot open it
	Fluid      *FluidSpec // nil unless it is one
	Falls      bool       // it is loose, and falls unless something holds it up
	NeedsFloor bool       // it turns to air when the solid ground under it goes
	Grows      *Growth    // nil if it stays as it is
	// Badged gives it a shape that no other kind has, so that a type of path
	// segment can tell it apart.
	Badged bool `lua:"-"`
}

// Growth is what a tile turns into when it is left alone.
type Growth struct {
	Into  string `lua:"required"`
	After int    `lua:"required" range:"1,1000000"` // ticks, give or take a quarter
}

// Tile is a kind of tile in a catalog.
type Tile struct {
	TileSpec
	ID    TileID
	Shape Shape
	grown *Tile

	quencher, crust *Tile // of a fluid: what it hardens against, and into
}

// Is reports whether word is the tile's name or one of its tags.
func (t *TileSpec) Is(word string) bool { return t.Name == word || slices.Contains(t.Tags, word) }

// Shape is all that a tile means to a moving body: a set of the flags below.
// Air has none.
type Shape uint16

// The flags of a Shape.
const (
	Solid Shape = 1 << iota
	Ladder
	Rope
	Platform
	Door
	Deep   // it holds fluid over the head of a creature one tile tall
	Hot    // it holds some fluid that burns
	Unseen // set, with Solid, on what the colony has not seen
)

// Sets of flags.
const (
	Watertight = Solid | Door // no fluid enters

	wetness = Deep | Hot
	shoring = Solid | Ladder | Rope | Platform | Door // holds up loose ground
)

// Has reports whether s has any of the flags.
func (s Shape) Has(flags Shape) bool { return s&flags != 0 }

// Badge returns the kind of tile that has this shape, if that kind is Badged.
func (s Shape) Badge() (TileID, bool) { return TileID(s>>badgeShift) - 1, s>>badgeShift != 0 }

// badgeShift puts a badge above the flags.
const badgeShift = 8

func (t TileSpec) shape(id TileID) Shape {
	flag := func(set bool, flag Shape) Shape {
		if set {
			return flag
		}
		return 0
	}
	return flag(t.Badged && t.Fluid == nil, Shape(id+1)<<badgeShift) | flag(t.Solid, Solid) | flag(t.Ladder, Ladder) | flag(t.Rope, Rope) |
		flag(t.Platform, Platform) | flag(t.Door, Door) | flag(t.Fluid != nil, Deep) | flag(t.Fluid != nil && t.Fluid.Hot, Hot)
}

// Terrain is a map of shapes: the true one, the one that the colony knows, or
// one that is only supposed.
type Terrain interface {
	Shape(Point) Shape
}
