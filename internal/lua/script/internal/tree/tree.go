// Package tree joins Lua to the minds of package ai.
//
// While a mod loads, the [Builder] turns colony.sequence {...} and its like into
// [ai.Call] values, which package ai compiles. A Lua function can stand wherever a
// sensor, an input or a leaf can, either written in place or declared by name in the
// [Vocabulary]. State machines and weighted choices are built from ordinary nodes.
package tree

import (
	"errors"
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"colony/ai"
	"colony/internal/lua/script/internal/callback"
	"colony/internal/lua/script/internal/convert"
	"colony/internal/lua/script/internal/entity"
	"colony/internal/lua/vm"
	"colony/internal/text"
	"colony/world"
)

// FunctionWord is the word of a call that a Lua function stands in for.
const FunctionWord = "function"

// Env is what trees need of the rest of the runtime.
type Env struct {
	VM        *vm.VM
	Decoder   *convert.Decoder
	Callbacks *callback.Runner
	Handles   *entity.Handles
	Memories  *entity.Memories
	Builtins  []string               // the functions of the colony table
	Reserved  func(name string) bool // whether one of those is such that no word may have its name

	blackboardMetatable *lua.LTable
	world               *world.World
	walkers             *ai.Walkers
}

// Builder makes the nodes of trees.
type Builder struct {
	env     *Env
	named   []ai.Call      // every word that was named, to be checked once the minds exist
	words   []string       // the inputs, sensors and curves that arguments name
	choices map[string]int // how many one_of nodes each file has made
}

// NewBuilder returns a Builder, and has the decoder read nodes through it.
func NewBuilder(env *Env) *Builder {
	b := &Builder{env: env, choices: map[string]int{}}
	env.Decoder.ToCall = b.toCall
	env.blackboardMetatable = newBlackboardMetatable(env)
	return b
}

// Bind joins the trees to a game whose minds have all their words, and checks those
// that mods have named.
func (b *Builder) Bind(w *world.World, walkers *ai.Walkers, minds *ai.Minds) error {
	b.env.world = w
	b.env.walkers = walkers
	minds.Recall = b.env.recall
	for _, call := range b.named {
		if slices.Contains(b.env.Builtins, call.Word) && minds.CheckWord(call.Word, nil) != nil {
			return fmt.Errorf("%s: colony.%s is no node or sensor, so while a mod loads it takes no table: "+
				"call it in a function that the game calls, or with a name first", call.Source, call.Word)
		}
		if err := minds.CheckWord(call.Word, b.env.Builtins); err != nil {
			return fmt.Errorf("%s: %w", call.Source, err)
		}
	}
	return nil
}

// recall reads a "memory.key" port. What is not an entity, a tile or a number reads
// as the empty value.
func (env *Env) recall(id world.ID, key string) ai.Value {
	value, _ := env.Handles.ToValue(env.Memories.ForReading(id).RawGetString(key))
	return value
}

// Constructor returns colony.word: the function that makes a node or a sensor of a word.
func (b *Builder) Constructor(word string) *lua.LFunction {
	b.named = append(b.named, ai.Call{Word: word, Source: b.env.VM.Where()})
	return b.env.VM.NewFunction(func(state *lua.LState) (lua.LValue, error) {
		if state.Get(1).Type() == lua.LTString {
			return nil, b.notADeclarationError(word)
		}
		call, err := b.readCall(word, state.Get(1))
		return b.newNode(call), err
	})
}

// Node is colony.word {...}, for a word that has the name of a function.
func (b *Builder) Node(word string, arguments lua.LValue) (lua.LValue, error) {
	call, err := b.readCall(word, arguments)
	b.named = append(b.named, ai.Call{Word: word, Source: call.Source})
	return b.newNode(call), err
}

// Words lists every word that has been used so far.
func (b *Builder) Words() []string {
	words := slices.Clone(b.words)
	for _, call := range b.named {
		words = append(words, call.Word)
	}
	slices.Sort(words)
	return slices.Compact(words)
}

// notADeclarationError is for colony.word "name", which is usually a misspelt sort.
func (b *Builder) notADeclarationError(word string) error {
	if nearest, found := text.Nearest(word, b.env.Builtins); found {
		return fmt.Errorf("there is no colony.%s; did you mean colony.%s?", text.Clip(word), nearest)
	}
	return fmt.Errorf("there is no colony.%s that takes a name; a node or a sensor takes a table", text.Clip(word))
}

// Subtree is colony.subtree(name, ports).
func (b *Builder) Subtree(state *lua.LState) (lua.LValue, error) {
	name, named := state.Get(1).(lua.LString)
	if !named {
		return nil, errors.New(`colony.subtree takes a tree's name and its ports, ` +
			`as in colony.subtree("fetch", { item = "loot" })`)
	}
	call, err := b.readCall("subtree", state.Get(2))
	call.Args = append(call.Args, ai.Arg{Name: "tree", Words: []string{string(name)}})
	return b.newNode(call), err
}

