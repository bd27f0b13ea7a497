package world

import (
	"errors"
	"slices"
)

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
	Weak       *Weakness  // nil unless it falls over a wide span
	Props      bool       // a stack of it on solid ground holds up weak ground
	Soft       bool       // no fall onto it does harm
	Spring     *Spring    // nil unless it throws whoever jumps from it
	Seeps      *Seepage   // nil unless a fluid seeps from it
	Boils      string     // the fluid that vanishes from on top of it
	// Badged gives it a shape that no other kind has, so that a type of path
	// segment can tell it apart.
	Badged bool `lua:"-"`
}

// Growth is what a tile turns into when it is left alone.
type Growth struct {
	Into  string `lua:"required"`
	After int    `lua:"required" range:"1,1000000"` // ticks, give or take a quarter
	Wants []Want // if it lacks one when its time is up, it starts again
}

// Want is something that a tile needs in order to grow: the sky, or a thing nearby.
type Want struct {
	Text   string   `lua:"required"` // completes "It wants ..."
	Sky    bool     // no solid tile is above it
	Near   []string // names or tags of tiles, fluids and buildings, of which one will do
	Within int      `range:"0,8"` // tiles
}

// Weakness makes a solid tile fall unless there is support nearby, in the row beneath it.
type Weakness struct {
	Span   int    `lua:"required" range:"0,8"`     // how many columns away the support may be
	After  int    `lua:"required" range:"1,10000"` // ticks of warning
	Into   string `lua:"required"`                 // the loose tile that it falls as
	Damage int    `range:"0,10000"`                // of a fall of one tile, to a creature one tile tall
}

// Spring is how far a tile throws a creature, in tiles.
type Spring struct {
	Rise int `lua:"required" range:"0,12"`
	Gap  int `lua:"required" range:"0,12"`
}

// Tile is a kind of tile in a catalog.
type Tile struct {
	TileSpec
	ID    TileID
	Shape Shape

	growsInto   *Tile // from Grows.Into
	coolant     *Tile // from Fluid.Meets.Fluid
	hardensInto *Tile // from Fluid.Meets.Into
	seepFluid   *Tile // from Seeps.Fluid
	driesInto   *Tile // from Seeps.Into
	boils       *Tile // from Boils
}

// checkFooting checks the fields that say how a tile bears weight.
func (c *Catalog) checkFooting(t *Tile) error {
	switch {
	case t.Soft && !t.Solid && !t.Platform:
		return errors.New("only a solid tile or a platform can be soft")
	case t.Spring != nil && (t.Solid || t.Fluid != nil):
		return errors.New("a spring is stood in, so it cannot be solid or a fluid")
	case t.Weak == nil:
		return nil
	case !t.Solid || t.Falls:
		return errors.New("a weak tile must be solid, and not one that falls")
	}
	into, err := c.Tile(t.Weak.Into)
	if err == nil && !into.Falls {
		return errors.New("a weak tile must turn into one that falls")
	}
	return err
}

// activeWhenDry reports whether Flow can have work to do in such a tile while it holds no fluid.
func (t *Tile) activeWhenDry() bool { return t.Falls || t.seepFluid != nil }

// Is reports whether word is the tile's name or one of its tags.
func (t *TileSpec) Is(word string) bool { return t.Name == word || slices.Contains(t.Tags, word) }
