package signal

import (
	"cmp"
	"fmt"
	"slices"

	"colony/internal/record"
	"colony/internal/text"
	"colony/world"
)

// These bound what one change, and one tick, can cost.
const (
	maxWires      = 5000
	maxWiresAtEnd = 64 // each way
)

// Wire leads from a source to a target. Its ends are their anchors, and either may be only planned.
type Wire struct {
	From, To world.Point
	Inverted bool // it is on while its source is off
}

func sourceOrder(a, b Wire) int { return cmp.Or(a.From.Compare(b.From), a.To.Compare(b.To)) }
func targetOrder(a, b Wire) int { return cmp.Or(a.To.Compare(b.To), a.From.Compare(b.From)) }

// Wires lists them all, by source. Do not change the list, or keep it.
func (n *Network) Wires() []Wire { return n.bySource }

// Carries reports whether a wire is on.
func (n *Network) Carries(wire Wire) bool {
	source := n.builtAt(wire.From)
	return source != 0 && n.On(source) != wire.Inverted
}

func (n *Network) wiresFrom(p world.Point) []Wire {
	return wiresWith(n.bySource, p, func(wire Wire) world.Point { return wire.From })
}

func (n *Network) wiresTo(p world.Point) []Wire {
	return wiresWith(n.byTarget, p, func(wire Wire) world.Point { return wire.To })
}

// wiresWith returns those that have an end at p, of wires that are sorted by that end.
func wiresWith(sorted []Wire, p world.Point, end func(Wire) world.Point) []Wire {
	first, _ := slices.BinarySearchFunc(sorted, p, func(wire Wire, p world.Point) int { return end(wire).Compare(p) })
	last := first
	for last < len(sorted) && end(sorted[last]) == p {
		last++
	}
	return sorted[first:last]
}

// Outputs counts the wires that lead from a building.
func (n *Network) Outputs(id world.ID) int { return len(n.wiresFrom(n.orders.Buildings().Anchor(id))) }

// end is a building, or the plan of one.
type end struct {
	anchor world.Point
	kind   *world.Kind
}

func (e end) String() string { return fmt.Sprintf("the %s at %v", e.kind.Label, e.anchor) }

// endAt finds what is built over a tile, or else planned there.
func (n *Network) endAt(p world.Point) (end, bool) {
	if id := cmp.Or(n.orders.BuildingAt(p), n.orders.Buildings().EndingAt(p)); id != 0 {
		return end{n.orders.Buildings().Anchor(id), n.world.Kind(id)}, true
	}
	if mark, marked := n.orders.MarkAt(p); marked && mark.Planned != nil && mark.Planned.Building() != nil {
		return end{mark.At, mark.Planned.Building()}, true
	}
	return end{}, false
}

// knownEnd is endAt for the player, who knows nothing of a building that has not been seen.
func (n *Network) knownEnd(p world.Point) (end, error) {
	e, found := n.endAt(p)
	if !found || n.orders.BuildingAt(p) != 0 && !n.world.Seen(p) {
		return end{}, fmt.Errorf("there is no building at %v, and none is planned", p)
	}
	return e, nil
}

// Plan returns the wire between what is at two tiles, or why there can be none.
func (n *Network) Plan(from, to world.Point, inverted bool) (Wire, error) {
	source, sourceErr := n.knownEnd(from)
	target, targetErr := n.knownEnd(to)
	if err := cmp.Or(sourceErr, targetErr); err != nil {
		return Wire{}, err
	}
	wire := Wire{From: source.anchor, To: target.anchor, Inverted: inverted}
	switch sourceSpec, targetSpec := n.Spec(source.kind), n.Spec(target.kind); {
	case !sourceSpec.Source && sourceSpec.Target && targetSpec.Source:
		return Wire{}, fmt.Errorf("a wire leads from its source, so name %v first", target)
	case !sourceSpec.Source:
		return Wire{}, fmt.Errorf("%v gives no signal; %s", source, n.examples(func(s Spec) bool { return s.Source }))
	case !targetSpec.Target:
		return Wire{}, fmt.Errorf("%v takes no signal; %s", target, n.examples(func(s Spec) bool { return s.Target }))
	case slices.Contains(n.wiresFrom(wire.From), wire):
		return Wire{}, fmt.Errorf("%v is wired to %v already", source, target)
	}
	return wire, n.checkRoom(wire)
}

// examples names a few kinds of building that have some part in signals.
func (n *Network) examples(has func(Spec) bool) string {
	const most = 4
	// Those that the colony has built come first, since one of them is likely what was meant.
	kinds := slices.Clone(n.world.Catalog().Kinds())
	slices.SortStableFunc(kinds, func(a, b *world.Kind) int { return min(n.world.Census(b), 1) - min(n.world.Census(a), 1) })
	var names []string
	for _, k := range kinds {
		if has(n.Spec(k)) && len(names) < most {
			names = append(names, text.Indefinite(k.Label))
		}
	}
	if len(names) == 0 {
		return "nothing does"
	}
	return text.Join(names, "or") + " does"
}

