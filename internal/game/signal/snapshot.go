package signal

import (
	"cmp"
	"fmt"
	"slices"

	"colony/internal/adapt"
	"colony/internal/record"
	"colony/world"
)

func (wire Wire) record() record.Wire {
	return record.Wire{From: wire.From.Record(), To: wire.To.Record(), Inverted: wire.Inverted}
}

func wireFrom(saved record.Wire) Wire {
	return Wire{From: world.PointFrom(saved.From), To: world.PointFrom(saved.To), Inverted: saved.Inverted}
}

// Snapshot returns the wires, and the buildings that are not as they were built.
func (n *Network) Snapshot() (saved record.Signals) {
	for _, wire := range n.bySource {
		saved.Wires = append(saved.Wires, wire.record())
	}
	for id, state := range n.nodes.All() {
		if *state == (node{wired: state.wired}) {
			continue
		}
		saved.Nodes = append(saved.Nodes, record.SignalNode{
			ID:        uint64(id),
			On:        state.on,
			All:       state.All,
			Delay:     int32(state.Delay),
			FlipAt:    int32(state.flipAt),
			RefillAt:  int32(state.refillAt),
			OpenUntil: int32(state.openUntil),
		})
	}
	return saved
}

// Restore puts back what Snapshot returned.
func (n *Network) Restore(saved record.Signals) error {
	for _, r := range saved.Nodes {
		if err := n.restoreNode(r); err != nil {
			return err
		}
	}
	for _, r := range saved.Wires {
		wire := wireFrom(r)
		if err := cmp.Or(n.checkEnds(wire), n.checkRoom(wire)); err != nil {
			return err
		}
		n.erase(wire)
		n.insert(wire)
	}
	for id := range n.world.All(world.Building) {
		if state := n.node(id); state != nil {
			_, state.wired = n.input(id)
			n.links.SetStopped(id, n.HeldOff(id))
		}
	}
	return nil
}

func (n *Network) restoreNode(saved record.SignalNode) error {
	id := world.ID(saved.ID)
	state := n.node(id)
	if state == nil {
		return fmt.Errorf("the entity %d has no signal", id)
	}
	if saved.Delay < 0 || saved.Delay > maxDelay {
		return fmt.Errorf("the delay of the entity %d is out of range", id)
	}
	*state = node{
		Tuning:    Tuning{All: saved.All, Delay: int(saved.Delay)},
		on:        saved.On,
		flipAt:    int(saved.FlipAt),
		refillAt:  int(saved.RefillAt),
		openUntil: int(saved.OpenUntil),
	}
	for _, tick := range []int{state.flipAt, state.refillAt} {
		if tick != 0 && tick <= n.world.Tick() {
			return fmt.Errorf("the entity %d waits for tick %d, which has passed", id, tick)
		}
		if tick != 0 {
			n.schedule(id, tick)
		}
	}
	return nil
}

// RestoreAdapted is Restore under changed rules, which may have taken the signal from a
// building, or changed what it fills.
func (n *Network) RestoreAdapted(saved record.Signals, _ *adapt.Change) error {
	saved.Wires = slices.DeleteFunc(saved.Wires, func(r record.Wire) bool { return !n.joins(wireFrom(r)) })
	saved.Nodes = slices.DeleteFunc(saved.Nodes, func(r record.SignalNode) bool { return n.node(world.ID(r.ID)) == nil })
	if err := n.Restore(saved); err != nil {
		return err
	}
	for id, state := range n.nodes.All() {
		if n.outOfStep(id) && state.flipAt == 0 {
			state.flipAt = n.schedule(id, n.world.Tick()+1)
		}
		if len(n.unfilled(id, state.on)) > 0 && state.refillAt == 0 {
			state.refillAt = n.schedule(id, n.world.Tick()+1)
		}
	}
	return nil
}

// outOfStep reports whether a target that nothing else can switch differs from its wires.
func (n *Network) outOfStep(id world.ID) bool {
	on, _ := n.input(id)
	return n.kindOf(id).Target && !n.kindOf(id).Source && on != n.On(id)
}

// Check returns an error if a wire has lost an end, or a change has been lost.
func (n *Network) Check() error {
	for _, wire := range n.bySource {
		if err := n.checkEnds(wire); err != nil {
			return err
		}
	}
	for id, state := range n.nodes.All() {
		if _, wired := n.input(id); wired != state.wired || n.outOfStep(id) && state.flipAt == 0 {
			return fmt.Errorf("%s at %v does not follow its wires", n.world.Title(id), n.orders.Buildings().Anchor(id))
		}
		if len(n.unfilled(id, state.on)) > 0 && state.refillAt == 0 {
			return fmt.Errorf("%s at %v lacks its tiles", n.world.Title(id), n.orders.Buildings().Anchor(id))
		}
	}
	return nil
}

func (n *Network) checkEnds(wire Wire) error {
	if !n.joins(wire) {
		return fmt.Errorf("the wire from %v to %v lacks a source or a target", wire.From, wire.To)
	}
	return nil
}
