package combat

import (
	"errors"
	"fmt"
	"slices"

	"colony/internal/record"
	"colony/internal/text"
	"colony/world"
	"colony/world/fixed"
)

// Snapshot returns the state of all fighting.
func (c *Combat) Snapshot() record.Combat {
	saved := record.Combat{Alarm: c.alarm}
	for id, f := range c.fighters.All() {
		saved.Fighters = append(saved.Fighters, record.Fighter{
			ID: uint64(id), Foe: uint64(f.foe), Trail: f.trail.Record(), TrailUntil: int32(f.trailUntil), ReadyAt: int32(f.readyAt),
			ShakenUntil: int32(f.shakenUntil), Mark: uint64(f.mark), Marching: f.marching, Goal: f.goal.Record(),
		})
	}
	for id, m := range c.missiles.All() {
		r := record.Missile{
			ID: uint64(id), Damage: uint16(m.damage), Knock: int32(m.knock), From: world.VecRecord(m.from), By: m.by,
			Shooter: m.shooter.Name, Target: uint64(m.target), Heading: world.VecRecord(m.heading),
		}
		for _, pos := range m.trail {
			r.Trail = append(r.Trail, world.VecRecord(pos))
		}
		saved.Missiles = append(saved.Missiles, r)
	}
	for _, ward := range c.wards {
		saved.Wards = append(saved.Wards, [2]record.Point{ward.Min.Record(), ward.Max.Record()})
	}
	for _, s := range c.sightings {
		saved.Sightings = append(saved.Sightings, record.Sighting{Foe: uint64(s.foe), At: s.at.Record(), Tick: int32(s.tick)})
	}
	for _, p := range c.dreaded {
		saved.Dreaded = append(saved.Dreaded, p.Record())
	}
	return saved
}

// Restore puts back the fighting of a restored world.
func (c *Combat) Restore(saved record.Combat) error {
	var tiles, dreaded []world.Point
	tile := func(r record.Point) world.Point {
		tiles = append(tiles, world.PointFrom(r))
		return world.PointFrom(r)
	}
	for _, r := range saved.Fighters {
		f := c.fighters.Get(world.ID(r.ID))
		if f == nil || !c.creatureOrGone(r.Foe) || !c.creatureOrGone(r.Mark) {
			return fmt.Errorf("entity %d is not a fighter, or fights what is not a creature", r.ID)
		}
		*f = fighter{
			FighterSpec: f.FighterSpec, foe: world.ID(r.Foe), trail: tile(r.Trail), trailUntil: int(r.TrailUntil), readyAt: int(r.ReadyAt),
			shakenUntil: int(r.ShakenUntil), mark: world.ID(r.Mark), marching: r.Marching, goal: tile(r.Goal),
		}
	}
	for _, r := range saved.Missiles {
		if err := c.restoreMissile(r); err != nil {
			return fmt.Errorf("missile %d: %w", r.ID, err)
		}
	}
	for _, corners := range saved.Wards {
		c.wards = append(c.wards, world.Span(tile(corners[0]), tile(corners[1])))
	}
	for _, r := range saved.Sightings {
		c.sightings = append(c.sightings, sighting{world.ID(r.Foe), tile(r.At), int(r.Tick)})
	}
	for _, r := range saved.Dreaded {
		dreaded = append(dreaded, tile(r))
	}
	if slices.ContainsFunc(tiles, func(p world.Point) bool { return !c.world.Contains(p) }) {
		return errors.New("a fight is outside the map")
	}
	c.alarm = saved.Alarm
	c.setDreaded(dreaded)
	return nil
}

func (c *Combat) creatureOrGone(id uint64) bool {
	return !c.world.Alive(world.ID(id)) || c.walkers.Walks(world.ID(id))
}

func (c *Combat) restoreMissile(r record.Missile) (err error) {
	m := c.missiles.Get(world.ID(r.ID))
	if m == nil {
		return errors.New("it is not a missile")
	}
	m.blow = blow{damage: int(r.Damage), knock: fixed.Num(r.Knock), from: world.VecFrom(r.From), by: text.Clean(r.By)}
	m.target, m.heading = world.ID(r.Target), world.VecFrom(r.Heading)
	for _, pos := range r.Trail {
		m.trail = append(m.trail, world.VecFrom(pos))
	}
	m.shooter, err = c.world.Catalog().Kind(r.Shooter)
	return err
}
