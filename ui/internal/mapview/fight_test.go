package mapview

import (
	"image"
	"slices"
	"strings"
	"testing"

	"colony/internal/game/combat"
	"colony/internal/sim/view"
	"colony/world"
)

// atEveryZoom has a scene set in an empty room, and wants some words on the screen, in ASCII with no colour.
func atEveryZoom(t *testing.T, set func(*fixture), want ...string) {
	t.Helper()
	for _, zoom := range []Zoom{Close, Near, Far, Whole} {
		s := newFixture(t, Display{ASCII: true}, slices.Repeat([]string{strings.Repeat(".", 36)}, 24)...)
		set(s)
		s.Cursor = world.Pt(30, 20)
		s.Lens = Lens{Zoom: zoom, Stride: 1}
		s.Minimap = view.Minimap{Area: s.View, Stride: 1, Samples: make([]view.Cell, 36*24), Figures: s.Scene.Figures}
		s.paint()
		var shown strings.Builder
		for y := range 24 {
			for x := range 80 {
				glyph, _, _ := s.screen.Get(x, y)
				shown.WriteString(glyph)
			}
			shown.WriteString("\n")
		}
		for _, words := range want {
			// The close view draws bodies in its own way.
			if isBody := strings.ContainsAny(words, "@|"); !strings.Contains(shown.String(), words) && (!isBody || zoom != Close) {
				t.Errorf("zoom %d lacks %q:\n%s", zoom, words, shown.String())
			}
		}
	}
}

func (s *fixture) addFighter(at world.Point, foe bool, health int) *view.Figure {
	f := s.add(gnomeKind, at)
	f.Faction = world.Colony
	f.Health = health
	f.Fights = true
	if foe {
		f.Faction = "rivals"
		f.Foe = true
	}
	return f
}

func TestACrowdShowsItsNumberAndBothSides(t *testing.T) {
	atEveryZoom(t, func(s *fixture) {
		for i := range 11 {
			s.addFighter(world.Pt(8, 10), i < 8, 50)
		}
	}, "x8", "x3", "@@", "3 gnomes", "8 gnomes")
}

func TestAHitShowsWhoStruckWhomAndWhatHealthIsLeft(t *testing.T) {
	atEveryZoom(t, func(s *fixture) {
		victim := s.addFighter(world.Pt(8, 10), true, 47)
		victim.Took = &view.Blow{
			Tick:     s.Tick,
			Attacker: view.Party{Title: "Ada"},
			Victim:   view.Party{ID: victim.ID, Title: "the imp", At: world.Pt(8, 10)},
			Damage:   9,
		}
	}, "Ada hits imp -9", "47%")
}

func TestABossIsLargeAndHasABarAndItsBlowIsMarked(t *testing.T) {
	atEveryZoom(t, func(s *fixture) {
		boss := s.addFighter(world.Pt(4, 10), true, 62)
		boss.Boss = true
		area := world.Span(world.Pt(10, 9), world.Pt(14, 10))
		boss.WindUp = &view.WindUp{WindUp: combat.WindUp{Area: area, Due: s.Tick + 15, Great: true}, Doing: "stamping"}
	}, "|#", "Gnome  [###", "] 62%", "v stamping 1.5s v", "X", "!")
}

func TestLikeFoesSideBySideAreToldApart(t *testing.T) {
	s := newFixture(t, Display{Shaded: true}, slices.Repeat([]string{strings.Repeat(".", 12)}, 6)...)
	s.Lens.Zoom = Close
	s.addFighter(world.Pt(5, 4), true, 100).Fights = false
	s.addFighter(world.Pt(6, 4), true, 100).Fights = false
	s.paint()
	left, right := s.painter.cellsOfBody(&s.Scene.Figures[0]), s.painter.cellsOfBody(&s.Scene.Figures[1])
	if right.Min.X <= left.Max.X {
		t.Errorf("they touch: %v and %v", left, right)
	}
	trunk := func(body image.Rectangle) float32 {
		return s.painter.picture.at(body.Min.X+1, body.Max.Y-1).pixels[0].Brightness()
	}
	if trunk(right) > 0.8*trunk(left) {
		t.Errorf("their brightness is %v and %v", trunk(left), trunk(right))
	}
}
