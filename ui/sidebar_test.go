package ui

import (
	"image"
	"slices"
	"strings"
	"testing"
)

var sidebarSizes = []image.Point{{80, 24}, {100, 30}, {140, 42}, {160, 48}}

// sidebar returns its rows, from the rule at its left on.
func (p *player) sidebar() (rows []string) {
	area := p.game().Sidebar
	for _, row := range strings.Split(p.screen(), "\n")[area.Min.Y:area.Max.Y] {
		rows = append(rows, strings.TrimRight(string([]rune(row)[area.Min.X:]), " "))
	}
	return rows
}

func TestTheSidebarHoldsStill(t *testing.T) {
	p := inNewColony(t, "")
	places := func() (rows []int) {
		for y, row := range p.sidebar() {
			if strings.HasPrefix(row, "├") {
				rows = append(rows, y)
			}
		}
		return rows
	}
	first := places()[0]
	for _, order := range []string{"keep pick 1", "keep club 1", "keep block 1", "dig 5,50"} {
		p.order(order)
		for _, size := range slices.Backward(sidebarSizes) {
			p.resize(size.X, size.Y)
			before := places()
			for _, key := range []string{"]", "Down", "PgDn", "Home"} {
				p.press(key)
				if !slices.Equal(places(), before) {
					t.Fatalf("the sections were at %v:\n%s", before, p.screen())
				}
			}
		}
		p.press("]")
		p.sees("Health")
		if places()[0] != first {
			t.Fatalf("an alert has moved the dwarves from row %d:\n%s", first, p.screen())
		}
	}
	p.sees("ground.", "4 alerts")
}

func TestFiveAlertsAllShowOnTheSmallestScreen(t *testing.T) {
	p := inNewColony(t, "")
	for _, order := range []string{"keep pick 1", "keep club 1", "keep block 1", "dig 5,50", "alarm on"} {
		p.order(order)
	}
	p.draw()
	p.sees("5 alerts", "Goal (C)")
	shown := slices.DeleteFunc(p.sidebar(), func(row string) bool {
		return !strings.HasPrefix(row, "│ · ") && !strings.HasPrefix(row, "│ ! ")
	})
	if len(shown) != 5 {
		t.Errorf("%d alerts show:\n%s", len(shown), p.screen())
	}
}

func TestALargeSidebarIsPutToUse(t *testing.T) {
	p := inNewColony(t, "")
	for _, size := range sidebarSizes[2:] {
		p.resize(size.X, size.Y)
		p.sees("Stocks (i)", "health ━", "mood ━")
		rows := p.sidebar()
		blank := slices.DeleteFunc(slices.Clone(rows), func(row string) bool { return row != "│" })
		if 4*len(blank) > len(rows) {
			t.Errorf("%d of %d rows are blank:\n%s", len(blank), len(rows), p.screen())
		}
	}
}

func TestTheCoordinatesAlwaysShow(t *testing.T) {
	p := inHall(t)
	p.order("spawn lit_forge 5,3")
	for _, keys := range []string{"", "d", "d Enter Right", "s Enter Left", "b Enter", "Y", "M", "` `", "] P"} {
		p.press("Esc Esc Esc " + keys)
		if at := p.cursor().At.String(); !strings.HasSuffix(p.sidebar()[0], " "+at) {
			t.Errorf("after %q, %s is not in the sidebar:\n%s", keys, at, p.screen())
		}
	}
}

func TestAFullGraveLooksUnlikeAnEmptyOne(t *testing.T) {
	p := playing(t, 0, Options{Game: scenario(t, hall)})
	p.order("spawn grave 6,3")
	p.order("spawn dwarf 7,3")
	p.wait(1)
	p.sees("└┘")
	p.order("kill " + p.game().Game.Colonists[1].Name)
	for range 30 {
		p.wait(20)
	}
	p.sees("†▄")
	p.seesNo("└┘")
}
