package marks

import (
	"slices"

	"colony/internal/record"
	"colony/internal/text"
	"colony/orders/internal/rules"
	"colony/world"
	"colony/world/fixed"
)

// Snapshot returns every mark as it is saved.
func (b *Book) Snapshot() (saved []record.Mark) {
	saved = slices.Grow(saved, b.Len())
	for _, m := range b.All() {
		saved = append(saved, m.Record())
	}
	return saved
}

// Record returns a mark as it is saved. Its worker is saved as a claim.
func (m *Mark) Record() record.Mark {
	r := record.Mark{
		At:          m.At.Record(),
		Clear:       string(m.Clear),
		ForceClear:  m.ForceClear,
		ForceBuild:  m.ForceBuild,
		Priority:    uint8(m.Priority),
		Progress:    int32(m.Progress),
		FollowsVein: m.FollowsVein,
		Connects:    m.Connects,
		Goal:        m.Goal.Record(),
		Swapped:     m.Swapped,
		WaitReason:  m.WaitReason,
	}
	if m.Build != nil {
		r.Build = m.Build.Name
	}
	return r
}

// FromRecord returns a saved mark, or an error if it does not suit the game.
func FromRecord(r record.Mark, w *world.World, set *rules.Set) (m Mark, err error) {
	m = Mark{
		At:          world.PointFrom(r.At),
		Clear:       rules.Labour(r.Clear),
		ForceClear:  r.ForceClear,
		ForceBuild:  r.ForceBuild,
		Priority:    int(r.Priority),
		Progress:    fixed.Num(r.Progress),
		FollowsVein: r.FollowsVein,
		Connects:    r.Connects,
		Goal:        world.PointFrom(r.Goal),
		Swapped:     r.Swapped,
		WaitReason:  text.Clean(r.WaitReason),
	}
	if !w.Contains(m.At) || !rules.ValidPriority(r.Priority) || m.Clear != "" && !set.Clears(m.Clear) {
		return m, rules.ErrRange
	}
	if r.Build != "" {
		m.Build, err = set.Blueprint(r.Build)
	}
	return m, err
}
