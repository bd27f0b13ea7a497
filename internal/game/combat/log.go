package combat

import (
	"colony/internal/game/combat/internal/bout"
	"colony/internal/game/life"
	"colony/world"
)

// logBlow tells of a blow that the colony has given or taken, or of a death in sight.
// Package life tells of the death of a colonist.
func (c *Combat) logBlow(blow *Blow, h hit) {
	w := c.world
	victim := blow.Victim.ID
	at := w.Place(victim)
	entry := bout.Blow{Doer: c.actor(blow.Attacker), Victim: c.actor(blow.Victim), Verb: verbOf(blow, h.means), At: at}
	if h.arm != nil {
		entry.With = h.arm.Label
	}
	switch {
	case c.orders.Commands(victim) && blow.Fatal:
		return
	case c.orders.Commands(victim):
		entry.Tone = world.Bad
	case !w.Seen(at):
		return
	case blow.Fatal:
		entry.Tone = world.Good
		entry.Alone = c.Spec(blow.Victim.Kind).Boss
	case blow.Attacker.Faction != world.Colony:
		return
	}
	c.bouts.Add(w, entry)
}

func (c *Combat) actor(p Party) bout.Actor {
	actor := bout.Actor{ID: p.ID, Title: p.Title}
	if p.Kind != nil && c.world.Name(p.ID) == "" && !c.Spec(p.Kind).Boss {
		actor.Label = p.Kind.Label
		actor.Plural = p.Kind.Plural
	}
	return actor
}

func verbOf(blow *Blow, means life.Means) string {
	switch {
	case blow.Fatal && means == life.ByGravity:
		return "crushed"
	case blow.Fatal && blow.Shot:
		return "shot down"
	case blow.Fatal && means == life.ByWeapon:
		return "slew"
	case blow.Fatal:
		return "killed"
	case blow.Thrown:
		return "threw"
	case blow.Shot && means != life.ByGravity:
		return "shot"
	default:
		return "struck"
	}
}

// logDeath tells of an outsider that has died in sight, unless logBlow has.
func (c *Combat) logDeath(e world.Event) {
	if e.Quiet || c.vitals.KilledBy(e.Who) == "" || c.orders.Commands(e.Who) {
		return
	}
	_, taken := c.Blows(e.Who)
	if at := c.world.Place(e.Who); c.world.Seen(at) && (taken == nil || !taken.Fatal) {
		c.world.LogAbout(e.Who, world.Good, at, "%s.", e.Word)
	}
}
