package buildings

import (
	"fmt"
	"slices"

	"colony/orders/internal/container"
	"colony/orders/internal/worksite"
	"colony/world"
)

// Homes is the tiles that count as home: the hearths, or else the camp. Nearly
// every check asks for them, so they are cached.
type Homes struct {
	world       *world.World
	buildings   *Index
	hearthKinds []*world.Kind
	camp        world.Point

	// The cache holds while these stay as they were, and no floor under a home changes.
	valid        bool
	hearths      int
	hearthsAdded int
	tileChanges  *world.Feed

	sources []world.Point // the hearths' use tiles, or else the camp
	tiles   []world.Point // where a fall from each source ends
	isHome  container.TileMap[bool]
}

// NewHomes returns the homes among some buildings.
func NewHomes(buildings *Index, camp world.Point) *Homes {
	w := buildings.world
	h := &Homes{
		world:       w,
		buildings:   buildings,
		camp:        camp,
		tileChanges: w.NewFeed(),
		isHome:      container.NewTileMap[bool](w),
	}
	for _, kind := range w.Catalog().Kinds() {
		if buildings.rules.Buildings[kind.Index].Hearth {
			h.hearthKinds = append(h.hearthKinds, kind)
		}
	}
	return h
}

// Tiles lists the homes. One that has lost its floor counts where a fall from it
// would end. The list is shared, and must not be changed.
func (h *Homes) Tiles() []world.Point {
	hearths := 0
	for _, kind := range h.hearthKinds {
		hearths += h.world.Census(kind)
	}
	changed := h.tileChanges.Take()
	if !h.valid || hearths != h.hearths || h.buildings.hearthsAdded != h.hearthsAdded {
		h.valid = true
		h.hearths = hearths
		h.hearthsAdded = h.buildings.hearthsAdded
		h.findSources()
		h.findTiles()
	} else if slices.ContainsFunc(changed, h.isUnderHome) {
		h.findTiles()
	}
	return h.tiles
}

// Contains reports whether a tile was in the last list that Tiles returned.
func (h *Homes) Contains(p world.Point) bool { return h.isHome.Get(p) }

// isUnderHome reports whether a tile is between a source and the floor below it.
func (h *Homes) isUnderHome(p world.Point) bool {
	for i, home := range h.tiles {
		if home.X == p.X && h.sources[i].Y <= p.Y && p.Y <= home.Y+1 {
			return true
		}
	}
	return false
}

func (h *Homes) standingHearths() (hearths []world.ID) {
	for id := range h.buildings.All() {
		if h.world.Alive(id) && h.buildings.IsHearth(id) {
			hearths = append(hearths, id)
		}
	}
	return hearths
}

func (h *Homes) findSources() {
	h.sources = nil
	for _, id := range h.standingHearths() {
		h.sources = append(h.sources, h.buildings.UseTile(id))
	}
	if h.sources == nil {
		h.sources = []world.Point{h.camp}
	}
}

func (h *Homes) findTiles() {
	climber := worksite.Climber()
	for _, p := range h.tiles {
		h.isHome.Set(p, false)
	}
	h.tiles = nil // callers may still hold the old list
	for _, p := range h.sources {
		for climber.Fits(h.world, p) && !climber.Borne(h.world, p) {
			p = p.Below()
		}
		h.tiles = append(h.tiles, p)
		h.isHome.Set(p, true)
	}
}

// Camp returns the tile that is home for as long as there is no hearth.
func (h *Homes) Camp() world.Point { return h.camp }

// CheckCamp returns an error unless a camp at a tile would be home.
func (h *Homes) CheckCamp(at world.Point) error {
	if hearths := h.standingHearths(); len(hearths) > 0 {
		return fmt.Errorf("%s at %v is home for as long as it stands", h.world.Title(hearths[0]), h.world.Place(hearths[0]))
	}
	if tile := h.world.Tile(at); tile.Solid {
		return fmt.Errorf("there is %s at %v", tile.Label, at)
	}
	return nil
}

// MoveCamp puts the camp on another tile.
func (h *Homes) MoveCamp(to world.Point) {
	h.camp = to
	h.valid = false
}
