package mapview

import (
	"slices"
	"testing"

	"colony/world"
	"colony/world/fixed"
)

// tick paints the scene, and moves on to a copy of it a tick later.
func (s *stage) tick() {
	s.paint()
	s.Scene.Cells, s.Scene.Figures = slices.Clone(s.Scene.Cells), slices.Clone(s.Scene.Figures)
	s.Tick++
}

func (s *stage) count(glyph string) (cells int) {
	s.paint()
	for _, c := range s.painter.picture.cells {
		if c.glyph == glyph {
			cells++
		}
	}
	return cells
}

func TestDustFliesFromADugTileAndSettles(t *testing.T) {
	s := newStage(t, Display{ASCII: true}, ".....", "..#..", ".....")
	s.tick()
	s.Scene.At(world.Pt(2, 1)).Tile = s.catalog.Tiles()[0]
	if first, paused := s.count("*"), s.count("*"); first == 0 || paused != first {
		t.Errorf("%d specks, and %d while paused", first, paused)
	}
	for range burstTicks {
		s.tick()
	}
	s.shows("          ", "          ", "          ")
}

func TestAWoundSparksAndAFallLeavesAStreak(t *testing.T) {
	s := newStage(t, Display{ASCII: true}, "...", "...", "...")
	s.add(0, world.Pt(1, 0))
	s.tick()
	s.Scene.Figures[0].Pos.Y += fixed.One
	s.shows("  :   ", "  @   ", "      ")
	s.tick()
	s.Scene.Figures[0].Health -= 10
	if s.count("*") == 0 || s.count("@") != 1 {
		t.Error("want sparks, and the creature still in sight")
	}
}

func TestShadesThatWereHeldBackCatchUp(t *testing.T) {
	room := slices.Repeat([]string{"...................."}, 12)
	s, fresh := newStage(t, Display{Shaded: true}, room...), newStage(t, Display{Shaded: true}, room...)
	s.add(2, world.Pt(9, 6))
	fresh.add(2, world.Pt(10, 6))
	s.tick()
	s.Scene.Figures[0].Pos.X += fixed.One
	worst := func() (by float32) {
		s.paint()
		fresh.paint()
		for i := range s.painter.picture.cells {
			by = max(by, s.painter.picture.cells[i].distance(&fresh.painter.picture.cells[i]))
		}
		return by
	}
	if by := worst(); by <= invisible || by >= glaring {
		t.Errorf("at first a cell is out by %v", by)
	}
	for range 10 {
		s.tick()
	}
	if by := worst(); by > invisible {
		t.Errorf("a cell is still out by %v", by)
	}
}
