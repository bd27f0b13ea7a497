package declare

import (
	"cmp"
	"errors"
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"colony/ai"
	"colony/ai/nav"
	"colony/internal/game/combat"
	"colony/internal/game/life"
	"colony/internal/game/signal"
	"colony/internal/game/wind"
	"colony/internal/machinery"
	"colony/internal/text"
	"colony/orders"
	"colony/physics"
	"colony/world"
	"colony/world/fixed"
)

// The table of a kind has the fields of several packages' specs side by side, so the
// specs in this file embed those, and hand each to its package.

// hidden shadows a field of an embedded spec that means nothing for some class, so
// that setting it is an error.
type hidden struct{}

var errNotBuilding = errors.New("only a building can be kinematic or a trigger")

// addKind stores what every class has.
func (b *builder) addKind(kind world.KindSpec, spec behaviourSpec, components []string) error {
	if i := indexOf(b.rules.Kinds, kind.Name); i >= 0 && b.rules.Kinds[i].Class != kind.Class {
		return fmt.Errorf("the name is taken by the %s at %s", b.rules.Kinds[i].Class, b.rules.Kinds[i].Source)
	}
	own, err := b.newBehaviour(kind.Declared, spec)
	if err != nil {
		return err
	}
	own.components = components
	b.behaviours[kind.Name] = own
	if err := cleanLook(&kind.Look); err != nil {
		return err
	}
	kind.Plural = text.Clean(kind.Plural)
	put(&b.rules.Kinds, kind)
	return nil
}

type itemSpec struct {
	world.KindSpec
	life.ItemSpec
	combat.ArmsSpec
	behaviourSpec
	OwnComponents          []string `as:"components"`
	Body                   physics.BodySpec
	Why                    *lua.LFunction
	Size, Faction, Actions hidden `lua:"-"`
}

func defaultItem(d world.Declared) itemSpec {
	return itemSpec{
		KindSpec: world.KindSpec{Declared: d, Class: world.Item, Stack: 20, Components: []string{physics.Component}},
		Body:     physics.BodySpec{Touches: []string{string(world.Creature)}},
	}
}

func (b *builder) addItem(item itemSpec) error {
	if item.Body.Kinematic || item.Body.Trigger {
		return errNotBuilding
	}
	b.rules.Bodies[item.Name] = item.Body
	b.rules.Life.Items[item.Name] = item.ItemSpec
	b.rules.Combat.Arms[item.Name] = item.ArmsSpec
	item.Spec.Why = item.Why
	return b.addKind(item.KindSpec, item.behaviourSpec, item.OwnComponents)
}

type creatureSpec struct {
	world.KindSpec
	life.CreatureSpec
	combat.FighterSpec
	behaviourSpec
	OwnComponents []string `as:"components"`
	Move          nav.Profile
	Body          physics.BodySpec
	Size, Stack   hidden `lua:"-"`
}

func defaultCreature(d world.Declared) creatureSpec {
	components := []string{physics.Component, ai.WalkerComponent, life.Component, combat.FighterComponent, orders.AllegianceComponent}
	return creatureSpec{
		KindSpec:     world.KindSpec{Declared: d, Class: world.Creature, Components: components},
		CreatureSpec: life.CreatureSpec{Toughness: 100},
		Move:         nav.Profile{Speed: 4 * fixed.One, Height: 1, Rise: 2, Gap: 2, Fall: 4, Climb: true},
	}
}

func (b *builder) addCreature(creature creatureSpec) error {
	if creature.Body.Kinematic || creature.Body.Trigger {
		return errNotBuilding
	}
	if creature.Faction == world.Colony {
		creature.Components = append(creature.Components, orders.ColonistComponent)
		creature.Move.Doors = true
		creature.Move.Known = true
		creature.Move.Obeys = true
	}
	b.rules.Bodies[creature.Name] = creature.Body
	b.rules.Profiles[creature.Name] = creature.Move
	b.rules.Life.Creatures[creature.Name] = creature.CreatureSpec
	b.rules.Combat.Fighters[creature.Name] = creature.FighterSpec
	return b.addKind(creature.KindSpec, creature.behaviourSpec, creature.OwnComponents)
}

