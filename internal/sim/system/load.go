package system

import (
	"slices"

	"colony/internal/adapt"
	"colony/internal/lua/script"
	"colony/internal/record"
	"colony/internal/text"
	"colony/saves"
	"colony/world"
)

// Saved is a snapshot, and the rules to load it under.
type Saved struct {
	Sections []saves.Section
	Basis    record.Basis // what it was saved under

	Scripts *script.Runtime
	Catalog *world.Catalog

	Changed     bool // these are not the rules that it was saved under
	ModsChanged bool // one of its mods has changed, or is left out
}

// Foundation is what has to be known of a save before any system can be built.
type Foundation struct {
	Terrain record.Terrain
	World   record.World
	Setup   Setup
	Change  *adapt.Change // nil if the rules are the same
}

// Load builds the listed systems from a snapshot. A system that is newer than the snapshot
// starts as it would in a new game. If the rules have changed, the snapshot is adapted to
// them, and the report says what was lost, if anything was.
func Load(list []Definition, saved Saved) (s *Set, report string, err error) {
	members := membersOf(list)
	f, err := layFoundation(members, saved)
	if err != nil {
		return nil, "", err
	}
	w, err := world.Restore(saved.Catalog, f.Terrain, f.World)
	if err != nil {
		return nil, "", err
	}
	s, err = assemble(members, saved.Scripts, w, f.Setup)
	if err != nil {
		return nil, "", err
	}
	for _, m := range byStage(members) {
		if err := m.restore(f.Change); err != nil {
			return nil, "", err
		}
	}
	if f.Change == nil {
		s.Settle()
		return s, "", checkAll(s.sections) // what is not saved cannot be damaged
	}
	s.finishAdapting(f.Change)
	return s, f.Change.Report(), s.Check()
}

// layFoundation unpacks every section, and adapts the world if the rules have changed.
func layFoundation(members []member, saved Saved) (*Foundation, error) {
	rules := &saved.Scripts.Rules
	f := &Foundation{}
	if saved.Changed {
		f.Change = adapt.New(saved.Basis, basisOf(saved.Scripts, saved.Catalog), rules.Renames.Current)
		f.Change.ModsChanged = saved.ModsChanged
	}
	var known []string
	for _, m := range bySlot(members) {
		name := m.placement().section
		known = append(known, name)
		present := slices.ContainsFunc(saved.Sections, func(s saves.Section) bool { return s.Name == name })
		if !present && !slices.Contains(saved.Basis.Sections, name) {
			continue // the system is newer than the save
		}
		if err := m.prepare(saved.Sections, f); err != nil {
			return nil, err
		}
	}
	for _, section := range saved.Sections {
		if !slices.Contains(known, section.Name) {
			return nil, text.Unknown("section", section.Name, known)
		}
	}
	if saved.Changed {
		wearable := func(kind string) bool { return rules.Life.Items[kind].Gear != nil }
		world.Adapt(saved.Catalog, &f.Terrain, &f.World, f.Change, wearable)
	}
	return f, nil
}

// finishAdapting does what takes a live game: it ends jobs through their hooks, and
// drops the work that does not suit the adapted map.
func (s *Set) finishAdapting(change *adapt.Change) {
	for _, id := range change.Interrupted() {
		s.Minds.Interrupt(world.ID(id))
		s.Walkers.Stop(world.ID(id))
	}
	s.Orders.Reconcile()
	s.Settle()
	s.NameCreatures()
	if report := change.Report(); report != "" {
		s.World.Logf(world.Plain, s.Orders.Homes()[0], "%s", report)
	}
}
