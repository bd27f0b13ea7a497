package life

import (
	"errors"
	"slices"

	"colony/ai/nav"
	"colony/world"
	"colony/world/fixed"
)

// soak hurts a creature for a pulse spent in hot fluid, or under any other.
func (l *Life) soak(id world.ID, b *being) {
	here := l.world.Place(id)
	if !nav.Swamped(l.world, here, l.walkers.Profile(id).Height) {
		return
	}
	tile := l.world.Fill(here).Fluid
	if tile.Fluid.Damage == 0 || slices.Contains(b.Immune, tile.Name) {
		return
	}
	l.report(id, world.Bad, "%s %s.", tile.Fluid.Warning)
	l.feel(b, "hurt")
	l.Hurt(id, fixed.Int(tile.Fluid.Damage).Scale(pulseTicks, world.TicksPerSecond), tile.Fluid.Death)
}

func (l *Life) checkImmunities() error {
	var problems []error
	for _, kind := range l.world.Catalog().Kinds() {
		for _, name := range l.rules.Creatures[kind.Name].Immune {
			_, err := l.world.Catalog().Fluid(name)
			problems = append(problems, kind.Blame(err))
		}
	}
	return errors.Join(problems...)
}
