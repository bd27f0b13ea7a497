package ai

import (
	"cmp"
	"slices"

	"colony/world"
	"colony/world/fixed"
)

// Option is how one action fared in a mind's last decision.
type Option struct {
	Action *Action
	Weight fixed.Num
	// Limit is the consideration or sensor that held the weight down most, and
	// Reason says how. Both are empty if nothing did.
	Limit, Reason string
	RuledOut      bool // by a consideration, rather than for want of a target
}

// Options returns a mind's last decision, the strongest option first.
func (m *Minds) Options(id world.ID) (options []Option) {
	mind := m.minds.Get(id)
	if mind == nil {
		return nil
	}
	for _, o := range mind.options {
		options = append(options, o.describe())
	}
	slices.SortStableFunc(options, func(a, b Option) int {
		return cmp.Or(
			cmp.Compare(b.Weight.Sign(), a.Weight.Sign()),
			cmp.Compare(b.Action.Rank, a.Action.Rank),
			cmp.Compare(b.Weight, a.Weight),
		)
	})
	return options
}

func (o *option) describe() Option {
	limit, reason := o.explain()
	ruledOut := o.weight == 0 && 0 <= o.verdict && int(o.verdict) < len(o.action.considerations)
	return Option{Action: o.action, Weight: o.weight, Limit: limit, Reason: reason, RuledOut: ruledOut}
}

// explain puts the verdict into words.
func (o *option) explain() (limit, reason string) {
	considerations, sensors := o.action.considerations, o.action.sensors
	switch i := int(o.verdict); {
	case o.verdict == backingOff:
		return "", "tried it a moment ago"
	case o.verdict == outranked:
		return "", "something else mattered more"
	case o.verdict == unweighed:
		return "", "has not thought of it yet"
	case i < 0 || i >= len(considerations)+len(sensors):
		return "", ""
	case i < len(considerations):
		k := considerations[i]
		return k.name, cmp.Or(failureOf(k.input), k.reason)
	default:
		s := sensors[i-len(considerations)]
		return s.name, cmp.Or(failureOf(s.sensor), s.reason)
	}
}

// Fallible is a sensor or an input that can stop working.
type Fallible interface {
	// Failure says why it has stopped, or is empty if it has not.
	Failure() string
}

// failureOf says why a sensor or an input has stopped working, if it has.
func failureOf[Word any](word Word) string {
	if f, ok := any(word).(Fallible); ok && f.Failure() != "" {
		return "its script is switched off (" + f.Failure() + ")"
	}
	return ""
}

// TreeLine is one node of a running tree.
type TreeLine struct {
	Depth   int    `json:"depth"` // 0 at the root
	Word    string `json:"word"`
	Running bool   `json:"running"`
}

// Tree returns the tree that a mind is running, from its root down.
func (m *Minds) Tree(id world.ID) (lines []TreeLine) {
	action := m.Doing(id)
	if action == nil {
		return nil
	}
	states := m.minds.Get(id).nodeStates
	var ends []int // of the nodes that enclose this one
	for i, n := range action.tree.nodes {
		ends = slices.DeleteFunc(ends, func(end int) bool { return end <= i })
		lines = append(lines, TreeLine{Depth: len(ends), Word: n.word, Running: states[i].running})
		ends = append(ends, n.end)
	}
	return lines
}
