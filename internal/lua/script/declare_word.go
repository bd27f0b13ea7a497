package script

import (
	"errors"
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"colony/ai"
	"colony/world"
	"colony/world/fixed"
)

// wordSpec defines a sensor, an input or a leaf that actions can use by name.
type wordSpec struct {
	world.Declared
	Run      *lua.LFunction `lua:"required"`
	Settings *lua.LTable    // its arguments, with their defaults
	Reads    []string       // its ports
}

// ownWord is a wordSpec that has been checked.
type ownWord struct {
	world.Declared
	run, halt     *behaviour
	settings      []setting
	reads, writes []string
}

type setting struct {
	name     string
	fallback lua.LValue
}

// vocabulary is the words that mods have declared.
type vocabulary struct {
	sensors, inputs, leaves []ownWord
	curves                  []curve
}

func (r *Runtime) declareWord(list *[]ownWord, d world.Declared, value lua.LValue) error {
	spec := wordSpec{Declared: d}
	if err := decode(r, value, &spec); err != nil {
		return err
	}
	return r.putWord(list, spec, ownWord{})
}

func (r *Runtime) declareLeaf(d world.Declared, value lua.LValue) error {
	spec := leafSpec{wordSpec: wordSpec{Declared: d}}
	if err := decode(r, value, &spec); err != nil {
		return err
	}
	return r.putWord(&r.vocabulary.leaves, spec.wordSpec, ownWord{halt: r.behaviour(spec.Halt), writes: spec.Writes})
}

type leafSpec struct {
	wordSpec
	Writes []string
	Halt   *lua.LFunction
}

func (r *Runtime) putWord(list *[]ownWord, spec wordSpec, word ownWord) (err error) {
	if slices.Contains(r.builtinNames(), spec.Name) || ai.IsBranch(spec.Name) {
		return fmt.Errorf("colony.%s is part of the game, and cannot be replaced", spec.Name)
	}
	word.Declared, word.run, word.reads = spec.Declared, r.behaviour(spec.Run), spec.Reads
	if spec.Settings != nil {
		err = r.eachNamed(spec.Settings, func(name string, fallback lua.LValue) error {
			if t := fallback.Type(); t != lua.LTNumber && t != lua.LTString && t != lua.LTBool {
				return fmt.Errorf("expected a number, text, true or false, not %s", describe(fallback))
			}
			word.settings = append(word.settings, setting{name, fallback})
			return nil
		})
	}
	put(list, word)
	return err
}

// bind makes one use of the word.
func (w ownWord) bind(b *ai.Binder) *use {
	u := w.run.newUse()
	u.halt, u.outputs = w.halt, w.writes
	for _, s := range w.settings {
		u.settings[s.name] = s.bind(b)
	}
	for _, name := range w.reads {
		u.ports[name] = b.In(name)
	}
	for _, name := range w.writes {
		u.ports[name] = b.Out(name)
	}
	return u
}

// bind reads an argument of the same type as the default.
func (s setting) bind(b *ai.Binder) lua.LValue {
	switch {
	case !b.Given(s.name):
		return s.fallback
	case s.fallback.Type() == lua.LTString:
		return lua.LString(b.Word(s.name, ""))
	case s.fallback.Type() == lua.LTBool:
		return lua.LBool(b.Flag(s.name))
	}
	return fromFixed(b.Number(s.name, 0))
}

// curve is a shape for considerations: its heights at even steps from 0 to 1.
type curve struct {
	world.Declared
	heights []fixed.Num
}

type curveSpec struct {
	Points []fixed.Num
	Shape  *lua.LFunction
}

// declareCurve samples a function now, so that weighing makes no calls.
func (r *Runtime) declareCurve(d world.Declared, value lua.LValue) error {
	const samples = 64
	var spec curveSpec
	if err := decode(r, value, &spec); err != nil {
		return err
	}
	if (spec.Shape == nil) == (spec.Points == nil) || len(spec.Points) == 1 {
		return errors.New("it needs either a shape function, or at least two points")
	}
	for i := 0; spec.Shape != nil && i <= samples; i++ {
		result, err := r.vm.Call(spec.Shape, callBudget, lua.LNumber(i)/samples)
		if err != nil {
			return err
		}
		height, err := toScore(result)
		if err != nil {
			return fmt.Errorf("what shape returned: %w", err)
		}
		spec.Points = append(spec.Points, height)
	}
	for i, height := range spec.Points {
		spec.Points[i] = min(max(height, 0), fixed.One)
	}
	put(&r.vocabulary.curves, curve{d, spec.Points})
	return nil
}

func (c curve) at(x fixed.Num) fixed.Num {
	along := int64(x) * int64(len(c.heights)-1)
	i := min(int(along/int64(fixed.One)), len(c.heights)-2)
	return c.heights[i] + (c.heights[i+1] - c.heights[i]).Mul(fixed.Num(along-int64(i)*int64(fixed.One)))
}

// teach adds the words to a library, in the place of any built-in ones of their names.
func (v *vocabulary) teach(library *ai.Library) {
	for _, word := range v.sensors {
		library.Sensors.Add(word.Name, func(b *ai.Binder) ai.Sensor { return word.bind(b) })
	}
	for _, word := range v.inputs {
		library.Inputs.Add(word.Name, func(b *ai.Binder) ai.Input {
			b.Late()
			return word.bind(b)
		})
	}
	for _, word := range v.leaves {
		library.Leaves.Add(word.Name, func(b *ai.Binder) ai.Leaf { return word.bind(b) })
	}
	for _, c := range v.curves {
		library.Curves.Add(c.Name, c.at)
	}
}
