package combat

import (
	"cmp"
	"slices"

	"colony/ai"
	"colony/world"
	"colony/world/fixed"
)

// weapon returns what a fighter attacks with: the first weapon that it wears, or
// else its own. That is nil if it cannot attack.
func (c *Combat) weapon(id world.ID) (weapon *Weapon, worn bool) {
	for _, item := range c.world.Held(id) {
		if weapon := c.arms[c.world.Kind(item).Index].Weapon; weapon != nil && c.world.Worn(item) {
			return weapon, true
		}
	}
	if f := c.fighters.Get(id); f != nil {
		return f.Weapon, false
	}
	return nil, false
}

// through returns the share of a blow that gets through a creature's armour.
func (c *Combat) through(id world.ID) fixed.Num {
	share := fixed.Ratio(100-c.rules.Fighters[c.world.Kind(id).Name].Armour, 100)
	for _, item := range c.world.Held(id) {
		if c.world.Worn(item) {
			share = share.Mul(fixed.Ratio(100-c.arms[c.world.Kind(item).Index].Armour, 100))
		}
	}
	return share
}

func (c *Combat) inReach(id, foe world.ID) bool {
	weapon, _ := c.weapon(id)
	return weapon != nil && c.exposed(foe, c.world.Place(id), max(weapon.Reach, 1))
}

// vantage returns a tile from which a fighter could attack a creature, and that it
// can get to.
func (c *Combat) vantage(id, foe world.ID) (world.Point, bool) {
	const mostSought = 2 // a shooter with no line closes in as others do
	weapon, _ := c.weapon(id)
	if weapon == nil || !c.walkers.Walks(id) {
		return world.Point{}, false
	}
	view, here, there := c.walkers.View(id), c.walkers.Whereabouts(id), c.walkers.Whereabouts(foe)
	if view.Rests(there) && view.Reaches(here, there) {
		return there, true
	}
	reach := min(max(weapon.Reach, 1), mostSought)
	for p := range there.Around(reach).Points() {
		if view.Rests(p) && world.ClearLine(opaque{c.world}, p, there) && view.Reaches(here, p) {
			return p, true
		}
	}
	return world.Point{}, false
}

// menaces reports whether a fighter can attack another, now or by going to it.
func (c *Combat) menaces(id, foe world.ID) bool {
	if !c.walkers.Walks(foe) || c.vitals.Downed(id) {
		return false
	}
	_, found := c.vantage(id, foe)
	return found || c.inReach(id, foe)
}

// blow is an attack as it arrives.
type blow struct {
	damage int
	knock  fixed.Num
	from   fixed.Vec
	by     string // "the troll"
}

func (c *Combat) blowBy(id world.ID, weapon *Weapon) blow {
	return blow{damage: weapon.Damage, knock: weapon.Knock, from: c.world.Pos(id), by: c.world.Title(id)}
}

// land hurts a creature by a blow, give or take a fifth.
func (c *Combat) land(b blow, victim world.ID) {
	w := c.world
	luck := fixed.Ratio(world.NewDice(w.Seed(), b.by, uint64(w.Tick()), uint64(victim)).Between(80, 120), 100)
	colonist, name, at := c.orders.Commands(victim), w.Subject(victim), w.Place(victim)
	if colonist {
		w.Logf(world.Bad, at, "%s is attacked by %s.", name, b.by)
	}
	c.vitals.Hurt(victim, fixed.Int(b.damage).Mul(luck).Mul(c.through(victim)), "was killed by "+b.by)
	if !w.Alive(victim) {
		if !colonist && w.Seen(at) {
			w.Logf(world.Good, at, "%s was killed by %s.", name, b.by)
		}
		return
	}
	if f := c.fighters.Get(victim); f != nil && f.foe == 0 {
		c.track(f, world.TileAt(b.from))
	}
	if b.knock > 0 {
		away := fixed.Num(cmp.Or((w.Pos(victim).X - b.from.X).Sign(), 1))
		c.physics.Impulse(victim, fixed.Vec{X: away * b.knock, Y: -b.knock / 2})
	}
}

// Hit has anything deal a creature a blow, or shoot at it, whatever it wields
// and however far off it is.
func (c *Combat) Hit(id world.ID, weapon Weapon, victim world.ID) error {
	if weapon.Missile == "" {
		c.land(c.blowBy(id, &weapon), victim)
		return nil
	}
	kind, err := c.world.Catalog().Kind(weapon.Missile, world.Missile)
	if err == nil {
		weapon.Missile = kind.Name
		c.shoot(id, &weapon, victim)
	}
	return err
}

// strike attacks a creature that is in reach, once the fighter is ready.
func (c *Combat) strike(id world.ID, f *fighter, foe world.ID) ai.Status {
	if foe == 0 || !c.inReach(id, foe) {
		return ai.Failure
	}
	if body, _ := c.physics.State(id); body.Reeling || c.world.Tick() < f.readyAt {
		return ai.Running
	}
	weapon, _ := c.weapon(id)
	f.readyAt = c.world.Tick() + max(weapon.Ticks, 1)
	if weapon.Missile != "" {
		c.shoot(id, weapon, foe)
	} else {
		c.land(c.blowBy(id, weapon), foe)
	}
	return ai.Success
}

