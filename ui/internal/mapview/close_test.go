package mapview

import (
	"slices"
	"strings"
	"testing"

	"colony/internal/sim/view"
	"colony/world"
	"colony/world/fixed"
)

func newCloseFixture(t *testing.T, display Display, rows ...string) *fixture {
	t.Helper()
	s := newFixture(t, display, rows...)
	s.Lens.Zoom = Close
	return s
}

// closeText paints the close view, and returns its glyphs.
func (s *fixture) closeText() string {
	s.paint()
	var all strings.Builder
	for y := range s.View.Height() * CloseHeight {
		for x := range s.View.Width() * CloseWidth {
			glyph, _, _ := s.screen.Get(x, y)
			all.WriteString(glyph)
		}
		all.WriteString("\n")
	}
	return all.String()
}

func TestFluidStandsAtItsLevelCloseUp(t *testing.T) {
	s := newCloseFixture(t, Display{Shaded: true}, "...", "#.#", "###")
	column := func() (pixels []float32) {
		s.paint()
		for y := tilePixels; y < 2*tilePixels; y++ {
			pixels = append(pixels, s.painter.picture.at(tilePixels+1, y>>1).pixels[y&1].Brightness())
		}
		return pixels
	}
	dry := column()
	for quarters := 1; quarters <= tilePixels; quarters++ {
		s.Scene.At(world.Pt(1, 1)).Fill = world.Fill{Fluid: s.catalog.Tiles()[4], Level: quarters * levelsPerPixel}
		for y, brightness := range column() {
			if wet := brightness != dry[y]; wet != (y >= tilePixels-quarters) {
				t.Errorf("with %d quarters, row %d is wet: %v", quarters, y, wet)
			}
		}
	}
}

func TestEveryStateOfAMarkShowsCloseUp(t *testing.T) {
	for _, display := range []Display{{ASCII: true}, {ASCII: true, Shaded: true}, {Shaded: true}} {
		s := newCloseFixture(t, display, "###")
		for _, o := range obstacles {
			mark := s.Scene.At(world.Pt(1, 0))
			mark.Order, mark.Blocked = "dig", o.blocked
			if text := s.closeText(); !strings.Contains(text, o.Glyph(display)) || !strings.Contains(text, digSign.Glyph(display)) {
				t.Errorf("a dig that is %s looks like\n%s", o.blocked, text)
			}
		}
	}
}

func TestAWireIsUnbrokenCloseUp(t *testing.T) {
	s := newCloseFixture(t, Display{}, "...", "...", "...")
	s.Wires = []view.Wire{{From: world.Pt(0, 0), To: world.Pt(2, 2), On: true, Inverted: true}}
	want := "  ═══════╗  \n         ║  \n         ¬  \n         ▾  \n"
	if text := s.closeText(); !strings.HasPrefix(text, want) {
		t.Errorf("got\n%swant\n%s", text, want)
	}
}

func TestARoomsNameIsNotSpreadCloseUp(t *testing.T) {
	s := newCloseFixture(t, Display{ASCII: true}, "###", "...")
	area := world.Span(world.Pt(0, 1), world.Pt(2, 1))
	s.Overlay = RoomOverlay
	s.Rooms = []view.Room{{Label: "bedroom", Area: area, Tiles: slices.Collect(area.Points())}}
	if text := s.closeText(); !strings.Contains(text, "############\nbedroom") {
		t.Errorf("got\n%s", text)
	}
}

func TestMotionIsSharedOutOverATick(t *testing.T) {
	s := newCloseFixture(t, Display{}, "............")
	s.add(gnomeKind, world.Pt(0, 0))
	start := s.Scene.Figures[0].Pos
	want := func(left float32, along fixed.Num, moving bool) {
		t.Helper()
		s.TickLeft = left
		s.paint()
		if got := s.painter.shownPos(&s.Scene.Figures[0]).X - start.X; got != along || s.painter.Moving() != moving {
			t.Errorf("with %v of the tick left it has gone %v, and moving is %v", left, got, s.painter.Moving())
		}
	}
	s.tick()
	s.Scene.Figures[0].Pos.X += fixed.One
	want(1, 0, true)
	want(0.5, fixed.Half, true)
	want(0, fixed.One, false)

	s.tick()
	want(0.5, fixed.One, false) // at rest
	s.tick()
	s.Scene.Figures[0].Pos.X += 9 * fixed.One
	want(0.5, 10*fixed.One, false) // through a portal
}

func TestTheKeptGroundMatchesAFreshOne(t *testing.T) {
	rows := []string{"     ", "%%%%%", "#...#", "#####", "#####"}
	kept := newCloseFixture(t, Display{Shaded: true}, rows...)
	fresh := newCloseFixture(t, Display{Shaded: true}, rows...)
	kept.paint()
	for _, s := range []*fixture{kept, fresh} {
		*s.Scene.At(world.Pt(2, 3)) = *s.Scene.At(world.Pt(2, 2))
		s.add(lampKind, world.Pt(1, 2))
		s.View.Min.X++
		s.paint()
	}
	if !slices.Equal(kept.painter.picture.cells, fresh.painter.picture.cells) {
		t.Error("a dig, a new lamp and a scroll left some of the old ground")
	}
}

func TestAHookFliesToItsLedge(t *testing.T) {
	s := newCloseFixture(t, Display{ASCII: true}, "........", "........", "........")
	s.add(gnomeKind, world.Pt(0, 2))
	s.tick()
	s.Scene.Figures[0].Hook = new(world.Pt(7, 2))
	var columns []int
	for range throwTicks + 1 {
		columns = append(columns, strings.Index(s.closeText(), "J")%(s.View.Width()*CloseWidth+1))
		s.tick()
	}
	if last := columns[throwTicks]; !slices.IsSorted(columns) || columns[0] > last/2 || last != 7*CloseWidth {
		t.Errorf("the hook was in the columns %v", columns)
	}
}

func TestCargoMovesBetweenTicks(t *testing.T) {
	s := newCloseFixture(t, Display{Shaded: true}, ".", ".", ".", ".", ".")
	chute := s.addConveyor(chuteSpec, world.Pt(0, 0), world.Pt(0, 4))
	chute.Cargo = s.gems(1, world.Pt(0, 1))
	s.tick()
	start := s.painter.picture.closeTile(world.Pt(0, 1))
	before := [...]cell{*start[5], *start[6]}
	chute.Cargo = s.gems(1, world.Pt(0, 3))
	for _, left := range []float32{1, 0} {
		s.TickLeft = left
		s.paint()
		now := s.painter.picture.closeTile(world.Pt(0, 1))
		if there := before == [...]cell{*now[5], *now[6]}; there != (left == 1) {
			t.Errorf("with %v of the tick left, the gem is where it was: %v", left, there)
		}
	}
}
