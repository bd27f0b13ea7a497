package expedition_test

import (
	"strings"
	"testing"

	"colony/internal/tools/testgame"
)

func TestTheShaleFieldIsCrossedByAProppedGallery(t *testing.T) {
	g := withCrew(t, "shale_field", 1, "")
	g.work("connect 4,-1")
	g.work("shaft 4,0 4,9")
	g.give("dig 5,9 26,9")
	g.awaitTile(9, 9, "air")
	g.wantAllWell(g.Wait(200))
	if why := g.why(10, 9); !strings.Contains(why, "prop") {
		g.Failf("the gallery should wait for a prop, and says %q", why)
	}
	g.wantRefusal("build ladder 7,9", "only in a dyke")
	g.reload()
	g.work("build prop 9,9", "build prop 15,9", "build prop 21,9")
	g.finishBy(26, 10)
}

func TestTheShaleFieldIsCrossedByAZigzagWithNoProps(t *testing.T) {
	g := withCrew(t, "shale_field", 3, "")
	g.work("connect 5,-1")
	g.work("shaft 5,0 5,9")
	g.work("dig 6,9 9,9", "dig 9,8 13,8", "dig 13,9 16,9", "dig 16,8 18,8", "dig 18,9 22,9", "dig 22,8 24,8", "dig 24,9")
	g.finishBy(24, 10)
}

func TestTheShaleFieldIsCrossedByDroppingAHallsRoof(t *testing.T) {
	for _, gift := range []string{agile, grappling} {
		t.Run(gift, func(t *testing.T) {
			g := withCrew(t, "shale_field", 4, gift)
			g.work("connect 4,-1")
			g.work("shaft 4,0 4,7")
			if able := g.able(13, 7); len(able) != 1 {
				g.Failf("one should be able to get to the prop, and %v are", able)
			}
			g.give("remove 13,7")
			g.wantAllWell(g.Wait(200))
			if why := g.why(13, 7); !strings.Contains(why, "force") {
				g.Failf("the prop should wait to be forced, and says %q", why)
			}
			g.give("remove 13,7 force")
			g.Until("the prop is gone", 1000, func(testgame.Report) bool { return g.substance(13, 7) == "air" })
			g.reload()
			g.Run(120)
			for step := range 4 {
				if g.substance(9+step, 9+step) != "scree" || g.substance(9+step, 8+step) != "air" {
					g.Failf("step %d is missing", step)
				}
			}
			g.finishBy(15, 13)
		})
	}
}
