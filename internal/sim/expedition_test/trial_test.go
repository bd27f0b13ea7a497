package expedition_test

import (
	"fmt"
	"testing"

	"colony/internal/tools/testgame"
)

const passedTheTrial = "passed the trial"

func enterTrial(t *testing.T, hall int, gift string) *pieceGame {
	t.Helper()
	g := withCrew(t, "trial", hall, gift)
	g.work("connect 1,-1")
	return g
}

func TestTheTrialIsCrossedBySendingTheRightBody(t *testing.T) {
	for _, c := range []struct {
		gift       string
		hall, x, y int
	}{
		{agile, 1, 38, 5}, {charmed, 2, 32, 2}, {grappling, 2, 32, 2}, {grappling, 1, 38, 5}, {grappling, 3, 26, 8}, {grappling, 4, 36, 4},
		{springy, 3, 26, 8}, {booted, 3, 26, 8}, {agile, 4, 36, 4},
	} {
		t.Run(fmt.Sprint(c), func(t *testing.T) {
			g := enterTrial(t, c.hall, c.gift)
			g.sendTheOnlyOne(c.x, c.y, passedTheTrial)
			g.reload()
			g.finishBy(1, 14)
		})
	}
}

func TestTheTrialIsCrossedBySpringboards(t *testing.T) {
	for _, c := range []struct {
		hall    int
		sockets []string
		lever   string
	}{
		{1, []string{"8,5", "24,4", "31,5"}, "38,5"},
		{2, []string{"5,11", "17,8", "29,5"}, "32,2"},
		{4, []string{"8,5", "23,3"}, "36,4"},
	} {
		t.Run(fmt.Sprint(c.hall), func(t *testing.T) {
			g := enterTrial(t, c.hall, "")
			g.wantRefusal("build springboard 7,11", "runes forbid")
			g.wantRefusal("build ladder "+c.sockets[0], "only a springboard")
			for _, socket := range c.sockets {
				g.wantRefusal(fmt.Sprint("move Ada ", c.lever), "")
				g.work("build springboard " + socket)
			}
			g.work("pull " + c.lever)
			g.finishBy(1, 14)
		})
	}
}

func TestASprinterIsLedThroughTheTrialByItsKeys(t *testing.T) {
	g := enterTrial(t, 1, agile)
	g.give("move Ada 3,11")
	g.await("Ada on the updraft", func(r testgame.Report) bool { return r.Who("Ada").Tile[0] == 3 && r.Who("Ada").Tile[1] == g.top+11 })
	g.give("lead Ada")
	const keys = "lsssl" + "ssl" + "sssl" + "ssl" + "ss"
	for _, key := range keys {
		g.Run(30)
		g.give(map[rune]string{'l': "leap right", 's': "step right"}[key])
	}
	g.awaitTile(1, 13, "base:rungs")
}
