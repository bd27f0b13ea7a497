package tree

import (
	"fmt"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"colony/ai"
	"colony/internal/lua/script/internal/callback"
	"colony/internal/lua/script/internal/convert"
	"colony/internal/text"
	"colony/world"
	"colony/world/fixed"
)

// stateKey is where a state machine keeps the name of its state, in memory.
const stateKey = "state"

// StateSpec is the fields of one state in colony.states.
type StateSpec struct {
	Tree  *ai.Call
	Enter *lua.LFunction
	Next  *lua.LFunction
}

// stateMachine keeps its state in the memory of whoever runs it.
type stateMachine struct {
	env      *Env
	source   string
	names    []string  // the first is the state to start in
	branches []ai.Call // one for each name
}

// States is colony.states { start = "name", name = { enter, tree, next }, ... }.
func (b *Builder) States(state *lua.LState) (lua.LValue, error) {
	m := &stateMachine{env: b.env, source: b.env.VM.Where()}
	if err := m.read(state.Get(1)); err != nil {
		return nil, fmt.Errorf("colony.states: %w", err)
	}
	current := newSwitch(m.source, func(*ai.Binder) ai.InputFunc { return m.stateNumber }, m.branches)
	return b.newNode(m.node("repeating", current)), nil
}

func (m *stateMachine) read(value lua.LValue) error {
	table, err := convert.Expect[*lua.LTable](value, "a table")
	if err != nil {
		return err
	}
	start := table.RawGetString("start")
	err = m.env.Decoder.EachNamed(table, func(name string, value lua.LValue) error {
		if name == "start" {
			return nil
		}
		var spec StateSpec
		if err := convert.Decode(m.env.Decoder, value, &spec); err != nil {
			return err
		}
		i := len(m.names)
		if start == lua.LString(name) {
			i = 0
		}
		m.names = slices.Insert(m.names, i, name)
		m.branches = slices.Insert(m.branches, i, m.branch(name, spec))
		return nil
	})
	if err != nil {
		return err
	}
	if len(m.names) == 0 || start != lua.LString(m.names[0]) {
		return fmt.Errorf("start: %w", text.Unknown("state", start.String(), m.names))
	}
	return nil
}

func (m *stateMachine) node(word string, children ...ai.Call) ai.Call {
	return ai.Call{Word: word, Source: m.source, Children: children}
}

// branch returns a tree that succeeds when a state is left. Until then the
// state's own tree runs again and again.
func (m *stateMachine) branch(name string, spec StateSpec) ai.Call {
	next := m.env.Callbacks.Register(spec.Next)
	watch := m.node("next")
	watch.Script = func(binder *ai.Binder) ai.Script { return m.transitionLeaf(binder, name, next) }
	stay := m.node("parallel", watch)
	stay.Args = []ai.Arg{{Name: "enough", Number: fixed.One}}
	if spec.Tree != nil {
		// Without the pause, a tree that fails for want of a route would search on every tick.
		pause := m.node("wait")
		pause.Args = []ai.Arg{{Name: "ticks", Number: fixed.Int(5)}}
		stay.Children = append(stay.Children, m.node("repeating", m.node("selector", *spec.Tree, pause)))
	}
	if spec.Enter == nil {
		return stay
	}
	enter := m.node("enter")
	enter.Script = m.env.inlineScript(m.env.Callbacks.Register(spec.Enter))
	return m.node("sequence", enter, stay)
}

// transitionLeaf returns a leaf that runs until a state's next function, which may be
// nil, names another state, or some other script writes another into memory.
func (m *stateMachine) transitionLeaf(binder *ai.Binder, state string, next *callback.Function) ai.Script {
	var bound *boundFunction
	if next != nil {
		bound = m.env.bindInline(next, binder)
	}
	return goScript{LeafFunc: func(c *ai.Context) ai.Status {
		if stored := m.stored(c.Self); stored != state && slices.Contains(m.names, stored) {
			return ai.Success
		}
		if bound == nil {
			return ai.Running
		}
		return m.askNext(c, state, bound)
	}}
}

// askNext calls a state's next function, and stores the state that it names.
func (m *stateMachine) askNext(c *ai.Context, state string, next *boundFunction) ai.Status {
	result, ok := next.call(next.run, c, callback.WriteMemory)
	if !ok {
		return ai.Failure
	}
	if !lua.LVAsBool(result) || result == lua.LString(state) {
		return ai.Running
	}
	name, _ := result.(lua.LString)
	if !slices.Contains(m.names, string(name)) {
		next.run.RejectResult(c.Self, text.Unknown("state", strings.Trim(convert.Describe(result), `"`), m.names))
		return ai.Failure
	}
	err := m.store(c.Self, result)
	return ai.Outcome(err == nil)
}

// stateNumber returns the number of the present state, from 1, and stores its name.
func (m *stateMachine) stateNumber(c *ai.Context) fixed.Num {
	name, _ := m.env.Memories.ForWriting(c.Self).RawGetString(stateKey).(lua.LString)
	i := max(slices.Index(m.names, string(name)), 0)
	if err := m.store(c.Self, lua.LString(m.names[i])); err != nil {
		return 0 // the memory is full
	}
	return fixed.Int(i + 1)
}

func (m *stateMachine) stored(id world.ID) string {
	name, _ := m.env.Memories.ForReading(id).RawGetString(stateKey).(lua.LString)
	return string(name)
}

func (m *stateMachine) store(id world.ID, name lua.LValue) error {
	return m.env.VM.Put(m.env.Memories.ForWriting(id), lua.LString(stateKey), name)
}
