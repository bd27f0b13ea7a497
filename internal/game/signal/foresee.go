package signal

import (
	"fmt"
	"slices"

	"colony/orders"
	"colony/world"
)

// ThrowOrder returns the kind of order that throws the source at a tile, and where its mark goes.
func (n *Network) ThrowOrder(p world.Point) (*orders.Kind, world.Point, error) {
	e, err := n.knownEnd(p)
	if err != nil {
		return nil, p, err
	}
	for _, order := range n.orders.Kinds() {
		if !n.throws(order, e.kind) {
			continue
		}
		if n.orders.BuildingAt(p) == 0 {
			return nil, p, fmt.Errorf("%v has not been built yet", e)
		}
		return order, e.anchor, nil
	}
	return nil, p, fmt.Errorf("%v is not worked by hand", e)
}

func (n *Network) throws(order *orders.Kind, k *world.Kind) bool {
	return order.Throws != "" && k.Is(order.Throws) && n.Spec(k).Source
}

// workDone throws the source that a dwarf has just worked on.
func (n *Network) workDone(e world.Event) {
	id := n.builtAt(e.At)
	if id == 0 {
		return
	}
	if slices.ContainsFunc(n.orders.Kinds(), func(order *orders.Kind) bool { return order.Name == e.Word && n.throws(order, n.world.Kind(id)) }) {
		n.Switch(id, !n.On(id))
	}
}

// rehearsal plays a change through the wires, without making it.
type rehearsal struct {
	*Network
	flipped map[world.ID]bool // whether each is in the other state by now
	touched []world.ID        // those that have been at some time
	waiting []awaited
	now     int
	effort  int // the wires that it has read
}

type awaited struct {
	id   world.ID
	tick int
}

// Foresee returns the tiles that throwing a source would set, and the links that it would close.
// What would open only for a while counts as open. If the relays would never settle,
// whatever they switch counts as switched.
func (n *Network) Foresee(source world.ID) (tiles []world.Replacement, closedLinks []world.ID) {
	const maxEffort = 20_000
	if !n.kindOf(source).Source {
		return nil, nil
	}
	r := rehearsal{Network: n, flipped: map[world.ID]bool{}, waiting: []awaited{{id: source}}}
	for len(r.waiting) > 0 && r.effort < maxEffort {
		r.step()
	}
	for _, id := range r.touched {
		lasts := r.flipped[id] || len(r.waiting) > 0
		if _, isLink := n.links.Ends(id); isLink && lasts && n.On(id) {
			closedLinks = append(closedLinks, id)
		}
		tile := n.kindOf(id).tile(!n.On(id))
		if tile == nil || !lasts && tile.Shape.Has(floorFlags|world.Watertight) {
			continue
		}
		for _, p := range n.unfilled(id, !n.On(id)) {
			tiles = append(tiles, world.Replacement{At: p, With: tile})
		}
	}
	return tiles, closedLinks
}

func (r *rehearsal) isOn(id world.ID) bool { return r.On(id) != r.flipped[id] }

func (r *rehearsal) flip(id world.ID) {
	if _, seen := r.flipped[id]; !seen {
		r.touched = append(r.touched, id)
	}
	r.flipped[id] = !r.flipped[id]
}

// step is [Network.Upkeep] for the next tick in which anything is due.
func (r *rehearsal) step() {
	r.now = slices.MinFunc(r.waiting, func(a, b awaited) int { return a.tick - b.tick }).tick
	r.effort += len(r.waiting)
	var due []world.ID
	for _, a := range r.waiting {
		if a.tick == r.now {
			r.flip(a.id)
			due = append(due, a.id)
		}
	}
	r.waiting = slices.DeleteFunc(r.waiting, func(a awaited) bool { return a.tick == r.now })
	for _, id := range r.withTargets(due) {
		if id != 0 && r.kindOf(id).Target {
			r.followWires(id)
		}
	}
}

func (r *rehearsal) followWires(id world.ID) {
	r.effort += len(r.wiresTo(r.orders.Anchor(id)))
	on, wired := r.input(id, r.isOn)
	switch delay := r.delay(id); {
	case !wired || on == r.isOn(id):
	case delay == 0:
		r.flip(id)
	case !slices.ContainsFunc(r.waiting, func(a awaited) bool { return a.id == id }):
		r.waiting = append(r.waiting, awaited{id, r.now + delay})
	}
}
