package script

import (
	"cmp"
	"errors"
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"colony/ai"
	"colony/internal/text"
)

// functionWord is the word of a call that a Lua function stands in for.
const functionWord = "function"

// word returns the function that makes a call of a word.
func (r *Runtime) word(l *lua.LState) (lua.LValue, error) {
	word := l.CheckString(2)
	if !r.loading {
		return nil, text.Unknown("function", word, r.builtinNames())
	}
	word = r.fullWord(word)
	r.words = append(r.words, ai.Call{Word: word, Source: r.vm.Where()})
	return r.function(func(l *lua.LState) (lua.LValue, error) {
		if _, named := l.Get(1).(lua.LString); named {
			if nearest, found := text.Nearest(word, r.builtinNames()); found {
				return nil, fmt.Errorf("there is no colony.%s; did you mean colony.%s?", text.Clip(word), nearest)
			}
			return nil, fmt.Errorf("there is no colony.%s that takes a name; a node or a sensor takes a table", text.Clip(word))
		}
		call, err := r.readCall(word, l.Get(1))
		return r.node(call), err
	}), nil
}

// subtree is colony.subtree(name, ports).
func (r *Runtime) subtree(l *lua.LState) (lua.LValue, error) {
	name, named := l.Get(1).(lua.LString)
	if !named {
		return nil, errors.New(`colony.subtree takes a tree's name and its ports, as in colony.subtree("fetch", { item = "loot" })`)
	}
	call, err := r.readCall("subtree", l.Get(2))
	call.Args = append(call.Args, ai.Arg{Name: "tree", Words: []string{string(name)}})
	return r.node(call), err
}

// sense is colony.sense{ as = name, function }: a function as a sensor.
func (r *Runtime) sense(l *lua.LState) (lua.LValue, error) {
	call, err := r.readCall("sense", l.Get(1))
	if err == nil && (len(call.Children) != 1 || call.Children[0].Script == nil) {
		err = errors.New(`colony.sense takes one function, as in colony.sense { as = "name", function(self) ... end }`)
	}
	if err != nil {
		return nil, err
	}
	call.Script, call.Children = call.Children[0].Script, nil
	return r.node(call), nil
}

func (r *Runtime) node(call ai.Call) lua.LValue {
	node := r.vm.State().NewUserData()
	node.Value = call
	return node
}

// readCall reads a word's table: its list part is children, and the rest arguments.
func (r *Runtime) readCall(word string, value lua.LValue) (ai.Call, error) {
	const steps = 50
	call := ai.Call{Word: word, Source: r.vm.Where()}
	r.vm.Charge(steps)
	if !r.loading {
		return call, errors.New("trees can be made only while a mod loads")
	}
	if value == lua.LNil {
		return call, nil
	}
	table, err := expect[*lua.LTable](value, "a table")
	if err != nil {
		return call, fmt.Errorf("colony.%s: %w", word, err)
	}
	for _, key := range r.vm.Keys(table) {
		place := describe(key)
		if _, named := key.(lua.LString); !named {
			if next := len(call.Children) + 1; key != lua.LNumber(next) {
				return call, fmt.Errorf("colony.%s: entry %d is nil; is a name misspelt?", word, next)
			}
			place = "entry " + place
		}
		if err := r.addToCall(&call, key, table.RawGet(key)); err != nil {
			return call, fmt.Errorf("colony.%s: %s: %w", word, place, err)
		}
	}
	return call, nil
}

func (r *Runtime) addToCall(call *ai.Call, key, value lua.LValue) (err error) {
	name, named := key.(lua.LString)
	if _, plain := value.(*lua.LTable); !named && plain {
		return errors.New("expected a node such as colony.wait{}, or a function")
	}
	if !named {
		child, err := r.toCall(value)
		call.Children = append(call.Children, child)
		return err
	}
	arg := ai.Arg{Name: string(name)}
	switch value := value.(type) {
	case lua.LBool:
		arg.Number, arg.Truth = ai.Truth(bool(value)), true
	case lua.LString:
		arg.Words = []string{text.Clean(string(value))}
	case *lua.LTable:
		err = decode(r, value, &arg.Words)
		if err == nil && arg.Words == nil {
			err = errors.New("the list is empty")
		}
	case *lua.LFunction:
		if name != "input" {
			return errors.New("only an input can be a function")
		}
		call.Script, arg.Words = r.behaviour(value).bind, []string{functionWord}
	default:
		arg.Number, err = toFixed(value, "")
	}
	call.Args = append(call.Args, arg)
	return err
}

// toCall reads a node, a sensor, a function, or the table of a consideration.
func (r *Runtime) toCall(value lua.LValue) (ai.Call, error) {
	switch value := value.(type) {
	case *lua.LUserData:
		if call, ok := value.Value.(ai.Call); ok {
			return call, nil
		}
	case *lua.LFunction:
		if value.IsG {
			return ai.Call{}, errors.New("a node needs braces after its name, as in colony.wait{}")
		}
		b := r.behaviour(value)
		return ai.Call{Word: functionWord, Source: b.source, Script: b.bind}, nil
	case *lua.LTable:
		call, err := r.readCall("consideration", value)
		for i, arg := range call.Args {
			if arg.Name == "input" && len(arg.Words) == 1 {
				call.Word, call.Args = arg.Words[0], append(call.Args[:i:i], call.Args[i+1:]...)
				return call, err
			}
		}
		return call, cmp.Or(err, errors.New(`a consideration needs an input, as in { input = "health" }; a tree starts with a node such as colony.sequence`))
	}
	return ai.Call{}, fmt.Errorf("expected a node such as colony.wait{}, or a function, not %s", describe(value))
}

// native is Go code where a tree expects a script.
type native struct {
	ai.SensorFunc
	ai.InputFunc
	ai.LeafFunc
}

// switchOn returns a node that runs the child whose number, from 1, an input gives.
func switchOn(source string, input func(*ai.Binder) ai.InputFunc, children []ai.Call) ai.Call {
	return ai.Call{
		Word: "switch", Source: source, Children: children, Args: []ai.Arg{{Name: "input", Words: []string{functionWord}}},
		Script: func(b *ai.Binder) ai.Script { return native{InputFunc: input(b)} },
	}
}
