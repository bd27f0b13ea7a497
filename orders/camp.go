package orders

import (
	"fmt"

	"colony/world"
)

// Camp returns the tile that is home for as long as there is no hearth.
func (o *Orders) Camp() world.Point { return o.camp }

// CheckCamp returns an error unless a camp at a tile would be home.
func (o *Orders) CheckCamp(at world.Point) error {
	for id := range o.fixtures.All() {
		if o.world.Alive(id) && o.isHearth(id) {
			return fmt.Errorf("%s at %v is home for as long as it stands", o.world.Title(id), o.world.Place(id))
		}
	}
	if tile := o.world.Tile(at); tile.Solid {
		return fmt.Errorf("there is %s at %v", tile.Label, at)
	}
	return nil
}

// MoveCamp puts the camp on another tile.
func (o *Orders) MoveCamp(to world.Point) { o.camp, o.homeBook.hearths, o.rematch = to, -1, true }
