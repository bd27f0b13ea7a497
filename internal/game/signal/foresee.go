package signal

import (
	"fmt"
	"maps"
	"slices"

	"colony/internal/machinery"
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
	return order.Pulls != "" && k.Is(order.Pulls) && n.Spec(k).Source
}

// workDone throws the source that a colonist has just worked on.
func (n *Network) workDone(e world.Event) {
	id := n.builtAt(e.At)
	if id == 0 {
		return
	}
	isThrow := func(order *orders.Kind) bool { return order.Name == e.Word && n.throws(order, n.world.Kind(id)) }
	if slices.ContainsFunc(n.orders.Kinds(), isThrow) {
		n.Switch(id, !n.On(id))
	}
}

// ForeseeThrow returns what throwing a source would do.
func (n *Network) ForeseeThrow(source world.ID) machinery.Throw {
	if !n.kindOf(source).Source {
		return machinery.Throw{}
	}
	return n.rehearse(func(trial *Network) { trial.Switch(source, !n.On(source)) })
}

// ForeseeRemoval returns what would follow from the loss of the wires that lead from a building.
func (n *Network) ForeseeRemoval(id world.ID) machinery.Throw {
	wires := n.wiresFrom(n.orders.Buildings().Anchor(id))
	if len(wires) == 0 {
		return machinery.Throw{}
	}
	return n.ForeseeRewiring(func(trial *Network) { trial.remove(wires) })
}

// ForeseeBuilding returns what the wires of a plan would do as soon as it was built.
func (n *Network) ForeseeBuilding(k *world.Kind, anchor world.Point) (throw machinery.Throw) {
	goesOn := slices.ContainsFunc(n.wiresTo(anchor), n.Carries)
	if len(n.wiresFrom(anchor)) > 0 {
		throw = n.rehearse(func(trial *Network) {
			trial.rehearsal.plans = map[world.Point]bool{anchor: false}
			trial.spread(anchor)
			trial.rehearsal.plans[anchor] = goesOn
			trial.spread(anchor)
		})
	}
	if goesOn {
		throw.Rolls = append(throw.Rolls, n.rolls(k, anchor)...)
	}
	return throw
}

// ForeseeRewiring returns what would follow from a change of wires, which it has made to a copy.
func (n *Network) ForeseeRewiring(change func(trial *Network)) machinery.Throw {
	return n.rehearse(func(trial *Network) {
		trial.bySource = slices.Clone(n.bySource)
		trial.byTarget = slices.Clone(n.byTarget)
		trial.plans = nil
		change(trial)
	})
}

// rehearsal is what a copy of the network keeps to itself, so that it switches as the real
// one does and changes nothing else.
type rehearsal struct {
	nodes   map[world.ID]*node
	plans   map[world.Point]bool // those that count as built, and whether each is on
	touched []world.ID           // those that it has announced, some more than once
	beenOn  map[world.ID]bool
	tick    int
	effort  int // the states that it has read
}

// node returns the rehearsal's own state of a building. A change that was due anyway is left out.
func (r *rehearsal) node(id world.ID, actual node) *node {
	if r.nodes[id] == nil {
		actual.flipAt = 0
		r.nodes[id] = &actual
	}
	return r.nodes[id]
}

func (r *rehearsal) announce(id world.ID) {
	r.touched = append(r.touched, id)
	r.beenOn[id] = r.beenOn[id] || r.nodes[id].on
}

// rehearse plays a change through the wires, without making it. What would open only for a
// while counts as open. If the relays would never settle, whatever they switch counts as switched.
func (n *Network) rehearse(change func(trial *Network)) (throw machinery.Throw) {
	const maxEffort = 40_000
	r := &rehearsal{nodes: map[world.ID]*node{}, beenOn: map[world.ID]bool{}}
	trial := *n
	trial.rehearsal = r
	trial.agenda = map[int][]world.ID{}
	trial.journal = nil
	change(&trial)
	for len(trial.agenda) > 0 && r.effort < maxEffort {
		r.effort += len(trial.agenda)
		r.tick = slices.Sorted(maps.Keys(trial.agenda))[0]
		trial.flipRelays()
	}
	restless := len(trial.agenda) > 0
	slices.Sort(r.touched)
	for _, id := range slices.Compact(r.touched) {
		if _, isLink := n.links.Ends(id); isLink && !n.HeldOff(id) && (restless || trial.HeldOff(id)) {
			throw.ClosedLinks = append(throw.ClosedLinks, id)
		}
		if r.beenOn[id] {
			throw.Rolls = append(throw.Rolls, n.rolls(n.world.Kind(id), n.orders.Buildings().Anchor(id))...)
		}
		onlyWired := !n.On(id) && !r.beenOn[id]
		lasts := restless || trial.On(id) != n.On(id)
		tile := n.kindOf(id).tile(!n.On(id))
		if tile == nil || onlyWired || !lasts && tile.Shape.Has(world.Floor|world.Watertight) {
			continue
		}
		for _, p := range n.unfilled(id, !n.On(id)) {
			throw.Tiles = append(throw.Tiles, world.Replacement{At: p, With: tile})
		}
	}
	return throw
}

// rolls lists what a kind of building at a tile would set rolling, if it went on.
func (n *Network) rolls(k *world.Kind, anchor world.Point) (rolls []machinery.Roll) {
	word := n.Spec(k).Rolls
	if word == "" {
		return nil
	}
	for _, roll := range [...]machinery.Roll{
		{From: anchor.Shift(-1, 0), Direction: 1},
		{From: anchor.Shift(k.Footprint(anchor).Width(), 0), Direction: -1},
	} {
		for id := range n.world.At(roll.From) {
			if n.world.Kind(id).Is(word) {
				roll.Item = n.world.Kind(id)
				rolls = append(rolls, roll)
				break
			}
		}
	}
	return rolls
}