func (n *Network) checkRoom(wire Wire) error {
	_, replaces := slices.BinarySearchFunc(n.bySource, wire, sourceOrder)
	switch {
	case replaces:
		return nil
	case len(n.bySource) >= maxWires:
		return fmt.Errorf("there can be at most %d wires", maxWires)
	case len(n.wiresFrom(wire.From)) >= maxWiresAtEnd:
		return fmt.Errorf("at most %d wires can lead from %v", maxWiresAtEnd, wire.From)
	case len(n.wiresTo(wire.To)) >= maxWiresAtEnd:
		return fmt.Errorf("at most %d wires can lead to %v", maxWiresAtEnd, wire.To)
	}
	return nil
}

// joins reports whether a wire has a source at one end and a target at the other.
func (n *Network) joins(wire Wire) bool {
	source, hasSource := n.endAt(wire.From)
	target, hasTarget := n.endAt(wire.To)
	return hasSource && source.anchor == wire.From && n.Spec(source.kind).Source &&
		hasTarget && target.anchor == wire.To && n.Spec(target.kind).Target
}

// Add lays a wire that [Network.Plan] has returned, in place of any between the same ends.
func (n *Network) Add(wire Wire) {
	n.erase(wire)
	n.insert(wire)
	n.follow(n.builtAt(wire.To))
}

func (n *Network) insert(wire Wire) {
	i, _ := slices.BinarySearchFunc(n.bySource, wire, sourceOrder)
	n.bySource = slices.Insert(n.bySource, i, wire)
	i, _ = slices.BinarySearchFunc(n.byTarget, wire, targetOrder)
	n.byTarget = slices.Insert(n.byTarget, i, wire)
	n.note(wire, true)
	for _, p := range [...]world.Point{wire.From, wire.To} {
		if i, listed := slices.BinarySearchFunc(n.plans, p, world.Point.Compare); !listed && n.builtAt(p) == 0 {
			n.plans = slices.Insert(n.plans, i, p)
		}
	}
}

// erase takes away whichever wire has the same ends.
func (n *Network) erase(wire Wire) {
	i, found := slices.BinarySearchFunc(n.bySource, wire, sourceOrder)
	if !found {
		return
	}
	n.note(n.bySource[i], false)
	n.bySource = slices.Delete(n.bySource, i, i+1)
	i, _ = slices.BinarySearchFunc(n.byTarget, wire, targetOrder)
	n.byTarget = slices.Delete(n.byTarget, i, i+1)
}

func (n *Network) wiresAt(anchor world.Point) []Wire {
	return slices.Concat(n.wiresFrom(anchor), n.wiresTo(anchor))
}

// WiredEnd returns the anchor of what is at a tile, or an error unless that has a wire.
func (n *Network) WiredEnd(p world.Point) (world.Point, error) {
	e, err := n.knownEnd(p)
	if err == nil && len(n.wiresAt(e.anchor)) == 0 {
		err = fmt.Errorf("%v has no wires", e)
	}
	return e.anchor, err
}

// Unwire takes away every wire to or from an anchor.
func (n *Network) Unwire(anchor world.Point) { n.remove(n.wiresAt(anchor)) }

func (n *Network) remove(wires []Wire) {
	for _, wire := range wires {
		n.erase(wire)
	}
	for _, wire := range wires {
		n.follow(n.builtAt(wire.To))
	}
}

// reviewEnd takes away the wires of an anchor that no longer join anything.
func (n *Network) reviewEnd(anchor world.Point) {
	n.remove(slices.DeleteFunc(n.wiresAt(anchor), n.joins))
}

// ReviewPlans takes away the wires of plans that have been given up.
func (n *Network) ReviewPlans() {
	for _, p := range n.plans {
		n.reviewEnd(p)
	}
	n.plans = slices.DeleteFunc(n.plans, func(p world.Point) bool { return n.builtAt(p) != 0 || len(n.wiresAt(p)) == 0 })
}

func (n *Network) note(wire Wire, added bool) {
	if n.journal != nil {
		*n.journal = append(*n.journal, record.WireChange{Wire: wire.record(), Added: added})
	}
}

// Record runs a change of orders, and returns what [Network.Revert] needs to put the wires back.
func (n *Network) Record(change func()) (changes []record.WireChange) {
	n.journal = &changes
	change()
	n.ReviewPlans()
	n.journal = nil
	return changes
}

// Revert takes back changes to wires, but for a wire that has since lost an end.
func (n *Network) Revert(changes []record.WireChange) {
	for _, change := range slices.Backward(changes) {
		wire := wireFrom(change.Wire)
		n.erase(wire)
		if !change.Added && n.joins(wire) && n.checkRoom(wire) == nil {
			n.insert(wire)
		}
	}
	for _, change := range changes {
		n.follow(n.builtAt(world.PointFrom(change.Wire.To)))
	}
}
