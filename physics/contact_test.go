package physics_test

import (
	"fmt"
	"slices"
	"testing"

	"colony/internal/tools/testworld"
	"colony/physics"
	"colony/world"
	"colony/world/fixed"
)

// expectEvents compares the kinds and normals of the events between two bodies, and returns those events.
func expectEvents(t *testing.T, events *[]world.Event, who, other world.ID, want ...string) (between []world.Event) {
	t.Helper()
	var got []string
	for _, e := range *events {
		if e.Who == who && e.Other == other {
			between = append(between, e)
			got = append(got, fmt.Sprint(e.Kind, " ", e.Normal))
		}
	}
	if !slices.Equal(got, want) {
		t.Fatalf("got %q, want %q", got, want)
	}
	return between
}

func TestContactsWithTerrainHaveANormalAndAForce(t *testing.T) {
	g := testworld.New(testworld.Hall(4, 20))
	events := g.Record(physics.ContactBegan, physics.ContactEnded)
	id := g.Put("ingot", pt(0, 0))
	g.Physics.Push(id, vec(20, 0))
	runUntilAsleep(t, g, id)
	g.Physics.Push(id, vec(0, -20))
	g.Run(1)
	got := expectEvents(t, events, id, 0,
		"contact_began -1,0", "contact_ended -1,0", "contact_began 0,-1", "contact_ended 0,-1")
	want := g.Physics.Mass(id) * 20 * world.TicksPerSecond
	if got[0].Amount != want || got[0].At.X != 4 || got[2].At != pt(3, 20) {
		t.Errorf("the wall should take a force of %v: %+v", want, got)
	}
}

func TestAFastBodyStrikesWhatItPassesThrough(t *testing.T) {
	g := testworld.New(testworld.Hall(60, 1))
	events := g.Record(physics.ContactBegan, physics.ContactEnded, physics.Struck)
	dart, dwarf := g.Put("dart", pt(0, 0)), g.Put("dwarf", pt(7, 0))
	g.Physics.Push(dart, vec(150, 0))
	g.Run(3)
	got := expectEvents(t, events, dart, dwarf, "contact_began -1,0", "struck -1,0", "contact_ended 0,0")
	if stoppingForce, height := got[0].Amount.Round(), got[1].Amount.Round(); stoppingForce != 238 || height != 368 {
		t.Errorf("it struck with a force of %d, as from a height of %d", stoppingForce, height)
	}
}

func TestAContactLastsWhileTwoBodiesOverlap(t *testing.T) {
	g := testworld.New(testworld.Hall(3, 6))
	events := g.Record(physics.ContactBegan, physics.ContactEnded, physics.Struck)
	dart, dwarf := g.Put("dart", pt(0, 0)), g.Put("dwarf", pt(0, 5))
	g.Run(20)
	if got := g.Physics.Contacts(); !slices.Equal(got, [][2]world.ID{{dart, dwarf}}) {
		t.Errorf("the contacts are %v", got)
	}
	expectEvents(t, events, dart, dwarf, "contact_began 0,-1", "struck 0,-1")
	g.Walkers.Go(dwarf, pt(2, 5), false)
	g.Run(10)
	expectEvents(t, events, dart, dwarf, "contact_began 0,-1", "struck 0,-1", "contact_ended 0,0")
}

func TestAFallingBodyStrikesAsHardAsItHasFallen(t *testing.T) {
	for height := 2; height < 30; height++ {
		g := testworld.New(testworld.Hall(1, 30))
		events := g.Record(physics.Struck)
		dart, dwarf := g.Put("dart", pt(0, 29-height)), g.Put("dwarf", pt(0, 29))
		g.Run(30)
		got := expectEvents(t, events, dart, dwarf, "struck 0,-1")[0].Amount
		if toHead := fixed.Int(height) - g.Body(dwarf).Figure.Height; !near(got, toHead) {
			t.Errorf("after a fall of %v it strikes as from %v", toHead, got)
		}
	}
}

func TestOnlyGroupsThatTouchReportContacts(t *testing.T) {
	g := testworld.New(testworld.Hall(1, 6))
	g.Put("dart", pt(0, 0))
	g.Put("dart", pt(0, 3))
	g.Put("rock", pt(0, 5))
	g.Run(20)
	if len(g.Physics.Contacts()) > 0 {
		t.Errorf("the contacts are %v", g.Physics.Contacts())
	}
}

func TestATriggerReportsWhoEntersAndLeaves(t *testing.T) {
	g := testworld.New(testworld.Hall(40, 1))
	events := g.Record(physics.Entered, physics.Left)
	plate := g.Put("plate", pt(5, 0))
	dwarf := g.Put("dwarf", pt(9, 0))
	dart := g.Put("dart", pt(0, 0))
	rock := g.Put("rock", pt(0, 0))
	g.Walkers.Go(dwarf, pt(1, 0), false)
	g.Physics.Push(dart, vec(200, 0))
	g.Physics.Push(rock, vec(30, 0))
	g.Run(30)
	expectEvents(t, events, dwarf, plate, "entered 1,0", "left 0,0")
	expectEvents(t, events, dart, plate, "entered -1,0", "left 0,0")
	expectEvents(t, events, rock, plate)
}

func TestANewTriggerReportsASleepingBodyInsideIt(t *testing.T) {
	g := testworld.New("...")
	events := g.Record(physics.Entered, physics.Left)
	dwarf := g.Put("dwarf", pt(1, 0))
	runUntilAsleep(t, g, dwarf)
	plate := g.Put("plate", pt(1, 0))
	g.Run(5)
	g.Remove(plate, "test")
	g.Settle()
	expectEvents(t, events, dwarf, plate, "entered 0,0", "left 0,0")
}

func TestAContactEndsWhenATeleportedBodyIsRemoved(t *testing.T) {
	g := testworld.New(testworld.Hall(3, 6))
	events := g.Record(physics.ContactEnded)
	dart, dwarf := g.Put("dart", pt(0, 0)), g.Put("dwarf", pt(0, 5))
	g.Run(20)
	g.Physics.Teleport(dwarf, pt(0, 5))
	g.Remove(dwarf, "test")
	g.Settle()
	if err := g.Physics.Check(); err != nil {
		t.Error(err)
	}
	g.Run(1)
	expectEvents(t, events, dart, dwarf, "contact_ended 0,0")
}

func TestAHeapOnACrowdMakesAFewContactsForEachItem(t *testing.T) {
	const crowd, heap = 30, 50
	g := testworld.New(testworld.Hall(1, 4))
	first := g.Put("dwarf", pt(0, 3))
	for range crowd - 1 {
		g.Put("dwarf", pt(0, 3))
	}
	for range heap {
		g.Put("dart", pt(0, 0))
	}
	g.Run(20)
	if all, ofFirst := len(g.Physics.Contacts()), len(g.Physics.Touching(first)); all != 4*heap || ofFirst != heap {
		t.Errorf("there are %d contacts, %d of them with the first dwarf", all, ofFirst)
	}
	g.Remove(first, "left")
	g.Settle()
	if left := len(g.Physics.Contacts()); left != 3*heap {
		t.Errorf("%d contacts are left", left)
	}
}
