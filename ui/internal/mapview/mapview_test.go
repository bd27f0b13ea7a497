package mapview

import (
	"slices"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"colony/ai/nav"
	"colony/internal/sim"
	"colony/ui/internal/canvas"
	"colony/ui/internal/screen"
	"colony/world"
	"colony/world/fixed"
)

// stage is a scene made by hand, from things that no real game has.
type stage struct {
	*testing.T
	Frame
	catalog *world.Catalog
	painter *Painter
	screen  *screen.Screen
}

// newStage takes rows of . for a room, a space for sky, # for rock and % for soil.
func newStage(t *testing.T, display Display, rows ...string) *stage {
	t.Helper()
	named := func(name string) world.Declared { return world.Declared{Name: name} }
	catalog, err := world.NewCatalog([]world.TileSpec{
		{Declared: named("air")},
		{Declared: named("stone"), Solid: true, Look: world.Look{Glyph: "▓", ASCII: "#", Back: "#707070"}},
		{Declared: named("bedrock"), Solid: true},
		{Declared: named("loam"), Solid: true, Tags: []string{"soil"}, Look: world.Look{ASCII: "%", Back: "#805030"}},
		{Declared: named("brine"), Fluid: &world.FluidSpec{}, Look: world.Look{Glyph: "≈", ASCII: "~"}},
	}, []world.KindSpec{
		{Declared: named("gnome"), Class: world.Creature, Faction: world.Colony, Look: world.Look{Glyph: "☺", ASCII: "@"}},
		{Declared: named("gem"), Class: world.Item, Look: world.Look{Glyph: "♦"}},
		{Declared: named("lamp"), Class: world.Building, Look: world.Look{ASCII: "i", Light: 8}},
		{Declared: named("bench"), Class: world.Building, Size: world.Pt(3, 1), Look: world.Look{ASCII: "[====]"}},
	})
	terminal := tcell.NewSimulationScreen("UTF-8")
	if err != nil || terminal.Init() != nil {
		t.Fatal("cannot set the stage: ", err)
	}
	t.Cleanup(terminal.Fini)

	bounds := world.Rect{Max: world.Pt(len(rows[0])-1, len(rows)-1)}
	area := bounds.Grow(Margin)
	s := &stage{T: t, catalog: catalog, painter: NewPainter(catalog, display), screen: screen.Wrap(terminal, false)}
	s.Frame = Frame{View: bounds, Bounds: bounds, Cursor: area.Min, Tick: world.TicksPerDay / 3}
	s.Scene = sim.Scene{Area: area, Cells: make([]sim.Cell, area.Width()*area.Height())}
	tiles := catalog.Tiles()
	for at := range bounds.Points() {
		*s.Scene.At(at) = map[byte]sim.Cell{
			' ': {Tile: tiles[0]}, '.': {Tile: tiles[0], Back: tiles[1]}, '#': {Tile: tiles[1], Back: tiles[1]}, '%': {Tile: tiles[3]},
		}[rows[at.Y][at.X]]
	}
	return s
}

func (s *stage) add(kind int, at world.Point) *sim.Figure {
	s.Scene.Figures = append(s.Scene.Figures, sim.Figure{
		ID: world.ID(len(s.Scene.Figures) + 1), Kind: s.catalog.Kinds()[kind], Pos: at.Foot(), Tiles: at.Around(0), Health: 100,
	})
	return &s.Scene.Figures[len(s.Scene.Figures)-1]
}

func (s *stage) paint() {
	s.screen.Clear()
	s.painter.Paint(canvas.New(s.screen), &s.Frame)
}

func (s *stage) shows(want ...string) {
	s.Helper()
	s.paint()
	got := make([]string, s.View.Height())
	for y := range got {
		for x := range s.View.Width() * TileWidth {
			glyph, _, _ := s.screen.Get(x, y)
			got[y] += glyph
		}
	}
	if !slices.Equal(got, want) {
		s.Errorf("got\n%s\nwant\n%s", strings.Join(got, "|\n"), strings.Join(want, "|\n"))
	}
}

func (s *stage) pixels(x, y int) [2]canvas.Color { return s.painter.picture.at(x*TileWidth, y).pixels }

