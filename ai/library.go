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
	// Recall reads "memory.key" ports.
	Recall func(id world.ID, key string) Value
}

// Words is a set of named things.
type Words[T any] struct{ byName map[string]T }

// Add defines a word.
func (w *Words[T]) Add(name string, meaning T) {
	if w.byName == nil {
		w.byName = map[string]T{}
	}
	w.byName[name] = meaning
}

// names lists the words in order.
func (w *Words[T]) names() []string { return slices.Sorted(maps.Keys(w.byName)) }

func (w *Words[T]) find(what, name string, alsoValid ...string) (T, error) {
	meaning, ok := w.byName[name]
	if !ok {
		return meaning, text.Unknown(what, name, append(w.names(), alsoValid...))
	}
	return meaning, nil
}

func (m *Minds) addBasicWords() {
	m.Curves.Add("rising", func(x fixed.Num) fixed.Num { return x })
	m.Curves.Add("falling", func(x fixed.Num) fixed.Num { return fixed.One - x })
	m.Curves.Add("late", func(x fixed.Num) fixed.Num { return x.Mul(x) })
	m.Curves.Add("early", fixed.Num.Sqrt)
	m.Curves.Add("smooth", func(x fixed.Num) fixed.Num { return x.Mul(x).Mul(3*fixed.One - 2*x) })
	m.Curves.Add("above", func(x fixed.Num) fixed.Num { return Truth(x >= fixed.One) })
	m.Curves.Add("below", func(x fixed.Num) fixed.Num { return Truth(x < fixed.One) })

	m.Inputs.Add("value", func(b *Binder) Input {
		of := b.In("of")
		return InputFunc(func(c *Context) fixed.Num {
			if n, ok := c.Get(of).Number(); ok {
				return n
			}
			return Truth(!c.Get(of).Empty())
		})
	})
	m.Inputs.Add("time_of_day", func(*Binder) Input {
		return InputFunc(func(*Context) fixed.Num { return fixed.Ratio(m.world.Tick()%world.TicksPerDay, world.TicksPerDay) })
	})
	m.Inputs.Add("quirk", func(b *Binder) Input {
		name := b.Word("name", "quirk")
		return InputFunc(func(c *Context) fixed.Num { return m.world.Nature(c.Self, name).Fraction() })
	})

	m.Leaves.Add("wait", func(b *Binder) Leaf {
		ticks, more := b.Int("ticks", 10, 0), b.Int("vary", 0, 0)
		return LeafFunc(func(c *Context) Status {
			if *c.Count == 0 {
				*c.Count = int32(1 + ticks + m.world.Dice(c.Self, "wait").Below(more+1))
			}
			*c.Count--
			if *c.Count <= 0 {
				return Success
			}
			return Running
		})
	})
	m.Leaves.Add("find", func(b *Binder) Leaf {
		bind, err := m.Sensors.find("sensor", b.Word("sensor", ""))
		if err != nil {
			b.call.Args = nil
			b.Fail(err)
			return nil
		}
		return finder(bind(b), b.Out("as"))
	})
	m.Leaves.Add("succeed", func(*Binder) Leaf { return LeafFunc(func(*Context) Status { return Success }) })
}

// finder is a sensor as a leaf. It fails if the sensor finds nothing.
func finder(sensor Sensor, as Port) Leaf {
	return LeafFunc(func(c *Context) Status {
		c.Set(as, sensor.Sense(c))
		return Outcome(!c.Get(as).Empty())
	})
}
