package ai_test

import (
	"testing"

	"colony/internal/tools/testworld"
	"colony/world"
)

// shaft returns two floors, nine tiles apart, with a lift between 8,12 and 8,3.
func shaft() (*testworld.Game, world.ID) {
	g := testworld.New(testworld.Hall(16, 14))
	g.Paint('#', pt(9, 4), pt(15, 13))
	g.Paint('#', pt(0, 13), pt(7, 13))
	return g, g.PutLink("lift", pt(8, 12), pt(8, 3))
}

func TestALiftCarriesACrowdUpAndDown(t *testing.T) {
	g, _ := shaft()
	var dwarves []world.ID
	for x := range 5 {
		dwarves = append(dwarves, g.Put("dwarf", pt(x, 12)))
	}
	for _, goal := range []world.Point{pt(12, 3), pt(3, 12)} {
		for _, id := range dwarves {
			g.Walkers.Go(id, goal, false)
		}
		for _, id := range dwarves {
			arrive(t, g, id, goal, 200)
		}
	}
}

func TestARiderWithNoPlanGetsOff(t *testing.T) {
	g, lift := shaft()
	g.Until(100, func() bool { return g.Place(lift).Y < 8 })
	id := g.Put("dwarf", pt(8, 4))
	aboard := g.Until(10, func() bool { return g.Body(id).Carrier == lift })
	if !aboard || g.Walkers.Whereabouts(id) != pt(9, 3) {
		t.Fatalf("it is %+v, bound for %v", g.Body(id), g.Walkers.Whereabouts(id))
	}
	arrive(t, g, id, pt(9, 3), 40)
}

func TestABlockedLiftBringsItsRiderBack(t *testing.T) {
	g, lift := shaft()
	id := g.Put("dwarf", pt(7, 12))
	g.Walkers.Go(id, pt(12, 3), false)
	g.Until(100, func() bool { return g.Place(lift).Y < 11 })
	g.Paint('#', pt(8, 5), pt(8, 5))
	arrive(t, g, id, pt(7, 12), 100)
}

func TestOfTwoLiftsThatShareTheirLandingsTheOneThatRunsIsTaken(t *testing.T) {
	g := testworld.New("... .#. ... ... #.. ... ... .#.")
	g.PutLink("lift", pt(0, 6), pt(0, 0))
	g.PutLink("lift", pt(2, 6), pt(2, 0))
	walk(t, g, g.Put("dwarf", pt(1, 6)), pt(1, 0), 100)
}

func TestOnlyALinkIsJoinedAndOnlyToAnotherTileOfTheMap(t *testing.T) {
	g := testworld.New("...")
	portal := g.Put("portal", pt(0, 0))
	rock := g.Put("rock", pt(0, 0))
	notALink := g.Links.Join(rock, pt(2, 0))
	toItself := g.Links.Join(portal, pt(0, 0))
	offTheMap := g.Links.Join(portal, pt(3, 0))
	if notALink == nil || toItself == nil || offTheMap == nil {
		t.Error("a bad link was accepted")
	}
	err := g.Links.Join(portal, pt(2, 0))
	if ends, _ := g.Links.Ends(portal); err != nil || ends != [2]world.Point{pt(0, 0), pt(2, 0)} {
		t.Errorf("a good link gives %v and %v", ends, err)
	}
}

func TestARiderWithNowhereToGetOffGivesUpItsTrip(t *testing.T) {
	g, lift := shaft()
	id := g.Put("dwarf", pt(7, 12))
	g.Walkers.Go(id, pt(12, 3), false)
	g.Until(100, func() bool { return g.Place(lift).Y < 11 })
	g.Paint('.', pt(0, 0), pt(15, 13))
	g.Run(50)
	if _, going := g.Walkers.Goal(id); going || g.Body(id).Carrier != lift {
		t.Errorf("it is at %v; going: %v", g.Pos(id), going)
	}
}