// closeIn goes toward a creature until it is in reach. Unless the fighter was
// ordered to, it gives up when it loses sight of it.
func (c *Combat) closeIn(ctx *ai.Context, f *fighter, foe world.ID, reckless bool) ai.Status {
	id := ctx.Self
	if foe != 0 && c.inReach(id, foe) {
		c.walkers.Stop(id)
		return ai.Success
	}
	if foe == 0 || foe != f.foe && foe != f.mark || !c.inWard(id, foe) {
		return ai.Failure
	}
	goal, found := c.vantage(id, foe)
	if !found {
		if foe == f.mark {
			c.excuseNoWay(id, foe)
		}
		return ai.Failure
	}
	status := c.walkers.Travel(ctx, goal, reckless)
	if status == ai.Success {
		*ctx.Count = 0 // the foe has yet to land there
		return ai.Running
	}
	return status
}

// lineOfFoes lists the foes in a row over firm, open ground, nearest first.
func (c *Combat) lineOfFoes(id world.ID, side, tiles int) (foes []world.ID) {
	view, here := c.walkers.View(id), c.world.Place(id)
	for ahead := 1; ahead <= tiles; ahead++ {
		p := here.Shift(side*ahead, 0)
		if !view.Rests(p) || c.world.Shape(p).Has(world.Door) {
			break
		}
		for other := range c.world.At(p) {
			if c.walkers.Walks(other) && c.hostile(c.world.Kind(id), c.world.Kind(other)) {
				foes = append(foes, other)
			}
		}
	}
	return foes
}

// dash runs along the floor to a tile, and strikes up to pierce of the foes that
// it passes. The leaf's count is of those struck.
func (c *Combat) dash(ctx *ai.Context, to world.Point, pace fixed.Num, pierce int) ai.Status {
	w, id := c.world, ctx.Self
	from, body := w.Pos(id), c.standing(id)
	stride := (to.Foot().X - from.X).Limit(pace)
	next := world.TileAt(from.Add(fixed.Vec{X: stride}))
	switch {
	case !body || from.Y != to.Foot().Y || !c.walkers.View(id).Rests(next) || !c.walkers.View(id).Rests(w.Place(id).Shift(stride.Sign(), 0)) && next != w.Place(id):
		return ai.Failure
	case stride == 0:
		return ai.Success
	}
	c.physics.Drive(id, stride)
	weapon, _ := c.weapon(id)
	for _, foe := range c.lineOfFoes(id, stride.Sign(), next.Distance(w.Place(id))) {
		if weapon != nil && int(*ctx.Count) < pierce {
			*ctx.Count++
			c.land(c.blowBy(id, weapon), foe)
		}
	}
	return ai.Running
}

// standing reports whether a creature is on its feet and in control of them.
func (c *Combat) standing(id world.ID) bool {
	body, _ := c.physics.State(id)
	return c.walkers.Walks(id) && body.Grounded && !body.Reeling
}

func (c *Combat) teachBlows() {
	library := &c.minds.Library
	library.Inputs.Add("wields", func(b *ai.Binder) ai.Input {
		tag := b.Word("tag", "")
		b.Fail(c.world.Catalog().CheckWord(world.Item, tag))
		return ai.InputFunc(func(ctx *ai.Context) fixed.Num {
			return ai.Truth(slices.ContainsFunc(c.world.Held(ctx.Self), func(item world.ID) bool { return c.world.Worn(item) && c.world.Kind(item).Is(tag) }))
		})
	})
	library.Sensors.Add("foes_ahead", func(b *ai.Binder) ai.Sensor {
		tiles, least, most := b.Int("tiles", 4, 1), b.Int("least", 1, 1), b.Int("most", 3, 1)
		return c.sensing(func(id world.ID, _ *fighter) ai.Value {
			for _, side := range [...]int{1, -1} {
				if !c.standing(id) {
					break
				}
				if foes := c.lineOfFoes(id, side, min(tiles, world.SightRange)); len(foes) >= least {
					return ai.Tile(c.world.Place(foes[min(len(foes), most)-1]))
				}
			}
			return ai.Value{}
		})
	})
	library.Leaves.Add("note_tile", func(b *ai.Binder) ai.Leaf {
		as := b.Out("as")
		return ai.LeafFunc(func(ctx *ai.Context) ai.Status {
			ctx.Set(as, ai.Tile(c.world.Place(ctx.Self)))
			return ai.Success
		})
	})
	library.Leaves.Add("close_in", func(b *ai.Binder) ai.Leaf {
		foe, reckless := b.In("foe"), b.Flag("reckless")
		return c.fighting(func(ctx *ai.Context, f *fighter) ai.Status {
			return c.closeIn(ctx, f, c.creature(ctx.Get(foe)), reckless)
		})
	})
	library.Leaves.Add("strike", func(b *ai.Binder) ai.Leaf {
		foe := b.In("foe")
		return c.fighting(func(ctx *ai.Context, f *fighter) ai.Status { return c.strike(ctx.Self, f, c.creature(ctx.Get(foe))) })
	})
	library.Leaves.Add("dash", func(b *ai.Binder) ai.Leaf {
		const fastest = 2 * fixed.One // a tick, so that no tile between is passed over unchecked
		to, pace, pierce := b.In("to"), b.Number("speed", 10*fixed.One)/world.TicksPerSecond, b.Int("pierce", 0, 0)
		return c.fighting(func(ctx *ai.Context, _ *fighter) ai.Status {
			p, ok := c.walkers.Locate(ctx.Get(to))
			if !ok || pace <= 0 {
				return ai.Failure
			}
			return c.dash(ctx, p, min(pace, fastest), pierce)
		})
	})
}
