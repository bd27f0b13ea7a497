package view

import (
	"colony/internal/sim/system"
	"colony/internal/text"
	"colony/world"
)

// whyNotGrowing says what the plant at p lacks, or the one that is planned there would lack.
func whyNotGrowing(s *system.Set, p world.Point) string {
	if !s.World.Seen(p) {
		return ""
	}
	tile, verdict := s.World.Tile(p), "It is not growing."
	mark, marked := s.Orders.MarkAt(p)
	if marked && mark.Planned != nil && mark.Planned.Building() == nil {
		tile, _ = s.World.Catalog().Tile(mark.Planned.Name) // a blueprint has the name of what it makes
		verdict = "It will not grow here."
	}
	lacks := s.World.UnmetWants(tile, p)
	if len(lacks) == 0 {
		return ""
	}
	return verdict + " It wants " + text.Join(lacks, "and") + "."
}
