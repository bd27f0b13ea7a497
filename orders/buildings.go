package orders

import "colony/world"

// BuildingAt returns the building that takes up a tile, or zero.
func (o *Orders) BuildingAt(p world.Point) world.ID {
	if id := o.buildings.At(p); o.world.Alive(id) {
		return id
	}
	return 0
}

// Built reports whether the colony has a building of a kind.
func (o *Orders) Built(kind *world.Kind) bool { return o.buildings.AnySeen(kind) }

// Homes lists the tiles that count as home: the hearths, or else the camp. One
// that has lost its floor counts where a fall from it would end. The list is
// shared, and must not be changed.
func (o *Orders) Homes() []world.Point { return o.homes.Tiles() }

// Camp returns the tile that is home for as long as there is no hearth.
func (o *Orders) Camp() world.Point { return o.homes.Camp() }

// CheckCamp returns an error unless a camp at a tile would be home.
func (o *Orders) CheckCamp(at world.Point) error { return o.homes.CheckCamp(at) }

// MoveCamp puts the camp on another tile.
func (o *Orders) MoveCamp(to world.Point) {
	o.homes.MoveCamp(to)
	o.jobs.MatchSoon = true
}