type buildingSpec struct {
	world.KindSpec
	orders.BuildingSpec
	behaviourSpec
	OwnComponents []string `as:"components"`
	Body          *physics.BodySpec
	Link          *ai.LinkSpec
	Signal        signal.Spec
	Why           *lua.LFunction
	Workshop      bool
	Wind          *wind.Spec
	Weapon        *combat.Weapon
	Stack         hidden `lua:"-"`
}

func defaultBuilding(d world.Declared) buildingSpec {
	return buildingSpec{KindSpec: world.KindSpec{
		Declared:   d,
		Class:      world.Building,
		Size:       world.Pt(1, 1),
		Components: []string{orders.FixtureComponent},
	}}
}

func checkBuilding(building buildingSpec) error {
	const largest = 8
	body := building.Body
	isLift := building.Link != nil && building.Link.Move == string(nav.Lift)
	switch {
	case !world.Span(world.Pt(1, 1), world.Pt(largest, largest)).Contains(building.Size):
		return fmt.Errorf("size must be from 1 to %d each way", largest)
	case body != nil && !body.Kinematic && !body.Trigger:
		return errors.New("the body of a building must be kinematic or a trigger")
	case isLift && (body == nil || !body.Kinematic):
		return errors.New("a lift needs a kinematic body")
	case building.Wind != nil && body != nil && body.Kinematic:
		return errors.New("a building with a kinematic body cannot make wind")
	}
	return building.Wind.Check()
}

func (b *builder) addBuilding(building buildingSpec) error {
	if err := checkBuilding(building); err != nil {
		return err
	}
	name := building.Name
	// It may replace a building that had these.
	delete(b.rules.Bodies, name)
	delete(b.rules.Links, name)
	if building.Body != nil {
		building.Components = append(building.Components, physics.Component)
		b.rules.Bodies[name] = *building.Body
	}
	if building.Link != nil {
		building.Components = append(building.Components, ai.LinkComponent)
		b.rules.Links[name] = *building.Link
	}
	if building.Ends != nil {
		building.Components = append(building.Components, machinery.EndsComponent)
	}
	if building.Conveyor != nil {
		building.Components = append(building.Components, machinery.ConveyorComponent)
	}
	if building.Workshop {
		building.Components = append(building.Components, orders.WorkshopComponent)
	}
	if building.Weapon != nil {
		building.Components = append(building.Components, combat.FighterComponent)
	}
	b.rules.Combat.Fighters[name] = combat.FighterSpec{ArmsSpec: combat.ArmsSpec{Weapon: building.Weapon}}
	b.rules.Winds.Buildings[name] = building.Wind
	b.rules.Work.Buildings[name] = building.BuildingSpec
	b.rules.Signals[name] = building.Signal
	building.Spec.Why = building.Why
	return b.addKind(building.KindSpec, building.behaviourSpec, building.OwnComponents)
}

type missileSpec struct {
	world.KindSpec
	combat.MissileSpec
	behaviourSpec
	OwnComponents        []string `as:"components"`
	Size, Stack, Faction hidden   `lua:"-"`
}

func defaultMissile(d world.Declared) missileSpec {
	components := []string{physics.Component, combat.MissileComponent}
	return missileSpec{KindSpec: world.KindSpec{Declared: d, Class: world.Missile, Components: components}}
}

func (b *builder) addMissile(missile missileSpec) error {
	const size = fixed.One / 5
	b.rules.Bodies[missile.Name] = physics.BodySpec{
		Width:   cmp.Or(missile.Width, size),
		Height:  size,
		Touches: []string{string(world.Creature)},
	}
	b.rules.Combat.Missiles[missile.Name] = missile.MissileSpec
	return b.addKind(missile.KindSpec, missile.behaviourSpec, missile.OwnComponents)
}
