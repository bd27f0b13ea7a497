package physics_test

import (
	"testing"

	"colony/internal/tools/testworld"
	"colony/physics"
	"colony/world"
	"colony/world/fixed"
)

var pt = world.Pt

func vec(x, y int) fixed.Vec { return fixed.Vec{X: fixed.Int(x), Y: fixed.Int(y)} }

func near(a, b fixed.Num) bool { return (a - b).Abs() < fixed.One/50 }

func newGameWithGravity(drawing string, gravity fixed.Num) *testworld.Game {
	return testworld.Must(testworld.Start(testworld.Draw(drawing), testworld.Options{Gravity: gravity}))
}

// runUntilAsleep runs a game until a body sleeps.
func runUntilAsleep(t *testing.T, g *testworld.Game, id world.ID) {
	t.Helper()
	slept := g.Until(600, func() bool { return g.Body(id).Asleep })
	if !slept {
		t.Fatalf("the body at %v (A) never sleeps: %+v%s",
			g.Pos(id), g.Body(id), testworld.Picture(g.World, g.Place(id)))
	}
}

func TestAThrownBodyFollowsTheTrueParabola(t *testing.T) {
	g := newGameWithGravity(testworld.Hall(20, 60), fixed.Int(10))
	id := g.Put("rock", pt(0, 9))
	start := g.Pos(id)
	g.Physics.Push(id, vec(5, -8))
	for tick := 1; tick <= 35; tick++ {
		g.Run(1)
		want := start.Add(fixed.Vec{X: fixed.Ratio(5*tick, 10), Y: fixed.Ratio(5*tick*tick-80*tick, 100)})
		if got := g.Pos(id); !near(got.X, want.X) || !near(got.Y, want.Y) {
			t.Fatalf("on tick %d it is at %v, not %v", tick, got, want)
		}
	}
}

func TestALandingReportsTheHeightFallen(t *testing.T) {
	for height := 1; height < 30; height++ {
		g := testworld.New(testworld.Hall(1, 30))
		landings := g.Record(physics.Landed)
		runUntilAsleep(t, g, g.Put("rock", pt(0, 29-height)))
		if got := *landings; len(got) != 1 || !near(got[0].Amount, fixed.Int(height)) || got[0].At != pt(0, 29) {
			t.Errorf("a fall of %d gives %+v", height, got)
		}
	}
}

func TestFrictionSetsHowFarABodySlides(t *testing.T) {
	// The distance is v²/2µg, and µ is the geometric mean of the two frictions.
	for floor, want := range map[rune]fixed.Num{'#': fixed.Ratio(15, 4), 'I': fixed.Int(15)} {
		g := testworld.New(testworld.Hall(30, 2))
		g.Paint(floor, pt(0, 1), pt(29, 1))
		id := g.Put("rock", pt(0, 0))
		g.Physics.Push(id, vec(15, 0))
		runUntilAsleep(t, g, id)
		if !near(g.Pos(id).X-fixed.Half, want) {
			t.Errorf("on %c it slid to %v, not %v on", floor, g.Pos(id), want)
		}
	}
}

func TestABounceKeepsItsShareOfTheSpeed(t *testing.T) {
	g := testworld.New(testworld.Hall(1, 17))
	landings := g.Record(physics.Landed)
	runUntilAsleep(t, g, g.Put("ball", pt(0, 0)))
	// Three quarters of the speed is nine sixteenths of the height.
	for i, want := range []fixed.Num{fixed.Int(16), fixed.Int(9), fixed.Ratio(81, 16)} {
		if got := (*landings)[i].Amount; !near(got, want) {
			t.Errorf("landing %d is from %v, not %v", i, got, want)
		}
	}
}

func TestAnImpulseMovesADenseBodyLess(t *testing.T) {
	g := testworld.New(testworld.Hall(9, 1))
	rock, ingot := g.Put("rock", pt(0, 0)), g.Put("ingot", pt(0, 0))
	for id, want := range map[world.ID]fixed.Num{rock: fixed.Ratio(25, 2), ingot: fixed.Ratio(25, 16)} {
		g.Physics.Impulse(id, vec(1, 0))
		g.Physics.Impulse(id, vec(1, 0))
		if got := g.Body(id).Velocity.X; !near(got, want) {
			t.Errorf("%s of mass %v goes at %v, not %v", g.Title(id), g.Physics.Mass(id), got, want)
		}
	}
}

