package expedition_test

import (
	"strings"
	"testing"
)

func TestTheSillIsCrossedByPumpingWaterOntoTheShallows(t *testing.T) {
	g := onPiece(t, "magma_sill", 4, false)
	g.work("connect 14,-1")
	g.work("shaft 14,0 14,4")
	g.work("build pump 5,2 13,5")
	g.reload()
	g.awaitTile(5, 2, "air")
	g.finishBy(14, 5)
}

func TestTheSillIsCrossedByLettingWaterRunOntoTheShallows(t *testing.T) {
	g := onPiece(t, "magma_sill", 1, false)
	g.work("connect 10,-1")
	g.work("shaft 10,0 10,4")
	g.work("dig 9,2 force")
	g.reload()
	g.awaitTile(11, 6, "obsidian")
	g.finishBy(10, 5)
}

func TestTheSillIsCrossedByDrainingABasin(t *testing.T) {
	g := onPiece(t, "magma_sill", 2, false)
	g.work("connect 12,-1")
	g.work("dig 6,-1 12,-1", "shaft 12,0 12,7")
	g.work("dig 10,7 force")
	g.reload()
	g.awaitTile(9, 7, "air")
	g.finishBy(6, 0)
}

func TestTheSillIsCrossedByACausewayToAPillar(t *testing.T) {
	g := onPiece(t, "magma_sill", 3, false)
	g.work("connect 3,-1")
	g.work("shaft 3,0 3,4")
	if err := g.Try("%s", g.placed("build platform 5,5 11,5")); err == nil || !strings.Contains(err.Error(), "heat") {
		g.Failf("platforms over the lava: %v", err)
	}
	g.work("build wall 5,5 11,5")
	g.reload()
	g.finishBy(13, 5)
}

func TestTheSillIsCrossedByGrappleToAPillar(t *testing.T) {
	g := onPiece(t, "magma_sill", 3, false, `colony.extend("world", "piece:world", { supplies = { grapple = 4 } })`)
	g.work("connect 3,-1")
	g.work("shaft 3,0 3,4")
	g.reload()
	g.finishBy(13, 5)
}

func TestNoDamCanBeBuiltInTheSillsLava(t *testing.T) {
	g := onPiece(t, "magma_sill", 1, false)
	g.work("connect 11,-1")
	if err := g.Try("%s", g.placed("build wall 10,6 12,6")); err == nil || !strings.Contains(err.Error(), "slag") {
		g.Failf("walls in the lava: %v", err)
	}
}
