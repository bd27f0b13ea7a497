package story

import (
	"slices"

	"colony/world"
)

// updateForge handles whichever stage the forge is at: buried, not yet found, or besieged.
func (s *Story) updateForge() {
	f := &s.forge
	if f.id == 0 || !s.running() {
		return
	}
	switch {
	case f.lit:
		s.updateSiege()
	case !s.world.Alive(f.id):
		f.respawnIfClear(s.orders)
	case !f.found && s.world.Seen(f.middle()):
		f.found = true
		s.deeds.add(deedForgeFound)
		s.announce(world.Good, f.at, f.subject()+" is found, cold and whole.", f.subject()+" was found, cold and whole.")
	}
}

// lightForgeIfSparked lights the forge and schedules the siege, if the forge has just
// crafted its spark.
func (s *Story) lightForgeIfSparked(e world.Event) {
	f := &s.forge
	if f.id == 0 || e.Who != f.id || f.lit {
		return
	}
	sparked := f.burnSparks()
	if !sparked {
		return
	}
	f.light()
	s.deeds.add(deedForgeLit)
	s.announce(world.Good, f.at, f.subject()+" burns again.", f.subject()+" was lit again.")
	for i := range s.events {
		if wave := &s.events[i]; wave.From == fromForge && s.Covers(wave.Scope) {
			wave.dueAt = f.litAt + wave.First
		}
	}
}

// updateSiege has the besiegers damage the forge for one second, and ends the run if the
// forge has fallen or has been held.
func (s *Story) updateSiege() {
	f := &s.forge
	damage := 0
	for _, id := range s.besiegers() {
		if f.inReachOf(id) {
			damage++
		}
	}
	if damage > 0 {
		f.damage += damage
		s.world.Logf(world.Bad, f.middle(), "%s is being torn down.", f.subject())
	}
	switch {
	case f.hasFallen():
		s.world.Remove(f.id, "has fallen")
		s.End(Lost, f.subject()+" has fallen.")
	case f.spec.Hold > 0 && (!s.siegeHasFoesLeft() || s.world.Tick() >= f.heldAt()):
		s.deeds.add(deedForgeHeld)
		for _, id := range s.besiegers() {
			s.world.Remove(id, "has gone")
		}
		s.End(Won, f.subject()+" is held, and will not go out again.")
	}
}

// besiegers lists the members of the raids on the forge.
func (s *Story) besiegers() (ids []world.ID) {
	for _, r := range s.raids {
		if s.isWave(r.event) {
			ids = append(ids, r.members...)
		}
	}
	return ids
}

// siegeHasFoesLeft reports whether any besieger is alive, or any wave is still to come.
func (s *Story) siegeHasFoesLeft() bool {
	for i := range s.events {
		if e := &s.events[i]; e.From == fromForge && e.bringsFoes() && !e.OnlyFired && s.isEligible(e) {
			return true
		}
	}
	firedWave := func(v visit) bool { return s.isWave(v.event) && v.event.bringsFoes() }
	return len(s.besiegers()) > 0 || slices.ContainsFunc(s.fired, firedWave)
}

// isWave reports whether an event is part of the siege. One that is meant for it, but
// is fired while no forge burns, comes from the depths.
func (s *Story) isWave(e *event) bool { return e.From == fromForge && s.forge.lit }
