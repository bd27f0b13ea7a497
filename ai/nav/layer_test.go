package nav_test

import (
	"fmt"
	"slices"
	"testing"

	"colony/ai/nav"
	"colony/internal/tools/testworld"
	"colony/world"
	"colony/world/fixed"
)

// answer is a step, or the cost of a route, in a form that two graphs can share.
type answer struct {
	typ      string
	from, to world.Point
	variant  uint8
	cost     nav.Cost
}

// answers lists every step of a view, and some routes.
func answers(w *world.World, view nav.View) (all []answer) {
	dice := world.NewDice(0, "questions")
	for p := range w.Bounds().Points() {
		for step, cost := range view.Steps(p) {
			all = append(all, answer{step.Type.Name, step.From, step.To, step.Variant, cost})
		}
	}
	steps := len(all)
	if steps == 0 {
		return nil
	}
	for range 8 {
		from, to := all[dice.Below(steps)].from, all[dice.Below(steps)].to
		route, cost, _ := view.Route(from, to, nil)
		all = append(all, answer{typ: "route", from: from, to: to, cost: cost})
		for _, step := range route {
			all = append(all, answer{typ: step.Type.Name, from: step.From, to: step.To, variant: step.Variant})
		}
	}
	return all
}

func expectSame(t *testing.T, w *world.World, when string, got, want []answer) {
	t.Helper()
	for i := range max(len(got), len(want)) {
		if i == len(got) || i == len(want) {
			t.Fatalf("%s there are %d answers, not %d%s", when, len(got), len(want), testworld.Picture(w))
		}
		if got[i] != want[i] {
			t.Fatalf("%s there is %+v in place of %+v%s",
				when, got[i], want[i], testworld.Picture(w, got[i].from, got[i].to))
		}
	}
}

// halfKnown returns a random game that the colony has seen only part of.
func halfKnown(dice *world.Dice) *testworld.Game {
	w := testworld.DrawUnseen(testworld.RandomDrawing(dice))
	g := testworld.Must(testworld.Start(w, testworld.Options{Gravity: fixed.Int(testworld.Pick(dice, 10, 30, 100))}))
	for range 8 {
		g.LookFrom(testworld.RandomPoint(dice, w))
	}
	testworld.AddRandomLink(dice, g)
	return g
}

func anyProfile(dice *world.Dice) nav.Profile {
	profile := testworld.RandomProfile(dice)
	profile.Known = dice.Chance(50)
	profile.Obeys = dice.Chance(50)
	return profile
}

// edit changes tiles, what is seen or forbidden, or links.
func edit(dice *world.Dice, g *testworld.Game) {
	at := testworld.RandomPoint(dice, g.World)
	roll := dice.Below(8)
	switch roll {
	case 0:
		g.LookFrom(at)
	case 1:
		for p := range at.Around(dice.Below(3)).Clip(g.Bounds()).Points() {
			g.Forbid(p, !g.Forbidden(p))
		}
	case 2:
		testworld.AddRandomLink(dice, g)
	case 3:
		if links := slices.Collect(g.All(world.Building)); len(links) > 0 {
			g.Remove(testworld.Pick(dice, links...), "test")
		}
	case 4:
		testworld.PaintRandom(dice, g.World)
	default:
		testworld.Paint(g.World, testworld.Pick(dice, []rune(".#H-=+~")...), at, at)
	}
	g.Settle()
}

func TestAGraphAfterEditsEqualsARebuild(t *testing.T) {
	testworld.EachSeed(t, 8, func(t *testing.T, dice *world.Dice) {
		g := halfKnown(dice)
		profiles := []nav.Profile{anyProfile(dice), anyProfile(dice), anyProfile(dice)}
		for round := range 15 {
			for range dice.Between(1, 4) {
				edit(dice, g)
			}
			profile := testworld.Pick(dice, profiles...)
			expectSame(t, g.World, fmt.Sprintf("in round %d, for %+v,", round, profile),
				answers(g.World, g.Graph.For(profile)), answers(g.World, g.Reload().Graph.For(profile)))
		}
		if err := g.Graph.Check(); err != nil {
			t.Fatal(err, testworld.Picture(g.World))
		}
	})
}

func TestALongDropNoticesAChangeSeveralBlocksDown(t *testing.T) {
	g := testworld.New("..\n#.\n" + testworld.Hall(2, 68))
	diver := testworld.Dwarf()
	diver.Fall = 99
	if !g.Graph.For(diver).Reaches(pt(0, 0), pt(1, 69)) {
		t.Fatal("it cannot drop down the shaft")
	}
	g.Paint('#', pt(0, 60), pt(1, 60))
	if view := g.Graph.For(diver); view.Reaches(pt(0, 0), pt(1, 69)) || !view.Reaches(pt(0, 0), pt(1, 59)) {
		t.Error("the drop does not end on the new floor")
	}
}

func TestResultsDoNotDependOnWhatWasAskedBefore(t *testing.T) {
	testworld.EachSeed(t, 12, func(t *testing.T, dice *world.Dice) {
		g := halfKnown(dice)
		profile := anyProfile(dice)
		for range 10 {
			edit(dice, g)
		}
		want := answers(g.World, g.Graph.For(profile))
		for _, forget := range []bool{false, true} {
			if forget {
				g.Graph.Forget()
			}
			// A stronger profile of the same build shares the layer, and widens it.
			stronger := profile
			stronger.Rise = 6
			stronger.Gap = 7
			stronger.Sprint = 8
			stronger.Fall = 50
			stronger.Grapple = profile.Grapple * 3 / 2
			stronger.Obeys = false
			answers(g.World, g.Graph.For(stronger))
			answers(g.World, g.Graph.For(anyProfile(dice)))
			got := answers(g.World, g.Graph.For(profile))
			expectSame(t, g.World, fmt.Sprintf("after others, for %+v,", profile), got, want)
		}
	})
}
