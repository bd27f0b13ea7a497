package mapview

import (
	"slices"
	"testing"

	"colony/world"
	"colony/world/fixed"
)

func TestDustFliesFromADugTileAndSettles(t *testing.T) {
	s := newFixture(t, Display{ASCII: true}, ".....", "..#..", ".....")
	s.tick()
	s.Scene.At(world.Pt(2, 1)).Tile = s.catalog.Tiles()[0]
	first := s.count("*")
	paused := s.count("*")
	if first == 0 || paused != first {
		t.Errorf("%d particles, and %d while paused", first, paused)
	}
	for range burstTicks {
		s.tick()
	}
	s.wantRows("          ", "          ", "          ")
}

func TestAWoundSparksAndAFallLeavesAStreak(t *testing.T) {
	s := newFixture(t, Display{ASCII: true}, "...", "...", "...")
	s.add(gnomeKind, world.Pt(1, 0))
	s.tick()
	s.Scene.Figures[0].Pos.Y += fixed.One
	s.wantRows("  :   ", "  @   ", "      ")
	s.tick()
	s.Scene.Figures[0].Health -= 10
	if s.count("*") == 0 || s.count("@") != 1 {
		t.Error("want sparks, and the creature still in sight")
	}
}

func TestDelayedShadesCatchUp(t *testing.T) {
	room := slices.Repeat([]string{"...................."}, 12)
	s := newFixture(t, Display{Shaded: true}, room...)
	fresh := newFixture(t, Display{Shaded: true}, room...)
	s.add(lampKind, world.Pt(9, 6))
	fresh.add(lampKind, world.Pt(10, 6))
	s.tick()
	s.Scene.Figures[0].Pos.X += fixed.One
	largestError := func() (distance float32) {
		s.paint()
		fresh.paint()
		for i := range s.painter.picture.cells {
			distance = max(distance, s.painter.picture.cells[i].distance(&fresh.painter.picture.cells[i]))
		}
		return distance
	}
	distance := largestError()
	if distance <= negligibleChange || distance >= largeChange {
		t.Errorf("at first a cell is out by %v", distance)
	}
	for range 10 {
		s.tick()
	}
	distance = largestError()
	if distance > negligibleChange {
		t.Errorf("a cell is still out by %v", distance)
	}
}
