package signal

import (
	"slices"

	"colony/world"
)

// maxDelay is the longest that a relay can wait, in ticks.
const maxDelay = 36_000

// Tuning is how one target follows its wires.
type Tuning struct {
	All   bool // it is on while all of them are, and not while any is
	Delay int  `range:"0,36000"` // ticks, up to maxDelay
}

// Tuning returns that of any entity.
func (n *Network) Tuning(id world.ID) Tuning { return n.state(id).Tuning }

// Tune changes how a living target follows its wires. A wait that has begun starts again.
func (n *Network) Tune(id world.ID, tuning Tuning) {
	target := n.node(id)
	target.Tuning = tuning
	target.flipAt = 0
	n.follow(id)
}

// Switch turns a living source on or off.
func (n *Network) Switch(id world.ID, on bool) {
	source := n.node(id)
	if source.on == on {
		return
	}
	source.on = on
	source.flipAt = 0
	n.announce(id)
	n.spread(n.orders.Buildings().Anchor(id))
}

// announce makes a building's tiles and routes suit its state, and tells scripts.
func (n *Network) announce(id world.ID) {
	if n.rehearsal != nil {
		n.rehearsal.announce(id)
		return
	}
	n.world.Emit(world.Event{Kind: Switched, Who: id, At: n.orders.Buildings().Anchor(id)})
	n.links.SetStopped(id, n.HeldOff(id))
	n.refill(id)
}

// spread has the targets of the source at an anchor follow it.
func (n *Network) spread(anchor world.Point) {
	for _, wire := range n.wiresFrom(anchor) {
		n.follow(n.builtAt(wire.To))
	}
}

// sourceAt reports whether the source at an anchor is on, and whether it has been built.
func (n *Network) sourceAt(anchor world.Point) (on, built bool) {
	id := n.builtAt(anchor)
	if id == 0 && n.rehearsal != nil {
		on, built = n.rehearsal.plans[anchor]
		return on, built
	}
	return n.On(id), id != 0
}

// input returns what a target's wires ask of it, and whether it has any.
func (n *Network) input(id world.ID) (on, wired bool) {
	var wires, carrying int
	for _, wire := range n.wiresTo(n.orders.Buildings().Anchor(id)) {
		sourceOn, built := n.sourceAt(wire.From)
		if !built {
			continue
		}
		wires++
		if sourceOn != wire.Inverted {
			carrying++
		}
	}
	return carrying > 0 && (carrying == wires || !n.Tuning(id).All), wires > 0
}

// follow brings a target, if id is one, into line with its wires. A change that has to
// wait is made even if they change back, so that a short pulse is not lost.
func (n *Network) follow(id world.ID) {
	target := n.node(id)
	if target == nil || !n.kindOf(id).Target {
		return
	}
	was := *target
	on, wired := n.input(id)
	target.wired = wired
	delay := n.delay(id)
	switch {
	case delay == 0:
		target.on = on
		target.flipAt = 0
	case on != target.on && target.flipAt == 0:
		target.flipAt = n.schedule(id, n.tick()+delay)
	}
	if target.on != was.on || wired != was.wired {
		n.announce(id)
	}
}

func (n *Network) delay(id world.ID) int {
	if n.kindOf(id).Source {
		return max(n.Tuning(id).Delay, 1)
	}
	return n.Tuning(id).Delay
}

// schedule has a node visited in a later tick, which it returns.
func (n *Network) schedule(id world.ID, tick int) int {
	n.agenda[tick] = append(n.agenda[tick], id)
	return tick
}

func (n *Network) tick() int {
	if n.rehearsal != nil {
		return n.rehearsal.tick
	}
	return n.world.Tick()
}

// Upkeep makes the changes that are due.
func (n *Network) Upkeep() {
	for _, id := range n.flipRelays() {
		if n.state(id).refillAt == n.tick() {
			n.refill(id)
		}
	}
}

// flipRelays takes this tick's nodes off the agenda, and returns them. The relays among them all
// change before any is followed, so their order does not matter, and each changes at most once.
func (n *Network) flipRelays() (due []world.ID) {
	tick := n.tick()
	due = n.agenda[tick]
	delete(n.agenda, tick)
	slices.Sort(due)
	var flipped []world.ID
	for _, id := range due {
		if relay := n.node(id); relay != nil && relay.flipAt == tick {
			relay.on = !relay.on
			relay.flipAt = 0
			flipped = append(flipped, id)
		}
	}
	for _, id := range n.withTargets(flipped) {
		n.follow(id)
	}
	for _, id := range flipped {
		n.announce(id)
	}
	return due
}

// withTargets lists some buildings and all that they are wired to, once each.
func (n *Network) withTargets(sources []world.ID) []world.ID {
	all := slices.Clone(sources)
	for _, id := range sources {
		for _, wire := range n.wiresFrom(n.orders.Buildings().Anchor(id)) {
			all = append(all, n.builtAt(wire.To))
		}
	}
	slices.Sort(all)
	return slices.Compact(all)
}
