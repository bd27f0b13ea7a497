package orders

import "colony/orders/internal/safety"

// Throw is what a switch would do, once all that is wired to it had followed: the Tiles that
// it would set, the ClosedLinks, and the Rolls.
type Throw = safety.Throw

// Roll is an Item that a throw would set rolling, From a tile and one Way: 1 or -1.
type Roll = safety.Roll

// Wiring foresees what wires would do if a building were thrown, finished or removed.
type Wiring = safety.Wiring

// SetWiring tells the safety check about wires. Orders does not throw a switch itself.
// Whoever does so listens for [WorkDone].
func (o *Orders) SetWiring(wiring Wiring) { o.wiring.Wiring = wiring }

// ThrowDanger says what harm a throw would do if it happened now, or returns "".
func (o *Orders) ThrowDanger(throw Throw) string { return o.explainer.ThrowDanger(throw) }
