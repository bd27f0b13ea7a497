package view

import (
	"fmt"

	"colony/ai/nav"
	"colony/internal/sim/system"
	"colony/internal/support"
	"colony/world"
)

// caveInAlerts returns one alert for the ground in sight that is about to fall, or none.
func caveInAlerts(s *system.Set) []Alert {
	for _, crack := range s.CaveIns.Cracks() {
		if s.World.Seen(crack.At) {
			return []Alert{{Kind: "cave_in", Text: "The " + s.World.Tile(crack.At).Label + " is about to fall", At: crack.At}}
		}
	}
	return nil
}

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

// Throw is a creature that a spring has in the air.
type Throw struct {
	From world.Point
	Who  world.ID
}

func throws(s *system.Set, figures []Figure) (found []Throw) {
	for i := range figures {
		id := figures[i].ID
		if !s.Walkers.Walks(id) {
			continue
		}
		step, taking := s.Walkers.Taking(id)
		if body, _ := s.Physics.State(id); taking && !body.Grounded && step.Type.Name == nav.SpringType {
			found = append(found, Throw{From: step.From, Who: id})
		}
	}
	return found
}
