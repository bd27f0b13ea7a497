package combat

import (
	"colony/ai"
	"colony/world"
	"colony/world/fixed"
)

// Blow is a hit that has landed. Blows are kept only to be shown: no rule reads one, so they are not saved.
type Blow struct {
	Tick             int
	Attacker, Victim Party
	Damage           int // after luck and armour
	Shot             bool
	Thrown           bool // it has sent the victim flying
	Fatal            bool
}

// Party is one end of a blow, as it was then.
type Party struct {
	ID      world.ID
	Kind    *world.Kind // nil for a shooter that was gone before its missile struck
	Title   string
	Faction string
	Pos     fixed.Vec
	At      world.Point // the tile of its feet
}

// WindUp is a blow that is about to be struck.
type WindUp struct {
	Area       world.Rect // where it will land
	Began, Due int        // ticks
	Great      bool       // a script has declared it; otherwise a weapon is nearly ready again
}

// Clash is the latest blow between the colony and the foes that share one [FighterSpec.Incident].
type Clash struct {
	Incident string // empty for ordinary foes
	Blow
}

// Blows returns the latest that a fighter has given and taken. Either is nil if there has been none.
func (c *Combat) Blows(id world.ID) (given, taken *Blow) {
	if f := c.fighters.get(id); f != nil {
		return f.given, f.taken
	}
	return nil, nil
}

// Clashes lists the latest blow of each kind of fight that the colony has had. Do not change them.
func (c *Combat) Clashes() []Clash { return c.clashes }

// Spec returns how a kind fights.
func (c *Combat) Spec(kind *world.Kind) FighterSpec { return c.rules.Fighters[kind.Name] }

func (c *Combat) partyOf(id world.ID) Party {
	w := c.world
	return Party{ID: id, Kind: w.Kind(id), Title: w.Title(id), Faction: w.Faction(id), Pos: w.Pos(id), At: w.Place(id)}
}

// noteBlow records and logs a hit, once its damage has been done.
func (c *Combat) noteBlow(h hit, victim world.ID, damage fixed.Num) {
	const throwingKnock = 4 * fixed.One
	w := c.world
	blow := &Blow{
		Tick:     w.Tick(),
		Attacker: Party{ID: h.source, Title: h.attacker, Pos: h.from},
		Victim:   c.partyOf(victim),
		Damage:   damage.Round(),
		Shot:     h.shot,
		Thrown:   h.knock >= throwingKnock,
		Fatal:    !w.Alive(victim),
	}
	if f := c.fighters.get(victim); f != nil {
		f.taken = blow
	}
	if f := c.fighters.get(h.source); f != nil {
		f.given = blow
	}
	if w.Exists(h.source) {
		blow.Attacker = c.partyOf(h.source)
		c.noteClash(blow)
	}
	c.logBlow(blow, h)
}

func (c *Combat) noteClash(blow *Blow) {
	ours, foe := blow.Attacker, blow.Victim
	if foe.Faction == world.Colony {
		ours, foe = foe, ours
	}
	if ours.Faction != world.Colony || !c.HostileToColony(foe.ID) {
		return
	}
	clash := Clash{c.Spec(foe.Kind).Incident, *blow}
	for i := range c.clashes {
		if c.clashes[i].Incident == clash.Incident {
			c.clashes[i] = clash
			return
		}
	}
	c.clashes = append(c.clashes, clash)
}

// BeginWindUp shows that a fighter will strike an area in some ticks, unless its action ends first.
func (c *Combat) BeginWindUp(id world.ID, ticks int, area world.Rect) {
	if f := c.fighters.get(id); f != nil {
		f.windUp = WindUp{Area: area, Began: c.world.Tick(), Due: c.world.Tick() + ticks, Great: true}
	}
}

func (c *Combat) endWindUp(id world.ID, _ *ai.Action) {
	if f := c.fighters.get(id); f != nil {
		f.windUp = WindUp{}
	}
}

// WindUp returns the blow that a fighter is about to strike, if any.
func (c *Combat) WindUp(id world.ID) (windUp WindUp, found bool) {
	f := c.fighters.get(id)
	now := c.world.Tick()
	if f == nil {
		return WindUp{}, false
	}
	if now < f.windUp.Due {
		return f.windUp, true
	}
	if now >= f.readyAt || !c.fighting(f, 1) || !c.inReach(id, f.duel.foe) {
		return WindUp{}, false
	}
	weapon, _ := c.weapon(id)
	began := f.readyAt - weapon.Ticks/3
	return WindUp{Area: c.world.Place(f.duel.foe).Around(0), Began: began, Due: f.readyAt}, now >= began
}

// LastAttack returns the tick in which a fighter last used its weapon, or zero, and whether that shoots.
func (c *Combat) LastAttack(id world.ID) (tick int, shoots bool) {
	f := c.fighters.get(id)
	if f == nil || f.readyAt == 0 {
		return 0, false
	}
	weapon, _ := c.weapon(id)
	if weapon == nil {
		return 0, false
	}
	return min(f.readyAt-max(weapon.Ticks, 1), c.world.Tick()), weapon.Missile != ""
}
