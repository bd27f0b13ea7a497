package view_test

import (
	"slices"
	"strings"
	"testing"

	"colony/internal/art"
	"colony/internal/sim/view"
	"colony/internal/tools/testgame"
	"colony/world"
)

// film runs a game, and returns the figure of Ada in each tick.
func film(g *testgame.Game, ticks int) (frames []view.Figure) {
	for range ticks {
		g.Run(1)
		figures := g.View().Figures(world.Rect{Max: world.Pt(30, 30)})
		if i := slices.IndexFunc(figures, func(f view.Figure) bool { return f.Name == "Ada" }); i >= 0 {
			frames = append(frames, figures[i])
		}
	}
	return frames
}

// wantPoses checks that some poses come in an order, with any others between them.
func wantPoses(t *testing.T, frames []view.Figure, want ...view.Pose) {
	t.Helper()
	var seen []view.Pose
	missing := want
	for _, f := range frames {
		seen = append(seen, f.Pose)
		if len(missing) > 0 && f.Pose == missing[0] {
			missing = missing[1:]
		}
	}
	if len(missing) > 0 {
		t.Errorf("poses were %v, want %v among them", slices.Compact(seen), want)
	}
}

func firstIn(t *testing.T, frames []view.Figure, pose view.Pose) view.Figure {
	t.Helper()
	i := slices.IndexFunc(frames, func(f view.Figure) bool { return f.Pose == pose })
	if i < 0 {
		t.Fatalf("it never had the pose %s", pose)
	}
	return frames[i]
}

func TestPosesFollowTheRoute(t *testing.T) {
	t.Parallel()
	g := testgame.Scenario(t, `
		..........
		..........
		..........
		...##..H##
		...##..H##
		...##..H.A
		#####..###
		#####..###
		#####..###
		#####..###
		#####..###
		##########`, "")
	g.Order("move Ada 0,5")
	frames := film(g, 80)
	wantPoses(t, frames, view.Walk, view.Climb, view.Jump, view.Fall, view.Stand)
	if f := firstIn(t, frames, view.Jump); f.Facing != -1 {
		t.Errorf("it faced %d in a jump to the left", f.Facing)
	}
}

func TestAGrappleIsThrownAndThenClimbed(t *testing.T) {
	t.Parallel()
	g := testgame.Scenario(t, "...... ...... ....## ....## ....## ....## ....## ######",
		`creatures = { { kind = "dwarf", name = "Ada", at = {1, 6}, gear = { "grapple" } } }`)
	g.Order("move Ada 5,1")
	wantPoses(t, film(g, 60), view.Throwing, view.Grapple, view.Stand)
}

func TestADiggerFacesItsWorkWithItsPick(t *testing.T) {
	t.Parallel()
	g := testgame.Scenario(t, "###### ##...# ######",
		`creatures = { { kind = "dwarf", name = "Ada", at = {4, 1}, gear = { "spear", "pick" } } }`)
	g.Order("dig 1,1")
	frames := film(g, 40)
	if f := firstIn(t, frames, view.Work); f.Facing != -1 || f.Wielded == nil || f.Wielded.Name != "pick" {
		t.Errorf("it dug facing %d, with %v", f.Facing, f.Wielded)
	}
	if f := firstIn(t, frames, view.Walk); f.Wielded == nil || f.Wielded.Name != "spear" || len(f.Gear) != 2 {
		t.Errorf("it walked with %v in hand, of %v", f.Wielded, f.Gear)
	}
}

func TestAFighterLungesWindsUpAndStrikesTowardItsFoes(t *testing.T) {
	t.Parallel()
	g := testgame.Scenario(t, "########## #........# ##########", `creatures = {
		{ kind = "dwarf", name = "Ada", at = {8, 1}, gear = { "pick", "spear", "mithril_armour" } },
		{ kind = "goblin", at = {2, 1} }, { kind = "goblin", at = {1, 1} }, { kind = "goblin", at = {1, 1} } }`)
	frames := film(g, 120)
	wantPoses(t, frames, view.Lunge)
	wantPoses(t, frames, view.WindingUp, view.Strike)
	if f := firstIn(t, frames, view.Lunge); f.Facing != -1 || f.Wielded == nil || f.Wielded.Name != "spear" {
		t.Errorf("it lunged facing %d, with %v", f.Facing, f.Wielded)
	}
}

