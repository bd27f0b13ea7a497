package story

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"colony/internal/game/life"
	"colony/internal/game/story/tale"
	"colony/internal/text"
	"colony/world"
)

// fight is a tally that is still being kept.
type fight struct {
	tale.Fight
	event string // that of its raid, which arrived as it began; empty for any other fight
}

const (
	maxFights   = 8
	maxFighters = 24
	maxFoeKinds = 8
	fightRadius = 30
	// A fight is over once it has no raiders left, and no blow has fallen for so long.
	lullTicks = 40 * world.TicksPerSecond
)

// beginFight ends the oldest fight, if there are too many.
func (s *Story) beginFight(event, opening string, at world.Point) *fight {
	c := &s.chronicle
	if len(c.fights) >= maxFights {
		s.endFight(&c.fights[0])
		c.fights = slices.Delete(c.fights, 0, 1)
	}
	now := s.world.Tick()
	thread := fmt.Sprintf("fight %d %v %d", now, at, len(c.fights))
	c.fights = append(c.fights, fight{tale.Fight{Thread: thread, Opening: opening, Began: now, LastBlow: now, At: at}, event})
	return &c.fights[len(c.fights)-1]
}

func (s *Story) beginRaidFight(r raid, kinds []*world.Kind) {
	opening := cmp.Or(r.event.Story, "The colony was attacked by {foes}.")
	opening = strings.ReplaceAll(s.fillInSide(opening, r.entry), "{foes}", tale.ListKinds(kinds))
	s.beginFight(r.event.Name, text.Clean(text.Capital(opening)), r.entry)
}

func (f *fight) isOf(r raid) bool { return f.event == r.event.Name && f.Began == r.arrivedAt }

// fightNear returns the fight whose last blow fell lately near a tile, or nil.
func (s *Story) fightNear(at world.Point) *fight {
	var latest *fight
	for i := range s.chronicle.fights {
		f := &s.chronicle.fights[i]
		isNear := len(f.Foes) > 0 && f.At.Distance(at) <= fightRadius && s.world.Tick()-f.LastBlow < lullTicks
		if isNear && (latest == nil || f.LastBlow >= latest.LastBlow) {
			latest = f
		}
	}
	return latest
}

// fightOf returns the fight of a foe's raid, or else one that is near, or nil.
func (s *Story) fightOf(foe world.ID, at world.Point) *fight {
	for _, r := range s.raids {
		i := slices.IndexFunc(s.chronicle.fights, func(f fight) bool { return f.isOf(r) })
		if i >= 0 && slices.Contains(r.members, foe) {
			return &s.chronicle.fights[i]
		}
	}
	return s.fightNear(at)
}

// fighter returns a settler's tally. In a crowd, those who come late to a fight have one that is not kept.
func (s *Story) fighter(f *fight, id world.ID) *tale.Fighter {
	if i := slices.IndexFunc(f.Fighters, func(p tale.Fighter) bool { return p.ID == id }); i >= 0 {
		return &f.Fighters[i]
	}
	if len(f.Fighters) >= maxFighters {
		return &tale.Fighter{}
	}
	f.Fighters = append(f.Fighters, tale.Fighter{ID: id, Name: s.world.Subject(id)})
	return &f.Fighters[len(f.Fighters)-1]
}

// foe is like fighter, for a kind of foe.
func (f *fight) foe(kind *world.Kind) *tale.Foe {
	if i := slices.IndexFunc(f.Foes, func(foe tale.Foe) bool { return foe.One == kind.Label }); i >= 0 {
		return &f.Foes[i]
	}
	if len(f.Foes) >= maxFoeKinds {
		return &tale.Foe{}
	}
	f.Foes = append(f.Foes, tale.Foe{One: kind.Label, Many: kind.Plural})
	return &f.Foes[len(f.Foes)-1]
}

// isFoe and isDefender also hold for one who has died in this tick.
func (s *Story) isFoe(id world.ID) bool {
	return s.walkers.Walks(id) && s.combat.HostileToColony(id)
}

func (s *Story) isDefender(id world.ID) bool { return s.walkers.Walks(id) && s.isOwnSettler(id) }

