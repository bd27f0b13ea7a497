package combat

import (
	"errors"
	"fmt"
	"slices"

	"colony/internal/game/life"
	"colony/internal/record"
	"colony/internal/text"
	"colony/world"
	"colony/world/fixed"
)

// Snapshot returns the state of all fighting.
func (c *Combat) Snapshot() record.Combat {
	saved := record.Combat{Alarm: c.alarm, Kills: record.Kills(c.kills), Bouts: c.bouts.Snapshot(c.world.Tick())}
	for id, f := range c.fighters.all.All() {
		saved.Fighters = append(saved.Fighters, f.snapshot(id))
	}
	for id, m := range c.missiles.all.All() {
		saved.Missiles = append(saved.Missiles, m.snapshot(id))
	}
	saved.GuardPosts = RecordGuardPosts(c.guardPosts.all)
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
	r := record.Fighter{
		ID:             uint64(id),
		Foe:            uint64(f.foe),
		LastKnown:      f.lastKnown.Record(),
		LastKnownUntil: int32(f.lastKnownUntil),
		ReadyAt:        int32(f.readyAt),
		AfraidUntil:    int32(f.afraidUntil),
		Target:         uint64(f.target),
		Marching:       f.marching,
		MarchGoal:      f.marchGoal.Record(),
		Squad:          f.squad,
		ArrivalTicks:   int32(f.arrivalTicks),
		CalledAt:       int32(f.calledAt),
	}
	if d := f.duel; d != (duel{}) {
		r.Duel = &record.Duel{
			Foe:        uint64(d.foe),
			Health:     int32(d.health),
			ProgressAt: int32(d.progressAt),
			FoughtAt:   int32(d.foughtAt),
			HasStruck:  d.hasStruck,
		}
	}
	if p := f.provoked; p != (provocation{}) {
		r.Provoked = &record.Provocation{Foe: uint64(p.foe), Tick: int32(p.tick), Own: p.own, AtHome: p.atHome}
	}
	if u := f.windUp; u.Great {
		r.WindUp = &record.WindUp{From: u.Area.Min.Record(), To: u.Area.Max.Record(), Began: int32(u.Began), Due: int32(u.Due)}
	}
	if x := f.fear; x != (fear{}) {
		r.Fear = &record.Fear{Foe: uint64(x.foe), Until: int32(x.until), Ticks: int32(x.ticks), General: x.general, Futile: x.futile}
	}
	return r
}

func (m *missile) snapshot(id world.ID) record.Missile {
	r := record.Missile{
		ID:         uint64(id),
		Damage:     uint16(m.hit.damage),
		Knock:      int32(m.hit.knock),
		From:       world.VecRecord(m.hit.from),
		Attacker:   m.hit.attacker,
		AttackerID: uint64(m.hit.source),
		Means:      string(m.hit.means),
		Shooter:    m.shooter.Name,
		Target:     uint64(m.target),
		Heading:    world.VecRecord(m.heading),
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
	c.kills = Kills(saved.Kills)
	for _, post := range saved.GuardPosts {
		c.guardPosts.add(GuardPostFrom(post))
	}
	c.assignSharedPosts()
	c.danger.restore(saved)
	return c.bouts.Restore(saved.Bouts)
}

// savedTiles lists every tile that a snapshot refers to.
func savedTiles(saved record.Combat) []record.Point {
	tiles := slices.Clone(saved.Dreaded)
	for _, r := range saved.Fighters {
		tiles = append(tiles, r.LastKnown, r.MarchGoal)
		if r.WindUp != nil {
			tiles = append(tiles, r.WindUp.From, r.WindUp.To)
		}
	}
	for _, post := range saved.GuardPosts {
		tiles = append(tiles, post.From, post.To)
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
		fightsAs:       f.fightsAs,
		converted:      f.converted,
		foe:            foe,
		lastKnown:      world.PointFrom(r.LastKnown),
		lastKnownUntil: int(r.LastKnownUntil),
		readyAt:        int(r.ReadyAt),
		afraidUntil:    int(r.AfraidUntil),
		target:         target,
		marching:       r.Marching,
		marchGoal:      world.PointFrom(r.MarchGoal),
		squad:          r.Squad,
		arrivalTicks:   int(r.ArrivalTicks),
		calledAt:       int(r.CalledAt),
	}
	if d := r.Duel; d != nil {
		f.duel = duel{
			foe:        world.ID(d.Foe),
			health:     int(d.Health),
			progressAt: int(d.ProgressAt),
			foughtAt:   int(d.FoughtAt),
			hasStruck:  d.HasStruck,
		}
	}
	if p := r.Provoked; p != nil {
		f.provoked = provocation{foe: world.ID(p.Foe), tick: int(p.Tick), own: p.Own, atHome: p.AtHome}
	}
	if u := r.WindUp; u != nil {
		area := world.Span(world.PointFrom(u.From), world.PointFrom(u.To))
		f.windUp = WindUp{Area: area, Began: int(u.Began), Due: int(u.Due), Great: true}
	}
	if x := r.Fear; x != nil {
		f.fear = fear{foe: world.ID(x.Foe), until: int(x.Until), ticks: int(x.Ticks), general: x.General, futile: x.Futile}
	}
	if !creatureOrGone(f.duel.foe) || !creatureOrGone(f.provoked.foe) || !creatureOrGone(f.fear.foe) {
		return fmt.Errorf("entity %d remembers a fight with what is not a creature", r.ID)
	}
	if f.squad != "" {
		return CheckSquadName(f.squad)
	}
	return nil
}

func (ms *missiles) restore(r record.Missile) (err error) {
	m := ms.all.Get(world.ID(r.ID))
	if m == nil {
		return errors.New("it is not a missile")
	}
	m.hit = hit{
		means:    life.Means(r.Means),
		damage:   int(r.Damage),
		knock:    fixed.Num(r.Knock),
		from:     world.VecFrom(r.From),
		attacker: text.Clean(r.Attacker),
		source:   world.ID(r.AttackerID),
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
