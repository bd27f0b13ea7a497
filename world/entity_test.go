package world_test

import (
	"slices"
	"strings"
	"testing"

	"colony/internal/tools/testworld"
	"colony/physics"
	"colony/world"
)

var pt = world.Pt

func kind(w *world.World, name string) *world.Kind { return testworld.Must(w.Catalog().Kind(name)) }

func spawn(w *world.World, at world.Point) world.ID { return w.Spawn(kind(w, "dwarf"), at.Foot()) }

// settle dispatches events and reaps entities, then checks the world's invariants.
func settle(t *testing.T, w *world.World) {
	t.Helper()
	for !w.Settled() {
		w.Dispatch()
		w.Reap()
	}
	if err := w.Check(); err != nil {
		t.Fatal(err)
	}
}

// idList is a component that lists its entities.
type idList []world.ID

func (r *idList) Attach(id world.ID, _ *world.Kind) { *r = append(*r, id) }

func (r *idList) Detach(id world.ID) {
	*r = slices.DeleteFunc(*r, func(other world.ID) bool { return other == id })
}

func TestAnEntityKeepsItsComponentsUntilReapedAndItsIDIsNotReused(t *testing.T) {
	w := testworld.Draw("..")
	var bodies idList
	early := spawn(w, pt(0, 0))
	w.Register(physics.Component, &bodies)
	late := spawn(w, pt(0, 0))
	w.Spawn(kind(w, "portal"), pt(0, 0).Foot())
	w.Remove(early, "test")
	if w.Alive(early) || !slices.Equal(bodies, idList{early, late}) {
		t.Errorf("once removed: alive %v, bodies %v", w.Alive(early), bodies)
	}
	settle(t, w)
	successor := spawn(w, pt(1, 0))
	if uint32(successor) != uint32(early) || w.Alive(early) || !slices.Equal(bodies, idList{late, successor}) {
		t.Errorf("%d is followed by %d; bodies %v", early, successor, bodies)
	}
}

func TestATileListsItsEntitiesInIndexOrderHoweverTheyCame(t *testing.T) {
	w := testworld.Draw("...")
	ids := []world.ID{spawn(w, pt(0, 0)), spawn(w, pt(0, 0)), spawn(w, pt(1, 0)), spawn(w, pt(0, 0))}
	for _, i := range []int{3, 0, 1} {
		w.SetPos(ids[i], pt(1, 0).Foot())
	}
	if got := slices.Collect(w.At(pt(1, 0))); !slices.Equal(got, ids) {
		t.Errorf("got %v, want %v", got, ids)
	}
	w.Remove(ids[1], "test")
	w.SetPos(ids[1], pt(2, 0).Foot())
	want := slices.Delete(ids, 1, 2)
	if got := slices.Collect(w.Within(pt(0, 0).Around(9))); !slices.Equal(got, want) {
		t.Errorf("with one removed and then moved: got %v, want %v", got, want)
	}
}

func TestANameIsOneWordAndUniqueAmongLivingEntities(t *testing.T) {
	w := testworld.Draw(".")
	ada, other := spawn(w, pt(0, 0)), spawn(w, pt(0, 0))
	err := w.SetName(ada, "Ada")
	if err != nil || w.Named("ADA") != ada || w.Subject(ada) != "Ada" || w.Subject(other) != "The dwarf" {
		t.Errorf("error %v; they are %s and %s", err, w.Subject(ada), w.Subject(other))
	}
	for _, name := range []string{"", "ada", "Two words", "12", "3,4", "\x1b[31m", strings.Repeat("a", 41)} {
		if err := w.SetName(other, name); err == nil {
			t.Errorf("the name %q was accepted", name)
		}
	}
	w.Remove(ada, "test")
	if err := w.SetName(other, "Ada"); err != nil {
		t.Error("the name of a removed entity is still taken")
	}
}

func TestDispatchHandlesEventsInOrderAndThoseThatTheyCause(t *testing.T) {
	w := testworld.Draw(".")
	var handled []string
	w.On("call", func(e world.Event) { w.Emit(world.Event{Kind: "echo", Word: "echo of " + e.Word}) })
	for _, kind := range []world.EventKind{"call", "echo"} {
		w.On(kind, func(e world.Event) { handled = append(handled, e.Word) })
	}
	w.Emit(world.Event{Kind: "call", Word: "a"})
	w.Emit(world.Event{Kind: "call", Word: "b"})
	w.Dispatch()
	if !slices.Equal(handled, []string{"a", "b", "echo of a", "echo of b"}) || !w.Settled() {
		t.Errorf("handled %q", handled)
	}
}

func TestCreaturesAreFoundInAHeapWithoutItsItems(t *testing.T) {
	g := testworld.New(testworld.Hall(2, 1))
	all := []world.ID{g.Put("rock", pt(0, 0)), g.Put("dwarf", pt(0, 0)), g.Put("rock", pt(0, 0)), g.Put("plate", pt(1, 0))}
	if got := slices.Collect(g.Within(g.Bounds())); !slices.Equal(got, all) {
		t.Errorf("got %v, want %v", got, all)
	}
	if got := slices.Collect(g.NonItemsWithin(g.Bounds())); !slices.Equal(got, []world.ID{all[1], all[3]}) {
		t.Errorf("got %v of %v", got, all)
	}
}
