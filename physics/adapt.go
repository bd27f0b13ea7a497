package physics

import (
	"colony/internal/adapt"
	"colony/internal/record"
)

// Adapt rewrites saved bodies to suit changed rules. Give the result to [Engine.Resettle].
func Adapt(saved *record.Physics, change *adapt.Change, bodies map[string]BodySpec) {
	adapt.Filter(&saved.Bodies, func(b *record.Body) bool {
		carrier := change.KindOf(b.Carrier)
		if carrier == nil || !bodies[carrier.After.Name].Kinematic {
			b.Carrier = 0
		}
		return change.Has(b.ID, Component) && !change.Dropped(b.ID)
	})
	adapt.Filter(&saved.Contacts, func(pair *[2]uint64) bool {
		return change.Has(pair[0], Component) && change.Has(pair[1], Component)
	})
}
