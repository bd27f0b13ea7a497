package ai_test

import (
	"testing"

	"colony/internal/tools/testworld"
	"colony/world"
)

// well returns a sheer well, with water from row 12 down and a floor to the right of its top.
func well() *testworld.Game {
	g := testworld.New(testworld.Hall(12, 16))
	g.Paint('#', pt(8, 3), pt(11, 15))
	g.Paint('~', pt(0, 12), pt(7, 15))
	return g
}

func TestASwimmerBoardsALift(t *testing.T) {
	for name, lowEnd := range map[string]world.Point{
		"that ends on the bottom":       pt(7, 15),
		"that ends just under":          pt(7, 12),
		"that ends on the surface":      pt(7, 11),
		"that ends just over":           pt(7, 10),
		"that slants into the water":    pt(1, 14),
		"that ends over the open water": pt(3, 10),
	} {
		t.Run(name, func(t *testing.T) {
			for delay := 0; delay < 70; delay += 7 {
				g := well()
				g.PutLink("lift", lowEnd, pt(7, 2))
				g.Run(delay)
				swimmers := []world.ID{g.Put("dwarf", pt(0, 13)), g.Put("dwarf", pt(5, 15))}
				for _, id := range swimmers {
					arrive(t, g, id, pt(8, 2), 250)
				}
			}
		})
	}
}

func TestASwimmerBoardsAFerry(t *testing.T) {
	g := testworld.New(testworld.Hall(30, 4))
	g.Paint('~', pt(0, 2), pt(28, 3))
	g.Paint('#', pt(29, 2), pt(29, 3))
	lift := g.PutLink("lift", pt(0, 1), pt(28, 1))
	id := g.Put("dwarf", pt(6, 2))
	aboard := g.Until(150, func() bool { return g.Body(id).Carrier == lift })
	if !aboard {
		t.Fatalf("it is at %v", g.Pos(id))
	}
	arrive(t, g, id, pt(29, 1), 200)
}

func TestASwimmerTakesANearShoreAndDoesNotWaitForALift(t *testing.T) {
	g := well()
	g.Paint('#', pt(0, 12), pt(0, 15))
	g.PutLink("lift", pt(7, 2), pt(7, 15))
	arrive(t, g, g.Put("dwarf", pt(6, 12)), pt(0, 11), 40)
}

func TestASwimmerDoesNotWaitForABlockedLift(t *testing.T) {
	g := well()
	g.PutLink("lift", pt(7, 2), pt(7, 15))
	g.Paint('#', pt(7, 6), pt(7, 6))
	id := g.Put("dwarf", pt(1, 13))
	g.Run(80)
	if g.Place(id) != pt(1, 11) {
		t.Errorf("it has gone to %v", g.Place(id))
	}
}
