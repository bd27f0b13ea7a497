package ai

import (
	"slices"

	"colony/world"
	"colony/world/fixed"
)

// watch keeps how some minds last weighed each option. A consideration may be a
// script, so a view cannot ask it again. Nothing here is saved, or read by a mind.
type watch struct {
	minds world.Table[map[*Action]*weighing]
	room  int // minds are taken on unasked while there are fewer than this
}

type weighing struct {
	tick    int
	weight  fixed.Num
	verdict verdict
	scores  []fixed.Num // of the considerations that were reached
}

// Watch has a mind keep its scores from now on, for [Minds.Inspect].
func (m *Minds) Watch(id world.ID) {
	if m.minds.Get(id) != nil && m.watch.minds.Get(id) == nil {
		*m.watch.minds.Add(id) = map[*Action]*weighing{}
	}
}

// WatchFirst watches each mind that decides anything, up to a number of them.
func (m *Minds) WatchFirst(count int) { m.watch.room = count }

// weigh returns an option's weight, and what limited it most.
func (m *Minds) weigh(id world.ID, mind *mind, o *option) (fixed.Num, verdict) {
	if m.watch.minds.Len() < m.watch.room {
		m.Watch(id)
	}
	watched := m.watch.minds.Get(id)
	if watched == nil {
		return m.multiply(id, mind, o, nil)
	}
	w := (*watched)[o.Action]
	if w == nil {
		w = new(weighing)
		(*watched)[o.Action] = w
	}
	w.tick, w.scores = m.world.Tick(), w.scores[:0]
	w.weight, w.verdict = m.multiply(id, mind, o, &w.scores)
	return w.weight, w.verdict
}

// Inspection is the inside of one mind.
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
func (m *Minds) Inspect(id world.ID) (inside Inspection) {
	mind := m.minds.Get(id)
	if mind == nil {
		return inside
	}
	for _, o := range mind.options {
		last := weighing{tick: -1}
		if watched := m.watch.minds.Get(id); watched != nil && (*watched)[o.Action] != nil {
			last = *(*watched)[o.Action]
			o.weight, o.verdict = last.weight, last.verdict
		}
		weighed := Weighed{Option: o.describe(), Tick: last.tick}
		scores := slices.Clone(last.scores)
		for i, k := range o.considerations {
			score := Score{Name: k.name, Source: k.source}
			if i < len(scores) {
				score.Value = &scores[i]
			}
			weighed.Considerations = append(weighed.Considerations, score)
		}
		for _, s := range o.sensors {
			weighed.Sensors = append(weighed.Sensors, Slot{s.name, mind.board[s.slot]})
		}
		inside.Options = append(inside.Options, weighed)
	}
	if mind.current != nil {
		for i, name := range mind.current.tree.names {
			inside.Slots = append(inside.Slots, Slot{name, mind.slots[i]})
		}
	}
	return inside
}
