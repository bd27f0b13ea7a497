package nav_test

import (
	"slices"
	"strings"
	"testing"

	"colony/ai/nav"
	"colony/internal/tools/testworld"
	"colony/world"
	"colony/world/fixed"
)

var pt = world.Pt

func dwarf(change func(*nav.Profile)) nav.Profile {
	profile := testworld.Dwarf()
	change(&profile)
	return profile
}

var (
	plain    = testworld.Dwarf()
	agile    = dwarf(func(p *nav.Profile) { p.Sprint = 4 })
	hooked   = dwarf(func(p *nav.Profile) { p.Grapple = 8 })
	troll    = dwarf(func(p *nav.Profile) { p.Height = 2 })
	foe      = dwarf(func(p *nav.Profile) { p.Doors = false })
	mule     = dwarf(func(p *nav.Profile) { p.Climb = false })
	runner   = dwarf(func(p *nav.Profile) { p.Rise, p.Gap = 0, 0 })
	bat      = dwarf(func(p *nav.Profile) { p.Fly = true })
	immobile = dwarf(func(p *nav.Profile) { p.Speed = 0 })
	settler  = dwarf(func(p *nav.Profile) { p.Known, p.Obeys = true, true })
)

// moves names the types of step on the quickest route, or "none".
func moves(g *testworld.Game, profile nav.Profile, from, to world.Point) string {
	steps, _, found := g.Graph.For(profile).Route(from, to, nil)
	if !found {
		return "none"
	}
	var names []string
	for _, step := range steps {
		names = append(names, step.Type.Name)
	}
	return strings.Join(slices.Compact(names), " ")
}

func TestGapsDependOnTheCreature(t *testing.T) {
	for _, c := range []struct {
		name          string
		profile       nav.Profile
		ledge, widest int
	}{
		{"plain", plain, 9, 2},
		{"agile", agile, 3, 4},
		{"agile with no run-up", agile, 2, 2},
		{"grapple", hooked, 9, 7},
		{"never jumps", runner, 9, 0},
	} {
		for _, gravity := range []int{10, 30, 100} {
			for gap := 1; gap <= 10; gap++ {
				w := testworld.Draw(testworld.Hall(c.ledge+gap+3, 16))
				g := testworld.Must(testworld.Start(w, testworld.Options{Gravity: fixed.Int(gravity)}))
				g.Paint('#', pt(0, 7), pt(c.ledge-1, 15))
				g.Paint('#', pt(c.ledge+gap, 7), g.Bounds().Max)
				if got := moves(g, c.profile, pt(0, 6), pt(c.ledge+gap+2, 6)); (got != "none") != (gap <= c.widest) {
					t.Errorf("%s, gravity %d, gap of %d: %s", c.name, gravity, gap, got)
				}
			}
		}
	}
}

func TestADwarfJumpsUpTwoAndDropsFour(t *testing.T) {
	for height := 1; height <= 5; height++ {
		g := testworld.New(testworld.Hall(8, 10))
		g.Paint('#', pt(0, 10-height), pt(3, 9))
		top := pt(0, 9-height)
		bottom := pt(7, 9)
		view := g.Graph.For(plain)
		up := view.Reaches(bottom, top)
		down := view.Reaches(top, bottom)
		if up != (height <= 2) || down != (height <= 4) {
			t.Errorf("a ledge of %d: up %v, down %v", height, up, down)
		}
		if oneRegion := view.Joined(top, bottom); oneRegion != (height <= 2) {
			t.Errorf("a ledge of %d: in one region %v", height, oneRegion)
		}
	}
}

func TestEachTileKeepsItsRule(t *testing.T) {
	const pit = " #.....# #.....# #.....# #.....# #.....#"
	for _, c := range []struct {
		name, drawing string
		profile       nav.Profile
		from, to      world.Point
		want          string
	}{
		{"a low tunnel lets a dwarf by", "..#.. .....", plain, pt(0, 1), pt(4, 1), "walk"},
		{"and stops a troll", "..#.. .....", troll, pt(0, 1), pt(4, 1), "none"},
		{"a door opens to the colony", "..+..", plain, pt(0, 0), pt(4, 0), "walk"},
		{"and not to a foe", "..+..", foe, pt(0, 0), pt(4, 0), "none"},
		{"water is avoided", "..~..", plain, pt(0, 0), pt(4, 0), "none"},
		{"a ladder is climbed", ".. H# H# H#", plain, pt(0, 3), pt(0, 0), "ladder"},
		{"but not by a mule", ".. H# H# H#", mule, pt(0, 3), pt(0, 0), "none"},
		{"which can stand on top of one", "... #H# #H#", mule, pt(0, 0), pt(2, 0), "walk"},
		{"a rope is followed", ".-----." + pit, plain, pt(0, 0), pt(6, 0), "rope"},
		{"and caught in a fall", ".. #. #- #. #.", runner, pt(0, 0), pt(1, 2), "drop"},
		{"a platform is jumped through", ". = .", plain, pt(0, 2), pt(0, 0), "jump_up"},
		{"and dropped through", ". = .", plain, pt(0, 0), pt(0, 2), "drop"},
		{"a bat flies", "......." + pit, bat, pt(0, 0), pt(3, 3), "flight"},
		{"but cuts no corner", ".# #.", bat, pt(0, 0), pt(1, 1), "none"},
		{"speed 0 never moves", "...", immobile, pt(0, 0), pt(2, 0), "none"},
		{"the outside is out of reach", "...", plain, pt(0, 0), pt(3, 0), "none"},
	} {
		if g := testworld.New(c.drawing); moves(g, c.profile, c.from, c.to) != c.want {
			t.Errorf("%s: got %s, want %s%s",
				c.name, moves(g, c.profile, c.from, c.to), c.want, testworld.Picture(g.World, c.from, c.to))
		}
	}
}

