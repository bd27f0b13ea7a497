package signal

import (
	"fmt"

	"colony/internal/text"
	"colony/world"
)

// Why says what keeps a living target as it is, or returns "" if wires have no say in it.
func (n *Network) Why(id world.ID) string {
	state := n.state(id)
	if obstacle := n.whyUnfilled(id); obstacle != "" {
		return obstacle
	}
	if state.flipAt != 0 {
		seconds := (state.flipAt - n.world.Tick() + world.TicksPerSecond - 1) / world.TicksPerSecond
		return fmt.Sprintf("It goes %s in %s.", stateWord(!state.on), text.Duration(seconds))
	}
	if !n.kindOf(id).Target {
		return ""
	}
	// The cause is the first wire whose state is the same as the target's.
	wires := n.wiresTo(n.orders.Buildings().Anchor(id))
	for _, wire := range wires {
		if source := n.builtAt(wire.From); source != 0 && n.Carries(wire) == state.on {
			return fmt.Sprintf("It is %s, since %s at %v is %s.", stateWord(state.on), n.world.Title(source), wire.From, stateWord(n.On(source)))
		}
	}
	if len(wires) > 0 && !state.wired {
		return fmt.Sprintf("Its wire leads from %v, which is yet to be built.", wires[0].From)
	}
	return ""
}

func (n *Network) whyUnfilled(id world.ID) string {
	w, k := n.world, n.kindOf(id)
	if k.offTile == nil {
		return ""
	}
	for p := range n.place(id).Points() {
		if !k.owns(w, w.Tile(p)) {
			return fmt.Sprintf("It is jammed by the %s at %v.", w.Tile(p).Label, p)
		}
	}
	tiles := n.unfilled(id, n.On(id))
	switch occupant := n.occupant(tiles); {
	case len(tiles) == 0:
		return ""
	case occupant != 0:
		return fmt.Sprintf("It cannot shut while %s is in the way.", w.Title(occupant))
	case w.Tick() >= n.state(id).openUntil && w.Fill(tiles[0]).Level > 0:
		return fmt.Sprintf("It cannot shut while the %s in it has nowhere to go.", w.Fill(tiles[0]).Fluid.Label)
	}
	return "It is about to shut."
}

func stateWord(on bool) string {
	if on {
		return "on"
	}
	return "off"
}
