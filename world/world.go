// Package world holds what exists: tiles and which of them have been seen,
// entities with their places and inventories, the tick count, chance, and the
// queue of events.
//
// An entity is only an [ID] and a [Kind]. The packages above this one keep
// their own [Table] of whatever they know about it, and register as a
// [Component] to hear when it comes and goes.
//
// A fluid is not a tile of the map but a [Fill] of an open one. [World.Flow]
// moves it down and then sideways, and lets loose ground fall.
//
// The world never calls upward while it changes. It queues an [Event], and
// notes changed tiles in every [Feed], for others to act on when they are ready.
package world

import "fmt"

// Limits and units.
const (
	MaxWidth       = 4096
	MaxHeight      = 1024
	TicksPerSecond = 10
	TicksPerDay    = 3000
)

// Ground is the terrain that a world starts with. Its slices run in reading
// order.
type Ground struct {
	Width, Height int
	Tiles         []TileID // a fluid stands for air that is full of it
	Backs         []TileID // the wall behind each tile; air is open sky
	Seen          []bool   // by the colony
}

// CheckSize returns an error unless a world can have this size.
func CheckSize(width, height int) error {
	if width < 1 || height < 1 || width > MaxWidth || height > MaxHeight {
		return fmt.Errorf("a world of %dx%d tiles is outside the limit of %dx%d", width, height, MaxWidth, MaxHeight)
	}
	return nil
}

// Options describe a new world.
type Options struct {
	Catalog *Catalog
	Seed    uint64
	Ground  Ground // the world takes it over
}

// World is one map and everything on it.
type World struct {
	catalog *Catalog
	seed    uint64
	tick    int

	ground             Ground
	shapes             []Shape // by cell: that of the tile and its fluid together
	air, rock, outside *Tile
	unseen             int
	hollows            hollows
	forbidden          []bool
	dreaded            map[Point]bool
	growing            []sprout
	feeds              []*Feed

	fills    []fillCell
	volume   []int    // by TileID: the levels poured, less those gone
	refills  []refill // not yet announced
	stirred  [][]int  // by row: the columns that Flow is to look at
	restless int      // how many those are
	spareRow []int

	entities    Table[entity]
	generations []uint32 // by index
	free        []uint32 // indexes to use again
	dead        []ID
	firstAt     []uint32      // by tile: the index that heads its list of entities
	names       map[string]ID // of the living, in lower case
	components  map[string]Component
	stock       []int // by kind: the items made, less those gone
	census      []int // by kind: the living entities

	events   []Event
	handlers map[EventKind][]func(Event)
	log      []Entry
}

// New returns a world at tick 0, with no entities.
func New(options Options) *World {
	w := newWorld(options)
	for p := range w.Bounds().Points() {
		w.plant(p)
	}
	w.stirUnsupported()
	return w
}

func newWorld(options Options) *World {
	c := options.Catalog
	w := &World{
		catalog:     c,
		seed:        options.Seed,
		ground:      options.Ground,
		generations: []uint32{0},
		firstAt:     make([]uint32, len(options.Ground.Tiles)),
		forbidden:   make([]bool, len(options.Ground.Tiles)),
		shapes:      make([]Shape, len(options.Ground.Tiles)),
		fills:       make([]fillCell, len(options.Ground.Tiles)),
		volume:      make([]int, len(c.tiles)),
		stirred:     make([][]int, options.Ground.Height),
		dreaded:     map[Point]bool{},
		names:       map[string]ID{},
		components:  map[string]Component{},
		stock:       make([]int, len(c.kinds)),
		census:      make([]int, len(c.kinds)),
		handlers:    map[EventKind][]func(Event){},
	}
	// NewCatalog has seen to it that these three exist.
	w.air, _ = c.Tile(airName)
	w.rock, _ = c.Tile(rockName)
	w.outside, _ = c.Tile(outsideName)
	for cell := range w.shapes {
		w.reshape(cell)
	}
	w.countHollows()
	for _, seen := range w.ground.Seen {
		if !seen {
			w.unseen++
		}
	}
	w.thaw()
	return w
}

// Catalog returns the definitions that the world was made with.
func (w *World) Catalog() *Catalog { return w.catalog }

// Seed returns the number that all chance in the world comes from.
func (w *World) Seed() uint64 { return w.seed }

// Tick counts the ticks that have begun.
func (w *World) Tick() int { return w.tick }

// BeginTick moves time on and lets plants grow.
func (w *World) BeginTick() {
	w.tick++
	w.grow()
}

// Due reports whether it is id's turn at something that every entity does once
// in period ticks. Turns are spread evenly over the period.
func (w *World) Due(id ID, period int) bool { return (uint32(w.tick)+id.index())%uint32(period) == 0 }
