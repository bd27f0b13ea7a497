package mapview

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"colony/internal/sim/view"
	"colony/internal/tools/testgame"
	"colony/ui/internal/screen"
	"colony/world"
)

func baseCatalog(t *testing.T) *world.Catalog {
	return testgame.Scenario(t, "XXX\nX.X\nXXX", "").Game.Catalog()
}

func TestNoTwoThingsLookAlikeWithoutColour(t *testing.T) {
	catalog := baseCatalog(t)
	for _, display := range []Display{{}, {ASCII: true}} {
		owners := map[string]string{}
		claim := func(name string, rows ...[]string) {
			var lines []string
			for _, row := range rows {
				lines = append(lines, strings.TrimRight(joinGlyphs(row), " "))
			}
			picture := strings.Join(lines, "\n")
			if other := owners[picture]; other != "" && other != name && picture != "" {
				t.Errorf("%s and %s are both %q", other, name, picture)
			}
			owners[picture] = name
		}
		for _, tile := range catalog.Tiles() {
			claim("the tile "+tile.Name, newTileStyle(tile, display).glyphs)
		}
		for _, kind := range catalog.Kinds() {
			s := newGlyphGrid(kind.Look, display)
			claim(kind.Name, s.rows...)
			if kind.Class == world.Item {
				claim(kind.Name, s.tileOf(0, 0)) // a pile
			}
		}
	}
}

// fewColours is a terminal that claims only so many.
type fewColours struct {
	tcell.SimulationScreen
	colors int
}

func (f fewColours) Colors() int { return f.colors }

// shownOn paints the fixture on a terminal with so many colours, and returns that.
func (s *fixture) shownOn(colors int, light bool) tcell.Screen {
	terminal := fewColours{tcell.NewSimulationScreen("UTF-8"), colors}
	if err := terminal.Init(); err != nil {
		s.Fatal(err)
	}
	s.Cleanup(terminal.Fini)
	terminal.SetSize(s.View.Width()*CloseWidth, s.View.Height()*CloseHeight)
	s.screen = screen.Wrap(terminal, false)
	s.screen.SetAppearance(screen.Appearance{Light: light})
	s.painter = NewPainter(s.catalog, Display{Shaded: s.screen.Shaded(), Light: light})
	s.paint()
	s.screen.Show()
	return terminal
}

// luminance is WCAG's.
func luminance(color tcell.Color) float64 {
	linear := func(channel int32) float64 { return math.Pow((float64(channel)/255+0.055)/1.055, 2.4) }
	r, g, b := color.RGB()
	return 0.2126*linear(r) + 0.7152*linear(g) + 0.0722*linear(b)
}

func contrastOf(style tcell.Style) float64 {
	fore, back, _ := style.Decompose()
	a, b := luminance(fore)+0.05, luminance(back)+0.05
	return max(a, b) / min(a, b)
}

func TestEveryOreAndItemStandsOutFromItsGround(t *testing.T) {
	catalog := baseCatalog(t)
	ores := slices.DeleteFunc(slices.Clone(catalog.Tiles()), func(tile *world.Tile) bool { return drawModeOf(tile) != drawOre })
	items := slices.DeleteFunc(slices.Clone(catalog.Kinds()), func(kind *world.Kind) bool { return kind.Class != world.Item })
	for _, ground := range []string{"sky", "stone", "dirt", "ice", "basalt", "base:snow"} {
		// A row of items, and under it a row of ores.
		s := newFixture(t, Display{}, strings.Repeat(".", len(items)), strings.Repeat("#", len(items)))
		s.catalog = catalog
		back, _ := catalog.Tile(ground) // the sky has none
		for x, item := range items {
			*s.Scene.At(world.Pt(x, 0)) = view.Cell{Tile: catalog.Tiles()[0], Back: back}
			*s.Scene.At(world.Pt(x, 1)) = view.Cell{Tile: ores[x%len(ores)], Back: back}
			s.add(item.Index, world.Pt(x, 0))
		}
		for colors, least := range map[int]float64{screen.TrueColor: 3, 256: 2.5, 16: 2.5} {
			for _, light := range []bool{false, true} {
				terminal := s.shownOn(colors, light)
				for x, item := range items {
					for y, name := range []string{item.Name, ores[x%len(ores)].Name} {
						if _, style, _ := terminal.Get(x*TileWidth, y); contrastOf(style) < least {
							t.Errorf("%s on %s in %d colours, light %t: contrast %.1f", name, ground, colors, light, contrastOf(style))
						}
					}
				}
			}
		}
	}
}

