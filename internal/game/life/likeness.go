package life

import (
	"colony/world"
	"colony/world/fixed"
)

// ExportBirth returns the birth that gives a creature like this one as it is now,
// without its past. Health and needs are in whole percent.
func (l *Life) ExportBirth(id world.ID) Birth {
	b := l.beings.Get(id)
	birth := Birth{Name: l.world.Name(id), Health: l.Health(id), Move: new(b.base)}
	for _, t := range b.traits {
		birth.Traits = append(birth.Traits, t.Name)
	}
	for _, kind := range b.gear {
		birth.Gear = append(birth.Gear, kind.Name)
	}
	for _, n := range b.needs {
		if level := n.level.Floor(); level > 0 {
			birth.Needs = append(birth.Needs, Factor{n.Name, fixed.Int(level)})
		}
	}
	return birth
}
