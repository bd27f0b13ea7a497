package world

import (
	"fmt"

	"colony/internal/text"
)

// Limits and units.
const (
	MaxWidth       = 4096
	MaxHeight      = 1024
	TicksPerSecond = 10
	TicksPerDay    = 3000
)

// Ground is the terrain that a world starts with. Its slices have one element
// for each tile, row by row from the top left.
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
	Ground  Ground // the world keeps these slices and changes them
}

// World is one map and everything on it.
type World struct {
	catalog *Catalog
	seed    uint64
	tick    int

	// Terrain.
	ground             Ground
	shapes             []Shape // by cell: the tile's shape and its fluid's, combined
	air, rock, outside *Tile
	unseen             unseenIndex
	lookedFrom         [251]look // the latest, by a hash of the tile
	solidChanges       int       // counts from 1 the times that a tile has become or ceased to be solid
	forbidden          []bool    // by cell
	dreaded, cordoned  map[Point]bool
	overhung           map[Point]bool
	growthQueue        growthQueue
	fluids             fluidLayer
	flowQueue          flowQueue
	seeped             map[int]int // by cell: the levels that a tile which seeps has lost, if any
	currents           currentLayer
	pressure           pressureScratch

	// Entities.
	entities    Table[entity]
	held        Table[[]ID] // by holder, sorted
	ownNames    Table[string]
	ownFactions Table[string] // of those that may not have their kind's
	onMap       idSet         // the living ones that nobody holds
	living      idSet         // those that are not removed
	ids         idPool
	removed     []ID          // waiting for Reap
	occupants   []occupants   // by cell
	names       map[string]ID // of living entities, in lower case
	nameSet     text.NameSet  // the same names, to compare new ones with
	components  map[string]Component
	stock       []int             // by kind: items made, less items consumed or removed
	byKind      []Table[struct{}] // the living entities of each

	// Notifications.
	events   []Event
	handlers map[EventKind][]func(Event)
	feeds    []*Feed
	log      []Entry
	topics   []topic // of the latest lines of the log
}

// New returns a world at tick 0, with no entities.
func New(options Options) *World {
	w := newWorld(options)
	for p := range w.Bounds().Points() {
		w.scheduleGrowth(p)
	}
	w.activateUnsupported()
	return w
}

// newWorld does the part of the setup that New and Restore share.
func newWorld(options Options) *World {
	c := options.Catalog
	cells := len(options.Ground.Tiles)
	w := &World{
		catalog:      c,
		seed:         options.Seed,
		solidChanges: 1,
		ground:       options.Ground,
		shapes:       make([]Shape, cells),
		forbidden:    make([]bool, cells),
		seeped:       map[int]int{},
		dreaded:      map[Point]bool{},
		overhung:     map[Point]bool{},
		cordoned:     map[Point]bool{},
		fluids:       fluidLayer{cells: make([]fillCell, cells), volume: make([]int, len(c.tiles))},
		flowQueue:    flowQueue{rows: make([][]int, options.Ground.Height)},
		currents:     currentLayer{cells: make([]current, cells)},
		occupants:    make([]occupants, cells),
		names:        map[string]ID{},
		nameSet:      text.NameSet{},
		components:   map[string]Component{},
		stock:        make([]int, len(c.kinds)),
		byKind:       make([]Table[struct{}], len(c.kinds)),
		handlers:     map[EventKind][]func(Event){},
	}
	// NewCatalog has checked that these three exist.
	w.air, _ = c.Tile(airName)
	w.rock, _ = c.Tile(rockName)
	w.outside, _ = c.Tile(outsideName)
	for cell := range w.shapes {
		w.updateShape(cell)
	}
	w.indexUnseen()
	w.convertFluidTiles()
	return w
}

// Catalog returns the definitions that the world was made with.
func (w *World) Catalog() *Catalog { return w.catalog }

// Seed returns the seed of all the world's random numbers.
func (w *World) Seed() uint64 { return w.seed }

// Tick counts the ticks that have begun.
func (w *World) Tick() int { return w.tick }

// BeginTick advances the tick count and grows the tiles that are due.
func (w *World) BeginTick() {
	w.tick++
	w.runGrowth()
}

// Due reports whether id should run, on this tick, a task that each entity runs
// once every period ticks. Entities are spread evenly over the period.
func (w *World) Due(id ID, period int) bool { return (uint32(w.tick)+id.index())%uint32(period) == 0 }