func TestASwimmerSwims(t *testing.T) {
	t.Parallel()
	g := testgame.Scenario(t, "........ #~~~~~~# #~~~~~~# #~~~~~~# ########",
		`creatures = { { kind = "dwarf", name = "Ada", at = {3, 3} } }`)
	wantPoses(t, film(g, 80), view.Swim, view.Stand)
}

func TestASpriteHasTheHairOfItsPortrait(t *testing.T) {
	t.Parallel()
	g := testgame.Scenario(t, "ABCD ####", "")
	hairs := map[string]bool{}
	for _, f := range g.View().Figures(world.Rect{Max: world.Pt(3, 1)}) {
		portrait, _ := g.View().Portrait(f.ID)
		hair := f.Features[slices.IndexFunc(f.Features, func(c art.SpriteColor) bool { return c.Mark == 'h' })].Color
		hairs[hair] = true
		hasHair := func(row [14]view.Pixel) bool { return slices.Contains(row[:], view.Pixel{Color: hair}) }
		if !slices.ContainsFunc(portrait.Pixels[:], hasHair) {
			t.Errorf("%s has hair of %s, which is not in the portrait", f.Name, hair)
		}
	}
	if len(hairs) < 2 {
		t.Errorf("four dwarves have the hair %v", hairs)
	}
}

func TestAChargingBoarGoesHeadFirst(t *testing.T) {
	t.Parallel()
	g := testgame.Scenario(t, "####### #.....# #######",
		`creatures = { { kind = "dwarf", at = {1, 1} }, { kind = "boar", name = "Ada", at = {5, 1} } }`)
	if f := firstIn(t, film(g, 30), view.Lunge); f.ActionPose != "charge" || f.Facing != -1 {
		t.Errorf("it charged to the left in the pose %q, facing %d", f.ActionPose, f.Facing)
	}
}

func TestATrollThrowsADwarfAndGoblinsDownOne(t *testing.T) {
	t.Parallel()
	against := func(foes string) []view.Figure {
		return film(testgame.Scenario(t, "######## #......# #......# ########",
			`creatures = { { kind = "dwarf", name = "Ada", at = {3, 2} }, `+foes+` }`), 200)
	}
	wantPoses(t, against(`{ kind = "troll", at = {4, 2} }`), view.Thrown)
	wantPoses(t, against(strings.Repeat(`{ kind = "goblin", at = {4, 2} },`, 3)), view.Hurt, view.Downed)
}

func TestASleeperWalksToBedBeforeItLiesDown(t *testing.T) {
	t.Parallel()
	g := testgame.Scenario(t, "........ ########", `needs = true, buildings = { { kind = "bed", at = {7, 0} } },
		creatures = { { kind = "dwarf", name = "Ada", at = {0, 0}, needs = { sleep = 85 } } }`)
	frames := film(g, 80)
	wantPoses(t, frames, view.Walk, view.Sleep)
	if f := firstIn(t, frames, view.Sleep); f.Tiles.Min.X != 7 {
		t.Errorf("it lay down at %v", f.Tiles)
	}
}

func TestOneWhoIsThrownDoesNotLandOnItsFeet(t *testing.T) {
	t.Parallel()
	g := testgame.Scenario(t, "######## #......# #......# ########",
		`creatures = { { kind = "dwarf", name = "Ada", at = {3, 2} }, { kind = "troll", at = {4, 2} } }`)
	lay := false
	for _, f := range film(g, 100) {
		lay = lay || f.Pose == view.Thrown && f.Frozen
		if f.Took != nil && f.Took.Thrown && f.Pose == view.Hurt {
			t.Fatal("it only flinched")
		}
	}
	if !lay {
		t.Error("it never lay on the ground")
	}
}

func TestAClimberShowsItsBeardAndATrollItsLetter(t *testing.T) {
	t.Parallel()
	sprites := testgame.Scenario(t, "A #", "").View().Sprites().Kinds
	for _, frame := range sprites["dwarf"].Pose("climb").Pixels {
		if strings.Count(strings.Join(frame, ""), "h") < 4 {
			t.Errorf("a climber is %q", frame)
		}
	}
	for _, pose := range sprites["troll"].Poses {
		for _, frame := range pose.ASCII {
			if !strings.Contains(strings.Join(frame, ""), "TTTT") {
				t.Errorf("a troll's %s is %q", pose.Name, frame)
			}
		}
	}
}