func TestAWideBuildingIsDrawnOnTheTilesThatItCovers(t *testing.T) {
	s := newStage(t, Display{ASCII: true}, ".....", "#...#")
	bench := s.add(3, world.Pt(1, 1))
	bench.Tiles, s.Names = bench.Kind.Footprint(world.Pt(1, 1)), true
	s.shows("  bench   ", "##[====]##")
}

func TestMotionShowsInHalfTilesWithTheLoadInFront(t *testing.T) {
	s := newStage(t, Display{}, "#...#")
	gnome := s.add(0, world.Pt(1, 0))
	gnome.Load = s.catalog.Kinds()[1]
	s.shows("▓▓☺♦    ▓▓")
	gnome.Pos.X += fixed.Half
	s.shows("▓▓ ☺♦   ▓▓")
	gnome.Pos.X -= fixed.Half
	s.shows("▓▓♦☺    ▓▓")
}

func TestEveryStateOfAMarkHasItsOwnGlyphs(t *testing.T) {
	s := newStage(t, Display{ASCII: true}, "#########")
	for x, blocked := range []string{"", "behind", "unreachable", "would_trap", "no_material", "occupied", "", ""} {
		mark := s.Scene.At(world.Pt(x, 0))
		mark.Order, mark.Blocked = "dig", blocked
	}
	s.Scene.At(world.Pt(6, 0)).Forced = true
	s.Scene.At(world.Pt(7, 0)).Priority = 9
	s.shows("///./?/!/0/&/F/9##")
}

func TestABuildingIsPreviewedWhole(t *testing.T) {
	s := newStage(t, Display{ASCII: true}, "...", "...")
	s.Selection = &Selection{
		Area: world.Span(world.Pt(1, 0), world.Pt(2, 1)), Verb: "build", Ghost: &world.Look{ASCII: "/--\\\n[ab]"}, Whole: true,
		Tiles: []sim.PreviewTile{{At: world.Pt(1, 1), Blocked: "no_material"}},
	}
	s.shows(`  /--\`, "  [0b]")
}

func TestALookWithoutASCIIFallsBackOnItsInitial(t *testing.T) {
	s := newStage(t, Display{ASCII: true}, "..")
	s.add(1, world.Pt(0, 0))
	s.add(1, world.Pt(1, 0)).Count = 5
	s.shows("g gg")
}

func TestAGrappleLineRunsToItsHook(t *testing.T) {
	s := newStage(t, Display{ASCII: true}, "....", "....", "....", "....")
	s.add(0, world.Pt(0, 3)).Hook = new(world.Pt(3, 0))
	s.shows("      J ", "    /   ", "  /     ", "@       ")
}

func TestLightFadesAndRockStopsIt(t *testing.T) {
	s := newStage(t, Display{Shaded: true}, "....###.........")
	s.add(2, world.Pt(7, 0))
	s.paint()
	light := func(x int) float32 { return s.painter.light.tile(world.Pt(x, 0)).total.Brightness() }
	if near, far, walled := light(8), light(11), light(3); near <= far || far <= walled || walled != ambient.Brightness() {
		t.Errorf("light is %v near, %v far, and %v as far but behind rock", near, far, walled)
	}
}

func TestFloorsAreLitAndOpenSoilIsGrassy(t *testing.T) {
	s := newStage(t, Display{Shaded: true}, " ..", "%%#")
	s.paint()
	if open, roofed := s.pixels(0, 1)[0], s.pixels(1, 1)[0]; open.G <= open.R || roofed.G >= roofed.R {
		t.Errorf("soil is %v under the sky and %v in a room", open, roofed)
	}
	if floor, wall := s.pixels(2, 1), s.pixels(2, 0); floor[0].Brightness() <= floor[1].Brightness() || floor[1].Brightness() <= wall[1].Brightness() {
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
	s := newStage(t, Display{ASCII: true}, "....", "....")
	s.Overlay = SegmentOverlay
	s.Workings.Segments = []nav.Segment{
		{Type: &nav.Generator{Move: nav.Walk}, TwoWay: true, Tiles: []world.Point{{X: 1, Y: 1}, {X: 2, Y: 1}}},
		{Type: &nav.Generator{Move: nav.Jump}, Tiles: []world.Point{{X: 2, Y: 1}, {X: 3, Y: 0}}},
	}
	s.shows(":-------", ": w wj  ")
}
