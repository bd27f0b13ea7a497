package system

import (
	"fmt"
	"slices"
	"testing"

	"colony/internal/lua/script"
	"colony/internal/sim/savedmods"
	"colony/physics"
	"colony/world"
)

func TestEachSectionHasASlotOfItsOwnForGood(t *testing.T) {
	released := map[string]int{
		"game": 0, "terrain": 9, "world": 18, "physics": 27, "travel": 36, "minds": 45,
		"orders": 54, "life": 63, "combat": 72, "story": 81, "scripts": 90,
	}
	owners := map[int]string{}
	slots := map[string]int{}
	for _, m := range bySlot(membersOf(List())) {
		p := m.placement()
		if _, repeated := slots[p.section]; repeated {
			t.Errorf("two systems save the section %q", p.section)
		}
		if p.slot < 0 || p.slot >= CheckpointTicks || owners[p.slot] != "" {
			t.Errorf("the slot %d of %q is out of range, or is that of %q", p.slot, p.section, owners[p.slot])
		}
		owners[p.slot] = p.section
		slots[p.section] = p.slot
	}
	for section, slot := range released {
		if owners[slot] != section {
			t.Errorf("the section %q has left its slot, %d", section, slot)
		}
	}
}

func TestSystemsAreRestoredAfterWhatTheyDependOn(t *testing.T) {
	want := []string{"game", "life", "travel", "orders", "combat", "story", "physics", "scripts", "minds"}
	var got []string
	for _, m := range byStage(membersOf(List())) {
		if section := m.placement().section; slices.Contains(want, section) {
			got = append(got, section)
		}
	}
	if !slices.Equal(got, want) {
		t.Errorf("the order is %q", got)
	}
}

// newSet builds some systems on an empty map.
func newSet(t *testing.T, list []Definition) *Set {
	t.Helper()
	scripts, catalog, err := savedmods.LoadRules(script.Options{})
	if err != nil {
		t.Fatal(err)
	}
	const side = 16
	ground := world.Ground{Width: side, Height: side, Tiles: make([]world.TileID, side*side)}
	w := world.New(world.Options{Catalog: catalog, Ground: ground})
	s, err := New(list, scripts, w, Setup{Gravity: physics.DefaultGravity})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestPhasesRunInOrderAndThenByTheList(t *testing.T) {
	var ran []string
	entry := func(name string, phases ...Phase) Definition {
		return Entry[NotSaved]{New: func(*Set, Setup) (system System[NotSaved], _ error) {
			for _, phase := range phases {
				system.Phases[phase] = func() { ran = append(ran, name) }
			}
			return system, nil
		}}
	}
	s := newSet(t, []Definition{entry("a", Act, Repair), entry("b", Clock, Act)})
	s.Step(func(name string) { ran = append(ran, name) })
	if got := fmt.Sprint(ran); got != "[b upkeep match sense decide a b act finish walk physics flow a settle]" {
		t.Errorf("the tick was %s", got)
	}
}

func TestACheckpointPacksNoBulkySectionInACrowd(t *testing.T) {
	packed := 0
	s := newSet(t, []Definition{Entry[int]{Section: "counter", Slot: 0, New: func(*Set, Setup) (System[int], error) {
		snapshot := func() int {
			packed++
			return packed
		}
		return System[int]{Snapshot: snapshot, Bulky: true}, nil
	}}})
	dwarf, _ := s.World.Catalog().Kind("dwarf")
	spawn := func() { s.World.Spawn(dwarf, world.Pt(1, 1).Foot()) }
	for range maxPackedCreatures {
		spawn()
	}
	first, _ := s.Checkpoint()
	if second, due := s.Checkpoint(); !due || second == first {
		t.Error("within the limit, a change to the section does not show")
	}
	spawn()
	before, _ := s.Checkpoint()
	spawn()
	if after, due := s.Checkpoint(); !due || after == before || packed != 2 {
		t.Errorf("over the limit, a new entity does not show, or the section was packed (%d times in all)", packed)
	}
}
