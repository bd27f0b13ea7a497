package orders

import (
	"slices"
)

// Labour is a kind of work.
type Labour string

// The labours.
const (
	Dig     Labour = "dig"
	Harvest Labour = "harvest"
	Build   Labour = "build"
	Remove  Labour = "remove"
	Haul    Labour = "haul"
	Craft   Labour = "craft"
)

var labours = []Labour{Dig, Harvest, Build, Remove, Haul, Craft}

// Labours names the labours: those above, and then the declared kinds of order.
func (o *Orders) Labours() (names []string) {
	for _, labour := range o.rules.labours {
		names = append(names, string(labour))
	}
	return names
}

// labourSet has a bit for each labour.
type labourSet uint64

func (o *Orders) bit(l Labour) labourSet { return 1 << slices.Index(o.rules.labours, l) }