func TestWhatStopsAFallDependsOnTheFigure(t *testing.T) {
	mule := testworld.Dwarf()
	mule.Climb, mule.Doors = false, false
	for letter, want := range map[string][3]int{"H": {4, 1, 1}, "-": {4, 4, 2}, "=": {1, 1, 1}, "+": {4, 1, 4}} {
		g := testworld.New(". . " + letter + " . .")
		ids := [...]world.ID{g.Put("rock", pt(0, 0)), g.PutWalker(mule, pt(0, 0)), g.Put("dwarf", pt(0, 0))}
		g.Run(20)
		if got := [...]int{g.Place(ids[0]).Y, g.Place(ids[1]).Y, g.Place(ids[2]).Y}; got != want {
			t.Errorf("over %s a rock, a mule and a dwarf rest in rows %v, not %v", letter, got, want)
		}
	}
}

func TestAReelingBodyIgnoresRequests(t *testing.T) {
	g := testworld.New(testworld.Hall(20, 1))
	id := g.Put("rock", pt(5, 0))
	g.Physics.Push(id, vec(9, 0))
	g.Physics.Drive(id, -fixed.One)
	g.Run(1)
	if g.Pos(id).X <= pt(5, 0).Foot().X {
		t.Errorf("it was driven to %v while it reeled", g.Pos(id))
	}
	runUntilAsleep(t, g, id)
	stopped := g.Pos(id)
	g.Physics.Drive(id, -fixed.One)
	g.Run(2)
	if g.Pos(id).X != stopped.X-fixed.One {
		t.Errorf("from %v it was driven to %v", stopped, g.Pos(id))
	}
}

func TestNothingTunnelsAtTheTopSpeed(t *testing.T) {
	for _, c := range []struct {
		letter rune
		a, b   world.Point
		push   fixed.Vec
	}{
		{'#', pt(20, 0), pt(20, 39), vec(200, 0)},
		{'#', pt(0, 20), pt(39, 20), vec(200, 200)},
		{'=', pt(0, 20), pt(39, 20), vec(0, 200)},
	} {
		g := testworld.New(testworld.Hall(40, 40))
		g.Paint(c.letter, c.a, c.b)
		id := g.Put("ball", pt(3, 3))
		g.Physics.Push(id, c.push)
		for range 60 {
			g.Run(1)
			if g.Place(id).X >= c.a.X && g.Place(id).Y >= c.a.Y {
				t.Fatalf("pushed %v, it got to A%s", c.push, testworld.Picture(g.World, g.Place(id)))
			}
		}
	}
}

// energy returns twice a body's kinetic and potential energy, per unit of mass.
func energy(g *testworld.Game, id world.ID) fixed.Product {
	velocity := g.Body(id).Velocity
	return velocity.Dot(velocity) - g.Physics.Gravity().Times(2*g.Pos(id).Y)
}

func TestNoBodyEndsInASolidOrGainsEnergyAndEachRestsWhereForecast(t *testing.T) {
	const rounding = fixed.Product(fixed.One) * fixed.Product(fixed.One) / 20
	testworld.EachSeed(t, 40, func(t *testing.T, dice *world.Dice) {
		gravity := fixed.Int(testworld.Pick(dice, 10, 30, 100))
		g := newGameWithGravity(testworld.RandomDrawing(dice), gravity)
		for range 40 {
			var id world.ID
			at := testworld.RandomPoint(dice, g.World)
			if dice.Chance(70) {
				id = g.Put(testworld.Pick(dice, "ball", "ball", "rock"), at)
			} else {
				profile := testworld.RandomProfile(dice)
				profile.Speed = 0
				id = g.PutWalker(profile, at)
			}
			maxSpeed := fixed.Int(testworld.Pick(dice, 3, 20, 100, 300))
			randomSpeed := func() fixed.Num { return maxSpeed.Mul(2*dice.Fraction() - fixed.One) }
			g.Physics.Push(id, fixed.Vec{X: randomSpeed(), Y: randomSpeed()})
			forecast := g.Physics.Forecast(id)
			for tick := 0; !g.Body(id).Asleep; tick++ {
				from := g.Pos(id)
				before := energy(g, id)
				was := g.Body(id)
				g.Run(1)
				gained := !was.Figure.Hovers && energy(g, id) > before+rounding
				if err := g.Physics.Check(); err != nil || gained || tick > 600 {
					t.Fatalf("tick %d, %v, gained energy: %v\nfrom %v %+v\nto %v %+v%s",
						tick, err, gained, from, was, g.Pos(id), g.Body(id),
						testworld.Picture(g.World, world.TileAt(from), g.Place(id)))
				}
			}
			if g.Place(id) != forecast {
				t.Fatalf("it rests at A, and was forecast at B%s", testworld.Picture(g.World, g.Place(id), forecast))
			}
			g.Remove(id, "test")
		}
	})
}
