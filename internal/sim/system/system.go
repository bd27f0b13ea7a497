package system

import (
	"cmp"
	"slices"

	"colony/internal/adapt"
	"colony/saves"
)

// System is all that a game asks of one system, whose state is saved as a record of
// type R. A system that is saved needs Snapshot; anything else may be left out.
type System[R any] struct {
	Start  func() error // runs once every system has been built
	Phases Phases
	Check  func() error // returns an error if an invariant is broken

	Snapshot func() R
	Restore  func(R) error // replaces the state of a system that has just been built

	// Adapt rewrites a record that was saved under other rules, before it is restored.
	Adapt func(*R, *adapt.Change)
	// RestoreAdapted, if set, takes the place of Restore for such a record.
	RestoreAdapted func(R, *adapt.Change) error

	// Bulky is for a record that grows with the population: see [Set.Checkpoint].
	Bulky bool
}

// Entry declares a system.
type Entry[R any] struct {
	// Section names its record in a save. It is empty if the system saves nothing.
	Section string
	// Slot is the tick, in each [CheckpointTicks], at which its section is checked. No two
	// sections share a slot, and a slot that has been released never changes.
	Slot  int
	Stage Stage
	New   func(*Set, Setup) (System[R], error)

	// Prepare is for a saved record that has a say in how the world or the systems are built.
	Prepare func(*R, *Foundation) error
}

// Stage says when a system is adapted and restored. Within a stage, the order is that of the list.
type Stage int

// The stages of restoring. Most systems have the zero Stage.
const (
	Early  Stage = iota - 1 // sets the figures and the ways of moving that others depend on
	Middle                  // needs those, and the systems before it in the list
	Late                    // overwrites what restoring the others may have disturbed
	Last                    // can end jobs, which touches every other system
)

// NotSaved is the record of a system that has no state to save.
type NotSaved struct{}

// Definition is an [Entry] with any type of record.
type Definition interface{ newMember() member }

// member is one system of one game, with the type of its record hidden.
type member interface {
	placement() placement
	prepare(sections []saves.Section, f *Foundation) error
	build(*Set, Setup) (Phases, error)
	start() error
	restore(*adapt.Change) error
	check() error
	pack() (saves.Section, error)
	bulky() bool
}

type placement struct {
	section string
	slot    int
	stage   Stage
}

func membersOf(list []Definition) (members []member) {
	for _, definition := range list {
		members = append(members, definition.newMember())
	}
	return members
}

// bySlot returns the members that are saved, in the order of their sections.
func bySlot(members []member) []member {
	saved := slices.DeleteFunc(slices.Clone(members), func(m member) bool { return m.placement().section == "" })
	slices.SortFunc(saved, func(a, b member) int { return cmp.Compare(a.placement().slot, b.placement().slot) })
	return saved
}

// byStage returns the members in the order in which they are restored.
func byStage(members []member) []member {
	sorted := slices.Clone(members)
	slices.SortStableFunc(sorted, func(a, b member) int { return cmp.Compare(a.placement().stage, b.placement().stage) })
	return sorted
}

type typedMember[R any] struct {
	entry  Entry[R]
	system System[R]
	saved  *R // between prepare and restore, if the save has the section
}

func (e Entry[R]) newMember() member { return &typedMember[R]{entry: e} }

func (m *typedMember[R]) placement() placement {
	return placement{m.entry.Section, m.entry.Slot, m.entry.Stage}
}

func (m *typedMember[R]) prepare(sections []saves.Section, f *Foundation) error {
	saved, err := saves.Unpack[R](sections, m.entry.Section)
	if err != nil {
		return err
	}
	m.saved = &saved
	if m.entry.Prepare == nil {
		return nil
	}
	return m.entry.Prepare(m.saved, f)
}

func (m *typedMember[R]) build(s *Set, setup Setup) (_ Phases, err error) {
	m.system, err = m.entry.New(s, setup)
	return m.system.Phases, err
}

// restore adapts the record first, unless the change is nil.
func (m *typedMember[R]) restore(change *adapt.Change) error {
	saved := m.saved
	m.saved = nil
	if saved == nil || m.system.Restore == nil {
		return nil
	}
	if change != nil && m.system.Adapt != nil {
		m.system.Adapt(saved, change)
	}
	if change != nil && m.system.RestoreAdapted != nil {
		return m.system.RestoreAdapted(*saved, change)
	}
	return m.system.Restore(*saved)
}

func (m *typedMember[R]) pack() (saves.Section, error) {
	return saves.Pack(m.entry.Section, m.system.Snapshot())
}

func (m *typedMember[R]) start() error { return callIfSet(m.system.Start) }
func (m *typedMember[R]) check() error { return callIfSet(m.system.Check) }
func (m *typedMember[R]) bulky() bool  { return m.system.Bulky }

func callIfSet(f func() error) error {
	if f == nil {
		return nil
	}
	return f()
}
