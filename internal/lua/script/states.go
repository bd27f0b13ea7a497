package script

import (
	"fmt"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"colony/ai"
	"colony/internal/text"
	"colony/world/fixed"
)

// stateKey is where a state machine keeps the name of its state, in memory.
const stateKey = "state"

type stateSpec struct {
	Tree  *ai.Call
	Enter *lua.LFunction
	Next  *lua.LFunction
}

// machine is a state machine. Its state is in the memory of whoever runs it.
type machine struct {
	*Runtime
	source string
	names  []string // the first is the one to start in
}

// states is colony.states { start = "name", name = { enter, tree, next }, ... }.
func (r *Runtime) states(l *lua.LState) (lua.LValue, error) {
	table, err := expect[*lua.LTable](l.Get(1), "a table")
	if err != nil {
		return nil, fmt.Errorf("colony.states: %w", err)
	}
	m, start := &machine{Runtime: r, source: r.vm.Where()}, table.RawGetString("start")
	var branches []ai.Call
	err = r.eachNamed(table, func(name string, value lua.LValue) error {
		var spec stateSpec
		if name == "start" {
			return nil
		} else if err := decode(r, value, &spec); err != nil {
			return err
		}
		i := len(branches)
		if start == lua.LString(name) {
			i = 0
		}
		m.names, branches = slices.Insert(m.names, i, name), slices.Insert(branches, i, m.branch(name, spec))
		return nil
	})
	if err == nil && (len(m.names) == 0 || start != lua.LString(m.names[0])) {
		err = fmt.Errorf("start: %w", text.Unknown("state", start.String(), m.names))
	}
	if err != nil {
		return nil, fmt.Errorf("colony.states: %w", err)
	}
	current := switchOn(m.source, func(*ai.Binder) ai.InputFunc { return m.number }, branches)
	return r.node(m.group("repeating", current)), nil
}

func (m *machine) group(word string, children ...ai.Call) ai.Call {
	return ai.Call{Word: word, Source: m.source, Children: children}
}

// branch returns a tree that succeeds when a state is left. Until then the
// state's own tree runs again and again.
func (m *machine) branch(name string, spec stateSpec) ai.Call {
	next := m.behaviour(spec.Next)
	stay := m.group("parallel", ai.Call{Word: "next", Source: m.source, Script: func(b *ai.Binder) ai.Script { return m.watcher(b, name, next) }})
	stay.Args = []ai.Arg{{Name: "enough", Number: fixed.One}}
	if spec.Tree != nil {
		// Without the pause, a tree that fails for want of a route would search on every tick.
		pause := ai.Call{Word: "wait", Source: m.source, Args: []ai.Arg{{Name: "ticks", Number: fixed.Int(5)}}}
		stay.Children = append(stay.Children, m.group("repeating", m.group("selector", *spec.Tree, pause)))
	}
	if enter := m.behaviour(spec.Enter); enter != nil {
		return m.group("sequence", ai.Call{Word: "enter", Source: m.source, Script: enter.bind}, stay)
	}
	return stay
}

// watcher returns a leaf that runs until a state's next function names another,
// or some other script writes another into memory.
func (m *machine) watcher(b *ai.Binder, state string, next *behaviour) ai.Script {
	var u *use
	if next != nil {
		u, _ = next.bind(b).(*use)
	}
	return native{LeafFunc: func(c *ai.Context) ai.Status {
		if set, _ := m.remembered(c.Self).RawGetString(stateKey).(lua.LString); string(set) != state && slices.Contains(m.names, string(set)) {
			return ai.Success
		} else if next == nil {
			return ai.Running
		}
		result, ok := u.call(next, c, mayLook)
		if ok && (!lua.LVAsBool(result) || result == lua.LString(state)) {
			return ai.Running
		}
		if name, _ := result.(lua.LString); ok && !slices.Contains(m.names, string(name)) {
			next.misreturned(c.Self, text.Unknown("state", strings.Trim(describe(result), `"`), m.names))
			return ai.Failure
		}
		return ai.Outcome(ok && m.vm.Put(m.memory(c.Self), lua.LString(stateKey), result) == nil)
	}}
}

// number returns the number of the present state, from 1.
func (m *machine) number(c *ai.Context) fixed.Num {
	name, _ := m.memory(c.Self).RawGetString(stateKey).(lua.LString)
	i := max(slices.Index(m.names, string(name)), 0)
	if m.vm.Put(m.memory(c.Self), lua.LString(stateKey), lua.LString(m.names[i])) != nil {
		return 0 // the memory is full
	}
	return fixed.Int(i + 1)
}
