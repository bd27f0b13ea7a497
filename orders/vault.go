package orders

import (
	"errors"
	"fmt"
	"slices"

	"colony/world"
)

const (
	// wardTag marks a back wall in front of which nothing can be built.
	wardTag = "ward"
	// offerTag marks tiles of which only one can be had, among those within offerRadius.
	offerTag    = "offer"
	offerRadius = 6
)

var errWarded = errors.New("runes forbid all building")

func wardError(p world.Point) error { return fmt.Errorf("%w at %v", errWarded, p) }

// warded reports whether a tile is known to be barred to builders. A plan made
// before it was seen is dropped when it is.
func (o *Orders) warded(p world.Point) bool {
	return slices.Contains(o.world.Back(p).Tags, wardTag) && o.world.Seen(p)
}

// crumbleOffers leaves the other offers as spent as the one that has been taken.
func (o *Orders) crumbleOffers(at world.Point, taken, spent *world.Tile, worker world.ID) {
	w := o.world
	if !slices.Contains(taken.Tags, offerTag) {
		return
	}
	for p := range at.Around(offerRadius).Points() {
		if slices.Contains(w.Tile(p).Tags, offerTag) {
			w.SetTile(p, spent)
		}
	}
	w.Logf(world.Good, at, "%s took the %s, and the rest crumbled to dust.", w.Subject(worker), taken.Label)
}
