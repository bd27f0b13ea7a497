package ai

import (
	"slices"

	"colony/world"
	"colony/world/fixed"
)

// Inspection is a copy of the state of one mind, for showing.
type Inspection struct {
	Options []Weighed // in the order of definition
	Slots   []Slot    // of the running tree
}

// Weighed is an option as it was last weighed. If that was before the mind was
// watched, it is as in the last decision, and has no scores.
type Weighed struct {
	Option
	Tick           int // -1 if it has not been weighed under watch
	Considerations []Score
	Sensors        []Slot // what each holds now
}

// Score is what one consideration came to.
type Score struct {
	Name, Source string
	Value        *fixed.Num // nil if the option was ruled out before its turn
}

// Slot is a named place on a blackboard.
type Slot struct {
	Name  string
	Value Value
}

// Inspect copies what a mind holds. It runs no sensor and no consideration.
func (m *Minds) Inspect(id world.ID) (inspection Inspection) {
	mind := m.minds.Get(id)
	if mind == nil {
		return inspection
	}
	var kept weighings
	if watched := m.watch.minds.Get(id); watched != nil {
		kept = *watched
	}
	for _, o := range mind.options {
		inspection.Options = append(inspection.Options, inspectOption(o, kept[o.action], mind.blackboard))
	}
	if mind.current != nil {
		for i, name := range mind.current.tree.slotNames {
			inspection.Slots = append(inspection.Slots, Slot{name, mind.treeSlots[i]})
		}
	}
	return inspection
}

// inspectOption describes an option by its last weighing, which is nil if none was kept.
func inspectOption(o option, last *weighing, blackboard []Value) Weighed {
	weighed := Weighed{Tick: -1}
	var scores []fixed.Num
	if last != nil {
		weighed.Tick = last.tick
		scores = slices.Clone(last.scores)
		o.weight = last.weight
		o.verdict = last.verdict
	}
	weighed.Option = o.describe()
	for i, k := range o.action.considerations {
		score := Score{Name: k.name, Source: k.source}
		if i < len(scores) {
			score.Value = &scores[i]
		}
		weighed.Considerations = append(weighed.Considerations, score)
	}
	for _, s := range o.action.sensors {
		weighed.Sensors = append(weighed.Sensors, Slot{s.name, blackboard[s.slot]})
	}
	return weighed
}
