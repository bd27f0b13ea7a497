package physics_test

import (
	"testing"

	"colony/internal/tools/testworld"
	"colony/world"
	"colony/world/fixed"
)

// putDeck makes a lift that goes only where the test tells it to.
func putDeck(g *testworld.Game, at world.Point) world.ID {
	deck := g.Put("lift", at)
	g.Minds.Revoke(deck, testworld.Must(g.Minds.Action(testworld.LiftAction)))
	return deck
}

func glide(g *testworld.Game, deck world.ID, by fixed.Vec, ticks int) {
	for range ticks {
		g.Physics.Glide(deck, by)
		g.Run(1)
	}
}

func TestADeckCarriesWhatFallsOntoItInAnyDirection(t *testing.T) {
	for step := range pt(0, 0).Around(1).Points() {
		g := testworld.New(testworld.Hall(15, 15))
		deck := putDeck(g, pt(7, 7))
		riders := []world.ID{g.Put("rock", pt(7, 5)), g.Put("dwarf", pt(7, 5))}
		g.Run(10)
		glide(g, deck, vec(step.X, step.Y).Scale(1, 2), 10)
		for _, id := range append(riders, deck) {
			if want := pt(7+5*step.X, 7+5*step.Y).Foot(); g.Pos(id) != want {
				t.Errorf("going %v, %s is at %v, not %v", step, g.Title(id), g.Pos(id), want)
			}
		}
	}
}

func TestADeckStopsRatherThanCrushItsRider(t *testing.T) {
	g := testworld.New(testworld.Hall(1, 9))
	troll := testworld.Dwarf()
	troll.Height = 2
	deck := putDeck(g, pt(0, 5))
	rider := g.PutWalker(troll, pt(0, 4))
	g.Run(10)
	glide(g, deck, vec(0, -1), 9)
	if g.Place(deck) != pt(0, 1) || g.Pos(rider) != g.Pos(deck) {
		t.Errorf("the deck is at %v and its rider at %v", g.Pos(deck), g.Pos(rider))
	}
}

func TestARisingDeckLiftsItemsButNotCreatures(t *testing.T) {
	g := testworld.New(testworld.Hall(1, 6))
	flier := testworld.Dwarf()
	flier.Fly = true
	deck := putDeck(g, pt(0, 5))
	rock := g.Put("rock", pt(0, 5))
	dwarf := g.Put("dwarf", pt(0, 5))
	bat := g.PutWalker(flier, pt(0, 3))
	glide(g, deck, fixed.Vec{Y: -fixed.Half}, 5)
	if g.Body(rock).Carrier != deck || g.Pos(dwarf) != pt(0, 5).Foot() || g.Pos(bat) != pt(0, 3).Foot() {
		t.Errorf("deck %v, rock %v, dwarf %v, bat %v", g.Pos(deck), g.Pos(rock), g.Pos(dwarf), g.Pos(bat))
	}
}

func TestRidersFallWhenTheirDeckGoes(t *testing.T) {
	g := testworld.New(testworld.Hall(1, 6))
	deck := putDeck(g, pt(0, 2))
	rock := g.Put("rock", pt(0, 0))
	runUntilAsleep(t, g, rock)
	g.Remove(deck, "test")
	g.Settle()
	runUntilAsleep(t, g, rock)
	if g.Place(rock) != pt(0, 5) {
		t.Errorf("the rock is left at %v", g.Place(rock))
	}
}

func TestNoDeckPushesARiderIntoRock(t *testing.T) {
	carried := false
	testworld.EachSeed(t, 30, func(t *testing.T, dice *world.Dice) {
		g := testworld.New(testworld.RandomDrawing(dice))
		at := testworld.RandomPoint(dice, g.World)
		g.Paint('.', at.Shift(-1, -3), at.Shift(1, 1))
		deck := putDeck(g, at)
		for range 30 {
			if above := g.Place(deck).Above(); g.Contains(above) {
				profile := testworld.RandomProfile(dice)
				profile.Speed = 0
				g.Physics.Push(g.PutWalker(profile, above), fixed.Vec{X: 4*dice.Fraction() - fixed.Int(2)})
				g.Physics.Push(g.Put("rock", above), fixed.Vec{X: 4*dice.Fraction() - fixed.Int(2)})
			}
			g.Run(3)
			by := fixed.Vec{X: fixed.Ratio(dice.Between(-2, 2), 5), Y: fixed.Ratio(dice.Between(-4, 4), 5)}
			for range 4 {
				glide(g, deck, by, 1)
				for rock := range g.All(world.Item) {
					carried = carried || g.Body(rock).Carrier == deck
				}
				if err := g.Physics.Check(); err != nil {
					t.Fatalf("%v, as the deck at A went %v%s", err, by, testworld.Picture(g.World, g.Place(deck)))
				}
			}
		}
	})
	if !carried {
		t.Error("nothing was ever carried")
	}
}