// Sense is colony.sense { as = name, function }: a function as a sensor.
func (b *Builder) Sense(state *lua.LState) (lua.LValue, error) {
	call, err := b.readCall("sense", state.Get(1))
	if err != nil {
		return nil, err
	}
	if len(call.Children) != 1 || call.Children[0].Script == nil {
		return nil, errors.New(`colony.sense takes one function, as in colony.sense { as = "name", function(self) ... end }`)
	}
	call.Script = call.Children[0].Script
	call.Children = nil
	return b.newNode(call), nil
}

// newNode wraps a call for Lua.
func (b *Builder) newNode(call ai.Call) lua.LValue {
	node := b.env.VM.State().NewUserData()
	node.Value = call
	return node
}

// readCall reads a word's table: its list part is children, and the rest arguments.
func (b *Builder) readCall(word string, value lua.LValue) (ai.Call, error) {
	const steps = 50
	v := b.env.VM
	call := ai.Call{Word: word, Source: v.Where()}
	v.Charge(steps)
	if v.Frozen() {
		return call, errors.New("trees can be made only while a mod loads")
	}
	if value == lua.LNil {
		return call, nil
	}
	table, err := convert.Expect[*lua.LTable](value, "a table")
	if err != nil {
		return call, fmt.Errorf("colony.%s: %w", word, err)
	}
	for _, key := range v.Keys(table) {
		if name, named := key.(lua.LString); named {
			if err := b.addArgument(&call, string(name), table.RawGet(key)); err != nil {
				return call, fmt.Errorf("colony.%s: %s: %w", word, convert.Describe(key), err)
			}
			continue
		}
		number := len(call.Children) + 1
		if key != lua.LNumber(number) {
			return call, fmt.Errorf("colony.%s: entry %d is nil; is a name misspelt?", word, number)
		}
		if err := b.addChild(&call, table.RawGet(key)); err != nil {
			return call, fmt.Errorf("colony.%s: entry %d: %w", word, number, err)
		}
	}
	return call, nil
}

func (b *Builder) addChild(call *ai.Call, value lua.LValue) error {
	if value.Type() == lua.LTTable {
		return errors.New("expected a node such as colony.wait{}, or a function")
	}
	child, err := b.toCall(value)
	call.Children = append(call.Children, child)
	return err
}

func (b *Builder) addArgument(call *ai.Call, name string, value lua.LValue) (err error) {
	arg := ai.Arg{Name: name}
	switch value := value.(type) {
	case lua.LBool:
		arg.Number = ai.Truth(bool(value))
		arg.Truth = true
	case lua.LString:
		arg.Words = []string{text.Clean(string(value))}
		if name == "input" || name == "sensor" || name == "curve" {
			b.words = append(b.words, arg.Words...)
		}
	case *lua.LTable:
		err = convert.Decode(b.env.Decoder, value, &arg.Words)
		if err == nil && arg.Words == nil {
			err = errors.New("the list is empty")
		}
	case *lua.LFunction:
		if name != "input" {
			return errors.New("only an input can be a function")
		}
		call.Script = b.env.inlineScript(b.env.Callbacks.Register(value))
		arg.Words = []string{FunctionWord}
	default:
		arg.Number, err = convert.ToFixed(value, convert.AnyFixed)
	}
	call.Args = append(call.Args, arg)
	return err
}

// toCall reads a node, a sensor, a function, or the table of a consideration.
func (b *Builder) toCall(value lua.LValue) (ai.Call, error) {
	switch value := value.(type) {
	case *lua.LUserData:
		if call, ok := value.Value.(ai.Call); ok {
			return call, nil
		}
	case *lua.LFunction:
		if value.IsG {
			return ai.Call{}, errors.New("a node needs braces after its name, as in colony.wait{}")
		}
		f := b.env.Callbacks.Register(value)
		return ai.Call{Word: FunctionWord, Source: f.Source(), Script: b.env.inlineScript(f)}, nil
	case *lua.LTable:
		return b.readConsideration(value)
	}
	return ai.Call{}, fmt.Errorf("expected a node such as colony.wait{}, or a function, not %s", convert.Describe(value))
}

// readConsideration reads { input = "word", ... } as a call of that word.
func (b *Builder) readConsideration(table *lua.LTable) (ai.Call, error) {
	call, err := b.readCall("consideration", table)
	if err != nil {
		return call, err
	}
	i := slices.IndexFunc(call.Args, func(arg ai.Arg) bool { return arg.Name == "input" && len(arg.Words) == 1 })
	if i < 0 {
		return call, errors.New(`a consideration needs an input, as in { input = "health" }; ` +
			`a tree starts with a node such as colony.sequence`)
	}
	call.Word = call.Args[i].Words[0]
	call.Args = slices.Delete(call.Args, i, i+1)
	return call, nil
}

// goScript is Go code where a tree expects a script.
type goScript struct {
	ai.SensorFunc
	ai.InputFunc
	ai.LeafFunc
}

// newSwitch returns a node that runs the child whose number, from 1, an input gives.
func newSwitch(source string, input func(*ai.Binder) ai.InputFunc, children []ai.Call) ai.Call {
	return ai.Call{
		Word:     "switch",
		Source:   source,
		Children: children,
		Args:     []ai.Arg{{Name: "input", Words: []string{FunctionWord}}},
		Script:   func(binder *ai.Binder) ai.Script { return goScript{InputFunc: input(binder)} },
	}
}
