package life

import (
	"errors"
	"fmt"

	"colony/ai/nav"
	"colony/internal/record"
	"colony/internal/text"
	"colony/world"
	"colony/world/fixed"
)

// Snapshot returns the state of every living creature.
func (l *Life) Snapshot() record.Life {
	saved := record.Life{Needs: l.Needs}
	for id, b := range l.beings.All() {
		r := record.Being{
			ID: uint64(id), Health: int32(b.health), WishedAt: int32(b.wishedAt), Despair: int32(b.despair), Bed: uint64(b.bed), Downed: b.downed,
			Move:     ProfileRecord(b.base),
			Needs:    named(b.needs, func(n need) (string, int) { return n.Name, int(n.level) }),
			Traits:   named(b.traits, func(t trait) (string, int) { return t.Name, t.until }),
			Thoughts: named(b.thoughts, func(t thought) (string, int) { return t.Name, t.until }),
			Skills:   named(b.skills, func(s skill) (string, int) { return s.labour, s.jobs }),
			Story:    named(b.story, func(m moment) (string, int) { return m.text, m.tick }),
		}
		for _, f := range b.bonds {
			r.Bonds = append(r.Bonds, record.Bond{With: uint64(f.with), Warmth: int32(f.warmth)})
		}
		if b.wish != nil {
			r.Wish = b.wish.Name
		}
		saved.Beings = append(saved.Beings, r)
	}
	return saved
}

// ProfileRecord returns a way of moving as it is saved.
func ProfileRecord(p nav.Profile) record.Profile {
	return record.Profile{
		Speed: int32(p.Speed), Height: uint8(p.Height), Rise: uint8(p.Rise), Gap: uint8(p.Gap), Sprint: uint8(p.Sprint),
		Fall: uint16(p.Fall), Grapple: uint8(p.Grapple), Climb: p.Climb, Fly: p.Fly, Doors: p.Doors,
	}
}

func named[T any](things []T, split func(T) (string, int)) (records []record.Named) {
	for _, thing := range things {
		name, value := split(thing)
		records = append(records, record.Named{Name: name, Value: int32(value)})
	}
	return records
}

// Restore puts back the creatures of a restored world, and sets their profiles.
func (l *Life) Restore(saved record.Life) error {
	l.Needs = saved.Needs
	for _, r := range saved.Beings {
		if err := l.restore(r); err != nil {
			return fmt.Errorf("creature %d: %w", r.ID, err)
		}
	}
	return nil
}

func (l *Life) restore(r record.Being) error {
	const tallest, fastest = 4, 50 * fixed.One
	b, m := l.beings.Get(world.ID(r.ID)), r.Move
	if b == nil || m.Height < 1 || m.Height > tallest || m.Speed < 0 || fixed.Num(m.Speed) > fastest || r.Health < 1 || fixed.Num(r.Health) > full {
		return errors.New("it is not a creature, or its movement or health is out of range")
	}
	p := &b.base
	p.Speed, p.Height, p.Rise, p.Gap, p.Sprint = fixed.Num(m.Speed), int(m.Height), int(m.Rise), int(m.Gap), int(m.Sprint)
	p.Fall, p.Grapple, p.Climb, p.Fly, p.Doors = int(m.Fall), int(m.Grapple), m.Climb, m.Fly, m.Doors
	b.health, b.wishedAt, b.despair = fixed.Num(r.Health), int(r.WishedAt), int(r.Despair)
	if bed := world.ID(r.Bed); l.world.Alive(bed) {
		l.moveIn(world.ID(r.ID), b, bed)
	}
	l.setDowned(world.ID(r.ID), b, r.Downed)
	var problems []error
	for _, n := range r.Needs {
		spec, err := l.need(n.Name)
		problems = append(problems, err)
		if b.find(spec) != nil {
			b.find(spec).level = min(max(fixed.Num(n.Value), 0), full)
		}
	}
	for _, t := range r.Traits {
		spec, err := l.trait(t.Name)
		b.traits, problems = append(b.traits, trait{spec, int(t.Value)}), append(problems, err)
	}
	for _, t := range r.Thoughts {
		spec, err := l.thought(t.Name)
		b.thoughts, problems = append(b.thoughts, thought{spec, int(t.Value)}), append(problems, err)
	}
	for _, s := range r.Skills {
		b.skills = append(b.skills, skill{text.Clean(s.Name), max(int(s.Value), 0)})
	}
	for _, line := range r.Story {
		b.story = append(b.story, moment{int(line.Value), text.Clean(line.Name)})
	}
	for _, f := range r.Bonds {
		b.bonds = append(b.bonds, bond{world.ID(f.With), int(f.Warmth)})
	}
	if r.Wish != "" {
		var err error
		b.wish, err = l.wishNamed(r.Wish)
		problems = append(problems, err)
	}
	if err := errors.Join(problems...); err != nil {
		return err
	}
	l.refresh(world.ID(r.ID))
	return nil
}
