package worldgen

import (
	"slices"
	"strings"

	"colony/internal/game/life"
	"colony/world"
)

// Spec defines a kind of world. A feature names its [Layer] by that layer's tile, and
// its Count is for a world of the usual size. The specs are decoded from Lua by field
// name, so their field names are part of the Lua API.
type Spec struct {
	world.Declared
	Features
	Size      world.Point `lua:"required"` // the usual size
	Names     life.Names  `lua:"required"` // for the colony
	Layers    []Layer     `lua:"required"` // from the surface down
	Floor     string      `lua:"required"` // the tile of the bottom row
	Key       []Symbol    // for the maps of all sites
	Herds     []Herd
	Twists    []Twist
	Surfaces  []Surface
	Hearth    string         `lua:"required"`
	Founders  []world.Amount `lua:"required"`
	Supplies  []world.Amount
	Additions []Addition    `lua:"-"`
	Barriers  []BarrierSpec `lua:"-"` // all that are declared
}

// Features are what lies in the layers.
type Features struct {
	Veins   []Vein
	Patches []Patch
	Pools   []Pool
	Sites   []Site
	Plants  []Plant
}

func (f Features) plus(more Features) Features {
	return Features{
		Veins:   slices.Concat(f.Veins, more.Veins),
		Patches: slices.Concat(f.Patches, more.Patches),
		Pools:   slices.Concat(f.Pools, more.Pools),
		Sites:   slices.Concat(f.Sites, more.Sites),
		Plants:  slices.Concat(f.Plants, more.Plants),
	}
}

// Addition is what a mod adds to whichever world is played.
type Addition struct {
	world.Declared
	Features
	Herds  []Herd
	Twists []Twist
}

// with returns the spec with some additions merged in.
func (s Spec) with(additions []Addition) Spec {
	for _, a := range additions {
		s.Features = s.Features.plus(a.Features)
		s.Herds = slices.Concat(s.Herds, a.Herds)
		s.Twists = slices.Concat(s.Twists, a.Twists)
	}
	return s
}

// Twist is a set of further features. Each seed has one.
type Twist struct {
	Features
	Text    string   `lua:"required"` // what the player is told of it
	Without []string // the tiles whose usual veins are left out
}

// Layer is one band of the ground. The last goes on to the bottom.
type Layer struct {
	Tile      string      `lua:"required"`
	Thickness int         `range:"1,1024"` // its least thickness; the first layer has exactly this at the camp
	Share     int         `range:"0,100"`  // of the whole depth, as a percentage
	Hollow    int         `range:"0,60"`   // roughly the percentage that is cave
	Cave      world.Point // the size of its caves
	Grain     world.Point // the size of the bumps in their walls
	Tunnels   bool        // winding passages run through it
	Barrier   bool        // one lies above it
	Chasms    int         `range:"0,100"`
}

// Vein is a kind of winding line of ore.
type Vein struct {
	Tile     string `lua:"required"`
	From, To int    `range:"0,100"`  // depths, as percentages of the way down
	Count    int    `range:"0,1000"` // in every hundred columns
	Length   int    `lua:"required" range:"1,200"`
	Layer    string // if set, From and To are percentages of the way through it
	InView   bool   // one lies in sight of the hearth
}

// Patch is a kind of oval of other ground.
type Patch struct {
	Tile   string `lua:"required"`
	Layer  string `lua:"required"`
	Count  int    `range:"0,1000"`
	Radius int    `lua:"required" range:"1,30"`
}

// Pool is a kind of lake on the floors of caves.
type Pool struct {
	Fluid string `lua:"required"`
	Layer string `lua:"required"`
	Count int    `range:"0,1000"`
	Depth int    `lua:"required" range:"1,30"` // its greatest depth
	Bed   string // the tile under it
}

// Site is a kind of place that is built from a map, which may be mirrored.
type Site struct {
	Map   string `lua:"required"` // in the letters of a key, or else of tiles
	Layer string `lua:"required"`
	Back  string // the wall behind it
	Count int    `range:"0,1000"`
	Once  bool   // a world of any size has one, if there is room
	Group string // a layer has one of its sites that share this
	Goal  bool   // every world has one, at the very bottom
	Key   []Symbol

	spareKey []Symbol // for the letters that nothing else explains
}

func (s Site) rows() (rows [][]rune) {
	for row := range strings.FieldsSeq(s.Map) {
		rows = append(rows, []rune(row))
	}
	return rows
}

// Symbol says what a letter in the map of a site stands for.
type Symbol struct {
	Letter   string   `lua:"required"`
	OneOf    []string // tiles; none comes up twice in a world until all have
	Back     string   // the wall behind it, in place of the site's
	Foe      string
	Single   bool // there is one such foe, on every difficulty that has any
	Building string
	Linked   bool // Building spans two sites, from this letter to the same one in the next
}

// Herd is some animals on the surface.
type Herd struct {
	Kind     string `lua:"required"`
	Count    int    `range:"0,100"`
	Beyond   int    `range:"0,2048"` // the least tiles from the hearth; a narrower world has none
	Harmless bool
}

// Plant is something that grows on floors.
type Plant struct {
	Tile        string `lua:"required"`
	Chance      int    `range:"0,100"` // on each floor tile, as a percentage
	Underground bool
	Layer       string // it grows only in the caves of this one
	Least       int    `range:"0,12"` // this many are near the hearth
}
