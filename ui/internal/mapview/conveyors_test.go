package mapview

import (
	"slices"
	"testing"

	"colony/internal/machinery"
	"colony/internal/sim/view"
	"colony/world"
)

func (s *fixture) addConveyor(spec machinery.ConveyorSpec, from, to world.Point) *view.Conveyor {
	s.Scene.Conveyors = []view.Conveyor{{Kind: s.catalog.Kinds()[lampKind], Spec: &spec, Ends: [2]world.Point{from, to}, Track: slices.Collect(world.Span(from, to).Points())}}
	return &s.Scene.Conveyors[0]
}

func (s *fixture) gems(count int, at world.Point) []view.Cargo {
	return []view.Cargo{{Kind: s.catalog.Kinds()[gemKind], Count: count, Pos: at.Foot(), Riding: true}}
}

var chuteSpec = machinery.ConveyorSpec{Track: &machinery.ConveyorPart{Glyph: "▏▕"}, Outlet: &machinery.ConveyorPart{Glyph: "╱╲"}}

func TestGoodsTumbleDownAChuteFromWallToWall(t *testing.T) {
	s := newFixture(t, Display{}, ".", ".", ".", ".", ".")
	chute := s.addConveyor(chuteSpec, world.Pt(0, 0), world.Pt(0, 4))
	s.wantRows("▏▕", "▏▕", "▏▕", "▏▕", "╱╲")
	chute.Cargo = s.gems(1, world.Pt(0, 2))
	s.wantRows("▏▕", "▏▕", "♦▕", "▏▕", "╱╲")
	chute.Cargo = s.gems(5, world.Pt(0, 3))
	s.wantRows("▏▕", "▏▕", "♦▕", "▏♦", "╱╲")
}

func TestAStoppedConveyorIsMarkedAndShowsNothingThatIsUnseen(t *testing.T) {
	s := newFixture(t, Display{}, ".", ".", "?", "?")
	chute := s.addConveyor(chuteSpec, world.Pt(0, 0), world.Pt(0, 3))
	chute.Stopped = true
	chute.Cargo = s.gems(1, world.Pt(0, 2))
	s.wantRows("▏×", "▏▕", "· ", " ·")
}

func TestACartCarriesItsLoadAlongItsTrack(t *testing.T) {
	s := newFixture(t, Display{}, "......")
	spec := machinery.ConveyorSpec{Track: &machinery.ConveyorPart{Glyph: "▁▁"}, Outlet: &machinery.ConveyorPart{Glyph: "▁┤"}, Car: &machinery.ConveyorPart{Glyph: "╰──╯"}}
	line := s.addConveyor(spec, world.Pt(0, 0), world.Pt(5, 0))
	line.Car = world.Pt(1, 0).Foot()
	s.wantRows("▁╰──╯▁▁▁▁▁▁┤")
	line.Car = world.Pt(3, 0).Foot()
	line.Cargo = s.gems(5, world.Pt(3, 0))
	s.wantRows("▁▁▁▁▁╰♦♦╯▁▁┤")
}

func TestAChuteStandsOutFromItsShaft(t *testing.T) {
	s := newFixture(t, Display{Shaded: true}, "#.#", "#.#", "#.#")
	s.paint()
	bare := s.pixels(1, 1)
	s.painter = NewPainter(s.catalog, Display{Shaded: true})
	s.addConveyor(chuteSpec, world.Pt(1, 0), world.Pt(1, 2))
	s.paint()
	if lined := s.pixels(1, 1); lined[0].R <= bare[0].R {
		t.Errorf("the shaft is %v bare, and %v with a chute", bare, lined)
	}
}

func TestCloseUpGoodsRiseOnAChainAndFallDownATrough(t *testing.T) {
	hasWall := func(from, to world.Point) bool {
		s := newCloseFixture(t, Display{Shaded: true}, ".", ".", ".")
		s.addConveyor(chuteSpec, from, to)
		s.paint()
		return s.painter.picture.at(0, CloseHeight).figure
	}
	if top, foot := world.Pt(0, 0), world.Pt(0, 2); !hasWall(top, foot) || hasWall(foot, top) {
		t.Error("a hoist and a chute are not told apart")
	}
}
