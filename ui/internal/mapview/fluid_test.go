package mapview

import (
	"slices"
	"testing"

	"colony/world"
	"colony/world/fixed"
)

func TestFluidShowsItsLevel(t *testing.T) {
	for display, want := range map[Display]string{
		{}:            "▓▓▂▂▆▆≈≈▓▓",
		{ASCII: true}: "##_~-~~~##",
	} {
		s := newFixture(t, display, "#...#")
		brine, _ := s.catalog.Fluid("brine")
		for i, level := range []int{2, 6, world.FullLevel} {
			s.Scene.At(world.Pt(1+i, 0)).Fill = world.Fill{Fluid: brine, Level: level}
		}
		s.wantRows(want)
	}
}

// changingFrames returns how many of some ticks change what is painted.
func (s *fixture) changingFrames(ticks int) (changes int) {
	s.tick()
	for range ticks {
		before := slices.Clone(s.painter.picture.cells)
		s.tick()
		if !slices.Equal(before, s.painter.picture.cells) {
			changes++
		}
	}
	return changes
}

func TestFluidIsAnimatedOnlyWhileItMoves(t *testing.T) {
	for display, arrow := range map[Display]string{{}: "‹", {ASCII: true}: "<", {Shaded: true}: "‹"} {
		s := newFixture(t, display, "#######", "#.....#", "#######")
		brine, _ := s.catalog.Fluid("brine")
		pour := func(speed int) {
			for x := 1; x <= 5; x++ {
				cell := s.Scene.At(world.Pt(x, 1))
				cell.Fill = world.Fill{Fluid: brine, Level: world.FullLevel}
				cell.Current = fixed.Vec{X: fixed.Int(speed)}
			}
		}
		pour(0)
		if changes := s.changingFrames(12); changes > 0 || s.count(arrow) > 0 {
			t.Errorf("%+v: still fluid changes in %d frames", display, changes)
		}
		pour(-5)
		if changes := s.changingFrames(12); changes < 12 || s.count(arrow) != 2 {
			t.Errorf("%+v: a current changes in %d frames, with %d arrows", display, changes, s.count(arrow))
		}
	}
}

func TestAFallASpillAndWindAreDrawnWithoutColour(t *testing.T) {
	s := newFixture(t, Display{ASCII: true}, "#...#", "#...#")
	brine, _ := s.catalog.Fluid("brine")
	s.Scene.At(world.Pt(1, 0)).Fill = world.Fill{Fluid: brine, Level: 3}
	s.Scene.At(world.Pt(3, 0)).Wind = fixed.Vec{Y: -fixed.One}
	s.Spills = []world.Spill{{At: world.Pt(2, 0), Fluid: brine}, {At: world.Pt(2, 1), Fluid: brine, Floods: true}}
	strands := s.count("|") + s.count(":") + s.count("'")
	if strands != 2 || s.count("^") != 1 || s.count("~") != 1 {
		t.Errorf("there are %d strands, %d gusts and %d floods", strands, s.count("^"), s.count("~"))
	}
}
