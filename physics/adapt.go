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
	specOf := func(id uint64) BodySpec { return bodies[change.KindOf(id).After.Name] }
	adapt.Filter(&saved.Courses, func(c *record.Course) bool { return change.Has(c.ID, Component) && specOf(c.ID).Kinematic })
	adapt.Filter(&saved.Forces, func(f *record.Force) bool {
		return change.Has(f.ID, Component) && !specOf(f.ID).Kinematic && !specOf(f.ID).Trigger
	})
	adapt.Filter(&saved.Struggles, func(s *record.Struggle) bool { return change.Has(s.ID, Component) })
	adapt.Filter(&saved.Contacts, func(pair *[2]uint64) bool {
		return change.Has(pair[0], Component) && change.Has(pair[1], Component)
	})
}
