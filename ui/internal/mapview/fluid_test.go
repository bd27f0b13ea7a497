package mapview

import (
	"testing"

	"colony/world"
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
