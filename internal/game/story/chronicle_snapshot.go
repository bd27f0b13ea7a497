package story

import (
	"cmp"
	"slices"
	"strings"

	"colony/internal/game/life"
	"colony/internal/game/story/tale"
	"colony/internal/record"
	"colony/internal/text"
	"colony/world"
)

// each converts a list. An empty one gives nil.
func each[From, To any](list []From, convert func(From) To) (converted []To) {
	for _, element := range list {
		converted = append(converted, convert(element))
	}
	return converted
}

func (c *chronicle) snapshot(saved *record.Story) {
	saved.Chronicle = each(c.entries, snapshotEntry)
	saved.Fallen = each(c.fallen, snapshotPerson)
	saved.Fights = each(c.fights, snapshotFight)
	saved.FortuneHalvings = int32(c.fortunes.halvings)
	saved.Fortunes = each(c.fortunes.samples, func(f Fortune) record.Fortune {
		return record.Fortune{
			Tick: int32(f.Tick), Population: int32(f.Population), Mood: int32(f.Mood), Depth: int32(f.Depth), Wealth: int64(f.Wealth),
		}
	})
}

func (c *chronicle) restore(saved record.Story) {
	c.entries = each(saved.Chronicle, restoreEntry)
	c.fallen = each(saved.Fallen, restorePerson)
	c.fights = each(saved.Fights, restoreFight)
	c.fortunes.halvings = min(max(int(saved.FortuneHalvings), 0), maxHalvings)
	c.fortunes.samples = each(saved.Fortunes, func(f record.Fortune) Fortune {
		return Fortune{Tick: int(f.Tick), Population: int(f.Population), Mood: int(f.Mood), Depth: int(f.Depth), Wealth: int(f.Wealth)}
	})
}

func snapshotEntry(e tale.Entry) record.ChronicleEntry {
	saved := record.ChronicleEntry{Tick: int32(e.Tick), Text: e.Text, Loss: e.Sort == tale.Death}
	if saved.Loss && e.Who == 0 {
		return saved // it is of format 1
	}
	saved.Sort = string(e.Sort)
	saved.Weight = uint8(e.Weight)
	saved.Who = uint64(e.Who)
	saved.Name = e.Name
	saved.Thread = e.Thread
	saved.Count = int32(e.Count)
	saved.Names = slices.Clone(e.Names)
	if e.At != nil {
		saved.At = new(e.At.Record())
	}
	return saved
}

func restoreEntry(saved record.ChronicleEntry) tale.Entry {
	e := tale.Entry{
		Sort:   tale.Sort(saved.Sort),
		Tick:   int(saved.Tick),
		Text:   text.Clean(saved.Text),
		Weight: min(life.Weight(saved.Weight), life.Defining),
		Who:    world.ID(saved.Who),
		Name:   text.Clean(saved.Name),
		Thread: saved.Thread,
		Count:  int(saved.Count),
		Names:  each(saved.Names, text.Clean),
	}
	if saved.At != nil {
		e.At = new(world.PointFrom(*saved.At))
	}
	if saved.Loss {
		firstWord, _, _ := strings.Cut(e.Text, " ")
		e.Sort = tale.Death
		e.Weight = life.Defining
		e.Name = cmp.Or(e.Name, firstWord)
	}
	return e
}

func snapshotPerson(p tale.Person) record.FallenSettler {
	return record.FallenSettler{
		ID:        uint64(p.ID),
		Name:      p.Name,
		Epithet:   p.Epithet,
		ArrivedAt: int32(p.Came),
		Ties:      each(p.Ties, func(t tale.Tie) record.FallenTie { return record.FallenTie(t) }),
		Lines: each(p.Lines, func(l life.BiographyLine) record.FallenLine {
			return record.FallenLine{Tick: int32(l.Tick), Text: l.Text, Weight: uint8(l.Weight)}
		}),
	}
}

func restorePerson(p record.FallenSettler) tale.Person {
	return tale.Person{
		ID:      world.ID(p.ID),
		Name:    text.Clean(p.Name),
		Epithet: text.Clean(p.Epithet),
		Came:    int(p.ArrivedAt),
		Ties: each(p.Ties, func(t record.FallenTie) tale.Tie {
			return tale.Tie{Label: text.Clean(t.Label), Name: text.Clean(t.Name)}
		}),
		Lines: each(p.Lines, func(l record.FallenLine) life.BiographyLine {
			return life.BiographyLine{Tick: int(l.Tick), Text: text.Clean(l.Text), Weight: min(life.Weight(l.Weight), life.Defining)}
		}),
	}
}

func snapshotFight(f fight) record.FightTally {
	return record.FightTally{
		Event:    f.event,
		Thread:   f.Thread,
		Opening:  f.Opening,
		Began:    int32(f.Began),
		LastBlow: int32(f.LastBlow),
		At:       f.At.Record(),
		Fallen:   int32(f.Fallen),
		Unaided:  int32(f.Unaided),
		Eventful: f.Eventful,
		HadStand: f.HadStand,
		Foes: each(f.Foes, func(foe tale.Foe) record.FoeTally {
			return record.FoeTally{One: foe.One, Many: foe.Many, Harm: int32(foe.Harm), Slain: int32(foe.Slain)}
		}),
		Fighters: each(f.Fighters, func(p tale.Fighter) record.FighterTally {
			return record.FighterTally{ID: uint64(p.ID), Name: p.Name, Blows: int32(p.Blows), Kills: int32(p.Kills), Down: p.Down, Dead: p.Dead}
		}),
	}
}

func restoreFight(f record.FightTally) fight {
	return fight{event: f.Event, Fight: tale.Fight{
		Thread:   f.Thread,
		Opening:  text.Clean(f.Opening),
		Began:    int(f.Began),
		LastBlow: int(f.LastBlow),
		At:       world.PointFrom(f.At),
		Fallen:   int(f.Fallen),
		Unaided:  int(f.Unaided),
		Eventful: f.Eventful,
		HadStand: f.HadStand,
		Foes: each(f.Foes, func(foe record.FoeTally) tale.Foe {
			return tale.Foe{One: text.Clean(foe.One), Many: text.Clean(foe.Many), Harm: int(foe.Harm), Slain: int(foe.Slain)}
		}),
		Fighters: each(f.Fighters, func(p record.FighterTally) tale.Fighter {
			return tale.Fighter{ID: world.ID(p.ID), Name: text.Clean(p.Name), Blows: int(p.Blows), Kills: int(p.Kills), Down: p.Down, Dead: p.Dead}
		}),
	}}
}
