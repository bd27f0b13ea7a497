package life

import (
	"slices"

	"colony/internal/text"
	"colony/world"
)

// Means is the sort of thing that has done some harm. It is "" for any other, such as hunger.
type Means string

// The means by which kills are counted. Their names are saved.
const (
	ByWeapon  Means = "weapon"
	ByGravity Means = "gravity" // a fall or a throw, and whatever falls or rolls
	ByFluid   Means = "fluid"
	ByMachine Means = "machine"
)

// ParseMeans finds a means by name.
func ParseMeans(name string) (Means, error) {
	names := []string{string(ByWeapon), string(ByGravity), string(ByFluid), string(ByMachine)}
	if !slices.Contains(names, name) {
		return "", text.Unknown("means", name, names)
	}
	return Means(name), nil
}

// UsualMeans returns the means by which an entity does harm, when nothing says otherwise.
func UsualMeans(w *world.World, id world.ID) Means {
	if !w.Exists(id) {
		return ""
	}
	switch w.Kind(id).Class {
	case world.Building:
		return ByMachine
	case world.Item:
		return ByGravity
	default:
		return ByWeapon
	}
}

// KilledBy returns the means of a death, until the creature is reaped.
func (l *Life) KilledBy(id world.ID) Means {
	if c := l.creatures.Get(id); c != nil {
		return c.killedBy
	}
	return ""
}
