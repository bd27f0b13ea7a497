package model

import (
	"slices"

	"colony/internal/sim/view"
	"colony/world"
)

// IsSighting reports whether an alert is of a foe in sight.
func IsSighting(alert view.Alert) bool { return alert.Kind == "foe" }

// IsOutsider reports whether a figure is a creature that is not of the colony.
func IsOutsider(f view.Figure) bool {
	return f.Kind.Class == world.Creature && f.Faction != world.Colony
}

// FoeNear searches outward from a place, since a foe may have run on since it was there.
func FoeNear(r view.Reader, at world.Point) *view.Figure {
	const maxRadius = 7
	for radius := range maxRadius + 1 {
		figures := r.Scene(at.Around(radius)).Figures
		if i := slices.IndexFunc(figures, func(f view.Figure) bool { return IsOutsider(f) && f.Foe }); i >= 0 {
			return &figures[i]
		}
	}
	return nil
}
