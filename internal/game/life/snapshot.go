package life

import (
	"errors"
	"fmt"
	"slices"

	"colony/ai/nav"
	"colony/internal/record"
	"colony/internal/text"
	"colony/world"
	"colony/world/fixed"
)

// Snapshot returns the state of every living creature.
func (l *Life) Snapshot() record.Life {
	saved := record.Life{Needs: l.NeedsEnabled, LostNames: slices.Clone(l.lostNames)}
	for id, c := range l.creatures.All() {
		saved.Creatures = append(saved.Creatures, c.snapshot(id))
	}
	return saved
}

func (c *creature) snapshot(id world.ID) record.Creature {
	r := record.Creature{
		ID:            uint64(id),
		Health:        int32(c.health),
		WishChangedAt: int32(c.wishChangedAt),
		DespairTicks:  int32(c.despairTicks),
		Bed:           uint64(c.bed),
		BedGiven:      c.bedGiven,
		Downed:        c.downed,
		Move:          ProfileRecord(c.baseProfile),
		Needs:         namedRecords(c.needs, func(n need) (string, int) { return n.Name, int(n.level) }),
		Traits:        namedRecords(c.traits, func(t trait) (string, int) { return t.Name, t.expiresAt }),
		Thoughts:      namedRecords(c.thoughts, func(t thought) (string, int) { return t.Name, t.expiresAt }),
		MoodTick:      int32(c.moodTick),
		Epithet:       c.epithet,
		Color:         uint8(c.color),
		Skills:        namedRecords(c.skills, func(s skill) (string, int) { return s.labour, s.jobs }),
		Biography:     namedRecords(c.biography, func(line BiographyLine) (string, int) { return line.Text, line.Tick }),
	}
	for _, t := range c.thoughts {
		r.ThoughtSubjects = append(r.ThoughtSubjects, record.ThoughtSubject{ID: uint64(t.about.ID), Title: t.about.Title})
	}
	for _, line := range c.biography {
		r.BiographyWeights = append(r.BiographyWeights, uint8(line.Weight))
	}
	for _, b := range c.bonds {
		r.Bonds = append(r.Bonds, record.Bond{With: uint64(b.with), Talks: int32(b.talks)})
	}
	for _, t := range c.ties {
		r.Ties = append(r.Ties, record.Tie{With: uint64(t.with), Name: t.Name})
	}
	if c.wish != nil {
		r.Wish = c.wish.Name
	}
	return r
}

// namedRecords saves each entry of a list as a name and a number.
func namedRecords[T any](list []T, split func(T) (string, int)) (records []record.Named) {
	for _, entry := range list {
		name, value := split(entry)
		records = append(records, record.Named{Name: name, Value: int32(value)})
	}
	return records
}

// ProfileRecord returns the saved part of a movement profile.
func ProfileRecord(p nav.Profile) record.Profile {
	return record.Profile{
		Speed:   int32(p.Speed),
		Height:  uint8(p.Height),
		Rise:    uint8(p.Rise),
		Gap:     uint8(p.Gap),
		Sprint:  uint8(p.Sprint),
		Fall:    uint16(p.Fall),
		Grapple: uint8(p.Grapple),
		Climb:   p.Climb,
		Fly:     p.Fly,
		Doors:   p.Doors,
	}
}

// restoreProfile sets the saved part of a movement profile, and leaves the rest.
func restoreProfile(p *nav.Profile, r record.Profile) {
	p.Speed = fixed.Num(r.Speed)
	p.Height = int(r.Height)
	p.Rise = int(r.Rise)
	p.Gap = int(r.Gap)
	p.Sprint = int(r.Sprint)
	p.Fall = int(r.Fall)
	p.Grapple = int(r.Grapple)
	p.Climb = r.Climb
	p.Fly = r.Fly
	p.Doors = r.Doors
}

// Restore restores the creatures of a restored world, and sets their profiles.
func (l *Life) Restore(saved record.Life) error {
	l.NeedsEnabled = saved.Needs
	l.lostNames = slices.Clone(saved.LostNames[:min(len(saved.LostNames), maxLostNames)])
	for _, r := range saved.Creatures {
		if err := l.restoreCreature(r); err != nil {
			return fmt.Errorf("creature %d: %w", r.ID, err)
		}
	}
	l.restoreColors(saved.Creatures)
	return l.checkTiesAreMutual()
}

