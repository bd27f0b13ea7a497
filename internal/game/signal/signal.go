// Package signal joins buildings with wires, and keeps each one on or off.
//
// A source is switched by a script or a colonist. A target follows its wires at once. A relay,
// which is both, follows them a tick or more later, so that no loop can hang a tick.
// Nothing is visited unless something has changed.
//
//	wires.go     which wires there can be
//	switching.go how a change spreads
//	fills.go     the tiles that a building keeps in its place
//	foresee.go   what a change would do, by rehearsing it
package signal

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"colony/ai"
	"colony/internal/machinery"
	"colony/internal/record"
	"colony/orders"
	"colony/physics"
	"colony/world"
)

// Switched says that the building Who has gone on or off, or has gained its first wire or lost its last.
const Switched world.EventKind = "switched"

// FluidChanged says that there is more or less fluid in the tile At, of the building Who.
const FluidChanged world.EventKind = "building_fluid_changed"

// Spec is a kind of building's part in signals.
type Spec struct {
	Source bool
	Target bool
	Rolls  string // the name or tag of the items beside it that its script sends past it, when it goes on
}

// Options describe the signals of one game. The maps are by the name of a kind.
type Options struct {
	World     *world.World
	Physics   *physics.Engine
	Links     *ai.Links
	Minds     *ai.Minds
	Orders    *orders.Orders
	Specs     map[string]Spec
	Buildings map[string]orders.BuildingSpec
}

// Network is every wire, and the state of what they join.
type Network struct {
	world   *world.World
	physics *physics.Engine
	links   *ai.Links
	orders  *orders.Orders
	kinds   []kind // by Kind.Index

	nodes    world.Table[node]
	bySource []Wire
	byTarget []Wire

	plans   []world.Point        // the ends of wires that are yet to be built, sorted
	agenda  map[int][]world.ID   // by tick, the nodes that may have something due
	journal *[]record.WireChange // set during Record

	rehearsal *rehearsal // set only in a copy
}

// kind is a Spec, with the tiles that the building keeps in its place. Both are nil if it keeps none.
type kind struct {
	Spec
	offTile, onTile *world.Tile
}

// node is the state of a building that has a signal or fills tiles.
type node struct {
	Tuning
	on        bool
	wired     bool // a wire from a built source leads to it
	flipAt    int  // the tick at which a relay changes, or zero
	refillAt  int  // the tick at which its tiles are tried again, or zero
	openUntil int  // it does not shut before this tick
}

// New returns a network with no wires.
func New(options Options) (*Network, error) {
	w := options.World
	n := &Network{world: w, physics: options.Physics, links: options.Links, orders: options.Orders, agenda: map[int][]world.ID{}}
	for _, k := range w.Catalog().Kinds() {
		compiled, err := compileKind(w, options.Specs[k.Name], options.Buildings[k.Name].Fills)
		if err != nil {
			return nil, k.Blame(err)
		}
		n.kinds = append(n.kinds, compiled)
	}
	w.On(world.Spawned, func(e world.Event) { n.spawned(e.Who) })
	w.On(world.Removed, func(e world.Event) { n.removed(e.Who) })
	w.On(world.TileChanged, func(e world.Event) { n.tileChanged(e.At) })
	w.On(world.FillChanged, func(e world.Event) { n.fillChanged(e.At) })
	w.On(orders.WorkDone, n.workDone)
	options.Orders.SetWiring(n)
	n.registerWords(&options.Minds.Library)
	return n, nil
}

func compileKind(w *world.World, spec Spec, fills *machinery.Fills) (kind, error) {
	if spec.Rolls != "" {
		if err := w.Catalog().CheckWord(world.Item, spec.Rolls); err != nil {
			return kind{}, fmt.Errorf("signal.rolls: %w", err)
		}
	}
	if fills == nil {
		return kind{Spec: spec}, nil
	}
	off, offErr := w.Catalog().Tile(cmp.Or(fills.Off, w.Air().Name))
	on, onErr := w.Catalog().Tile(cmp.Or(fills.On, w.Air().Name))
	if err := cmp.Or(offErr, onErr); err != nil {
		return kind{}, err
	}
	if slices.ContainsFunc([]*world.Tile{off, on}, changesByItself) {
		return kind{}, errors.New("fills cannot name a tile that flows, falls, grows or needs a floor")
	}
	return kind{Spec: spec, offTile: off, onTile: on}, nil
}

func changesByItself(t *world.Tile) bool {
	return t.Fluid != nil || t.Falls || t.NeedsFloor || t.Grows != nil
}

func (n *Network) kindOf(id world.ID) *kind { return &n.kinds[n.world.Kind(id).Index] }

// Spec returns a kind's part in signals.
func (n *Network) Spec(k *world.Kind) Spec { return n.kinds[k.Index].Spec }

// node returns the state of a living building, or nil if its kind has none. It makes that
// on first use, since a script can switch a building in the call that spawns it.
func (n *Network) node(id world.ID) *node {
	if !n.world.Alive(id) || *n.kindOf(id) == (kind{}) {
		return nil
	}
	if n.rehearsal != nil {
		return n.rehearsal.node(id, n.state(id))
	}
	if existing := n.nodes.Get(id); existing != nil {
		return existing
	}
	return n.nodes.Add(id)
}

// state returns a copy of any entity's state.
func (n *Network) state(id world.ID) node {
	if r := n.rehearsal; r != nil {
		r.effort++
		if own := r.nodes[id]; own != nil {
			return *own
		}
	}
	if existing := n.nodes.Get(id); existing != nil {
		return *existing
	}
	return node{}
}

// On reports whether an entity is a building that is on.
func (n *Network) On(id world.ID) bool { return n.state(id).on }

// Wired reports whether a wire leads to an entity, from a source that has been built.
func (n *Network) Wired(id world.ID) bool { return n.state(id).wired }

// HeldOff reports whether an entity is wired, and is off.
func (n *Network) HeldOff(id world.ID) bool { return n.Wired(id) && !n.On(id) }

// builtAt returns the building whose anchor is a tile, or zero.
func (n *Network) builtAt(p world.Point) world.ID {
	if id := n.orders.BuildingAt(p); id != 0 && n.orders.Buildings().Anchor(id) == p {
		return id
	}
	return 0
}

func (n *Network) spawned(id world.ID) {
	if n.node(id) == nil {
		return
	}
	anchor := n.orders.Buildings().Anchor(id)
	n.reviewEnd(anchor)
	n.follow(id)
	n.spread(anchor)
	n.refill(id)
}

func (n *Network) removed(id world.ID) {
	if !n.world.Exists(id) || *n.kindOf(id) == (kind{}) {
		return
	}
	n.nodes.Delete(id)
	n.clearFill(id)
	n.Unwire(n.orders.Buildings().Anchor(id))
}

// fillChanged picks out the few changes of fluid that a script may want to hear of.
func (n *Network) fillChanged(p world.Point) {
	here, ending := n.orders.BuildingAt(p), n.orders.Buildings().EndingAt(p)
	if here != 0 {
		n.world.Emit(world.Event{Kind: FluidChanged, Who: here, At: p})
	}
	if ending != 0 && ending != here {
		n.world.Emit(world.Event{Kind: FluidChanged, Who: ending, At: p})
	}
}
