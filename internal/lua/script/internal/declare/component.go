package declare

import (
	"cmp"
	"errors"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"colony/ai"
	"colony/internal/lua/script/internal/event"
	"colony/internal/lua/script/internal/panel"
	"colony/world"
)

// ScriptComponent is the [world.Component] that gives every entity its memory and its handlers.
const ScriptComponent = "script"

// behaviourSpec is the fields in which a kind or a component scripts its entities.
type behaviourSpec struct {
	event.Reactions
	panel.Spec
	Actions []string
	Memory  *lua.LTable
}

// behaviour is a behaviourSpec that has been checked.
type behaviour struct {
	world.Declared
	components []string // of a kind
	actions    []string
	memory     *lua.LTable // what each entity starts with
	handlers   []event.Handler
	panel      panel.Panel
}

func (b *builder) newBehaviour(d world.Declared, spec behaviourSpec) (behaviour, error) {
	handlers, err := spec.Handlers(b.env.Callbacks)
	if err != nil {
		return behaviour{}, err
	}
	memory := b.env.VM.NewStore()
	err = b.env.VM.Fill(memory, spec.Memory)
	own := panel.New(spec.Spec, b.env.Callbacks)
	return behaviour{Declared: d, actions: spec.Actions, memory: memory, handlers: handlers, panel: own}, err
}

type componentSpec struct {
	world.Declared
	behaviourSpec
}

func defaultComponent(d world.Declared) componentSpec { return componentSpec{Declared: d} }

func (b *builder) addComponent(spec componentSpec) error {
	component, err := b.newBehaviour(spec.Declared, spec.behaviourSpec)
	if err == nil {
		put(&b.components, component)
	}
	return err
}

// finishKinds folds each kind's components into it, once no mod can change either.
func (b *builder) finishKinds() error {
	for _, component := range b.components {
		b.scripts.Components = append(b.scripts.Components, component.Name)
	}
	for i := range b.rules.Kinds {
		kind := &b.rules.Kinds[i]
		whole, err := b.withComponents(kind)
		if err != nil {
			return kind.Blame(err)
		}
		if kind.Class == world.Item && len(whole.actions) > 0 {
			return kind.Blame(errors.New("an item has no mind, and so no actions"))
		}
		kind.Components = append(kind.Components, ScriptComponent)
		if kind.Class == world.Creature || len(whole.actions) > 0 {
			// The mind comes last so that it is the first to go, and can end its action.
			kind.Components = append(kind.Components, ai.MindComponent)
		}
		b.rules.Minds.Born[kind.Name] = whole.actions
		b.scripts.Memories[kind.Name] = whole.memory
		b.scripts.Handlers.ByKind[kind.Name] = whole.handlers
		b.scripts.Panels[kind.Name] = whole.panel
	}
	return nil
}

// withComponents returns a kind's behaviour together with that of its components, and
// tags the kind with their names. Where both set a key of memory, the kind's value wins.
func (b *builder) withComponents(kind *world.KindSpec) (behaviour, error) {
	v := b.env.VM
	own := b.behaviours[kind.Name]
	whole := own
	if len(own.components) > 0 {
		whole.memory = v.NewStore()
	}
	for i, name := range own.components {
		if slices.Contains(own.components[:i], name) {
			continue // two mods may each have added it
		}
		component, err := world.Find("component", name, b.components, nameOf)
		if err != nil {
			return whole, err
		}
		if err := cmp.Or(v.Fill(whole.memory, component.memory), v.Fill(whole.memory, own.memory)); err != nil {
			return whole, err
		}
		whole.actions = slices.Concat(whole.actions, component.actions)
		whole.handlers = slices.Concat(whole.handlers, component.handlers)
		whole.panel = panel.Join(whole.panel, component.panel)
		kind.Tags = append(kind.Tags, component.Name)
	}
	return whole, nil
}