// recordBlow tallies a blow between a settler and a foe.
func (s *Story) recordBlow(e world.Event) {
	settler, foe := e.Who, e.Other
	if !s.isDefender(settler) {
		settler, foe = foe, settler
	}
	if !s.isDefender(settler) || !s.isFoe(foe) {
		return
	}
	f := s.fightOf(foe, e.At)
	if f == nil {
		f = s.beginFight("", "", e.At)
	}
	f.LastBlow = s.world.Tick()
	f.At = e.At
	fighter := s.fighter(f, settler)
	enemy := f.foe(s.world.Kind(foe))
	if settler == e.Other {
		fighter.Blows++
		return
	}
	enemy.Harm += e.Amount.Floor()
}

func (s *Story) recordKill(e world.Event) {
	if s.life.KilledBy(e.Who) == "" || !s.isFoe(e.Who) {
		return
	}
	f := s.fightOf(e.Who, s.world.Place(e.Who))
	if f == nil {
		return
	}
	f.LastBlow = s.world.Tick()
	f.foe(s.world.Kind(e.Who)).Slain++
	if s.isDefender(e.Other) {
		s.fighter(f, e.Other).Kills++
	} else if s.life.KilledBy(e.Who) != life.ByWeapon {
		f.Unaided++
	}
}

// fightOfDeath returns the fight that a settler has died in, or nil.
func (s *Story) fightOfDeath(e world.Event) *fight {
	if s.life.KilledBy(e.Who) == "" {
		return nil
	}
	return s.fightOf(e.Other, s.world.Place(e.Who))
}

// recordFall tallies a settler's death. The first to fight on with nobody left standing near has made a last stand.
func (s *Story) recordFall(f *fight, e world.Event) (enemy string, stoodAlone bool) {
	const leastBlows = 4
	f.Fallen++
	f.LastBlow = s.world.Tick()
	fighter := s.fighter(f, e.Who)
	if f.HadStand || !s.isFoe(e.Other) || fighter.Blows < leastBlows || s.hasHelpNear(e.Who) {
		return "", false
	}
	f.HadStand = true
	enemy = s.world.Title(e.Other)
	sentence := fmt.Sprintf("%s stood alone against %s, with no help near.", fighter.Name, enemy)
	if f.Fallen > 1 {
		sentence = fmt.Sprintf("%s was the last one standing there, and fought on alone against %s.", fighter.Name, enemy)
	}
	s.record(tale.Entry{
		Sort: tale.News, Text: sentence, Weight: life.Defining, Who: e.Who, Name: fighter.Name, At: new(f.At), Thread: f.Thread,
	})
	return enemy, true
}

// markDead notes a death in every fight that the settler has had a part in, so that none says that it lived.
func (s *Story) markDead(id world.ID) {
	for _, f := range s.chronicle.fights {
		if i := slices.IndexFunc(f.Fighters, func(p tale.Fighter) bool { return p.ID == id }); i >= 0 {
			f.Fighters[i].Dead = true
		}
	}
}

func (s *Story) hasHelpNear(id world.ID) bool {
	const radius = 8
	at := s.world.Place(id)
	for other := range s.world.NonItemsWithin(at.Around(radius)) {
		if other != id && s.world.Alive(other) && s.isDefender(other) && !s.life.Downed(other) {
			return true
		}
	}
	return false
}

// updateFights notes who is down, and ends the fights that are over. None lasts more than two days, so that
// endless skirmishing is told too.
func (s *Story) updateFights() {
	const maxTicks = 2 * world.TicksPerDay
	now := s.world.Tick()
	var open []fight
	for _, f := range s.chronicle.fights {
		for i := range f.Fighters {
			f.Fighters[i].Down = f.Fighters[i].Down || s.life.Downed(f.Fighters[i].ID)
		}
		goesOn := now-f.LastBlow < lullTicks || slices.ContainsFunc(s.raids, f.isOf)
		if goesOn && now-f.Began < maxTicks {
			open = append(open, f)
		} else {
			s.endFight(&f)
		}
	}
	s.chronicle.fights = open
}

func (s *Story) endFight(f *fight) {
	s.chronicle.entries = f.addTo(s.chronicle.entries, true)
	s.chronicle.trim()
	if hero := f.Hero(); hero != nil && f.Mattered() {
		s.life.Remember(hero.ID, f.HeroLine(hero), life.Notable)
	}
}

func (f *fight) addTo(entries []tale.Entry, isOver bool) []tale.Entry {
	for i, entry := range f.Entries(isOver) {
		entries = insertEntry(entries, entry, i == 0)
	}
	return entries
}
