package script

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	lua "github.com/yuin/gopher-lua"

	"colony/ai"
	"colony/ai/nav"
	"colony/internal/life"
	"colony/internal/text"
	"colony/internal/worldgen"
	"colony/orders"
	"colony/physics"
	"colony/world"
	"colony/world/fixed"
)

// declaration is one sort of thing that colony.sort "name" {...} declares.
type declaration struct {
	sort    string
	declare func(*Runtime, world.Declared, lua.LValue) error
}

func declarations() []declaration {
	return []declaration{
		{"tile", (*Runtime).declareTile},
		{"item", (*Runtime).declareItem},
		{"creature", (*Runtime).declareCreature},
		{"building", (*Runtime).declareBuilding},
		{"action", (*Runtime).declareAction},
		{"material", func(r *Runtime, d world.Declared, v lua.LValue) error {
			return declare(r, v, &r.Rules.Materials, physics.Material{Declared: d, Friction: fixed.One, Density: fixed.One})
		}},
		{"tree", func(r *Runtime, d world.Declared, v lua.LValue) error {
			return declare(r, v, &r.Rules.Minds.Trees, ai.TreeSpec{Declared: d})
		}},
		{"recipe", func(r *Runtime, d world.Declared, v lua.LValue) error {
			return declare(r, v, &r.Rules.Work.Recipes, orders.RecipeSpec{Declared: d, Work: 100})
		}},
		{"need", func(r *Runtime, d world.Declared, v lua.LValue) error {
			return declare(r, v, &r.Rules.Life.Needs, life.NeedSpec{Declared: d, Word: d.Name})
		}},
		{"trait", func(r *Runtime, d world.Declared, v lua.LValue) error {
			return declare(r, v, &r.Rules.Life.Traits, life.TraitSpec{Declared: d})
		}},
		{"thought", func(r *Runtime, d world.Declared, v lua.LValue) error {
			return declare(r, v, &r.Rules.Life.Thoughts, life.ThoughtSpec{Declared: d, Text: d.Name, Lasts: world.TicksPerDay})
		}},
		{"wish", func(r *Runtime, d world.Declared, v lua.LValue) error {
			return declare(r, v, &r.Rules.Life.Wishes, life.WishSpec{Declared: d, Text: d.Name})
		}},
		{"tally", func(r *Runtime, d world.Declared, v lua.LValue) error {
			return declare(r, v, &r.Rules.Tallies, Tally{Declared: d})
		}},
		{"world", func(r *Runtime, d world.Declared, v lua.LValue) error {
			r.Rules.World = worldgen.Spec{Declared: d}
			return decode(r, v, &r.Rules.World)
		}},
	}
}

type definition interface{ Identity() world.Declared }

// declare decodes a spec over its defaults and adds it to a list.
func declare[T definition](r *Runtime, value lua.LValue, list *[]T, spec T) error {
	err := decode(r, value, &spec)
	put(list, spec)
	return err
}

// put adds a spec to a list, in the place of one with the same name.
func put[T definition](list *[]T, spec T) {
	if i := indexOf(*list, spec.Identity().Name); i >= 0 {
		(*list)[i] = spec
	} else {
		*list = append(*list, spec)
	}
}

func indexOf[T definition](list []T, name string) int {
	return slices.IndexFunc(list, func(spec T) bool { return spec.Identity().Name == name })
}

var validName = regexp.MustCompile(`^[a-z][a-z0-9_:]{0,59}$`)

// declarer returns the function that takes a name, and then a table.
func (r *Runtime) declarer(d declaration) *lua.LFunction {
	const steps = 500 // so that the budget bounds how much can be declared
	return r.function(func(l *lua.LState) (lua.LValue, error) {
		name, _ := l.Get(1).(lua.LString)
		if !validName.MatchString(string(name)) {
			return nil, fmt.Errorf(`colony.%s takes a name of small letters, digits and underscores, as in colony.%[1]s "name" {...}`, d.sort)
		}
		declared := world.Declared{Name: string(name), Source: r.vm.Where()}
		define := func(fields lua.LValue) (lua.LValue, error) {
			if !r.loading {
				return nil, errors.New("things can be declared only while a mod loads")
			}
			r.vm.Charge(steps)
			if err := d.declare(r, declared, fields); err != nil {
				return nil, fmt.Errorf("%s %q: %w", d.sort, name, err)
			}
			return lua.LNil, nil
		}
		if l.GetTop() > 1 {
			return define(l.Get(2))
		}
		return r.function(func(l *lua.LState) (lua.LValue, error) { return define(l.Get(1)) }), nil
	})
}

func (r *Runtime) declareTile(d world.Declared, value lua.LValue) error {
	tile := struct {
		world.TileSpec
		orders.TileWork
	}{TileSpec: world.TileSpec{Declared: d, Letter: d.Name[:1]}}
	if err := decode(r, value, &tile); err != nil {
		return err
	}
	if utf8.RuneCountInString(tile.Letter) != 1 || strings.TrimSpace(text.Clean(tile.Letter)) == "" {
		return errors.New("letter must be one character that can be seen")
	}
	err := checkLook(&tile.Look)
	put(&r.Rules.Tiles, tile.TileSpec)
	r.Rules.Work.Tiles[d.Name] = tile.TileWork
	return err
}

