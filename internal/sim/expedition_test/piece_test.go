package expedition_test

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"colony/internal/sim"
	"colony/internal/tools/testgame"
	"colony/world"
)

// pieceMod makes a small world whose one barrier is a piece beside its own mirror image, so that
// the piece's columns are the world's whichever way it is laid.
const pieceMod = `
local kind, number, picks = %q, %d, %d
local rows = {}
local piece = colony.declared("barrier", kind).maps[number]
for row in piece:gmatch("%%S+") do
  rows[#rows + 1] = row .. string.rep("X", 16) .. row:reverse()
end
for _, other in ipairs(colony.ids("barrier")) do
  colony.extend("barrier", other, function(barrier)
    barrier.places = { other == kind and 1 or 2 }
    if other == kind then barrier.maps = { table.concat(rows, "\n") } end
  end)
end
colony.world "piece:world" {
  size = { #rows[1], 48 }, names = colony.declared("world", "mountain").names, floor = "bedrock", hearth = "hearth",
  layers = { { tile = "dirt", thickness = 10 }, { tile = "stone", barrier = true, thickness = 4 } },
  founders = { dwarf = 4 },
  supplies = { meal = 30, ale = 30, wood = 80, stone = 20, plank = 4, copper_bar = 4, [picks > 0 and "pick" or "copper_pick"] = 4 },
}
colony.withdraw("action", "base:brawl") -- so that any wound is the barrier's doing
colony.start "piece:start" { world = "piece:world", saga = "base:expedition" }
for _, sort in ipairs { "feature", "event" } do
  for _, id in ipairs(colony.ids(sort)) do
    colony.extend(sort, id, function(thing) thing.starts, thing.sagas = { "classic" }, nil end)
  end
end
`

// pieceGame is a game on one piece of a barrier. Its rows are counted from the barrier's top.
type pieceGame struct {
	*testgame.Game
	top      int
	settlers int
}

func onPiece(t *testing.T, kind string, number int, ironPicks bool, mods ...string) *pieceGame {
	t.Helper()
	picks := 0
	if ironPicks {
		picks = 1
	}
	source := fmt.Sprintf(pieceMod, kind, number, picks) + strings.Join(mods, "\n")
	options := sim.Options{Seed: 1, Start: "piece:start", Difficulty: "peaceful", Mods: []string{testgame.Write(t, "piece.lua", source)}}
	g := &pieceGame{Game: testgame.New(t, options)}
	g.CheckEvery = 50
	g.top = g.View().Report().Barriers[0].Top
	g.settlers = g.View().Overview().Population
	return g
}

var rowOfTile = regexp.MustCompile(`,-?\d+`)

// give gives commands, which must be accepted.
func (g *pieceGame) give(lines ...string) {
	for _, line := range lines {
		g.Order(g.placed(line))
	}
}

func (g *pieceGame) placed(line string) string {
	return rowOfTile.ReplaceAllStringFunc(line, func(row string) string {
		y, _ := strconv.Atoi(row[1:]) // the pattern matches only numbers
		return fmt.Sprintf(",%d", g.top+y)
	})
}

// work gives commands, and waits until they are carried out.
func (g *pieceGame) work(lines ...string) {
	g.give(lines...)
	g.await(strings.Join(lines, "; "), func(r testgame.Report) bool { return len(r.Orders) == 0 })
}

// await runs until something holds, with everyone unhurt and able to get home all the while.
func (g *pieceGame) await(what string, holds func(testgame.Report) bool) {
	const patience, stride = 6000, 20
	for range patience / stride {
		r := g.Wait(stride)
		g.wantAllWell(r)
		if holds(r) {
			return
		}
	}
	g.Failf("waited in vain for: %s", what)
}

func (g *pieceGame) wantAllWell(r testgame.Report) {
	well := 0
	for _, c := range r.Creatures {
		if c.Kind == "dwarf" && c.Health == 100 && !c.Stranded {
			well++
		}
	}
	if well < g.settlers {
		g.Failf("someone is hurt, stranded or dead")
	}
}

// awaitTile runs until a tile, or else the fluid in it, is of some kind.
func (g *pieceGame) awaitTile(x, y int, name string) {
	g.await(fmt.Sprintf("%s at %d,%d", name, x, y), func(testgame.Report) bool { return g.substance(x, y) == name })
}

func (g *pieceGame) substance(x, y int) string {
	p := world.Pt(x, g.top+y)
	scene := g.View().Scene(p.Around(0))
	switch c := scene.At(p); {
	case c.Fill.Level > 0:
		return c.Fill.Fluid.Name
	case c.Tile == nil:
		return ""
	default:
		return c.Tile.Name
	}
}

func (g *pieceGame) why(x, y int) string {
	why, err := g.View().Why(world.Pt(x, g.top+y))
	if err != nil {
		g.Failf("why: %v", err)
	}
	return why
}

func (g *pieceGame) reload() { g.Game = g.Reloaded() }

func (g *pieceGame) crossed() bool { return g.View().Report().Barriers[0].Crossed }

// finishBy sinks the last of a shaft, which must take the colony across.
func (g *pieceGame) finishBy(x, y int) {
	bottom := g.View().Report().Barriers[0].Bottom - g.top
	g.work(fmt.Sprintf("shaft %d,%d %d,%d", x, y, x, bottom+4))
	g.await("a crossing", func(testgame.Report) bool { return g.crossed() })
}

func TestAPlainShaftPassesNoWetBarrier(t *testing.T) {
	for _, c := range testgame.Sample([]struct {
		kind          string
		piece, column int
	}{
		{"aquifer", 1, 21}, {"aquifer", 1, 18}, {"aquifer", 2, 7},
		{"magma_sill", 1, 11}, {"magma_sill", 3, 13},
		{"glacier", 1, 10}, {"glacier", 4, 5},
	}, 3) {
		t.Run(fmt.Sprint(c), func(t *testing.T) {
			g := onPiece(t, c.kind, c.piece, true)
			g.work(fmt.Sprintf("connect %d,-1", c.column))
			shaft := fmt.Sprintf("shaft %d,0 %d,17", c.column, c.column)
			g.give(shaft)
			g.wantAllWell(g.Wait(1500))
			g.give(shaft + " force")
			g.Run(2500)
			if g.crossed() {
				g.Failf("a shaft has passed it")
			}
		})
	}
}
