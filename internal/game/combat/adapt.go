package combat

import (
	"colony/internal/adapt"
	"colony/internal/record"
)

// RemoveOrphanedMissiles removes the missiles whose shooter's kind is gone. It comes
// before the world is adapted.
func RemoveOrphanedMissiles(saved *record.Combat, change *adapt.Change) {
	for _, m := range saved.Missiles {
		if change.Kind(m.Shooter) == nil {
			change.Remove(m.ID)
		}
	}
}

// Adapt rewrites saved fighting to suit changed rules.
func Adapt(saved *record.Combat, change *adapt.Change) {
	adapt.Filter(&saved.Fighters, func(f *record.Fighter) bool {
		if change.Gone(f.Foe) {
			f.Foe = 0
		}
		if change.Gone(f.Target) {
			f.Target = 0
		}
		if f.Duel != nil && change.Gone(f.Duel.Foe) {
			f.Duel = nil
		}
		if f.Provoked != nil && change.Gone(f.Provoked.Foe) {
			f.Provoked = nil
		}
		if f.Fear != nil && change.Gone(f.Fear.Foe) {
			f.Fear = nil
		}
		return change.Has(f.ID, FighterComponent)
	})
	adapt.Filter(&saved.Missiles, func(m *record.Missile) bool {
		m.Shooter = change.Current(adapt.Kinds, m.Shooter)
		return !change.Gone(m.ID)
	})
	adapt.Filter(&saved.Sightings, func(s *record.Sighting) bool { return !change.Gone(s.Foe) })
}
