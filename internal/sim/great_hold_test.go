package sim_test

import (
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"testing"

	"colony/data"
	"colony/internal/sim"
	"colony/internal/sim/view"
	"colony/internal/tools/testgame"
)

// smallHold runs the great hold's generator with fewer wards.
func smallHold(t *testing.T, tiers string) *testgame.Game {
	source, err := fs.ReadFile(data.Scenarios(), "great_hold.lua")
	if err != nil {
		t.Fatal(err)
	}
	small := regexp.MustCompile(`local tiers = \{.*?\}`).ReplaceAllString(string(source), "local tiers = "+tiers)
	g := testgame.New(t, sim.Options{Scenario: testgame.Write(t, "hold.lua", small)})
	g.CheckEvery = 300
	return g
}

func TestTheGreatHoldWorksAndCanBeWon(t *testing.T) {
	g := smallHold(t, "{ 1 }")
	home := g.View().Overview().Home
	g.Order(fmt.Sprintf("vein %d,%d", home.X+37, home.Y+50), fmt.Sprintf("priority %d,%d 9", home.X+37, home.Y+50))
	r := g.Wait(600)
	idle := 0
	for _, c := range r.Creatures {
		if c.Action == "idle" {
			idle++
		}
	}
	if idle > len(r.Creatures)/10 || r.Stranded() != "" || r.Count("block") == 0 || r.Count("gold_ore") == 0 {
		t.Fatalf("%d idle, %q stranded, %d blocks, %d gold ore", idle, r.Stranded(), r.Count("block"), r.Count("gold_ore"))
	}

	// More gold is put by the smelters, to spare the long haul, and the host is struck down as it comes.
	g.Order(fmt.Sprintf("spawn gold_ore %d,%d 8", home.X+44, home.Y+7), "craft gold_bar 4 priority 9")
	for _, x := range []int{home.X - 2, home.X + 2} {
		g.Order(fmt.Sprintf("build gold_statue %d,%d", x, home.Y), fmt.Sprintf("priority %d,%d 9", x, home.Y))
	}
	foes := 0
	for range 40 {
		r = g.Wait(50)
		for _, c := range r.Creatures {
			if c.Faction != "colony" {
				foes++
				g.Order(fmt.Sprint("kill ", c.ID))
			}
		}
		if r.Outcome != "playing" {
			break
		}
	}
	if r.Outcome != "won" || foes < 8 {
		t.Errorf("the run is %s after %d foes, with %d gold bars", r.Outcome, foes, r.Count("gold_bar"))
	}
	if meals := r.Count("meal"); meals < 5*len(r.Creatures)/4 {
		t.Errorf("the kitchens have fallen behind: %d meals for %d dwarves", meals, len(r.Creatures))
	}
}

func TestTheGreatHoldIsLostWithOneDwarfInFifty(t *testing.T) {
	g := smallHold(t, "{ 1 }")
	for i, want := range []string{"playing", "playing", "lost"} {
		g.Order("kill " + g.View().Roster("")[0].Name)
		if got := g.Wait(10).Outcome; got != want {
			t.Errorf("after %d deaths the run is %s, want %s", i+1, got, want)
		}
	}
}

func TestFriendshipsAmongHundredsAreNotLogged(t *testing.T) {
	g := smallHold(t, "{ 1, 2 }")
	r := g.Wait(400)
	befriended := slices.ContainsFunc(g.View().Colonists(), func(c view.Creature) bool { return len(c.Friends) > 0 })
	told := slices.ContainsFunc(r.Log, func(e view.ReportedEntry) bool { return strings.Contains(e.Text, "become friends") })
	if !befriended || told {
		t.Errorf("friendships are made: %t, and logged: %t", befriended, told)
	}
}
