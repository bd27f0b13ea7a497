package mapview

import (
	"testing"

	"colony/ai/nav"
	"colony/internal/sim/view"
	"colony/world"
	"colony/world/fixed"
)

func TestAWideBuildingIsDrawnOnTheTilesThatItCovers(t *testing.T) {
	s := newFixture(t, Display{ASCII: true}, ".....", "#...#")
	bench := s.add(benchKind, world.Pt(1, 1))
	bench.Tiles = bench.Kind.Footprint(world.Pt(1, 1))
	s.Names = true
	s.wantRows("  bench   ", "##[====]##")
}

func TestAWideDeckIsDrawnAroundItsPosition(t *testing.T) {
	s := newFixture(t, Display{ASCII: true}, "#...#")
	s.add(benchKind, world.Pt(2, 0)).Deck = true
	s.wantRows("##[====]##")
}

func TestMotionShowsInHalfTilesWithTheLoadInFront(t *testing.T) {
	s := newFixture(t, Display{}, "#...#")
	gnome := s.add(gnomeKind, world.Pt(1, 0))
	gnome.Load = s.catalog.Kinds()[gemKind]
	s.wantRows("▓▓☺♦    ▓▓")
	gnome.Pos.X += fixed.Half
	s.wantRows("▓▓ ☺♦   ▓▓")
	gnome.Pos.X -= fixed.Half
	s.wantRows("▓▓♦☺    ▓▓")
}

func TestEveryStateOfAMarkHasItsOwnGlyphs(t *testing.T) {
	s := newFixture(t, Display{ASCII: true}, "#########")
	for x, blocked := range []string{"", "behind", "unreachable", "would_trap", "no_material", "occupied", "", ""} {
		mark := s.Scene.At(world.Pt(x, 0))
		mark.Order = "dig"
		mark.Blocked = blocked
	}
	s.Scene.At(world.Pt(6, 0)).Forced = true
	s.Scene.At(world.Pt(7, 0)).Priority = 9
	s.wantRows("///./?/!/0/&/F/9##")
}

func TestABuildingIsPreviewedWhole(t *testing.T) {
	s := newFixture(t, Display{ASCII: true}, "...", "...")
	s.Selection = &Selection{
		Area:  world.Span(world.Pt(1, 0), world.Pt(2, 1)),
		Verb:  "build",
		Ghost: &world.Look{ASCII: "/--\\\n[ab]"},
		Whole: true,
		Tiles: []view.PreviewTile{{At: world.Pt(1, 1), Blocked: "no_material"}},
	}
	s.wantRows(`  /--\`, "  [0b]")
}

func TestALookWithoutASCIIFallsBackOnItsInitial(t *testing.T) {
	s := newFixture(t, Display{ASCII: true}, "..")
	s.add(gemKind, world.Pt(0, 0))
	s.add(gemKind, world.Pt(1, 0)).Count = 5
	s.wantRows("g gg")
}

func TestAGrappleLineRunsToItsHook(t *testing.T) {
	s := newFixture(t, Display{ASCII: true}, "....", "....", "....", "....")
	s.add(gnomeKind, world.Pt(0, 3)).Hook = new(world.Pt(3, 0))
	s.wantRows("      J ", "    /   ", "  /     ", "@       ")
}

func TestLightFadesAndRockStopsIt(t *testing.T) {
	s := newFixture(t, Display{Shaded: true}, "....###.........")
	s.add(lampKind, world.Pt(7, 0))
	s.paint()
	light := func(x int) float32 { return s.painter.light.tile(world.Pt(x, 0)).total.Brightness() }
	near, far, walled := light(8), light(11), light(3)
	if near <= far || far <= walled || walled != ambient.Brightness() {
		t.Errorf("light is %v near, %v far, and %v as far but behind rock", near, far, walled)
	}
}

func TestFloorsAreLitAndOpenSoilIsGrassy(t *testing.T) {
	s := newFixture(t, Display{Shaded: true}, " ..", "%%#")
	s.paint()
	if open, roofed := s.pixels(0, 1)[0], s.pixels(1, 1)[0]; open.G <= open.R || roofed.G >= roofed.R {
		t.Errorf("soil is %v under the sky and %v in a room", open, roofed)
	}
	floor, wall := s.pixels(2, 1), s.pixels(2, 0)
	if floor[0].Brightness() <= floor[1].Brightness() || floor[1].Brightness() <= wall[1].Brightness() {
		t.Errorf("the top, the face and the wall behind are %v and %v", floor, wall[1])
	}

	day := s.pixels(0, 0)[0]
	s.Tick = world.TicksPerDay * 8 / 10
	s.paint()
	if s.pixels(0, 0)[0].Brightness() > day.Brightness()/2 || TimeOfDay(s.Tick) != "night" {
		t.Errorf("the sky is %v at %s", s.pixels(0, 0)[0], TimeOfDay(s.Tick))
	}
}

func TestSegmentsAreLetteredByType(t *testing.T) {
	s := newFixture(t, Display{ASCII: true}, "....", "....")
	s.Overlay = SegmentOverlay
	s.DebugScene.Segments = []nav.Segment{
		{Type: &nav.Generator{Move: nav.Walk}, TwoWay: true, Tiles: []world.Point{{X: 1, Y: 1}, {X: 2, Y: 1}}},
		{Type: &nav.Generator{Move: nav.Jump}, Tiles: []world.Point{{X: 2, Y: 1}, {X: 3, Y: 0}}},
	}
	s.wantRows(":-------", ": w wj  ")
}