func TestAPortalIsTakenOnlyWhereItIsShorter(t *testing.T) {
	g := testworld.New(testworld.Hall(120, 1))
	portal := g.PutLink("portal", pt(3, 0), pt(112, 0))
	far := moves(g, plain, pt(8, 0), pt(108, 0))
	near := moves(g, plain, pt(8, 0), pt(20, 0))
	if far != "walk portal walk" || near != "walk" {
		t.Errorf("far: %s; near: %s", far, near)
	}
	g.Remove(portal, "test")
	g.Settle()
	if moves(g, plain, pt(8, 0), pt(108, 0)) != "walk" {
		t.Error("a portal that is gone is still taken")
	}
}

func TestAForbiddenAreaIsLeftButNotEntered(t *testing.T) {
	g := testworld.New("......")
	g.Forbid(pt(2, 0), true)
	g.Forbid(pt(3, 0), true)
	view := g.Graph.For(settler)
	enters := view.Reaches(pt(0, 0), pt(5, 0))
	leaves := view.Reaches(pt(2, 0), pt(5, 0))
	foeEnters := g.Graph.For(foe).Reaches(pt(0, 0), pt(5, 0))
	if enters || !leaves || !foeEnters {
		t.Error("only those who obey should be kept out, and nobody kept in")
	}
}

func TestTheColonyPlansOnlyOverWhatItHasSeen(t *testing.T) {
	g := testworld.Must(testworld.Start(testworld.DrawUnseen(testworld.Hall(20, 1)), testworld.Options{}))
	g.LookFrom(pt(0, 0))
	view := g.Graph.For(settler)
	if !view.Reaches(pt(0, 0), pt(world.SightRange, 0)) || view.Reaches(pt(0, 0), pt(19, 0)) {
		t.Error("its routes do not end where its sight does")
	}
	g.LookFrom(pt(10, 0))
	if !g.Graph.For(settler).Reaches(pt(0, 0), pt(19, 0)) {
		t.Error("its routes do not follow its sight")
	}
}

func TestANewTypeOfSegmentIsRoutedOver(t *testing.T) {
	g := testworld.New("..#..")
	g.Graph.Register(nav.Generator{Name: "phase", Move: nav.Portal, Generate: func(s *nav.Survey) {
		for _, p := range s.Resting {
			if beyond := p.Shift(2, 0); !s.Open(p.Shift(1, 0)) && s.Rests(beyond) {
				s.Add(p, beyond, nav.Terms{Ticks: 10})
			}
		}
	}})
	there := moves(g, plain, pt(0, 0), pt(4, 0))
	back := moves(g, plain, pt(4, 0), pt(0, 0))
	if there != "walk phase walk" || back != "none" {
		t.Errorf("there: %s; back: %s", there, back)
	}
	if _, err := g.Graph.Type("phaze"); err == nil || !strings.Contains(err.Error(), "phase") {
		t.Errorf("a misspelt type gives %v", err)
	}
}

func TestAnImmobileCreatureCannotUseItsGrapple(t *testing.T) {
	g := testworld.New(testworld.Hall(8, 8))
	g.Paint('#', pt(4, 3), pt(7, 7))
	floor, ledge := pt(1, 7), pt(4, 2)
	if !g.Graph.For(hooked).Reaches(floor, ledge) {
		t.Fatal("the ledge cannot be hooked at all")
	}
	downed := hooked
	downed.Speed = 0
	if g.Graph.For(downed).Reaches(floor, ledge) {
		t.Error("it reaches the ledge")
	}
	if got := moves(g, downed, floor, ledge); got != "none" {
		t.Errorf("its route is %s", got)
	}
}
