package rules

import "colony/world/fixed"

// Conveyor says how a kind of building carries goods between its ends.
type Conveyor struct {
	Pace     fixed.Num // tiles in a tick
	Stacks   int       // that it holds at once
	BothWays bool
	HasCar   bool // one car fetches the goods, and takes all that wait at once
}