func TestColonistsColoursStayApartAndLegible(t *testing.T) {
	s := newFixture(t, Display{}, strings.Repeat(".", view.ColonistColors))
	for x := range view.ColonistColors {
		f := s.add(gnomeKind, world.Pt(x, 0))
		f.Name, f.Faction, f.Color = "Ada", world.Colony, x+1
	}
	for _, colors := range []int{screen.TrueColor, 256} {
		for _, light := range []bool{false, true} {
			terminal := s.shownOn(colors, light)
			seen := map[tcell.Color]bool{}
			for x := range view.ColonistColors {
				_, style, _ := terminal.Get(x*TileWidth, 0)
				_, back, _ := style.Decompose()
				if seen[back] || back.Hex() != int32(colonistColors[x]) || contrastOf(style) < 2.5 {
					t.Errorf("colour %d in %d colours, light %t: %06x, contrast %.1f", x+1, colors, light, back.Hex(), contrastOf(style))
				}
				seen[back] = true
			}
		}
	}
}

func TestTheLightThemeCoversTheMapAtEveryZoom(t *testing.T) {
	for _, zoom := range []Zoom{Close, Near, Far, Whole} {
		for _, colors := range []int{screen.TrueColor, 256, 16} {
			s := newFixture(t, Display{}, "      ", "%%%%%%", "#....#", "######")
			s.Tick = world.TicksPerDay * 4 / 5 // at night
			s.Lens = Lens{Zoom: zoom, Stride: 1}
			s.Minimap = view.Minimap{Area: s.View, Stride: 1}
			for at := range s.View.Points() {
				s.Minimap.Samples = append(s.Minimap.Samples, *s.Scene.At(at))
			}
			terminal := s.shownOn(colors, true)
			for y := range s.painter.picture.height {
				for x := range s.painter.picture.width {
					_, style, _ := terminal.Get(x, y)
					if _, back, _ := style.Decompose(); luminance(back) < 0.2 {
						t.Fatalf("zoom %v in %d colours: %06x at %d,%d", zoom, colors, back.Hex(), x, y)
					}
				}
			}
		}
	}
}

func TestAPatchOfMarksShowsItsPriorityOrForceOnce(t *testing.T) {
	s := newFixture(t, Display{ASCII: true}, "....#", "....#")
	wall := &world.Look{Label: "wall", ASCII: "WW"}
	for at := range s.View.Points() {
		c := s.Scene.At(at)
		c.Order, c.Planned, c.Priority = "build", wall, 9-at.X/3
		if at.X == 4 {
			c.Order, c.Planned, c.Forced = "dig", nil, true
		}
	}
	s.wantRows("W9WWWWW8/F", "WWWWWWWW//")
}

func TestAForbiddenAreaLeavesItsTerrainInView(t *testing.T) {
	rows := slices.Repeat([]string{"#####....."}, 8)
	for _, display := range []Display{{}, {Shaded: true}} {
		s := newFixture(t, display, rows...)
		s.paint()
		before := slices.Clone(s.painter.picture.cells)
		for at := range s.View.Points() {
			s.Scene.At(at).Forbidden = true
		}
		if signs := s.count(forbiddenSign.unicode); signs < 16 || signs > len(before)/5 {
			t.Errorf("%+v: %d signs in %d cells", display, signs, len(before))
		}
		for i, c := range s.painter.picture.cells {
			if i%TileWidth == 0 && c.glyph != before[i].glyph {
				t.Fatalf("%+v: cell %d was %q, and is %q", display, i, before[i].glyph, c.glyph)
			}
		}
	}
}

func TestALabelIsWholeWhereverItsOwnerStands(t *testing.T) {
	const name = "Bartholomew the Bold"
	for x := range 16 {
		s := newFixture(t, Display{}, strings.Repeat(".", 16), strings.Repeat(".", 16))
		s.Names = true
		s.add(gnomeKind, world.Pt(x, 1)).Name = name
		s.paint()
		row := ""
		for column := range 16 * TileWidth {
			glyph, _, _ := s.screen.Get(column, 0)
			row += glyph
		}
		if strings.TrimSpace(row) != name {
			t.Errorf("at %d the label is %q", x, row)
		}
	}
}
