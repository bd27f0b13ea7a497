package ai

import (
	"maps"
	"slices"
	"strings"

	"colony/world"
)

// The names that every scope has.
const (
	selfName     = "self"
	memoryPrefix = "memory."
)

// scope names the values that some words can see: an action's sensors and
// considerations, its tree, or one use of a subtree.
type scope struct {
	library *Library
	ports   map[string]Port
	tree    *tree        // that new names get slots in; nil outside trees
	written map[int]bool // by tree slot: whether a sensor or an earlier leaf writes it
}

func newScope(library *Library, t *tree) *scope {
	return &scope{library: library, ports: map[string]Port{}, tree: t, written: map[int]bool{}}
}

// port returns the port of a name. A new name gets a slot in the tree, or outside trees,
// the zero Port.
func (s *scope) port(name string) Port {
	if port, known := s.ports[name]; known {
		return port
	}
	if name == selfName {
		return Port{read: Entity}
	}
	if key, ok := strings.CutPrefix(name, memoryPrefix); ok && s.library.Recall != nil {
		return Port{read: func(id world.ID) Value { return s.library.Recall(id, key) }}
	}
	if s.tree == nil {
		return Port{}
	}
	s.tree.slotNames = append(s.tree.slotNames, name)
	s.ports[name] = Port{slot: len(s.tree.slotNames), inTree: true}
	return s.ports[name]
}

func (s *scope) markWritten(p Port) { s.written[p.slot] = true }

// readable reports whether anything gives a port a value.
func (s *scope) readable(p Port) bool {
	if p.inTree {
		return s.written[p.slot]
	}
	return p.slot != 0 || p.read != nil || !p.constant.Empty()
}

// readableNames lists the names that have a value so far, apart from memories.
func (s *scope) readableNames() (names []string) {
	for _, name := range slices.Sorted(maps.Keys(s.ports)) {
		if s.readable(s.ports[name]) {
			names = append(names, name)
		}
	}
	return append(names, selfName)
}
