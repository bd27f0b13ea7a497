package entity

import (
	"iter"

	lua "github.com/yuin/gopher-lua"

	"colony/internal/lua/vm"
	"colony/world"
)

// Memories holds self.memory for each entity. An entity gets a table of its own only
// when a script could write to it, and until then reads its kind's.
type Memories struct {
	vm       *vm.VM
	world    *world.World
	defaults map[string]*lua.LTable // by kind
	own      world.Table[*lua.LTable]
}

// NewMemories returns Memories whose tables are stores of a VM.
func NewMemories(v *vm.VM) *Memories { return &Memories{vm: v} }

// Bind joins the memories to a world, and gives what each kind starts with.
func (m *Memories) Bind(w *world.World, defaults map[string]*lua.LTable) {
	m.world = w
	m.defaults = defaults
}

// Default returns the memory that an entity's kind starts with.
func (m *Memories) Default(id world.ID) *lua.LTable { return m.defaults[m.world.Kind(id).Name] }

// HasOwn reports whether an entity has a table of its own.
func (m *Memories) HasOwn(id world.ID) bool { return m.own.Get(id) != nil }

// ForReading returns an entity's memory without adding one to what is saved.
func (m *Memories) ForReading(id world.ID) *lua.LTable {
	if own := m.own.Get(id); own != nil {
		return *own
	}
	return m.Default(id)
}

// ForWriting returns an entity's own memory, which it makes the first time.
func (m *Memories) ForWriting(id world.ID) *lua.LTable {
	own := m.own.Add(id)
	if *own == nil {
		*own = m.vm.NewStore()
		// If all stores together are full it starts empty, and its first write says why.
		_ = m.vm.Fill(*own, m.Default(id))
	}
	return *own
}

// All yields each entity that has a table of its own, and that table.
func (m *Memories) All() iter.Seq2[world.ID, *lua.LTable] {
	return func(yield func(world.ID, *lua.LTable) bool) {
		for id, own := range m.own.All() {
			if !yield(id, *own) {
				return
			}
		}
	}
}

// Delete drops the memory of an entity that is gone.
func (m *Memories) Delete(id world.ID) {
	if own := m.own.Get(id); own != nil {
		m.vm.Release(*own)
	}
	m.own.Delete(id)
}
