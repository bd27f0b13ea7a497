package script

import (
	"cmp"
	"errors"
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"colony/ai"
	"colony/ai/nav"
	"colony/internal/game/combat"
	"colony/internal/game/life"
	"colony/internal/text"
	"colony/orders"
	"colony/physics"
	"colony/world"
	"colony/world/fixed"
)

// hidden shadows a field of an embedded spec that means nothing for some class, so
// that setting it is an error.
type hidden struct{}

var errNotBuilding = errors.New("only a building can be kinematic or a trigger")

func (r *Runtime) putKind(kind world.KindSpec, spec composed) error {
	if i := indexOf(r.Rules.Kinds, kind.Name); i >= 0 && r.Rules.Kinds[i].Class != kind.Class {
		return fmt.Errorf("the name is taken by the %s at %s", r.Rules.Kinds[i].Class, r.Rules.Kinds[i].Source)
	}
	n, err := r.newNature(kind.Declared, spec.scripted)
	n.parts, kind.Plural = spec.Parts, text.Clean(kind.Plural)
	r.natures[kind.Name] = n
	err = cmp.Or(err, checkLook(&kind.Look))
	put(&r.Rules.Kinds, kind)
	return err
}

func (r *Runtime) declareItem(d world.Declared, value lua.LValue) error {
	const stack = 20
	item := struct {
		world.KindSpec
		life.ItemSpec
		combat.ArmsSpec
		composed
		Body                   physics.BodySpec
		Size, Faction, Actions hidden `lua:"-"`
	}{
		KindSpec: world.KindSpec{Declared: d, Class: world.Item, Stack: stack, Components: []string{physics.Component}},
		Body:     physics.BodySpec{Touches: []string{string(world.Creature)}},
	}
	if err := decode(r, value, &item); err != nil {
		return err
	}
	if item.Body.Kinematic || item.Body.Trigger {
		return errNotBuilding
	}
	r.Rules.Bodies[d.Name], r.Rules.Life.Items[d.Name] = item.Body, item.ItemSpec
	r.Rules.Combat.Arms[d.Name] = item.ArmsSpec
	return r.putKind(item.KindSpec, item.composed)
}

func (r *Runtime) declareCreature(d world.Declared, value lua.LValue) error {
	creature := struct {
		world.KindSpec
		life.CreatureSpec
		combat.FighterSpec
		composed
		Move        nav.Profile
		Body        physics.BodySpec
		Size, Stack hidden `lua:"-"`
	}{
		KindSpec:     world.KindSpec{Declared: d, Class: world.Creature, Components: []string{physics.Component, ai.WalkerComponent, life.Component, combat.FighterComponent}},
		CreatureSpec: life.CreatureSpec{Toughness: 100},
		Move:         nav.Profile{Speed: 4 * fixed.One, Height: 1, Rise: 2, Gap: 2, Fall: 4, Climb: true},
	}
	if err := decode(r, value, &creature); err != nil {
		return err
	}
	if creature.Body.Kinematic || creature.Body.Trigger {
		return errNotBuilding
	}
	if creature.Faction == world.Colony {
		creature.Components = append(creature.Components, orders.ColonistComponent)
		creature.Move.Doors, creature.Move.Known, creature.Move.Obeys = true, true, true
	}
	r.Rules.Bodies[d.Name], r.Rules.Profiles[d.Name], r.Rules.Life.Creatures[d.Name] = creature.Body, creature.Move, creature.CreatureSpec
	r.Rules.Combat.Fighters[d.Name] = creature.FighterSpec
	return r.putKind(creature.KindSpec, creature.composed)
}

func (r *Runtime) declareBuilding(d world.Declared, value lua.LValue) error {
	const largest = 8
	building := struct {
		world.KindSpec
		orders.BuildingSpec
		composed
		Body     *physics.BodySpec
		Link     *ai.LinkSpec
		Workshop bool
		Weapon   *combat.Weapon
		Stack    hidden `lua:"-"`
	}{KindSpec: world.KindSpec{Declared: d, Class: world.Building, Size: world.Pt(1, 1), Components: []string{orders.FixtureComponent}}}
	if err := decode(r, value, &building); err != nil {
		return err
	}
	if !world.Span(world.Pt(1, 1), world.Pt(largest, largest)).Contains(building.Size) {
		return fmt.Errorf("size must be from 1 to %d each way", largest)
	}
	// It may replace a building that had these.
	delete(r.Rules.Bodies, d.Name)
	delete(r.Rules.Links, d.Name)
	if body := building.Body; body != nil {
		if !body.Kinematic && !body.Trigger {
			return errors.New("the body of a building must be kinematic or a trigger")
		}
		building.Components, r.Rules.Bodies[d.Name] = append(building.Components, physics.Component), *body
	}
	if link := building.Link; link != nil {
		if link.Move == string(nav.Lift) && (building.Body == nil || !building.Body.Kinematic) {
			return errors.New("a lift needs a kinematic body")
		}
		building.Components, r.Rules.Links[d.Name] = append(building.Components, ai.LinkComponent), *link
	}
	if building.Workshop {
		building.Components = append(building.Components, orders.WorkshopComponent)
	}
	r.Rules.Combat.Fighters[d.Name] = combat.FighterSpec{ArmsSpec: combat.ArmsSpec{Weapon: building.Weapon}}
	if building.Weapon != nil {
		building.Components = append(building.Components, combat.FighterComponent)
	}
	r.Rules.Work.Buildings[d.Name] = building.BuildingSpec
	return r.putKind(building.KindSpec, building.composed)
}

func (r *Runtime) declareMissile(d world.Declared, value lua.LValue) error {
	const size = fixed.One / 5
	missile := struct {
		world.KindSpec
		combat.MissileSpec
		composed
		Size, Stack, Faction hidden `lua:"-"`
	}{KindSpec: world.KindSpec{Declared: d, Class: world.Missile, Components: []string{physics.Component, combat.MissileComponent}}}
	if err := decode(r, value, &missile); err != nil {
		return err
	}
	r.Rules.Bodies[d.Name] = physics.BodySpec{Width: cmp.Or(missile.Width, size), Height: size, Touches: []string{string(world.Creature)}}
	r.Rules.Combat.Missiles[d.Name] = missile.MissileSpec
	return r.putKind(missile.KindSpec, missile.composed)
}
