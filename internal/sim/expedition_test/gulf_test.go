package expedition_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"colony/internal/tools/testgame"
	"colony/world"
)

// plainCrew is a mod in which nobody is born a jumper, and the first settler is called Ada.
// It takes a statement that sets her apart.
const plainCrew = `
colony.extend("trait", "agile", { chance = 0 })
colony.extend("trait", "springy", { chance = 0 })
colony.handler "piece:crew" {
  on = "start",
  run = function()
    local ada = colony.all("settler")[1]
    ada:rename("Ada")
    %s
  end,
}`

const (
	agile     = `ada:gain("agile")`
	springy   = `ada:gain("springy")`
	grappling = `colony.spawn("grapple", ada)`
	charmed   = `colony.spawn("hare_charm", ada)`
	booted    = `colony.spawn("boots", ada)`
)

func withCrew(t *testing.T, kind string, piece int, gift string) *pieceGame {
	t.Helper()
	return onPiece(t, kind, piece, false, fmt.Sprintf(plainCrew, gift))
}

// able lists those who have a route to a tile.
func (g *pieceGame) able(x, y int) (names []string) {
	for _, c := range g.View().Colonists() {
		if route, _ := g.View().Route(c.ID, world.Pt(x, g.top+y)); route != nil {
			names = append(names, c.Name)
		}
	}
	return names
}

// sendTheOnlyOne moves the one settler who can get to a tile, and waits for a line of the log.
func (g *pieceGame) sendTheOnlyOne(x, y int, feat string) {
	names := g.able(x, y)
	if len(names) != 1 {
		g.Failf("one should be able to get to %d,%d, and %v are", x, y, names)
	}
	g.give(fmt.Sprintf("move %s %d,%d", names[0], x, y))
	g.Until(feat, 1000, func(r testgame.Report) bool { return strings.Contains(fmt.Sprint(r.Log), names[0]+" has "+feat) })
}

func (g *pieceGame) wantRefusal(line, words string) {
	if err := g.Try("%s", g.placed(line)); err == nil || !strings.Contains(err.Error(), words) {
		g.Failf("%q should be refused with %q, and got %v", line, words, err)
	}
}

const fixedALine = "fixed a line across the gulf"

func TestTheGulfIsCrossedByALineThatAJumperFixes(t *testing.T) {
	for _, c := range []struct {
		gift                string
		piece, pier, anchor int
	}{{agile, 1, 5, 15}, {charmed, 1, 5, 15}, {grappling, 2, 5, 17}, {agile, 4, 27, 37}} {
		t.Run(fmt.Sprint(c), func(t *testing.T) {
			g := withCrew(t, "gulf", c.piece, c.gift)
			g.work(fmt.Sprintf("connect %d,-1", c.pier))
			g.work(fmt.Sprintf("shaft %d,0 %d,7", c.pier, c.pier))
			g.wantRefusal(fmt.Sprintf("build platform %d,8", c.pier+4), "holds in the void")
			g.sendTheOnlyOne(c.anchor, 7, fixedALine)
			g.reload()
			g.finishBy(c.anchor+1, 8)
		})
	}
}

func TestAnAnchorCanBePulledLikeALever(t *testing.T) {
	g := withCrew(t, "gulf", 1, agile)
	g.work("connect 5,-1")
	g.work("shaft 5,0 5,7", "pull 15,7")
	g.finishBy(16, 8)
}

func TestTheGulfIsCrossedByALineThatIsFixedAfterADropFromTheRoof(t *testing.T) {
	for _, gift := range []string{springy, booted} {
		t.Run(gift, func(t *testing.T) {
			g := withCrew(t, "gulf", 2, gift)
			g.work("connect 5,-1")
			g.work("shaft 5,0 5,7", "dig 5,-1 16,-1", "shaft 16,0 16,1")
			g.sendTheOnlyOne(17, 7, fixedALine)
			g.finishBy(18, 8)
		})
	}
}

func TestTheGulfIsCrossedByARampOfSand(t *testing.T) {
	g := withCrew(t, "gulf", 3, "")
	g.work("connect 12,-1")
	g.work("shaft 12,0 12,1")
	g.awaitTile(12, 8, "sand")
	twin := g.Reloaded()
	g.Run(200)
	twin.Run(200)
	if g.Digest() != twin.Digest() {
		g.Failf("the sand pours differently after a load")
	}
	g.awaitTile(12, 3, "sand")
	g.finishBy(23, 13)
	if slices.Contains([]string{g.substance(12, 2), g.substance(2, 12), g.substance(22, 12)}, "sand") {
		g.Failf("the heap is too large")
	}
}

func TestTheGulfIsCrossedByALift(t *testing.T) {
	g := withCrew(t, "gulf", 3, `colony.spawn("winch", ada)`)
	g.work("connect 6,-1")
	g.work("shaft 6,0 6,1", "dig 7,1")
	g.work("build lift 7,1 7,12")
	g.reload()
	g.finishBy(8, 13)
	if r := g.Wait(20); logHas("Goal failed")(r) || !logHas("Goal met: Span the gulf")(r) {
		t.Errorf("a lift should meet the goal of spanning the gulf, and the log is %v", r.Log)
	}
}

func TestAPlainShaftPassesNoDryBarrier(t *testing.T) {
	for _, c := range []struct {
		kind          string
		piece, column int
	}{
		{"gulf", 1, 5}, {"gulf", 1, 16}, {"gulf", 3, 7},
		{"shale_field", 1, 4}, {"shale_field", 1, 26}, {"shale_field", 4, 15},
		{"trial", 1, 1}, {"trial", 2, 9},
	} {
		t.Run(fmt.Sprint(c), func(t *testing.T) {
			g := withCrew(t, c.kind, c.piece, "")
			g.work(fmt.Sprintf("connect %d,-1", c.column))
			shaft := fmt.Sprintf("shaft %d,0 %d,17", c.column, c.column)
			g.give(shaft)
			g.wantAllWell(g.Wait(1200))
			g.give(shaft + " force")
			g.Run(1200)
			if g.crossed() {
				g.Failf("a shaft has passed it")
			}
		})
	}
}
