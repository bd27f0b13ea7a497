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
	for id, f := range c.fighters.all.All() {
		saved.Fighters = append(saved.Fighters, f.snapshot(id))
	}
	for id, m := range c.missiles.all.All() {
		saved.Missiles = append(saved.Missiles, m.snapshot(id))
	}
	for _, post := range c.guardPosts.areas {
		saved.GuardPosts = append(saved.GuardPosts, [2]record.Point{post.Min.Record(), post.Max.Record()})
	}
	for _, s := range c.danger.sightings {
		r := record.Sighting{Foe: uint64(s.foe), At: s.at.Record(), Tick: int32(s.tick)}
		saved.Sightings = append(saved.Sightings, r)
	}
	for _, p := range c.danger.dreaded {
		saved.Dreaded = append(saved.Dreaded, p.Record())
	}
	return saved
}

func (f *fighter) snapshot(id world.ID) record.Fighter {
	return record.Fighter{
		ID:             uint64(id),
		Foe:            uint64(f.foe),
		LastKnown:      f.lastKnown.Record(),
		LastKnownUntil: int32(f.lastKnownUntil),
		ReadyAt:        int32(f.readyAt),
		AfraidUntil:    int32(f.afraidUntil),
		Target:         uint64(f.target),
		Marching:       f.marching,
		MarchGoal:      f.marchGoal.Record(),
	}
}

func (m *missile) snapshot(id world.ID) record.Missile {
	r := record.Missile{
		ID:       uint64(id),
		Damage:   uint16(m.hit.damage),
		Knock:    int32(m.hit.knock),
		From:     world.VecRecord(m.hit.from),
		Attacker: m.hit.attacker,
		Shooter:  m.shooter.Name,
		Target:   uint64(m.target),
		Heading:  world.VecRecord(m.heading),
	}
	for _, pos := range m.trail {
		r.Trail = append(r.Trail, world.VecRecord(pos))
	}
	return r
}

// Restore restores the fighting of a restored world.
func (c *Combat) Restore(saved record.Combat) error {
	for _, r := range saved.Fighters {
		if err := c.restoreFighter(r); err != nil {
			return err
		}
	}
	for _, r := range saved.Missiles {
		if err := c.missiles.restore(r); err != nil {
			return fmt.Errorf("missile %d: %w", r.ID, err)
		}
	}
	outside := func(p record.Point) bool { return !c.world.Contains(world.PointFrom(p)) }
	if slices.ContainsFunc(savedTiles(saved), outside) {
		return errors.New("a fight is outside the map")
	}
	c.alarm = saved.Alarm
	for _, corners := range saved.GuardPosts {
		c.guardPosts.add(world.Span(world.PointFrom(corners[0]), world.PointFrom(corners[1])))
	}
	c.dealGuards()
	c.danger.restore(saved)
	return nil
}

// savedTiles lists every tile that a snapshot refers to.
func savedTiles(saved record.Combat) []record.Point {
	tiles := slices.Clone(saved.Dreaded)
	for _, r := range saved.Fighters {
		tiles = append(tiles, r.LastKnown, r.MarchGoal)
	}
	for _, corners := range saved.GuardPosts {
		tiles = append(tiles, corners[:]...)
	}
	for _, r := range saved.Sightings {
		tiles = append(tiles, r.At)
	}
	return tiles
}

func (c *Combat) restoreFighter(r record.Fighter) error {
	creatureOrGone := func(id world.ID) bool { return !c.world.Alive(id) || c.walkers.Walks(id) }
	foe, target := world.ID(r.Foe), world.ID(r.Target)
	f := c.fighters.get(world.ID(r.ID))
	if f == nil || !creatureOrGone(foe) || !creatureOrGone(target) {
		return fmt.Errorf("entity %d is not a fighter, or fights what is not a creature", r.ID)
	}
	*f = fighter{
		spec:           f.spec,
		foe:            foe,
		lastKnown:      world.PointFrom(r.LastKnown),
		lastKnownUntil: int(r.LastKnownUntil),
		readyAt:        int(r.ReadyAt),
		afraidUntil:    int(r.AfraidUntil),
		target:         target,
		marching:       r.Marching,
		marchGoal:      world.PointFrom(r.MarchGoal),
	}
	return nil
}

func (ms *missiles) restore(r record.Missile) (err error) {
	m := ms.all.Get(world.ID(r.ID))
	if m == nil {
		return errors.New("it is not a missile")
	}
	m.hit = hit{
		damage:   int(r.Damage),
		knock:    fixed.Num(r.Knock),
		from:     world.VecFrom(r.From),
		attacker: text.Clean(r.Attacker),
	}
	m.target = world.ID(r.Target)
	m.heading = world.VecFrom(r.Heading)
	for _, pos := range r.Trail {
		m.trail = append(m.trail, world.VecFrom(pos))
	}
	m.shooter, err = ms.world.Catalog().Kind(r.Shooter)
	return err
}

func (d *dangerMap) restore(saved record.Combat) {
	for _, r := range saved.Sightings {
		d.sightings = append(d.sightings, sighting{foe: world.ID(r.Foe), at: world.PointFrom(r.At), tick: int(r.Tick)})
	}
	var dreaded []world.Point
	for _, r := range saved.Dreaded {
		dreaded = append(dreaded, world.PointFrom(r))
	}
	d.setDreaded(dreaded)
}