// restoreColors gives what is left to the colonists who were saved without one, as in format 1.
func (l *Life) restoreColors(saved []record.Creature) {
	for _, r := range saved {
		c := l.creatures.Get(world.ID(r.ID))
		l.palette.takeBack(c)
		if r.Color != 0 && r.Color <= Colors {
			l.palette.give(c, int(r.Color))
		}
	}
	for id, c := range l.creatures.All() {
		l.ensureColor(id, c)
	}
}

func (l *Life) restoreCreature(r record.Creature) error {
	id := world.ID(r.ID)
	c := l.creatures.Get(id)
	if c == nil || !inRange(r) {
		return errors.New("it is not a creature, or its movement or health is out of range")
	}
	restoreProfile(&c.baseProfile, r.Move)
	c.health = fixed.Num(r.Health)
	c.wishChangedAt = int(r.WishChangedAt)
	c.despairTicks = int(r.DespairTicks)
	if bed := world.ID(r.Bed); l.world.Alive(bed) {
		l.beds.assign(id, c, bed)
		c.bedGiven = r.BedGiven
	}
	l.setDowned(id, c, r.Downed)
	for _, s := range r.Skills {
		c.skills = append(c.skills, skill{text.Clean(s.Name), max(int(s.Value), 0)})
	}
	c.moodTick = int(r.MoodTick)
	c.epithet = text.Clean(r.Epithet)
	for i, line := range r.Biography {
		weight := min(Weight(entryOrZero(r.BiographyWeights, i)), Defining)
		c.biography = append(c.biography, BiographyLine{int(line.Value), text.Clean(line.Name), weight})
	}
	for _, b := range r.Bonds {
		c.bonds = append(c.bonds, bond{world.ID(b.With), int(b.Talks)})
	}
	if err := c.restoreDeclared(r, &l.rules); err != nil {
		return err
	}
	l.updateEffects(id)
	return nil
}

// inRange reports whether a saved creature's height, speed and health are possible.
func inRange(r record.Creature) bool {
	const maxHeight = 4
	speed := fixed.Num(r.Move.Speed)
	health := fixed.Num(r.Health)
	return 1 <= r.Move.Height && r.Move.Height <= maxHeight &&
		0 <= speed && speed <= maxSpeed &&
		0 < health && health <= full
}

// restoreDeclared restores the state that refers to the rules by name, and returns an
// error for each name that they lack.
func (c *creature) restoreDeclared(r record.Creature, rules *Rules) error {
	var problems []error
	for _, saved := range r.Needs {
		spec, err := rules.findNeed(saved.Name)
		problems = append(problems, err)
		if n := c.findNeed(spec); n != nil {
			n.level = clamp(fixed.Num(saved.Value), 0, full)
		}
	}
	for _, saved := range r.Traits {
		spec, err := rules.findTrait(saved.Name)
		problems = append(problems, err)
		c.traits = append(c.traits, trait{spec, int(saved.Value)})
	}
	for i, saved := range r.Thoughts {
		spec, err := rules.findThought(saved.Name)
		problems = append(problems, err)
		about := entryOrZero(r.ThoughtSubjects, i)
		c.thoughts = append(c.thoughts, thought{spec, int(saved.Value), Subject{world.ID(about.ID), text.Clean(about.Title)}})
	}
	for _, saved := range r.Ties {
		spec, err := rules.findTie(saved.Name)
		problems = append(problems, err)
		c.ties = append(c.ties, tie{spec, world.ID(saved.With)})
	}
	if r.Wish != "" {
		spec, err := rules.findWish(r.Wish)
		problems = append(problems, err)
		c.wish = spec
	}
	return errors.Join(problems...)
}

// entryOrZero reads a list that runs beside another, and that a save of format 1 lacks.
func entryOrZero[T any](list []T, i int) (entry T) {
	if i < len(list) {
		return list[i]
	}
	return entry
}
