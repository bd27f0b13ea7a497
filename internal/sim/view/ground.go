package view

import (
	"fmt"

	"colony/internal/sim/system"
	"colony/internal/support"
	"colony/internal/text"
	"colony/world"
)

// supportNotes says what is amiss with weak ground or a prop that is in sight.
func supportNotes(s *system.Set, p world.Point) []string {
	crack, cracked := s.CaveIns.CrackAt(p)
	switch w := s.World; {
	case !w.Seen(p):
		return nil
	case cracked:
		seconds := max((crack.FallsAt-w.Tick()+world.TicksPerSecond-1)/world.TicksPerSecond, 1)
		return []string{fmt.Sprintf("Nothing holds it up, and it will fall in %d s.", seconds)}
	case w.Tile(p).Props && !support.Bears(w, p):
		return []string{"It holds nothing up, since it does not reach down to solid ground."}
	}
	return nil
}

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
