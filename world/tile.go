package world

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
	Material   string
	Solid      bool
	Ladder     bool
	Rope       bool
	Platform   bool
	Door       bool
	Fluid      *FluidSpec
	Falls      bool // it is loose, and falls unless something holds it up
	NeedsFloor bool // it turns to air when the solid ground under it goes
	Grows      *Growth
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

// Shape is all that a tile means to a moving body: a set of the flags below.
// Air has none.
type Shape uint8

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

func (t TileSpec) shape() Shape {
	flag := func(set bool, flag Shape) Shape {
		if set {
			return flag
		}
		return 0
	}
	return flag(t.Solid, Solid) | flag(t.Ladder, Ladder) | flag(t.Rope, Rope) |
		flag(t.Platform, Platform) | flag(t.Door, Door) | flag(t.Fluid != nil, Deep) | flag(t.Fluid != nil && t.Fluid.Hot, Hot)
}

// Terrain is a map of shapes: the true one, the one that the colony knows, or
// one that is only supposed.
type Terrain interface {
	Shape(Point) Shape
}
