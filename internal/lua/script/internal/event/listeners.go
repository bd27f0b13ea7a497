package event

import (
	"fmt"
	"slices"

	"colony/internal/lua/script/internal/entity"
	"colony/world"
)

// Handlers is all the handlers that mods have declared.
type Handlers struct {
	ByKind   map[string][]Handler // from the Reactions of each kind and of its components
	Declared []Handler            // the rest
}

// listeners is the handlers of one event.
type listeners struct {
	byKind  [][]Handler // by Kind.Index
	general []Handler   // for any entity, or none
}

func (ls *listeners) empty() bool {
	return len(ls.general) == 0 && !slices.ContainsFunc(ls.byKind, func(own []Handler) bool { return len(own) > 0 })
}

// indexHandlers sorts handlers by event, and then by kind.
func indexHandlers(handlers Handlers, kinds []*world.Kind, filters *entity.Filters) (map[string]*listeners, error) {
	index := map[string]*listeners{}
	for _, name := range eventNames() {
		index[name] = &listeners{byKind: make([][]Handler, len(kinds))}
	}
	for i, kind := range kinds {
		for _, h := range handlers.ByKind[kind.Name] {
			index[h.on].byKind[i] = append(index[h.on].byKind[i], h)
		}
	}
	for _, h := range handlers.Declared {
		if err := index[h.on].add(h, kinds, filters); err != nil {
			return nil, h.Blame(err)
		}
	}
	return index, nil
}

// add gives a handler to each kind that it names. One that names none is general.
func (ls *listeners) add(h Handler, kinds []*world.Kind, filters *entity.Filters) error {
	if h.kind == "" {
		ls.general = append(ls.general, h)
		return nil
	}
	if filters.IsOnlyTrait(h.kind) {
		return fmt.Errorf("%s is a trait, which comes and goes; leave kind out, and ask self:is(%[1]q)", h.kind)
	}
	for i, kind := range kinds {
		if entity.MatchesKind(kind, h.kind) {
			ls.byKind[i] = append(ls.byKind[i], h)
		}
	}
	return filters.Check(h.kind)
}
