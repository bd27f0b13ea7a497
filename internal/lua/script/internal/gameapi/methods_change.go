package gameapi

import (
	"cmp"
	"errors"
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"colony/ai"
	"colony/internal/game/combat"
	"colony/internal/game/life"
	"colony/internal/lua/script/internal/callback"
	"colony/internal/lua/script/internal/convert"
	"colony/internal/lua/script/internal/entity"
	"colony/world"
	"colony/world/fixed"
)

func changeMethods() []method {
	const needs = callback.WriteWorld
	return []method{
		{"go", needs, moderate, entityGo},
		{"teleport", needs, moderate, entityTeleport},
		{"after", needs, moderate, setTimer},
		{"cancel_timer", needs, moderate, cancelTimer},
		{"rally", needs, costly, entityRally},
		{"drop", needs, moderate, ifAlive(entityDrop)},
		{"heal", needs, free, ifAlive(entityHeal)},
		{"hurt", needs, moderate, ifAlive(entityHurt)},
		{"strike", needs, costly, ifAlive(entityStrike)},
		{"wind_up", needs, moderate, ifAlive(entityWindUp)},
		{"remove", needs, moderate, ifAlive(entityRemove)},
		{"despawn", needs, moderate, ifAlive(entityDespawn)},
		{"take", needs, moderate, entityTake},
		{"relieve", needs, free, ifAlive(entityRelieve)},
		{"gain", needs, costly, ifAlive(entityGain)},
		{"lose", needs, costly, ifAlive(entityLose)},
		{"grant", needs, moderate, ifAlive(entityGrant)},
		{"revoke", needs, moderate, ifAlive(entityRevoke)},
	}
}

// ifAlive makes a method that returns nil, and does nothing once its entity has been removed.
func ifAlive(change func(*call, world.ID)) func(*call, world.ID) lua.LValue {
	return func(c *call, id world.ID) lua.LValue {
		if c.world.Alive(id) {
			change(c, id)
		}
		return lua.LNil
	}
}

// entityGo is one tick of a trip. It returns a status, for a leaf to return in turn.
func entityGo(c *call, id world.ID) lua.LValue {
	to := c.destinationArg()
	current := c.Callbacks.Current()
	if !current.Leaf || id != current.Self {
		c.check(errors.New("only a function in a tree can move its own creature, as in return self:go(tile)"))
	}
	context := current.Context
	if *context.Count == 0 { // the trip begins
		c.VM.Charge(search)
	}
	status := c.host.Walkers.Travel(context, to, false)
	if status != ai.Running {
		*context.Count = 0
	}
	return lua.LString([...]string{ai.Running: "running", ai.Success: "success", ai.Failure: "failure"}[status])
}

func entityTeleport(c *call, id world.ID) lua.LValue {
	to := c.placeArg()
	body, _ := c.host.Physics.State(id)
	fits := c.isMovable(id) && c.world.Contains(to) && body.Figure.Fits(c.world, to)
	if fits {
		c.host.Walkers.Abandon(id)
		c.host.Physics.Teleport(id, to)
	}
	return lua.LBool(fits)
}

func entityRally(c *call, id world.ID) lua.LValue {
	return lua.LNumber(c.host.Combat.Rally(id, c.integerArg("1,4096")))
}

func entityDrop(c *call, id world.ID) {
	if c.isCreature(id) {
		c.host.Orders.DropLoad(id)
	}
}

func entityHeal(c *call, id world.ID) {
	percent := c.numberArg("0,100")
	if c.isCreature(id) {
		c.host.Life.Heal(id, percent)
	}
}

func entityHurt(c *call, id world.ID) {
	damage := c.numberArg("0,10000")
	cause := c.phraseArgOr("died")
	by, _ := entity.ID(c.anyArg()) // release 1 let anything follow the cause, such as the count from gsub
	means := meansOf(c, c.textArgOr(""))
	c.host.Life.HurtBy(id, by, damage, cmp.Or(means, life.UsualMeans(c.world, by)), cause)
}

// meansOf finds a means of harm by its name, which may be empty.
func meansOf(c *call, name string) life.Means {
	if name == "" {
		return ""
	}
	means, err := life.ParseMeans(name)
	c.check(err)
	return means
}

// blowSpec is a weapon that is used once, from any distance.
type blowSpec struct {
	Damage  int       `range:"0,10000"`
	Knock   fixed.Num `range:"0,50"`
	Missile string
	Means   string
}

func entityStrike(c *call, id world.ID) {
	victim := c.entityArg()
	var blow blowSpec
	c.check(convert.Decode(c.Decoder, c.anyArg(), &blow))
	means := meansOf(c, blow.Means)
	if c.isCreature(victim) && (blow.Missile == "" || c.host.HasRoom()) {
		weapon := combat.Weapon{Damage: blow.Damage, Knock: blow.Knock, Missile: blow.Missile}
		c.check(c.host.Combat.Hit(id, weapon, means, victim))
	}
}

func entityRemove(c *call, id world.ID) { c.world.Remove(id, c.phraseArgOr("is gone")) }

func entityDespawn(c *call, id world.ID) { c.world.Vanish(id) }

func entityTake(c *call, id world.ID) lua.LValue {
	count := c.integerArg(anyCount)
	cause := c.phraseArgOr("taken")
	if kind := c.world.Kind(id); kind.Class != world.Item {
		c.check(fmt.Errorf("only items can be taken, and %s is a %s; remove it", kind.Name, kind.Class))
	}
	if !c.world.Alive(id) {
		return lua.LNumber(0)
	}
	return lua.LNumber(c.host.Orders.TakeFromStack(id, count, cause))
}

func entityRelieve(c *call, id world.ID) {
	need := c.textArg()
	amount := c.numberArg("-100,100")
	_, err := c.host.Life.Need(id, need, amount)
	c.check(err)
}

func entityGain(c *call, id world.ID) { c.check(c.host.Life.SetTrait(id, c.textArg(), true)) }

func entityLose(c *call, id world.ID) { c.check(c.host.Life.SetTrait(id, c.textArg(), false)) }

func entityGrant(c *call, id world.ID) { c.host.Minds.Grant(id, actionArg(c)) }

func entityRevoke(c *call, id world.ID) { c.host.Minds.Revoke(id, actionArg(c)) }

func actionArg(c *call) *ai.Action {
	action, err := c.host.Minds.Action(c.textArg())
	c.check(err)
	return action
}

func entityWindUp(c *call, id world.ID) {
	const widest = 64
	ticks := c.integerArg("1,600")
	from := c.placeArg()
	to := from
	if c.upcoming() != lua.LNil {
		to = c.placeArg()
	}
	area := world.Span(from, to).Clip(c.world.Bounds())
	if area.Width() > widest || area.Height() > widest {
		c.check(fmt.Errorf("the corners must be less than %d tiles apart", widest))
	}
	if area.Width() > 0 && area.Height() > 0 {
		c.host.Combat.BeginWindUp(id, ticks, area)
	}
}
