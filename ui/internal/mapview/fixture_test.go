package mapview

import (
	"slices"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"colony/internal/sim/view"
	"colony/ui/internal/canvas"
	"colony/ui/internal/screen"
	"colony/world"
)

// fixture is a small scene with a catalog of its own, and a painter to draw it.
type fixture struct {
	*testing.T
	Frame
	catalog *world.Catalog
	painter *Painter
	screen  *screen.Screen
}

// newFixture takes rows of . for a room, a space for sky, # for rock and % for soil.
func newFixture(t *testing.T, display Display, rows ...string) *fixture {
	t.Helper()
	named := func(name string) world.Declared { return world.Declared{Name: name} }
	catalog, err := world.NewCatalog([]world.TileSpec{
		{Declared: named("air")},
		{Declared: named("stone"), Solid: true, Look: world.Look{Glyph: "▓", ASCII: "#", Back: "#707070"}},
		{Declared: named("bedrock"), Solid: true},
		{Declared: named("loam"), Solid: true, Tags: []string{"soil"}, Look: world.Look{ASCII: "%", Back: "#805030"}},
		{Declared: named("brine"), Fluid: &world.FluidSpec{}, Look: world.Look{Glyph: "≈", ASCII: "~"}},
	}, []world.KindSpec{
		{
			Declared: named("gnome"),
			Class:    world.Creature,
			Faction:  world.Colony,
			Look:     world.Look{Glyph: "☺", ASCII: "@"},
		},
		{Declared: named("gem"), Class: world.Item, Look: world.Look{Glyph: "♦"}},
		{Declared: named("lamp"), Class: world.Building, Look: world.Look{ASCII: "i", Light: 8}},
		{Declared: named("bench"), Class: world.Building, Size: world.Pt(3, 1), Look: world.Look{ASCII: "[====]"}},
	})
	if err != nil {
		t.Fatal(err)
	}
	terminal := tcell.NewSimulationScreen("UTF-8")
	if err := terminal.Init(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(terminal.Fini)

	bounds := world.Rect{Max: world.Pt(len(rows[0])-1, len(rows)-1)}
	area := bounds.Grow(Margin)
	s := &fixture{T: t, catalog: catalog, painter: NewPainter(catalog, display), screen: screen.Wrap(terminal, false)}
	s.Frame = Frame{View: bounds, Bounds: bounds, Cursor: area.Min, Tick: world.TicksPerDay / 3}
	s.Scene = view.Scene{Area: area, Cells: make([]view.Cell, area.Width()*area.Height())}
	tiles := catalog.Tiles()
	air, stone, loam := tiles[0], tiles[1], tiles[3]
	legend := map[byte]view.Cell{
		' ': {Tile: air},
		'.': {Tile: air, Back: stone},
		'#': {Tile: stone, Back: stone},
		'%': {Tile: loam},
	}
	for at := range bounds.Points() {
		*s.Scene.At(at) = legend[rows[at.Y][at.X]]
	}
	return s
}

func (s *fixture) add(kind int, at world.Point) *view.Figure {
	s.Scene.Figures = append(s.Scene.Figures, view.Figure{
		ID:     world.ID(len(s.Scene.Figures) + 1),
		Kind:   s.catalog.Kinds()[kind],
		Pos:    at.Foot(),
		Tiles:  at.Around(0),
		Health: 100,
	})
	return &s.Scene.Figures[len(s.Scene.Figures)-1]
}

func (s *fixture) paint() {
	s.screen.Clear()
	s.painter.Paint(canvas.New(s.screen), &s.Frame)
}

// tick paints the scene, and moves on to a copy of it a tick later.
func (s *fixture) tick() {
	s.paint()
	s.Scene.Cells = slices.Clone(s.Scene.Cells)
	s.Scene.Figures = slices.Clone(s.Scene.Figures)
	s.Tick++
}

func (s *fixture) wantRows(want ...string) {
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

func (s *fixture) count(glyph string) (cells int) {
	s.paint()
	for _, c := range s.painter.picture.cells {
		if c.glyph == glyph {
			cells++
		}
	}
	return cells
}

func (s *fixture) pixels(x, y int) [2]canvas.Color {
	return s.painter.picture.at(x*TileWidth, y).pixels
}

// The indexes of the fixture's kinds.
const (
	gnomeKind = iota
	gemKind
	lampKind
	benchKind
)
