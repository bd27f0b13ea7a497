package ui

import (
	"testing"

	"colony/internal/sim/view"
	"colony/world"
)

func TestAWireTakesTwoKeysAndShowsItsState(t *testing.T) {
	p := inHall(t)
	for _, line := range []string{"spawn lever 2,3", "spawn gate 6,3", "spawn bell 8,1"} {
		p.order(line)
	}
	p.aim(2, 3)
	p.press("Y Enter")
	p.sees("╌╌", "Wire: done")
	p.aim(2, 3)
	p.press("Enter f")
	p.sees("Inverted")
	p.press("Enter Esc M M M M")
	p.sees("a wire that is on", "══", "¬")
	want := []view.Wire{{From: world.Pt(2, 3), To: world.Pt(6, 3)}, {From: world.Pt(2, 3), To: world.Pt(8, 1), Inverted: true, On: true}}
	if wires := read(p, view.Reader.Wires); len(wires) != 2 || !(wires[0] == want[0] && wires[1] == want[1] || wires[0] == want[1] && wires[1] == want[0]) {
		t.Errorf("the wires are %+v", wires)
	}
	p.aim(6, 3)
	p.press("Y Enter Tab")
	p.aim(6, 3)
	p.press("x")
	if wires := read(p, view.Reader.Wires); len(wires) != 1 {
		t.Errorf("after unwiring the gate, the wires are %+v", wires)
	}
}

func TestPlannedBuildingsAreWiredAndUnwiredByTheSameKeys(t *testing.T) {
	p := inHall(t)
	for _, line := range []string{"build lever 2,3", "build bell 4,1", "spawn bell 8,1"} {
		p.order(line)
	}
	p.aim(2, 3)
	p.press("Y")
	p.sees("From the lever at 2,3")
	p.press("Enter Esc")
	if wires := read(p, view.Reader.Wires); len(wires) != 1 || wires[0].To != world.Pt(4, 1) {
		t.Fatalf("the wires are %+v", wires)
	}
	p.aim(2, 3)
	p.press("Y x")
	if wires := read(p, view.Reader.Wires); len(wires) != 0 {
		t.Errorf("after unwiring the lever, the wires are %+v", wires)
	}
}

func TestAMachinesEntryHasAPictureWithAKey(t *testing.T) {
	p := inHall(t)
	p.press("? /")
	p.write("plate")
	p.press("Enter Enter")
	p.sees("Pit trap", "╫╫ Gate", "g  Goblin")
	p.seesNo("•  Stone")
}

func TestRepeatingAWireLeadsAnotherFromItsSource(t *testing.T) {
	p := inHall(t)
	for _, line := range []string{"spawn lever 2,3", "spawn gate 6,3", "spawn bell 8,1"} {
		p.order(line)
	}
	p.aim(2, 3)
	p.press("Y Enter Esc")
	p.aim(8, 1)
	p.press(";")
	if wires := read(p, view.Reader.Wires); len(wires) != 2 || wires[0].From != wires[1].From {
		t.Errorf("the wires are %+v", wires)
	}
}
