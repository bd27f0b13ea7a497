package script

import (
	"errors"
	"fmt"
	"regexp"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"colony/ai"
	"colony/internal/game/life"
	"colony/internal/game/story"
	"colony/internal/game/worldgen"
	"colony/internal/text"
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
		{"missile", (*Runtime).declareMissile},
		{"component", (*Runtime).declareComponent},
		{"action", (*Runtime).declareAction},
		{"sensor", func(r *Runtime, d world.Declared, v lua.LValue) error {
			return r.declareWord(&r.vocabulary.sensors, d, v)
		}},
		{"input", func(r *Runtime, d world.Declared, v lua.LValue) error {
			return r.declareWord(&r.vocabulary.inputs, d, v)
		}},
		{"leaf", (*Runtime).declareLeaf},
		{"curve", (*Runtime).declareCurve},
		{"handler", (*Runtime).declareHandler},
		{"order", (*Runtime).declareOrder},
		{"segment", (*Runtime).declareSegment},
		{"feature", func(r *Runtime, d world.Declared, v lua.LValue) error {
			return declare(r, v, &r.features, worldgen.Addition{Declared: d})
		}},
		{"material", func(r *Runtime, d world.Declared, v lua.LValue) error {
			return declare(r, v, &r.Rules.Materials, physics.Material{Declared: d, Friction: fixed.One, Density: fixed.One})
		}},
		{"tree", func(r *Runtime, d world.Declared, v lua.LValue) error {
			return declare(r, v, &r.Rules.Minds.Trees, ai.TreeSpec{Declared: d})
		}},
		{"saga", func(r *Runtime, d world.Declared, v lua.LValue) error {
			r.Rules.Story.Saga = story.SagaSpec{Declared: d}
			return decode(r, v, &r.Rules.Story.Saga)
		}},
		{"difficulty", func(r *Runtime, d world.Declared, v lua.LValue) error {
			return declare(r, v, &r.Rules.Story.Difficulties, story.Difficulty{Declared: d, Foes: 100, Raids: 100})
		}},
		{"event", func(r *Runtime, d world.Declared, v lua.LValue) error {
			return declare(r, v, &r.Rules.Story.Events, story.EventSpec{Declared: d, From: "edge", Most: 30})
		}},
		{"goal", func(r *Runtime, d world.Declared, v lua.LValue) error {
			return declare(r, v, &r.Rules.Story.Goals, story.GoalSpec{Declared: d})
		}},
		{"recipe", (*Runtime).declareRecipe},
		{"need", func(r *Runtime, d world.Declared, v lua.LValue) error {
			return declare(r, v, &r.Rules.Life.Needs, life.NeedSpec{Declared: d, Word: d.Spoken()})
		}},
		{"trait", func(r *Runtime, d world.Declared, v lua.LValue) error {
			return declare(r, v, &r.Rules.Life.Traits, life.TraitSpec{Declared: d})
		}},
		{"thought", func(r *Runtime, d world.Declared, v lua.LValue) error {
			return declare(r, v, &r.Rules.Life.Thoughts, life.ThoughtSpec{Declared: d, Text: d.Spoken(), Lasts: world.TicksPerDay})
		}},
		{"wish", func(r *Runtime, d world.Declared, v lua.LValue) error {
			return declare(r, v, &r.Rules.Life.Wishes, life.WishSpec{Declared: d, Text: d.Spoken()})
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

var validName = regexp.MustCompile(`^([a-z][a-z0-9_]{0,29}:)?[a-z][a-z0-9_]{0,39}$`)

// declarationSteps lets the budget bound how much can be declared.
const declarationSteps = 500

var errNotLoading = errors.New("things can be declared only while a mod loads")

// declarer returns the function that takes a name, and then a table.
func (r *Runtime) declarer(d declaration) *lua.LFunction {
	return r.function(func(l *lua.LState) (lua.LValue, error) {
		name, _ := l.Get(1).(lua.LString)
		if !validName.MatchString(string(name)) {
			return nil, fmt.Errorf(`colony.%s takes a name of small letters, digits and underscores, as in colony.%[1]s "mymod:name" {...}`, d.sort)
		}
		declared := world.Declared{Name: string(name), Source: r.vm.Where()}
		r.vm.Charge(declarationSteps / 2)
		define := func(fields lua.LValue) (lua.LValue, error) {
			if !r.loading {
				return nil, errNotLoading
			}
			r.vm.Charge(declarationSteps / 2)
			if err := r.define(d, declared, fields); err != nil {
				return nil, fmt.Errorf("%s %q: %w", d.sort, name, err)
			}
			return lua.LNil, nil
		}
		if l.GetTop() > 1 {
			return define(l.Get(2))
		}
		if !r.loading {
			return nil, errNotLoading
		}
		r.unfinished = append(r.unfinished, &declared)
		return r.function(func(l *lua.LState) (lua.LValue, error) {
			r.unfinished = slices.DeleteFunc(r.unfinished, func(other *world.Declared) bool { return other == &declared })
			return define(l.Get(1))
		}), nil
	})
}

func (r *Runtime) declareRecipe(d world.Declared, value lua.LValue) error {
	recipe := orders.RecipeSpec{Declared: d, Work: 100}
	if err := decode(r, value, &recipe); err != nil {
		return err
	}
	if recipe.Workshop == "" {
		return errors.New(`the field "workshop" is missing`)
	}
	put(&r.Rules.Work.Recipes, recipe)
	return nil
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
	if slices.ContainsFunc(action.Sensors, func(sensor ai.Call) bool { return sensor.Word == functionWord }) {
		return errors.New(`a function that senses needs a name for what it finds, as in colony.sense { as = "name", function(self) ... end }`)
	}
	action.Doing, action.Shown = text.Clean(action.Doing), text.Clean(action.Shown)
	put(&r.Rules.Minds.Actions, action.ActionSpec)
	return nil
}
