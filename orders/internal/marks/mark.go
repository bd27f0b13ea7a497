// Package marks records what is ordered on each tile, and says what the map will
// be once that work is done.
package marks

import (
	"colony/orders/internal/rules"
	"colony/world"
	"colony/world/fixed"
)

// Mark is the work ordered on one tile: to clear it, to build on it, or one and
// then the other. Only Progress and WaitReason may be set outside [Book.Edit].
type Mark struct {
	At          world.Point
	Clear       rules.Labour // Dig, Harvest, Remove, a declared kind of order, or none
	Build       *rules.Blueprint
	ForceClear  bool
	ForceBuild  bool
	Priority    int
	Progress    fixed.Num   // ticks of work done on the next labour
	FollowsVein bool        // digging it marks the ore beside it
	Connects    bool        // it was planned by the order to connect Goal
	Goal        world.Point // of that connection, or the far end of a building
	Swapped     bool        // Goal is the building's first end, and At its second
	Worker      world.ID    // who has claimed it; the book keeps this true
	WaitReason  string      // why a declared kind of order waits, in its own words
}

// HasWork reports whether anything is ordered.
func (m *Mark) HasWork() bool { return m.Clear != "" || m.Build != nil }

// SameWork reports whether two marks clear and build the same.
func (m *Mark) SameWork(other *Mark) bool { return m.Clear == other.Clear && m.Build == other.Build }

// NextLabour returns the work that comes next.
func (m *Mark) NextLabour() rules.Labour {
	if m.Clear != "" {
		return m.Clear
	}
	return rules.Build
}

// NextBlueprint returns the blueprint if building comes next, and otherwise nil.
func (m *Mark) NextBlueprint() *rules.Blueprint {
	if m.Clear != "" {
		return nil
	}
	return m.Build
}

// Takes returns how many of a kind it takes to build what is planned, if anything is.
func (m *Mark) Takes(kind *world.Kind) int {
	if m.Build == nil {
		return 0
	}
	return rules.CountOf(kind, m.Build.Cost)
}

// Forced reports whether the next labour is done even if it is not safe.
func (m *Mark) Forced() bool {
	if m.Clear != "" {
		return m.ForceClear
	}
	return m.ForceBuild
}

// EndClearing drops the clearing, and leaves any building.
func (m *Mark) EndClearing() {
	m.Clear = ""
	m.ForceClear = false
	m.FollowsVein = false
	m.Progress = 0
	m.WaitReason = ""
}

// ByPosition orders marks as they are read.
func ByPosition(a, b *Mark) int { return a.At.Compare(b.At) }
