package declare

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"colony/internal/text"
	"colony/world"
)

// Withdraw is colony.withdraw(sort, id). It takes a declaration away, as if it had never been made.
func (r *Registry) Withdraw(state *lua.LState) (lua.LValue, error) {
	s, err := r.sortArg(state, `colony.withdraw takes a sort and an id, as in colony.withdraw("event", "wolves")`)
	if err != nil {
		return nil, err
	}
	e, err := r.findEntry(s, state.CheckString(2))
	if err != nil {
		return nil, err
	}
	key := entryKey{s.name, e.Name}
	if err := r.checkMayDeclare(key); err != nil {
		return nil, err
	}
	r.vm.Charge(declarationSteps)
	if err := r.builder.remove(key); err != nil {
		return nil, err
	}
	r.entries = slices.DeleteFunc(r.entries, func(e *entry) bool { return e.Sort == key.sort && e.Name == key.name })
	r.claims = slices.DeleteFunc(r.claims, func(c claim) bool { return c.Sort == renameSort(key.sort) && c.New == key.name })
	delete(r.latest, key)
	delete(r.first, key)
	r.withdrawn = append(r.withdrawn, Declaration{Declared: world.Declared{Name: key.name, Source: r.vm.Where()}, Sort: key.sort})
	return lua.LNil, nil
}

// remove takes a thing out of the rules or the scripts.
func (b *builder) remove(key entryKey) error {
	rules := b.rules
	vocabulary := &b.scripts.Vocabulary
	removers := map[string]func(name string){
		"tile":       from(&rules.Tiles),
		"item":       b.removeKind,
		"creature":   b.removeKind,
		"building":   b.removeKind,
		"missile":    b.removeKind,
		"component":  from(&b.components),
		"action":     from(&rules.Minds.Actions),
		"sensor":     from(&vocabulary.Sensors),
		"input":      from(&vocabulary.Inputs),
		"leaf":       from(&vocabulary.Leaves),
		"curve":      from(&vocabulary.Curves),
		"handler":    from(&b.scripts.Handlers.Declared),
		"order":      b.removeOrder,
		"segment":    from(&b.segments),
		"feature":    from(&rules.Features),
		"material":   from(&rules.Materials),
		"tree":       from(&rules.Minds.Trees),
		"start":      from(&rules.Story.Starts),
		"difficulty": from(&rules.Story.Difficulties),
		"rank":       from(&rules.Story.Ranks),
		"barrier":    from(&rules.Story.Barriers),
		"boon":       from(&rules.Story.Boons),
		"event":      from(&rules.Story.Events),
		"goal":       from(&rules.Story.Goals),
		"recipe":     from(&rules.Work.Recipes),
		"need":       from(&rules.Life.Needs),
		"trait":      from(&rules.Life.Traits),
		"thought":    from(&rules.Life.Thoughts),
		"wish":       from(&rules.Life.Wishes),
		"tie":        from(&rules.Life.Ties),
		"room":       from(&rules.Rooms),
		"picture":    from(&b.pictures),
		"portrait":   from(&rules.Portraits),
		"sprite":     from(&rules.Sprites),
		"incident":   from(&rules.Incidents),
		"tally":      from(&rules.Tallies),
	}
	switch {
	case removers[key.sort] == nil:
		return fmt.Errorf("a %s cannot be withdrawn; declare another, or a start that names another", key.sort)
	case key.sort == "tile" && slices.Contains(essentialTiles, key.name), key == entryKey{"action", "harvest"}:
		return fmt.Errorf("the game itself needs the %s %q", key.sort, key.name)
	case key.sort == "start" && len(rules.Story.Starts) == 1:
		return errors.New("there must be a start; declare your own first")
	}
	removers[key.sort](key.name)
	return nil
}

func from[T definition](list *[]T) func(name string) {
	return func(name string) {
		*list = slices.DeleteFunc(*list, func(item T) bool { return nameOf(item) == name })
	}
}

func (b *builder) removeKind(name string) {
	rules := b.rules
	from(&rules.Kinds)(name)
	delete(b.behaviours, name)
	delete(rules.Bodies, name)
	delete(rules.Profiles, name)
	delete(rules.Links, name)
	delete(rules.Signals, name)
	delete(rules.Winds.Buildings, name)
	delete(rules.Work.Buildings, name)
	delete(rules.Life.Creatures, name)
	delete(rules.Life.Items, name)
	delete(rules.Combat.Fighters, name)
	delete(rules.Combat.Arms, name)
	delete(rules.Combat.Missiles, name)
}

func (b *builder) removeOrder(name string) {
	from(&b.rules.Work.Kinds)(name)
	from(&b.orders)(name)
}

// forgetWithdrawnActions takes each action that is still withdrawn off the lists that name it.
func (r *Registry) forgetWithdrawnActions() {
	b := r.builder
	without := func(actions []string) []string {
		return slices.DeleteFunc(slices.Clone(actions), func(name string) bool {
			isIt := func(d Declaration) bool { return d.Sort == "action" && d.Name == name }
			return slices.ContainsFunc(r.withdrawn, isIt) && r.latest[entryKey{"action", name}] == nil
		})
	}
	for _, kind := range b.rules.Kinds {
		own := b.behaviours[kind.Name]
		own.actions = without(own.actions)
		b.behaviours[kind.Name] = own
	}
	for i, component := range b.components {
		b.components[i].actions = without(component.actions)
	}
	for i, need := range b.rules.Life.Needs {
		b.rules.Life.Needs[i].Actions = without(need.Actions)
	}
	for i, tie := range b.rules.Life.Ties {
		b.rules.Life.Ties[i].Actions = without(tie.Actions)
	}
	for i, thought := range b.rules.Life.Thoughts {
		b.rules.Life.Thoughts[i].Actions = without(thought.Actions)
	}
	for i, trait := range b.rules.Life.Traits {
		b.rules.Life.Traits[i].Actions = without(trait.Actions)
	}
	for i, wish := range b.rules.Life.Wishes {
		b.rules.Life.Wishes[i].Actions = without(wish.Actions)
	}
}

// Explain adds to an error, which may be nil, that an id which it calls unknown was withdrawn. The base game loads
// by itself, so what it finds unknown, such as a faction or a deed, may also have gone with any withdrawal.
func (r *Registry) Explain(err error) error {
	if err == nil {
		return nil
	}
	var all []string
	for _, d := range r.withdrawn {
		withdrawal := fmt.Sprintf("%s withdrew the %s %q", d.Source, d.Sort, d.Name)
		if strings.Contains(err.Error(), " "+strconv.Quote(d.Name)) {
			return fmt.Errorf("%w (%s, so withdraw or extend this too)", err, withdrawal)
		}
		all = append(all, withdrawal)
	}
	if len(all) > 0 && strings.HasPrefix(err.Error(), "base/") {
		return fmt.Errorf("%w (%s, which this may need)", err, text.Join(all, "and"))
	}
	return err
}
