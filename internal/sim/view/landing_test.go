package view_test

import (
	"strings"
	"testing"

	"colony/internal/sim/command"
	"colony/internal/tools/testgame"
	"colony/world"
)

func TestALiftWithNoLandingSaysSo(t *testing.T) {
	g := testgame.Scenario(t, `
		XXXXXXXXXX
		X####.###X
		X####.###X
		X####.###X
		X.A......X
		XXXXXXXXXX`, "")
	g.Order("spawn plank 3,4 4", "spawn winch 3,4")
	const order, complaint = "build lift 5,4 5,1", "has no landing at 5,1,"
	want := func(what, text string, complains bool) {
		t.Helper()
		if strings.Contains(text, complaint) != complains {
			t.Errorf("%s is %q; it should complain: %t", what, text, complains)
		}
	}
	preview := func() string {
		c, err := command.Parse(order)
		if err != nil {
			t.Fatal(err)
		}
		return g.Preview(c).Danger
	}
	why := func(p world.Point) string {
		text, err := g.View().Why(p)
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	foot, head := world.Pt(5, 4), world.Pt(5, 1)

	want("the preview", preview(), true)
	g.Order("dig 6,1")
	want("the preview, with a landing marked", preview(), false)
	g.Order("cancel 6,1", order)
	want("why of the plan", why(foot), true)
	g.Finish(400)
	for _, end := range []world.Point{foot, head} {
		want("why of an end", why(end), true)
		want("the notes of an end", strings.Join(g.View().Tile(end).Notes, " "), true)
	}
	g.Order("set ladder 4,1 4,3")
	want("why, beside a ladder", why(foot), false)
}
