package orders

import (
	"colony/orders/internal/safety"
	"colony/world"
)

// SetThrowForecast tells the safety check what an order that throws a building's switch would
// do: which tiles it would set, and which links it would close. Orders does not throw the
// switch itself. Whoever does so listens for [WorkDone].
func (o *Orders) SetThrowForecast(foresee func(building world.ID) (tiles []world.Replacement, closedLinks []world.ID)) {
	o.throwForecast = foresee
}

func (o *Orders) foreseeThrow(building world.ID) (throw safety.Throw) {
	if o.throwForecast != nil {
		throw.Tiles, throw.ClosedLinks = o.throwForecast(building)
	}
	return throw
}
