package script_test

import (
	"strings"
	"testing"

	"colony/internal/sim/command"
	"colony/internal/sim/view"
	"colony/internal/tools/testgame"
)

const galleryMap = `
	XXXXXXXXXX
	X........X
	XA.......X
	X##$#####X
	XXXXXXXXXX`

const polishMod = `
	colony.tile "my:polished" { letter = "p", solid = true }
	colony.order "my:polish" {
		key = "P", doing = "polishing", tiles = { "stone" }, work = 2, becomes = "my:polished", yields = { stone = 1 },
		applies = function(tile) return tile[1] <= 4 end,
		why = function(tile) return tile[1] == 4 and colony.count "torch" == 0 and "It needs light." end,
		done = function(self, event) say(self, event.tile, colony.tile_at(event.tile)) end,
	}`

func preview(t *testing.T, g *testgame.Game, line string) view.Preview {
	t.Helper()
	parsed, err := command.Parse(line)
	if err != nil {
		t.Fatal(err)
	}
	return g.Preview(parsed)
}

func TestAKindOfOrderIsPreviewedHeldAndDone(t *testing.T) {
	t.Parallel()
	g := modded(t, galleryMap, "", polishMod)
	if kinds := g.Game.View().OrderKinds(); len(kinds) != 1 || kinds[0].Key != "P" || kinds[0].Label != "polish" {
		t.Errorf("the kinds of order are %+v", kinds)
	}
	if tiles := preview(t, g, "order polish 2,2 8,3").Tiles; len(tiles) != 2 || tiles[0].Blocked != "" || tiles[1].Blocked == "" {
		t.Errorf("the preview is %+v; want 2,3 free and 4,3 held", tiles)
	}
	g.Order("order polish 2,2 8,3")
	r := g.Wait(60)
	why, _ := g.View().Why(preview(t, g, "cancel 4,3").Tiles[0].At)
	if r.At(2, 3) != "p" || r.At(4, 3) != "#" || !strings.Contains(why, "It needs light.") {
		g.Failf("the mark at 4,3 says %q", why)
	}
	g.Order("spawn torch 7,2")
	r = g.Finish(100)
	if r.Count("stone") != 2 {
		g.Failf("it yielded %d stone", r.Count("stone"))
	}
	wantSaid(t, g, "Ada {2,3} my:polished", "Ada {4,3} my:polished")
}

func TestTwinsWithAKindOfOrder(t *testing.T) {
	t.Parallel()
	g := modded(t, galleryMap, "", polishMod)
	g.Order("order polish 4,3", "spawn torch 7,2")
	g.Run(11) // the hold is reviewed soon after
	runTwins(t, g, 18, map[int][]string{12: {"order polish 2,3"}})
	if len(said(g)) != 2 {
		g.Failf("too little happened: %q", said(g))
	}
}

func TestAPreviewCanChangeNothing(t *testing.T) {
	t.Parallel()
	mistakes := []mistake{
		{`applies = function() storage.asked = true end`, "may only peek"},
		{`applies = function() colony.entity("Ada").memory.asked = true end`, "may only peek"},
		{`applies = function() return colony.random() end`, "cannot draw lots"},
		{`applies = function(tile) colony.set_tile(tile, "air") end`, "cannot change the world"},
		{`applies = function() while true do end end`, "endless loop"},
		{`why = function() return 5 end`, "expected a sentence, or nil"},
	}
	g := modded(t, galleryMap, "", onePerLine(`colony.order "line%d" { %s }`, mistakes))
	before := g.Digest()
	for i, kind := range g.Game.View().OrderKinds() {
		line := "order " + kind.Name + " 2,3"
		place := "mod1.lua:" + strings.TrimPrefix(kind.Name, "line") + ": "
		wantError(t, g.Try("%s", line), place, mistakes[i].want, preview(t, g, line).Refusal)
	}
	if len(g.Game.View().OrderKinds()) != len(mistakes) || g.Digest() != before {
		t.Error("a refused order has changed the game")
	}
}

func TestAnOrderWhoseWhyFailsWaitsAndSaysSo(t *testing.T) {
	t.Parallel()
	g := modded(t, galleryMap, "", `colony.order "carve" { work = 999, why = function() assert(colony.tick() == 0, "oops") end }`)
	g.Order("order carve 2,3")
	g.Run(50)
	wantFailure(t, g, 1, "oops")
	why, _ := g.View().Why(preview(t, g, "cancel 2,3").Tiles[0].At)
	if !strings.Contains(why, "switched off") || g.Wait(0).OrderAt(2, 3).Worker != 0 {
		g.Failf("the mark says %q", why)
	}
}

func TestAMistakeInAKindOfOrderIsNamed(t *testing.T) {
	t.Parallel()
	wantEachRefused(t, []mistake{
		{`colony.order "o" { key = "ab" }`, "one character"},
		{`colony.order "dig" {}`, "built in"},
		{`colony.order "o" { tiles = { "ston" } }`, `did you mean "stone"?`},
		{`colony.order "o" { becomes = "ari" }`, `did you mean "air"?`},
	})
}
