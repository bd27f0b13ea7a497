package gameapi

import (
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"colony/internal/game/combat"
	"colony/internal/game/life"
	"colony/internal/lua/script/internal/callback"
	"colony/internal/lua/vm"
	"colony/internal/text"
	"colony/world"
)

func identityMethods() []method {
	const needs = callback.WriteWorld
	return []method{
		{"mood", callback.ReadOnly, free, entityMood},
		{"skill", callback.ReadOnly, free, entitySkill},
		{"thinks", callback.ReadOnly, free, entityThinks},
		{"epithet", callback.ReadOnly, free, entityEpithet},
		{"biography", callback.ReadOnly, moderate, entityBiography},
		{"feel", needs, free, ifAlive(entityFeel)},
		{"end_thought", needs, moderate, ifAlive(entityEndThought)},
		{"set_epithet", needs, moderate, ifAlive(entitySetEpithet)},
		{"remember", needs, moderate, ifAlive(entityRemember)},
		{"train", needs, moderate, ifAlive(entityTrain)},
		{"set_squad", needs, search, ifAlive(entitySetSquad)},
		{"rename", needs, moderate, entityRename},
		{"set_faction", needs, search, ifAlive(entitySetFaction)},
		{"become", needs, search, entityBecome},
	}
}

func numberIf(n int, ok bool) lua.LValue {
	if !ok {
		return lua.LNil
	}
	return lua.LNumber(n)
}

func entityMood(c *call, id world.ID) lua.LValue { return numberIf(c.host.Life.Mood(id)) }

func entitySkill(c *call, id world.ID) lua.LValue {
	return numberIf(c.host.Life.Skill(id, c.labourArg()))
}

func entityTrain(c *call, id world.ID) {
	labour := c.labourArg()
	c.host.Life.Train(id, labour, c.integerArg("1,500"))
}

func entitySetSquad(c *call, id world.ID) {
	name := c.textArg()
	c.check(combat.CheckSquadName(name))
	c.check(c.host.Combat.CheckMember(id))
	squad, _ := c.host.Combat.FindSquad(name) // a new squad has no members
	c.host.Combat.SetSquad(name, append(squad.Members, id))
}

func (c *call) labourArg() string {
	labour := c.textArg()
	if labours := append(slices.Clone(c.host.Orders.Labours()), life.Fighting); !slices.Contains(labours, labour) {
		c.check(text.Unknown("labour", labour, labours))
	}
	return labour
}

// entityRename returns false for a name that is taken, which is no mistake of the script's.
func entityRename(c *call, id world.ID) lua.LValue {
	name := c.textArg()
	if bearer := c.world.Named(name); !c.world.Alive(id) || bearer != 0 && bearer != id {
		return lua.LFalse
	}
	if c.world.Name(id) == "" {
		c.check(c.world.SetName(id, name)) // nobody has yet thought of it by name
	} else {
		c.check(c.host.Life.Rename(id, name))
	}
	return lua.LTrue
}

func entitySetFaction(c *call, id world.ID) {
	faction := c.textArg()
	_, err := c.world.Catalog().FirstOfFaction(faction)
	c.check(err)
	c.beginChange(id)
	c.host.Change(id, nil, faction)
}

func entityBecome(c *call, id world.ID) lua.LValue {
	kind, err := c.world.Catalog().Kind(c.textArg(), world.Creature)
	c.check(err)
	c.beginChange(id)
	return lua.LBool(c.world.Alive(id) && c.host.Change(id, kind, ""))
}

// beginChange raises an error unless an entity is a creature, and takes the price of telling
// all the others of its change.
func (c *call) beginChange(id world.ID) {
	if kind := c.world.Kind(id); kind.Class != world.Creature {
		c.check(fmt.Errorf("only a creature can change, and %s is %s; remove it, and spawn another",
			kind.Name, text.Indefinite(string(kind.Class))))
	}
	for _, kind := range c.world.Catalog().Kinds() {
		if kind.Class == world.Creature {
			c.VM.Charge(c.world.Census(kind))
		}
	}
}

func entityRemember(c *call, id world.ID) {
	line := sentenceArg(c)
	c.host.Life.Remember(id, line, life.Weight(c.integerArgOr(0, "0,2")))
}

func entityBiography(c *call, id world.ID) lua.LValue {
	least := life.Weight(c.integerArgOr(0, "0,2"))
	lines := vm.NewList()
	for _, line := range c.host.Life.Biography(id) {
		if line.Weight >= least {
			lines.Append(lua.LString(line.Text))
		}
	}
	return lines
}

func entityFeel(c *call, id world.ID) {
	thought := c.textArg()
	c.check(c.host.Life.AddThought(id, thought, subjectArg(c)))
}

// subjectArg reads an entity, a name, or nothing.
func subjectArg(c *call) life.Subject {
	switch c.upcoming().Type() {
	case lua.LTNil:
		return life.Subject{}
	case lua.LTString:
		return life.Subject{Title: sentenceArg(c)}
	default:
		id := c.entityArg()
		return life.Subject{ID: id, Title: text.Clean(c.world.Title(id))}
	}
}

func entityThinks(c *call, id world.ID) lua.LValue {
	thought := c.textArg()
	count, err := c.host.Life.CountThoughts(id, thought, subjectArg(c))
	c.check(err)
	return lua.LNumber(count)
}

func entityEndThought(c *call, id world.ID) {
	thought := c.textArg()
	c.check(c.host.Life.ForgetThought(id, thought, subjectArg(c)))
}

func entityEpithet(c *call, id world.ID) lua.LValue { return lua.LString(c.host.Life.Epithet(id)) }

func entitySetEpithet(c *call, id world.ID) {
	epithet := ""
	if c.upcoming() != lua.LString("") {
		epithet = sentenceArg(c)
	}
	c.host.Life.SetEpithet(id, epithet)
}
