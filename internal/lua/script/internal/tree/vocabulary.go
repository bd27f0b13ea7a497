package tree

import (
	"fmt"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"colony/ai"
	"colony/internal/lua/script/internal/callback"
	"colony/internal/lua/script/internal/convert"
	"colony/world"
)

// Vocabulary is the words that mods have declared, for actions to use by name.
type Vocabulary struct {
	Sensors, Inputs, Leaves []Word
	Curves                  []Curve
}

// Register adds the words to a library, in the place of any built-in ones of their names.
func (v *Vocabulary) Register(library *ai.Library) {
	for _, word := range v.Sensors {
		library.Sensors.Add(word.Name, func(binder *ai.Binder) ai.Sensor { return word.bind(binder) })
	}
	for _, word := range v.Inputs {
		library.Inputs.Add(word.Name, func(binder *ai.Binder) ai.Input {
			binder.Late()
			return word.bind(binder)
		})
	}
	for _, word := range v.Leaves {
		library.Leaves.Add(word.Name, func(binder *ai.Binder) ai.Leaf { return word.bind(binder) })
	}
	for _, curve := range v.Curves {
		library.Curves.Add(curve.Name, curve.at)
	}
}

// FullName returns the id of the sensor or leaf that has a short name in one of a mod's
// own namespaces, so that the mod can write colony.chirp for colony["magpie:chirp"].
// If there is none, it returns the short name.
func (v *Vocabulary) FullName(short string, isOwn func(namespace string) bool) string {
	for _, word := range slices.Concat(v.Sensors, v.Leaves) {
		if namespace, name, _ := strings.Cut(word.Name, ":"); name == short && isOwn(namespace) {
			return word.Name
		}
	}
	return short
}

// Has reports whether a sensor or a leaf has been declared.
func (v *Vocabulary) Has(id string) bool {
	return slices.ContainsFunc(slices.Concat(v.Sensors, v.Leaves), func(word Word) bool { return word.Name == id })
}

// WordSpec is the fields of colony.sensor and colony.input.
type WordSpec struct {
	world.Declared
	Run      *lua.LFunction `lua:"required"`
	Settings *lua.LTable    // its arguments, with their defaults
	Reads    []string       // its ports
}

// LeafSpec is the fields of colony.leaf.
type LeafSpec struct {
	WordSpec
	Writes []string
	Halt   *lua.LFunction
}

// Word is a sensor, an input or a leaf that is written in Lua.
type Word struct {
	world.Declared
	env           *Env
	run, halt     *callback.Function
	settings      []setting
	reads, writes []string
}

// setting is an argument of a word.
type setting struct {
	name     string
	fallback lua.LValue
}

// NewWord checks the spec of a sensor or an input.
func NewWord(env *Env, spec WordSpec) (Word, error) {
	if env.Reserved(spec.Name) || ai.IsBranch(spec.Name) {
		return Word{}, fmt.Errorf("colony.%s is part of the game, and cannot be replaced", spec.Name)
	}
	word := Word{Declared: spec.Declared, env: env, run: env.Callbacks.Register(spec.Run), reads: spec.Reads}
	if spec.Settings == nil {
		return word, nil
	}
	err := env.Decoder.EachNamed(spec.Settings, func(name string, fallback lua.LValue) error {
		if t := fallback.Type(); t != lua.LTNumber && t != lua.LTString && t != lua.LTBool {
			return fmt.Errorf("expected a number, text, true or false, not %s", convert.Describe(fallback))
		}
		word.settings = append(word.settings, setting{name, fallback})
		return nil
	})
	return word, err
}

// NewLeaf checks the spec of a leaf.
func NewLeaf(env *Env, spec LeafSpec) (Word, error) {
	halt := env.Callbacks.Register(spec.Halt) // before Run: see [callback.Runner.Register]
	word, err := NewWord(env, spec.WordSpec)
	word.halt = halt
	word.writes = spec.Writes
	return word, err
}

// bind readies the word for one place in an action.
func (w Word) bind(binder *ai.Binder) *boundFunction {
	f := w.env.newBoundFunction(w.run)
	f.halt = w.halt
	f.outputs = w.writes
	for _, s := range w.settings {
		f.settings[s.name] = s.bind(binder)
	}
	for _, name := range w.reads {
		f.ports[name] = binder.In(name)
	}
	for _, name := range w.writes {
		f.ports[name] = binder.Out(name)
	}
	return f
}

// bind reads an argument of the same type as the default.
func (s setting) bind(binder *ai.Binder) lua.LValue {
	given := binder.Given(s.name)
	switch {
	case !given:
		return s.fallback
	case s.fallback.Type() == lua.LTString:
		return lua.LString(binder.Word(s.name, ""))
	case s.fallback.Type() == lua.LTBool:
		return lua.LBool(binder.Flag(s.name))
	}
	return convert.FromFixed(binder.Number(s.name, 0))
}