// Scripted is what any kind with a mind can have.
type Scripted struct {
	Actions []string
	Memory  *lua.LTable
	OnSpawn *lua.LFunction
}

func (r *Runtime) putKind(kind world.KindSpec, scripted Scripted) error {
	kind.Components = append(kind.Components, memoryComponent)
	if kind.Class == world.Creature || len(scripted.Actions) > 0 {
		// The mind comes last so that it is the first to go, and can end its action.
		kind.Components = append(kind.Components, ai.MindComponent)
	}
	r.Rules.Minds.Born[kind.Name] = scripted.Actions
	n := nature{memory: r.vm.NewStore()}
	if scripted.OnSpawn != nil {
		n.onSpawn = r.behaviour(scripted.OnSpawn)
	}
	r.natures[kind.Name] = n
	err := errors.Join(r.vm.Fill(n.memory, scripted.Memory), checkLook(&kind.Look))
	kind.Plural = text.Clean(kind.Plural)
	put(&r.Rules.Kinds, kind)
	return err
}

func (r *Runtime) declareItem(d world.Declared, value lua.LValue) error {
	const stack = 20
	item := struct {
		world.KindSpec
		life.ItemSpec
		Body physics.BodySpec
	}{
		KindSpec: world.KindSpec{Declared: d, Class: world.Item, Stack: stack, Components: []string{physics.Component}},
		Body:     physics.BodySpec{Touches: []string{string(world.Creature)}},
	}
	if err := decode(r, value, &item); err != nil {
		return err
	}
	if item.Body.Kinematic || item.Body.Trigger {
		return errors.New("only a building can be kinematic or a trigger")
	}
	r.Rules.Bodies[d.Name], r.Rules.Life.Items[d.Name] = item.Body, item.ItemSpec
	return r.putKind(item.KindSpec, Scripted{})
}

func (r *Runtime) declareCreature(d world.Declared, value lua.LValue) error {
	creature := struct {
		world.KindSpec
		life.CreatureSpec
		Scripted
		Move nav.Profile
		Body physics.BodySpec
	}{
		KindSpec:     world.KindSpec{Declared: d, Class: world.Creature, Components: []string{physics.Component, ai.WalkerComponent, life.Component}},
		CreatureSpec: life.CreatureSpec{Toughness: 100},
		Move:         nav.Profile{Speed: 4 * fixed.One, Height: 1, Rise: 2, Gap: 2, Fall: 4, Climb: true},
	}
	if err := decode(r, value, &creature); err != nil {
		return err
	}
	if creature.Body.Kinematic || creature.Body.Trigger {
		return errors.New("only a building can be kinematic or a trigger")
	}
	if creature.Faction == world.Colony {
		creature.Components = append(creature.Components, orders.ColonistComponent)
		creature.Move.Doors, creature.Move.Known, creature.Move.Obeys = true, true, true
	}
	r.Rules.Bodies[d.Name], r.Rules.Profiles[d.Name], r.Rules.Life.Creatures[d.Name] = creature.Body, creature.Move, creature.CreatureSpec
	return r.putKind(creature.KindSpec, creature.Scripted)
}

func (r *Runtime) declareBuilding(d world.Declared, value lua.LValue) error {
	const largest = 8
	building := struct {
		world.KindSpec
		orders.BuildingSpec
		Scripted
		Body     *physics.BodySpec
		Link     *ai.LinkSpec
		Workshop bool
	}{KindSpec: world.KindSpec{Declared: d, Class: world.Building, Size: world.Pt(1, 1), Components: []string{orders.FixtureComponent}}}
	if err := decode(r, value, &building); err != nil {
		return err
	}
	if !world.Span(world.Pt(1, 1), world.Pt(largest, largest)).Contains(building.Size) {
		return fmt.Errorf("size must be from 1 to %d each way", largest)
	}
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
	r.Rules.Work.Buildings[d.Name] = building.BuildingSpec
	return r.putKind(building.KindSpec, building.Scripted)
}

func (r *Runtime) declareAction(d world.Declared, value lua.LValue) error {
	action := struct {
		ai.ActionSpec
		Sensor *ai.Call
	}{ActionSpec: ai.ActionSpec{Declared: d, Rank: ai.Work.String(), Weight: fixed.One, Backoff: 20}}
	if err := decode(r, value, &action); err != nil {
		return err
	}
	if action.Sensor != nil {
		action.Sensors = slices.Insert(action.Sensors, 0, *action.Sensor)
	}
	action.Doing, action.Shown = text.Clean(action.Doing), text.Clean(action.Shown)
	put(&r.Rules.Minds.Actions, action.ActionSpec)
	return nil
}
