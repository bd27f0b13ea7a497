package mapview

import (
	"testing"

	"colony/internal/sim/view"
	"colony/world"
)

func TestAWireTurnsItsCorner(t *testing.T) {
	s := newFixture(t, Display{}, ".....", ".....", ".....", ".....")
	s.Wires = []view.Wire{{From: world.Pt(0, 0), To: world.Pt(2, 3), On: true}, {From: world.Pt(4, 3), To: world.Pt(3, 0)}}
	s.wantRows(
		"  ══╗     ",
		"    ║ ▴   ",
		"    ▾ ╎   ",
		"      ╰╌  ",
	)
}

func TestAWireBetweenNeighboursIsSeen(t *testing.T) {
	s := newFixture(t, Display{ASCII: true}, "...", "...", "...")
	s.Wires = []view.Wire{{From: world.Pt(1, 1), To: world.Pt(1, 2), Inverted: true}}
	s.wantRows("  vn  ", "      ", "      ")
}
