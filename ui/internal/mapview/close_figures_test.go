package mapview

import (
	"image"
	"strings"
	"testing"

	"colony/internal/art"
	"colony/internal/sim/view"
	"colony/world"
	"colony/world/fixed"
)

// giveSprite declares a sprite with one frame for a kind.
func (s *fixture) giveSprite(kind int, pixels, letters string) {
	pose := art.SpritePose{Name: "stand", Ticks: 1, Pixels: [][]string{strings.Fields(pixels)}, ASCII: [][]string{strings.Fields(letters)}}
	s.Scene.Sprites.Kinds = map[string]*art.Sprite{s.catalog.Kinds()[kind].Name: {Poses: []art.SpritePose{pose}}}
}

func (s *fixture) brightnessAt(pixel image.Point) float32 {
	s.paint()
	return s.painter.picture.at(pixel.X, pixel.Y>>1).pixels[pixel.Y&1].Brightness()
}

func TestACreatureKeepsFacingTheWayItLastTurned(t *testing.T) {
	s := newCloseFixture(t, Display{ASCII: true}, "...", "...", "###")
	s.giveSprite(gnomeKind, "@", "g>")
	s.add(gnomeKind, world.Pt(1, 1))
	for _, step := range []struct {
		facing int
		want   string
	}{{0, "g>"}, {-1, "<g"}, {0, "<g"}, {1, "g>"}} {
		s.Scene.Figures[0].Facing = step.facing
		if row := strings.Split(s.closeText(), "\n")[3]; row[5:7] != step.want {
			t.Errorf("facing %d, its row is %q, want %q in the middle", step.facing, row, step.want)
		}
		s.tick()
	}
}

func TestAThingWithoutASpriteShowsItsGlyph(t *testing.T) {
	for _, display := range []Display{{ASCII: true}, {Shaded: true}} {
		s := newCloseFixture(t, display, "......", "......", "######")
		s.add(gnomeKind, world.Pt(0, 1))
		s.add(benchKind, world.Pt(2, 1))
		text := s.closeText()
		if !strings.Contains(text, display.pick("☺", "@")) || !strings.Contains(text, "[====]") {
			t.Errorf("on %+v:\n%s", display, text)
		}
	}
}

func TestACreatureIsOutlinedAgainstTheDaySky(t *testing.T) {
	s := newCloseFixture(t, Display{Shaded: true}, "   ", "   ", "###")
	s.giveSprite(gnomeKind, "@@ @@", "g")
	beside := image.Pt(4, 6)
	sky := s.brightnessAt(beside)
	s.add(gnomeKind, world.Pt(1, 1))
	s.painter = NewPainter(s.catalog, Display{Shaded: true})
	if outline := s.brightnessAt(beside); outline > 0.7*sky {
		t.Errorf("the brightness beside it is %v, and that of the sky %v", outline, sky)
	}
}

func TestOnlyAFlightLeavesATrail(t *testing.T) {
	dots := func(pose view.Pose) int {
		s := newCloseFixture(t, Display{ASCII: true}, "......", "......", "######")
		s.giveSprite(gnomeKind, "@", "g")
		s.add(gnomeKind, world.Pt(0, 1)).Pose = pose
		for range 4 {
			s.tick()
			s.Scene.Figures[0].Pos.X += fixed.One
		}
		return strings.Count(s.closeText(), ".")
	}
	if leap, walk := dots(view.Jump), dots(view.Walk); leap < walk+3 {
		t.Errorf("a leap leaves %d dots, and a walk %d", leap, walk)
	}
}

func TestEveryFaceInARowShows(t *testing.T) {
	for facing, face := range map[int]string{1: ">", -1: "<"} {
		s := newCloseFixture(t, Display{ASCII: true}, ".....", ".....", "#####")
		s.giveSprite(gnomeKind, "@", "ggggg>")
		for x := 1; x <= 3; x++ {
			s.add(gnomeKind, world.Pt(x, 1)).Facing = facing
		}
		if text := s.closeText(); strings.Count(text, face) != 3 {
			t.Errorf("facing %d:\n%s", facing, text)
		}
	}
}
