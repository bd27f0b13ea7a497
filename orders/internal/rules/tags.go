package rules

import (
	"slices"

	"colony/world"
)

// The tags of tiles that mean something to the colony's work.
const (
	BuildOverTag   = "slight"   // things are built right over it
	BuiltTag       = "built"    // it can be removed, even with no blueprint
	UnbuildableTag = "ward"     // on a back wall: nothing can be built in front of it
	BarrierTag     = "barrier"  // on a back wall: a connection plans no work in front of it
	LandmarkTag    = "landmark" // on a back wall: a connection goes far round to plan no work in front of it
)

// FleetingTag is for a building that is only a sign on the map, and whose collapse is no news.
const FleetingTag = "fleeting"

// OfferRadius is how far apart the tiles of one choice of offers can be.
const OfferRadius = 6

// IsOffer reports whether only one of such tiles can be had, among those within OfferRadius.
func IsOffer(tile *world.Tile) bool { return slices.Contains(tile.Tags, "offer") }

// IsOre reports whether a tile can be followed as a vein.
func IsOre(tile *world.Tile) bool { return slices.Contains(tile.Tags, "ore") }

// WasteTag is for an item of which there is always too much. It gives up its place in a
// stockpile that has no filter, and it is no news when there is no room for it.
const WasteTag = "base:waste"
