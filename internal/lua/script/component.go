package script

import (
	"cmp"
	"errors"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"colony/ai"
	"colony/world"
)

// scripted is what a kind or a component adds to each of its entities.
type scripted struct {
	reactions
	Actions []string
	Memory  *lua.LTable
}

// composed is the scripted part of a kind: its own, and that of its components.
type composed struct {
	scripted
	Parts []string `as:"components"`
}

// nature is a scripted that has been checked.
type nature struct {
	world.Declared
	parts    []string
	actions  []string
	memory   *lua.LTable // what each entity starts with
	handlers []handler
}

func (r *Runtime) newNature(d world.Declared, spec scripted) (nature, error) {
	n := nature{Declared: d, actions: spec.Actions, memory: r.vm.NewStore(), handlers: r.handlersOf(spec.reactions)}
	if spec.Every != 0 && spec.OnTick == nil {
		return n, errors.New("every says how often on_tick is called, and there is no on_tick")
	}
	return n, r.vm.Fill(n.memory, spec.Memory)
}

func (r *Runtime) declareComponent(d world.Declared, value lua.LValue) error {
	var spec scripted
	if err := decode(r, value, &spec); err != nil {
		return err
	}
	component, err := r.newNature(d, spec)
	put(&r.components, component)
	return err
}

// compose folds a kind's components into it, once no mod can change either. Its
// own memory comes last, and so sets theirs.
func (r *Runtime) compose(kind *world.KindSpec) error {
	own := r.natures[kind.Name]
	whole := own
	if len(own.parts) > 0 {
		whole.memory = r.vm.NewStore()
	}
	for i, name := range own.parts {
		if slices.Contains(own.parts[:i], name) {
			continue // two mods may each have added it
		}
		part, err := world.Find("component", name, r.components, func(n nature) string { return n.Name })
		if err != nil {
			return err
		}
		if err := cmp.Or(r.vm.Fill(whole.memory, part.memory), r.vm.Fill(whole.memory, own.memory)); err != nil {
			return err
		}
		whole.actions, whole.handlers = slices.Concat(whole.actions, part.actions), slices.Concat(whole.handlers, part.handlers)
		kind.Tags = append(kind.Tags, part.Name)
	}
	if kind.Class == world.Item && len(whole.actions) > 0 {
		return errors.New("an item has no mind, and so no actions")
	}
	kind.Components = append(kind.Components, scriptComponent)
	if kind.Class == world.Creature || len(whole.actions) > 0 {
		// The mind comes last so that it is the first to go, and can end its action.
		kind.Components = append(kind.Components, ai.MindComponent)
	}
	r.natures[kind.Name], r.Rules.Minds.Born[kind.Name] = whole, whole.actions
	return nil
}
