package view

import (
	"cmp"
	"slices"

	"colony/internal/sim/system"
	"colony/internal/text"
	"colony/world"
)

// LullTicks is the break between blows that ends a fight.
const LullTicks = 6 * world.TicksPerSecond

// kindOfRaid returns the kind of incident that all of some kinds of foe share, or else Raid.
func kindOfRaid(s *system.Set, foes []string) IncidentKind {
	var kinds []string
	for _, name := range foes {
		kinds = append(kinds, s.Scripts.Rules.Combat.Fighters[name].Incident)
	}
	kinds = slices.Compact(kinds)
	if len(kinds) != 1 {
		return Raid
	}
	return cmp.Or(IncidentKind(kinds[0]), Raid)
}

// fights reports the first blow of a fight, and each later one as ongoing.
func (iw *IncidentWatcher) fights(s *system.Set) (incidents []Incident) {
	for i, clash := range s.Combat.Clashes() {
		if i == len(iw.clashedAt) {
			iw.clashedAt = append(iw.clashedAt, -LullTicks)
		}
		if clash.Tick == iw.clashedAt[i] {
			continue
		}
		incidents = append(incidents, Incident{
			Kind:    cmp.Or(IncidentKind(clash.Incident), Fight),
			Text:    text.Clean(text.Capital(clash.Attacker.Title) + " has struck " + clash.Victim.Title + "."),
			At:      clash.Victim.At,
			Foes:    true,
			Ongoing: clash.Tick < iw.clashedAt[i]+LullTicks,
		})
		iw.clashedAt[i] = clash.Tick
	}
	return incidents
}

// downings reports the colonists who have just gone down.
func (iw *IncidentWatcher) downings(s *system.Set) (incidents []Incident) {
	w := s.World
	for i := range iw.colonists {
		c := &iw.colonists[i]
		wasDowned := c.downed
		c.downed = s.Life.Downed(c.id)
		if !c.downed || wasDowned {
			continue
		}
		sentence := w.Subject(c.id) + " is down"
		if _, taken := s.Combat.Blows(c.id); taken != nil && taken.Tick == w.Tick() {
			sentence += ", felled by " + taken.Attacker.Title
		}
		incidents = append(incidents, Incident{Kind: Downing, Text: text.Clean(sentence + "."), At: w.Place(c.id)})
	}
	return incidents
}
