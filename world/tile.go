package world

import "slices"

const (
	airName     = "air"
	rockName    = "stone"
	outsideName = "bedrock"
)

// TileID is the index of a kind of tile in its catalog.
type TileID uint8

// TileSpec defines a kind of tile.
type TileSpec struct {
	Declared
	Look
	Letter     string // stands for the tile in scenarios and reports
	Tags       []string
	Material   string // the physics material, which gives its friction and bounce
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

	growsInto   *Tile // from Grows.Into
	coolant     *Tile // from Fluid.Meets.Fluid
	hardensInto *Tile // from Fluid.Meets.Into
}

// Is reports whether word is the tile's name or one of its tags.
func (t *TileSpec) Is(word string) bool { return t.Name == word || slices.Contains(t.Tags, word) }
