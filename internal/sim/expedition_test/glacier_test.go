package expedition_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"colony/internal/sim/view"
	"colony/internal/tools/testgame"
)

func TestTheGlacierIsCrossedByCuttingSteps(t *testing.T) {
	g := onPiece(t, "glacier", 2, false)
	g.work("connect 12,-1")
	var steps []string
	for step := range 6 {
		steps = append(steps, fmt.Sprintf("dig %d,%d %d,%d", 12+step, 2*step-1, 13+step, 2*step))
	}
	g.give(steps...)
	g.await("someone to slither", func(testgame.Report) bool { return slithers(g) })
	g.reload()
	g.work()
	g.finishBy(18, 11)
}

func slithers(g *pieceGame) bool {
	return slices.ContainsFunc(g.View().Colonists(), func(c view.Creature) bool {
		return strings.Contains(fmt.Sprint(c.Traits), "slither")
	})
}

func TestTheGlacierIsCrossedByMeltingAShaftAndPumpingItOut(t *testing.T) {
	g := onPiece(t, "glacier", 2, false)
	g.work("connect 6,-1")
	g.work("dig 6,-1 13,-1", "shaft 8,0")
	g.work("build fire_pot 13,-1")
	g.reload()
	g.awaitTile(13, 10, "water")
	g.work("remove 13,-1", "build pump 13,10 8,1")
	g.awaitTile(13, 10, "air")
	g.finishBy(13, 0)
}

func TestTheGlacierIsCrossedByMeltingAShaftThatDrainsItself(t *testing.T) {
	g := onPiece(t, "glacier", 3, false)
	g.work("connect 7,-1")
	g.work("dig 7,-1 10,-1")
	g.work("build fire_pot 10,-1")
	g.awaitTile(10, 6, "air")
	g.work("remove 10,-1")
	g.finishBy(10, 0)
}

func TestTheGlacierIsCrossedInCleatsByACrevasse(t *testing.T) {
	g := onPiece(t, "glacier", 1, false)
	g.work("connect 9,-1")
	g.work("dig 9,-1 13,-2", "shaft 9,0")
	g.work("build forge 11,-1")
	g.give("shaft 13,11 13,14")
	g.wantAllWell(g.Wait(600))
	if g.crossed() {
		g.Failf("the crevasse is climbed without cleats")
	}
	g.give("craft cleats 4")
	g.reload()
	g.await("a crossing", func(testgame.Report) bool { return g.crossed() })
}

func TestTheFirePotWaitsForWhoeverIsBelow(t *testing.T) {
	g := onPiece(t, "glacier", 2, false)
	g.work("connect 7,-1")
	g.work("dig 7,-1 11,-1", "shaft 9,0")
	name := g.View().Colonists()[0].Name
	g.give("move " + name + " 9,2")
	g.await("the move", func(r testgame.Report) bool { return r.Who(name).Tile[1] == g.top+2 })
	g.give("lead " + name)
	g.work("build fire_pot 11,-1")
	g.Run(300)
	if why := g.why(11, -1); !strings.Contains(why, name) || g.substance(11, 1) != "base:blue_ice" {
		g.Failf("the fire pot says %q, over %s", why, g.substance(11, 1))
	}
	g.give("lead off", "move "+name+" 10,-1")
	g.awaitTile(11, 1, "water")
}
