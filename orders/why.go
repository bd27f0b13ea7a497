package orders

import (
	"fmt"
	"slices"

	"colony/ai"
	"colony/internal/text"
	"colony/world"
)

func (q *inquiry) why(p world.Point) string {
	if m := q.markOver(p); m != nil {
		return q.explain(m)
	}
	if id := q.covered.get(p); q.workshops.Get(id) != nil && q.world.Seen(p) {
		return q.whyWorkshop(id)
	}
	return fmt.Sprintf("There is no order at %v.", p)
}

// Name says what a mark is for: "dig stone", "build a ladder".
func (o *Orders) Name(p world.Point) string {
	m := o.markOver(p)
	switch {
	case m == nil:
		return ""
	case m.building() != nil:
		return "build " + text.Indefinite(m.build.Look.Label)
	case m.clear == Remove && o.covered.get(m.at) != 0:
		return "remove " + o.world.Title(o.covered.get(m.at))
	case !o.world.Seen(m.at):
		return "dig unseen ground"
	case o.rules.kind(m.clear) != nil:
		return o.rules.kind(m.clear).Label + " the " + o.world.Substance(m.at).Label
	case m.clear == Dig:
		return "dig " + o.world.Tile(m.at).Label
	}
	return string(m.clear) + " the " + o.world.Tile(m.at).Label
}

// explain follows a chain of marks to its end.
func (q *inquiry) explain(m *mark) string {
	w, f := q.world, q.find(m)
	switch f.blocked {
	case NoMaterial:
		return fmt.Sprintf("It needs %s; %s.", some(*f.lacks), q.shortage(f.lacks.Kind).clauses)
	case Held:
		return m.held
	case Occupied:
		return w.Subject(f.who) + " is in the way."
	case WouldTrap:
		return q.explainDanger(m, f)
	case Unreachable:
		if !q.anyoneDoes(m.labour()) {
			return fmt.Sprintf("Nobody in the colony is set to %s.", m.labour())
		}
		if q.nearFoes(m.at) {
			return "A foe has been seen there, and the unarmed keep away. Arm some dwarves, or order an attack."
		}
		return "Nobody can get within reach of it. Dig or build a way there, or order connect."
	case Behind:
		sentence := fmt.Sprintf("It waits for the order to %s at %v", q.Name(f.first.at), f.first.at)
		if f.cuts {
			sentence += ", which it would cut off"
		}
		if root := q.rootOf(m); root != nil {
			return fmt.Sprintf("%s. At %v: %s", sentence, root.at, q.explain(root))
		}
		return sentence + "."
	}
	switch b := m.building(); {
	case m.worker != 0 && w.Place(m.worker).Distance(m.at) <= armsReach && m.progress > 0:
		return w.Subject(m.worker) + " is at work on it."
	case m.worker != 0:
		return w.Subject(m.worker) + " is on the way."
	case b != nil && slices.ContainsFunc(b.Cost, q.allSpokenFor):
		return "Its materials are in other hands for now."
	}
	return "It waits for " + q.freeHands(m.labour()) + "."
}

// rootOf returns the blocked mark at the end of a chain of waiting ones, if any.
func (q *inquiry) rootOf(m *mark) *mark {
	var through []*mark
	for ; q.find(m).blocked == Behind; m = q.find(m).first {
		if slices.Contains(through, m) {
			return nil
		}
		through = append(through, m)
	}
	if q.find(m).blocked == "" {
		return nil
	}
	return m
}

func (q *inquiry) explainDanger(m *mark, f finding) string {
	if sentence, hazardous := q.explainHazard(m); hazardous {
		return sentence
	}
	if f.spoils != "" {
		return fmt.Sprintf("It would cut off or undermine %s. Force the order to do it anyway.", f.spoils)
	}
	if below := m.at.Below(); m.clear == Dig && !q.world.Seen(below) && !q.world.Shape(below).Has(world.Solid) {
		return "The ground sounds hollow, and there is nowhere safe to stand. Build a ladder or a platform by it."
	}
	if f.digger {
		return q.world.Subject(f.who) + " could not get back home from there. Build a ladder, or force the order."
	}
	return q.world.Subject(f.who) + " would be cut off from home, or fall too far."
}

func (q *inquiry) anyoneDoes(labour Labour) bool {
	return slices.ContainsFunc(q.parties, func(p *party) bool { return p.labours&q.bit(labour) != 0 })
}

func (q *inquiry) allSpokenFor(cost world.Stack) bool {
	for item := range q.world.All(world.Item) {
		if q.world.Kind(item) == cost.Kind && q.world.Holder(item) == 0 {
			cost.Count -= q.unclaimed(item)
		}
	}
	return cost.Count > 0
}

func (q *inquiry) stuck(p world.Point) bool {
	switch m := q.markOver(p); {
	case m == nil || q.find(m).blocked == "":
		return false
	case q.find(m).blocked == Behind:
		root := q.rootOf(m)
		return root != nil && q.stuck(root.at)
	case q.find(m).blocked == NoMaterial:
		return q.shortage(q.find(m).lacks.Kind).stuck
	}
	return !q.passes(p)
}

// freeHands says who a labour waits for: "a free dwarf", unless one is free and
// will not do it.
func (q *inquiry) freeHands(labour Labour) string {
	for id := range q.Colonists() {
		if doing := q.minds.Doing(id); doing != nil && doing.Rank > ai.Leisure {
			continue
		}
		for _, option := range q.minds.Options(id) {
			if option.Action.Name == string(labour) && option.RuledOut {
				return fmt.Sprintf("a willing dwarf (%s: %s)", q.world.Title(id), option.Reason)
			}
		}
	}
	return "a free dwarf"
}

// some names a stack as a sentence does: "an iron bar", "wood", "2 planks".
func some(stack world.Stack) string {
	switch {
	case stack.Count > 1:
		return stack.String()
	case stack.Kind.Label == stack.Kind.Plural:
		return stack.Kind.Label
	}
	return text.Indefinite(stack.Kind.Label)
}

// Errand says what a worker's claims are for, as the end of a sentence about it.
func (o *Orders) Errand(id world.ID) string {
	for _, c := range slices.Backward(o.ledger.of(id)) {
		switch c.kind {
		case siteTarget:
			return fmt.Sprintf(", on the order to %s at %v", o.Name(c.at), c.at)
		case shelfTarget:
			return fmt.Sprintf(" %s to the stockpile at %v", some(world.Stack{Kind: c.item, Count: c.count}), c.at)
		case deliveryTarget:
			return fmt.Sprintf(" %s to %s", some(world.Stack{Kind: c.item, Count: c.count}), o.world.Title(c.entity))
		case entityTarget:
			if recipe := o.Making(c.entity); recipe != nil {
				return fmt.Sprintf(" %s at %s", some(recipe.Makes), o.world.Title(c.entity))
			}
		}
	}
	return ""
}

func (o *Orders) nearFoes(p world.Point) bool {
	for stand := range p.Around(armsReach).Points() {
		if o.world.Dreaded(stand) {
			return true
		}
	}
	return false
}
