package vm

import (
	"math"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"colony/internal/text"
)

// newOperators returns the values behind the hidden names of rewritten code.
func (v *VM) newOperators() map[string]lua.LValue {
	state := v.State()
	return map[string]lua.LValue{
		hiddenFalse:  lua.LFalse,
		hiddenSet:    state.NewFunction(v.opSet),
		hiddenRebind: state.NewFunction(v.opRebind),
		hiddenTable:  state.NewFunction(v.opTable),
		hiddenConcat: state.NewFunction(v.opConcat),
		hiddenPower:  state.NewFunction(v.opPower),
		hiddenModulo: state.NewFunction(opModulo),
		hiddenCharge: state.NewFunction(v.opCharge),
		hiddenLength: state.NewFunction(opLength),
	}
}

// opSet is object[key] = value.
func (v *VM) opSet(state *lua.LState) int {
	object := state.Get(1)
	key := v.chargeIfString(state.Get(2))
	value := state.Get(3)
	for range lua.MaxTableGetLoop {
		handler := state.GetMetaField(object, "__newindex")
		if table, ok := object.(*lua.LTable); ok && (handler == lua.LNil || table.RawGet(key) != lua.LNil) {
			raise(state, v.Put(table, key, value))
			return 0
		}
		switch handler.Type() {
		case lua.LTNil:
			state.RaiseError("attempt to set %s of a %s value", describe(key), object.Type())
		case lua.LTFunction:
			apply(state, handler, object, key, value)
			return 0
		default:
			object = handler
		}
	}
	state.RaiseError("__newindex tables form a loop")
	return 0
}

// opRebind runs before each assignment to a captured local, given its name.
func (v *VM) opRebind(state *lua.LState) int {
	if !v.Frozen() {
		return 0
	}
	variable := state.ToString(1)
	caller, _ := functionAt(state, 1)
	captured := caller.Upvalues[slices.Index(caller.Proto.DbgUpvalues, variable)]
	if v.frozen.locals[captured] {
		raise(state, errFrozen("local '"+text.Clip(variable)+"'"))
	}
	return 0
}

// opTable builds a table from its shape, a flat list of its keys and values,
// and any further items.
func (v *VM) opTable(state *lua.LState) int {
	shape := state.ToString(1)
	flat := state.ToTable(2)
	taken := 0
	take := func() lua.LValue {
		taken++
		return flat.RawGetInt(taken)
	}
	table := state.CreateTable(0, 1)
	var items []lua.LValue
	for _, field := range shape {
		if field == shapeKeyed {
			key := take()
			raise(state, v.Put(table, key, take()))
		} else {
			items = append(items, take())
		}
	}
	for i, item := range append(items, arguments(state, 3)...) {
		raise(state, v.Put(table, lua.LNumber(i+1), item))
	}
	return push(state, table)
}

// opConcat joins its operands from the right, each run of text in one go.
func (v *VM) opConcat(state *lua.LState) int {
	right := state.Get(-1)
	for i := state.GetTop() - 1; i >= 1; {
		first := i + 1
		for first > 1 && lua.LVCanConvToString(right) && lua.LVCanConvToString(state.Get(first-1)) {
			first--
		}
		if first > i {
			right = binaryMetamethod(state, "__concat", "concatenate", state.Get(i), right)
			i--
			continue
		}
		pieces := make([]string, 0, 8)
		for j := first; j <= i; j++ {
			pieces = append(pieces, plainText(state.Get(j)))
		}
		right = v.join(append(pieces, plainText(right)))
		i = first - 1
	}
	return push(state, right)
}

func (v *VM) join(pieces []string) lua.LString {
	var length int64
	for _, piece := range pieces {
		length += int64(len(piece))
	}
	v.limitString(length)
	v.Charge(len(pieces) + int(length)/bytesPerStep)
	return lua.LString(strings.Join(pieces, ""))
}

func (v *VM) opPower(state *lua.LState) int {
	base, baseOK := toNumber(state.Get(1))
	exponent, exponentOK := toNumber(state.Get(2))
	if !baseOK || !exponentOK {
		return push(state, binaryMetamethod(state, "__pow", "perform arithmetic on", state.Get(1), state.Get(2)))
	}
	v.Charge(seriesSteps)
	return push(state, lua.LNumber(pow(base, exponent)))
}

// opModulo uses Lua's own formula. gopher-lua's can make -4 % 2 a negative zero,
// which shows as "-0".
func opModulo(state *lua.LState) int {
	a, aOK := toNumber(state.Get(1))
	b, bOK := toNumber(state.Get(2))
	if !aOK || !bOK {
		return push(state, binaryMetamethod(state, "__mod", "perform arithmetic on", state.Get(1), state.Get(2)))
	}
	return push(state, lua.LNumber(a-float64(math.Floor(a/b)*b))) // the conversion forbids a fused multiply
}

func binaryMetamethod(state *lua.LState, event, verb string, left, right lua.LValue) lua.LValue {
	for _, operand := range []lua.LValue{left, right} {
		if handler := state.GetMetaField(operand, event); handler != lua.LNil {
			return apply(state, handler, left, right)
		}
	}
	culprit := left
	if lua.LVCanConvToString(left) {
		culprit = right
	}
	state.RaiseError("attempt to %s a %s value", verb, culprit.Type())
	return lua.LNil
}

func opLength(state *lua.LState) int {
	operand := state.Get(1)
	switch value := operand.(type) {
	case lua.LString:
		return push(state, lua.LNumber(len(value)))
	case *lua.LTable:
		return push(state, lua.LNumber(length(value)))
	}
	handler := state.GetMetaField(operand, "__len")
	if handler == lua.LNil {
		state.RaiseError("attempt to get length of a %s value", operand.Type())
	}
	return push(state, apply(state, handler, operand))
}
