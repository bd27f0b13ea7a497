package mapview

import (
	"image"
	"slices"
	"strings"
	"testing"

	"colony/internal/sim/view"
	"colony/world"
)

func newArena(t *testing.T, display Display) *fixture {
	t.Helper()
	return newCloseFixture(t, display, append(slices.Repeat([]string{strings.Repeat(".", 18)}, 7), strings.Repeat("#", 18))...)
}

func TestPointersStandAtTheirEdgesAndApart(t *testing.T) {
	s := newArena(t, Display{ASCII: true})
	s.Pointers = []Pointer{{"Ada", "Tab", world.Pt(-9, 4)}, {"Bor", "Tab", world.Pt(-30, 4)}, {"Cam", "", world.Pt(5, -9)}}
	text := s.closeText()
	for _, want := range []string{"\n< Ada (Tab)", "\n< Bor (Tab)", "^ Cam "} {
		if !strings.Contains(text, want) {
			t.Errorf("%q is not in\n%s", want, text)
		}
	}
}

func TestThoseWhoShareATileAreAllSeenAndAFoeIsNamedOnce(t *testing.T) {
	s := newArena(t, Display{ASCII: true})
	s.Names = true
	s.Cursor = world.Pt(1, 4)
	s.giveSprite(gnomeKind, "@", "{Q}")
	for _, foe := range []bool{false, false, true} {
		s.addFighter(world.Pt(6, 6), foe, 100)
	}
	s.addFighter(world.Pt(14, 6), true, 100).Fights = false
	text := s.closeText()
	_, below, _ := strings.Cut(text, "\n")
	if strings.Count(text, "{Q}") != 4 || strings.Count(below, "gnome") != 1 || !strings.Contains(text, "2 gnomes in view") {
		t.Errorf("got\n%s", text)
	}
}

func TestAFoeIsEdgedInRed(t *testing.T) {
	s := newArena(t, Display{Shaded: true})
	s.giveSprite(gnomeKind, "@@ @@", "g")
	s.addFighter(world.Pt(1, 6), true, 100)
	s.paint()
	if edge := s.painter.picture.at(4, 13).pixels[0]; edge.R < 2*edge.G {
		t.Errorf("its edge is %v", edge)
	}
}

func TestTheCursorLeavesACreatureItsColours(t *testing.T) {
	for zoom, spots := range map[Zoom]image.Rectangle{Near: image.Rect(12, 6, 14, 7), Close: image.Rect(24, 12, 28, 14)} {
		var looks [2][]cell
		for i, cursor := range []world.Point{world.Pt(14, 2), world.Pt(6, 6)} {
			s := newArena(t, Display{Shaded: true})
			s.Lens.Zoom = zoom
			s.Cursor = cursor
			s.giveSprite(gnomeKind, "@@ @@", "g")
			s.add(gnomeKind, world.Pt(6, 6)).Boss = zoom == Near // which fills its tile
			s.paint()
			for y := spots.Min.Y; y < spots.Max.Y; y++ {
				for x := spots.Min.X; x < spots.Max.X; x++ {
					looks[i] = append(looks[i], *s.painter.picture.at(x, y))
				}
			}
			if s.count("[")+s.count("┏") != 1 {
				t.Errorf("zoom %d shows no cursor at %v", zoom, cursor)
			}
		}
		if !slices.Equal(looks[0], looks[1]) {
			t.Errorf("at zoom %d the cursor changes the creature's tile", zoom)
		}
	}
}

func TestFullHealthIsNeverRoundedDown(t *testing.T) {
	for width, want := range map[int]string{1: "+", 2: "++", 3: "100", 4: "100%"} {
		if got := strings.Join(healthNumber(100, width), ""); got != want {
			t.Errorf("in %d cells it is %q, want %q", width, got, want)
		}
	}
}

func TestPlannedFurnitureIsNotHatchedAndGoodsAreNamed(t *testing.T) {
	s := newArena(t, Display{Shaded: true})
	s.Names = true
	s.Cursor = world.Pt(3, 6)
	s.giveSprite(lampKind, "@@ @@", "i")
	site := s.Scene.At(world.Pt(9, 7))
	site.Order = "dig"
	site.Planned = &s.catalog.Kinds()[lampKind].Look
	s.add(gemKind, world.Pt(5, 6))
	s.add(gemKind, world.Pt(8, 6))
	if text := s.closeText(); strings.Contains(text, "╱") || strings.Count(text, "gem") != 1 {
		t.Errorf("got\n%s", text)
	}
}

func TestALiveWireShowsWhereItRunsWithADeadOne(t *testing.T) {
	s := newArena(t, Display{ASCII: true})
	s.Wires = []view.Wire{{From: world.Pt(1, 3), To: world.Pt(12, 3)}, {From: world.Pt(1, 3), To: world.Pt(6, 5), On: true}}
	if text := s.closeText(); !strings.Contains(text, "========") {
		t.Errorf("got\n%s", text)
	}
}
