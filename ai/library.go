package ai

import (
	"maps"
	"slices"

	"colony/internal/text"
	"colony/world"
	"colony/world/fixed"
)

// Sensor looks at the world for one mind. It must change nothing.
type Sensor interface {
	Sense(*Context) Value
}

// Input gives a consideration its number. It must be cheap, and change nothing.
type Input interface {
	Read(*Context) fixed.Num
}

// Leaf does one thing in a tree, a tick at a time.
type Leaf interface {
	Tick(*Context) Status
}

// Halter is a Leaf with something to undo when it is stopped while running.
type Halter interface {
	Leaf
	Halt(*Context)
}

// Status is how a node of a tree stands after a tick.
type Status uint8

// The three statuses.
const (
	Running Status = iota
	Success
	Failure
)

// Outcome returns Success if ok, and Failure if not.
func Outcome(ok bool) Status {
	if ok {
		return Success
	}
	return Failure
}

// Truth returns 1 if ok, and 0 if not.
func Truth(ok bool) fixed.Num {
	if ok {
		return fixed.One
	}
	return 0
}

// SensorFunc is a function as a Sensor.
type SensorFunc func(*Context) Value

// Sense calls f.
func (f SensorFunc) Sense(c *Context) Value { return f(c) }

// InputFunc is a function as an Input.
type InputFunc func(*Context) fixed.Num

// Read calls f.
func (f InputFunc) Read(c *Context) fixed.Num { return f(c) }

// LeafFunc is a function as a Leaf.
type LeafFunc func(*Context) Status

// Tick calls f.
func (f LeafFunc) Tick(c *Context) Status { return f(c) }

// Curve shapes a consideration. It maps 0..1 to 0..1.
type Curve func(fixed.Num) fixed.Num

// Library holds the words that actions are written in. Each is a function that
// reads its arguments from a Binder and returns the thing that will run.
type Library struct {
	Sensors Words[func(*Binder) Sensor]
	Inputs  Words[func(*Binder) Input]
	Leaves  Words[func(*Binder) Leaf]
	Curves  Words[Curve]
	// Recall returns what an entity remembers under a key, for ports named "memory.key".
	Recall func(id world.ID, key string) Value

	// prepareReaders is [Walkers.PrepareReaders], if any word finds routes.
	prepareReaders func(chunks int) (workers int)
	wakeTree       func(world.ID) // nil without minds
}

// Alias gives a second name to the words of a name, in every role. If a word is later replaced,
// the alias still means the old one.
func (l *Library) Alias(name, alias string) {
	l.Sensors.alias(name, alias)
	l.Inputs.alias(name, alias)
	l.Leaves.alias(name, alias)
	l.Curves.alias(name, alias)
}

// Words holds the words of one role, by name.
type Words[T any] struct{ byName map[string]T }

// Add defines a word.
func (w *Words[T]) Add(name string, value T) {
	if w.byName == nil {
		w.byName = map[string]T{}
	}
	w.byName[name] = value
}

func (w *Words[T]) alias(name, alias string) {
	if value, found := w.byName[name]; found {
		w.Add(alias, value)
	}
}

// names lists the words in order.
func (w *Words[T]) names() []string { return slices.Sorted(maps.Keys(w.byName)) }

// find returns a word, or an error that suggests a near miss among the words and alsoValid.
func (w *Words[T]) find(what, name string, alsoValid ...string) (T, error) {
	value, ok := w.byName[name]
	if !ok {
		return value, text.Unknown(what, name, append(w.names(), alsoValid...))
	}
	return value, nil
}
