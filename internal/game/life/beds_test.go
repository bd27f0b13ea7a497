package life_test

import (
	"fmt"
	"testing"

	"colony/internal/tools/testgame"
)

// Only the right side is a private room. The halls on the left are too large.
const houseWithARoom = `
	XXXXXXXXXXXXXXXX
	X..........X...X
	X..........+...X
	X==========XXXXX
	X..............X
	X..............X
	XXXXXXXXXXXXXXXX`

func TestSleepersTakeTheBestBedThatIsLeft(t *testing.T) {
	const tired = "needs = { sleep = 90 }"
	g := withNeeds(t, houseWithARoom, dwarf("Ada", 1, tired), dwarf("Bor", 2, tired), dwarf("Cam", 3, tired))
	g.Order("spawn bed 5,2", "spawn bed 13,2")
	g.Wait(750)
	want := map[string]string{
		"Ada": "slept in a room of their own",
		"Bor": "slept in a bed",
		"Cam": "slept on the ground",
	}
	for name, thought := range want {
		if !hasThought(g, name, thought) {
			t.Errorf("%s thinks %v", name, describe(g, name).Thoughts)
		}
	}
}

func TestBorrowedRoomIsNotOnesOwn(t *testing.T) {
	g := withNeeds(t, houseWithARoom,
		dwarf("Ada", 1, "needs = { sleep = 90 }"),
		dwarf("Bor", 2, "needs = { sleep = 70 }"))
	g.Order("spawn bed 13,2")
	g.Wait(1300)
	if !hasThought(g, "Ada", "slept in a room of their own") || !hasThought(g, "Bor", "slept in a bed") {
		t.Errorf("Bor thinks %v", describe(g, "Bor").Thoughts)
	}
}

func TestRemovingABedWakesItsSleeper(t *testing.T) {
	g := withNeeds(t, houseWithARoom, dwarf("Ada", 1, "needs = { sleep = 90 }"), dwarf("Bor", 2, ""))
	g.Order("spawn bed 5,2")
	g.Wait(100)
	g.Order("remove 5,2")
	g.Finish(100)
	r := g.Wait(5)
	if r.Who("Ada").Action == "sleep" || g.Reloaded().Digest() != g.Digest() {
		g.Failf("Ada sleeps on, or the save differs")
	}
}

func TestBedtimesDifferAndAreKept(t *testing.T) {
	var dwarves []string
	for i := range 6 {
		dwarves = append(dwarves, dwarf(fmt.Sprint("D", i), 1+i, "needs = { sleep = 10 }"))
	}
	g := withNeeds(t, hall(20), dwarves...)
	g.Order("spawn meal 9,2 20", "spawn ale 10,2 20")
	bedtimes := map[string][]int{} // by name: the times of day at which it went to sleep
	var before testgame.Report
	for g.Tick() < 2*day {
		r := g.Wait(10)
		for _, c := range r.Creatures {
			if c.Action == "sleep" && before.Who(c.Name).Action != "sleep" {
				bedtimes[c.Name] = append(bedtimes[c.Name], r.Tick%day)
			}
		}
		before = r
	}
	earliest, latest := day, 0
	for _, c := range before.Creatures {
		times := bedtimes[c.Name]
		if len(times) != 2 || max(times[0]-times[1], times[1]-times[0]) > 100 {
			t.Fatalf("%s turned in at %v", c.Name, times)
		}
		earliest = min(earliest, times[0])
		latest = max(latest, times[0])
	}
	if latest-earliest < day/10 {
		t.Errorf("all turn in together: %v", bedtimes)
	}
}
